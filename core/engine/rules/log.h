/* The public history of a game: every event, but not where anything was placed. */
#ifndef SB_RULES_LOG_H
#define SB_RULES_LOG_H

#include "rules/reply.h"

enum {
    SB_MAX_HINTS = 5000,
    /* Each cell of each grid is shot once and revealed once at most. Then come an ending, two
     * showings, or one and a forfeit for want of the other. */
    SB_MAX_EVENTS = 2 + 4 * SB_MAX_CELLS + SB_MAX_HINTS + 1 + 3,
    /* A cell is called once, even if it stays unfired. */
    SB_MAX_SHOTS = 2 * SB_MAX_CELLS
};

typedef struct sb_entry {
    uint8_t kind;        /* an sb_move_kind */
    uint8_t seat;        /* an sb_seat */
    uint8_t forfeit;     /* SB_MOVE_FORFEIT: an sb_forfeit */
    uint8_t secrecy;     /* SB_MOVE_PLACE: an sb_secrecy */
    bool unsettled;      /* what it tells of a hidden grid was taken on trust */
    bool lie;            /* SB_MOVE_SHOW: it fits its seal, but not the rules or an answer */
    sb_cell revealed;    /* SB_MOVE_REVEAL */
    uint16_t first_shot; /* SB_MOVE_FIRE: where the volley starts in sb_log.shots */
    uint16_t shot_count; /* 0 for other kinds */
} sb_entry;

/* Only ever appended to. */
typedef struct sb_log {
    int entry_count;
    int shot_count;
    int hint_count;
    sb_entry entries[SB_MAX_EVENTS];
    sb_reply shots[SB_MAX_SHOTS];
} sb_log;

#endif
