#include "plain/grids.h"

#include "console/locale.h"
#include "game/controller.h"
#include "game/volleys.h"
#include "text/text.h"
#include "text/words.h"

#include <stdio.h>

enum { PAGE_WIDTH = 80, GAP = 4, TITLE_ROW = -2, LETTERS_ROW = -1 };

static const char pencil_glyphs[] = {[SB_PENCIL_SHIP] = 's', [SB_PENCIL_WATER] = 'w'};

typedef struct drawing {
    plain_console *console;
    const text_players *players;
    const sb_position *position;
    const sb_ruleset *rules;
    uint16_t volleys[2][SB_CELL_SLOTS]; /* by the grid's owner */
    int cell_widths[2];
    bool seen[TEXT_STATE_COUNT];
    bool seen_pencil[SB_PENCIL_WATER + 1];
    bool seen_number;
} drawing;

static text_state state_at(const drawing *page, const plain_grid *grid, sb_cell cell) {
    for (int i = 0; grid->pending && i < grid->pending->count; i++) {
        if (grid->pending->cells[i] == cell) {
            return SB_MARK_PENDING;
        }
    }
    return text_state_at(&page->position->boards[grid->owner], grid->layout, cell);
}

static void add_title(sb_buffer *out, const text_players *players, sb_seat owner) {
    if (players->you == TEXT_NOBODY) {
        sb_buffer_printf(out, _("Grid of %s"), players->names[owner]);
    } else {
        sb_buffer_text(out, players->you == (int)owner ? _("Your grid") : _("Enemy grid"));
    }
}

/* Under `totals`, a cell of an unknown fleet's grid has the number of its volley, while that may
 * still help to place a ship. */
static void add_cell(drawing *page, const plain_grid *grid, sb_cell cell) {
    const text_state state = state_at(page, grid, cell);
    const int pencil =
        grid->pencils && sb_takes_pencil((sb_mark)state) ? grid->pencils[cell] : SB_PENCIL_NONE;
    const int width = page->cell_widths[grid->owner];
    char number[8] = "";
    if (width > 1 && (state == SB_MARK_SHOT || state == SB_MARK_HIT)) {
        snprintf(number, sizeof number, "%d", page->volleys[grid->owner][cell]);
    }
    /* A backfire is of no volley at this grid. */
    number[0] = (char)(number[0] == '0' ? '\0' : number[0]);
    page->seen_number |= number[0] != '\0';
    page->seen_pencil[pencil] = true;
    page->seen[state] |= pencil == SB_PENCIL_NONE;
    sb_buffer_printf(&page->console->text, " %*s%c", width - 1, number,
                     pencil == SB_PENCIL_NONE ? text_glyph(state) : pencil_glyphs[pencil]);
}

static void add_row(drawing *page, const plain_grid *grid, int row) {
    sb_buffer *out = &page->console->text;
    if (row == TITLE_ROW) {
        add_title(out, page->players, grid->owner);
    } else if (row == LETTERS_ROW) {
        sb_buffer_text(out, "  ");
        for (int column = 0; column < page->rules->width; column++) {
            sb_buffer_printf(out, "%*s%s", page->cell_widths[grid->owner], "",
                             text_column_name(page->rules, column).text);
        }
    } else {
        sb_buffer_printf(out, "%2d", row + 1);
        for (int column = 0; column < page->rules->width; column++) {
            add_cell(page, grid, sb_cell_at(column, row));
        }
    }
}

/* The columns that a grid and its title take. */
static int width_of(const drawing *page, const plain_grid *grid) {
    sb_buffer title = {0};
    add_title(&title, page->players, grid->owner);
    const int title_width = console_width(sb_buffer_string(&title));
    sb_buffer_free(&title);
    const int rows_width = 2 + (1 + page->cell_widths[grid->owner]) * page->rules->width;
    return title_width > rows_width ? title_width : rows_width;
}

/* `right` may be NULL. */
static void draw_side_by_side(drawing *page, const plain_grid *left, const plain_grid *right) {
    sb_buffer *out = &page->console->text;
    const int indent = width_of(page, left) + GAP;
    for (int row = TITLE_ROW; row < page->rules->height; row++) {
        add_row(page, left, row);
        if (right) {
            sb_buffer_printf(out, "%*s", indent - console_width(sb_buffer_string(out)), "");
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
    for (int pencil = SB_PENCIL_SHIP; pencil <= SB_PENCIL_WATER; pencil++) {
        if (page->seen_pencil[pencil]) {
            sb_buffer_printf(out, "%s %c %s", separator, pencil_glyphs[pencil],
                             pencil == SB_PENCIL_SHIP ? _("pencilled ship") : _("pencilled water"));
            separator = ",";
        }
    }
    sb_buffer_text(out, page->seen_number ? ". " : ".");
    plain_say(page->console, "%s",
              page->seen_number
                  ? _("A number is the cell's volley; type volleys for their answers.")
                  : "");
}

void plain_draw_grids(plain_screen *screen, const plain_grid *grids, int count) {
    drawing page = {.console = &screen->console,
                    .players = &screen->players,
                    .position = screen->position,
                    .rules = screen->rules};
    for (const plain_grid *grid = grids; grid < grids + count; grid++) {
        uint16_t *volleys = page.volleys[grid->owner];
        const int last =
            sb_number_volleys(&page.position->log, sb_other_seat(grid->owner), volleys);
        const bool numbered = page.rules->totals && !grid->layout && last > 0;
        page.cell_widths[grid->owner] = 1 + (numbered ? snprintf(NULL, 0, "%d", last) : 0);
    }
    if (count == 2 && width_of(&page, &grids[0]) + GAP + width_of(&page, &grids[1]) < PAGE_WIDTH) {
        draw_side_by_side(&page, &grids[0], &grids[1]);
    } else {
        for (int i = 0; i < count; i++) {
            draw_side_by_side(&page, &grids[i], NULL);
        }
    }
    draw_key(&page);
}
