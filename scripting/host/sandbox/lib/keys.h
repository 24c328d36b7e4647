/* The fixed order of table keys: booleans, numbers, strings bytewise, then objects by creation. */
#ifndef SB_HOST_SANDBOX_LIB_KEYS_H
#define SB_HOST_SANDBOX_LIB_KEYS_H

#include "host/sandbox/state.h"

typedef enum sb_key_kind {
    SB_KEY_BOOLEAN,
    SB_KEY_INTEGER,
    SB_KEY_FLOAT,
    SB_KEY_STRING,
    SB_KEY_OBJECT
} sb_key_kind;

/* Valid while the Lua value is. */
typedef struct sb_key {
    uint64_t rank; /* orders keys of one kind; of a string, its first bytes */
    union {
        const char *text;
        lua_Number number;
    };
    size_t size; /* of a string, else 0 */
    sb_key_kind kind;
    int slot; /* for the caller's use */
} sb_key;

/* Of any value but nil. */
sb_key sb_key_at(lua_State *lua, int index);

/* Below, at or above 0, as memcmp. */
int sb_compare_keys(const sb_key *first, const sb_key *second);

/* `scratch` has room for `count` keys. */
void sb_sort_keys(sb_key *keys, sb_key *scratch, int count);

#endif
