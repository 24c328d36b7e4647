#include "tui/board/grid.h"

#include "console/locale.h"
#include "rules/fleet.h"
#include "text/text.h"
#include "text/words.h"
#include "tui/widgets/frame.h"

#include <stdio.h>

enum { WHEEL_ROWS = 3 };

/* What is worked out once for all the cells. */
typedef struct survey {
    sb_cells joined; /* cells whose ship goes on to the right */
    float hottest;
} survey;

/* One who sees a fleet sees which of its ships are sunk, whatever has been told. */
static text_state state_of(const tui_grid *grid, sb_cell cell) {
    const text_state state = text_state_at(grid->board, grid->layout, cell);
    const int index =
        state == SB_MARK_HIT && grid->layout ? sb_fleet_piece_at(grid->layout, cell) : -1;
    const bool sunk =
        index >= 0 && sb_cells_cover_piece(&grid->board->shot, sb_fleet_piece(grid->layout, index));
    return grid->overlay[cell] ? grid->overlay[cell] : sunk ? SB_MARK_SUNK : state;
}

/* Odds that are older than the marks show what the shooter faced, beside what came of it. */
static bool has_chance(const tui_grid *grid, sb_cell cell) {
    const sb_mark mark = sb_board_mark(grid->board, cell);
    return grid->heat &&
           (mark == SB_MARK_UNKNOWN || (grid->heat[cell] > 0 && mark != SB_MARK_REVEALED));
}

static survey survey_grid(const tui_grid *grid) {
    survey found = {.hottest = 0};
    const sb_piece *ships = grid->layout ? grid->layout->ships : grid->board->sunk;
    const int count = grid->layout ? grid->layout->ship_count : grid->board->sunk_count;
    for (const sb_piece *ship = ships; ship < ships + count; ship++) {
        for (int row = 0; row < ship->height; row++) {
            const uint32_t cells = sb_piece_row(*ship, row);
            found.joined.rows[sb_cell_row(ship->corner) + row] |= cells & cells >> 1;
        }
    }
    for (sb_cell cell = 0; sb_on_grid(grid->rules, cell); cell = sb_next_cell(grid->rules, cell)) {
        if (has_chance(grid, cell) && grid->heat[cell] > found.hottest) {
            found.hottest = grid->heat[cell];
        }
    }
    return found;
}

static tui_marker marker_of(const tui_grid *grid, sb_cell cell) {
    const int inspected = grid->cursor == SB_NO_CELL ? 0 : grid->volleys[grid->cursor];
    if (cell == grid->cursor && grid->preview.size == 0) {
        return TUI_MARKS_CURSOR;
    }
    return inspected > 0 && grid->volleys[cell] == inspected ? TUI_MARKS_FELLOW
           : sb_cells_has(&grid->latest, cell)               ? TUI_MARKS_LATEST
                                                             : TUI_UNMARKED;
}

/* What its owner can see needs no tag. */
static void tag_cell(const tui_grid *grid, sb_cell cell, tui_cell *look) {
    const sb_kind *ship = &grid->rules->kinds[grid->labels[cell]];
    if (grid->layout) {
        return;
    }
    if (sb_board_mark(grid->board, cell) == SB_MARK_SHOT) {
        snprintf(look->tag, sizeof look->tag, "%2d", grid->volleys[cell] % 100);
    } else if (ship->name[0]) {
        const sb_name name = text_kind_name(grid->rules, grid->labels[cell]);
        snprintf(look->tag, sizeof look->tag, "%.*s", (int)console_fit(name.text, 2), name.text);
    } else if (ship->size > 0) {
        snprintf(look->tag, sizeof look->tag, "%2d", ship->size);
    }
}

