#include "host/sandbox/words.h"

#include "rules/names.h"

const char *sb_word_text(sb_word word) {
    static const char *const texts[SB_WORD_FIRST_MARK] = {
        "targets", "enemy",     "shots", "afloat", "rules",     "sunk",      "history",
        "pending", "allowance", "seat",  "own",    "own_ships", "own_mines", "afloat_labels",
        "options", "memory",    "place", "fire",   "reveal",    "finish"};
    return word < SB_WORD_FIRST_MARK ? texts[word] : sb_mark_words[word - SB_WORD_FIRST_MARK];
}

void sb_open_words(lua_State *lua) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    const sb_ruleset *rules = sandbox->launch.rules;
    lua_Integer slot = SB_SLOT_SCRIPT;
    while (slot < SB_SLOT_WORDS) {
        lua_pushboolean(lua, false);
        lua_rawseti(lua, LUA_REGISTRYINDEX, slot++);
    }
    for (int word = 0; word < SB_WORD_COUNT; word++) {
        lua_pushstring(lua, sb_word_text((sb_word)word));
        sandbox->words[word] = lua_topointer(lua, -1);
        lua_rawseti(lua, LUA_REGISTRYINDEX, slot++);
    }
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        lua_pushstring(lua, sb_cell_name(cell).text);
        lua_rawseti(lua, LUA_REGISTRYINDEX, slot++);
    }
}

int sb_which_word(lua_State *lua, int index, sb_word first, int count) {
    const void *const *words = sb_sandbox_of(lua)->words + first;
    const void *value = lua_topointer(lua, index);
    for (int i = 0; i < count; i++) {
        if (words[i] == value) {
            return i;
        }
    }
    return -1;
}
