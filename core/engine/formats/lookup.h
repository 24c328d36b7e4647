/* The variants and opponents that come with the program, and what a VARIANT or BOT stands for. */
#pragma once

#include "base/embedded.h"
#include "base/platform.h"
#include "base/words.h"
#include "rules/ruleset.h"

extern const sb_embedded sb_shipped_variants[];
extern const sb_embedded sb_shipped_opponents[]; /* each joined with its modules */
/* The files that those are made of, by their paths: "admiral.lua", "tactics/survey.lua". */
extern const sb_embedded sb_shipped_modules[];

/* Has one or the other. */
typedef struct sb_found {
    const sb_embedded *shipped;
    sb_stored *stored; /* for the caller to close */
    sb_input input;    /* reads whichever it is */
} sb_found;

/* A shipped name goes before a file of that name, and a file before a shipped name in another
 * spelling. SB_IO if there is neither. `kind` is "variant" or "opponent". With no platform there
 * are no files. */
sb_status sb_find_named(const sb_platform *platform, const char *name_or_path,
                        const sb_embedded *list, const char *kind, sb_found *found,
                        sb_error *error);

/* In any spelling; NULL if there is none. */
const sb_embedded *sb_find_shipped(const sb_embedded *list, const char *name, size_t size);
sb_suggestion sb_suggest_shipped(const sb_embedded *list, const char *name);

/* The file's name without folder and extension, made printable. */
void sb_name_from_path(const char *path, char name[SB_MAX_NAME + 1]);
