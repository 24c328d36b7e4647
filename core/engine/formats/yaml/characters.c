#include "formats/yaml/characters.h"

#include "base/error.h"
#include "base/utf8.h"

#include <string.h>

enum { STRIDE = 32 };

/* YAML 1.1 breaks lines at these and 1.2 does not, so readers would disagree. */
static bool is_other_line_break(uint32_t character) {
    return character == '\r' || character == 0x85 || character == 0x2028 || character == 0x2029;
}

static bool is_allowed(uint32_t character) {
    if (character < 0xA0) {
        return (character >= ' ' && character <= '~') || character == '\n' || character == '\t';
    }
    return !is_other_line_break(character) && character != 0xFFFE && character != 0xFFFF;
}

/* Free of branches, so that compilers use vector instructions. */
static bool is_plain_ascii(const char bytes[STRIDE]) {
    unsigned char others = 0;
    for (int i = 0; i < STRIDE; i++) {
        others |=
            (unsigned char)(((unsigned char)(bytes[i] - ' ') > '~' - ' ') & (bytes[i] != '\n'));
    }
    return !others;
}

size_t sb_allowed_prefix(const char *text, size_t size) {
    size_t at = 0;
    while (at < size) {
        if (size - at >= STRIDE && is_plain_ascii(text + at)) {
            at += STRIDE;
            continue;
        }
        for (const size_t stop = at + STRIDE; at < size && at < stop;) {
            uint32_t character = 0;
            const size_t length = sb_utf8_decode(text + at, size - at, &character);
            if (length == 0 || !is_allowed(character)) {
                return at;
            }
            at += length;
        }
    }
    return at;
}

sb_text_place sb_text_place_of(const char *text, size_t offset, long first_line) {
    sb_text_place place = {first_line, 1};
    for (size_t i = 0; i < offset; i++) {
        place.line += text[i] == '\n';
        place.column = text[i] == '\n' ? 1 : place.column + ((text[i] & 0xC0) != 0x80);
    }
    return place;
}

/* So long a run must cover one of the bytes probed. */
size_t sb_find_blanks(const char *text, size_t size, size_t most) {
    for (size_t probe = most; probe < size; probe += most) {
        size_t from = probe;
        size_t to = probe;
        while (from > 0 && sb_is_blank(text[from - 1])) {
            from--;
        }
        while (to < size && to - from <= most && sb_is_blank(text[to])) {
            to++;
        }
        if (to - from > most) {
            return from;
        }
    }
    return size;
}

sb_status sb_fail_character(const char *text, size_t size, size_t offset, long first_line,
                            sb_error *error) {
    const sb_text_place place = sb_text_place_of(text, offset, first_line);
    uint32_t character = 0;
    if (sb_utf8_decode(text + offset, size - offset, &character) == 0) {
        return sb_fail_at(error, SB_INVALID, place.line, place.column,
                          "the byte 0x%02X is not UTF-8: the file is damaged, or must be saved "
                          "as UTF-8",
                          (unsigned char)text[offset]);
    }
    if (character == 0) {
        return sb_fail_at(error, SB_INVALID, place.line, place.column,
                          "a zero byte: the file is damaged, or is not text");
    }
    return sb_fail_at(error, SB_INVALID, place.line, place.column,
                      "the control character U+%04X is not allowed here; inside double quotes, "
                      "write it as \\u%04X",
                      (unsigned)character, (unsigned)character);
}

size_t sb_line_offset(const char *text, size_t size, long line) {
    size_t at = 0;
    for (; line > 0 && at < size; line--) {
        const char *end = memchr(text + at, '\n', size - at);
        at = end ? (size_t)(end - text) + 1 : size;
    }
    return at;
}
