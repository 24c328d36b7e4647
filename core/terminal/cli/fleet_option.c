#include "cli/fleet_option.h"

#include "cli/report.h"
#include "cli/sparing.h"
#include "formats/board/fleet_file.h"
#include "rules/notation.h"
#include "rules/placement/placement.h"
#include "text/terminal.h"
#include "text/typing.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

/* As it would be typed in the game. Cells as files have them work too, so that scripts need not
 * mind the locale. */
static sb_status parse_fleet(const char *text, const sb_ruleset *rules, sb_fleet *fleet,
                             sb_error *error) {
    text_piece fault;
    if (text_parse_layout(rules, text, fleet, &fault)) {
        return SB_OK;
    }
    sb_fleet_clear(fleet);
    sb_notation notation = {.rules = rules};
    if (sb_notation_layout(&notation, text, strlen(text), fleet) == strlen(text) &&
        !(notation.latin && notation.foreign)) {
        return SB_OK;
    }
    sb_buffer reason = {0};
    text_misreading(&reason, &fault, rules);
    sb_error_set(error, SB_INVALID, 0, 0, "%s", sb_buffer_string(&reason));
    sb_buffer_free(&reason);
    return SB_INVALID;
}

static sb_status load_fleet(const char *path, const sb_ruleset *rules, sb_fleet *fleet,
                            sb_error *error) {
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return sb_fail_system(error, "cannot read");
    }
    const sb_status status = sb_fleet_file_load(sb_input_of_file(file), rules, fleet, error);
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
    sb_error error;
    sb_buffer decoded = {0};
    text_from_terminal(&decoded, text);
    sb_status status =
        parse_fleet(decoded.failed ? text : sb_buffer_string(&decoded), rules, fleet, &error);
    sb_buffer_free(&decoded);
    const bool is_file =
        status != SB_OK && (access(text, F_OK) == 0 || (strpbrk(text, "./") && !strchr(text, ' ')));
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
