/* Copies the man page's scdoc source, with the program's own description of its commands in place
 * of the line "@COMMANDS@". */
#include "cli/command.h"

#include <stdio.h>
#include <string.h>

/* As one paragraph that scdoc takes literally. */
static void write_text(const char *text) {
    for (; *text; text++) {
        if (strchr("\\*_", *text)) {
            putchar('\\');
        }
        putchar(*text == '\n' ? ' ' : *text);
    }
}

static void write_options(const cli_option *option) {
    for (; option && option->name; option++) {
        printf("*--%s*%s%s\n\t", option->name, option->value ? " " : "",
               option->value ? option->value : "");
        write_text(option->help);
        fputs("\n\n", stdout);
    }
}

static void write_command(const cli_command *command) {
    printf("## %s%s%s\n\n", command->name, *command->operands ? " " : "", command->operands);
    write_text(command->summary);
    fputs(".\n\n", stdout);
    if (command->details) {
        printf("```\n%s\n```\n\n", command->details);
    }
    write_options(command->options);
    printf("Example:\n\n```\n%s\n```\n\n", command->example);
}

int main(void) {
    char line[1024];
    while (fgets(line, sizeof line, stdin)) {
        if (strcmp(line, "@COMMANDS@\n") != 0) {
            fputs(line, stdout);
            continue;
        }
        fputs("Every command takes:\n\n", stdout);
        write_options(cli_common_options);
        for (const cli_command *const *command = cli_commands; *command; command++) {
            write_command(*command);
        }
    }
    return fflush(stdout) != 0;
}
