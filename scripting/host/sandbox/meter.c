/* Budgets. A hook counts the VM's instructions, the allocator counts bytes, and each function in C
 * charges for its own work. Lua's collector is stopped, and run whole from here: that is quicker,
 * and a short game needs no collection at all. */
#include "host/sandbox/sandbox.h"

#include <inttypes.h>
#include <string.h>

enum {
    /* A coroutine may end before its first tick, so it pays for one in advance. */
    COROUTINE_TICK = 100,
    BYTES_PER_TICK = 1 << 27, /* the most that a tick's worth of comparisons may read */
    LONG_STRING = 1024,
    LARGE_BLOCK = 1 << 16,
    LEAST_GARBAGE = 512 << 10, /* that is worth a collection */
    UNCOUNTED_CHUNKS = 2 << 20,
    MOST_NODES = 1 << 18,
    /* Lua's value, its hash node, and its stack at the largest. */
    VALUE_SIZE = 16,
    NODE_SIZE = 24,
    LARGEST_STACK = (LUAI_MAXSTACK + 1000) * VALUE_SIZE
};

enum {
    ALLOCATION_PRICE = 4,
    STRING_PRICE = 32, /* it may have been a float, which is slow to spell */
    BYTES_PER_INSTRUCTION = 16,
    COLLECTED_BYTES_PER_INSTRUCTION = 4,
    COMPARISON_PRICE = 4, /* for each LONG_STRING bytes */
    MANY_VARARGS = 64,
    VARARGS_PER_INSTRUCTION = 16
};

/* What the watchdog allows an action, in nanoseconds. */
enum { GRACE = 2000000000, TIME_PER_INSTRUCTION = 100 };

static uint64_t least(uint64_t first, uint64_t second) {
    return first < second ? first : second;
}

static void check_work(sb_sandbox *sandbox, sb_trace trace) {
    if (sandbox->meter.out_of_time) {
        sb_fault(sandbox, SB_FORFEIT_TIME, trace, "out of time");
    }
    /* With no traceback to be had, the count can wait for the next tick or charge. */
    if (sandbox->meter.used > sandbox->meter.limit && trace == SB_TRACE) {
        sb_fault(sandbox, SB_FORFEIT_BUDGET, SB_TRACE,
                 "the budget of %" PRIu64 " instructions is spent",
                 sandbox->launch.budget.instructions);
    }
}

static _Noreturn void forfeit_memory(sb_sandbox *sandbox, sb_trace trace) {
    sandbox->meter.most_memory = sandbox->meter.memory_limit;
    sb_fault(sandbox, SB_FORFEIT_MEMORY, trace, "the budget of %" PRIu64 " bytes is spent",
             sandbox->launch.budget.memory);
}

void sb_meter_expect(lua_State *lua, uint64_t bytes) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    if (bytes > sandbox->meter.memory_limit - sandbox->meter.base_memory) {
        forfeit_memory(sandbox, SB_TRACE);
    }
}

/* Only what a collection leaves counts against the budget. One that the limit forces is paid for;
 * the others come only once the heap has doubled, and the allocations have paid for them. */
static void collect(lua_State *lua) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    sb_meter *meter = &sandbox->meter;
    meter->used += meter->over_memory ? sandbox->heap.held / COLLECTED_BYTES_PER_INSTRUCTION : 0;
    lua_gc(lua, LUA_GCCOLLECT);
    if (sandbox->heap.held > meter->memory_limit) {
        forfeit_memory(sandbox, SB_TRACE);
    }
    meter->over_memory = false;
    meter->collect_at =
        2 * sandbox->heap.held + (sandbox->older.collects_early ? 0 : LEAST_GARBAGE);
}

void sb_meter_review(lua_State *lua) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    sb_meter *meter = &sandbox->meter;
    if (meter->over_memory || sandbox->heap.held > meter->collect_at) {
        collect(lua);
    }
    check_work(sandbox, SB_TRACE);
    meter->checkpoint = least(meter->used + SB_TICK, meter->limit + 1);
}

/* ---- The hook ---- */

/* Strings are compared in registers, and only for as long as they are alike. */
static uint64_t price_of_comparing(lua_State *lua, lua_Debug *frame) {
    struct {
        const char *bytes;
        size_t size;
    } longest = {0}, second = {0}, held;
    for (int n = 1; lua_getlocal(lua, frame, n); n++) {
        held.size = 0;
        held.bytes = lua_type(lua, -1) == LUA_TSTRING ? lua_tolstring(lua, -1, &held.size) : NULL;
        if (held.size > longest.size) {
            second = longest;
            longest = held;
        } else if (held.size > second.size && held.bytes != longest.bytes) {
            second = held;
        }
        lua_pop(lua, 1);
    }
    size_t alike = 0;
    while (alike + LONG_STRING <= second.size &&
           memcmp(longest.bytes + alike, second.bytes + alike, LONG_STRING) == 0) {
        alike += LONG_STRING;
    }
    return alike / LONG_STRING * COMPARISON_PRICE;
}

