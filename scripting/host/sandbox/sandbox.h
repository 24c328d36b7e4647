/* One script's Lua state, which is built for one seat of one game and then dropped.
 *
 * A fault that ends a script jumps straight out to sb_sandbox_run, and the state is never used
 * again. So no `pcall`, handler or `__close` gets a chance to run. Lua's own errors jump too. Hence
 * the rule for every function that takes a lua_State: it owns nothing but Lua values. */
#pragma once

#include "base/error.h"
#include "host/older_apis.h"
#include "host/sandbox/heap.h"
#include "odds/odds.h"
#include "rules/hidden/evidence.h"

#include <lauxlib.h>
#include <locale.h>
#include <lua.h>
#include <setjmp.h>
#include <string.h>

/* The strings that the host needs on every move, kept interned. */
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
    SB_WORD_SHOTS_LEFT,
    SB_WORD_ENEMY_SHOTS_LEFT,
    SB_FIELD_COUNT,
    /* What an opponent is asked. */
    SB_WORD_PLACE = SB_FIELD_COUNT,
    SB_WORD_FIRE,
    SB_WORD_REVEAL,
    SB_WORD_FINISH,
    /* In the order of sb_mark. */
    SB_WORD_FIRST_MARK,
    SB_WORD_COUNT = SB_WORD_FIRST_MARK + SB_MARK_COUNT
} sb_word;

enum { SB_WALK_SLOTS = 8 };

/* What each state keeps in its registry's array. */
typedef enum sb_slot {
    SB_SLOT_SCRIPT = LUA_RIDX_LAST + 1, /* the table that it returned */
    SB_SLOT_LAZY_METATABLE,
    SB_SLOT_SORTED_CELLS, /* for `pairs`, once it has needed them */
    SB_SLOT_SHOWN,        /* the number that each object was shown with */
    SB_SLOT_NUMBERS,      /* the metatable of such objects, once one is needed */
    SB_SLOT_PLACES,       /* likewise */
    SB_SLOT_FORMS,        /* by size, the shapes that a ship may have, once they have been needed */
    SB_SLOT_MODULES,      /* what each has returned */
    SB_SLOT_OPTIONS,      /* each declared key and its default */
    SB_SLOT_WALKS,        /* what `next` remembers */
    SB_SLOT_WORDS = SB_SLOT_WALKS + SB_WALK_SLOTS,
    SB_SLOT_CELLS = SB_SLOT_WORDS + SB_WORD_COUNT /* their names, in reading order */
} sb_slot;

/* Where the system's Lua keeps what its API gives no way to set; see lua_internals.c. */
typedef struct sb_lua_layout {
    bool is_known;           /* else no script may run */
    size_t seed_offset;      /* in a state's first block; 0 if it has a fixed seed */
    size_t call_name_offset; /* likewise */
} sb_lua_layout;

/* What to tell an author about a mistake that Lua's own message does not explain. */
typedef struct sb_advice {
    char text[200]; /* empty if there is none */
} sb_advice;

/* All that an engine keeps from game to game. None of it may change a result or a cost. */
typedef struct sb_shared {
    locale_t c_locale;
    sb_lua_layout lua;
    lua_CFunction originals[96]; /* those of Lua's library that scripts get */
    sb_chunk_pool pool;
    struct sb_compiled *compiled; /* the last used first */
    sb_odds *odds;
    sb_evidence evidence; /* for one call of a helper */
    sb_advice (*advise)(int api, const char *message);
    struct sb_sandbox *volatile watched; /* the one whose script is running, for the watchdog */
} sb_shared;

/* What a script has spent. Work is priced in VM instructions, of a few nanoseconds each. */
typedef struct sb_meter {
    uint64_t used;       /* instructions, in this action */
    uint64_t checkpoint; /* when `used` is next looked at */
    uint64_t limit;
    uint64_t base_memory; /* of a state with no script, which is free */
    uint64_t memory_limit;
    uint64_t most_memory; /* in this action */
    uint64_t collect_at;  /* bytes held */
    bool over_memory;     /* unless some of it is garbage */
    size_t longest_string;
    volatile int64_t first_watched; /* when the watchdog first saw this action, or -1 */
    volatile bool out_of_time;
} sb_meter;

