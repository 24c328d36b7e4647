#include "host/api/unused.h"

#include "base/nearest.h"
#include "host/api/values.h"
#include "host/sandbox/fault.h"
#include "host/sandbox/meter.h"
#include "host/sandbox/run.h"
#include "host/sandbox/words.h"

#include <string.h>
#include <strings.h>

enum { OPPONENT = 1, GLOBALS, KEY_PRICE = 100 };

/* As `plcae`, `Place` and `place_ships` are like `place`. */
static bool resembles(const char *name, const char *word) {
    return strncasecmp(name, word, strlen(word)) == 0 || sb_edit_distance(name, word) <= 1;
}

/* Of the function on top; 0 if it is not Lua's. */
static long first_line(lua_State *lua) {
    lua_Debug about;
    lua_pushvalue(lua, -1);
    lua_getinfo(lua, ">S", &about);
    return about.linedefined > 0 ? about.linedefined : 0;
}

static bool note_misspelling(lua_State *lua, const char *word) {
    lua_pushnil(lua);
    while (lua_next(lua, OPPONENT)) {
        sb_charge(lua, KEY_PRICE);
        if (lua_type(lua, -2) == LUA_TSTRING && lua_isfunction(lua, -1) &&
            resembles(lua_tostring(lua, -2), word)) {
            const long line = first_line(lua);
            sb_remark(sb_sandbox_of(lua), line,
                      lua_pushfstring(lua, "the game never calls %s; should it be spelt `%s`?",
                                      sb_describe(lua, -2).text, word));
            return true;
        }
        lua_pop(lua, 1);
    }
    return false;
}

static void note_global(lua_State *lua, const char *word) {
    lua_pushstring(lua, word);
    if (lua_rawget(lua, GLOBALS) == LUA_TFUNCTION) {
        const long line = first_line(lua);
        sb_remark(sb_sandbox_of(lua), line,
                  lua_pushfstring(lua,
                                  "the game never calls the global `%s`; add `%s = %s` to the "
                                  "table that the script returns",
                                  word, word, word));
    }
}

static int find_unused(lua_State *lua) {
    static const sb_word optional[] = {SB_WORD_PLACE, SB_WORD_REVEAL};
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_SCRIPT);
    lua_pushglobaltable(lua);
    for (size_t i = 0; i < SB_COUNT_OF(optional); i++) {
        const char *word = sb_word_text(optional[i]);
        if (lua_getfield(lua, OPPONENT, word) == LUA_TNIL && !note_misspelling(lua, word)) {
            note_global(lua, word);
        }
        lua_settop(lua, GLOBALS);
    }
    return 0;
}

void sb_sandbox_find_unused(sb_sandbox *sandbox) {
    sb_sandbox_run(sandbox, find_unused);
}
