/* UTF-8 and ASCII text, the same in every locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The bytes that the first character takes, or 0 if `text` does not start with a valid one. */
size_t sb_utf8_decode(const char *text, size_t size, uint32_t *character);

/* How many leading bytes are valid UTF-8. */
size_t sb_utf8_valid_prefix(const char *text, size_t size);

/* C0 and C1 controls, line separators and direction overrides: all can rewrite a screen. */
bool sb_is_control(uint32_t character);

/* Copies `text` for one line of a terminal, and returns `out`. Line ends and tabs become spaces,
 * other controls and broken bytes become '?'. What does not fit is cut between characters. */
const char *sb_printable(const char *text, char *out, size_t capacity);

/* Text copied from a web page has these, and YAML does not take them for spaces. */
static inline bool sb_is_no_break_space(const char *text, size_t size) {
    return size >= 2 && text[0] == '\xC2' && text[1] == '\xA0';
}

static inline char sb_ascii_lower(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* Writes at most four bytes and no NUL. Returns their end. */
char *sb_utf8_encode(char *out, uint32_t character);

/* If these are a pair in UTF-16, `*first` becomes their character. */
static inline bool sb_join_surrogates(uint32_t *first, uint32_t second) {
    const bool pair = *first >> 10 == 0xD800 >> 10 && second >> 10 == 0xDC00 >> 10;
    *first = pair ? 0x10000 + (*first % 0x400 << 10 | second % 0x400) : *first;
    return pair;
}
