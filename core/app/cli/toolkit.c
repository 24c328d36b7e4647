#include "cli/toolkit.h"

#include "cli/report.h"
#include "host/host.h"

#include <stdlib.h>

static void free_toolkit(sb_toolkit *toolkit) {
    if (toolkit->engine) {
        toolkit->engine->free(toolkit->engine);
    }
    free(toolkit);
}

sb_status cli_toolkit_new(sb_toolkit **toolkit, sb_error *error) {
    sb_toolkit *made = malloc(sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    *made = (sb_toolkit){.placer = sb_plain_placer(), .free = free_toolkit};
    const sb_status status = sb_host_new(&made->engine, error);
    if (status != SB_OK) {
        free_toolkit(made);
        return status;
    }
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
