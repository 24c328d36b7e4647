#include "service/replay/bundle.h"

#include "service/assets.h"

#include <stdio.h>
#include <string.h>

static void add_code(sb_buffer *out, const char *code) {
    for (; *code; code++) {
        sb_buffer_add(out, code, *code != '\r');
    }
}

/* `relative` is "./dom.js" or "../shared/dom.js", up to its closing quote. */
static const sb_embedded *imported_by(const sb_embedded *module, const char *relative) {
    const bool beside = strncmp(relative, "./", 2) == 0;
    const char *folder_end = beside ? strrchr(module->name, '/') : strchr(module->name, '/');
    const char *rest = strchr(relative, '/');
    char path[128];
    snprintf(path, sizeof path, "%.*s%.*s", (int)(folder_end - module->name), module->name,
             (int)strcspn(rest, "\""), rest);
    return sb_embedded_find(page_files, path);
}

/* A module has a comment, then its imports, and then its code. It imports by the exported names,
 * so the imports can simply be left out. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the imports
static void add_module(sb_buffer *out, const sb_embedded *module) {
    char heading[160];
    snprintf(heading, sizeof heading, "\n// %s\n", module->name);
    if (strstr(sb_buffer_string(out), heading) || out->failed) {
        return;
    }
    const char *code = module->text;
    for (const char *at = strstr(code, "\nimport "); at; at = strstr(code, "\nimport ")) {
        add_module(out, imported_by(module, strchr(at, '"') + 1));
        code = strchr(at, ';') + 1;
    }
    sb_buffer_text(out, heading);
    add_code(out, code);
}

void page_bundle_script(sb_buffer *out) {
    add_module(out, sb_embedded_find(page_files, "assets/replay/main.js"));
}

void page_bundle_style(sb_buffer *out) {
    static const char *const sheets[] = {"assets/shared/theme.css", "assets/shared/controls.css",
                                         "assets/shared/board.css", "assets/shared/pictures.css",
                                         "assets/replay/layout.css"};
    for (size_t i = 0; i < SB_COUNT_OF(sheets); i++) {
        add_code(out, sb_embedded_find(page_files, sheets[i])->text);
    }
}
