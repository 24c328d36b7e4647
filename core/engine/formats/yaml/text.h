/* The text of a YAML file without libyaml: what it may hold, places in it, and quoting. */
#pragma once

#include "base/buffer.h"
#include "base/utf8.h"

#include <stdint.h>
#include <string.h>

static inline bool sb_is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\n';
}

/* The bytes of those, and of no-break spaces, that `text` starts with. */
size_t sb_leading_blanks(const char *text, size_t size);

/* ASCII only. */
static inline bool sb_is_letter(char byte) {
    return (unsigned char)((byte | 0x20) - 'a') < 26;
}

/* How many leading bytes are UTF-8 that YAML allows, with LF as the only line break. libyaml checks
 * this too, but in blocks far ahead of its parser, and it knows no line for what it finds. */
size_t sb_allowed_prefix(const char *text, size_t size);

/* Says what is wrong at `offset`, where the allowed prefix of `text` ends. Returns SB_INVALID. */
sb_status sb_fail_character(const char *text, size_t size, size_t offset, long first_line,
                            sb_error *error);

/* The offset at which line `line` starts, counting from 0; `size` if there is none. */
size_t sb_line_offset(const char *text, size_t size, long line);

/* Refuses what libyaml would report badly, or would take too long over. */
sb_status sb_screen_text(const char *text, size_t size, long first_line, sb_error *error);

/* The line is a Markdown fence around pasted text, or a version directive, and counts as a comment.
 */
static inline bool sb_is_yaml_trimming(const char *line, size_t size) {
    return (size >= 3 && memcmp(line, "```", 3) == 0) ||
           (size >= 6 && memcmp(line, "%YAML ", 6) == 0);
}

/* Appends `text` with spaces for the tabs and no-break spaces that stand for them, and with what
 * else libyaml would refuse of fences and JSON. Lines keep their numbers. Appends nothing if the
 * text cannot hold any of these. */
void sb_tidy_yaml(const char *text, size_t size, sb_buffer *out);

/* ---- Writing any text as a scalar that every reader takes for that same text. libyaml's emitter
 * is not used, since its layout may change between releases and a replay's may not. ---- */

/* `text` itself if it is UTF-8; otherwise a copy in `mended`, as long, with '?' for broken bytes.
 */
const char *sb_mend_utf8(const char *text, char *mended);

/* A name or description, on one line; safe inside braces too. */
void sb_write_text(sb_buffer *out, const char *text);

/* UTF-8 of many lines, as the value of a key that is indented two less than `indent`. It ends with
 * a line end. */
void sb_write_block(sb_buffer *out, const char *text, size_t size, const char *indent);

/* In decimal, and much faster than printf. */
void sb_write_number(sb_buffer *out, uint64_t number);
