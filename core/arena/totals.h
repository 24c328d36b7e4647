/* The running totals of a match. All are integers, so the order of the pairs does not matter. */
#ifndef SB_ARENA_TOTALS_H
#define SB_ARENA_TOTALS_H

#include "arena/head_to_head.h"
#include "arena/outcome.h"
#include "rules/player.h"

enum { SB_MAX_PLAYERS = 256 };

typedef struct sb_player_totals {
    char name[SB_MAX_NAME + 1];
    uint64_t wins;
    uint64_t draws;
    uint64_t losses;                     /* forfeits included */
    uint64_t forfeits[SB_FORFEIT_KINDS]; /* by sb_forfeit */
    uint64_t sinkings;                   /* wins by sinking the whole fleet */
    sb_budget peak;                      /* in the games that this run played; no file has it */
    uint64_t shots;                      /* in those games */
} sb_player_totals;

typedef struct sb_totals {
    int player_count;
    uint64_t games;
    sb_player_totals *scores;
    sb_head_to_head *head_to_heads; /* use sb_totals_head_to_head */
    sb_outcome last;
    sb_group groups[2]; /* the last game's, as each of its seats sees it */
    bool has_series;
} sb_totals;

/* The caller names the players. */
sb_status sb_totals_start(sb_totals *totals, int player_count, sb_error *error);
/* Also safe on a zeroed totals, and after a failed start. */
void sb_totals_free(sb_totals *totals);

/* A later game of a pair or series is known as such if it comes right after the one before. */
void sb_totals_add(sb_totals *totals, const sb_outcome *outcome);

/* As `player` sees it. */
static inline sb_head_to_head *sb_totals_head_to_head(const sb_totals *totals, int player,
                                                      int other) {
    return &totals->head_to_heads[player * totals->player_count + other];
}

/* The share of all possible points that it got; 0 before any game. */
double sb_score_share(const sb_player_totals *score);
uint64_t sb_score_forfeits(const sb_player_totals *score);

/* Appends " (SUFFIX)", cutting the name if need be. */
void sb_name_qualify(char name[SB_MAX_NAME + 1], const char *suffix);

#endif
