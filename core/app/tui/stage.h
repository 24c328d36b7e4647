/* Both grids of a game, as play, its ending and a replay all show them. */
#ifndef TUI_STAGE_H
#define TUI_STAGE_H

#include "formats/header.h"
#include "text/story.h"
#include "tui/arrange.h"
#include "tui/frame.h"
#include "tui/grid.h"

typedef struct tui_stage {
    const sb_header *header;
    const sb_game *game;
    text_players players;
    /* By the seat that owns the grid. After tui_stage_set, a screen may add its cursor and so on.
     */
    tui_grid grids[2];
    tui_viewport viewports[2];
    /* Tab lends the arrows to a grid that has no cursor, to scroll it and read its cells. */
    bool looking;
    sb_seat looked_at;
    sb_cell gaze;
} tui_stage;

/* The seat of the only person in a game, or TEXT_NOBODY. */
int tui_only_person(const sb_header *header);

/* `you` is the seat that is addressed and put on the left, or TEXT_NOBODY. */
void tui_stage_start(tui_stage *stage, const sb_header *header, int you);

/* Shows `game` with the fleets that are asked for, and the latest volley at each grid. */
void tui_stage_set(tui_stage *stage, const sb_game *game, bool show_a, bool show_b);

/* The seat on the left, at place 0, or on the right. */
sb_seat tui_stage_seat_at(const tui_stage *stage, int place);

/* A frame with the variant and the players in its title. */
tui_box tui_stage_frame(const tui_stage *stage, const tui_keys *keys);

/* Starts a frame and draws the grids. Returns where text may go. */
tui_arrangement tui_stage_draw(tui_stage *stage, const tui_keys *keys, int rows_below,
                               bool wants_panel);

/* Takes the input that belongs to looking around, and returns whether this did. */
bool tui_stage_look(tui_stage *stage, tui_input input);

/* Appends what the cell under the cursor holds, and its chance if the odds are shown. */
void tui_stage_describe_cursor(const tui_stage *stage, sb_buffer *out);

/* "You", or the seat's name. */
const char *tui_stage_name(const tui_stage *stage, sb_seat seat);

/* The last volley that `seat` fired in `log`, as an event's index, or -1. */
int tui_latest_volley(const sb_log *log, sb_seat seat);

#endif
