#include "tui/board/roster.h"

#include "base/buffer.h"
#include "console/locale.h"
#include "text/words.h"

tui_roster tui_roster_of(const sb_ruleset *rules, const uint8_t *kinds, int count, int mines) {
    tui_roster roster = {.rules = rules, .mines = mines};
    for (int i = 0; i < count; i++) {
        roster.left[kinds[i]]++;
    }
    return roster;
}

/* Lying down, so that it takes few rows. */
static sb_piece outline_of(const sb_kind *kind) {
    const sb_piece shape = kind->shape.size ? kind->shape : sb_straight_piece(0, kind->size, false);
    return shape.height > shape.width ? sb_piece_turned(shape) : shape;
}

/* Two rows of the shape to one of the screen. */
static void draw_shape(int y, int x, sb_piece shape, bool present) {
    static const char *const blocks[][2] = {{" ", " "}, {"▀", "\""}, {"▄", "a"}, {"█", "@"}};
    static const char *const dots[][2] = {{" ", " "}, {"'", "'"}, {".", "."}, {":", ":"}};
    for (int row = 0; row < shape.height; row += 2) {
        for (int column = 0; column < shape.width; column++) {
            const int halves = sb_piece_has(shape, sb_cell_at(column, row)) +
                               2 * sb_piece_has(shape, sb_cell_at(column, row + 1));
            const char *const *glyph = present ? blocks[halves] : dots[halves];
            tui_put(y + row / 2, x + column, 1, tui_style_of(present ? TUI_PLAIN : TUI_FAINT),
                    tui_glyph(glyph[0], glyph[1]));
        }
    }
}

/* A ship with a name is the start of that name, underlined to the ship's length. */
static void draw_straight(int y, int x, const tui_roster *roster, int index, bool present) {
    const sb_kind *kind = &roster->rules->kinds[index];
    const int whole = kind->size - (present ? tui_min(roster->hits[index], kind->size - 1) : 0);
    for (int cell = 0; cell < kind->size; cell++) {
        tui_put(y, x + cell, 1,
                tui_style_of(cell >= whole ? TUI_WARNING
                             : present     ? TUI_PLAIN
                                           : TUI_FAINT),
                cell >= whole ? "x"
                : present     ? tui_glyph("■", "@")
                              : tui_glyph("·", "."));
    }
    if (present && kind->name[0]) {
        const tui_style lettered = {-1, -1, TUI_UNDERLINE};
        sb_name name = text_kind_name(roster->rules, index);
        name.text[console_fit(name.text, whole)] = '\0';
        tui_put(y, x, whole, lettered, name.text);
    }
}

/* Puts things side by side, and then in another row. */
typedef struct line {
    tui_box box;
    int row, x, height;
} line;

/* Returns whether the thing, which then ends at at->x - 1, is in the box. */
static bool make_room(line *at, int width, int height) {
    if (at->x > 0 && at->x + width > at->box.width) {
        *at = (line){at->box, at->row + at->height, 0, 0};
    }
    at->x += width + 1;
    at->height = width > at->box.width ? SB_MAX_CELLS : tui_max(at->height, height);
    return at->row + at->height <= at->box.height;
}

/* Returns the rows needed, so a box with no height measures. */
static int draw_ships(tui_box box, const tui_roster *roster) {
    const sb_ruleset *rules = roster->rules;
    line at = {.box = box};
    for (int index = 1; index <= rules->kind_count; index++) {
        const sb_kind *kind = &rules->kinds[index];
        const sb_piece outline = outline_of(kind);
        for (int i = 0; i < kind->count; i++) {
            if (!make_room(&at, outline.width, (outline.height + 1) / 2)) {
                continue;
            }
            const int x = box.x + at.x - 1 - outline.width;
            if (outline.height > 1) {
                draw_shape(box.y + at.row, x, outline, i < roster->left[index]);
            } else {
                draw_straight(box.y + at.row, x, roster, index, i < roster->left[index]);
            }
        }
    }
    if (rules->mine_count > 0 && make_room(&at, rules->mine_count, 1)) {
        for (int i = 0; i < rules->mine_count; i++) {
            const bool present = i < roster->mines;
            tui_put(box.y + at.row, box.x + at.x - 1 - rules->mine_count + i, 1,
                    tui_style_of(present ? TUI_WARNING : TUI_FAINT),
                    present ? tui_glyph("¤", "+") : tui_glyph("·", "."));
        }
    }
    return at.row + at.height;
}

static void add_count(sb_buffer *text, const char *glyph, const char *label, int count) {
    if (count > 0) {
        sb_buffer_printf(text, "%s%s%s", text->size > 0 ? " " : "", glyph, label);
    }
    if (count > 1) {
        sb_buffer_printf(text, "%s%d", tui_glyph("×", "x"), count);
    }
}

static void draw_counts(tui_box box, const tui_roster *roster) {
    sb_buffer text = {0};
    add_count(&text, tui_glyph("¤", "+"), "", roster->mines);
    for (int kind = 1; kind <= roster->rules->kind_count; kind++) {
        const sb_name label = roster->rules->kinds[kind].name[0]
                                  ? text_kind_name(roster->rules, kind)
                                  : sb_label_name(roster->rules, kind);
        add_count(&text, tui_glyph("■", "@"), label.text, roster->left[kind]);
    }
    if (tui_wrap(box, 0, TUI_PLAIN, sb_buffer_string(&text)) > box.height) {
        tui_put_right(tui_cut_bottom(&box, 1), TUI_FAINT, tui_glyph("…", "..."));
    }
    sb_buffer_free(&text);
}

int tui_roster_height(const sb_ruleset *rules, int width) {
    return draw_ships((tui_box){.width = width}, &(tui_roster){.rules = rules});
}

void tui_roster_draw(tui_box box, const tui_roster *roster) {
    if (tui_roster_height(roster->rules, box.width) <= box.height) {
        draw_ships(box, roster);
    } else {
        draw_counts(box, roster);
    }
}
