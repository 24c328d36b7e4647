#include "host/sandbox/meter.h"

#include "host/sandbox/fault.h"
#include "host/sandbox/surcharge.h"

#include <inttypes.h>

enum {
    TICK = 1000, /* instructions between calls of the hook */
    /* A coroutine may end before its first tick, so it pays for one in advance. */
    COROUTINE_TICK = 100,
    BYTES_PER_TICK = 1 << 27, /* the most that a tick's worth of comparisons may read */
    LARGE_BLOCK = 1 << 16,
    ALLOCATION_PRICE = 4,
    STRING_PRICE = 32, /* it may have been a float, which is slow to spell */
    BYTES_PER_INSTRUCTION = 16,
    COLLECTED_BYTES_PER_INSTRUCTION = 4,
    /* Lua's hash node, and its stack at the largest. */
    NODE_SIZE = 24,
    LARGEST_STACK = (LUAI_MAXSTACK + 1000) * 16
};

static uint64_t least(uint64_t first, uint64_t second) {
    return first < second ? first : second;
}

static bool is_stalling(sb_sandbox *sandbox) {
    return sb_is_stalling(&sandbox->meter.watchdog, sandbox->shared->clock, sandbox->meter.used);
}

static _Noreturn void forfeit_stalling(sb_sandbox *sandbox, sb_trace trace) {
    sandbox->player.timed_out = true;
    sb_fault(sandbox, SB_FORFEIT_BUDGET, trace,
             "stopped for instructions that are far too slow, such as lookups among keys that "
             "collide, or an endless chain of __call");
}

static void check_instructions(sb_sandbox *sandbox, sb_trace trace) {
    /* With no traceback to be had, the count can wait for the next tick or charge. */
    if (sandbox->meter.used > sandbox->meter.limit && trace == SB_TRACE) {
        sb_fault(sandbox, SB_FORFEIT_BUDGET, SB_TRACE,
                 "the budget of %" PRIu64 " instructions is spent",
                 sandbox->launch.budget.instructions);
    }
    if (is_stalling(sandbox)) {
        forfeit_stalling(sandbox, trace);
    }
}

/* A meter that stands still between two signals shows Lua to be within one instruction. */
void sb_meter_interrupt(sb_sandbox *sandbox) {
    const bool is_stuck = sandbox->shared->used_at_interrupt == sandbox->meter.used;
    sandbox->shared->used_at_interrupt = sandbox->meter.used;
    if (is_stuck && is_stalling(sandbox)) {
        forfeit_stalling(sandbox, SB_NO_TRACE);
    }
}

static _Noreturn void forfeit_memory(sb_sandbox *sandbox, sb_trace trace) {
    sandbox->meter.most_memory = sandbox->meter.memory_limit;
    sb_fault(sandbox, SB_FORFEIT_MEMORY, trace, "the budget of %" PRIu64 " bytes is spent",
             sandbox->launch.budget.memory);
}

void sb_meter_expect(lua_State *lua, uint64_t bytes) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    if (bytes > sandbox->launch.budget.memory) {
        forfeit_memory(sandbox, SB_TRACE);
    }
}

/* Only what a full collection leaves counts against the budget. */
static void check_memory(lua_State *lua) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    sb_meter *meter = &sandbox->meter;
    meter->used += sandbox->heap.use.held / COLLECTED_BYTES_PER_INSTRUCTION;
    lua_gc(lua, LUA_GCCOLLECT);
    if (sandbox->heap.use.held > meter->memory_limit) {
        forfeit_memory(sandbox, SB_TRACE);
    }
    meter->crowded = false;
}

void sb_meter_review(lua_State *lua) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    sb_meter *meter = &sandbox->meter;
    if (meter->crowded) {
        check_memory(lua);
    }
    check_instructions(sandbox, SB_TRACE);
    meter->checkpoint = least(meter->used + TICK, meter->limit + 1);
}

void sb_meter_settle(lua_State *lua) {
    const sb_meter *meter = &sb_sandbox_of(lua)->meter;
    if (meter->crowded || meter->used > meter->limit) {
        sb_meter_review(lua);
    }
}

static int tick_for(const sb_sandbox *sandbox, const lua_State *lua) {
    const sb_meter *meter = &sandbox->meter;
    uint64_t tick = lua == sandbox->main.lua ? TICK : COROUTINE_TICK;
    if (meter->longest_string > BYTES_PER_TICK / TICK) {
        tick = least(tick, BYTES_PER_TICK / meter->longest_string + 1);
    }
    const uint64_t left = meter->limit - least(meter->used, meter->limit);
    return meter->crowded ? 1 : (int)least(tick, left + 1);
}

static void on_tick(lua_State *lua, lua_Debug *frame) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    const int counted = lua_gethookcount(lua);
    sandbox->meter.used += (uint64_t)counted * (1 + sb_surcharge(lua, frame));
    sb_meter_review(lua);
    const int tick = tick_for(sandbox, lua);
    if (tick != counted) {
        lua_sethook(lua, on_tick, LUA_MASKCOUNT, tick);
    }
}

/* Setting a hook forgets the instructions since the last tick, so they are paid for in full. */
static void hasten_tick(sb_sandbox *sandbox, lua_State *lua) {
    const int tick = tick_for(sandbox, lua);
    if (tick < lua_gethookcount(lua)) {
        sandbox->meter.used += (uint64_t)lua_gethookcount(lua);
        lua_sethook(lua, on_tick, LUA_MASKCOUNT, tick);
    }
}

void sb_meter_adopt(lua_State *lua, lua_State *coroutine) {
    sb_charge(lua, COROUTINE_TICK);
    lua_sethook(coroutine, on_tick, LUA_MASKCOUNT, COROUTINE_TICK);
}

