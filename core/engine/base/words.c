#include "base/words.h"

#include "base/error.h"
#include "base/utf8.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_WORD = 40 };

static int fold(const char *word, char folded[LONGEST_WORD]) {
    int length = 0;
    for (; length < LONGEST_WORD && word[length]; length++) {
        folded[length] = sb_ascii_lower(word[length]);
    }
    return length;
}

static int smaller(int first, int second) {
    return first < second ? first : second;
}

int sb_edit_distance(const char *first, const char *second) {
    char from[LONGEST_WORD];
    char to[LONGEST_WORD];
    const int rows = fold(first, from);
    const int columns = fold(second, to);
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            int best = i + j;
            if (i > 0 && j > 0) {
                best = smaller(smaller(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + (from[i - 1] != to[j - 1]));
            }
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                best = smaller(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

/* A slip in one letter of three, or one word the start of the other. */
static bool is_near(const char *typed, const char *word, int distance) {
    const int sizes[] = {(int)strnlen(typed, LONGEST_WORD), (int)strnlen(word, LONGEST_WORD)};
    const int shorter = smaller(sizes[0], sizes[1]);
    const int longer = sizes[0] + sizes[1] - shorter;
    return 3 * distance <= longer ||
           (shorter >= 3 && strncasecmp(typed, word, (size_t)shorter) == 0);
}

const char *sb_nearest(const char *typed, const char *const *words, size_t count) {
    const char *nearest = NULL;
    int least = INT_MAX;
    for (size_t i = 0; i < count; i++) {
        const int distance = sb_edit_distance(typed, words[i]);
        if (distance < least && is_near(typed, words[i], distance)) {
            nearest = words[i];
            least = distance;
        }
    }
    return nearest;
}

static bool is_joiner(char character) {
    return character == ' ' || character == '\t' || character == '-' || character == '_';
}

bool sb_same_word(const char *typed, size_t size, const char *word) {
    const char *end = typed + size;
    for (;; typed++, word++) {
        while (typed < end &&
               (is_joiner(*typed) || sb_is_no_break_space(typed, (size_t)(end - typed)))) {
            typed += is_joiner(*typed) ? 1 : 2;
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
    const char *nearest = sb_nearest(word, words.words, words.count);
    sb_suggestion suggestion;
    if (nearest) {
        snprintf(suggestion.text, sizeof suggestion.text, E_("the nearest is '%s' (of"), nearest);
    } else {
        snprintf(suggestion.text, sizeof suggestion.text, "%s", E_("choose from"));
    }
    for (size_t i = 0; i < words.count; i++) {
        const size_t used = strlen(suggestion.text);
        const char *after = nearest ? ")" : "";
        snprintf(suggestion.text + used, sizeof suggestion.text - used, " %s%s", words.words[i],
                 i + 1 < words.count ? "," : after);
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

const char *sb_after_times_sign(const char *text) {
    /* A Russian keyboard offers the Cyrillic letter. */
    static const char *const signs[] = {"x", "X", "×", "х", "Х", "*", "by"};
    text += strspn(text, " \t");
    for (size_t i = 0; *text && i < SB_COUNT_OF(signs); i++) {
        if (strncmp(text, signs[i], strlen(signs[i])) == 0) {
            text += strlen(signs[i]);
            return text + strspn(text, " \t");
        }
    }
    return NULL;
}

bool sb_scan_hex(const char *text, sb_hex *hex) {
    const size_t size = sizeof hex->hex - 1;
    if (strspn(text, "0123456789abcdefABCDEF") != size) {
        return false;
    }
    for (size_t i = 0; i < size; i++) {
        hex->hex[i] = sb_ascii_lower(text[i]);
    }
    hex->hex[size] = '\0';
    return true;
}
