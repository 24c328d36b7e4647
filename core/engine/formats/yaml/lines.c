#include "formats/yaml/lines.h"

#include "base/utf8.h"
#include "formats/limits.h"

#include <stdint.h>
#include <string.h>

/* A BOM and two characters of UTF-16. */
enum { SIGNATURE = 6, BROKEN = 0xFF };

void sb_lines_start(sb_lines *lines, FILE *file) {
    memset(lines, 0, offsetof(sb_lines, block));
    lines->file = file;
}

static size_t waiting(const sb_lines *lines) {
    return lines->filled - lines->at;
}

static off_t position(const sb_lines *lines) {
    return lines->block_offset + (off_t)lines->at;
}

/* Afterwards SIGNATURE bytes are waiting, or all that the file has left. */
static sb_status top_up(sb_lines *lines, sb_error *error) {
    const size_t kept = waiting(lines);
    if (kept >= SIGNATURE || lines->drained) {
        return SB_OK;
    }
    memmove(lines->block, lines->block + lines->at, kept);
    lines->block_offset = position(lines);
    lines->at = 0;
    lines->filled = kept + fread(lines->block + kept, 1, sizeof lines->block - kept, lines->file);
    lines->drained = lines->filled < sizeof lines->block;
    return ferror(lines->file) ? sb_fail_system(error, "cannot read") : SB_OK;
}

static bool comes_next(const sb_lines *lines, const char *bytes, size_t size) {
    return waiting(lines) >= size && memcmp(lines->block + lines->at, bytes, size) == 0;
}

static uint32_t unit_at(const sb_lines *lines, size_t ahead, sb_encoding encoding) {
    const unsigned char *bytes = (const unsigned char *)lines->block + lines->at + ahead;
    return (uint32_t)(encoding == SB_UTF16_BIG ? bytes[0] << 8 | bytes[1]
                                               : bytes[1] << 8 | bytes[0]);
}

static bool ascii_pair_at(const sb_lines *lines, size_t ahead, sb_encoding encoding) {
    return waiting(lines) >= ahead + 4 && unit_at(lines, ahead, encoding) - 1 < 0x7F &&
           unit_at(lines, ahead + 2, encoding) - 1 < 0x7F;
}

/* Joined files may each have their own encoding. Past the first line it takes more than a BOM to
 * change it, so that stray bytes do not turn the rest of a file into noise. */
static void detect_encoding(sb_lines *lines) {
    const bool first = lines->number == 0;
    const sb_encoding marked = comes_next(lines, "\xFF\xFE", 2)   ? SB_UTF16_LITTLE
                               : comes_next(lines, "\xFE\xFF", 2) ? SB_UTF16_BIG
                                                                  : SB_UTF8;
    if (marked != SB_UTF8 && (first || ascii_pair_at(lines, 2, marked))) {
        lines->encoding = marked;
        lines->at += 2;
    } else if (comes_next(lines, SB_BOM, 3)) {
        lines->encoding = SB_UTF8;
        lines->at += 3;
    } else if (comes_next(lines, "---", 3)) {
        lines->encoding = SB_UTF8;
    } else if (first && ascii_pair_at(lines, 0, SB_UTF16_LITTLE)) {
        lines->encoding = SB_UTF16_LITTLE;
    } else if (first && ascii_pair_at(lines, 0, SB_UTF16_BIG)) {
        lines->encoding = SB_UTF16_BIG;
    }
}

/* CR alone ends lines only in a file that begins so. Elsewhere line numbers are those of grep. */
static char detect_terminator(const sb_lines *lines) {
    const bool only_cr =
        !memchr(lines->block, '\n', lines->filled) && memchr(lines->block, '\r', lines->filled);
    return only_cr ? '\r' : '\n';
}

/* Each take_ function moves some waiting bytes to `text`, and says whether they end the line. */
static bool take_utf8(sb_lines *lines, sb_buffer *text) {
    const char *from = lines->block + lines->at;
    const char *end = memchr(from, lines->terminator, waiting(lines));
    const size_t size = end ? (size_t)(end - from) + 1 : waiting(lines);
    sb_buffer_add(text, from, size);
    lines->at += size;
    return end != NULL;
}

