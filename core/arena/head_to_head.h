/* The games between two players, as statistics sees them. The two games of a pair share their
 * fleets, so they are not independent: a pair counts as one draw of 0, 1 or 2 wins. */
#ifndef SB_ARENA_HEAD_TO_HEAD_H
#define SB_ARENA_HEAD_TO_HEAD_H

#include <stdint.h>

/* The normal distribution's 97.5th percentile. */
#define SB_Z95 1.959963984540054

/* Indexed by how many games the first player won. */
typedef struct sb_head_to_head {
    uint64_t pairs[3];
    uint64_t singles[2]; /* games whose partner was not played */
} sb_head_to_head;

uint64_t sb_head_to_head_wins(const sb_head_to_head *pairing);
uint64_t sb_head_to_head_games(const sb_head_to_head *pairing);
uint64_t sb_head_to_head_pairs(const sb_head_to_head *pairing);

/* The likeliest chances of a pair's three results, given that the first player wins a share
 * `score` of all games, 0 < score < 1. */
void sb_head_to_head_fit(const sb_head_to_head *pairing, double score, double chances[3]);

/* The variance of the first player's wins under that fit. */
double sb_head_to_head_variance(const sb_head_to_head *pairing, double score);

/* The share of games won by a player who is `elo` points stronger. */
double sb_score_of_elo(double elo);

#endif
