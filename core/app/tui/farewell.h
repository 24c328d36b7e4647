/* The line that is left on the terminal, saying where a game is saved. */
#ifndef TUI_FAREWELL_H
#define TUI_FAREWELL_H

#include "rules/buffer.h"

void tui_saved(sb_buffer *out, const char *path, bool over);
/* When the last move could not be saved. */
void tui_saved_before(sb_buffer *out, const char *path);

#endif
