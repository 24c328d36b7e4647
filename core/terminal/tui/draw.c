#include "tui/draw.h"

#include <curses.h>
#include <string.h>

// clang-format off
static const tui_style styles[TUI_ROLE_COUNT][TUI_MONOCHROME + 1] = {
    [TUI_PLAIN]         = {{-1, -1, 0},          {-1, -1, 0},                            {-1, -1, 0}},
    [TUI_FAINT]         = {{244, -1, 0},         {-1, -1, TUI_DIM},                      {-1, -1, TUI_DIM}},
    [TUI_STRONG]        = {{-1, -1, TUI_BOLD},   {-1, -1, TUI_BOLD},                     {-1, -1, TUI_BOLD}},
    [TUI_ACCENT]        = {{32, -1, TUI_BOLD},   {COLOR_CYAN, -1, TUI_BOLD},             {-1, -1, TUI_BOLD}},
    [TUI_GOOD]          = {{35, -1, TUI_BOLD},   {COLOR_GREEN, -1, TUI_BOLD},            {-1, -1, TUI_BOLD}},
    [TUI_BAD]           = {{203, -1, TUI_BOLD},  {COLOR_RED, -1, TUI_BOLD},              {-1, -1, TUI_BOLD}},
    [TUI_WARNING]       = {{172, -1, TUI_BOLD},  {COLOR_YELLOW, -1, TUI_BOLD},           {-1, -1, TUI_BOLD}},
    [TUI_BAR]           = {{231, 24, TUI_BOLD},  {COLOR_WHITE, COLOR_BLUE, TUI_BOLD},    {-1, -1, TUI_REVERSE}},
    [TUI_SELECTED]      = {{16, 221, 0},         {COLOR_BLACK, COLOR_CYAN, 0},           {-1, -1, TUI_REVERSE}},
    [TUI_SEA]           = {{74, 25, 0},          {COLOR_CYAN, COLOR_BLUE, 0},            {-1, -1, TUI_DIM}},
    [TUI_SEA_SHADED]    = {{74, 26, 0},          {COLOR_CYAN, COLOR_BLUE, 0},            {-1, -1, TUI_DIM}},
    [TUI_WATER]         = {{68, 17, 0},          {COLOR_CYAN, COLOR_BLUE, 0},            {-1, -1, TUI_DIM}},
    [TUI_SPLASH]        = {{231, 17, TUI_BOLD},  {COLOR_WHITE, COLOR_BLUE, TUI_BOLD},    {-1, -1, 0}},
    [TUI_HULL]          = {{239, 251, 0},        {COLOR_BLACK, COLOR_WHITE, 0},          {-1, -1, TUI_REVERSE}},
    [TUI_HULL_HIT]      = {{16, 208, TUI_BOLD},  {COLOR_BLACK, COLOR_YELLOW, 0},         {-1, -1, TUI_REVERSE}},
    [TUI_HULL_SUNK]     = {{224, 124, TUI_BOLD}, {COLOR_WHITE, COLOR_RED, TUI_BOLD},     {-1, -1, TUI_REVERSE}},
    [TUI_HULL_REVEALED] = {{16, 183, TUI_BOLD},  {COLOR_WHITE, COLOR_MAGENTA, TUI_BOLD}, {-1, -1, TUI_REVERSE}},
    [TUI_HULL_FITTING]  = {{22, 120, 0},         {COLOR_BLACK, COLOR_GREEN, 0},          {-1, -1, TUI_REVERSE}},
    [TUI_HULL_CLASHING] = {{231, 197, TUI_BOLD}, {COLOR_WHITE, COLOR_RED, TUI_BOLD},     {-1, -1, TUI_BOLD}},
    [TUI_MINE]          = {{226, 17, TUI_BOLD},  {COLOR_YELLOW, COLOR_BLUE, TUI_BOLD},   {-1, -1, TUI_BOLD}},
    [TUI_CALLED]        = {{16, 123, TUI_BOLD},  {COLOR_BLACK, COLOR_GREEN, 0},          {-1, -1, TUI_REVERSE}},
    [TUI_POOLED]        = {{231, 60, 0},         {COLOR_WHITE, COLOR_MAGENTA, 0},        {-1, -1, 0}},
    [TUI_FELLOW]        = {{16, 229, 0},         {COLOR_BLACK, COLOR_WHITE, 0},          {-1, -1, TUI_BOLD}},
    [TUI_ISLAND]        = {{22, 143, 0},         {COLOR_BLACK, COLOR_GREEN, 0},          {-1, -1, TUI_BOLD}},
    [TUI_PENCIL_SHIP]   = {{215, 94, TUI_BOLD},  {COLOR_YELLOW, COLOR_BLACK, TUI_BOLD},  {-1, -1, TUI_BOLD}},
    [TUI_PENCIL_WATER]  = {{110, 18, 0},         {COLOR_CYAN, COLOR_BLACK, 0},           {-1, -1, TUI_DIM}},
    [TUI_CURSOR]        = {{16, 226, TUI_BOLD},  {COLOR_BLACK, COLOR_CYAN, 0},           {-1, -1, TUI_BOLD}},
};
// clang-format on

