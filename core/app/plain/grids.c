#include "plain/grids.h"

#include "text/cells.h"
#include "text/terminal.h"
#include "text/text.h"
#include "text/words.h"

enum { PAGE_WIDTH = 80, GAP = 4, TITLE_ROW = -2, LETTERS_ROW = -1 };

typedef struct drawing {
    plain_console *console;
    const text_players *players;
    const sb_board *boards;
    const sb_ruleset *rules;
    bool seen[TEXT_STATE_COUNT];
} drawing;

static text_state state_at(const drawing *page, const plain_grid *grid, sb_cell cell) {
    for (int i = 0; grid->pending && i < grid->pending->count; i++) {
        if (grid->pending->cells[i] == cell) {
            return SB_MARK_PENDING;
        }
    }
    return text_state_at(&page->boards[grid->owner], grid->layout, cell);
}

static void add_title(sb_buffer *out, const text_players *players, sb_seat owner) {
    if (players->you == TEXT_NOBODY) {
        sb_buffer_printf(out, _("Grid of %s"), players->names[owner]);
    } else {
        sb_buffer_text(out, players->you == (int)owner ? _("Your grid") : _("Enemy grid"));
    }
}

static void add_row(drawing *page, const plain_grid *grid, int row) {
    sb_buffer *out = &page->console->text;
    if (row == TITLE_ROW) {
        add_title(out, page->players, grid->owner);
    } else if (row == LETTERS_ROW) {
        sb_buffer_text(out, "  ");
        for (int column = 0; column < page->rules->width; column++) {
            sb_buffer_printf(out, " %s", text_column_name(page->rules, column).text);
        }
    } else {
        sb_buffer_printf(out, "%2d", row + 1);
        for (int column = 0; column < page->rules->width; column++) {
            const text_state state = state_at(page, grid, sb_cell_at(column, row));
            page->seen[state] = true;
            sb_buffer_printf(out, " %c", text_glyph(state));
        }
    }
}

/* The columns that a grid and its title take. */
static int width_of(const drawing *page, const plain_grid *grid) {
    sb_buffer title = {0};
    add_title(&title, page->players, grid->owner);
    const int title_width = text_width(sb_buffer_string(&title));
    sb_buffer_free(&title);
    const int rows_width = 2 + 2 * page->rules->width;
    return title_width > rows_width ? title_width : rows_width;
}

/* `right` may be NULL. */
static void draw_side_by_side(drawing *page, const plain_grid *left, const plain_grid *right) {
    sb_buffer *out = &page->console->text;
    const int indent = width_of(page, left) + GAP;
    for (int row = TITLE_ROW; row < page->rules->height; row++) {
        add_row(page, left, row);
        if (right) {
            sb_buffer_printf(out, "%*s", indent - text_width(sb_buffer_string(out)), "");
            add_row(page, right, row);
        }
        plain_end(page->console);
    }
}

static void draw_key(const drawing *page) {
    sb_buffer *out = &page->console->text;
    const char *separator = "";
    sb_buffer_text(out, C_("of glyphs", "Key:"));
    for (text_state state = 0; state < TEXT_STATE_COUNT; state++) {
        if (page->seen[state]) {
            sb_buffer_printf(out, "%s %c %s", separator, text_glyph(state), text_state_word(state));
            separator = ",";
        }
    }
    plain_say(page->console, ".");
}

void plain_draw_grids(plain_screen *screen, const plain_grid *grids, int count) {
    drawing page = {
        &screen->console, &screen->players, screen->position->boards, screen->rules, {0}};
    if (count == 2 && width_of(&page, &grids[0]) + GAP + width_of(&page, &grids[1]) < PAGE_WIDTH) {
        draw_side_by_side(&page, &grids[0], &grids[1]);
    } else {
        for (int i = 0; i < count; i++) {
            draw_side_by_side(&page, &grids[i], NULL);
        }
    }
    draw_key(&page);
}
