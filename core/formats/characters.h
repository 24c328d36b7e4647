/* The characters that a YAML file may hold as they are. */
#ifndef SB_FORMATS_CHARACTERS_H
#define SB_FORMATS_CHARACTERS_H

#include "seabattle/status.h"

#include <stddef.h>

/* How many leading bytes are UTF-8 that YAML allows, with LF as the only line break. libyaml checks
 * this too, but in blocks far ahead of its parser, and it knows no line for what it finds. */
size_t sb_allowed_prefix(const char *text, size_t size);

/* Says what is wrong at `offset`, where the allowed prefix of `text` ends. Returns SB_INVALID. */
sb_status sb_fail_character(const char *text, size_t size, size_t offset, long first_line,
                            sb_error *error);

/* The offset at which line `line` starts, counting from 0; `size` if there is none. */
size_t sb_line_offset(const char *text, size_t size, long line);

#endif
