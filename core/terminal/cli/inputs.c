#include "cli/inputs.h"

#include "cli/command.h"
#include "cli/report.h"
#include "console/locale.h"
#include "formats/drawing.h"
#include "formats/variant/variant.h"
#include "os/files.h"
#include "text/fleet_file.h"
#include "tui/tui.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static sb_status load_variant(bool may_not_fit, const cli_call *call, const char *name_or_path,
                              sb_named_rules *variant, sb_error *error) {
    const char **settings = calloc((size_t)call->option_count + 1, sizeof *settings);
    if (!settings) {
        return sb_fail_memory(error);
    }
    size_t count = 0;
    for (int i = 0; i < call->option_count; i++) {
        if (strcmp(call->options[i].name, "set") == 0) {
            settings[count++] = call->options[i].value;
        }
    }
    const sb_variant_request request = {name_or_path, os_platform(), settings, count, may_not_fit};
    const sb_status status = sb_load_variant(&request, variant, error);
    free(settings);
    if (status == SB_OK && variant->sets_nothing && count == 0) {
        cli_report(name_or_path,
                   &(sb_error){.message = "warning: the file sets nothing, so the rules are the "
                                          "default ones"});
    }
    return status;
}

sb_status cli_read_variant(const cli_call *call, const char *name_or_path, sb_named_rules *variant,
                           sb_error *error) {
    return load_variant(false, call, name_or_path, variant, error);
}

bool cli_unfitted_variant(const cli_call *call, const char *name_or_path, sb_named_rules *variant) {
    return CLI_TRY(name_or_path, load_variant, true, call, name_or_path, variant);
}

bool cli_variant(const cli_call *call, const char *name_or_path, sb_named_rules *variant) {
    return CLI_TRY(name_or_path, load_variant, false, call, name_or_path, variant);
}

bool cli_is_plain(const cli_call *call) {
    return cli_has(call, "plain") || tui_terminal_check(NULL) != SB_OK;
}

bool cli_warn_of_old_script(const sb_entrant *entrant, const sb_ruleset *rules) {
    const bool is_old = entrant->scripted && !sb_api_knows(entrant->api, rules);
    if (is_old) {
        cli_say("warning: %s declares an older api, so it may not know these house rules",
                entrant->name);
    }
    return is_old;
}

bool cli_gather_sources(const cli_call *call, sb_sources *sources) {
    for (int i = 0; i < call->option_count; i++) {
        const char *path = call->options[i].value;
        if (strcmp(call->options[i].name, "bot") == 0 &&
            !CLI_TRY(path, sb_sources_add_file, sources, os_platform(), path)) {
            return false;
        }
    }
    return true;
}

bool cli_record(const cli_call *call, const char *path, sb_record **record) {
    uint64_t number = 1;
    return cli_number(call, "game", 1, LONG_MAX, &number) &&
           CLI_TRY(path, sb_load_stored_game, os_platform(), path, (long)number, record);
}

int cli_judge_record(const char *path, const sb_record *record) {
    const sb_verdict *verdict = &record->verdict;
    if (verdict->status != SB_REPLAY_TORN && verdict->status != SB_REPLAY_INVALID) {
        return CLI_DONE;
    }
    cli_report(path, &verdict->fault);
    return CLI_CHECK_FAILED;
}

bool cli_name_person(const cli_call *call, const char *option, sb_entrant *person) {
    const char *name =
        cli_has(call, option) ? CONSOLE_TOLD(console_decode, cli_value(call, option)) : "";
    *person = *name ? sb_person(name) : *person;
    return cli_insist(call, strlen(name) <= SB_MAX_NAME, "--%s is past the limit of %d bytes",
                      option, SB_MAX_NAME);
}

sb_status cli_read_drawing(const char *path, const char *what, sb_buffer *text, sb_error *error) {
    sb_stored *file = NULL;
    SB_TRY(os_platform()->open(os_platform(), path, SB_OPEN_READ, &file, error));
    const sb_status status =
        sb_input_read_text(sb_input_of_stored(file), SB_MAX_DRAWING_MIB, what, text, error);
    sb_stored_close(file);
    return status;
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

bool cli_fleet(const cli_call *call, const sb_ruleset *rules, sb_fleet *fleet) {
    const char *text = cli_value(call, "fleet");
    sb_fleet_clear(fleet);
    if (!text || strcasecmp(text, "auto") == 0 || strcasecmp(text, "paper") == 0) {
        return true;
    }
    sb_error error = {0};
    const char *typed = CONSOLE_TOLD(console_decode, text);
    const bool listed = text_fleet_list_read(typed, strlen(typed), rules, fleet, &error) == SB_OK;
    if ((strpbrk(text, "./") && !strchr(text, ' ')) || (!listed && access(text, F_OK) == 0)) {
        sb_buffer *file = console_text();
        return CLI_TRY(text, cli_read_drawing, text, "a fleet", file) &&
               CLI_TRY(text, text_fleet_file_read, sb_buffer_string(file), file->size, rules,
                       fleet) &&
               CLI_TRY(text, check_room, rules, fleet);
    }
    error.line = 0;
    return listed ? CLI_TRY("--fleet", check_room, rules, fleet) : !cli_report("--fleet", &error);
}