/* The running thread, and those that wait for it. */
typedef struct sb_thread {
    lua_State *lua;
    struct sb_thread *resumer;
    int closing; /* how many of them are being closed */
} sb_thread;

typedef enum sb_run_outcome { SB_RAN, SB_FORFEITED, SB_OUT_OF_MEMORY } sb_run_outcome;

/* Starts as zeros. */
typedef struct sb_sandbox {
    sb_player player; /* first, so that a player is its sandbox */
    sb_shared *shared;
    sb_launch launch;
    sb_older_api older;
    /* No rule of replay format 2 is in force, so the marks hold all that was told, and the helpers
     * take the quicker methods for straight ships. */
    bool plain_rules;
    sb_heap heap;
    sb_meter meter;
    sb_thread main;
    sb_thread *volatile running;
    const void *words[SB_WORD_COUNT]; /* the interned strings, to compare by address */
    const void *hidden_word;          /* a string that no script can make */
    const void *lazy_metatable;
    void (*complete_lazy)(lua_State *lua, int index);

    /* What the library and the helpers remember. */
    lua_Integer objects_shown;
    int next_walk;
    int lines_printed; /* in this action */
    size_t bytes_printed;
    sb_board sampled; /* the position of this action's last sea.sample, if has_sampled */
    bool has_sampled;

    /* The call in hand. */
    const sb_view *view; /* NULL before the first action */
    sb_move *action;
    sb_declared *declared; /* to be filled, in an inspection */
    const sb_fleet *shown; /* the enemy's, for `finish`; or NULL */
    sb_memory kept;        /* what `finish` returned, which the registry holds */
    const char *callback;  /* such as "fire", while one is called; else NULL */
    uint64_t callback_serial;
    lua_Debug callback_source; /* as lua_getinfo's "S" gives it, but `source` may be gone */

    jmp_buf exit;
    locale_t outer_locale;
    sb_run_outcome outcome;
    sb_forfeit forfeit;
    bool unplayable; /* a fault in loading is in the script's form, and no game would avoid it */
    sb_error fault;  /* the report's first line */
} sb_sandbox;

/* The chunk's name as scripts see it. */
#define SB_CHUNK_NAME "script"

static inline sb_sandbox *sb_sandbox_of(lua_State *lua) {
    return *(sb_sandbox **)lua_getextraspace(lua);
}

static inline const sb_ruleset *sb_rules_of(lua_State *lua) {
    return sb_sandbox_of(lua)->launch.rules;
}

/* For prices by the cell. */
static inline uint64_t sb_grid_cells(const sb_ruleset *rules) {
    return (uint64_t)rules->width * (uint64_t)rules->height;
}

/* A cell's number in reading order, from 0. */
static inline int sb_map_index(const sb_ruleset *rules, sb_cell cell) {
    return sb_cell_row(cell) * rules->width + sb_cell_column(cell);
}

/* ---- sandbox.c: running code, and the values that every state has ---- */

/* Makes the state, has `open` fill it free of charge, and imposes the budgets. */
void sb_sandbox_build(sb_sandbox *sandbox, lua_CFunction open);
/* Calls `body` in the C locale, with a fresh budget of instructions. Sets sandbox->outcome. */
void sb_sandbox_run(sb_sandbox *sandbox, lua_CFunction body);
_Noreturn void sb_sandbox_leave(sb_sandbox *sandbox, sb_run_outcome outcome);

const char *sb_word_text(sb_word word);
/* Which of `count` words from `first` the value at `index` is, counted from 0; else -1. */
int sb_which_word(lua_State *lua, int index, sb_word first, int count);

static inline void sb_push_word(lua_State *lua, sb_word word) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_WORDS + (int)word);
}

/* For a text that may be long. lua_pushstring finds those again by their address, which would make
 * a script's costs vary from run to run. */
static inline const char *sb_push_text(lua_State *lua, const char *text) {
    return lua_pushlstring(lua, text, strlen(text));
}

/* `cell` is on the grid. */
static inline void sb_push_cell(lua_State *lua, const sb_ruleset *rules, sb_cell cell) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_CELLS + sb_map_index(rules, cell));
}

/* Adds functions to the table on top. Each becomes a closure, since a bare C function is no object
 * and so has no place in the order of creation. */
void sb_add_functions(lua_State *lua, const luaL_Reg *functions);

