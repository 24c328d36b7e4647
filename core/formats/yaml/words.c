#include "formats/yaml/words.h"

#include "base/nearest.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

static bool is_joiner(char character) {
    return character == ' ' || character == '\t' || character == '-' || character == '_';
}

bool sb_same_word(const char *typed, size_t size, const char *word) {
    const char *end = typed + size;
    for (;; typed++, word++) {
        while (typed < end && is_joiner(*typed)) {
            typed++;
        }
        while (is_joiner(*word)) {
            word++;
        }
        if (typed == end || !*word) {
            return typed == end && !*word;
        }
        if (sb_ascii_lower(*typed) != *word) {
            return false;
        }
    }
}

int sb_find_word(const char *typed, size_t size, sb_words words) {
    for (size_t i = 0; i < words.count; i++) {
        if (sb_same_word(typed, size, words.words[i])) {
            return (int)i;
        }
    }
    return SB_NO_WORD;
}

sb_suggestion sb_suggest(const char *typed, size_t size, sb_words words) {
    char word[48];
    snprintf(word, sizeof word, "%.*s", (int)(size < sizeof word ? size : sizeof word), typed);
    sb_suggestion suggestion;
    snprintf(suggestion.text, sizeof suggestion.text, "the nearest is '%s' (of",
             sb_nearest(word, words.words, words.count));
    for (size_t i = 0; i < words.count; i++) {
        const size_t used = strlen(suggestion.text);
        snprintf(suggestion.text + used, sizeof suggestion.text - used, " %s%c", words.words[i],
                 i + 1 < words.count ? ',' : ')');
    }
    return suggestion;
}

size_t sb_scan_number(const char *text, size_t size, uint64_t *number) {
    size_t at = 0;
    for (*number = 0; at < size && text[at] >= '0' && text[at] <= '9'; at++) {
        if (__builtin_mul_overflow(*number, 10, number) ||
            __builtin_add_overflow(*number, text[at] - '0', number)) {
            return 0;
        }
    }
    return at;
}
