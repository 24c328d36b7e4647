/* A fleet in the making: the piece in hand, and every step back. Knows nothing of the screen. */
#ifndef TUI_GAME_DOCK_H
#define TUI_GAME_DOCK_H

#include "base/buffer.h"
#include "rules/fleet.h"

/* In place of a length. */
enum { TUI_A_MINE = 0, TUI_NOTHING = -1 };

typedef struct tui_berthing {
    sb_fleet layout;
    sb_fleet by_hand; /* the part that a shuffle keeps */
    int held;         /* a length, TUI_A_MINE, or TUI_NOTHING once all is placed */
    bool down;
} tui_berthing;

typedef struct tui_dock {
    const sb_ruleset *rules;
    tui_berthing now;
    sb_buffer history; /* of tui_berthing */
} tui_dock;

void tui_dock_start(tui_dock *dock, const sb_ruleset *rules);
void tui_dock_free(tui_dock *dock);

/* Where the piece in hand would lie: from `cursor`, but pushed back onto the grid. */
sb_piece tui_dock_preview(const tui_dock *dock, sb_cell cursor);

/* A one-cell `piece` is a mine if that is what is held. */
bool tui_dock_fits(const tui_dock *dock, sb_piece piece, sb_refusal *refusal);
bool tui_dock_place(tui_dock *dock, sb_piece piece, sb_refusal *refusal);

/* The first cell from `cursor` on where the piece in hand fits; `cursor` if there is none. */
sb_cell tui_dock_next_room(const tui_dock *dock, sb_cell cursor);

/* Takes the piece on `*cursor` in hand, and moves the cursor to its start. False if there is none.
 */
bool tui_dock_pick_up(tui_dock *dock, sb_cell *cursor);

/* Holds the next kind of piece that is still to be placed. */
void tui_dock_hold_next(tui_dock *dock);

/* `whole` completes now.by_hand. */
void tui_dock_fill(tui_dock *dock, const sb_fleet *whole);

bool tui_dock_undo(tui_dock *dock);

#endif
