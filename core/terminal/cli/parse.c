#include "cli/parse.h"

#include "base/nearest.h"
#include "cli/report.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_OPTIONS = 48, OPERAND = 1, FIRST_OPTION = 256 };

typedef struct option_table {
    struct option entries[MOST_OPTIONS + 1];
    const char *names[MOST_OPTIONS];
    int count;
} option_table;

static void add_options(option_table *table, const cli_option *option) {
    for (; option && option->name && table->count < MOST_OPTIONS; option++, table->count++) {
        table->names[table->count] = option->name;
        table->entries[table->count] =
            (struct option){option->name, option->value ? required_argument : no_argument, NULL,
                            FIRST_OPTION + table->count};
    }
}

static bool refuse_unknown(const cli_command *command, const option_table *table,
                           const char *typed) {
    char name[48];
    typed += strspn(typed, "-");
    const size_t length = strcspn(typed, "=");
    memcpy(name, typed, length < sizeof name ? length : sizeof name - 1);
    name[length < sizeof name ? length : sizeof name - 1] = '\0';
    const char *nearest = sb_nearest(name, table->names, (size_t)table->count);
    cli_misuse(command, "%s has no option '%s'%s%s", command->name, name,
               nearest ? "; the nearest is --" : "", nearest ? nearest : "");
    return false;
}

/* getopt_long takes any unique abbreviation, which an option added later would break. */
static bool is_spelt_out(const char *typed, const char *name) {
    return strcspn(typed + 2, "=") == strlen(name);
}

static bool read_arguments(cli_call *call, int argc, char **argv) {
    option_table table = {0};
    add_options(&table, call->command->options);
    add_options(&table, cli_common_options);
    opterr = 0;
    for (int at = 1, found; (found = getopt_long(argc, argv, "-:h", table.entries, NULL)) != -1;
         at = optind) {
        const int index = (found >= FIRST_OPTION ? found : optopt) - FIRST_OPTION;
        if (found == OPERAND) {
            call->operands[call->operand_count++] = optarg;
        } else if (found == 'h') {
            call->options[call->option_count++] = (cli_given){"help", ""};
        } else if (index < 0 || !is_spelt_out(argv[at], table.names[index])) {
            return refuse_unknown(call->command, &table, argv[at]);
        } else if (found < FIRST_OPTION) {
            cli_misuse(call->command, "--%s %s", table.names[index],
                       found == ':' ? "needs a value" : "takes no value");
            return false;
        } else {
            call->options[call->option_count++] =
                (cli_given){table.names[index], optarg ? optarg : ""};
        }
    }
    while (optind < argc) {
        call->operands[call->operand_count++] = argv[optind++];
    }
    return true;
}

static bool check_operands(const cli_call *call) {
    int position = 0;
    for (const char *word = call->command->operands; *word; position++) {
        const int length = (int)strcspn(word, " ");
        if (position >= call->operand_count && *word != '[') {
            cli_misuse(call->command, "%s needs %s", call->command->name, call->command->operands);
            return false;
        }
        word += length + (word[length] == ' ');
    }
    if (call->operand_count > position && !strstr(call->command->operands, "...")) {
        cli_misuse(call->command, "%s did not expect '%s'", call->command->name,
                   call->operands[position]);
        return false;
    }
    return true;
}

bool cli_parse(const cli_command *command, int argc, char **argv, cli_call *call) {
    /* "-hhh" is several options in one argument. */
    size_t room = 1;
    for (int i = 1; i < argc; i++) {
        room += 1 + (argv[i][0] == '-' ? strspn(argv[i] + 1, "h") : 0);
    }
    *call = (cli_call){.command = command,
                       .operands = calloc(room, sizeof *call->operands),
                       .options = calloc(room, sizeof *call->options)};
    if (!call->operands || !call->options) {
        cli_say("out of memory");
        return false;
    }
    return read_arguments(call, argc, argv) && (cli_has(call, "help") || check_operands(call));
}

void cli_call_free(cli_call *call) {
    free(call->operands);
    free(call->options);
}
