/* The coroutine functions that change threads, so that the meter knows which one is running. */
#include "host/library/library.h"

#include <stdatomic.h>

/* Lua 5.4.4 forgets how deep the C stack is when it closes a coroutine, so each close within a
 * close could go as deep again. */
enum { SWITCH_PRICE = 20, MOST_CLOSING = 2 };

static lua_State *check_coroutine(lua_State *lua) {
    luaL_argexpected(lua, lua_isthread(lua, 1), 1, "coroutine");
    return lua_tothread(lua, 1);
}

static void switch_to(lua_State *lua, lua_State *coroutine, bool closing, sb_thread *link) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    sb_charge(lua, SWITCH_PRICE);
    *link = (sb_thread){coroutine, sandbox->running, sandbox->running->closing + closing};
    if (link->closing > MOST_CLOSING) {
        luaL_error(lua, "coroutines are closed too deep within each other");
    }
    sb_meter_switch_to(lua, coroutine);
    atomic_signal_fence(memory_order_seq_cst); /* the watchdog reads the link */
    sandbox->running = link;
}

static void switch_back(lua_State *lua, const sb_thread *link) {
    sb_sandbox_of(lua)->running = link->resumer;
    sb_meter_switch_to(lua, lua);
}

/* One that is being closed can look as if it had not begun, so Lua's own test will not do. */
static bool is_active(lua_State *lua, const lua_State *coroutine) {
    for (const sb_thread *thread = sb_sandbox_of(lua)->running; thread; thread = thread->resumer) {
        if (thread->lua == coroutine) {
            return true;
        }
    }
    return false;
}

static int fail_with(lua_State *lua, const char *message) {
    lua_pushstring(lua, message);
    return -1;
}

/* Moves the arguments on top over, and the results back. Returns how many, or -1 with the error. */
static int transfer(lua_State *lua, lua_State *coroutine, int arguments) {
    if (is_active(lua, coroutine)) {
        return fail_with(lua, "cannot resume non-suspended coroutine");
    }
    if (!lua_checkstack(coroutine, arguments)) {
        return fail_with(lua, "too many arguments to resume");
    }
    sb_thread link;
    switch_to(lua, coroutine, false, &link);
    lua_xmove(lua, coroutine, arguments);
    int results = 0;
    const int status = lua_resume(coroutine, lua, arguments, &results);
    switch_back(lua, &link);
    if (status != LUA_OK && status != LUA_YIELD) {
        lua_xmove(coroutine, lua, 1);
        return -1;
    }
    if (!lua_checkstack(lua, results + LUA_MINSTACK)) {
        lua_pop(coroutine, results);
        return fail_with(lua, "too many results to resume");
    }
    lua_xmove(coroutine, lua, results);
    sb_charge(lua, (uint64_t)arguments + (uint64_t)results);
    return results;
}

/* Runs its pending `__close` handlers. False with the error pushed if it had one, or meets one. */
static bool close_thread(lua_State *lua, lua_State *coroutine) {
    sb_thread link;
    switch_to(lua, coroutine, true, &link);
#if LUA_VERSION_RELEASE_NUM == 50405 /* the one release where it has two arguments */
    const int status = lua_resetthread(coroutine, lua);
#else
    const int status = lua_resetthread(coroutine);
#endif
    switch_back(lua, &link);
    if (status != LUA_OK) {
        lua_xmove(coroutine, lua, 1);
    }
    return status == LUA_OK;
}

static int coroutine_create(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    lua_State *coroutine = lua_newthread(lua);
    sb_meter_new_thread(lua, coroutine);
    lua_pushvalue(lua, 1);
    lua_xmove(lua, coroutine, 1);
    return 1;
}

static int coroutine_resume(lua_State *lua) {
    const int results = transfer(lua, check_coroutine(lua), lua_gettop(lua) - 1);
    const int values = results < 0 ? 1 : results;
    lua_pushboolean(lua, results >= 0);
    lua_insert(lua, -values - 1);
    return values + 1;
}

static int call_wrapped(lua_State *lua) {
    lua_State *coroutine = lua_tothread(lua, lua_upvalueindex(1));
    const int results = transfer(lua, coroutine, lua_gettop(lua));
    if (results >= 0) {
        return results;
    }
    if (lua_status(coroutine) != LUA_OK && lua_status(coroutine) != LUA_YIELD) {
        close_thread(lua, coroutine);
    }
    if (lua_type(lua, -1) == LUA_TSTRING) {
        luaL_where(lua, 1);
        lua_insert(lua, -2);
        lua_concat(lua, 2);
    }
    return lua_error(lua);
}

static int coroutine_wrap(lua_State *lua) {
    coroutine_create(lua);
    lua_pushcclosure(lua, call_wrapped, 1);
    return 1;
}

static int coroutine_close(lua_State *lua) {
    lua_State *coroutine = check_coroutine(lua);
    if (is_active(lua, coroutine)) {
        return luaL_error(lua, "cannot close a %s coroutine",
                          coroutine == lua ? "running" : "normal");
    }
    const bool closed = close_thread(lua, coroutine);
    lua_pushboolean(lua, closed);
    if (!closed) {
        lua_insert(lua, -2);
    }
    return closed ? 1 : 2;
}

static int suspend(lua_State *lua) {
    return lua_yield(lua, lua_gettop(lua));
}

static int after_yield(lua_State *lua, int status, lua_KContext unused) {
    (void)unused;
    return status == LUA_OK || status == LUA_YIELD ? lua_gettop(lua) : lua_error(lua);
}

/* Lua 5.4.4 closes a coroutine that is suspended within `xpcall` with that call's handler still
 * set, though its place on the stack may be gone. A protected call of our own unsets it. */
static int coroutine_yield(lua_State *lua) {
    if (!lua_isyieldable(lua)) {
        return suspend(lua); /* which raises the error */
    }
    lua_pushcfunction(lua, suspend);
    lua_insert(lua, 1);
    return after_yield(lua, lua_pcallk(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0, 0, after_yield),
                       0);
}

const luaL_Reg sb_coroutine_functions[] = {
    {"close", coroutine_close}, {"create", coroutine_create}, {"resume", coroutine_resume},
    {"wrap", coroutine_wrap},   {"yield", coroutine_yield},   {NULL, NULL}};
