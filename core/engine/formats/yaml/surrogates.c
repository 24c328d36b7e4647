#include "formats/yaml/surrogates.h"

#include "formats/yaml/characters.h"

#include <stdlib.h>
#include <string.h>

enum { ESCAPE = sizeof "\\uD83D" - 1 };

/* The number of a "\\u" escape, or 0. */
static unsigned long unit_at(const char *text) {
    char digits[5] = "";
    memcpy(digits, text + 2, 4);
    return text[0] == '\\' && text[1] == 'u' && strspn(digits, "0123456789abcdefABCDEF") == 4
               ? strtoul(digits, NULL, 16)
               : 0;
}

/* The offset of the first pair from `at` on, or `size`. */
static size_t find_pair(const char *text, size_t size, size_t at) {
    for (; at + 2 * ESCAPE <= size; at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == '\\' && unit_at(text + at) >> 10 == 0xD800 >> 10 &&
            unit_at(text + at + ESCAPE) >> 10 == 0xDC00 >> 10) {
            return at;
        }
    }
    return size;
}

void sb_join_surrogates(const char *text, size_t size, size_t line, sb_buffer *out) {
    const size_t line_end = line + sb_line_offset(text + line, size - line, 1);
    if (find_pair(text, line_end, line) == line_end) {
        return;
    }
    for (size_t at = 0, pair; at < size; at = pair + 2 * ESCAPE) {
        pair = find_pair(text, size, at);
        sb_buffer_add(out, text + at, pair - at);
        if (pair < size) {
            sb_buffer_printf(out, "\\U%08lX",
                             0x10000 + (unit_at(text + pair) % 0x400 << 10 |
                                        unit_at(text + pair + ESCAPE) % 0x400));
        }
    }
}
