#include "cli/fleet_option.h"

#include "cli/report.h"
#include "cli/sparing.h"
#include "rules/notation.h"
#include "rules/placement/placement.h"
#include "text/fleet_file.h"
#include "text/terminal.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

static sb_status load_fleet(const char *path, const sb_ruleset *rules, sb_fleet *fleet,
                            sb_error *error) {
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return sb_fail_system(error, "cannot read");
    }
    const sb_status status = text_fleet_file_load(sb_input_of_file(file), rules, fleet, error);
    fclose(file);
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
    sb_buffer decoded = {0};
    text_from_terminal(&decoded, text);
    const char *typed = decoded.failed ? text : sb_buffer_string(&decoded);
    sb_status status = text_fleet_list_read(typed, strlen(typed), rules, fleet, &error);
    error.line = 0;
    sb_buffer_free(&decoded);
    const bool is_file =
        (strpbrk(text, "./") && !strchr(text, ' ')) || (status != SB_OK && access(text, F_OK) == 0);
    status = is_file ? load_fleet(text, rules, fleet, &error) : status;
    if (status == SB_OK && check_room(rules, fleet, &error) == SB_OK) {
        return !is_file || cli_spares_file(call, text);
    }
    if (!is_file) {
        sb_error_set(&error, error.status, 0, 0, "--fleet: %s", error.message);
    }
    cli_report(is_file ? text : NULL, &error);
    return false;
}
