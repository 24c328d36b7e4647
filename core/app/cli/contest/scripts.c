#include "cli/contest/scripts.h"

#include "cli/inputs.h"
#include "cli/report.h"
#include "cli/toolkit.h"

bool cli_load_scripts(const cli_call *call, const char *const names[], int count,
                      sb_opponent opponents[]) {
    sb_toolkit *toolkit;
    sb_error error;
    if (cli_toolkit_new(&toolkit, &error) != SB_OK) {
        cli_report(NULL, &error);
        return false;
    }
    bool loaded = true;
    for (int i = 0; i < count && loaded; i++) {
        loaded = cli_opponent(call, names[i], toolkit->engine, &opponents[i]);
    }
    toolkit->free(toolkit);
    return loaded;
}