static tui_cell describe_cell(const tui_grid *grid, const survey *found, sb_cell cell) {
    const int column = sb_cell_column(cell);
    tui_cell look = {.state = state_of(grid, cell),
                     .marker = marker_of(grid, cell),
                     .shaded = (column + sb_cell_row(cell)) % 2 != 0};
    if (sb_piece_has(grid->preview, cell)) {
        look.state = grid->preview_fits ? TUI_FITTING : TUI_CLASHING;
        look.joins_left = column > 0 && sb_piece_has(grid->preview, (sb_cell)(cell - 1));
        look.joins_right = sb_piece_has(grid->preview, (sb_cell)(cell + 1));
        return look;
    }
    if (look.state != SB_MARK_PENDING) {
        look.joins_left = column > 0 && sb_cells_has(&found->joined, (sb_cell)(cell - 1));
        look.joins_right = sb_cells_has(&found->joined, cell);
    }
    tag_cell(grid, cell, &look);
    if (has_chance(grid, cell)) {
        look.has_chance = true;
        look.chance = grid->heat[cell];
        look.share = found->hottest > 0 ? grid->heat[cell] / found->hottest : 0;
    }
    return look;
}

/* The least scrolling that shows `wanted`. */
static int scroll_to(int first, int shown, int all, int wanted) {
    return tui_clamp(tui_clamp(first, wanted - shown + 1, wanted), 0, all - shown);
}

static void scroll_viewport(const tui_grid *grid, tui_viewport *viewport) {
    const sb_cell corner = sb_cell_at(viewport->first_column, viewport->first_row);
    const sb_piece held = grid->preview;
    const sb_cell wanted[] = {
        corner,
        held.size > 0 ? (sb_cell)(held.corner + sb_cell_at(held.width - 1, held.height - 1))
                      : SB_NO_CELL,
        grid->cursor != SB_NO_CELL ? grid->cursor : grid->in_view};
    for (size_t i = 0; i < SB_COUNT_OF(wanted); i++) {
        if (wanted[i] != SB_NO_CELL) {
            viewport->first_column =
                scroll_to(viewport->first_column, viewport->cells.width / viewport->cell_width,
                          grid->rules->width, sb_cell_column(wanted[i]));
            viewport->first_row = scroll_to(viewport->first_row, viewport->cells.height,
                                            grid->rules->height, sb_cell_row(wanted[i]));
        }
    }
}

/* The title, and arrows towards whatever is out of sight. */
static void draw_title(const tui_grid *grid, const tui_viewport *viewport, int width) {
    const int columns = viewport->cells.width / viewport->cell_width;
    const struct {
        bool more;
        int key;
        const char *arrow;
    } sides[] = {
        {viewport->first_column + columns < grid->rules->width, TUI_END, tui_glyph("→", ">")},
        {viewport->first_row + viewport->cells.height < grid->rules->height, TUI_PAGE_DOWN,
         tui_glyph("↓", "v")},
        {viewport->first_row > 0, TUI_PAGE_UP, tui_glyph("↑", "^")},
        {viewport->first_column > 0, TUI_HOME, tui_glyph("←", "<")}};
    const bool active = grid->cursor != SB_NO_CELL;
    tui_box row = {viewport->cells.y - TUI_GRID_HEAD, viewport->cells.x, 1, width};
    for (size_t i = 0; i < SB_COUNT_OF(sides); i++) {
        if (sides[i].more) {
            row.width -= tui_put_right(row, TUI_WARNING, sides[i].arrow);
            tui_button((tui_box){row.y, row.x + row.width, 1, 1}, active ? sides[i].key : TUI_TAB);
        }
    }
    if (row.width < width && !active) {
        row.width -= tui_put_right(row, TUI_ACCENT, "Tab");
    }
    row.width -= row.width < width;
    const char *aside = !grid->heat         ? grid->aside
                        : grid->heat_is_map ? _("the script's map")
                        : grid->heat_exact  ? _("odds")
                                            : _("estimate");
    if (aside && (grid->heat || tui_width(grid->title) + tui_width(aside) < row.width)) {
        row.width -= tui_put_right(row, TUI_FAINT, aside) + 1;
    }
    tui_put(row.y, row.x, row.width, tui_style_of(active ? TUI_ACCENT : TUI_STRONG), grid->title);
}

