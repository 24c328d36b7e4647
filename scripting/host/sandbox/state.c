#include "host/sandbox/state.h"

bool sb_is_lazy(lua_State *lua, int index) {
    if (!lua_getmetatable(lua, index)) {
        return false;
    }
    const bool lazy = lua_topointer(lua, -1) == sb_sandbox_of(lua)->lazy_metatable;
    lua_pop(lua, 1);
    return lazy;
}

void sb_complete_lazy(lua_State *lua, int index) {
    if (sb_is_lazy(lua, index)) {
        sb_sandbox_of(lua)->complete_lazy(lua, index);
    }
}

_Noreturn void sb_sandbox_leave(sb_sandbox *sandbox, sb_call_result outcome) {
    sb_allow_interrupts(sandbox, false);
    sandbox->outcome = outcome;
    _longjmp(sandbox->exit, 1);
}
