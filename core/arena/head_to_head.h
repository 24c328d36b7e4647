/* The games between two players, as statistics sees them. The games of a pair share their fleets,
 * and those of a series their memory, so they are not independent: each such group is one sample.
 */
#ifndef SB_ARENA_HEAD_TO_HEAD_H
#define SB_ARENA_HEAD_TO_HEAD_H

#include <stdint.h>

/* The normal distribution's 97.5th percentile. */
#define SB_Z95 1.959963984540054

/* A game's result, in half points. */
enum { SB_LOST, SB_DRAWN, SB_WON };

enum {
    /* A sample's share of its points is kept in twentieths. That is exact for a pair's five
     * results; any other is divided between its neighbours, so that the mean stays right. */
    SB_SHARES = 21,
    SB_WHOLE_SAMPLE = 1 << 20
};

/* All as the first player sees it. */
typedef struct sb_head_to_head {
    uint64_t games[SB_WON + 1];   /* all of them, by result */
    uint64_t singles[SB_WON + 1]; /* those that are in no sample */
    uint64_t samples;
    uint64_t squared_games;     /* summed over the samples */
    uint64_t shares[SB_SHARES]; /* in SB_WHOLE_SAMPLEs */
} sb_head_to_head;

/* A group of games so far. */
typedef struct sb_group {
    int games;
    int half_points;
} sb_group;

/* Counts a game as the next of `group`, which starts as {0}. */
void sb_head_to_head_add(sb_head_to_head *pairing, sb_group *group, int result);
void sb_head_to_head_merge(sb_head_to_head *sum, const sb_head_to_head *pairing);

/* The first player's: 1 for a win and a half for a draw. */
double sb_head_to_head_points(const sb_head_to_head *pairing);
uint64_t sb_head_to_head_games(const sb_head_to_head *pairing);
uint64_t sb_head_to_head_singles(const sb_head_to_head *pairing);
/* How many samples have a share from `lowest` to `highest`, to the nearest. */
uint64_t sb_head_to_head_samples(const sb_head_to_head *pairing, int lowest, int highest);

/* The likeliest chances of a sample's shares, given that the first player gets a share `score` of
 * all points, 0 < score < 1. */
void sb_head_to_head_fit(const sb_head_to_head *pairing, double score, double chances[SB_SHARES]);

/* The variance of the first player's points under that fit. */
double sb_head_to_head_variance(const sb_head_to_head *pairing, double score);

/* The share of points won by a player who is `elo` points stronger. */
double sb_score_of_elo(double elo);

#endif
