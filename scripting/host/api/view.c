#include "host/api/view.h"

#include "host/api/moment.h"
#include "host/api/view_fields.h"
#include "host/sandbox/words.h"

/* Kept in the view under a key that no script can make. */
typedef struct stamp {
    sb_moment moment;
    unsigned settled; /* a bit for each field that has been built or assigned, or is absent */
} stamp;

enum { EVENT_BITS = 14, CELL_BITS = 10 };
_Static_assert(SB_MAX_EVENTS < 1 << EVENT_BITS && SB_MAX_CELLS < 1 << CELL_BITS &&
                   SB_FIELD_COUNT + EVENT_BITS + 3 * CELL_BITS + 1 <= 64,
               "a stamp fits");

static void write_stamp(lua_State *lua, int view, stamp value) {
    uint64_t bits = value.settled;
    bits = bits << EVENT_BITS | (uint64_t)value.moment.events;
    bits = bits << CELL_BITS | (uint64_t)value.moment.pending;
    bits = bits << CELL_BITS | (uint64_t)value.moment.required;
    bits = bits << CELL_BITS | (uint64_t)value.moment.allowance;
    bits = bits << 1 | value.moment.placed;
    lua_pushinteger(lua, (lua_Integer)bits);
    lua_rawsetp(lua, view, NULL);
}

static int take_bits(uint64_t *bits, int count) {
    const int taken = (int)(*bits & ((1U << count) - 1));
    *bits >>= count;
    return taken;
}

static stamp read_stamp(lua_State *lua, int view) {
    lua_rawgetp(lua, view, NULL);
    uint64_t bits = (uint64_t)lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    stamp value;
    value.moment.placed = take_bits(&bits, 1);
    value.moment.allowance = take_bits(&bits, CELL_BITS);
    value.moment.required = take_bits(&bits, CELL_BITS);
    value.moment.pending = take_bits(&bits, CELL_BITS);
    value.moment.events = take_bits(&bits, EVENT_BITS);
    value.settled = (unsigned)bits;
    return value;
}

/* For the key at index 2 of the view at index 1: the field if it is yet to be built, else -1. From
 * then on it counts as built. */
static int settle_field(lua_State *lua, sb_moment *moment) {
    const int field = sb_which_word(lua, 2, 0, SB_FIELD_COUNT);
    if (field < 0) {
        return -1;
    }
    stamp value = read_stamp(lua, 1);
    if (value.settled >> field & 1U) {
        return -1;
    }
    value.settled |= 1U << field;
    write_stamp(lua, 1, value);
    *moment = value.moment;
    return field;
}

static int on_index(lua_State *lua) {
    sb_moment moment;
    const int field = settle_field(lua, &moment);
    if (field < 0) {
        return 0;
    }
    sb_push_field(lua, &moment, (sb_word)field);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, 1);
    return 1;
}

static int on_new_index(lua_State *lua) {
    sb_moment moment;
    settle_field(lua, &moment);
    lua_rawset(lua, 1);
    return 0;
}

static void complete_view(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    const stamp value = read_stamp(lua, index);
    for (int field = 0; field < SB_FIELD_COUNT; field++) {
        if (!(value.settled >> field & 1U)) {
            sb_push_word(lua, (sb_word)field);
            sb_push_field(lua, &value.moment, (sb_word)field);
            lua_rawset(lua, index);
        }
    }
    lua_pushnil(lua);
    lua_rawsetp(lua, index, NULL);
    lua_pushnil(lua);
    lua_setmetatable(lua, index);
}

void sb_open_views(lua_State *lua) {
    static const luaL_Reg events[] = {{"__index", on_index}, {"__newindex", on_new_index}, {0}};
    luaL_newlibtable(lua, events);
    luaL_setfuncs(lua, events, 0);
    sb_sandbox_of(lua)->lazy_metatable = lua_topointer(lua, -1);
    sb_sandbox_of(lua)->complete_lazy = complete_view;
    lua_rawseti(lua, LUA_REGISTRYINDEX, SB_SLOT_LAZY_METATABLE);
}

static unsigned absent_fields(lua_State *lua) {
    const sb_launch *launch = &sb_sandbox_of(lua)->launch;
    return (sb_sees_house_rules(lua) ? 0 : 1U << SB_WORD_AFLOAT_LABELS) |
           (launch->api >= 2 ? 0 : 1U << SB_WORD_OPTIONS) |
           (launch->api >= 2 && launch->memory.bytes ? 0 : 1U << SB_WORD_MEMORY);
}

void sb_push_view(lua_State *lua) {
    lua_createtable(lua, 0, 4);
    write_stamp(lua, -2, (stamp){sb_moment_now(sb_sandbox_of(lua)), absent_fields(lua)});
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_LAZY_METATABLE);
    lua_setmetatable(lua, -2);
}

const sb_board *sb_untouched_board(lua_State *lua, int index, sb_word field, sb_board *scratch) {
    if (!sb_is_lazy(lua, index)) {
        return NULL;
    }
    const stamp value = read_stamp(lua, index);
    return value.settled >> field & 1U ? NULL : sb_moment_enemy(lua, &value.moment, scratch);
}
