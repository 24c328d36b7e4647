/* All that has been told about one grid, as conditions on the pieces that are not yet located.
 *
 * What a ship answers depends on its own cells alone. So a layout fits exactly if
 *   - its pieces keep their distance,
 *   - sb_evidence_admits each ship, and no mine is on `no_mine`,
 *   - ships cover all of `ship`, and
 *   - together they give each quota its count. There are quotas only where answers are pooled. */
#pragma once

#include "rules/position.h"

/* So many of one volley's cells answered thus. */
typedef struct sb_quota {
    uint8_t answer; /* SB_HIT or SB_SUNK */
    uint8_t label;  /* SB_NO_KIND for any */
    int16_t count;  /* less what the located ships gave; may be 0 */
} sb_quota;

/* What a ship on a shot cell may have answered. */
typedef struct sb_cell_evidence {
    uint16_t moment; /* from 1, in the order of shooting; 0 if the cell is not shot */
    uint8_t answers; /* bit SB_HIT, bit SB_SUNK: allowed, and counted in no quota */
    uint8_t label;   /* of those; SB_NO_KIND for any */
    uint16_t first_quota;
    uint16_t quota_count;
} sb_cell_evidence;

/* About 12 kB. Points to the rules that it was made with. */
typedef struct sb_evidence {
    const sb_ruleset *rules;
    bool contradictory; /* no layout fits, whatever the rest says */
    sb_fleet located;   /* sunk ships whose cells are known, with their kinds, and found mines */
    /* What is not located: ships by kind, sunk ones among them, and mines. */
    uint8_t ships_left[SB_MAX_SHIPS + 1];
    int mines_left;
    sb_cells shot;
    /* These three speak of the pieces left. */
    sb_cells ship;    /* a ship is here: struck or revealed */
    sb_cells no_ship; /* misses, islands, known water, and the berths of the located */
    sb_cells no_mine; /* those, `ship`, and every other shot cell */
    sb_cell_evidence cells[SB_CELL_SLOTS];
    int quota_count;
    sb_quota quotas[SB_MAX_CELLS];
} sb_evidence;

/* Of `owner`'s grid. */
void sb_evidence_of(const sb_position *position, sb_seat owner, sb_evidence *evidence);

/* The same, as if `entry` came next. A pooled reply may be SB_UNANSWERED. */
void sb_evidence_after(const sb_position *position, sb_seat owner, sb_entry entry,
                       const sb_reply *replies, sb_evidence *evidence);

/* With no history: reads only the board's marks, afloat_kinds and sunk ships. `pending` counts as
 * unknown. Where the rules make sunk cells known, the ships left are those afloat, and a `sunk`
 * mark keeps its berth clear whether or not a sunk ship lists it. */
void sb_evidence_of_marks(const sb_ruleset *rules, const sb_board *board, sb_evidence *evidence);

/* The quotas that one ship adds to: an index for each of its cells that is counted in one. */
typedef struct sb_quota_share {
    int count;
    uint16_t quotas[SB_MAX_SIDE];
} sb_quota_share;

/* Whether `ship`, on the grid and with its kind, can lie there as far as it alone shows. That
 * includes having no cell of `ship` in its berth but its own. Fills `share` if so. */
bool sb_evidence_admits(const sb_evidence *evidence, sb_piece ship, sb_quota_share *share);

/* Whether anything told bears on a piece there, other than by keeping it away. */
static inline bool sb_evidence_touches(const sb_evidence *evidence, sb_piece piece) {
    return sb_cells_meet_piece(&evidence->ship, piece) ||
           sb_cells_meet_piece(&evidence->shot, piece);
}

/* Every admitted place of one form of a kind, in reading order. Returns how many. */
int sb_evidence_places(const sb_evidence *evidence, sb_piece form, sb_piece places[SB_MAX_CELLS]);

/* The cells where a mine that is left can lie. */
sb_cells sb_evidence_mine_cells(const sb_evidence *evidence);

/* Locates a piece, a mine if it has no kind, as though that had been told. False, with nothing
 * changed, if no such piece is left or it cannot lie there. */
bool sb_evidence_suppose(sb_evidence *evidence, sb_piece piece);
