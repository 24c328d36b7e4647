/* A line of typed text. */
#ifndef TUI_WIDGETS_FIELD_H
#define TUI_WIDGETS_FIELD_H

#include "base/buffer.h"

/* Adds a character to the UTF-8 `text` if there is room; Backspace takes one off, Ctrl-U all. */
void tui_field_edit(char *text, size_t capacity, int key);

/* As much of the text's end as fits in `width` columns. */
const char *tui_field_end(const char *text, int width);

/* Asks for a line, starting from `text`, under any `complaint` of the last try. False if the person
 * backs out. */
bool tui_ask_text(const char *title, const char *question, const char *complaint, char *text,
                  size_t capacity);

/* The same for a file. `path` gets it in the locale's encoding, with a leading ~ expanded. */
bool tui_ask_path(const char *title, char *text, size_t capacity, sb_buffer *path);

#endif
