/* Who plays which game. Games come in groups, between the same two players with seats alternating:
 * a pair, which shares a seed, or a series, which shares memory. In each round every two players
 * who meet play one group. A game's players and seed depend on its number, but not on how long the
 * match is or how it is shared out. */
#pragma once

#include "arena/totals.h"

/* Small enough that every game's number is exact in JSON. */
#define SB_MAX_GAMES UINT64_C(100000000000)
#define SB_MAX_GAME_NUMBER (UINT64_C(1) << 52)

enum { SB_MAX_SERIES = 1000 };

/* The games that one run plays. */
typedef struct sb_schedule {
    int player_count;
    bool gauntlet;   /* the first player meets each of the others, and they meet nobody else */
    bool late;       /* only the games of the last player, who has joined since the others played */
    bool unshared;   /* each game has a seed of its own, as in a series */
    uint64_t series; /* its length; 0 for pairs */
    uint64_t games;  /* for every two who meet; the last round's groups may be cut short */
    uint64_t shard;  /* from 0: the run has every shard_count-th group, starting at this one */
    uint64_t shard_count;
    uint64_t only; /* if not 0, the run is this one game */
} sb_schedule;

/* Two players who alternate seats, with a fresh seed and no memory in each game. */
static inline sb_schedule sb_single_games(uint64_t games) {
    return (sb_schedule){.player_count = 2, .series = 1, .games = games, .shard_count = 1};
}

uint64_t sb_schedule_length(const sb_schedule *schedule);

/* The run's game at `position`, from 0: an outcome that has only its number and players. */
sb_outcome sb_schedule_game(const sb_schedule *schedule, uint64_t position);

/* How many of the run's games from `position` on are in the same group. */
uint64_t sb_schedule_group_left(const sb_schedule *schedule, uint64_t position);

/* The game with this number, whether or not the run has it. */
sb_outcome sb_schedule_numbered(const sb_schedule *schedule, uint64_t number);

uint64_t sb_schedule_seed(const sb_schedule *schedule, uint64_t match_seed, uint64_t number);
