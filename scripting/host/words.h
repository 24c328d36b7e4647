/* What each state keeps in its registry's array: values that the host needs on every move. */
#ifndef SB_HOST_WORDS_H
#define SB_HOST_WORDS_H

#include "rules/board.h"

#include <lua.h>

typedef enum sb_word {
    /* The fields of a view. */
    SB_WORD_TARGETS,
    SB_WORD_ENEMY,
    SB_WORD_SHOTS,
    SB_WORD_AFLOAT,
    SB_WORD_RULES,
    SB_WORD_SUNK,
    SB_WORD_HISTORY,
    SB_WORD_PENDING,
    SB_WORD_ALLOWANCE,
    SB_WORD_SEAT,
    SB_WORD_OWN,
    SB_WORD_OWN_SHIPS,
    SB_WORD_OWN_MINES,
    SB_FIELD_COUNT,
    /* What an opponent is asked, in the order of sb_phase. */
    SB_WORD_PLACE = SB_FIELD_COUNT,
    SB_WORD_FIRE,
    SB_WORD_REVEAL,
    /* In the order of sb_mark. */
    SB_WORD_FIRST_MARK,
    SB_WORD_COUNT = SB_WORD_FIRST_MARK + SB_MARK_COUNT
} sb_word;

enum { SB_WALK_SLOTS = 8 };

typedef enum sb_slot {
    SB_SLOT_SCRIPT = LUA_RIDX_LAST + 1, /* the compiled chunk, and then the table it returned */
    SB_SLOT_LAZY_METATABLE,
    SB_SLOT_CELL_LIST,
    SB_SLOT_SORTED_CELLS, /* for `pairs`, once it has needed them */
    SB_SLOT_SHOWN,        /* the number that each object was shown with */
    SB_SLOT_WALKS,        /* what `next` remembers */
    SB_SLOT_WORDS = SB_SLOT_WALKS + SB_WALK_SLOTS,
    SB_SLOT_CELLS = SB_SLOT_WORDS + SB_WORD_COUNT /* their names, in reading order */
} sb_slot;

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
