#include "cli/services.h"

#include "cli/report.h"
#include "cli/stalls.h"
#include "host/host.h"
#include "odds/sample/placer.h"

#include <stdlib.h>

static void free_services(sb_services *services) {
    if (services->engine) {
        cli_stop_watching(services->engine);
        services->engine->free(services->engine);
    }
    sb_odds_free(services->placer.context);
    free(services);
}

sb_status cli_services_new(sb_services **services, sb_error *error) {
    sb_services *made = malloc(sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    *made = (sb_services){.free = free_services};
    sb_odds *odds = NULL;
    sb_status status = sb_odds_new(&odds, error);
    if (status == SB_OK) {
        made->placer = sb_counting_placer(odds);
        status = sb_host_new(&made->engine, error);
    }
    if (status != SB_OK) {
        free_services(made);
        return status;
    }
    cli_watch_for_stalls(made->engine);
    *services = made;
    return SB_OK;
}

int cli_with_services(const cli_call *call,
                      int (*work)(const cli_call *call, sb_services *services)) {
    sb_services *services = NULL;
    sb_error error;
    if (cli_services_new(&services, &error) != SB_OK) {
        return cli_report(NULL, &error);
    }
    const int status = work(call, services);
    services->free(services);
    return status;
}
