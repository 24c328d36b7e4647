/* Building JSON with jansson, and writing it.
 *
 * A function that gives JSON gives NULL if memory ran out. Those here take over each value that
 * they are handed, as json_pack's "o" does, and fail when handed NULL, so one check covers a nest.
 */
#pragma once

#include "base/buffer.h"

#include <jansson.h>

typedef enum sb_json_style {
    SB_JSON_COMPACT,  /* for a request, an answer or a stored line */
    SB_JSON_LINE,     /* for a command's output: spaced, and in ASCII */
    SB_JSON_INDENTED, /* for a file that people read */
    SB_JSON_IN_HTML   /* compact, with five digits in a fraction, and no '<' to end its element */
} sb_json_style;

/* Appends `value` and a line end. NULL fails the buffer. */
void sb_json_write(sb_buffer *out, json_t *value, sb_json_style style);

/* `list` with `item` at its end, and `object` with `key` set. */
json_t *sb_json_append(json_t *list, json_t *item);
json_t *sb_json_set(json_t *object, const char *key, json_t *value);
/* `object` with all the keys of `more`. */
json_t *sb_json_merge(json_t *object, json_t *more);

/* What `text` holds, as a string. Frees `text`. */
json_t *sb_json_take_text(sb_buffer *text);
