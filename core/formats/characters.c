#include "formats/characters.h"

#include "rules/error.h"
#include "rules/utf8.h"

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
        others |= (unsigned char)(((unsigned char)(bytes[i] - ' ') > '~' - ' ') & (bytes[i] != '\n'));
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

sb_status sb_fail_character(const char *text, size_t size, size_t offset, long first_line,
                            sb_error *error) {
    long line = first_line;
    long column = 1;
    for (size_t i = 0; i < offset; i++) {
        line += text[i] == '\n';
        column = text[i] == '\n' ? 1 : column + ((text[i] & 0xC0) != 0x80);
    }
    uint32_t character = 0;
    if (sb_utf8_decode(text + offset, size - offset, &character) == 0) {
        return sb_fail_at(error, SB_INVALID, line, column,
                          "the byte 0x%02X is not UTF-8: the file is damaged, or must be saved "
                          "as UTF-8",
                          (unsigned char)text[offset]);
    }
    if (character == 0) {
        return sb_fail_at(error, SB_INVALID, line, column,
                          "a zero byte: the file is damaged, or is not text");
    }
    return sb_fail_at(error, SB_INVALID, line, column,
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
