/* Keys and the mouse. */
#ifndef TUI_TERMINAL_INPUT_H
#define TUI_TERMINAL_INPUT_H

#include "tui/terminal/terminal.h"

/* A key is a Unicode character, or one of these. */
enum {
    TUI_NO_KEY = 0, /* nothing to act on, but the screen is to be drawn again */
    TUI_TAB = '\t',
    TUI_ENTER = '\n',
    TUI_ESCAPE = 27,
    TUI_BACKSPACE = 127,
    TUI_UP = 0x110000,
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
    TUI_FIRST_CHOICE /* and upwards: a click on one of a row of choices */
};

typedef struct tui_input {
    int key;
    int y, x; /* for the mouse */
} tui_input;

void tui_input_start(void);

/* Returns TUI_TIMEOUT after `milliseconds`, which may be 0 or TUI_FOREVER. */
tui_input tui_input_read(int milliseconds);

/* Makes `input` the next to be read. */
void tui_input_unread(tui_input input);

/* Drops what has been typed ahead, before a question that it was not meant for. */
void tui_input_discard(void);

/* A steady clock. */
long long tui_milliseconds(void);
/* 0 once the time has come. */
int tui_milliseconds_until(long long deadline);

static inline bool tui_is_character(int key) {
    return key >= ' ' && key != TUI_BACKSPACE && key < TUI_UP;
}

/* Whether the person did something, as opposed to time passing or the pointer drifting. */
static inline bool tui_is_deliberate(int key) {
    return key != TUI_NO_KEY && key != TUI_TIMEOUT && key != TUI_HOVER;
}

/* The arrow that h, j, k or l stands for; any other key as it is. */
int tui_as_arrow(int key);

/* A letter in lower case, and a Russian one as the Latin letter on its key. */
int tui_as_latin(int key);

/* For screens where nothing is typed: both of the above, and q as Esc. */
int tui_as_command(int key);

#endif
