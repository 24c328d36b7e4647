/* Text on the screen. It is UTF-8 from anywhere: nothing in it can leave the room it is given. */
#pragma once

#include "console/locale.h"
#include "text/text.h"
#include "tui/terminal.h"

enum { TUI_BOLD = 1, TUI_DIM = 2, TUI_REVERSE = 4, TUI_UNDERLINE = 8 };

/* A colour of -1 is the terminal's own. */
typedef struct tui_style {
    int foreground;
    int background;
    int emphasis;
} tui_style;

typedef enum tui_role {
    /* Text, on the terminal's own background, be that light or dark. */
    TUI_PLAIN,
    TUI_FAINT,
    TUI_STRONG,
    TUI_ACCENT,
    TUI_GOOD,
    TUI_BAD,
    TUI_WARNING,
    /* With a background of their own. */
    TUI_BAR,
    TUI_SELECTED,
    /* On a grid. */
    TUI_SEA,
    TUI_SEA_SHADED,
    TUI_WATER,
    TUI_SPLASH,
    TUI_HULL,
    TUI_HULL_HIT,
    TUI_HULL_SUNK,
    TUI_HULL_REVEALED,
    TUI_HULL_FITTING,
    TUI_HULL_CLASHING,
    TUI_MINE,
    TUI_CALLED,
    TUI_POOLED,
    TUI_FELLOW,
    TUI_ISLAND,
    TUI_PENCIL_SHIP,
    TUI_PENCIL_WATER,
    TUI_CURSOR,
    TUI_ROLE_COUNT
} tui_role;

tui_style tui_style_of(tui_role role);

/* `share` is from 0 to 1, for the likeliest cell. */
tui_style tui_heat_style(double share);

/* ---- Boxes and text ---- */

typedef struct tui_box {
    int y, x, height, width;
} tui_box;

static inline int tui_min(int first, int second) {
    return first < second ? first : second;
}

static inline int tui_max(int first, int second) {
    return first > second ? first : second;
}

/* `lowest` wins if the bounds cross. */
static inline int tui_clamp(int value, int lowest, int highest) {
    return tui_max(lowest, tui_min(value, highest));
}

/* The first of `all` rows, of which `shown` are in sight, after the least scrolling to `wanted`. */
static inline int tui_scroll_to(int first, int shown, int all, int wanted) {
    return tui_clamp(tui_clamp(first, wanted - shown + 1, wanted), 0, all - shown);
}

static inline bool tui_box_has(tui_box box, int y, int x) {
    return y >= box.y && y < box.y + box.height && x >= box.x && x < box.x + box.width;
}

/* Takes up to `rows` rows off the top of `box`, or off its bottom. */
tui_box tui_cut_top(tui_box *box, int rows);
tui_box tui_cut_bottom(tui_box *box, int rows);

/* `unicode` in a UTF-8 locale, else `ascii`. */
const char *tui_glyph(const char *unicode, const char *ascii);

/* One line, cut with an ellipsis if it is wider than `width`. Returns the columns it took. */
int tui_put(int y, int x, int width, tui_role role, const char *text);
int tui_put_styled(int y, int x, int width, tui_style style, const char *text);
/* The same at one end of the box's first row. They take those columns off the box. */
void tui_put_left(tui_box *box, tui_role role, const char *text);
void tui_put_right(tui_box *box, tui_role role, const char *text);

void tui_fill(tui_box box, tui_style style);

/* Breaks `text` at spaces and line ends, and draws the lines from `skipped` on that fit the box.
 * Returns how many lines there are in all, so a box with no height measures. */
int tui_wrap(tui_box box, int skipped, tui_role role, const char *text);
int tui_height(int width, const char *text);

/* Wraps `text` at the top of `box`, and takes those rows off it. */
void tui_flow(tui_box *box, tui_role role, const char *text);
/* The same, but if it does not all fit, the last row is a button for the rest. */
void tui_flow_or_offer(tui_box box, tui_role role, const char *text, int key, const char *offer);

/* Puts things side by side in a box, and then in another row. Starts as {.box = ..., .gap = ...}.
 */
typedef struct tui_shelf {
    tui_box box;
    int gap;
    int row, x, height;
} tui_shelf;

/* The place of the next thing, whose height is 0 if it is not all in the box. */
tui_box tui_shelve(tui_shelf *shelf, int width, int height);

/* ---- What every screen has: a title bar, a key line, and a loop of drawing and reading ---- */

enum { TUI_LEAST_COLUMNS = 50, TUI_LEAST_LINES = 16, TUI_MOST_KEYS = 12 };

/* One without a label is left out. A click on it counts as its key. */
typedef struct tui_key {
    int key;
    const char *label;
} tui_key;

/* They end at the first without a key. */
typedef struct tui_keys {
    tui_key entries[TUI_MOST_KEYS + 1];
} tui_keys;

void tui_keys_add(tui_keys *keys, int key, const char *label);
bool tui_keys_have(const tui_keys *keys, int key);

/* The note is for the person to read until their next key. Screens draw it where it suits them,
 * and every frame has the status line above its keys. Either may be empty. */
extern struct tui_line {
    tui_role role;
    sb_buffer text;
} tui_note, tui_status_line;

/* Empties the note, and returns it to be written in. */
sb_buffer *tui_note_start(tui_role role);
/* A note of a single text. */
void tui_note_say(tui_role role, const char *text);
/* "FILE:LINE: cause"; `file` may be NULL. */
void tui_note_error(const char *file, const sb_error *error);
/* As tui_flow, but while there is a note, that stands in place of the text. */
void tui_flow_note_or(tui_box *box, tui_role role, const char *text);

/* Starts a new picture, and returns the room between the two bars. */
tui_box tui_frame(const char *title, const char *aside, const tui_keys *keys);

/* The middle of a frame's room, no wider than is easy to read. */
tui_box tui_column(tui_box body);

/* Until the next frame, a click in `box` counts as `key`. */
void tui_button(tui_box box, int key);

/* Shows the picture as it stands, before work that may take a moment. */
void tui_show(void);

/* Unless `work` is NULL, a wait for a key that has no end of its own is broken off a few times a
 * second, to call that and draw again. If it returns false, that counts as Esc. */
extern struct tui_listener {
    bool (*work)(void *context);
    void *context;
} tui_listener;

/* Shows the picture and reads. While the window is too small it says so, and takes no move. */
tui_input tui_read(int milliseconds);
tui_input tui_read_keeping_note(int milliseconds);
