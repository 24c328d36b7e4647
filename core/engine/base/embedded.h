/* Files compiled into the program by sb_embed in CMake, so that it works from any directory. */
#pragma once

#include <string.h>

/* Each list is sorted by name, and ends with an entry whose name is NULL. */
typedef struct sb_embedded {
    const char *name; /* the file's name, without folder or extension */
    const char *text; /* NUL-terminated */
    size_t size;
} sb_embedded;

/* NULL if there is none of that name. */
static inline const sb_embedded *sb_embedded_find(const sb_embedded *list, const char *name) {
    while (list->name && strcmp(list->name, name) != 0) {
        list++;
    }
    return list->name ? list : NULL;
}
