/* Finds the modules that a script requires, so that they are hashed and embedded with it. */
#ifndef SB_FORMATS_MODULES_H
#define SB_FORMATS_MODULES_H

#include "formats/script.h"

/* Letters, digits, '_' and '-', with single dots or slashes between folders. */
bool sb_is_module_name(const char *name, size_t size);

typedef struct sb_module_file {
    char stem[SB_MAX_MODULE_NAME + 1]; /* from the script's folder, without ".lua" */
} sb_module_file;

sb_module_file sb_file_of_module(const char *name, size_t size);

/* Adds each module that a literal `require "name"` names, in the script or in another module: from
 * the folder of the file `path`, or else a shipped one. One that is in neither is left for
 * `require` to report. */
sb_status sb_script_gather_modules(sb_script *script, const char *path, sb_error *error);

/* Makes it the bare script again. */
void sb_script_drop_modules(sb_script *script);

#endif
