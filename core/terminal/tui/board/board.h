/* Both grids of a game, as play, its ending and a replay all show them. */
#pragma once

#include "text/story.h"
#include "tui/widgets.h"

/* ---- One cell. Every state has a glyph of its own, so none needs colour ---- */

/* Beyond those of text_state: the piece that is being placed, and a person's pencil marks. */
enum {
    TUI_FITTING = TEXT_STATE_COUNT,
    TUI_CLASHING,
    TUI_PENCILLED_SHIP,
    TUI_PENCILLED_WATER,
    TUI_STATE_COUNT
};

/* The columns that a cell takes: a margin and the glyph, then another margin if there is room. */
enum { TUI_NARROW_CELL = 2, TUI_WIDE_CELL = 3 };

typedef enum tui_marker {
    TUI_UNMARKED,
    TUI_MARKS_LATEST, /* of the last volley */
    TUI_MARKS_FELLOW, /* of the same volley as the cell under the cursor */
    TUI_MARKS_CURSOR
} tui_marker;

typedef struct tui_cell {
    text_state state;
    tui_marker marker;
    bool shaded;                  /* every other cell of the open sea is */
    bool joins_left, joins_right; /* to the same ship */
    char tag[12]; /* two columns: its volley's number, or its ship's name or size; or "" */
    bool has_chance;
    double chance;
    double share; /* how hot it is drawn, from 0 to 1 */
} tui_cell;

/* Where cells are narrow, the cursor takes the next one's margin. */
void tui_cell_draw(int y, int x, int width, const tui_cell *cell);

/* A wide cell in that state, for a legend. */
void tui_cell_draw_sample(int y, int x, text_state state);

/* ---- One seat's grid under its title, scrolled if there is no room for all of it ---- */

/* The row numbers at the left, and the title and column letters above. */
enum { TUI_GRID_MARGIN = 3, TUI_GRID_HEAD = 2 };

/* What to show. Everything is borrowed. */
typedef struct tui_grid {
    const char *title;
    const char *aside; /* at the title's right, while no odds are shown; or NULL */
    const sb_ruleset *rules;
    const sb_board *board;
    const sb_fleet *layout;          /* NULL hides the fleet */
    const sb_heat *heat;             /* or NULL */
    bool heat_is_map;                /* a script's own figures, which are no odds */
    uint8_t overlay[SB_CELL_SLOTS];  /* a state to show in place of the cell's own; or 0 */
    uint8_t labels[SB_CELL_SLOTS];   /* the ship that an answer named there; or SB_NO_KIND */
    uint16_t volleys[SB_CELL_SLOTS]; /* under `totals`, the number of the one that called it */
    sb_cells latest;
    sb_piece preview; /* of size 0 for none */
    bool preview_fits;
    sb_cell cursor;  /* or SB_NO_CELL */
    sb_cell in_view; /* kept in sight while there is no cursor; or SB_NO_CELL */
} tui_grid;

/* Where a grid was last drawn. Starts as {0}, and is kept between frames. */
typedef struct tui_viewport {
    tui_box cells;
    int cell_width;
    int first_column, first_row;
} tui_viewport;

static inline int tui_grid_width(int columns, int cell_width) {
    /* Narrow cells need one more column, for the cursor's right side. */
    return TUI_GRID_MARGIN + columns * cell_width + (cell_width == TUI_NARROW_CELL);
}

void tui_grid_draw(const tui_grid *grid, tui_box box, int cell_width, tui_viewport *viewport);

/* Moves `cursor` if `input` is an arrow, a jump to an edge, the wheel, or the mouse on the grid.
 * Returns whether it was. */
bool tui_grid_steer(const sb_ruleset *rules, const tui_viewport *viewport, tui_input input,
                    sb_cell *cursor);

/* ---- A fleet as a row of small ships: in their shapes, and lettered with their names ---- */

/* The part of a fleet that is afloat, or still to be placed. */
typedef struct tui_roster {
    const sb_ruleset *rules;
    int left[SB_MAX_SHIPS + 1]; /* ships, by kind */
    int hits[SB_MAX_SHIPS + 1]; /* by kind, where the answers have named it */
    int mines;
} tui_roster;

tui_roster tui_roster_of(const sb_ruleset *rules, const uint8_t *kinds, int count, int mines);

/* The rows that the whole fleet takes. */
int tui_roster_height(const sb_ruleset *rules, int width);

/* The rest of the fleet is drawn as dots. Where the box is too small for that, the ships are
 * counted by kind. */
void tui_roster_draw(tui_box box, const tui_roster *roster);

/* ---- Sharing a window out among grids and text, without drawing ---- */

typedef struct tui_needs {
    const sb_ruleset *rules;
    int grid_count;   /* 1 or 2 */
    int favoured;     /* the grid, from the left, that is cut last */
    int rows_below;   /* the least for text */
    bool wants_panel; /* rather narrow cells than no panel */
} tui_needs;

typedef struct tui_arrangement {
    int cell_width;
    tui_box grids[2];
    tui_box fleets[2]; /* under each of two grids */
    tui_box below;
    tui_box panel; /* beside the grids; its width is 0 if there is no room */
} tui_arrangement;

tui_arrangement tui_arrange(tui_box body, const tui_needs *needs);

/* ---- Both grids ---- */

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

/* Takes the input that belongs to looking around, and then returns TUI_NO_KEY in its place. */
tui_input tui_boards_look(tui_boards *boards, tui_input input);

/* What the cell under the cursor holds, and its chance if the odds are shown. */
const char *tui_boards_aimed(const tui_boards *boards);

/* "You", or the seat's name. */
const char *tui_boards_name(const tui_boards *boards, sb_seat seat);

/* The latest events, newest first, as many as fit. */
void tui_log_draw(const tui_boards *boards, tui_box box);

/* Appends "A3 hit, D2 mine, miss x8". The grid shows where the misses fell. */
void tui_log_tell_briefly(sb_buffer *out, const sb_ruleset *rules, const sb_reply *replies,
                          int count);

/* ---- The help page: a variant's rules, the screen's keys, and what the glyphs mean ---- */

typedef enum tui_topic {
    TUI_ON_PLACING,
    TUI_ON_FIRING,
    TUI_ON_ANSWERING,
    TUI_ON_ENDING,
    TUI_ON_REPLAYING
} tui_topic;

void tui_help(const tui_boards *boards, tui_topic topic);
