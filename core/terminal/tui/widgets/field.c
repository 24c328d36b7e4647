#include "tui/widgets/field.h"

#include "base/utf8.h"
#include "console/locale.h"
#include "text/text.h"
#include "tui/widgets/frame.h"

#include <stdlib.h>
#include <string.h>

enum { CONTROL_U = 21 };

static bool continues_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

static void append(char *text, size_t capacity, uint32_t character) {
    static const unsigned char leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    const size_t tail = (size_t)(character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    size_t size = strlen(text);
    if (size + tail + 2 > capacity) {
        return;
    }
    text[size++] = (char)(leads[tail] | character >> 6 * tail);
    for (size_t left = tail; left > 0; left--) {
        text[size++] = (char)(0x80 | (character >> 6 * (left - 1) & 0x3F));
    }
    text[size] = '\0';
}

void tui_field_edit(char *text, size_t capacity, int key) {
    size_t size = strlen(text);
    if (key == CONTROL_U) {
        text[0] = '\0';
    } else if (key == TUI_BACKSPACE && size > 0) {
        while (--size > 0 && continues_character(text[size])) {
        }
        text[size] = '\0';
    } else if (tui_is_character(key) && !sb_is_control((uint32_t)key)) {
        append(text, capacity, (uint32_t)key);
    }
}

const char *tui_field_end(const char *text, int width) {
    while (*text && tui_width(text) > width) {
        do {
            text++;
        } while (continues_character(*text));
    }
    return text;
}

static void draw_field(tui_box box, const char *text) {
    text = tui_field_end(text, box.width - 3);
    tui_fill(box, tui_style_of(TUI_BAR));
    const int used = tui_put(box.y, box.x + 1, box.width - 3, tui_style_of(TUI_BAR), text);
    tui_put(box.y, box.x + 1 + used, 1, tui_style_of(TUI_BAR), "_");
}

bool tui_ask_text(const char *title, const char *question, const char *complaint, char *text,
                  size_t capacity) {
    tui_keys keys = {0};
    tui_keys_add(&keys, TUI_ENTER, _("accept"));
    tui_keys_add_group(&keys, "Ctrl-U", _("clear"));
    tui_keys_add(&keys, TUI_ESCAPE, _("back"));
    while (!tui_leaving()) {
        tui_box body = tui_column(tui_frame(title, "", &keys));
        tui_flow(&body, TUI_PLAIN, question);
        tui_cut_top(&body, 1);
        draw_field(tui_cut_top(&body, 1), text);
        tui_cut_top(&body, 1);
        tui_flow(&body, TUI_BAD, complaint);
        const int key = tui_read(TUI_FOREVER).key;
        if (key == TUI_ENTER || key == TUI_ESCAPE) {
            return key == TUI_ENTER;
        }
        tui_field_edit(text, capacity, key);
    }
    return false;
}

bool tui_ask_path(const char *title, char *text, size_t capacity, sb_buffer *path) {
    if (!tui_ask_text(title, _("Type the file's path."), "", text, capacity) || !*text) {
        return false;
    }
    const char *home = getenv("HOME");
    const bool from_home = home && text[0] == '~' && (text[1] == '/' || !text[1]);
    sb_buffer_clear(path);
    sb_buffer_text(path, from_home ? home : "");
    console_encode(path, text + from_home);
    return !path->failed;
}
