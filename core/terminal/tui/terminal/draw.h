/* Text on the screen. It is UTF-8 from anywhere: nothing in it can leave the room it is given. */
#ifndef TUI_TERMINAL_DRAW_H
#define TUI_TERMINAL_DRAW_H

#include "tui/terminal/style.h"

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

static inline bool tui_box_has(tui_box box, int y, int x) {
    return y >= box.y && y < box.y + box.height && x >= box.x && x < box.x + box.width;
}

/* Takes up to `rows` rows off the top of `box`, or off its bottom. */
tui_box tui_cut_top(tui_box *box, int rows);
tui_box tui_cut_bottom(tui_box *box, int rows);

/* `unicode` in a UTF-8 locale, else `ascii`. */
const char *tui_glyph(const char *unicode, const char *ascii);

int tui_width(const char *text);

/* One line, cut with an ellipsis if it is wider than `width`. Returns the columns it took. */
int tui_put(int y, int x, int width, tui_style style, const char *text);
/* The same, in the middle of the box's first row, or at its right end. */
void tui_put_centred(tui_box box, tui_role role, const char *text);
int tui_put_right(tui_box box, tui_role role, const char *text);

void tui_fill(tui_box box, tui_style style);

/* Breaks `text` at spaces and line ends, and draws the lines from `skipped` on that fit the box.
 * Returns how many lines there are in all, so a box with no height measures. */
int tui_wrap(tui_box box, int skipped, tui_role role, const char *text);
int tui_height(int width, const char *text);

/* Wraps `text` at the top of `box`, and takes those rows off it. */
void tui_flow(tui_box *box, tui_role role, const char *text);

#endif
