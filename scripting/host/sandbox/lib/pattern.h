/* Lua's patterns, matched with every step charged. Lua's own matcher cannot be interrupted. */
#ifndef SB_HOST_SANDBOX_LIB_PATTERN_H
#define SB_HOST_SANDBOX_LIB_PATTERN_H

#include "host/sandbox/state.h"

enum { SB_MAX_CAPTURES = 32 };

typedef struct sb_capture {
    const char *start;
    const char *end; /* NULL while it is open */
    bool is_position;
} sb_capture;

/* Both texts are Lua strings, so a NUL follows each end. */
typedef struct sb_matcher {
    lua_State *lua;
    const char *subject;
    const char *subject_end;
    const char *pattern;
    const char *pattern_end;
    int depth;
    int capture_count;
    sb_capture captures[SB_MAX_CAPTURES];
} sb_matcher;

/* The end of a match that starts at `start`, or NULL. A leading `^` is the caller's business. */
const char *sb_match_at(sb_matcher *matcher, const char *start);

#endif
