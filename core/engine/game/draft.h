/* A fleet in the making: the piece in hand, and every step back. */
#pragma once

#include "base/buffer.h"
#include "rules/fleet.h"

typedef struct sb_draft_state {
    sb_fleet layout;  /* legal so far, in the order laid, with every ship's kind */
    sb_fleet by_hand; /* the part that a shuffle keeps */
    /* At A1, as it is turned. A mine has SB_NO_KIND. Its size is 0 once everything is laid. */
    sb_piece held;
    bool down; /* how a straight ship is taken in hand */
} sb_draft_state;

typedef struct sb_draft {
    const sb_ruleset *rules;
    sb_draft_state now;
    sb_buffer history; /* of sb_draft_state */
} sb_draft;

/* `draft` is {0}, or has been started before. */
void sb_draft_start(sb_draft *draft, const sb_ruleset *rules);
void sb_draft_free(sb_draft *draft);

static inline bool sb_draft_is_whole(const sb_draft *draft) {
    return draft->now.held.size == 0;
}

static inline bool sb_draft_holds_mine(const sb_draft *draft) {
    return draft->now.held.size == 1 && draft->now.held.kind == SB_NO_KIND;
}

/* The piece in hand with its corner on `cursor`, but pushed back onto the grid. */
sb_piece sb_draft_preview(const sb_draft *draft, sb_cell cursor);
/* The first cell from `cursor` on where the piece in hand fits; `cursor` if there is none. */
sb_cell sb_draft_next_room(const sb_draft *draft, sb_cell cursor);

/* A previewed or a typed piece. A single cell is a mine if one is held. A ship without a kind is of
 * the kind in hand if it can be, and else of the first that is left. */
bool sb_draft_fits(const sb_draft *draft, sb_piece piece, sb_refusal *refusal);
bool sb_draft_lay(sb_draft *draft, sb_piece piece, sb_refusal *refusal);
/* Whatever is held. */
bool sb_draft_lay_mine(sb_draft *draft, sb_cell cell, sb_refusal *refusal);

/* Takes the piece on `*cursor` in hand, and moves the cursor to its corner. False if none is there.
 */
bool sb_draft_pick_up(sb_draft *draft, sb_cell *cursor);

/* These change the piece in hand: to the next kind that is left, by a quarter turn, to its mirror
 * image, and under `bent` to its next shape. */
void sb_draft_hold_next(sb_draft *draft);
void sb_draft_turn(sb_draft *draft);
void sb_draft_mirror(sb_draft *draft);
void sb_draft_bend(sb_draft *draft);

/* One of each set of a kind's forms that are turns or mirrors of each other. Returns how many. */
int sb_kind_shapes(const sb_ruleset *rules, int kind, sb_piece shapes[SB_MAX_FORMS]);

/* What a shuffle keeps: the pieces laid by hand, unless that is all of them. */
const sb_fleet *sb_draft_kept(const sb_draft *draft);
/* `whole` completes what is kept. */
void sb_draft_fill(sb_draft *draft, const sb_fleet *whole);

/* False if no step is left. `*lifted` is the piece that left the grid, if just one did; else {0}.
 */
bool sb_draft_undo(sb_draft *draft, sb_piece *lifted);
