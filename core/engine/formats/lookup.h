/* What a VARIANT or BOT of the command line stands for. */
#ifndef SB_FORMATS_LOOKUP_H
#define SB_FORMATS_LOOKUP_H

#include "base/embedded.h"
#include "base/words.h"
#include "rules/ruleset.h"

#include <stdio.h>

/* Has one or the other. */
typedef struct sb_found {
    const sb_embedded *shipped;
    FILE *file; /* for the caller to close */
} sb_found;

/* A shipped name goes before a file of that name, and a file before a shipped name in another
 * spelling. SB_IO if there is neither. `kind` is "variant" or "opponent". */
sb_status sb_look_up(const char *name_or_path, const sb_embedded *list, const char *kind,
                     sb_found *found, sb_error *error);

/* In any spelling; NULL if there is none. */
const sb_embedded *sb_find_shipped(const sb_embedded *list, const char *name, size_t size);
sb_suggestion sb_suggest_shipped(const sb_embedded *list, const char *name);

/* The file's name without folder and extension, made printable. */
void sb_name_from_path(const char *path, char name[SB_MAX_NAME + 1]);

#endif
