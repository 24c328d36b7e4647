#include "host/api/work.h"

#include "host/sandbox/meter.h"

enum { WORK_PER_INSTRUCTION = 8, COUNTING_PRICE = 200 };

sb_odds *sb_begin_work(lua_State *lua) {
    sb_allow_interrupts(sb_sandbox_of(lua), false);
    return sb_sandbox_of(lua)->shared->odds;
}

void sb_charge_work(lua_State *lua, sb_status status, uint64_t work) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    sb_allow_interrupts(sandbox, true);
    if (status == SB_NO_MEMORY) {
        sb_sandbox_leave(sandbox, SB_OUT_OF_MEMORY);
    }
    sandbox->memory.has_sampled = false;
    sb_charge(lua, COUNTING_PRICE + work / WORK_PER_INSTRUCTION);
}