tui_style tui_style_of(tui_role role) {
    return styles[role][tui_palette];
}

tui_style tui_heat_style(double share) {
    /* Each is lighter than the last, so the order shows without telling hues apart. */
    static const int rich[] = {17, 18, 54, 90, 126, 162, 168, 209, 215, 228};
    static const int basic[] = {COLOR_BLUE, COLOR_BLUE, COLOR_MAGENTA, COLOR_RED, COLOR_YELLOW};
    const int levels = (int)SB_COUNT_OF(rich);
    const int level = (int)(share * (levels - 1));
    const bool hottest = level == levels - 1;
    switch (tui_palette) {
    case TUI_RICH:
        return (tui_style){level < 6 ? 253 : 16, rich[level], hottest ? TUI_BOLD : 0};
    case TUI_BASIC:
        return (tui_style){level < 8 ? COLOR_WHITE : COLOR_BLACK, basic[level / 2], 0};
    default:
        return (tui_style){-1, -1, hottest ? TUI_BOLD | TUI_UNDERLINE : 0};
    }
}

/* ---- Boxes and text ---- */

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
        const console_cluster next = console_first_cluster(text + at);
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

int tui_put_styled(int y, int x, int width, tui_style style, const char *text) {
    if (console_width(text) <= width) {
        return put_part(y, x, width, style, text, strlen(text));
    }
    const char *ellipsis = tui_glyph("…", "...");
    const int used = put_part(y, x, width - console_width(ellipsis), style, text, strlen(text));
    return used + put_part(y, x + used, width - used, style, ellipsis, strlen(ellipsis));
}

int tui_put(int y, int x, int width, tui_role role, const char *text) {
    return tui_put_styled(y, x, width, tui_style_of(role), text);
}

void tui_put_left(tui_box *box, tui_role role, const char *text) {
    const int used = tui_put(box->y, box->x, box->height > 0 ? box->width : 0, role, text);
    box->x += used;
    box->width -= used;
}

void tui_put_right(tui_box *box, tui_role role, const char *text) {
    const int width = box->height > 0 ? tui_min(box->width, console_width(text)) : 0;
    box->width -= tui_put(box->y, box->x + box->width - width, width, role, text);
}

void tui_fill(tui_box box, tui_style style) {
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            put_part(y, x, 1, style, " ", 1);
        }
    }
}

