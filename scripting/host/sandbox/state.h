/* One script's Lua state.
 *
 * A fault that ends a script jumps straight out to sb_sandbox_run, and the state is never used
 * again. So no `pcall`, handler or `__close` gets a chance to run. Lua's own errors jump too. Hence
 * the rule for every function that takes a lua_State: it owns nothing but Lua values. */
#ifndef SB_HOST_SANDBOX_STATE_H
#define SB_HOST_SANDBOX_STATE_H

#include "base/error.h"
#include "host/sandbox/heap.h"
#include "host/sandbox/slots.h"
#include "host/sandbox/watchdog.h"
#include "odds/odds.h"
#include "rules/hidden/evidence.h"
#include "rules/player.h"

#include <lauxlib.h>
#include <locale.h>
#include <lua.h>
#include <setjmp.h>
#include <stdatomic.h>

/* What to tell an author about a mistake that Lua's own message does not explain. */
typedef struct sb_advice {
    char text[200]; /* empty if there is none */
} sb_advice;

/* What all of an engine's sandboxes use. */
typedef struct sb_shared {
    locale_t c_locale;
    size_t seed_offset;
    sb_clock *clock;
    sb_odds *odds;
    sb_advice (*advise)(const char *message, int api);
    sb_evidence evidence; /* for one call of a helper */
    /* The sandbox that is running, while it runs only code that can be abandoned at any point. */
    struct sb_sandbox *volatile interruptible;
    uint64_t used_at_interrupt; /* what its meter said at the last sb_host_interrupt */
} sb_shared;

/* What a script has spent. See meter.h. */
typedef struct sb_meter {
    uint64_t used;       /* instructions, in this action */
    uint64_t checkpoint; /* when `used` is next looked at */
    uint64_t limit;
    uint64_t base_memory; /* of a state with no script, which is free */
    uint64_t memory_limit;
    uint64_t most_memory;
    bool crowded; /* over the limit, unless some is garbage */
    size_t longest_string;
    sb_watchdog watchdog;
} sb_meter;

/* The running thread, and those that wait for it. */
typedef struct sb_thread {
    lua_State *lua;
    struct sb_thread *resumer;
    int closing; /* how many of them are being closed */
} sb_thread;

/* What the library and helpers remember. Zero at the start of a game. */
typedef struct sb_script_memory {
    uint64_t callback_serial; /* of the function that the host called last */
    int callback_line;
    lua_Integer objects_shown;
    int next_walk;
    int lines_printed; /* in this action */
    size_t bytes_printed;
    sb_board sampled; /* the position of this action's last sea.sample, if has_sampled */
    bool has_sampled;
    bool lacks_module; /* a `require` found none, or one that does not compile */
} sb_script_memory;

/* While `wanted`, the allocator notes the next new block that is no object. See lua_internals.c. */
typedef struct sb_catch {
    bool wanted;
    char *block;
    size_t size;
} sb_catch;

typedef enum sb_call_result {
    SB_RAN,
    SB_FORFEITED,
    SB_OUT_OF_MEMORY,
    SB_FOREIGN_LUA
} sb_call_result;

typedef struct sb_sandbox {
    sb_player player; /* first, so that a player is its sandbox */
    sb_shared *shared;
    sb_launch launch;
    bool old_rules; /* replay format 1 can say them */
    sb_heap heap;
    sb_meter meter;
    sb_script_memory memory;
    sb_thread main;
    sb_thread *running;
    const void *words[SB_WORD_COUNT]; /* the interned strings, to compare by address */
    const void *lazy_metatable;
    void (*complete_lazy)(lua_State *lua, int index);
    const char *cell_values; /* the names as Lua holds them, by sb_cell; or NULL */
    sb_catch caught;

    const sb_view *view; /* of the latest action; NULL before the first */
    sb_move *action;
    const sb_fleet *shown; /* the enemy's, for `finish`; or NULL */
    sb_memory kept;        /* what `finish` returned, which the registry holds */
    const char *callback;  /* such as "fire", while one is called; else NULL */

    jmp_buf exit;
    locale_t outer_locale;
    sb_call_result outcome;
    sb_forfeit forfeit;
    bool unplayable; /* the fault is in the script's form, and no game would avoid it */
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

/* A script of api 1 sees nothing of the house rules unless it is playing by one. */
static inline bool sb_sees_house_rules(lua_State *lua) {
    const sb_sandbox *sandbox = sb_sandbox_of(lua);
    return sandbox->launch.api >= 2 || !sandbox->old_rules;
}

/* Turn it off around any call that may allocate or lock outside the sandbox's heap. */
static inline void sb_allow_interrupts(sb_sandbox *sandbox, bool allowed) {
    atomic_signal_fence(memory_order_seq_cst);
    sandbox->shared->interruptible = allowed ? sandbox : NULL;
    atomic_signal_fence(memory_order_seq_cst);
}

/* Whether the value at `index` is a table whose fields are built when they are first read. */
bool sb_is_lazy(lua_State *lua, int index);
/* Makes such a table a plain one. Whatever could tell the two apart calls this first. */
void sb_complete_lazy(lua_State *lua, int index);

_Noreturn void sb_sandbox_leave(sb_sandbox *sandbox, sb_call_result outcome);

#endif
