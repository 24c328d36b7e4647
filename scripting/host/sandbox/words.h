/* The strings that the host needs on every move, kept interned. */
#ifndef SB_HOST_SANDBOX_WORDS_H
#define SB_HOST_SANDBOX_WORDS_H

#include "host/sandbox/state.h"

void sb_open_words(lua_State *lua);

const char *sb_word_text(sb_word word);

static inline void sb_push_word(lua_State *lua, sb_word word) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_WORDS + (int)word);
}

/* `cell` is on the grid. */
static inline void sb_push_cell(lua_State *lua, const sb_ruleset *rules, sb_cell cell) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX,
                SB_SLOT_CELLS + sb_cell_row(cell) * rules->width + sb_cell_column(cell));
}

/* Which of `count` words from `first` the value at `index` is, counted from 0; else -1. */
int sb_which_word(lua_State *lua, int index, sb_word first, int count);

#endif
