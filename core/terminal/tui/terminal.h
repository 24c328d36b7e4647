/* Taking over the terminal, reading it, and giving it back. */
#pragma once

#include "os/system.h"
#include "tui/tui.h"

sb_status tui_open(sb_error *error);
/* Restores the terminal, prints the farewell, and passes on `status`. If a signal asked the program
 * to end, it now does. */
sb_status tui_close(sb_status status);

extern sb_buffer tui_farewell;

/* 256 colours where the terminal has them, else 8, else (or under NO_COLOR) none. */
extern enum tui_palette { TUI_RICH, TUI_BASIC, TUI_MONOCHROME } tui_palette;

/* Every screen returns once this is true: a signal came, the terminal is gone, or tui_leave was
 * called. */
bool tui_leaving(void);
void tui_leave(void);

enum { TUI_FOREVER = -1 };

/* ---- Keys and the mouse ---- */

/* A key is a Unicode character, or one of these. */
enum {
    TUI_NO_KEY = 0, /* nothing to act on, but the screen is to be drawn again */
    TUI_TAB = '\t',
    TUI_ENTER = '\n',
    TUI_CONTROL_U = 21,
    TUI_ESCAPE = 27,
    TUI_BACKSPACE = 127,
    TUI_UP = 0x110000, /* as far as the wheel they are pairs, backwards first */
    TUI_DOWN,
    TUI_LEFT,
    TUI_RIGHT,
    TUI_HOME,
    TUI_END,
    TUI_PAGE_UP,
    TUI_PAGE_DOWN,
    TUI_WHEEL_UP,
    TUI_WHEEL_DOWN,
    TUI_HOVER,
    TUI_CLICK,
    TUI_RIGHT_CLICK,
    TUI_TIMEOUT,
    TUI_YES, /* in any language */
    TUI_NO,
    TUI_ARROWS, /* this and the next three stand for several keys in a key line */
    TUI_UP_DOWN,
    TUI_LEFT_RIGHT,
    TUI_DIGITS,
    TUI_FIRST_CHOICE /* and upwards: a click on one of a row of choices */
};

typedef struct tui_input {
    int key;
    int y, x; /* for the mouse */
} tui_input;

/* Returns TUI_TIMEOUT after `milliseconds`, which may be 0 or TUI_FOREVER. */
tui_input tui_input_read(int milliseconds);

/* Makes `input` the next to be read. */
void tui_input_unread(tui_input input);

/* Drops what has been typed ahead, before a question that it was not meant for. */
void tui_input_discard(void);

/* Of os_steady_milliseconds; 0 once the time has come. */
int tui_milliseconds_until(int64_t deadline);

static inline bool tui_is_character(int key) {
    return key >= ' ' && key != TUI_BACKSPACE && key < TUI_UP;
}

/* Whether the person did something, as opposed to time passing or the pointer drifting. */
static inline bool tui_is_deliberate(int key) {
    return key != TUI_NO_KEY && key != TUI_TIMEOUT && key != TUI_HOVER;
}

/* How far a key scrolls something that shows `screenful` of `all` rows; 0 for any other key. */
int tui_scroll_step(int key, int wheel, int screenful, int all);

/* The arrow that h, j, k or l stands for; any other key as it is. */
int tui_as_arrow(int key);

/* A letter in lower case, and a Russian one as the Latin letter on its key. */
int tui_as_latin(int key);

/* For screens where nothing is typed: both of the above, and q as Esc. */
int tui_as_command(int key);
