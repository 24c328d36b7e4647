#include "base/embedded.h"

#include <string.h>

const sb_embedded *sb_embedded_find(const sb_embedded *list, const char *name) {
    for (; list->name; list++) {
        if (strcmp(list->name, name) == 0) {
            return list;
        }
    }
    return NULL;
}
