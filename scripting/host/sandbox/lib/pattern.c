#include "host/sandbox/lib/pattern.h"

#include "host/sandbox/meter.h"

#include <ctype.h>
#include <string.h>

enum { DEEPEST = 200, BYTES_PER_INSTRUCTION = 16 };

/* A piece of pattern that matches one character: `a`, `.`, `%d` or `[...]`. */
typedef struct single {
    const char *start;
    const char *end;
} single;

/* How far the subject and the pattern have been matched. `text` is NULL after a mismatch. */
typedef struct progress {
    const char *text;
    const char *pattern;
} progress;

/* For `%z`, which Lua 5.4 no longer documents but still has. */
static int is_nul(int letter) {
    return letter == 0;
}

static bool in_class(unsigned char letter, unsigned char name) {
    static const char names[] = "acdglpsuwxz";
    static int (*const tests[])(int) = {isalpha, iscntrl, isdigit, isgraph,  islower, ispunct,
                                        isspace, isupper, isalnum, isxdigit, is_nul};
    const char *known = name ? strchr(names, tolower(name)) : NULL;
    if (!known) {
        return letter == name;
    }
    return (tests[known - names](letter) != 0) == (islower(name) != 0);
}

static bool in_set(unsigned char letter, single set) {
    const unsigned char *at = (const unsigned char *)set.start + 1;
    const unsigned char *bracket = (const unsigned char *)set.end - 1;
    const bool negated = *at == '^';
    bool found = false;
    for (at += negated; at < bracket && !found; at++) {
        if (*at == '%') {
            found = in_class(letter, *++at);
        } else if (at[1] == '-' && at + 2 < bracket) {
            found = at[0] <= letter && letter <= at[2];
            at += 2;
        } else {
            found = *at == letter;
        }
    }
    return found != negated;
}

static single scan_single(const sb_matcher *matcher, const char *start) {
    const char *at = start + 1;
    if (*start == '%' && at++ == matcher->pattern_end) {
        luaL_error(matcher->lua, "malformed pattern (ends with '%%')");
    }
    if (*start == '[') {
        at += *at == '^';
        /* The first character is a member even if it is a bracket. */
        for (const char *first = at; at == first || *at != ']';) {
            if (at == matcher->pattern_end) {
                luaL_error(matcher->lua, "malformed pattern (missing ']')");
            }
            at += *at == '%' && at + 1 < matcher->pattern_end ? 2 : 1;
        }
        at++;
    }
    sb_charge(matcher->lua, (uint64_t)(at - start));
    return (single){start, at};
}

static bool accepts(const sb_matcher *matcher, single item, const char *text) {
    sb_charge(matcher->lua, (uint64_t)(item.end - item.start));
    if (text == matcher->subject_end) {
        return false;
    }
    const unsigned char letter = (unsigned char)*text;
    switch (*item.start) {
    case '.':
        return true;
    case '%':
        return in_class(letter, (unsigned char)item.start[1]);
    case '[':
        return in_set(letter, item);
    default:
        return *item.start == *text;
    }
}

static progress match_balanced(const sb_matcher *matcher, progress from) {
    if (matcher->pattern_end - from.pattern < 4) {
        luaL_error(matcher->lua, "malformed pattern (missing arguments to '%%b')");
    }
    const char opener = from.pattern[2];
    const char closer = from.pattern[3];
    if (from.text < matcher->subject_end && *from.text == opener) {
        size_t open = 1;
        for (const char *at = from.text + 1; at < matcher->subject_end; at++) {
            sb_charge(matcher->lua, 1);
            if (*at != closer) {
                open += *at == opener;
            } else if (--open == 0) {
                return (progress){at + 1, from.pattern + 4};
            }
        }
    }
    return (progress){0};
}

static progress match_frontier(const sb_matcher *matcher, progress from) {
    if (from.pattern[2] != '[') {
        luaL_error(matcher->lua, "missing '[' after '%%f' in pattern");
    }
    const single set = scan_single(matcher, from.pattern + 2);
    const unsigned char before = from.text == matcher->subject ? 0 : (unsigned char)from.text[-1];
    const bool crossed = !in_set(before, set) && in_set((unsigned char)*from.text, set);
    return (progress){crossed ? from.text : NULL, set.end};
}

