/* How a fleet answers, and whether what was told of it is true. */
#ifndef SB_RULES_ANSWER_H
#define SB_RULES_ANSWER_H

#include "rules/position.h"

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

/* -1 if the pooled ones of `claims` are those of `truths`, in some order; else a false one's index.
 */
int sb_find_false_total(const sb_reply *claims, const sb_reply *truths, int count);
bool sb_check_totals(const sb_ruleset *rules, const sb_reply *claims, const sb_reply *truths,
                     int count, sb_refusal *refusal);

/* What the pooled answers of a volley say of each of their cells. */
sb_mark sb_pooled_mark(const sb_reply *replies, int count);

/* Sorts the pooled answers among their places, so that their order tells nothing. */
void sb_pool_sort(sb_reply *replies, int count);

/* Whether every answer and reveal about `owner`'s grid is true of `fleet`, whose kinds are filled
 * in. If not, the refusal names the first that is false, and its `event` is that one's index. */
bool sb_fleet_bears_out(const sb_position *position, sb_seat owner, const sb_fleet *fleet,
                        sb_refusal *refusal);

#endif
