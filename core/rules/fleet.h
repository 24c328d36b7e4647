/* One seat's ships and mines, whole or in the making. */
#ifndef SB_RULES_FLEET_H
#define SB_RULES_FLEET_H

#include "rules/grid.h"
#include "rules/refusal.h"

static inline void sb_layout_clear(sb_layout *layout) {
    layout->ship_count = 0;
    layout->mine_count = 0;
}

/* Ships and mines keep the same distances, so most code treats both as pieces: ships first. */
static inline int sb_layout_piece_count(const sb_layout *layout) {
    return layout->ship_count + layout->mine_count;
}

static inline sb_ship sb_layout_piece(const sb_layout *layout, int index) {
    return index < layout->ship_count ? layout->ships[index]
                                      : sb_one_cell(layout->mines[index - layout->ship_count]);
}

/* Adds a one-cell piece once all longer ships are there: a boat while one is missing, else a mine.
 */
static inline void sb_layout_add_single(sb_layout *layout, const sb_rules *rules, sb_cell cell) {
    if (layout->ship_count < rules->ship_count) {
        layout->ships[layout->ship_count++] = sb_one_cell(cell);
    } else {
        layout->mines[layout->mine_count++] = cell;
    }
}

/* Legal so far: ships and mines may still be missing. */
bool sb_layout_check_part(const sb_rules *rules, const sb_layout *layout, sb_refusal *refusal);
bool sb_layout_check(const sb_rules *rules, const sb_layout *layout, sb_refusal *refusal);

/* The lengths that a layout, legal so far, still lacks, longest first. Returns how many. */
int sb_layout_missing(const sb_rules *rules, const sb_layout *layout,
                      uint8_t lengths[SB_MAX_SHIPS]);

/* The canonical order: ships longest first, then in reading order; mines in reading order. */
void sb_layout_sort(sb_layout *layout);

/* Whether every ship and mine of `part` is in `whole`. */
bool sb_layout_contains(const sb_layout *whole, const sb_layout *part);

sb_cells sb_layout_ship_cells(const sb_layout *layout);

#endif