void sb_meter_watch(lua_State *lua, lua_State *coroutine) {
    hasten_tick(sb_sandbox_of(lua), coroutine);
}

/* A library function keeps a growing string in a userdata, at or just under the top. */
static bool is_building_string(lua_State *lua) {
    lua_Debug frame;
    return lua_getstack(lua, 0, &frame) && lua_getinfo(lua, "S", &frame) && frame.what[0] == 'C' &&
           lua_gettop(lua) >= 2 && (lua_isuserdata(lua, -1) || lua_isuserdata(lua, -2));
}

/* Moving n keys to a larger table is one instruction, and takes n * n steps if they collide. */
static void check_table_size(sb_sandbox *sandbox, size_t size) {
    const size_t nodes = size / NODE_SIZE;
    if (size % NODE_SIZE == 0 && (nodes & (nodes - 1)) == 0 &&
        size > sandbox->launch.budget.memory / 8 && nodes > 1 << 18 &&
        !is_building_string(sandbox->running->lua)) {
        sb_fault(sandbox, SB_FORFEIT_MEMORY, SB_TRACE,
                 "a table has more than %zu keys outside its list part", nodes / 2);
    }
}

/* Before an allocation that is large, or that passes the limit. */
static void vet(sb_sandbox *sandbox, const void *block, size_t old_size, size_t size) {
    sb_meter *meter = &sandbox->meter;
    /* While Lua moves a stack, its frames cannot be read. */
    const sb_trace trace = !block || size > LARGEST_STACK ? SB_TRACE : SB_NO_TRACE;
    const uint64_t others = sandbox->heap.use.held - (block ? old_size : 0);
    const uint64_t ceiling = 2 * meter->memory_limit + LARGEST_STACK;
    if (size > ceiling || others + size > ceiling + (trace == SB_TRACE ? 0 : LARGEST_STACK)) {
        forfeit_memory(sandbox, trace);
    }
    if (!block && old_size == LUA_TSTRING && size > meter->longest_string) {
        meter->longest_string = size;
    } else if (!block && old_size == 0) {
        check_table_size(sandbox, size);
    }
    if (others + size > meter->memory_limit) {
        meter->crowded = true;
        meter->checkpoint = 0;
    }
    if (sandbox->main.lua) {
        hasten_tick(sandbox, sandbox->running->lua);
    }
    if (size >= LARGE_BLOCK) {
        check_instructions(sandbox, trace);
    }
}

static void *allocate(sb_sandbox *sandbox, void *block, size_t old_size, size_t size) {
    sb_heap *heap = &sandbox->heap;
    sb_meter *meter = &sandbox->meter;
    if (size == 0) {
        if (block) {
            sb_heap_release(heap, block, old_size);
        }
        return NULL;
    }
    const bool is_string = !block && old_size == LUA_TSTRING;
    meter->used += (is_string ? STRING_PRICE : ALLOCATION_PRICE) + size / BYTES_PER_INSTRUCTION;
    if (size >= SB_LONG_STRING || heap->use.held + size > meter->memory_limit) {
        vet(sandbox, block, old_size, size);
    }
    const int chunks = heap->chunk_count;
    void *made = sb_heap_resize(heap, block, old_size, size);
    if (!made) {
        sb_sandbox_leave(sandbox, SB_OUT_OF_MEMORY);
    }
    /* A freed small block is only reused for one of its size, which must not become a hoard. */
    if (heap->chunk_count != chunks && sb_heap_filled(heap) / 3 > meter->memory_limit) {
        forfeit_memory(sandbox, block ? SB_NO_TRACE : SB_TRACE);
    }
    if (heap->use.held > meter->most_memory) {
        meter->most_memory = heap->use.held;
    }
    if (sandbox->caught.wanted && old_size == 0) {
        sandbox->caught = (sb_catch){.block = made, .size = size};
    }
    return made;
}

void *sb_meter_allocate(void *context, void *block, size_t old_size, size_t size) {
    sb_allow_interrupts(context, false);
    void *made = allocate(context, block, old_size, size);
    sb_allow_interrupts(context, true);
    return made;
}

void sb_meter_lift(sb_sandbox *sandbox) {
    sandbox->meter = (sb_meter){
        .checkpoint = SB_MOST_CHARGE, .limit = SB_MOST_CHARGE, .memory_limit = SB_MOST_CHARGE};
}

void sb_meter_impose(sb_sandbox *sandbox) {
    const uint64_t held = sandbox->heap.use.held;
    const sb_budget *budget = &sandbox->launch.budget;
    sandbox->meter = (sb_meter){.limit = least(budget->instructions, SB_MOST_CHARGE),
                                .base_memory = held,
                                .memory_limit = held + least(budget->memory, SB_MOST_CHARGE),
                                .most_memory = held};
    sb_meter_refill(sandbox, 0);
}

void sb_meter_refill(sb_sandbox *sandbox, uint64_t used) {
    sb_meter *meter = &sandbox->meter;
    meter->used = used;
    meter->checkpoint = least(used + TICK, meter->limit + 1);
    meter->watchdog = (sb_watchdog){0};
    lua_sethook(sandbox->main.lua, on_tick, LUA_MASKCOUNT, tick_for(sandbox, sandbox->main.lua));
}

void sb_meter_note_peak(sb_sandbox *sandbox) {
    const sb_meter *meter = &sandbox->meter;
    sb_budget *peak = &sandbox->player.peak;
    if (meter->used > peak->instructions) {
        peak->instructions = least(meter->used, meter->limit);
    }
    peak->memory = least(meter->most_memory, meter->memory_limit) - meter->base_memory;
    sandbox->player.last = *peak;
}
