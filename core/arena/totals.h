/* What games add up to: for each player, and for each two. All totals are integers, so the order of
 * the pairs does not matter. */
#pragma once

#include "rules/player.h"
#include "rules/position.h"

enum { SB_MAX_PLAYERS = 256, SB_FORFEIT_KINDS = SB_FORFEIT_TIME + 1 /* those of scripts */ };

/* All that a table needs of one game. Small, since `standings` keeps one for each. */
typedef struct sb_outcome {
    uint64_t match;      /* tells matches apart; the same within one */
    uint64_t number;     /* in its match, from 1; 0 outside any */
    uint16_t series;     /* the length of its match's series; 0 where games come in pairs */
    uint16_t players[2]; /* by sb_seat: their places in the list of players */
    uint16_t shots;      /* that the winner fired */
    uint16_t volleys;
    uint8_t result; /* an sb_result, but never SB_CALLED_OFF */
    uint8_t end;    /* an sb_end */
} sb_outcome;

/* Fills in what a finished game tells: the fields from `shots` on. */
void sb_outcome_read(sb_outcome *outcome, const sb_position *game);

/* The sb_forfeit by which that seat's script lost the game, or -1. */
static inline int sb_outcome_forfeit(const sb_outcome *outcome, sb_seat seat) {
    const int kind = outcome->end - SB_END_ILLEGAL;
    return kind >= 0 && kind < SB_FORFEIT_KINDS && outcome->result != seat ? kind : -1;
}

/* Games 1 to this many are a pair or a series, and so on. */
static inline uint64_t sb_group_size(uint64_t series) {
    return series > 0 ? series : 2;
}

/* A game's result for one player, in half points. */
enum { SB_LOST, SB_DRAWN, SB_WON };

static inline int sb_half_points(const sb_outcome *outcome, int player) {
    return outcome->result == SB_DRAW                    ? SB_DRAWN
           : outcome->players[outcome->result] == player ? SB_WON
                                                         : SB_LOST;
}

enum {
    /* A sample's share of its points is kept in twentieths. That is exact for a pair's five
     * results; any other is divided between its neighbours, so that the mean stays right. */
    SB_SHARES = 21,
    SB_WHOLE_SAMPLE = 1 << 20
};

/* The games between two players, as the first sees them. Those of a pair share their fleets, and
 * those of a series their memory, so they are not independent: each such group is one sample. */
typedef struct sb_head_to_head {
    uint64_t games[SB_WON + 1];   /* all of them, by result */
    uint64_t singles[SB_WON + 1]; /* those that are in no sample */
    uint64_t samples;
    uint64_t squared_games;     /* summed over the samples */
    uint64_t shares[SB_SHARES]; /* in SB_WHOLE_SAMPLEs */
} sb_head_to_head;

/* These two take games or singles. A win is a point, and a draw half. */
static inline uint64_t sb_game_count(const uint64_t by_result[SB_WON + 1]) {
    return by_result[SB_LOST] + by_result[SB_DRAWN] + by_result[SB_WON];
}

static inline double sb_points(const uint64_t by_result[SB_WON + 1]) {
    return (double)by_result[SB_WON] + (double)by_result[SB_DRAWN] / 2;
}

void sb_head_to_head_merge(sb_head_to_head *sum, const sb_head_to_head *pairing);
/* How many samples have a share from `lowest` to `highest`, to the nearest. */
uint64_t sb_head_to_head_samples(const sb_head_to_head *pairing, int lowest, int highest);

typedef struct sb_player_totals {
    char name[SB_MAX_NAME + 1];
    uint64_t games[SB_WON + 1];          /* by result; a forfeit is a loss */
    uint64_t forfeits[SB_FORFEIT_KINDS]; /* by sb_forfeit */
    uint64_t sinkings;                   /* wins by sinking the whole fleet */
    uint64_t shots;                      /* in those games */
    sb_budget peak;                      /* in the games that this run played; no file has it */
} sb_player_totals;

typedef struct sb_totals {
    int player_count;
    uint64_t games;
    sb_player_totals *scores;
    sb_head_to_head *head_to_heads; /* use sb_totals_head_to_head */
    bool has_series;
    /* The last game, and its group so far. */
    sb_outcome last;
    uint64_t group_games;
    uint64_t group_half_points; /* of the player in its seat a */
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

/* Appends " (SUFFIX)", cutting the name if need be. */
void sb_name_qualify(char name[SB_MAX_NAME + 1], const char *suffix);
