/* The games between two players, as statistics sees them. The two games of a pair share their
 * fleets, so they are not independent: a pair counts as one sample, of 0 to 2 points. */
#ifndef SB_ARENA_HEAD_TO_HEAD_H
#define SB_ARENA_HEAD_TO_HEAD_H

#include <stdint.h>

/* The normal distribution's 97.5th percentile. */
#define SB_Z95 1.959963984540054

/* A game's result, in half points. */
enum { SB_LOST, SB_DRAWN, SB_WON, SB_PAIR_RESULTS = 2 * SB_WON + 1 };

/* Indexed by the first player's half points. */
typedef struct sb_head_to_head {
    uint64_t games[SB_WON + 1]; /* all of them */
    uint64_t pairs[SB_PAIR_RESULTS];
} sb_head_to_head;

/* The first player's: 1 for a win and a half for a draw. */
double sb_head_to_head_points(const sb_head_to_head *pairing);
uint64_t sb_head_to_head_games(const sb_head_to_head *pairing);
uint64_t sb_head_to_head_pairs(const sb_head_to_head *pairing);
/* The games whose partner was not played. */
uint64_t sb_head_to_head_singles(const sb_head_to_head *pairing);

/* The likeliest chances of a pair's five results, given that the first player gets a share `score`
 * of all points, 0 < score < 1. */
void sb_head_to_head_fit(const sb_head_to_head *pairing, double score,
                         double chances[SB_PAIR_RESULTS]);

/* The variance of the first player's points under that fit. */
double sb_head_to_head_variance(const sb_head_to_head *pairing, double score);

/* The share of points won by a player who is `elo` points stronger. */
double sb_score_of_elo(double elo);

#endif
