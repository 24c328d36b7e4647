/* Counts worth remembering: those that cost most and come up most often. */
#ifndef SB_ODDS_EXACT_MEMO_H
#define SB_ODDS_EXACT_MEMO_H

#include "odds/exact/problem.h"
#include "odds/exact/totals.h"

/* Starts as {0}. */
typedef struct sb_memo {
    struct sb_memo_slot *slots;
} sb_memo;

/* `*status` is SB_OK or SB_LIMIT, as it was noted. */
bool sb_memo_recall(sb_memo *memo, const sb_problem *problem, uint64_t limit, sb_status *status,
                    sb_counts *counts);
/* Notes nothing if there is no memory. */
void sb_memo_note(sb_memo *memo, const sb_problem *problem, uint64_t limit, sb_status status,
                  const sb_counts *counts);
void sb_memo_free(sb_memo *memo);

#endif