int tui_wrap(tui_box box, int skipped, tui_role role, const char *text) {
    int count = 0;
    for (; *text; count++) {
        const size_t size = console_wrap(text, box.width);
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

void tui_flow_or_offer(tui_box box, tui_role role, const char *text, int key, const char *offer) {
    if (box.height > 1 && tui_height(box.width, text) > box.height) {
        tui_box last = tui_cut_bottom(&box, 1);
        tui_button(last, key);
        tui_put_left(&last, TUI_ACCENT, offer);
    }
    tui_flow(&box, role, text);
}

tui_box tui_shelve(tui_shelf *shelf, int width, int height) {
    const tui_box box = shelf->box;
    if (shelf->x > 0 && shelf->x + width > box.width) {
        *shelf = (tui_shelf){box, shelf->gap, shelf->row + shelf->height, 0, 0};
    }
    const int x = box.x + shelf->x;
    shelf->x += width + shelf->gap;
    shelf->height = tui_max(shelf->height, height);
    return (tui_box){box.y + shelf->row, x, shelf->row + height <= box.height ? height : 0, width};
}

/* ---- The frame ---- */

enum { MOST_BUTTONS = 128, KEY_GAP = 2, READING_WIDTH = 74 };

static struct {
    tui_box box;
    int key;
} buttons[MOST_BUTTONS];
static int button_count;

struct tui_line tui_note, tui_status_line;
struct tui_listener tui_listener;

void tui_keys_add(tui_keys *keys, int key, const char *label) {
    int count = 0;
    while (count < TUI_MOST_KEYS - 1 && keys->entries[count].key) {
        count++;
    }
    keys->entries[count] = (tui_key){key, label};
}

bool tui_keys_have(const tui_keys *keys, int key) {
    const tui_key *entry = keys->entries;
    while (entry->key && (entry->key != key || !entry->label)) {
        entry++;
    }
    return entry->key;
}

/* NULL for one that is named by its character. */
static const char *name_of(int key) {
    const tui_key names[] = {{' ', _("Space")},
                             {TUI_ENTER, "Enter"},
                             {TUI_ESCAPE, "Esc"},
                             {TUI_TAB, "Tab"},
                             {TUI_BACKSPACE, "Bksp"},
                             {TUI_CONTROL_U, "Ctrl-U"},
                             {'>', "< >"},
                             {TUI_DIGITS, "1-9"},
                             {TUI_YES, C_("key for yes", "y")},
                             {TUI_NO, C_("key for no", "n")},
                             {TUI_ARROWS, tui_glyph("←↑↓→", _("Arrows"))},
                             {TUI_UP_DOWN, tui_glyph("↑↓", _("Up, Down"))},
                             {TUI_LEFT_RIGHT, tui_glyph("←→", _("Left, Right"))}};
    for (size_t i = 0; i < SB_COUNT_OF(names); i++) {
        if (names[i].key == key) {
            return names[i].label;
        }
    }
    return NULL;
}

/* Returns the rows needed, so a box with no height measures. */
static int draw_keys(tui_box box, const tui_keys *keys) {
    tui_shelf shelf = {.box = box, .gap = KEY_GAP};
    for (const tui_key *entry = keys->entries; entry->key; entry++) {
        const char character[] = {(char)entry->key, '\0'};
        const char *name = name_of(entry->key) ? name_of(entry->key) : character;
        if (entry->label) {
            tui_box at =
                tui_shelve(&shelf, console_width(name) + 1 + console_width(entry->label), 1);
            tui_button(at, entry->key);
            tui_put_left(&at, TUI_ACCENT, name);
            tui_put_right(&at, TUI_PLAIN, entry->label);
        }
    }
    return shelf.row + 1;
}

static void draw_title(tui_box bar, const char *title, const char *aside) {
    const int wanted = tui_min(console_width(aside), bar.width / 2);
    const int used = tui_put(bar.y, bar.x, bar.width - wanted - 2, TUI_BAR, title);
    tui_put_right(&(tui_box){bar.y, bar.x + used + 2, 1, bar.width - used - 2}, TUI_BAR, aside);
}

tui_box tui_frame(const char *title, const char *aside, const tui_keys *keys) {
    erase();
    button_count = 0;
    tui_box body = {0, 1, tui_max(LINES, TUI_LEAST_LINES), tui_max(COLS, TUI_LEAST_COLUMNS) - 2};
    tui_fill((tui_box){0, 0, 1, COLS}, tui_style_of(TUI_BAR));
    draw_title(tui_cut_top(&body, 1), title, aside);
    draw_keys(tui_cut_bottom(&body, draw_keys((tui_box){.width = body.width}, keys)), keys);
    const char *status = sb_buffer_string(&tui_status_line.text);
    tui_wrap(tui_cut_bottom(&body, tui_min(2, tui_height(body.width, status))), 0,
             tui_status_line.role, status);
    return body;
}

tui_box tui_column(tui_box body) {
    const int width = tui_min(body.width, READING_WIDTH);
    return (tui_box){body.y + 1, body.x + (body.width - width) / 2, body.height - 1, width};
}

void tui_button(tui_box box, int key) {
    if (box.height > 0 && button_count < MOST_BUTTONS) {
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

tui_input tui_read_keeping_note(int milliseconds) {
    enum { LISTEN_MS = 200 };
    tui_show();
    const bool blind = is_too_small();
    milliseconds = blind ? TUI_FOREVER : milliseconds;
    const bool listens = milliseconds == TUI_FOREVER && tui_listener.work;
    const tui_input input = tui_input_read(listens ? LISTEN_MS : milliseconds);
    if (listens && input.key == TUI_TIMEOUT) {
        return (tui_input){.key =
                               tui_listener.work(tui_listener.context) ? TUI_NO_KEY : TUI_ESCAPE};
    }
    if (blind) {
        if (tui_as_command(input.key) == TUI_ESCAPE) {
            tui_leave();
        }
        return (tui_input){.key = TUI_NO_KEY};
    }
    for (int i = 0; i < button_count && input.key == TUI_CLICK; i++) {
        if (tui_box_has(buttons[i].box, input.y, input.x)) {
            return (tui_input){.key = buttons[i].key};
        }
    }
    return input;
}

tui_input tui_read(int milliseconds) {
    const tui_input input = tui_read_keeping_note(milliseconds);
    if (tui_is_deliberate(input.key)) {
        sb_buffer_clear(&tui_note.text);
    }
    return input;
}

sb_buffer *tui_note_start(tui_role role) {
    tui_note.role = role;
    sb_buffer_clear(&tui_note.text);
    return &tui_note.text;
}

void tui_note_say(tui_role role, const char *text) {
    sb_buffer_text(tui_note_start(role), text);
}

void tui_note_error(const char *file, const sb_error *error) {
    sb_buffer *note = tui_note_start(TUI_BAD);
    if (file) {
        const char *slash = strrchr(file, '/');
        console_decode(note, slash && slash[1] ? slash + 1 : file);
        sb_buffer_printf(note, error->line > 0 ? ":%ld: " : ": ", error->line);
    }
    sb_buffer_text(note, error->message);
}

void tui_flow_note_or(tui_box *box, tui_role role, const char *text) {
    const bool noted = tui_note.text.size > 0;
    tui_flow(box, noted ? tui_note.role : role, noted ? tui_note.text.bytes : text);
}
