#include "base/nearest.h"

#include "base/utf8.h"

#include <limits.h>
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
