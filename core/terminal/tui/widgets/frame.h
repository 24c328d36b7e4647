/* What every screen has: a title bar, a key line, and a loop of drawing and reading. */
#ifndef TUI_WIDGETS_FRAME_H
#define TUI_WIDGETS_FRAME_H

#include "base/buffer.h"
#include "tui/terminal/draw.h"
#include "tui/terminal/input.h"

enum { TUI_LEAST_COLUMNS = 50, TUI_LEAST_LINES = 16, TUI_MOST_KEYS = 12 };

/* Starts as {0}. The labels are borrowed. */
typedef struct tui_keys {
    int count;
    struct {
        int key;
        const char *name;
        const char *label;
    } entries[TUI_MOST_KEYS];
} tui_keys;

/* A click on the entry counts as its key. */
void tui_keys_add(tui_keys *keys, int key, const char *label);
void tui_keys_add_named(tui_keys *keys, int key, const char *name, const char *label);
/* For several keys at once, such as the arrows. */
void tui_keys_add_group(tui_keys *keys, const char *name, const char *label);
bool tui_keys_have(const tui_keys *keys, int key);

/* Starts a new picture, and returns the room between the two bars. */
tui_box tui_frame(const char *title, const char *aside, const tui_keys *keys);

/* The middle of a frame's room, no wider than is easy to read. */
tui_box tui_column(tui_box body);

/* Until the next frame, a click in `box` counts as `key`. */
void tui_button(tui_box box, int key);

/* Shows the picture as it stands, before work that may take a moment. */
void tui_show(void);

/* Shows the picture and reads. While the window is too small it says so, and takes no move. */
tui_input tui_read(int milliseconds);

/* A line for the person, kept until their next key. Starts as {0}. */
typedef struct tui_note {
    tui_role role;
    sb_buffer text;
} tui_note;

/* Empties the note, and returns it to be written in. */
sb_buffer *tui_note_start(tui_note *note, tui_role role);
/* "FILE:LINE: cause"; `file` may be NULL. */
void tui_note_error(tui_note *note, const char *file, const sb_error *error);

#endif
