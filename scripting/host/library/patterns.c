/* string.find, match, gmatch and gsub, with every step charged. Lua's own matcher cannot be
 * interrupted. */
#include "host/library/library.h"

#include <ctype.h>
#include <string.h>

enum { MOST_CAPTURES = 32, DEEPEST = 200, CALL_PRICE = 10, BYTES_PER_INSTRUCTION = 16 };

typedef struct capture_state {
    const char *start;
    const char *end; /* NULL while it is open */
    bool is_position;
} capture_state;

/* Both texts are Lua strings, so a NUL follows each end. */
typedef struct match_state {
    lua_State *lua;
    const char *subject;
    const char *subject_end;
    const char *pattern;
    const char *pattern_end;
    int depth;
    int capture_count;
    capture_state captures[MOST_CAPTURES];
} match_state;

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

static single scan_single(const match_state *matcher, const char *start) {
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

static bool accepts(const match_state *matcher, single item, const char *text) {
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

static progress match_balanced(const match_state *matcher, progress from) {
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

static progress match_frontier(const match_state *matcher, progress from) {
    if (from.pattern[2] != '[') {
        luaL_error(matcher->lua, "missing '[' after '%%f' in pattern");
    }
    const single set = scan_single(matcher, from.pattern + 2);
    const unsigned char before = from.text == matcher->subject ? 0 : (unsigned char)from.text[-1];
    const bool crossed = !in_set(before, set) && in_set((unsigned char)*from.text, set);
    return (progress){crossed ? from.text : NULL, set.end};
}

static progress match_capture_again(const match_state *matcher, progress from) {
    const int index = from.pattern[1] - '1';
    if (index < 0 || index >= matcher->capture_count || !matcher->captures[index].end) {
        luaL_error(matcher->lua, "invalid capture index %%%d", index + 1);
        return (progress){0};
    }
    const capture_state *capture = &matcher->captures[index];
    const size_t size = (size_t)(capture->end - capture->start);
    sb_charge(matcher->lua, 1 + size / BYTES_PER_INSTRUCTION);
    const bool same = !capture->is_position && (size_t)(matcher->subject_end - from.text) >= size &&
                      memcmp(capture->start, from.text, size) == 0;
    return (progress){same ? from.text + size : NULL, from.pattern + 2};
}

/* From here on, functions match all the rest of the pattern, and backtrack to DEEPEST levels. */
// NOLINTBEGIN(misc-no-recursion)
static const char *match_rest(match_state *matcher, const char *text, const char *pattern);

static const char *open_capture(match_state *matcher, progress from) {
    if (matcher->capture_count == MOST_CAPTURES) {
        luaL_error(matcher->lua, "too many captures");
        return NULL;
    }
    const bool is_position = from.pattern[1] == ')';
    matcher->captures[matcher->capture_count++] =
        (capture_state){from.text, is_position ? from.text : NULL, is_position};
    const char *end = match_rest(matcher, from.text, from.pattern + 1 + is_position);
    matcher->capture_count -= !end;
    return end;
}

static const char *close_capture(match_state *matcher, progress from) {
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
static const char *match_greedily(match_state *matcher, single item, const char *text) {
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

static const char *match_lazily(match_state *matcher, single item, const char *text) {
    for (;; text++) {
        const char *end = match_rest(matcher, text, item.end + 1);
        if (end || !accepts(matcher, item, text)) {
            return end;
        }
    }
}

static progress finished(const match_state *matcher, const char *end) {
    return (progress){end, matcher->pattern_end};
}

static progress match_single(match_state *matcher, progress from) {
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

static progress match_item(match_state *matcher, progress from) {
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

static const char *match_rest(match_state *matcher, const char *text, const char *pattern) {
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

/* ---- The four functions ---- */

/* A stretch of the subject; `end` is NULL for none. */
typedef struct span {
    const char *start;
    const char *end;
} span;

static void start_matcher(match_state *matcher, lua_State *lua, int subject, int pattern) {
    size_t size;
    sb_charge(lua, CALL_PRICE);
    matcher->lua = lua;
    matcher->subject = luaL_checklstring(lua, subject, &size);
    matcher->subject_end = matcher->subject + size;
    matcher->pattern = luaL_checklstring(lua, pattern, &size);
    matcher->pattern_end = matcher->pattern + size;
    matcher->capture_count = 0;
}

static bool take_anchor(match_state *matcher) {
    const bool anchored = *matcher->pattern == '^';
    matcher->pattern += anchored;
    return anchored;
}

/* The offset that argument 3 asks to start at. It may be past the end. */
static lua_Integer start_offset(const match_state *matcher) {
    const lua_Integer size = matcher->subject_end - matcher->subject;
    const lua_Integer given = luaL_optinteger(matcher->lua, 3, 1);
    if (given > 0) {
        return given - 1;
    }
    return given == 0 || given < -size ? 0 : size + given;
}

/* The first match from `offset` on, but not one that ends where the last did. */
static span next_match(match_state *matcher, lua_Integer offset, bool anchored, const char *last) {
    for (; offset <= matcher->subject_end - matcher->subject; offset++) {
        matcher->depth = 0;
        matcher->capture_count = 0;
        const char *end = match_rest(matcher, matcher->subject + offset, matcher->pattern);
        if (end && end != last) {
            return (span){matcher->subject + offset, end};
        }
        if (anchored) {
            break;
        }
    }
    return (span){0};
}

static span find_plain(const match_state *matcher, lua_Integer offset) {
    const lua_Integer size = matcher->pattern_end - matcher->pattern;
    for (; offset <= matcher->subject_end - matcher->subject - size; offset++) {
        const char *start = matcher->subject + offset;
        const bool may_match = size == 0 || *start == *matcher->pattern;
        sb_charge(matcher->lua, 1 + (may_match ? (uint64_t)size / BYTES_PER_INSTRUCTION : 0));
        if (may_match && memcmp(start, matcher->pattern, (size_t)size) == 0) {
            return (span){start, start + size};
        }
    }
    return (span){0};
}

static bool is_plain(const match_state *matcher) {
    sb_charge(matcher->lua, (uint64_t)(matcher->pattern_end - matcher->pattern));
    for (const char *at = matcher->pattern; at < matcher->pattern_end; at++) {
        if (*at && strchr("$%(*+-.?[^", *at)) {
            return false;
        }
    }
    return true;
}

static void push_span(lua_State *lua, span text) {
    lua_pushlstring(lua, text.start, (size_t)(text.end - text.start));
}

/* In a pattern with no captures, the whole match stands for the first. */
static void push_capture(const match_state *matcher, int index, span whole) {
    sb_charge(matcher->lua, CALL_PRICE);
    if (index >= matcher->capture_count) {
        if (index > 0) {
            luaL_error(matcher->lua, "invalid capture index %%%d", index + 1);
        }
        push_span(matcher->lua, whole);
        return;
    }
    const capture_state *capture = &matcher->captures[index];
    if (!capture->end) {
        luaL_error(matcher->lua, "unfinished capture");
    } else if (capture->is_position) {
        lua_pushinteger(matcher->lua, capture->start - matcher->subject + 1);
    } else {
        push_span(matcher->lua, (span){capture->start, capture->end});
    }
}

static int push_captures(const match_state *matcher, span whole) {
    const int count = matcher->capture_count > 0 ? matcher->capture_count : 1;
    luaL_checkstack(matcher->lua, count, "too many captures");
    for (int i = 0; i < count; i++) {
        push_capture(matcher, i, whole);
    }
    return count;
}

static int string_find(lua_State *lua) {
    match_state matcher;
    start_matcher(&matcher, lua, 1, 2);
    const lua_Integer offset = start_offset(&matcher);
    const span found = lua_toboolean(lua, 4) || is_plain(&matcher)
                           ? find_plain(&matcher, offset)
                           : next_match(&matcher, offset, take_anchor(&matcher), NULL);
    if (!found.end) {
        lua_pushnil(lua);
        return 1;
    }
    lua_pushinteger(lua, found.start - matcher.subject + 1);
    lua_pushinteger(lua, found.end - matcher.subject);
    return 2 + (matcher.capture_count > 0 ? push_captures(&matcher, found) : 0);
}

static int string_match(lua_State *lua) {
    match_state matcher;
    start_matcher(&matcher, lua, 1, 2);
    const lua_Integer offset = start_offset(&matcher);
    const span found = next_match(&matcher, offset, take_anchor(&matcher), NULL);
    if (!found.end) {
        lua_pushnil(lua);
        return 1;
    }
    return push_captures(&matcher, found);
}

/* Its upvalues: the subject, the pattern, where to go on, and whether a match ended there. */
static int continue_gmatch(lua_State *lua) {
    match_state matcher;
    start_matcher(&matcher, lua, lua_upvalueindex(1), lua_upvalueindex(2));
    const lua_Integer offset = lua_tointeger(lua, lua_upvalueindex(3));
    const char *last = lua_toboolean(lua, lua_upvalueindex(4)) ? matcher.subject + offset : NULL;
    const span found = next_match(&matcher, offset, false, last);
    if (!found.end) {
        return 0;
    }
    lua_pushinteger(lua, found.end - matcher.subject);
    lua_replace(lua, lua_upvalueindex(3));
    lua_pushboolean(lua, true);
    lua_replace(lua, lua_upvalueindex(4));
    return push_captures(&matcher, found);
}

static int string_gmatch(lua_State *lua) {
    match_state matcher;
    start_matcher(&matcher, lua, 1, 2);
    const lua_Integer offset = start_offset(&matcher);
    lua_settop(lua, 2);
    lua_pushinteger(lua, offset);
    lua_pushboolean(lua, false);
    lua_pushcclosure(lua, continue_gmatch, 4);
    return 1;
}

static void add_span(luaL_Buffer *result, span text) {
    luaL_addlstring(result, text.start, (size_t)(text.end - text.start));
}

static void add_template(const match_state *matcher, span whole, luaL_Buffer *result) {
    size_t size;
    const char *text = lua_tolstring(matcher->lua, 3, &size);
    sb_charge(matcher->lua, size);
    for (size_t at = 0; at < size; at++) {
        if (text[at] != '%' || text[++at] == '%') {
            luaL_addchar(result, text[at]);
        } else if (text[at] == '0') {
            add_span(result, whole);
        } else if (text[at] >= '1' && text[at] <= '9') {
            push_capture(matcher, text[at] - '1', whole);
            luaL_addvalue(result);
        } else {
            luaL_error(matcher->lua, "invalid use of '%%' in replacement string");
        }
    }
}

static void add_replacement(const match_state *matcher, span whole, luaL_Buffer *result) {
    lua_State *lua = matcher->lua;
    if (lua_isstring(lua, 3)) {
        add_template(matcher, whole, result);
        return;
    }
    if (lua_istable(lua, 3)) {
        push_capture(matcher, 0, whole);
        lua_gettable(lua, 3);
    } else {
        lua_pushvalue(lua, 3);
        lua_call(lua, push_captures(matcher, whole), 1);
    }
    if (!lua_toboolean(lua, -1)) {
        lua_pop(lua, 1);
        add_span(result, whole);
    } else if (lua_isstring(lua, -1)) {
        luaL_addvalue(result);
    } else {
        luaL_error(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    }
}

static int string_gsub(lua_State *lua) {
    match_state matcher;
    start_matcher(&matcher, lua, 1, 2);
    const lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    luaL_argexpected(lua, lua_isstring(lua, 3) || lua_istable(lua, 3) || lua_isfunction(lua, 3), 3,
                     "string/function/table");
    const bool anchored = take_anchor(&matcher);
    luaL_Buffer result;
    luaL_buffinit(lua, &result);
    const char *copied = matcher.subject;
    lua_Integer count = 0;
    while (count < most && !(anchored && count > 0)) {
        const span found =
            next_match(&matcher, copied - matcher.subject, anchored, count > 0 ? copied : NULL);
        if (!found.end) {
            break;
        }
        add_span(&result, (span){copied, found.start});
        add_replacement(&matcher, found, &result);
        copied = found.end;
        count++;
    }
    add_span(&result, (span){copied, matcher.subject_end});
    luaL_pushresult(&result);
    lua_pushinteger(lua, count);
    return 2;
}

const luaL_Reg sb_pattern_functions[] = {{"find", string_find},
                                         {"gmatch", string_gmatch},
                                         {"gsub", string_gsub},
                                         {"match", string_match},
                                         {NULL, NULL}};
