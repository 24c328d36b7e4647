#include "cli/toolkit.h"

#include "cli/report.h"
#include "cli/stalls.h"
#include "host/host.h"
#include "odds/placer.h"

#include <stdlib.h>

static void free_toolkit(sb_toolkit *toolkit) {
    if (toolkit->engine) {
        cli_stop_watching(toolkit->engine);
        toolkit->engine->free(toolkit->engine);
    }
    sb_odds_free(toolkit->placer.context);
    free(toolkit);
}

sb_status cli_toolkit_new(sb_toolkit **toolkit, sb_error *error) {
    sb_toolkit *made = malloc(sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    *made = (sb_toolkit){.free = free_toolkit};
    sb_odds *odds = NULL;
    sb_status status = sb_odds_new(&odds, error);
    if (status == SB_OK) {
        made->placer = sb_counting_placer(odds);
        status = sb_host_new(&made->engine, error);
    }
    if (status != SB_OK) {
        free_toolkit(made);
        return status;
    }
    cli_watch_for_stalls(made->engine);
    *toolkit = made;
    return SB_OK;
}

int cli_with_toolkit(const cli_call *call, int (*work)(const cli_call *call, sb_toolkit *toolkit)) {
    sb_toolkit *toolkit = NULL;
    sb_error error;
    if (cli_toolkit_new(&toolkit, &error) != SB_OK) {
        return cli_report(NULL, &error);
    }
    const int status = work(call, toolkit);
    toolkit->free(toolkit);
    return status;
}
