/* The running totals of a match. All are integers, so the order of the pairs does not matter. */
#ifndef SB_ARENA_TALLY_H
#define SB_ARENA_TALLY_H

#include "arena/meeting.h"
#include "arena/outcome.h"
#include "seabattle/variant.h"

enum { SB_MAX_PLAYERS = 256 };

typedef struct sb_score {
    char name[SB_MAX_NAME + 1];
    uint64_t wins;
    uint64_t losses;                     /* forfeits included */
    uint64_t forfeits[SB_FORFEIT_KINDS]; /* by sb_forfeit */
    uint64_t sinkings;                   /* wins by sinking the whole fleet */
    uint64_t shots;                      /* in those games */
} sb_score;

typedef struct sb_tally {
    int player_count;
    uint64_t games;
    sb_score *scores;
    sb_meeting *meetings; /* use sb_tally_meeting */
    sb_outcome last;
} sb_tally;

/* The caller names the players. */
sb_status sb_tally_start(sb_tally *tally, int player_count, sb_error *error);
/* Also safe on a zeroed tally, and after a failed start. */
void sb_tally_free(sb_tally *tally);

/* The second game of a pair is known as such if it comes right after the first. */
void sb_tally_add(sb_tally *tally, const sb_outcome *outcome);

/* As `player` sees it. */
static inline sb_meeting *sb_tally_meeting(const sb_tally *tally, int player, int other) {
    return &tally->meetings[player * tally->player_count + other];
}

uint64_t sb_score_forfeits(const sb_score *score);

/* Appends " (SUFFIX)", cutting the name if need be. */
void sb_name_qualify(char name[SB_MAX_NAME + 1], const char *suffix);

#endif
