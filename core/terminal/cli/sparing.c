#include "cli/sparing.h"

#include "cli/report.h"
#include "formats/modules.h"
#include "game/save_file.h"

#include <limits.h>
#include <string.h>
#include <sys/stat.h>

bool cli_spares_file(const cli_call *call, const char *path) {
    static const char *const outputs[] = {"save", "log", "html"};
    struct stat about;
    for (size_t i = 0; i < SB_COUNT_OF(outputs); i++) {
        const char *output = cli_value(call, outputs[i]);
        if (output && sb_is_same_file(output, path) && stat(path, &about) == 0 &&
            S_ISREG(about.st_mode)) {
            cli_misuse(call->command, "--%s names %s, which is also read and would be lost",
                       outputs[i], path);
            return false;
        }
    }
    return true;
}

bool cli_spares_script(const cli_call *call, const char *typed, const sb_source *source) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%.*s", (int)strcspn(typed, ":"), typed);
    const char *script = source->label ? source->label : path;
    bool spared = cli_spares_file(call, typed) && cli_spares_file(call, script);
    const char *slash = strrchr(script, '/');
    sb_module module;
    for (size_t offset = 0; spared && sb_next_module(source, &offset, &module);) {
        char beside[PATH_MAX + SB_MAX_MODULE_NAME + sizeof ".lua"];
        snprintf(beside, sizeof beside, "%.*s%s.lua", slash ? (int)(slash + 1 - script) : 0, script,
                 sb_file_of_module(module.name, module.name_size).stem);
        spared = cli_spares_file(call, beside);
    }
    return spared;
}
