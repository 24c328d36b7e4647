/* Reads a command's operands and options. */
#include "base/utf8.h"
#include "cli/command.h"
#include "cli/output.h"
#include "console/locale.h"
#include "formats/variant/variant.h"
#include "os/files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

extern const cli_command cli_analyze_command, cli_bot_ask_command, cli_bot_bench_command,
    cli_bot_check_command, cli_bot_exploit_command, cli_bot_list_command, cli_bot_new_command,
    cli_check_command, cli_invite_command, cli_join_command, cli_match_command, cli_menu_command,
    cli_odds_command, cli_play_command, cli_replay_command, cli_serve_command,
    cli_standings_command, cli_variants_command, cli_verify_command;

// clang-format off
const cli_command *const cli_commands[] = {
    &cli_analyze_command, &cli_bot_ask_command, &cli_bot_bench_command, &cli_bot_check_command,
    &cli_bot_exploit_command, &cli_bot_list_command, &cli_bot_new_command, &cli_check_command,
    &cli_invite_command, &cli_join_command, &cli_match_command, &cli_menu_command,
    &cli_odds_command, &cli_play_command, &cli_replay_command, &cli_serve_command,
    &cli_standings_command, &cli_variants_command, &cli_verify_command, NULL};
// clang-format on

const cli_option cli_common_options[] = {
    {"lang", "en|nb|ru", "The language of the game's screens (default: the locale's)"},
    {"help", NULL, "Show this help"},
    {0}};

/* Not getopt_long, which takes abbreviations that an option added later would break. */
const cli_option *cli_find_option(const cli_command *command, const char *word) {
    const cli_option *const lists[] = {command->options, cli_common_options};
    for (int i = 0; i < 2 && strncmp(word, "--", 2) == 0; i++) {
        for (const cli_option *option = lists[i]; option && option->name; option++) {
            const size_t length = strcspn(word + 2, "=");
            if (strlen(option->name) == length && strncmp(option->name, word + 2, length) == 0) {
                return option;
            }
        }
    }
    return NULL;
}

/* The setting that an option such as "--shoot-again" or "--grid 8" may have been meant as; or NULL.
 */
static const char *setting_meant(const char *name, const char *value) {
    for (size_t i = 0; sb_setting_key(i); i++) {
        if (sb_edit_distance(name, sb_setting_key(i)) > (strchr(name, '-') != NULL)) {
            continue;
        }
        sb_named_rules trial = {.rules = sb_ruleset_default()};
        const char *setting = console_format("%s=%s", sb_setting_key(i), value);
        return sb_apply_setting(setting, &trial, NULL) == SB_OK
                   ? setting
                   : console_format("%s=VALUE", sb_setting_key(i));
    }
    return NULL;
}

/* `next` is the word after it, or a value for an option that stands alone. */
static _Noreturn void refuse_unknown(const cli_command *command, const char *word,
                                     const char *next) {
    const char *names[64] = {"lang", "help"};
    size_t count = 2;
    for (const cli_option *option = command->options;
         option && option->name && count < SB_COUNT_OF(names); option++) {
        names[count++] = option->name;
    }
    word += strspn(word, "-");
    const char *name = console_format("%.*s", (int)strcspn(word, "="), word);
    const char *nearest = sb_nearest(name, names, count);
    const char *setting = setting_meant(name, strchr(word, '=') ? strchr(word, '=') + 1 : next);
    cli_misuse(command, "%s has no option '%s'%s", command->name, name,
               setting && cli_find_option(command, "--set")
                   ? console_format("; a rule is changed with --set %s", setting)
               : nearest ? console_format("; the nearest is --%s", nearest)
                         : "");
}

static void check_operands(const cli_call *call) {
    const char *wanted = call->command->operands;
    int least = 0;
    int most = 0;
    for (const char *word = wanted; *word; word += strspn(word, " "), most++) {
        least += *word != '[';
        word += strcspn(word, " ");
    }
    cli_insist(call, call->operand_count >= least, "%s needs %s", call->command->name, wanted);
    cli_insist(call, call->operand_count <= most || strstr(wanted, "..."), "%s did not expect '%s'",
               call->command->name, call->operands[most]);
}

static void add_option(cli_call *call, const char *name, const char *value) {
    int at = call->option_count++;
    for (; at > 0 && strcmp(call->option_names[at - 1], name) > 0; at--) {
        call->option_names[at] = call->option_names[at - 1];
        call->option_values[at] = call->option_values[at - 1];
    }
    call->option_names[at] = name;
    call->option_values[at] = value;
}

