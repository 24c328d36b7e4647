/* The files of both pages, which are compiled into the program. */
#ifndef PAGE_ASSETS_H
#define PAGE_ASSETS_H

#include "base/embedded.h"

#include <stdbool.h>

/* Each is named by its path, such as "assets/play/main.js". */
extern const sb_embedded page_files[];

typedef struct page_file {
    const char *type; /* for Content-Type */
    const char *bytes;
    size_t size;
} page_file;

/* `path` is "index.html", or begins with "assets/". False if the playing page has no such file. */
bool page_asset(const char *path, page_file *file);

#endif
