/* Who plays which game. Games 2k-1 and 2k are a pair: the same two players and seed, with seats
 * swapped. In each round every two players play one pair. A game's players and seed depend on its
 * number, but not on how long the match is or how it is shared out. */
#ifndef SB_ARENA_SCHEDULE_H
#define SB_ARENA_SCHEDULE_H

#include "arena/outcome.h"

/* Small enough that every game's number is exact in JSON. */
#define SB_MAX_GAMES UINT64_C(100000000000)
#define SB_MAX_GAME_NUMBER (UINT64_C(1) << 52)

/* The games that one run plays. */
typedef struct sb_schedule {
    int player_count;
    uint64_t games; /* for every two players; if odd, the last round has only first games */
    uint64_t shard; /* from 0: the run has every shard_count-th pair, starting at this one */
    uint64_t shard_count;
    uint64_t only; /* if not 0, the run is this one game */
} sb_schedule;

uint64_t sb_schedule_length(const sb_schedule *schedule);

/* The run's game at `position`, from 0: an outcome that has only its number and players. */
sb_outcome sb_schedule_game(const sb_schedule *schedule, uint64_t position);

uint64_t sb_schedule_seed(uint64_t match_seed, uint64_t number);

#endif