/* A few instructions take time in proportion to their operands, yet allocate nothing. So the price
 * goes by the strings and the extra arguments that the running function holds. */
static uint64_t price_of_instruction(lua_State *lua, lua_Debug *frame) {
    uint64_t price = 1;
    for (int count = MANY_VARARGS; lua_getlocal(lua, frame, -count); count *= 2) {
        lua_pop(lua, 1);
        price = 1 + (uint64_t)count / VARARGS_PER_INSTRUCTION;
    }
    const bool has_long_strings = sb_sandbox_of(lua)->meter.longest_string >= LONG_STRING;
    return price + (has_long_strings ? price_of_comparing(lua, frame) : 0);
}

static int tick_for(const sb_sandbox *sandbox, const lua_State *lua) {
    const sb_meter *meter = &sandbox->meter;
    uint64_t tick = lua == sandbox->main.lua ? SB_TICK : COROUTINE_TICK;
    if (meter->longest_string > BYTES_PER_TICK / SB_TICK) {
        tick = least(tick, BYTES_PER_TICK / meter->longest_string + 1);
    }
    const uint64_t left = meter->limit - least(meter->used, meter->limit);
    return meter->over_memory || meter->out_of_time ? 1 : (int)least(tick, left + 1);
}

static void on_tick(lua_State *lua, lua_Debug *frame) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    const int counted = lua_gethookcount(lua);
    sandbox->meter.used += (uint64_t)counted * price_of_instruction(lua, frame);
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

void sb_meter_new_thread(lua_State *lua, lua_State *coroutine) {
    sb_charge(lua, COROUTINE_TICK);
    lua_sethook(coroutine, on_tick, LUA_MASKCOUNT, COROUTINE_TICK);
}

void sb_meter_switch_to(lua_State *lua, lua_State *coroutine) {
    hasten_tick(sb_sandbox_of(lua), coroutine);
}

/* Lua allows lua_sethook in a signal handler, and the hook ends the script at its next instruction.
 * That comes soon, unless Lua is following a circle of `__call`, which would take minutes. */
void sb_meter_watch(sb_sandbox *sandbox, int64_t nanoseconds) {
    sb_meter *meter = &sandbox->meter;
    if (meter->first_watched < 0) {
        meter->first_watched = nanoseconds;
    }
    const int64_t over = nanoseconds - meter->first_watched - GRACE;
    if (over > 0 && (uint64_t)over / TIME_PER_INSTRUCTION > meter->used) {
        meter->out_of_time = true;
        meter->checkpoint = 0;
        sb_disable_call_event(sandbox);
        lua_sethook(sandbox->running->lua, on_tick, LUA_MASKCOUNT, 1);
    }
}

/* ---- The allocator ---- */

/* A library function keeps a growing string in a userdata of a pointer and a size. */
static bool is_string_buffer(lua_State *lua, int index) {
    return lua_isuserdata(lua, index) && lua_rawlen(lua, index) == 2 * sizeof(size_t);
}

/* Whether a block that is as large as a table's keys is for a text, or for a list of the values on
 * the stack. Other lists avoid such a size, by sb_list_room. */
static bool is_text_or_list(lua_State *lua, size_t size) {
    lua_Debug frame;
    return (size_t)lua_gettop(lua) >= size / VALUE_SIZE ||
           (lua_getstack(lua, 0, &frame) && lua_getinfo(lua, "S", &frame) && frame.what[0] == 'C' &&
            lua_gettop(lua) >= 2 && (is_string_buffer(lua, -1) || is_string_buffer(lua, -2)));
}

int sb_list_room(int items) {
    return items + (items > 0 && items % (2 * MOST_NODES * NODE_SIZE / VALUE_SIZE) == 0);
}

/* Moving n keys to a larger table is one instruction, and takes n * n steps if they collide. */
static void check_table_size(sb_sandbox *sandbox, size_t size) {
    const size_t nodes = size / NODE_SIZE;
    if (size % NODE_SIZE == 0 && (nodes & (nodes - 1)) == 0 &&
        size > sandbox->launch.budget.memory / 8 && nodes > MOST_NODES &&
        !is_text_or_list(sandbox->running->lua, size)) {
        sb_fault(sandbox, SB_FORFEIT_MEMORY, SB_TRACE,
                 "a table has more than %zu keys outside its list part", nodes / 2);
    }
}