/* Whether the value at `index` is a table whose contents are built when they are first read. */
bool sb_is_lazy(lua_State *lua, int index);
/* Makes such a table a plain one. Whatever could tell the two apart calls this first. */
void sb_complete_lazy(lua_State *lua, int index);

/* Every userdata that a script can hold starts with this. */
typedef struct sb_object {
    uint64_t serial; /* orders it among table keys */
    sb_slot type;
} sb_object;

/* The object at `index`; NULL if that is not of this type. */
static inline void *sb_to_object(lua_State *lua, int index, sb_slot type) {
    sb_object *object = lua_touserdata(lua, index);
    return object && object->type == type ? object : NULL;
}

/* ---- meter.c: budgets, garbage and the watchdog ---- */

/* No charge is larger, so sums cannot wrap. */
#define SB_MOST_CHARGE (UINT64_C(1) << 61)

/* Ends the script if a budget is spent. May collect garbage. */
void sb_meter_review(lua_State *lua);

static inline void sb_charge(lua_State *lua, uint64_t instructions) {
    sb_meter *meter = &sb_sandbox_of(lua)->meter;
    meter->used += instructions;
    if (meter->used >= meter->checkpoint) {
        sb_meter_review(lua);
    }
}

/* Ends the script if a block of this size could never fit its budget. */
void sb_meter_expect(lua_State *lua, uint64_t bytes);
/* The lua_Alloc of a sandbox. It never returns a failure, but leaves the sandbox. */
void *sb_meter_allocate(void *context, void *block, size_t old_size, size_t size);
/* The memory that is held by now is free of charge. Nothing is limited until a refill. */
void sb_meter_start(sb_sandbox *sandbox);
/* Before and after each action. */
void sb_meter_refill(sb_sandbox *sandbox);
void sb_meter_note_use(sb_sandbox *sandbox);
/* Each thread has a hook and a count of its own. For a new coroutine, and before each resume. */
void sb_meter_new_thread(lua_State *lua, lua_State *coroutine);
void sb_meter_switch_to(lua_State *lua, lua_State *coroutine);
/* How many slots to ask for, so that a new list is not mistaken for a table of too many keys. */
int sb_list_room(int items);
/* See sb_host_watch. */
void sb_meter_watch(sb_sandbox *sandbox, int64_t nanoseconds);

/* ---- faults.c: ending a script with a forfeit, and telling its author why ---- */

/* With no traceback, the line is that of the function that the host called. */
typedef enum sb_trace { SB_NO_TRACE, SB_TRACE } sb_trace;

/* Allocates nothing, so the allocator may call it. */
_Noreturn void sb_fault(sb_sandbox *sandbox, sb_forfeit forfeit, sb_trace trace,
                        const char *pattern, ...) SB_PRINTF(4, 5);
/* The message handler for errors that the script does not catch. It never returns. */
int sb_fault_uncaught(lua_State *lua);
/* For the error on top of the stack, when the frames that raised it are gone. */
_Noreturn void sb_fault_unwound(lua_State *lua);
/* Adds "FILE:LINE: text" to the player's report, about a function of the script or of a module. */
void sb_remark(sb_sandbox *sandbox, const lua_Debug *function, const char *text);

/* ---- compile.c ---- */

/* Lua finds longer names again by their address, which would make memory use vary. */
enum { SB_LONGEST_CHUNK_NAME = 40 };

/* luaL_loadbuffer for text only, at a price. Pushes the function, or else the message. */
bool sb_compile(lua_State *lua, const char *text, size_t size, const char *name);
/* The same for a script or a module, whose bytecode the engine keeps for later games. */
bool sb_compile_once(lua_State *lua, const char *text, size_t size, const char *name);
void sb_forget_compiled(sb_shared *shared);

/* ---- lua_internals.c: all that the host relies on and Lua's manual does not promise ---- */

/* For a state apart, which it spoils: fills the sb_lua_layout that is its argument. */
int sb_find_lua_layout(lua_State *lua);
/* Sets sandbox->main.lua to a state with a fixed hash seed, and no weak tables or finalizers. */
void sb_open_state(sb_sandbox *sandbox);
/* From here on Lua finds no `__call` in any metatable. Safe in a signal handler. */
void sb_disable_call_event(sb_sandbox *sandbox);
