/* Taking over the terminal, and giving it back. */
#ifndef TUI_TERMINAL_TERMINAL_H
#define TUI_TERMINAL_TERMINAL_H

#include "seabattle/status.h"

#include <stdbool.h>
#include <stddef.h>

/* Standard input and output are a terminal that can show the game. */
sb_status tui_terminal_check(sb_error *error);

static inline bool tui_available(void) {
    return tui_terminal_check(NULL) == SB_OK;
}

/* How many colours terminfo gives standard output: 8 or more, or else 0, as under NO_COLOR. */
int tui_terminal_colours(void);

sb_status tui_terminal_open(sb_error *error);

/* Restores the terminal and prints `farewell`. If a signal asked the program to end, it now does.
 */
void tui_terminal_close(const char *farewell);

/* Every screen returns once this is true: a signal came, the terminal is gone, or tui_leave was
 * called. */
bool tui_leaving(void);
void tui_leave(void);

enum { TUI_FOREVER = -1 };

typedef enum tui_wakening { TUI_QUIET, TUI_READABLE, TUI_RESUMED } tui_wakening;

/* Sleeps until there is input or a signal, for `milliseconds` at most. This is also where Ctrl-Z
 * takes effect, after which the screen is blank. */
tui_wakening tui_terminal_wait(int milliseconds);

#endif
