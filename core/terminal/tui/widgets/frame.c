#include "tui/widgets/frame.h"

#include "text/text.h"

#include <curses.h>
#include <string.h>

enum { MOST_BUTTONS = 128, KEY_GAP = 2, READING_WIDTH = 74 };

static struct {
    tui_box box;
    int key;
} buttons[MOST_BUTTONS];
static int button_count;

/* NULL for a key that is named by its own character. */
static const char *name_of_key(int key) {
    switch (key) {
    case TUI_ENTER:
        return "Enter";
    case TUI_ESCAPE:
        return "Esc";
    case TUI_TAB:
        return "Tab";
    case TUI_BACKSPACE:
        return "Bksp";
    case ' ':
        return _("Space");
    default:
        return NULL;
    }
}

void tui_keys_add_named(tui_keys *keys, int key, const char *name, const char *label) {
    keys->count = tui_min(keys->count + 1, TUI_MOST_KEYS);
    keys->entries[keys->count - 1].key = key;
    keys->entries[keys->count - 1].name = name;
    keys->entries[keys->count - 1].label = label;
}

void tui_keys_add(tui_keys *keys, int key, const char *label) {
    tui_keys_add_named(keys, key, name_of_key(key), label);
}

void tui_keys_add_group(tui_keys *keys, const char *name, const char *label) {
    tui_keys_add_named(keys, TUI_NO_KEY, name, label);
}

bool tui_keys_have(const tui_keys *keys, int key) {
    for (int i = 0; i < keys->count; i++) {
        if (key != TUI_NO_KEY && keys->entries[i].key == key) {
            return true;
        }
    }
    return false;
}

/* Returns the rows needed, so a box with no height measures. */
static int draw_keys(tui_box box, const tui_keys *keys) {
    int row = 0;
    int x = 0;
    for (int i = 0; i < keys->count; i++) {
        const char character[] = {(char)keys->entries[i].key, '\0'};
        const char *name = keys->entries[i].name ? keys->entries[i].name : character;
        const int name_width = tui_width(name) + 1;
        const int width = name_width + tui_width(keys->entries[i].label);
        if (x > 0 && x + width > box.width) {
            row++;
            x = 0;
        }
        if (row < box.height) {
            const tui_box entry = {box.y + row, box.x + x, 1, width};
            tui_put(entry.y, entry.x, width, tui_style_of(TUI_ACCENT), name);
            tui_put(entry.y, entry.x + name_width, width - name_width, tui_style_of(TUI_PLAIN),
                    keys->entries[i].label);
            tui_button(entry, keys->entries[i].key);
        }
        x += width + KEY_GAP;
    }
    return row + 1;
}

static void draw_title(tui_box bar, const char *title, const char *aside) {
    const int wanted = tui_min(tui_width(aside), bar.width / 2);
    const int used = tui_put(bar.y, bar.x, bar.width - wanted - 2, tui_style_of(TUI_BAR), title);
    tui_put_right((tui_box){bar.y, bar.x + used + 2, 1, bar.width - used - 2}, TUI_BAR, aside);
}

tui_box tui_frame(const char *title, const char *aside, const tui_keys *keys) {
    erase();
    button_count = 0;
    tui_box body = {0, 1, tui_max(LINES, TUI_LEAST_LINES), tui_max(COLS, TUI_LEAST_COLUMNS) - 2};
    tui_fill((tui_box){0, 0, 1, COLS}, tui_style_of(TUI_BAR));
    draw_title(tui_cut_top(&body, 1), title, aside);
    draw_keys(tui_cut_bottom(&body, draw_keys((tui_box){.width = body.width}, keys)), keys);
    return body;
}

tui_box tui_column(tui_box body) {
    const int width = tui_min(body.width, READING_WIDTH);
    return (tui_box){body.y + 1, body.x + (body.width - width) / 2, body.height - 1, width};
}

void tui_button(tui_box box, int key) {
    if (button_count < MOST_BUTTONS) {
        buttons[button_count].box = box;
        buttons[button_count++].key = key;
    }
}

static bool is_too_small(void) {
    return COLS < TUI_LEAST_COLUMNS || LINES < TUI_LEAST_LINES;
}

void tui_show(void) {
    if (is_too_small()) {
        char text[512];
        snprintf(text, sizeof text,
                 _("The window is too small. It is %dx%d, and the game needs %dx%d. Enlarge it, or "
                   "press q to leave."),
                 COLS, LINES, TUI_LEAST_COLUMNS, TUI_LEAST_LINES);
        erase();
        tui_wrap((tui_box){0, 0, LINES, COLS}, 0, TUI_WARNING, text);
    }
    refresh();
}

tui_input tui_read(int milliseconds) {
    tui_show();
    if (is_too_small()) {
        if (tui_as_command(tui_input_read(TUI_FOREVER).key) == TUI_ESCAPE) {
            tui_leave();
        }
        return (tui_input){.key = TUI_NO_KEY};
    }
    const tui_input input = tui_input_read(milliseconds);
    for (int i = 0; i < button_count && input.key == TUI_CLICK; i++) {
        if (tui_box_has(buttons[i].box, input.y, input.x)) {
            return (tui_input){.key = buttons[i].key};
        }
    }
    return input;
}

sb_buffer *tui_note_start(tui_note *note, tui_role role) {
    note->role = role;
    sb_buffer_clear(&note->text);
    return &note->text;
}

void tui_note_error(tui_note *note, const char *file, const sb_error *error) {
    sb_buffer *text = tui_note_start(note, TUI_BAD);
    if (file) {
        const char *slash = strrchr(file, '/');
        sb_buffer_text(text, slash && slash[1] ? slash + 1 : file);
        if (error->line > 0) {
            sb_buffer_printf(text, ":%ld", error->line);
        }
        sb_buffer_text(text, ": ");
    }
    sb_buffer_text(text, error->message);
}
