/* A file's lines as UTF-8 that ends in LF, however it was saved: BOM, CRLF, CR or UTF-16. */
#ifndef SB_FORMATS_YAML_LINES_H
#define SB_FORMATS_YAML_LINES_H

#include "base/buffer.h"

#include <stdio.h>
#include <sys/types.h>

#define SB_BOM "\xEF\xBB\xBF"

typedef enum sb_encoding { SB_UTF8, SB_UTF16_LITTLE, SB_UTF16_BIG } sb_encoding;

typedef enum sb_line_end {
    SB_LINE_NONE, /* the file has no more */
    SB_LINE_WHOLE,
    SB_LINE_UNENDED,
    SB_LINE_TOO_LONG /* the next call goes on with the same line */
} sb_line_end;

typedef struct sb_lines {
    /* Of the line last read. Offsets are bytes of the file. */
    sb_line_end ending;
    long number;
    off_t start;
    off_t text_end; /* before the line end */
    off_t end;
    sb_encoding encoding;

    FILE *file;
    char terminator;
    bool drained;
    off_t block_offset;
    size_t at;
    size_t filled;
    char block[16384];
} sb_lines;

void sb_lines_start(sb_lines *lines, FILE *file);

/* Appends the next line to `text`, with an LF if it is whole. What is not valid UTF-16 becomes
 * invalid UTF-8, for the YAML reader to report. */
sb_status sb_lines_next(sb_lines *lines, sb_buffer *text, sb_error *error);

/* The bytes of the file that one ASCII character of the last line took. */
static inline off_t sb_lines_unit(const sb_lines *lines) {
    return lines->encoding == SB_UTF8 ? 1 : 2;
}

/* Appends the rest of the file to `text`, but stops once that holds more than `most` bytes. */
sb_status sb_read_all_lines(FILE *file, size_t most, sb_buffer *text, sb_error *error);

#endif
