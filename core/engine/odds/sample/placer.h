/* Random placement that is exactly uniform on tight grids too. */
#ifndef SB_ODDS_SAMPLE_PLACER_H
#define SB_ODDS_SAMPLE_PLACER_H

#include "odds/odds.h"
#include "rules/placement/placement.h"

/* Draws by rejection, else by counting, else by sb_pack, which alone is not uniform and whose
 * failures it shares. `layout` is `kept`, then the new pieces. Sets `*work`, on failure too.
 * For a bare grid that leaves out the getting ready, which is done once for the same rules. */
sb_status sb_place_fleet(sb_odds *odds, const sb_placement *placement, sb_random *random,
                         sb_fleet *layout, uint64_t *work, sb_error *error);

/* The same as a placer, valid as long as `odds` is. */
sb_placer sb_counting_placer(sb_odds *odds);

#endif
