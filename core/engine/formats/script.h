/* A script's text as it is hashed, run and embedded. Nothing here runs it. */
#ifndef SB_FORMATS_SCRIPT_H
#define SB_FORMATS_SCRIPT_H

#include "base/buffer.h"
#include "formats/replay/header.h"

typedef struct sb_script {
    sb_source source; /* owns its text and label */
    sb_hex digest;
    char name[SB_MAX_NAME + 1]; /* the shipped name, or the file's without folder and extension */
    bool is_shipped;
} sb_script;

/* Loads a shipped opponent by name, or a file by path; drops a BOM and makes line ends LF. */
sb_status sb_script_load(const char *name_or_path, sb_script *script, sb_error *error);
/* The same from memory. `label` also gives the name. */
sb_status sb_script_from_text(const char *label, const char *text, size_t size, sb_script *script,
                              sb_error *error);
/* A copy of a source that is in the normal form already, with its modules. */
sb_status sb_script_copy(const sb_source *source, sb_script *script, sb_error *error);
/* Also safe on a zeroed script, and after a failed load. */
void sb_script_free(sb_script *script);

/* Appends `text` as a script is hashed and run: with no BOM, and LF line ends. */
void sb_script_normalise(sb_buffer *out, const char *text, size_t size);

/* Where the script did not compile, and is in another language, puts that cause in `error`. */
void sb_script_explain(const sb_script *script, sb_error *error);

#endif