static void draw_labels(const tui_grid *grid, const tui_viewport *viewport) {
    const tui_box cells = viewport->cells;
    const bool aimed = grid->cursor != SB_NO_CELL;
    for (int i = 0; i < cells.width / viewport->cell_width; i++) {
        const int column = viewport->first_column + i;
        const bool lit = aimed && column == sb_cell_column(grid->cursor);
        tui_put(cells.y - 1, cells.x + i * viewport->cell_width + 1, 1,
                tui_style_of(lit ? TUI_WARNING : TUI_FAINT),
                text_column_name(grid->rules, column).text);
    }
    for (int i = 0; i < cells.height; i++) {
        const int row = viewport->first_row + i;
        const bool lit = aimed && row == sb_cell_row(grid->cursor);
        char number[16];
        snprintf(number, sizeof number, "%2d", row + 1);
        tui_put(cells.y + i, cells.x - TUI_GRID_MARGIN, 2,
                tui_style_of(lit ? TUI_WARNING : TUI_FAINT), number);
    }
}

static void draw_cells(const tui_grid *grid, const tui_viewport *viewport) {
    const survey found = survey_grid(grid);
    const tui_box cells = viewport->cells;
    const int width = viewport->cell_width;
    /* Right to left, so that a cursor's right side is not drawn over. */
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x + cells.width - width; x >= cells.x; x -= width) {
            const sb_cell cell = tui_viewport_cell(viewport, (tui_input){TUI_HOVER, y, x});
            const tui_cell look = describe_cell(grid, &found, cell);
            tui_cell_draw(y, x, width, &look);
        }
    }
}

void tui_grid_draw(const tui_grid *grid, tui_box box, int cell_width, tui_viewport *viewport) {
    const int room = box.width - tui_grid_width(0, cell_width);
    viewport->cell_width = cell_width;
    viewport->cells = (tui_box){box.y + TUI_GRID_HEAD, box.x + TUI_GRID_MARGIN,
                                tui_clamp(box.height - TUI_GRID_HEAD, 1, grid->rules->height),
                                tui_clamp(room / cell_width, 1, grid->rules->width) * cell_width};
    scroll_viewport(grid, viewport);
    draw_title(grid, viewport, box.width - TUI_GRID_MARGIN);
    draw_labels(grid, viewport);
    draw_cells(grid, viewport);
}

sb_cell tui_viewport_cell(const tui_viewport *viewport, tui_input input) {
    const bool pointed =
        input.key == TUI_HOVER || input.key == TUI_CLICK || input.key == TUI_RIGHT_CLICK;
    if (!pointed || !tui_box_has(viewport->cells, input.y, input.x)) {
        return SB_NO_CELL;
    }
    return sb_cell_at(viewport->first_column + (input.x - viewport->cells.x) / viewport->cell_width,
                      viewport->first_row + input.y - viewport->cells.y);
}

bool tui_grid_steer(const sb_ruleset *rules, const tui_viewport *viewport, tui_input input,
                    sb_cell *cursor) {
    static const struct {
        int key, columns, rows;
    } moves[] = {{TUI_LEFT, -1, 0},
                 {TUI_RIGHT, 1, 0},
                 {TUI_UP, 0, -1},
                 {TUI_DOWN, 0, 1},
                 {TUI_HOME, -SB_MAX_SIDE, 0},
                 {TUI_END, SB_MAX_SIDE, 0},
                 {TUI_PAGE_UP, 0, -SB_MAX_SIDE},
                 {TUI_PAGE_DOWN, 0, SB_MAX_SIDE},
                 {TUI_WHEEL_UP, 0, -WHEEL_ROWS},
                 {TUI_WHEEL_DOWN, 0, WHEEL_ROWS}};
    for (size_t i = 0; i < SB_COUNT_OF(moves); i++) {
        if (moves[i].key == input.key) {
            *cursor = sb_cell_at(
                tui_clamp(sb_cell_column(*cursor) + moves[i].columns, 0, rules->width - 1),
                tui_clamp(sb_cell_row(*cursor) + moves[i].rows, 0, rules->height - 1));
            return true;
        }
    }
    const sb_cell pointed = tui_viewport_cell(viewport, input);
    if (pointed != SB_NO_CELL) {
        *cursor = pointed;
    }
    return pointed != SB_NO_CELL;
}