static progress match_capture_again(const sb_matcher *matcher, progress from) {
    const int index = from.pattern[1] - '1';
    if (index < 0 || index >= matcher->capture_count || !matcher->captures[index].end) {
        luaL_error(matcher->lua, "invalid capture index %%%d", index + 1);
        return (progress){0};
    }
    const sb_capture *capture = &matcher->captures[index];
    const size_t size = (size_t)(capture->end - capture->start);
    sb_charge(matcher->lua, 1 + size / BYTES_PER_INSTRUCTION);
    const bool same = !capture->is_position && (size_t)(matcher->subject_end - from.text) >= size &&
                      memcmp(capture->start, from.text, size) == 0;
    return (progress){same ? from.text + size : NULL, from.pattern + 2};
}

/* From here on, functions match all the rest of the pattern, and backtrack to DEEPEST levels. */
// NOLINTBEGIN(misc-no-recursion)
static const char *match_rest(sb_matcher *matcher, const char *text, const char *pattern);

static const char *open_capture(sb_matcher *matcher, progress from) {
    if (matcher->capture_count == SB_MAX_CAPTURES) {
        luaL_error(matcher->lua, "too many captures");
        return NULL;
    }
    const bool is_position = from.pattern[1] == ')';
    matcher->captures[matcher->capture_count++] =
        (sb_capture){from.text, is_position ? from.text : NULL, is_position};
    const char *end = match_rest(matcher, from.text, from.pattern + 1 + is_position);
    matcher->capture_count -= !end;
    return end;
}

static const char *close_capture(sb_matcher *matcher, progress from) {
    int index = matcher->capture_count - 1;
    while (index >= 0 && matcher->captures[index].end) {
        index--;
    }
    if (index < 0) {
        luaL_error(matcher->lua, "invalid pattern capture");
        return NULL;
    }
    matcher->captures[index].end = from.text;
    const char *end = match_rest(matcher, from.text, from.pattern + 1);
    matcher->captures[index].end = end ? from.text : NULL;
    return end;
}

/* `item` has `*`, `+` or `?` after it, and accepts the character at `text`. */
static const char *match_greedily(sb_matcher *matcher, single item, const char *text) {
    const char *shortest = *item.end == '+' ? text + 1 : text;
    const char *longest = text + 1;
    while (*item.end != '?' && accepts(matcher, item, longest)) {
        longest++;
    }
    for (;; longest--) {
        const char *end = match_rest(matcher, longest, item.end + 1);
        if (end || longest == shortest) {
            return end;
        }
    }
}

static const char *match_lazily(sb_matcher *matcher, single item, const char *text) {
    for (;; text++) {
        const char *end = match_rest(matcher, text, item.end + 1);
        if (end || !accepts(matcher, item, text)) {
            return end;
        }
    }
}

static progress finished(const sb_matcher *matcher, const char *end) {
    return (progress){end, matcher->pattern_end};
}

static progress match_single(sb_matcher *matcher, progress from) {
    const single item = scan_single(matcher, from.pattern);
    const char suffix = *item.end;
    const bool optional = suffix == '*' || suffix == '?' || suffix == '-';
    if (!accepts(matcher, item, from.text)) {
        return optional ? (progress){from.text, item.end + 1} : (progress){0};
    }
    if (suffix == '-') {
        return finished(matcher, match_lazily(matcher, item, from.text));
    }
    if (optional || suffix == '+') {
        return finished(matcher, match_greedily(matcher, item, from.text));
    }
    return (progress){from.text + 1, item.end};
}

static progress match_item(sb_matcher *matcher, progress from) {
    const char first = from.pattern[0];
    const char second = from.pattern[1];
    if (first == '(') {
        return finished(matcher, open_capture(matcher, from));
    }
    if (first == ')') {
        return finished(matcher, close_capture(matcher, from));
    }
    if (first == '$' && from.pattern + 1 == matcher->pattern_end) {
        return finished(matcher, from.text == matcher->subject_end ? from.text : NULL);
    }
    if (first == '%' && second == 'b') {
        return match_balanced(matcher, from);
    }
    if (first == '%' && second == 'f') {
        return match_frontier(matcher, from);
    }
    if (first == '%' && second >= '0' && second <= '9') {
        return match_capture_again(matcher, from);
    }
    return match_single(matcher, from);
}

static const char *match_rest(sb_matcher *matcher, const char *text, const char *pattern) {
    if (matcher->depth++ == DEEPEST) {
        luaL_error(matcher->lua, "pattern too complex");
    }
    sb_charge(matcher->lua, 1);
    progress now = {text, pattern};
    while (now.text && now.pattern < matcher->pattern_end) {
        now = match_item(matcher, now);
    }
    matcher->depth--;
    return now.text;
}
// NOLINTEND(misc-no-recursion)

const char *sb_match_at(sb_matcher *matcher, const char *start) {
    matcher->depth = 0;
    matcher->capture_count = 0;
    return match_rest(matcher, start, matcher->pattern);
}
