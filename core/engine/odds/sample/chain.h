/* A random walk among the layouts of a problem, for those too large to count. In the long run it
 * spends as long in one layout as in any other that it can reach. It uses only integers. */
#ifndef SB_ODDS_SAMPLE_CHAIN_H
#define SB_ODDS_SAMPLE_CHAIN_H

#include "odds/sample/choices.h"

enum { SB_STEP_WORK = 50 };

/* A layout, with its pieces in the order of `lengths`. */
typedef struct sb_chain {
    sb_segment pieces[SB_MAX_PIECES];
} sb_chain;

/* Finds a layout by a bounded search; false if it finds none. Adds to `*work`. */
bool sb_chain_start(sb_chain *chain, const sb_choices *choices, sb_random *random, uint64_t *work);

/* Unless `stays` is NULL, adds to it for each sb_cell the steps after which a ship lay there. */
void sb_chain_walk(sb_chain *chain, const sb_choices *choices, sb_random *random, int steps,
                   uint64_t *stays);

#endif
