/* Evidence that marks can say as well, so that the exact counter can take it. */
#ifndef SB_ODDS_GENERAL_REDUCE_H
#define SB_ODDS_GENERAL_REDUCE_H

#include "odds/general/demands.h"

/* Whether the same layouts fit `board`, but for which ship of a size is of which kind. The located
 * and the fixed pieces are marked on it as sunk or found. Adds to `*work`. */
bool sb_reduce_to_board(const sb_evidence *evidence, const sb_demands *demands, sb_board *board,
                        uint64_t *work);

#endif
