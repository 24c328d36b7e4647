/* Reads every kind of file as text: a block at a time from whoever holds it, and UTF-8 comes out.
 */
#pragma once

#include "base/buffer.h"

#include <stdint.h>
#include <stdio.h>

#define SB_BOM "\xEF\xBB\xBF"

enum { SB_MIB = 1 << 20, SB_MAX_LINE_BYTES = 4 * SB_MIB };

/* Where bytes come from: `read`, or if that is NULL the `size` of them at `bytes`. */
typedef struct sb_input {
    /* Gives at most `capacity` bytes, and none only at the end. */
    sb_status (*read)(void *context, char *out, size_t capacity, size_t *given, sb_error *error);
    void *context;
    const char *bytes;
    size_t size;
} sb_input;

static inline sb_input sb_input_of_text(const char *bytes, size_t size) {
    return (sb_input){.bytes = bytes, .size = size};
}

/* Makes each CRLF or CR from `from` on an LF. */
void sb_end_lines_with_lf(sb_buffer *text, size_t from);

/* Appends a whole file as UTF-8 with no BOM, and with LF for each CRLF or CR. SB_LIMIT once that is
 * more than `most_mib` MiB; `what` is "a variant" or the like. Bytes that are no text stay invalid
 * UTF-8, for the caller to report where it meets them. */
sb_status sb_input_read_text(sb_input input, int most_mib, const char *what, sb_buffer *text,
                             sb_error *error);

/* ---- Line by line, for a file of any length ---- */

typedef enum sb_encoding { SB_UTF8, SB_UTF16_LITTLE, SB_UTF16_BIG } sb_encoding;

typedef enum sb_line_end {
    SB_LINE_NONE, /* the file has no more */
    SB_LINE_WHOLE,
    SB_LINE_UNENDED,
    SB_LINE_TOO_LONG /* the next call goes on with the same line */
} sb_line_end;

/* Starts as {.input = ...}. Free its `raw` afterwards. */
typedef struct sb_lines {
    sb_input input;
    /* Of the line last read. Offsets are bytes of the file. */
    sb_line_end ending;
    long number;
    int64_t start;
    int64_t end;
    sb_encoding encoding;

    char terminator;
    bool drained;
    sb_buffer raw; /* the bytes from `at` on have yet to be given */
    size_t at;
} sb_lines;

/* Appends the next line to `text`, with its line end as the file has it. */
sb_status sb_lines_next(sb_lines *lines, sb_buffer *text, sb_error *error);

/* The bytes of the file that one ASCII character of the last line took. */
static inline size_t sb_lines_unit(const sb_lines *lines) {
    return lines->encoding == SB_UTF8 ? 1 : 2;
}
