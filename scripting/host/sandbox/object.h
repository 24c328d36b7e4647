/* The only userdata that scripts can hold: a fixed head, and a block of any size. */
#ifndef SB_HOST_SANDBOX_OBJECT_H
#define SB_HOST_SANDBOX_OBJECT_H

#include "host/sandbox/state.h"

/* Every head starts with this. */
typedef struct sb_object {
    uint64_t serial; /* orders it among table keys */
    void *block;
    sb_slot type;
} sb_object;

/* Makes the metatable for one type, kept in `slot`. `events` get the table on top as an upvalue,
 * which is popped. */
void sb_open_type(lua_State *lua, sb_slot slot, const char *name, const luaL_Reg *events);

/* Pushes an object, and returns its head. Its one user value is the caller's. */
void *sb_push_object(lua_State *lua, sb_slot type, size_t head_size, size_t block_size);

/* The head of the object at `index`; NULL if that is not of this type. */
static inline void *sb_to_object(lua_State *lua, int index, sb_slot type) {
    sb_object *object = lua_touserdata(lua, index);
    return object && object->type == type ? object : NULL;
}

#endif
