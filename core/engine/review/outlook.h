/* How the shooting at one grid may go on: layouts that fit, and the reference shooter's game on
 * each. */
#ifndef SB_REVIEW_OUTLOOK_H
#define SB_REVIEW_OUTLOOK_H

#include "odds/general/general.h"
#include "review/shooter.h"

typedef struct sb_outlook {
    int room;  /* for games */
    int games; /* 0 until a layout is found */
    int piece_count;
    sb_piece *layouts; /* `piece_count` for each game: the pieces that were not located */
    sb_course *courses;
    double shots; /* the mean of those still needed */
    /* By sb_cell, the open water that a ship there would clear on average. */
    float cleared[SB_CELL_SLOTS];
} sb_outlook;

/* False if there is no memory. It is to be freed either way. */
bool sb_outlook_start(sb_outlook *outlook, const sb_ruleset *rules, int games);
void sb_outlook_free(sb_outlook *outlook);

/* Leaves the shooter facing the evidence. SB_LIMIT if no layout is found, or SB_NO_MEMORY; the
 * outlook is then as it was. */
sb_status sb_outlook_find(sb_outlook *outlook, const sb_evidence *evidence, sb_general *sampler,
                          sb_shooter *shooter, sb_random *random);

/* About what that takes on an untouched grid, for each game. */
uint64_t sb_outlook_work(const sb_ruleset *rules, const sb_shooter *shooter);

static inline const sb_piece *sb_outlook_layout(const sb_outlook *outlook, int game) {
    return outlook->layouts + (size_t)game * (size_t)outlook->piece_count;
}

#endif
