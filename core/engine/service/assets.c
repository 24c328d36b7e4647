#include "service/assets.h"

#include "base/error.h"

#include <string.h>

static const struct {
    const char *ending;
    const char *type;
} types[] = {{".html", "text/html; charset=utf-8"},
             {".css", "text/css; charset=utf-8"},
             {".js", "text/javascript; charset=utf-8"},
             {".svg", "image/svg+xml"}};

bool page_asset(const char *path, page_file *file) {
    const bool is_index = strcmp(path, "index.html") == 0;
    const sb_embedded *found = sb_embedded_find(page_files, is_index ? "assets/index.html" : path);
    const char *ending = strrchr(path, '.');
    /* Other HTML is a template, or would look for its files in the wrong place. */
    for (size_t i = is_index ? 0 : 1; found && i < SB_COUNT_OF(types); i++) {
        if (strcmp(ending, types[i].ending) == 0) {
            *file = (page_file){types[i].type, found->text, found->size};
            return true;
        }
    }
    return false;
}
