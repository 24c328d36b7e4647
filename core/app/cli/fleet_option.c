#include "cli/fleet_option.h"

#include "cli/report.h"
#include "rules/placement.h"
#include "text/terminal.h"
#include "text/typing.h"

#include <string.h>
#include <strings.h>

/* Latin cells always work on a command line, so that scripts need not mind the locale. */
static bool parse_fleet(const char *text, const sb_rules *rules, sb_layout *fleet) {
    sb_layout_clear(fleet);
    if (strcasecmp(text, "auto") == 0 ||
        sb_scan_layout(text, strlen(text), fleet) == strlen(text)) {
        return true;
    }
    sb_layout_clear(fleet);
    text_piece fault;
    sb_buffer decoded = {0};
    text_from_terminal(&decoded, text);
    const bool understood = text_parse_layout(decoded.failed ? text : decoded.bytes, fleet, &fault);
    sb_buffer_free(&decoded);
    if (understood) {
        return true;
    }
    sb_buffer reason = {0};
    text_misreading(&reason, &fault, rules);
    cli_say("--fleet: %s", sb_buffer_string(&reason));
    sb_buffer_free(&reason);
    return false;
}

bool cli_fleet(const cli_call *call, const sb_rules *rules, sb_layout *fleet) {
    const char *text = cli_value(call, "fleet");
    if (!text || !parse_fleet(text, rules, fleet)) {
        return !text;
    }
    sb_refusal refusal;
    sb_error error;
    sb_layout whole;
    sb_random random = sb_random_from_seed(0);
    const sb_placement placement = {.rules = rules, .kept = *fleet};
    const sb_status status =
        sb_layout_check_part(rules, fleet, &refusal)
            ? sb_plain_placer().complete(NULL, &placement, &random, &whole, &error)
            : sb_refusal_fail(&refusal, &error);
    if (status != SB_OK) {
        cli_report("--fleet", &error);
    }
    return status == SB_OK;
}
