/* Odds under any rules, from all that was told. Games of Lua api 2 rerun on these results. */
#ifndef SB_ODDS_EVIDENCE_ODDS_H
#define SB_ODDS_EVIDENCE_ODDS_H

#include "odds/chances.h"
#include "odds/sample/sample.h"
#include "rules/hidden/evidence.h"

/* Straight ships, and marks that hold all that was told. Then the functions that take a board are
 * right, and quicker; under the rules of replay format 1 they are the ones to use. */
bool sb_marks_tell_all(const sb_ruleset *rules);

/* The most work for each way of finding chances. */
typedef struct sb_effort {
    uint64_t counting; /* 0 never counts */
    uint64_t sampling; /* the error falls as its square root */
} sb_effort;

#define SB_WORK_SAMPLING UINT64_C(70000000) /* within two points on 10x10 */
#define SB_EFFORT_PLAY ((sb_effort){SB_WORK_PLAY, SB_WORK_SAMPLING})

/* As sb_find_chances. They are also exact where the layouts are few enough to list, and
 * `total` is then their number. */
sb_status sb_evidence_chances(sb_odds *odds, const sb_evidence *evidence, sb_effort effort,
                              uint64_t seed, sb_chances *chances, sb_error *error);

/* Of `owner`'s grid, by whichever of the two suits the rules. */
sb_status sb_position_chances(sb_odds *odds, const sb_position *position, sb_seat owner,
                              sb_effort effort, uint64_t seed, sb_chances *chances,
                              sb_error *error);

/* As sb_sample_layout, but the layout is whole, with the located pieces and every ship's kind.
 * Where it is not `uniform` it comes from a few thousand weighted ones, which is very nearly so;
 * or, on a grid too tight for that, from a search. */
sb_status sb_evidence_sample(sb_odds *odds, const sb_evidence *evidence, sb_random *random,
                             sb_sample *sample, sb_error *error);

/* Smooth but rough chances of the open cells, with no layouts: as if pieces could overlap. Fails
 * only with SB_NO_MEMORY. */
sb_status sb_evidence_guess(sb_odds *odds, const sb_evidence *evidence, sb_chances *chances);

/* A board for the exact counter that the same layouts fit, if ships of one size are taken as alike.
 * SB_LIMIT if there is none, SB_INVALID if plainly no layout fits, or SB_NO_MEMORY. */
sb_status sb_evidence_board(sb_odds *odds, const sb_evidence *evidence, sb_board *board);

#endif
