#include "base/utf8.h"

#include <string.h>
#include <utf8proc.h>

size_t sb_utf8_decode(const char *text, size_t size, uint32_t *character) {
    int32_t decoded = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)size, &decoded);
    if (length <= 0) {
        return 0;
    }
    *character = (uint32_t)decoded;
    return (size_t)length;
}

size_t sb_utf8_valid_prefix(const char *text, size_t size) {
    size_t valid = 0;
    for (;;) {
        uint32_t character = 0;
        const size_t length = sb_utf8_decode(text + valid, size - valid, &character);
        if (length == 0) {
            return valid;
        }
        valid += length;
    }
}

bool sb_is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

const char *sb_printable(const char *text, char *out, size_t capacity) {
    size_t left = strlen(text);
    size_t used = 0;
    while (left > 0) {
        uint32_t character = 0;
        const size_t length = sb_utf8_decode(text, left, &character);
        const bool safe = length > 0 && !sb_is_control(character);
        if (used + (safe ? length : 1) >= capacity) {
            break;
        }
        if (safe) {
            memcpy(out + used, text, length);
            used += length;
        } else {
            out[used++] = character == '\n' || character == '\t' ? ' ' : '?';
        }
        const size_t taken = length > 0 ? length : 1;
        text += taken;
        left -= taken;
    }
    out[used] = '\0';
    return out;
}

char *sb_utf8_encode(char *out, uint32_t character) {
    return out + utf8proc_encode_char((int32_t)character, (uint8_t *)out);
}