void cli_parse(const cli_command *command, int count, char **words, cli_call *call) {
    *call = (cli_call){.command = command,
                       .operands = (const char **)words,
                       .option_names = calloc((size_t)count + 1, sizeof(char *)),
                       .option_values = calloc((size_t)count + 1, sizeof(char *))};
    cli_need_memory(call->option_names && call->option_values);
    bool options_ended = false;
    for (int at = 0; at < count; at++) {
        const char *word = strcmp(words[at], "-h") == 0 ? "--help" : words[at];
        const cli_option *option = cli_find_option(command, word);
        const char *equals = strchr(word, '=');
        if (options_ended || word[0] != '-' || !word[1]) {
            call->operands[call->operand_count++] = words[at];
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (!option) {
            refuse_unknown(command, word,
                           at + 1 < count && words[at + 1][0] != '-' ? words[at + 1] : "true");
        } else {
            cli_insist(call, option->value || !equals, "--%s takes no value", option->name);
            cli_insist(call, !option->value || equals || at + 1 < count, "--%s needs a value",
                       option->name);
            add_option(call, option->name, equals ? equals + 1 : option->value ? words[++at] : "");
        }
    }
    if (!cli_has(call, "help")) {
        check_operands(call);
    }
}

sb_words cli_values(const cli_call *call, const char *name) {
    sb_words found = {call->option_values, 0};
    for (int i = 0; i < call->option_count; i++) {
        const int order = strcmp(call->option_names[i], name);
        found.words += order < 0;
        found.count += order == 0;
    }
    return found;
}

const char *cli_value(const cli_call *call, const char *name) {
    const sb_words all = cli_values(call, name);
    return all.count > 0 ? all.words[all.count - 1] : NULL;
}

bool cli_has(const cli_call *call, const char *name) {
    return cli_value(call, name) != NULL;
}

uint64_t cli_number(const cli_call *call, const char *name, uint64_t lowest, uint64_t highest,
                    uint64_t usual) {
    const char *text = cli_value(call, name);
    uint64_t number = usual;
    const size_t digits = text ? sb_scan_number(text, strlen(text), &number) : 0;
    cli_insist(call,
               !text || (digits > 0 && !text[digits] && number >= lowest && number <= highest),
               "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", name, lowest,
               highest, text);
    return number;
}

double cli_real(const cli_call *call, const char *name, double lowest, double highest,
                double usual) {
    const char *text = cli_value(call, name);
    char *rest = NULL;
    const double number = text ? strtod(text, &rest) : usual;
    cli_insist(call, !text || (rest > text && !*rest && number >= lowest && number <= highest),
               "--%s takes a number from %g to %g, not '%s'", name, lowest, highest, text);
    return number;
}

uint64_t cli_seed(const cli_call *call) {
    uint64_t fresh = 0;
    CLI_MUST(NULL, os_platform()->random, os_platform(), &fresh, sizeof fresh);
    return cli_number(call, "seed", 0, UINT64_MAX, fresh);
}

/* A number with an optional K, M or G, each `step` times the one before. */
static uint64_t read_amount(const cli_call *call, const char *name, uint64_t step,
                            uint64_t amount) {
    static const char prefixes[] = "kmg";
    const char *text = cli_value(call, name);
    if (!text) {
        return amount;
    }
    const char *rest = text + sb_scan_number(text, strlen(text), &amount);
    const char *prefix = *rest ? strchr(prefixes, sb_ascii_lower(*rest)) : NULL;
    bool valid = rest > text;
    for (const char *each = prefixes; prefix && each <= prefix; each++) {
        valid &= !__builtin_mul_overflow(amount, step, &amount);
    }
    rest += prefix != NULL;
    valid &= !*rest || (step == 1024 && (!strcasecmp(rest, "b") || !strcasecmp(rest, "ib")));
    cli_insist(call, valid && amount > 0 && amount <= INT64_MAX,
               "--%s takes a positive whole number, such as 500000 or 64M, not '%s'", name, text);
    return amount;
}

sb_budget cli_budget(const cli_call *call) {
    return (sb_budget){read_amount(call, "instructions", 1000, SB_DEFAULT_BUDGET.instructions),
                       read_amount(call, "memory", 1024, SB_DEFAULT_BUDGET.memory)};
}
