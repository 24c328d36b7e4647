#include "host/sandbox/object.h"

#include "host/sandbox/meter.h"

/* Lua's own header, with room to spare. */
enum { USERDATA_HEAD = 128 };

void sb_open_type(lua_State *lua, sb_slot slot, const char *name, const luaL_Reg *events) {
    lua_newtable(lua);
    lua_insert(lua, -2);
    luaL_setfuncs(lua, events, 1);
    lua_pushstring(lua, name);
    lua_setfield(lua, -2, "__name");
    lua_pushstring(lua, name);
    lua_setfield(lua, -2, "__metatable");
    lua_rawseti(lua, LUA_REGISTRYINDEX, slot);
}

/* Only a small block has an address that repeats, and an object may be hashed by its own. So a
 * large block is a userdata apart, held in a second user value. */
void *sb_push_object(lua_State *lua, sb_slot type, size_t head_size, size_t block_size) {
    const bool is_apart = USERDATA_HEAD + head_size + block_size > SB_HEAP_SMALL;
    sb_object *object =
        lua_newuserdatauv(lua, head_size + (is_apart ? 0 : block_size), 1 + is_apart);
    *object = (sb_object){sb_sandbox_of(lua)->heap.use.serial, (char *)object + head_size, type};
    if (is_apart) {
        sb_meter_expect(lua, block_size);
        object->block = lua_newuserdatauv(lua, block_size, 0);
        lua_setiuservalue(lua, -2, 2);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, type);
    lua_setmetatable(lua, -2);
    return object;
}
