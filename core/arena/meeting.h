/* The games between two players, as statistics sees them. The two games of a pair share their
 * fleets, so they are not independent: a pair counts as one draw of 0, 1 or 2 wins. */
#ifndef SB_ARENA_MEETING_H
#define SB_ARENA_MEETING_H

#include <stdint.h>

/* The normal distribution's 97.5th percentile. */
#define SB_Z95 1.959963984540054

/* Indexed by how many games the first player won. */
typedef struct sb_meeting {
    uint64_t pairs[3];
    uint64_t singles[2]; /* games whose partner was not played */
} sb_meeting;

uint64_t sb_meeting_wins(const sb_meeting *meeting);
uint64_t sb_meeting_games(const sb_meeting *meeting);
uint64_t sb_meeting_pairs(const sb_meeting *meeting);

/* The likeliest chances of a pair's three results, given that the first player wins a share
 * `score` of all games, 0 < score < 1. */
void sb_meeting_fit(const sb_meeting *meeting, double score, double chances[3]);

/* The variance of the first player's wins under that fit. */
double sb_meeting_variance(const sb_meeting *meeting, double score);

/* The share of games won by a player who is `elo` points stronger. */
double sb_score_of_elo(double elo);

#endif
