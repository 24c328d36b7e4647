#include "cli/contest/scripts.h"

#include "cli/inputs.h"
#include "cli/report.h"
#include "cli/services.h"
#include "cli/sparing.h"
#include "formats/shipped.h"

#include <string.h>

bool cli_variant_among_scripts(const cli_call *call, const char *name, sb_named_rules *variant) {
    const char *extension = strrchr(name, '.');
    sb_error error;
    if (cli_read_variant(call, name, variant, &error) == SB_OK) {
        return cli_spares_file(call, name);
    }
    if (sb_embedded_find(sb_shipped_opponents, name) || (extension && !strcmp(extension, ".lua"))) {
        cli_misuse(call->command, "'%s' is a script, not a variant; %s takes %s", name,
                   call->command->name, call->command->operands);
    } else {
        cli_report(name, &error);
    }
    return false;
}

bool cli_load_scripts(const cli_call *call, const char *const names[], int count,
                      sb_opponent opponents[]) {
    sb_services *services;
    sb_error error;
    if (cli_services_new(&services, &error) != SB_OK) {
        cli_report(NULL, &error);
        return false;
    }
    bool loaded = true;
    for (int i = 0; i < count && loaded; i++) {
        loaded = cli_opponent(call, names[i], services->engine, &opponents[i]);
    }
    services->free(services);
    return loaded;
}
