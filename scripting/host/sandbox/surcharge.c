#include "host/sandbox/surcharge.h"

#include <string.h>

enum { MANY_VARARGS = 64, VARARGS_PER_INSTRUCTION = 16, BLOCK_PRICE = 4 };

typedef struct text {
    const char *bytes;
    size_t size;
} text;

/* Strings are compared in registers, and only for as long as they are alike. */
static uint64_t price_of_comparing(lua_State *lua, lua_Debug *frame) {
    text longest = {0};
    text second = {0};
    for (int n = 1; lua_getlocal(lua, frame, n); n++) {
        text held = {0};
        if (lua_type(lua, -1) == LUA_TSTRING) {
            held.bytes = lua_tolstring(lua, -1, &held.size);
        }
        if (held.size > longest.size) {
            second = longest;
            longest = held;
        } else if (held.size > second.size && held.bytes != longest.bytes) {
            second = held;
        }
        lua_pop(lua, 1);
    }
    size_t alike = 0;
    while (alike + SB_LONG_STRING <= second.size &&
           memcmp(longest.bytes + alike, second.bytes + alike, SB_LONG_STRING) == 0) {
        alike += SB_LONG_STRING;
    }
    return alike / SB_LONG_STRING * BLOCK_PRICE;
}

uint64_t sb_surcharge(lua_State *lua, lua_Debug *frame) {
    uint64_t extra = 0;
    for (int count = MANY_VARARGS; lua_getlocal(lua, frame, -count); count *= 2) {
        lua_pop(lua, 1);
        extra = (uint64_t)count / VARARGS_PER_INSTRUCTION;
    }
    if (sb_sandbox_of(lua)->meter.longest_string >= SB_LONG_STRING) {
        extra += price_of_comparing(lua, frame);
    }
    return extra;
}