/* Before an allocation that is large, or that passes the limit. */
static __attribute__((noinline)) void vet(sb_sandbox *sandbox, const void *block, size_t old_size,
                                          size_t size) {
    sb_meter *meter = &sandbox->meter;
    /* While Lua moves a stack, its frames cannot be read. */
    const sb_trace trace = !block || size > LARGEST_STACK ? SB_TRACE : SB_NO_TRACE;
    const uint64_t others = sandbox->heap.held - (block ? old_size : 0);
    const uint64_t ceiling = 2 * meter->memory_limit + LARGEST_STACK;
    if (size > ceiling || others + size > ceiling + (trace == SB_TRACE ? 0 : LARGEST_STACK)) {
        forfeit_memory(sandbox, trace);
    }
    const bool is_longest = !block && old_size == LUA_TSTRING && size > meter->longest_string;
    if (is_longest) {
        meter->longest_string = size;
    } else if (!block && old_size == 0) {
        check_table_size(sandbox, size);
    }
    if (others + size > meter->memory_limit) {
        meter->over_memory = true;
        meter->checkpoint = 0;
    }
    if (sandbox->main.lua && (is_longest || meter->over_memory || size >= LARGE_BLOCK)) {
        hasten_tick(sandbox, sandbox->running->lua);
        check_work(sandbox, size >= LARGE_BLOCK ? trace : SB_NO_TRACE);
    }
}

/* How much smaller an object of this type is than with 64-bit pointers. It is padded to that size,
 * so that a budget goes as far in a browser. The last two are an upvalue and a prototype. */
static uint8_t padding_for(size_t type) {
    static const uint8_t lacking[] = {[LUA_TSTRING] = 8, 24, 24, 16, 88, 8, 44};
    return sizeof(void *) < 8 && type < sizeof lacking ? lacking[type] : 0;
}

void *sb_meter_allocate(void *context, void *block, size_t old_size, size_t size) {
    sb_sandbox *sandbox = context;
    sb_heap *heap = &sandbox->heap;
    sb_meter *meter = &sandbox->meter;
    if (size == 0) {
        if (block) {
            sb_heap_release(heap, block, old_size);
        }
        return NULL;
    }
    const uint8_t padding = block ? 0 : padding_for(old_size);
    size += padding;
    const bool is_string = !block && old_size == LUA_TSTRING;
    meter->used += (is_string ? STRING_PRICE : ALLOCATION_PRICE) + size / BYTES_PER_INSTRUCTION;
    if (size >= LONG_STRING || heap->held + size > meter->memory_limit) {
        vet(sandbox, block, old_size, size);
    }
    void *made =
        block ? sb_heap_resize(heap, block, old_size, size) : sb_heap_take(heap, size, padding);
    if (!made) {
        sb_sandbox_leave(sandbox, SB_OUT_OF_MEMORY);
    }
    /* A freed small block is only reused for one of its size, which must not become a hoard. */
    if (heap->chunk_bytes > UNCOUNTED_CHUNKS + 3 * meter->memory_limit) {
        forfeit_memory(sandbox, block ? SB_NO_TRACE : SB_TRACE);
    }
    if (heap->held > meter->most_memory) {
        meter->most_memory = heap->held;
    }
    return made;
}

/* ---- Before and after ---- */

void sb_meter_start(sb_sandbox *sandbox) {
    const uint64_t held = sandbox->heap.held;
    sandbox->meter =
        (sb_meter){.checkpoint = SB_MOST_CHARGE,
                   .limit = SB_MOST_CHARGE,
                   .base_memory = held,
                   .memory_limit = SB_MOST_CHARGE,
                   .collect_at = sandbox->older.collects_early ? 10 * held : held + LEAST_GARBAGE};
}

void sb_meter_refill(sb_sandbox *sandbox) {
    sb_meter *meter = &sandbox->meter;
    const sb_budget *budget = &sandbox->launch.budget;
    const sb_margin margin = sandbox->launch.margin ? *sandbox->launch.margin : (sb_margin){0};
    meter->limit = sb_with_margin(least(budget->instructions, SB_MOST_CHARGE), margin.instructions);
    meter->memory_limit =
        meter->base_memory + sb_with_margin(least(budget->memory, SB_MOST_CHARGE), margin.memory);
    meter->used = 0;
    meter->checkpoint = least(SB_TICK, meter->limit + 1);
    meter->most_memory = sandbox->heap.held;
    meter->first_watched = -1;
    lua_sethook(sandbox->main.lua, on_tick, LUA_MASKCOUNT, tick_for(sandbox, sandbox->main.lua));
}

void sb_meter_note_use(sb_sandbox *sandbox) {
    const sb_meter *meter = &sandbox->meter;
    const uint64_t memory = least(meter->most_memory, meter->memory_limit);
    const sb_budget used = {least(meter->used, meter->limit),
                            memory - least(memory, meter->base_memory)};
    sb_player *player = &sandbox->player;
    player->last = used.instructions > player->last ? used.instructions : player->last;
    sb_raise_peak(&player->peak, used);
}
