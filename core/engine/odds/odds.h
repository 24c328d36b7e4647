/* What counting, estimating and sampling share.
 *
 * They read only a board's marks, `afloat` and `mines_found`, so an edited board will do; `pending`
 * counts as unknown. Every result, `work` too, follows from the arguments alone: it is the same on
 * any machine and whatever the context was asked before. Old replays rerun on these results. */
#ifndef SB_ODDS_ODDS_H
#define SB_ODDS_ODDS_H

#include "seabattle/status.h"

#include <stdint.h>

/* Memory to work in, and answers worth remembering. Each thread needs its own. */
typedef struct sb_odds sb_odds;

/* A unit of work is roughly a nanosecond, and the memory needed is bounded by the limit too. */
#define SB_WORK_PLAY UINT64_C(200000000)  /* for opponents, hints and analysis */
#define SB_WORK_MOST UINT64_C(2000000000) /* higher limits count as this */

/* Cheap: memory is taken when it is first needed. */
sb_status sb_odds_new(sb_odds **odds, sb_error *error);
/* NULL will do. */
void sb_odds_free(sb_odds *odds);

#endif
