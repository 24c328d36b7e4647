#include "cli/inputs.h"

#include "cli/output.h"
#include "cli/programs.h"
#include "console/locale.h"
#include "formats/drawing.h"
#include "formats/lookup.h"
#include "formats/variant/variant.h"
#include "os/files.h"
#include "text/typing.h"
#include "tui/tui.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

sb_status cli_read_variant(const cli_call *call, const char *name_or_path, bool may_not_fit,
                           sb_named_rules *variant, sb_error *error) {
    const sb_words settings = cli_values(call, "set");
    const sb_variant_request request = {name_or_path, os_platform(), settings.words, settings.count,
                                        may_not_fit};
    SB_TRY(sb_load_variant(&request, variant, error));
    if (variant->sets_nothing && settings.count == 0) {
        cli_say("%s: warning: the file sets nothing, so the rules are the default ones",
                name_or_path);
    }
    return SB_OK;
}

void cli_variant(const cli_call *call, int operand, sb_named_rules *variant) {
    const char *name =
        operand < call->operand_count ? call->operands[operand] : CLI_DEFAULT_VARIANT;
    const char *extension = strrchr(name, '.');
    sb_error error;
    if (cli_read_variant(call, name, false, variant, &error) != SB_OK) {
        const bool is_script = cli_is_program(name) ||
                               sb_embedded_find(sb_shipped_opponents, name) ||
                               (extension && !strcmp(extension, ".lua"));
        cli_insist(call, !is_script, "'%s' is a script, not a variant; %s takes %s", name,
                   call->command->name, call->command->operands);
        cli_refuse(name, &error);
    }
}

bool cli_is_plain(const cli_call *call) {
    return cli_has(call, "plain") || tui_terminal_check(NULL) != SB_OK;
}

void cli_gather_sources(const cli_call *call, sb_sources *sources) {
    const sb_words paths = cli_values(call, "bot");
    for (size_t i = 0; i < paths.count; i++) {
        CLI_MUST(paths.words[i], sb_sources_add_file, sources, os_platform(), paths.words[i]);
    }
}

const sb_record *cli_record(const cli_call *call, const char *path) {
    static sb_record *record;
    CLI_MUST(path, sb_load_stored_game, os_platform(), path,
             (long)cli_number(call, "game", 1, LONG_MAX, 1), &record);
    return record;
}

sb_status cli_read_games(const char *path, bool may_be_empty, sb_record_handler *handler,
                         void *context, sb_error *error) {
    sb_auto_stored *file = NULL;
    SB_TRY(os_platform()->open(os_platform(), path, SB_OPEN_READ, &file, error));
    const sb_status status = sb_read_games(sb_input_of_stored(file), handler, context, error);
    return may_be_empty && status == SB_INVALID && file->offset == 0 ? SB_OK : status;
}

int cli_judge_record(const char *path, const sb_record *record) {
    if (!cli_is_faulty(record)) {
        return CLI_DONE;
    }
    cli_report(path, &record->verdict.fault);
    return CLI_CHECK_FAILED;
}

sb_entrant cli_person(const cli_call *call, const char *option) {
    const char *name =
        cli_has(call, option) ? CONSOLE_TOLD(console_decode, cli_value(call, option)) : "";
    cli_insist(call, strlen(name) <= SB_MAX_NAME, "--%s is past the limit of %d bytes", option,
               SB_MAX_NAME);
    return *name ? sb_person(name) : (sb_entrant){0};
}

const sb_buffer *cli_read_drawing(const char *path, const char *what) {
    static sb_stored *file;
    sb_buffer *text = console_text();
    CLI_MUST(path, os_platform()->open, os_platform(), path, SB_OPEN_READ, &file);
    CLI_MUST(path, sb_input_read_text, sb_input_of_stored(file), SB_MAX_DRAWING_MIB, what, text);
    sb_stored_close(file);
    return text;
}

static sb_status check_room(const sb_ruleset *rules, const sb_fleet *fleet, sb_error *error) {
    sb_refusal refusal;
    if (!sb_fleet_check_part(rules, fleet, &refusal)) {
        return sb_refusal_fail(&refusal, error);
    }
    sb_fleet whole;
    sb_random random = sb_random_from_seed(0);
    const sb_placement placement = {.rules = rules, .kept = *fleet};
    return sb_plain_placer().complete(NULL, &placement, &random, &whole, error);
}

const sb_fleet *cli_fleet(const cli_call *call, const sb_ruleset *rules) {
    static sb_fleet fleet;
    const char *text = cli_value(call, "fleet");
    if (!text || strcasecmp(text, "paper") == 0) {
        return NULL;
    }
    sb_fleet_clear(&fleet);
    if (strcasecmp(text, "auto") == 0) {
        return &fleet;
    }
    sb_error error = {0};
    const char *typed = CONSOLE_TOLD(console_decode, text);
    const bool listed = text_fleet_list_read(typed, strlen(typed), rules, &fleet, &error) == SB_OK;
    const bool is_file =
        (strpbrk(text, "./") && !strchr(text, ' ')) || (!listed && access(text, F_OK) == 0);
    if (is_file) {
        const sb_buffer *drawn = cli_read_drawing(text, "a fleet");
        CLI_MUST(text, text_fleet_file_read, sb_buffer_string(drawn), drawn->size, rules, &fleet);
    } else if (!listed) {
        cli_fail("--fleet: %s", error.message);
    }
    CLI_MUST(is_file ? text : "--fleet", check_room, rules, &fleet);
    return &fleet;
}
