/* What each state keeps in its registry's array: values that the host needs on every move. */
#ifndef SB_HOST_SANDBOX_SLOTS_H
#define SB_HOST_SANDBOX_SLOTS_H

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
    SB_WORD_AFLOAT_LABELS,
    SB_WORD_OPTIONS,
    SB_WORD_MEMORY,
    SB_FIELD_COUNT,
    /* What an opponent is asked, in the order of sb_phase. */
    SB_WORD_PLACE = SB_FIELD_COUNT,
    SB_WORD_FIRE,
    SB_WORD_REVEAL,
    SB_WORD_FINISH,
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
    SB_SLOT_NUMBERS,      /* the metatable of such objects */
    SB_SLOT_PLACES,       /* likewise */
    SB_SLOT_FORMS,        /* by size, the shapes that a ship may have, once they have been needed */
    SB_SLOT_MODULES,      /* what each has returned */
    SB_SLOT_OPTIONS,      /* each declared key and its default */
    SB_SLOT_WALKS,        /* what `next` remembers */
    SB_SLOT_WORDS = SB_SLOT_WALKS + SB_WALK_SLOTS,
    SB_SLOT_CELLS = SB_SLOT_WORDS + SB_WORD_COUNT /* their names, in reading order */
} sb_slot;

#endif