static bool take_utf16(sb_lines *lines, sb_buffer *text) {
    if (waiting(lines) == 1) {
        lines->at++;
        sb_buffer_add(text, &(unsigned char){BROKEN}, 1);
        return false;
    }
    uint32_t character = unit_at(lines, 0, lines->encoding);
    lines->at += 2;
    const uint32_t low = waiting(lines) >= 2 ? unit_at(lines, 0, lines->encoding) : 0;
    if (character >> 10 == 0xD800 >> 10 && low >> 10 == 0xDC00 >> 10) {
        character = 0x10000 + ((character & 0x3FF) << 10 | (low & 0x3FF));
        lines->at += 2;
    }
    char bytes[4];
    sb_buffer_add(text, bytes, (size_t)(sb_utf8_encode(bytes, character) - bytes));
    return character == (uint32_t)lines->terminator;
}

/* Makes whatever ends the line that starts at `from` one LF, or nothing if it is unended. */
static void tidy_end(sb_lines *lines, sb_buffer *text, size_t from) {
    const bool whole = lines->ending == SB_LINE_WHOLE;
    size_t end = text->size - whole;
    while (end > from && text->bytes[end - 1] == '\r') {
        end--;
    }
    lines->text_end = lines->end - (off_t)(text->size - end) * sb_lines_unit(lines);
    if (whole) {
        text->bytes[end++] = '\n';
    }
    text->size = end;
    text->bytes[end] = '\0';
}

/* YAML allows a tab before nothing or a comment, but libyaml takes it for indentation. */
static void drop_idle_tabs(sb_buffer *text, size_t from) {
    char *line = text->bytes + from;
    const size_t blanks = line[0] == '\t' ? strspn(line, " \t") : 0;
    if (blanks > 0 &&
        (from + blanks == text->size || line[blanks] == '\n' || line[blanks] == '#')) {
        text->size -= blanks;
        memmove(line, line + blanks, text->size - from + 1);
    }
}

/* A Markdown fence around pasted text becomes a comment. No YAML can start with one. */
static void hide_fence(char *line) {
    if (line[0] == '`' && strncmp(line, "```", 3) == 0) {
        line[0] = '#';
    }
}

sb_status sb_lines_next(sb_lines *lines, sb_buffer *text, sb_error *error) {
    const size_t from = text->size;
    const bool is_new = lines->ending != SB_LINE_TOO_LONG;
    SB_TRY(top_up(lines, error));
    lines->start = position(lines);
    if (lines->number == 0) {
        lines->terminator = detect_terminator(lines);
    }
    if (is_new && waiting(lines) > 0) {
        detect_encoding(lines);
    }
    lines->ending = waiting(lines) > 0 ? SB_LINE_UNENDED : SB_LINE_NONE;
    while (lines->ending == SB_LINE_UNENDED && waiting(lines) > 0) {
        const bool ended =
            lines->encoding == SB_UTF8 ? take_utf8(lines, text) : take_utf16(lines, text);
        SB_TRY(sb_buffer_status(text, error));
        if (ended) {
            lines->ending = SB_LINE_WHOLE;
        } else if (text->size - from > SB_MAX_LINE_BYTES) {
            lines->ending = SB_LINE_TOO_LONG;
        } else {
            SB_TRY(top_up(lines, error));
        }
    }
    lines->end = position(lines);
    if (lines->ending != SB_LINE_NONE) {
        lines->number += is_new;
        tidy_end(lines, text, from);
        drop_idle_tabs(text, from);
        hide_fence(text->bytes + from);
    }
    return SB_OK;
}

sb_status sb_read_all_lines(FILE *file, size_t most, sb_buffer *text, sb_error *error) {
    sb_lines lines;
    sb_lines_start(&lines, file);
    do {
        SB_TRY(sb_lines_next(&lines, text, error));
    } while (lines.ending != SB_LINE_NONE && text->size <= most);
    return SB_OK;
}
