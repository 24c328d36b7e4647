/* --help and the shells' completions, from the commands' descriptions. */
#include "cli/command.h"
#include "console/locale.h"
#include "formats/lookup.h"
#include "formats/variant/variant.h"

#include <string.h>

enum { HELP_COLUMN = 24, PAGE_WIDTH = 80 };

/* Word `index` of a text with `separator` between them; "" past the last. */
static const char *word_of(const char *text, const char *separator, int index) {
    for (; index > 0; index--) {
        text += strcspn(text, separator);
        text += *text != '\0';
    }
    return console_format("%.*s", (int)strcspn(text, separator), text);
}

/* Two columns; the second wraps at spaces. */
static void print_row(FILE *out, const char *term, const char *text) {
    do {
        const int used = fprintf(out, "  %-*s ", HELP_COLUMN - 3, term);
        const int size = (int)console_wrap(text, PAGE_WIDTH - used);
        fprintf(out, "%.*s\n", size, text);
        text += size + (int)strspn(text + size, " ");
        term = "";
    } while (*text);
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
        print_row(stdout,
                  console_format(option->value ? "--%s %s" : "--%s", option->name, option->value),
                  option->help);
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
    for (int line = 0; *word_of(command->example, "\n", line); line++) {
        printf("  %s\n", word_of(command->example, "\n", line));
    }
}

/* The word being typed. Its first `fixed` bytes, "--option=", are kept in every candidate. */
typedef struct typed_word {
    const char *text;
    int fixed;
} typed_word;

static void offer(typed_word word, const char *candidate, const char *help) {
    const char *start = word.text + word.fixed;
    if (strncmp(candidate, start, strlen(start)) == 0) {
        printf("%.*s%s\t%s\n", word.fixed, word.text, candidate, help);
    }
}

/* `kind` is a placeholder from a command's description: "BOT", "[VARIANT]", "en|nb|ru". */
static void offer_values(typed_word word, const char *kind) {
    const sb_embedded *shipped = strstr(kind, "VARIANT") ? sb_shipped_variants
                                 : strstr(kind, "BOT")   ? sb_shipped_opponents
                                                         : NULL;
    for (const sb_embedded *file = shipped; file && file->name; file++) {
        offer(word, file->name, "");
    }
    if (shipped || strstr(kind, "FILE") || strstr(kind, "DIR")) {
        puts(":files");
    }
    for (size_t i = 0; strcmp(kind, "KEY=VALUE") == 0 && sb_setting_key(i); i++) {
        offer(word, console_format("%s=", sb_setting_key(i)), "");
    }
    const char *choice = NULL;
    for (int i = 0; strchr(kind, '|') && *(choice = word_of(kind, "|", i)); i++) {
        if (*choice >= 'a' && *choice <= 'z') {
            offer(word, choice, "");
        }
    }
}

static void offer_options(typed_word word, const cli_option *option) {
    for (; option && option->name; option++) {
        offer(word, console_format("--%s", option->name), option->help);
    }
}

static void offer_arguments(const cli_command *command, int count, char **words) {
    typed_word word = {words[count - 1], 0};
    const cli_option *awaiting = NULL;
    int position = 0;
    for (int i = 0; i < count - 1; i++) {
        position += !awaiting && words[i][0] != '-';
        const cli_option *option = cli_find_option(command, words[i]);
        awaiting = !awaiting && option && option->value && !strchr(words[i], '=') ? option : NULL;
    }
    if (!awaiting && strchr(word.text, '=')) {
        awaiting = cli_find_option(command, word.text);
        word.fixed = awaiting ? (int)strcspn(word.text, "=") + 1 : 0;
    }
    if (awaiting && awaiting->value) {
        offer_values(word, awaiting->value);
    } else if (word.text[0] == '-') {
        offer_options(word, command->options);
        offer_options(word, cli_common_options);
    } else {
        /* An operand with dots stands for all after it. */
        while (strstr(command->operands, "...") && !*word_of(command->operands, " ", position)) {
            position--;
        }
        offer_values(word, word_of(command->operands, " ", position));
    }
}

void cli_complete(int count, char **words) {
    const char *previous = "";
    for (const cli_command *const *command = cli_commands; *command && count > 0; command++) {
        const char *name = (*command)->name;
        int matched = 0;
        const char *next = word_of(name, " ", 0);
        while (*next && matched < count - 1 && strcmp(next, words[matched]) == 0) {
            next = word_of(name, " ", ++matched);
        }
        if (!*next) {
            offer_arguments(*command, count - matched, words + matched);
        } else if (matched == count - 1 && strcmp(next, previous) != 0) {
            offer((typed_word){words[matched], 0}, next,
                  *word_of(name, " ", matched + 1) ? "" : (*command)->summary);
            previous = next;
        }
    }
}
