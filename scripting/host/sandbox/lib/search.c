/* string.find, match, gmatch and gsub, on the matcher of pattern.h. */
#include "host/sandbox/lib/functions.h"
#include "host/sandbox/lib/pattern.h"
#include "host/sandbox/meter.h"

#include <string.h>

enum { CALL_PRICE = 10, BYTES_PER_INSTRUCTION = 16 };

/* A stretch of the subject; `end` is NULL for none. */
typedef struct span {
    const char *start;
    const char *end;
} span;

static void start_matcher(sb_matcher *matcher, lua_State *lua, int subject, int pattern) {
    size_t size;
    sb_charge(lua, CALL_PRICE);
    matcher->lua = lua;
    matcher->subject = luaL_checklstring(lua, subject, &size);
    matcher->subject_end = matcher->subject + size;
    matcher->pattern = luaL_checklstring(lua, pattern, &size);
    matcher->pattern_end = matcher->pattern + size;
    matcher->capture_count = 0;
}

static bool take_anchor(sb_matcher *matcher) {
    const bool anchored = *matcher->pattern == '^';
    matcher->pattern += anchored;
    return anchored;
}

/* The offset that argument 3 asks to start at. It may be past the end. */
static lua_Integer start_offset(const sb_matcher *matcher) {
    const lua_Integer size = matcher->subject_end - matcher->subject;
    const lua_Integer given = luaL_optinteger(matcher->lua, 3, 1);
    if (given > 0) {
        return given - 1;
    }
    return given == 0 || given < -size ? 0 : size + given;
}

/* The first match from `offset` on, but not one that ends where the last did. */
static span next_match(sb_matcher *matcher, lua_Integer offset, bool anchored, const char *last) {
    for (; offset <= matcher->subject_end - matcher->subject; offset++) {
        const char *end = sb_match_at(matcher, matcher->subject + offset);
        if (end && end != last) {
            return (span){matcher->subject + offset, end};
        }
        if (anchored) {
            break;
        }
    }
    return (span){0};
}

static span find_plain(const sb_matcher *matcher, lua_Integer offset) {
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

static bool is_plain(const sb_matcher *matcher) {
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
static void push_capture(const sb_matcher *matcher, int index, span whole) {
    sb_charge(matcher->lua, CALL_PRICE);
    if (index >= matcher->capture_count) {
        if (index > 0) {
            luaL_error(matcher->lua, "invalid capture index %%%d", index + 1);
        }
        push_span(matcher->lua, whole);
        return;
    }
    const sb_capture *capture = &matcher->captures[index];
    if (!capture->end) {
        luaL_error(matcher->lua, "unfinished capture");
    } else if (capture->is_position) {
        lua_pushinteger(matcher->lua, capture->start - matcher->subject + 1);
    } else {
        push_span(matcher->lua, (span){capture->start, capture->end});
    }
}

static int push_captures(const sb_matcher *matcher, span whole) {
    const int count = matcher->capture_count > 0 ? matcher->capture_count : 1;
    luaL_checkstack(matcher->lua, count, "too many captures");
    for (int i = 0; i < count; i++) {
        push_capture(matcher, i, whole);
    }
    return count;
}

static int string_find(lua_State *lua) {
    sb_matcher matcher;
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
    sb_matcher matcher;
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
    sb_matcher matcher;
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
    sb_matcher matcher;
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

static void add_template(const sb_matcher *matcher, span whole, luaL_Buffer *result) {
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

static void add_replacement(const sb_matcher *matcher, span whole, luaL_Buffer *result) {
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
    sb_matcher matcher;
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

const luaL_Reg sb_search_functions[] = {{"find", string_find},
                                        {"gmatch", string_gmatch},
                                        {"gsub", string_gsub},
                                        {"match", string_match},
                                        {NULL, NULL}};
