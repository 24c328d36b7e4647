#include "base/utf8.h"

#include <string.h>

size_t sb_utf8_decode(const char *text, size_t size, uint32_t *character) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (size == 0) {
        return 0;
    }
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) {
        *character = bytes[0];
        return 1;
    }
    const size_t length = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || length > size) {
        return 0;
    }
    uint32_t value = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    if (value < smallest[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) {
        return 0;
    }
    *character = value;
    return length;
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
    int tail = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    *out++ = (char)(tail == 0 ? character : 0xFF80U >> tail | character >> 6 * tail);
    while (tail-- > 0) {
        *out++ = (char)(0x80 | (character >> 6 * tail & 0x3F));
    }
    return out;
}
