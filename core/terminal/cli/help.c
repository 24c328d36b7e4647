#include "cli/help.h"

#include <string.h>

enum { HELP_COLUMN = 24, PAGE_WIDTH = 80 };

/* Two columns; the second wraps at spaces. */
static void print_row(FILE *out, const char *term, const char *text) {
    int column = fprintf(out, "  %s ", term);
    while (*text) {
        const int word = (int)strcspn(text, " ");
        if (column > HELP_COLUMN && column + 1 + word > PAGE_WIDTH) {
            fputc('\n', out);
            column = 0;
        }
        const int gap = column < HELP_COLUMN ? HELP_COLUMN - column : 1;
        column += fprintf(out, "%*s%.*s", gap, "", word, text);
        text += word;
        text += strspn(text, " ");
    }
    fputc('\n', out);
}

void cli_print_overview(FILE *out, const char *prefix) {
    fprintf(out, "Usage: seabattle %s%sCOMMAND [OPTION...]\n\n", prefix, *prefix ? " " : "");
    if (!*prefix) {
        fputs("Battleship with the Russian fleet, and its relatives. On a terminal, with no\n"
              "command, it opens a menu.\n\n",
              out);
    }
    fputs("Commands:\n", out);
    for (const cli_command *const *command = cli_commands; *command; command++) {
        if (strncmp((*command)->name, prefix, strlen(prefix)) == 0) {
            print_row(out, (*command)->name, (*command)->summary);
        }
    }
    fputs(*prefix ? "\nExample:\n  seabattle bot new mine.lua\n  seabattle bot check mine.lua\n"
                  : "\nExample:\n  seabattle play russian --vs hunter\n",
          out);
    fputs("\nEach command has a --help of its own. --version gives the version.\n", out);
}

static void print_options(const cli_option *option) {
    for (; option && option->name; option++) {
        char term[64];
        snprintf(term, sizeof term, "--%s%s%s", option->name, option->value ? " " : "",
                 option->value ? option->value : "");
        print_row(stdout, term, option->help);
    }
}

void cli_print_help(const cli_command *command) {
    printf("Usage: seabattle %s %s%s[OPTION...]\n\n%s.\n", command->name, command->operands,
           *command->operands ? " " : "", command->summary);
    if (command->details) {
        printf("\n%s\n", command->details);
    }
    puts("\nOptions:");
    print_options(command->options);
    print_options(cli_common_options);
    puts("\nExample:");
    for (const char *line = command->example; *line;) {
        const int length = (int)strcspn(line, "\n");
        printf("  %.*s\n", length, line);
        line += length + (line[length] == '\n');
    }
}
