/* A script's text as it is hashed, run and embedded, with its modules and options. Nothing here
 * runs it. */
#pragma once

#include "base/platform.h"
#include "formats/json.h"
#include "rules/player.h"

typedef struct sb_script {
    sb_source source; /* owns its text and label */
    sb_hex digest;
    char name[SB_MAX_NAME + 1]; /* the shipped name, or the file's without folder and extension */
    bool is_shipped;
} sb_script;

/* Loads a shipped opponent by name, or a file by path. */
sb_status sb_script_load(const sb_platform *platform, const char *name_or_path, sb_script *script,
                         sb_error *error);
/* From memory. `label` also gives the name. */
sb_status sb_script_from_text(const char *label, const char *text, size_t size, sb_script *script,
                              sb_error *error);
/* A copy of a source that is in the normal form already, with its modules. */
sb_status sb_script_copy(const sb_source *source, sb_script *script, sb_error *error);
/* Also safe on a zeroed script, and after a failed load. */
void sb_script_free(sb_script *script);

/* Appends a text that a replay embeds as it is hashed and run: with no BOM, and LF line ends. */
void sb_script_normalise(sb_buffer *out, const char *text, size_t size);

/* Where the script did not compile, and is in another language, puts that cause in `error`. */
void sb_script_explain(const sb_script *script, sb_error *error);

/* ---- Modules ---- */

/* Letters, digits, '_' and '-', with single dots or slashes between folders. */
bool sb_is_module_name(const char *name, size_t size);

/* Appends them to a script's text as sb_source has them. It sorts `modules`. */
void sb_append_modules(sb_buffer *script, sb_module *modules, size_t count);

/* Where modules are looked for, in this order, before the shipped ones. Each may be NULL. */
typedef struct sb_module_folders {
    const char *own;
    const char *shared;
    const json_t *texts; /* an object of them, by the names of their files */
} sb_module_folders;

/* Adds each module that a literal `require "name"` names, in the script or in another module, so
 * that it is hashed and embedded too. One that is nowhere is left for `require` to report. */
sb_status sb_script_add_modules(sb_script *script, const sb_platform *platform,
                                sb_module_folders folders, sb_error *error);
/* The same, from the folder that its file lies in. */
sb_status sb_script_add_modules_beside(sb_script *script, const sb_platform *platform,
                                       sb_error *error);

/* ---- Options, as the text "key=value,key=value" in the order of the keys ---- */

/* Puts an option in its place. Fails on a key that is repeated or no Lua name, on a value with a
 * comma or a control character, and where all would not fit. */
sb_status sb_options_add(char options[SB_MAX_OPTIONS + 1], const sb_option *option,
                         sb_error *error);

/* From what a person typed, checked against those that the script declares. */
sb_status sb_options_parse(const char *typed, const sb_declared *declared,
                           char options[SB_MAX_OPTIONS + 1], sb_error *error);
