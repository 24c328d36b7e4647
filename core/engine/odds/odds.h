/* Counting, estimating and sampling the layouts that fit what is known.
 *
 * The functions that take a board read only a board's marks, `afloat` and `mines_found`, so an
 * edited board will do; `pending` counts as unknown. Every result, `work` too, follows from the
 * arguments alone: it is the same on any machine and whatever the context was asked before. Old
 * replays rerun on these results. */
#pragma once

#include "base/random.h"
#include "rules/board.h"
#include "rules/grid.h"
#include "rules/hidden/evidence.h"
#include "rules/placement/placement.h"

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

/* ---- Exact numbers of layouts ---- */

__extension__ typedef unsigned __int128 sb_count;

/* A layout is a way to place the ships afloat and the mines not yet found. Ships of one length are
 * interchangeable, and so are mines. */
typedef struct sb_counts {
    sb_count layouts; /* 0 if the board is impossible */
    /* By sb_cell, the layouts with a ship there: all of them on a hit, sunk or revealed cell. */
    sb_count cells[SB_CELL_SLOTS];
    uint64_t work;
} sb_counts;

/* SB_LIMIT if it takes more work than `limit`, or if the count may pass 128 bits. That is found out
 * quickly, and `counts->work` is then what finding it out took. */
sb_status sb_count_layouts(sb_odds *odds, const sb_ruleset *rules, const sb_board *board,
                           uint64_t limit, sb_counts *counts, sb_error *error);

typedef struct sb_decimal {
    char text[40];
} sb_decimal;

sb_decimal sb_count_decimal(sb_count count);

/* ---- The chance of a ship on each cell of a board: counted if possible, else estimated ---- */

/* A cell's chance is cells[cell] / total; it is 1 on a hit, sunk or revealed cell. */
typedef struct sb_chances {
    uint64_t cells[SB_CELL_SLOTS];
    /* Under 2^40: counts are all shifted right alike. 0 with `none`, or if the board is impossible.
     */
    uint64_t total;
    bool exact;
    bool none; /* there is no estimate: no layout was found, or the places are too many to list */
    uint64_t work; /* may pass the limit by what an estimate takes */
} sb_chances;

/* Counts if that takes at most `limit` work (usually SB_WORK_PLAY; 0 always estimates). An estimate
 * follows from the position and `seed`. Fails only with SB_NO_MEMORY. */
sb_status sb_find_chances(sb_odds *odds, const sb_ruleset *rules, const sb_board *board,
                          uint64_t limit, uint64_t seed, sb_chances *chances, sb_error *error);

/* ---- Random layouts that fit a board ---- */

typedef struct sb_sample {
    sb_fleet layout; /* the ships afloat and the mines not yet found, in canonical order */
    bool uniform;    /* false where the problem is too large to count */
    uint64_t work;   /* of this draw */
    /* Of getting ready for this problem. The context really does it only when the problem differs
     * from that of its last call, but the figure is always given. */
    uint64_t setup_work;
} sb_sample;

/* SB_INVALID if no layout fits; SB_LIMIT if a bounded search found none. The work is filled in
 * either way. */
sb_status sb_sample_layout(sb_odds *odds, const sb_ruleset *rules, const sb_board *board,
                           sb_random *random, sb_sample *sample, sb_error *error);

/* ---- The same under any rules, from all that was told ---- */

/* Straight ships, and marks that hold all that was told. Then the functions that take a board are
 * right, and quicker; under the rules of replay format 1 they are the ones to use. */
bool sb_marks_tell_all(const sb_ruleset *rules);

/* The most work for each way of finding chances. */
typedef struct sb_effort {
    uint64_t counting; /* 0 never counts */
    uint64_t sampling; /* the error falls as its square root */
} sb_effort;

#define SB_WORK_SAMPLING UINT64_C(70000000) /* within two points on 10x10 */
#define SB_EFFORT_PLAY ((sb_effort){SB_WORK_PLAY, SB_WORK_SAMPLING})

/* As sb_find_chances. They are also exact where the layouts are few enough to list, and
 * `total` is then their number. */
sb_status sb_evidence_chances(sb_odds *odds, const sb_evidence *evidence, sb_effort effort,
                              uint64_t seed, sb_chances *chances, sb_error *error);

/* Of `owner`'s grid, by whichever of the two suits the rules. */
sb_status sb_position_chances(sb_odds *odds, const sb_position *position, sb_seat owner,
                              sb_effort effort, uint64_t seed, sb_chances *chances,
                              sb_error *error);

/* As sb_sample_layout, but the layout is whole, with the located pieces and every ship's kind.
 * Where it is not `uniform` it comes from a few thousand weighted ones, which is very nearly so;
 * or, on a grid too tight for that, from a search. */
sb_status sb_evidence_sample(sb_odds *odds, const sb_evidence *evidence, sb_random *random,
                             sb_sample *sample, sb_error *error);

typedef void sb_layout_handler(void *context, int index, const sb_fleet *layout);

/* Hands over `count` layouts of the pieces that are not located, from about `effort` of sampling.
 * Fails as sb_sample_layout does, before the first. Adds to `*work`. */
sb_status sb_evidence_layouts(sb_odds *odds, const sb_evidence *evidence, uint64_t effort,
                              sb_random *random, int count, sb_layout_handler *handler,
                              void *context, uint64_t *work);

/* Smooth but rough chances of the open cells, with no layouts: as if pieces could overlap. Fails
 * only with SB_NO_MEMORY. */
sb_status sb_evidence_guess(sb_odds *odds, const sb_evidence *evidence, sb_chances *chances);

/* Only for scripts of api 1 and 2, right after `chances` came back with `none`: fills them with the
 * guess that those got. `evidence` is NULL if they came from the board. */
void sb_guess_for_old_apis(const sb_odds *odds, const sb_board *board, const sb_evidence *evidence,
                           sb_chances *chances);

/* A board for the exact counter that the same layouts fit, if ships of one size are taken as alike.
 * SB_LIMIT if there is none, SB_INVALID if plainly no layout fits, or SB_NO_MEMORY. */
sb_status sb_evidence_board(sb_odds *odds, const sb_evidence *evidence, sb_board *board);

/* ---- Random placement that is exactly uniform on tight grids too ---- */

/* Draws by rejection, else by counting, else by sb_pack, which alone is not uniform and whose
 * failures it shares. `layout` is `kept`, then the new pieces. Sets `*work`, on failure too.
 * For a bare grid that leaves out the getting ready, which is done once for the same rules. */
sb_status sb_place_fleet(sb_odds *odds, const sb_placement *placement, sb_random *random,
                         sb_fleet *layout, uint64_t *work, sb_error *error);

/* The same as a placer, valid as long as `odds` is. */
sb_placer sb_counting_placer(sb_odds *odds);
