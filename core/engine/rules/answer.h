/* How a fleet answers, and whether what is told of one is true. */
#pragma once

#include "rules/board.h"
#include "rules/position.h"
#include "rules/refusal.h"

/* The whole truth about a shot at `cell`, with label and cells whatever the rules tell. The fleet's
 * kinds are filled in. `shot` holds the cells shot before, and gains this one. */
sb_reply sb_fleet_answer(const sb_ruleset *rules, const sb_fleet *fleet, sb_cells *shot,
                         sb_cell cell);

/* Drops what the rules do not tell. */
void sb_reply_withhold(const sb_ruleset *rules, sb_reply *reply);

/* Whether `claim` is the same answer, and any label and cells that it gives are right. */
static inline bool sb_reply_is_true(const sb_reply *claim, const sb_reply *truth) {
    return claim->answer == truth->answer &&
           (claim->label == SB_NO_KIND || claim->label == truth->label) &&
           (claim->ship.size == 0 || sb_pieces_equal(claim->ship, truth->ship));
}

/* Sorts the pooled answers among their places, so that their order tells nothing. */
void sb_pool_sort(sb_reply *replies, int count);

/* Whether every answer and reveal about `owner`'s grid is true of `fleet`, whose kinds are filled
 * in. If not, the refusal names the first that is false, and its `event` is that one's index. */
bool sb_fleet_bears_out(const sb_position *position, sb_seat owner, const sb_fleet *fleet,
                        sb_refusal *refusal);

/* ---- Resolving a volley: fleets at hand answer for themselves, and the others' owners are asked
 * ---- */

typedef enum sb_question_kind {
    SB_ASK_NOTHING,  /* every answer is there */
    SB_ASK_SHOT,     /* the answer at `index` */
    SB_ASK_BACKFIRE, /* the backfire at `index`, on the shooter's own grid */
    SB_ASK_MINES,    /* under `totals`: which of the cells are mines */
    SB_ASK_TOTALS    /* under `totals`: `count` answers, in any order */
} sb_question_kind;

typedef struct sb_question {
    sb_question_kind kind;
    sb_seat seat; /* who owes the answer */
    int index;    /* in the volley */
    int count;
} sb_question;

/* A claim is an sb_reply as someone gives it, one for each cell of the volley. It may leave out
 * labels and cells that follow, and have SB_UNANSWERED as its answer or backfire. Under `totals`
 * each is `pooled`, SB_MINE or SB_UNFIRED once the mines have been told. */

/* Claims that say nothing yet. */
void sb_claims_start(const sb_volley *volley, sb_reply *claims);

/* The volley is legal for the seat to act. `fleets` is by sb_seat, NULL where one is not at hand;
 * `claims` may be NULL for none. False if a claim is untrue or plainly impossible. Otherwise
 * `question` is the first that is open, and if there is none `replies` holds what is told. */
bool sb_resolve_call(const sb_position *position, const sb_fleet *const fleets[2],
                     const sb_volley *volley, const sb_reply *claims, sb_reply *replies,
                     sb_question *question, sb_refusal *refusal);

/* The entry of as many of those replies as are told before `question`. Until the totals are given,
 * pooled ones are SB_UNANSWERED. */
sb_entry sb_call_entry(const sb_position *position, const sb_volley *volley,
                       const sb_reply *replies, const sb_question *question);
