#define NCURSES_WIDECHAR 1
#include "tui/terminal/draw.h"

#include "base/utf8.h"
#include "console/locale.h"

#include <curses.h>
#include <string.h>
#include <wchar.h>

/* A character and the accents on it. */
typedef struct cluster {
    wchar_t characters[CCHARW_MAX + 1];
    int width;
    size_t size; /* in the text */
} cluster;

tui_box tui_cut_top(tui_box *box, int rows) {
    const tui_box cut = {box->y, box->x, tui_clamp(rows, 0, box->height), box->width};
    box->y += cut.height;
    box->height -= cut.height;
    return cut;
}

tui_box tui_cut_bottom(tui_box *box, int rows) {
    const int height = tui_clamp(rows, 0, box->height);
    box->height -= height;
    return (tui_box){box->y + box->height, box->x, height, box->width};
}

const char *tui_glyph(const char *unicode, const char *ascii) {
    return console_is_utf8() ? unicode : ascii;
}

/* The first character of `text`, or what stands in for one that cannot be shown. */
static wchar_t first_character(const char *text, size_t *size) {
    uint32_t character = 0;
    *size = sb_utf8_decode(text, strnlen(text, 4), &character);
    if (*size == 0) {
        *size = 1;
        return L'?';
    }
    if (character == '\n' || character == '\t' || character == '\r') {
        return L' ';
    }
    return sb_is_control(character) || wcwidth((wchar_t)character) < 0 ? L'?' : (wchar_t)character;
}

/* Joiners, variation selectors and tags: terminals disagree on the width of what they make. */
static bool changes_width(wchar_t character) {
    return (character >= 0x200B && character <= 0x206F) ||
           (character >= 0xFE00 && character <= 0xFE0F) || character == 0xFEFF ||
           character == 0x20E3 || character >= 0xE0000;
}

/* `text` is not empty. Accents with nothing to sit on get a space. */
static cluster first_cluster(const char *text) {
    cluster found = {.characters = {L' '}, .width = 1};
    size_t size = 0;
    const wchar_t base = first_character(text, &size);
    if (wcwidth(base) > 0) {
        found = (cluster){.characters = {base}, .width = wcwidth(base), .size = size};
    }
    for (int count = 1; text[found.size]; found.size += size) {
        const wchar_t accent = first_character(text + found.size, &size);
        if (wcwidth(accent) != 0) {
            break;
        }
        if (count < CCHARW_MAX && !changes_width(accent)) {
            found.characters[count++] = accent;
        }
    }
    return found;
}

int tui_width(const char *text) {
    int width = 0;
    while (*text) {
        const cluster next = first_cluster(text);
        width += next.width;
        text += next.size;
    }
    return width;
}

static attr_t attributes_of(tui_style style) {
    return (style.emphasis & TUI_BOLD ? A_BOLD : 0) | (style.emphasis & TUI_DIM ? A_DIM : 0) |
           (style.emphasis & TUI_REVERSE ? A_REVERSE : 0) |
           (style.emphasis & TUI_UNDERLINE ? A_UNDERLINE : 0);
}

/* Draws as much of the first `size` bytes as fits. Returns the columns taken. */
static int put_part(int y, int x, int width, tui_style style, const char *text, size_t size) {
    const bool coloured = style.foreground >= 0 || style.background >= 0;
    const int pair = coloured ? tui_max(0, alloc_pair(style.foreground, style.background)) : 0;
    int used = 0;
    for (size_t at = 0; at < size;) {
        const cluster next = first_cluster(text + at);
        if (used + next.width > tui_min(width, COLS - x)) {
            break;
        }
        cchar_t cell;
        setcchar(&cell, next.characters, attributes_of(style), (short)pair, NULL);
        mvadd_wch(y, x + used, &cell);
        used += next.width;
        at += next.size;
    }
    return used;
}

int tui_put(int y, int x, int width, tui_style style, const char *text) {
    if (tui_width(text) <= width) {
        return put_part(y, x, width, style, text, strlen(text));
    }
    const char *ellipsis = tui_glyph("…", "...");
    const int used = put_part(y, x, width - tui_width(ellipsis), style, text, strlen(text));
    return used + put_part(y, x + used, width - used, style, ellipsis, strlen(ellipsis));
}

void tui_put_centred(tui_box box, tui_role role, const char *text) {
    const int margin = tui_max(0, box.width - tui_width(text)) / 2;
    if (box.height > 0) {
        tui_put(box.y, box.x + margin, box.width - margin, tui_style_of(role), text);
    }
}

int tui_put_right(tui_box box, tui_role role, const char *text) {
    const int width = tui_min(box.width, tui_width(text));
    return box.height > 0
               ? tui_put(box.y, box.x + box.width - width, width, tui_style_of(role), text)
               : 0;
}

void tui_fill(tui_box box, tui_style style) {
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            put_part(y, x, 1, style, " ", 1);
        }
    }
}

/* The bytes of the first line: whole words if any fit, and never nothing of a word. */
static size_t line_size(const char *text, int width) {
    size_t size = 0;
    size_t last_space = 0;
    for (int used = 0; text[size] && text[size] != '\n';) {
        const cluster next = first_cluster(text + size);
        if (text[size] == ' ') {
            last_space = size;
        }
        used += next.width;
        if (used > width && size > 0) {
            return last_space > 0 ? last_space : size;
        }
        size += next.size;
    }
    return size;
}

int tui_wrap(tui_box box, int skipped, tui_role role, const char *text) {
    int count = 0;
    for (; *text; count++) {
        const size_t size = line_size(text, box.width);
        const int row = count - skipped;
        if (row >= 0 && row < box.height) {
            put_part(box.y + row, box.x, box.width, tui_style_of(role), text, size);
        }
        text += size + strspn(text + size, " ");
        text += *text == '\n';
    }
    return count;
}

int tui_height(int width, const char *text) {
    return tui_wrap((tui_box){.width = width}, 0, TUI_PLAIN, text);
}

void tui_flow(tui_box *box, tui_role role, const char *text) {
    tui_cut_top(box, tui_wrap(*box, 0, role, text));
}
