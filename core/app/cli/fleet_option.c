#include "cli/fleet_option.h"
#include "rules/notation.h"

#include "rules/placement/placement.h"
#include "text/terminal.h"
#include "text/typing.h"

#include <string.h>
#include <strings.h>

/* Latin cells always work on a command line, so that scripts need not mind the locale. */
static sb_status parse_fleet(const char *text, const sb_ruleset *rules, sb_fleet *fleet,
                             sb_error *error) {
    sb_fleet_clear(fleet);
    if (strcasecmp(text, "auto") == 0 ||
        sb_scan_layout(text, strlen(text), fleet) == strlen(text)) {
        return SB_OK;
    }
    sb_fleet_clear(fleet);
    text_piece fault;
    sb_buffer decoded = {0};
    text_from_terminal(&decoded, text);
    const bool understood =
        text_parse_layout(rules, decoded.failed ? text : decoded.bytes, fleet, &fault);
    sb_buffer_free(&decoded);
    if (understood) {
        return SB_OK;
    }
    sb_buffer reason = {0};
    text_misreading(&reason, &fault, rules);
    sb_error_set(error, SB_INVALID, 0, 0, "%s", sb_buffer_string(&reason));
    sb_buffer_free(&reason);
    return SB_INVALID;
}

static sb_status read_fleet(const char *text, const sb_ruleset *rules, sb_fleet *fleet,
                            sb_error *error) {
    SB_TRY(parse_fleet(text, rules, fleet, error));
    sb_refusal refusal;
    if (!sb_fleet_check_part(rules, fleet, &refusal)) {
        return sb_refusal_fail(&refusal, error);
    }
    sb_fleet whole;
    sb_random random = sb_random_from_seed(0);
    const sb_placement placement = {.rules = rules, .kept = *fleet};
    return sb_plain_placer().complete(NULL, &placement, &random, &whole, error);
}

sb_status cli_fleet(const cli_call *call, const sb_ruleset *rules, sb_fleet *fleet,
                    sb_error *error) {
    const char *text = cli_value(call, "fleet");
    const sb_status status = text ? read_fleet(text, rules, fleet, error) : SB_OK;
    return status == SB_OK ? SB_OK : sb_fail(error, status, "--fleet: %s", error->message);
}
