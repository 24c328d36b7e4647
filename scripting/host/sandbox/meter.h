/* Budgets. Everything is priced in VM instructions, which take a few nanoseconds each. */
#ifndef SB_HOST_SANDBOX_METER_H
#define SB_HOST_SANDBOX_METER_H

#include "host/sandbox/state.h"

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

/* For prices by the cell. */
static inline uint64_t sb_grid_cells(const sb_ruleset *rules) {
    return (uint64_t)rules->width * (uint64_t)rules->height;
}

/* Ends the script if a block of this size could never fit its budget. */
void sb_meter_expect(lua_State *lua, uint64_t bytes);

/* The lua_Alloc of a sandbox. It never returns a failure, but leaves the sandbox. */
void *sb_meter_allocate(void *context, void *block, size_t old_size, size_t size);

/* See sb_host_interrupt. */
void sb_meter_interrupt(sb_sandbox *sandbox);

/* No limits, while the host sets a state up. */
void sb_meter_lift(sb_sandbox *sandbox);
/* The launch's limits, from here on. */
void sb_meter_impose(sb_sandbox *sandbox);
/* A fresh budget of instructions, less those `used` already. */
void sb_meter_refill(sb_sandbox *sandbox, uint64_t used);

/* Each thread has a hook and a count of its own. For a new coroutine, and before each resume. */
void sb_meter_adopt(lua_State *lua, lua_State *coroutine);
void sb_meter_watch(lua_State *lua, lua_State *coroutine);
/* After an action: ends a script that went over a budget since the last review. */
void sb_meter_settle(lua_State *lua);
void sb_meter_note_peak(sb_sandbox *sandbox);

#endif
