#include "host/sandbox/lib/keys.h"

#include "host/sandbox/object.h"

#include <string.h>

#define SIGN_BIT (UINT64_C(1) << 63)

sb_key sb_key_at(lua_State *lua, int index) {
    sb_key key = {.kind = SB_KEY_OBJECT};
    int whole;
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
        key.kind = SB_KEY_BOOLEAN;
        key.rank = (uint64_t)lua_toboolean(lua, index);
        break;
    case LUA_TNUMBER:
        key.rank = (uint64_t)lua_tointegerx(lua, index, &whole) ^ SIGN_BIT;
        key.kind = whole ? SB_KEY_INTEGER : SB_KEY_FLOAT;
        key.number = lua_tonumber(lua, index);
        break;
    case LUA_TSTRING:
        key.kind = SB_KEY_STRING;
        key.text = lua_tolstring(lua, index, &key.size);
        for (size_t i = 0; i < key.size && i < sizeof key.rank; i++) {
            key.rank |= (uint64_t)(unsigned char)key.text[i] << (56 - 8 * i);
        }
        break;
    case LUA_TTHREAD:
        key.rank = sb_heap_serial(lua_getextraspace(lua_tothread(lua, index)));
        break;
    case LUA_TUSERDATA:
        key.rank = ((const sb_object *)lua_touserdata(lua, index))->serial;
        break;
    default: /* a table or a closure: scripts have no bare C function */
        key.rank = sb_heap_serial(lua_topointer(lua, index));
        break;
    }
    return key;
}

static bool is_number(const sb_key *key) {
    return key->kind == SB_KEY_INTEGER || key->kind == SB_KEY_FLOAT;
}

/* A float key is no integer. So it can only tie with one that was rounded up to 2^63. */
static int compare_with_float(const sb_key *first, const sb_key *second) {
    if (first->number != second->number) {
        return first->number < second->number ? -1 : 1;
    }
    return (int)first->kind - (int)second->kind;
}

static int compare_texts(const sb_key *first, const sb_key *second) {
    const size_t shared = first->size < second->size ? first->size : second->size;
    const int order = memcmp(first->text, second->text, shared);
    return order != 0 ? order : (first->size > second->size) - (first->size < second->size);
}

static inline int compare(const sb_key *first, const sb_key *second) {
    if (first->kind != second->kind || first->kind == SB_KEY_FLOAT) {
        return is_number(first) && is_number(second) ? compare_with_float(first, second)
                                                     : (int)first->kind - (int)second->kind;
    }
    if (first->rank != second->rank) {
        return first->rank < second->rank ? -1 : 1;
    }
    return first->kind == SB_KEY_STRING ? compare_texts(first, second) : 0;
}

int sb_compare_keys(const sb_key *first, const sb_key *second) {
    return compare(first, second);
}

static void merge(const sb_key *from, sb_key *to, int start, int middle, int end) {
    int left = start;
    int right = middle;
    int at = start;
    while (left < middle && right < end) {
        const bool take_right = compare(&from[right], &from[left]) < 0;
        to[at++] = from[take_right ? right : left];
        right += take_right;
        left += !take_right;
    }
    while (at < end) {
        to[at++] = from[left < middle ? left++ : right++];
    }
}

void sb_sort_keys(sb_key *keys, sb_key *scratch, int count) {
    sb_key *from = keys;
    sb_key *to = scratch;
    for (int run = 1; run < count; run *= 2) {
        for (int start = 0; start < count; start += 2 * run) {
            const int middle = start + run < count ? start + run : count;
            merge(from, to, start, middle, middle + run < count ? middle + run : count);
        }
        sb_key *merged = to;
        to = from;
        from = merged;
    }
    if (from != keys) {
        memcpy(keys, from, (size_t)count * sizeof *keys);
    }
}
