/* Both grids of a game, as play, its ending and a replay all show them. */
#ifndef TUI_BOARD_BOARDS_H
#define TUI_BOARD_BOARDS_H

#include "formats/replay/header.h"
#include "text/story.h"
#include "tui/board/arrange.h"
#include "tui/board/grid.h"
#include "tui/board/roster.h"
#include "tui/widgets/frame.h"

typedef struct tui_boards {
    const sb_header *header;
    const sb_position *position;
    text_players players;
    /* By the seat that owns the grid. After tui_boards_set, a screen may add its cursor and so on.
     */
    tui_grid grids[2];
    tui_roster rosters[2];
    tui_viewport viewports[2];
    /* Tab lends the arrows to a grid that has no cursor, to scroll it and read its cells. */
    bool looking;
    sb_seat looked_at;
    sb_cell gaze;
} tui_boards;

/* The seat of the only person in a game, or TEXT_NOBODY. */
int tui_only_person(const sb_header *header);

/* `you` is the seat that is addressed and put on the left, or TEXT_NOBODY. */
void tui_boards_start(tui_boards *boards, const sb_header *header, int you);

/* Shows `position` with the latest volley at each grid, and as yet no fleet. */
void tui_boards_set(tui_boards *boards, const sb_position *position);

/* The seat on the left, at place 0, or on the right. */
sb_seat tui_boards_seat_at(const tui_boards *boards, int place);

/* A frame with the variant and the players in its title. */
tui_box tui_boards_frame(const tui_boards *boards, const tui_keys *keys);

/* Starts a frame and draws the grids. Returns where text may go. */
tui_arrangement tui_boards_draw(tui_boards *boards, const tui_keys *keys, int rows_below,
                                bool wants_panel);

/* Takes the input that belongs to looking around, and returns whether this did. */
bool tui_boards_look(tui_boards *boards, tui_input input);

/* Appends what the cell under the cursor holds, and its chance if the odds are shown. */
void tui_boards_describe_cursor(const tui_boards *boards, sb_buffer *out);

/* "You", or the seat's name. */
const char *tui_boards_name(const tui_boards *boards, sb_seat seat);

/* Under `totals`, the volley that called the cell under the cursor, as an event's index; or -1. */
int tui_boards_inspected_volley(const tui_boards *boards);

#endif
