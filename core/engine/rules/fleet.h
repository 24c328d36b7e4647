/* One seat's secret: its ships and mines, whole or in the making. */
#pragma once

#include "base/hash.h"
#include "rules/grid.h"
#include "rules/refusal.h"

typedef struct sb_fleet {
    int ship_count;
    int mine_count;
    sb_piece ships[SB_MAX_SHIPS];
    sb_cell mines[SB_MAX_CELLS];
} sb_fleet;

static inline void sb_fleet_clear(sb_fleet *fleet) {
    fleet->ship_count = 0;
    fleet->mine_count = 0;
}

/* Ships and mines keep the same distances, so most code treats both as pieces: ships first. */
static inline int sb_fleet_piece_count(const sb_fleet *fleet) {
    return fleet->ship_count + fleet->mine_count;
}

static inline sb_piece sb_fleet_piece(const sb_fleet *fleet, int index) {
    return index < fleet->ship_count ? fleet->ships[index]
                                     : sb_one_cell(fleet->mines[index - fleet->ship_count]);
}

/* A piece with no kind is a mine. */
static inline void sb_fleet_add(sb_fleet *fleet, sb_piece piece) {
    if (piece.kind == SB_NO_KIND) {
        fleet->mines[fleet->mine_count++] = piece.corner;
    } else {
        fleet->ships[fleet->ship_count++] = piece;
    }
}

static inline void sb_fleet_add_all(sb_fleet *fleet, const sb_fleet *pieces) {
    for (int i = 0; i < sb_fleet_piece_count(pieces); i++) {
        sb_fleet_add(fleet, sb_fleet_piece(pieces, i));
    }
}

/* Adds a one-cell piece once all larger ships are there: a boat while one lacks, else a mine. */
static inline void sb_fleet_add_single(sb_fleet *fleet, const sb_ruleset *rules, sb_cell cell) {
    if (fleet->ship_count < rules->ship_count) {
        fleet->ships[fleet->ship_count++] = sb_one_cell(cell);
    } else {
        fleet->mines[fleet->mine_count++] = cell;
    }
}

/* A ship with SB_NO_KIND counts as the first kind left that may have its shape. */

/* Legal so far: ships and mines may still be missing. */
bool sb_fleet_check_part(const sb_ruleset *rules, const sb_fleet *fleet, sb_refusal *refusal);
bool sb_fleet_check(const sb_ruleset *rules, const sb_fleet *fleet, sb_refusal *refusal);

/* These take a fleet that is legal so far. */

/* Gives each ship its kind. */
void sb_fleet_fill_kinds(const sb_ruleset *rules, sb_fleet *fleet);
/* The kinds, or sizes, of the ships that it lacks, in the fleet's order. Both return how many. */
int sb_fleet_missing_kinds(const sb_ruleset *rules, const sb_fleet *fleet,
                           uint8_t kinds[SB_MAX_SHIPS]);
int sb_fleet_missing(const sb_ruleset *rules, const sb_fleet *fleet, uint8_t sizes[SB_MAX_SHIPS]);

/* Largest first, then by kind, then by first cell; mines in reading order. Canonical once the
 * kinds are filled in. */
void sb_fleet_sort(sb_fleet *fleet);

/* Fills in the kinds, and sorts. */
void sb_fleet_make_canonical(const sb_ruleset *rules, sb_fleet *fleet);

/* Whether every ship and mine of `part` is in `whole`. */
bool sb_fleet_contains(const sb_fleet *whole, const sb_fleet *part);

sb_cells sb_fleet_ship_cells(const sb_fleet *fleet);

/* The index of the piece on `cell`, as for sb_fleet_piece; -1 if there is none. */
int sb_fleet_piece_at(const sb_fleet *fleet, sb_cell cell);

/* ---- The canonical spelling, and the seal that binds a fleet's owner to it ---- */

/* A piece takes at most four bytes a cell, and no two share one. */
enum { SB_LONGEST_FLEET = 4 * SB_MAX_CELLS + 16 };

/* "A1-A4 C1 mines D2", in the fleet's own order, with no NUL. Returns the end. */
char *sb_spell_layout(char *out, const sb_fleet *fleet);

/* The BLAKE2b-256 of "seabattle seal SEAT SALT FLEET". The fleet is legal, in any order. */
sb_hex sb_seal(const sb_ruleset *rules, sb_seat seat, const sb_hex *salt, const sb_fleet *fleet);

/* Whether `seal` is that of the fleet in its own order. It need not be legal. */
bool sb_seal_fits(const sb_hex *seal, sb_seat seat, const sb_hex *salt, const sb_fleet *fleet);
