/* One seat's grid, cell by cell. */
#include "tui/board/board.h"

#include "text/figures.h"

#include <stdlib.h>

static const struct {
    const char *glyph;
    tui_role role;
    bool is_hull;
} looks[TUI_STATE_COUNT] = {
    [SB_MARK_UNKNOWN] = {"·", TUI_SEA, false},
    [SB_MARK_WATER] = {"~", TUI_WATER, false},
    [SB_MARK_MISS] = {"○", TUI_SPLASH, false},
    [SB_MARK_HIT] = {"x", TUI_HULL_HIT, true},
    [SB_MARK_SUNK] = {"#", TUI_HULL_SUNK, true},
    [SB_MARK_MINE] = {"*", TUI_MINE, false},
    [SB_MARK_REVEALED] = {"!", TUI_HULL_REVEALED, true},
    [SB_MARK_PENDING] = {"?", TUI_CALLED, true},
    [SB_MARK_SHOT] = {"%", TUI_POOLED, false},
    [SB_MARK_ISLAND] = {"▲", TUI_ISLAND, false},
    [TEXT_SHIP] = {"■", TUI_HULL, true},
    [TEXT_HIDDEN_MINE] = {"¤", TUI_MINE, false},
    [TUI_FITTING] = {"=", TUI_HULL_FITTING, true},
    [TUI_CLASHING] = {"/", TUI_HULL_CLASHING, true},
    [TUI_PENCILLED_SHIP] = {"&", TUI_PENCIL_SHIP, false},
    [TUI_PENCILLED_WATER] = {"-", TUI_PENCIL_WATER, false},
};

static void draw_glyph(int y, int x, tui_style style, text_state state) {
    char ascii[] = {*looks[state].glyph, '\0'};
    if (state < TEXT_STATE_COUNT) {
        ascii[0] = text_glyph(state);
    }
    tui_put(y, x, 1, style, tui_glyph(looks[state].glyph, ascii));
}

static tui_style style_of(const tui_cell *cell) {
    if (cell->marker == TUI_MARKS_FELLOW) {
        return tui_style_of(TUI_FELLOW);
    }
    if (cell->has_chance) {
        const bool called = cell->marker == TUI_MARKS_LATEST || cell->state == SB_MARK_PENDING;
        return called ? tui_style_of(TUI_CALLED) : tui_heat_style(cell->share);
    }
    const tui_role role = looks[cell->state].role;
    return tui_style_of(role == TUI_SEA && cell->shaded ? TUI_SEA_SHADED : role);
}

/* Half a block of hull on water, so that ships which touch can be told apart. */
static void draw_hull_end(int y, int x, tui_style hull, const char *half_block) {
    const tui_style end = {hull.background, tui_style_of(TUI_WATER).background, 0};
    tui_put(y, x, 1, end, tui_glyph(half_block, " "));
}

static void draw_brackets(int y, int x, int width, const tui_cell *cell, tui_style style) {
    if (cell->marker == TUI_MARKS_CURSOR) {
        tui_put(y, x, 1, tui_style_of(TUI_CURSOR), "[");
        tui_put(y, x + 2, 1, tui_style_of(TUI_CURSOR), "]");
    } else if (cell->marker != TUI_UNMARKED && width == TUI_NARROW_CELL) {
        tui_put(y, x, 1, style, ">");
    } else if (cell->marker != TUI_UNMARKED) {
        tui_put(y, x, 1, style, "(");
        tui_put(y, x + 2, 1, style, ")");
    }
}

/* Two digits or letters fill a wide cell but for one column, which says the rest. So no marker
 * covers them. */
static void draw_tagged(int y, int x, const tui_cell *cell) {
    const bool aimed = cell->marker == TUI_MARKS_CURSOR;
    const tui_style style = aimed ? tui_style_of(TUI_CURSOR) : style_of(cell);
    char digits[16];
    snprintf(digits, sizeof digits, "%2d", tui_min(99, text_whole_percent(cell->chance)));
    tui_put(y, x, 2, style, cell->has_chance ? digits : cell->tag);
    if (cell->state != SB_MARK_UNKNOWN && cell->state != SB_MARK_SHOT) {
        draw_glyph(y, x + 2, style, cell->state);
    } else if (cell->marker != TUI_UNMARKED) {
        tui_put(y, x + 2, 1, style, aimed ? "]" : ")");
    } else if (cell->chance >= 1) {
        tui_put(y, x, 3, style, "100");
    }
}

void tui_cell_draw(int y, int x, int width, const tui_cell *cell) {
    tui_style style = style_of(cell);
    style.emphasis &= ~TUI_UNDERLINE;
    tui_fill((tui_box){y, x, 1, width}, style);
    if (width == TUI_WIDE_CELL && (cell->has_chance || cell->tag[0])) {
        draw_tagged(y, x, cell);
        return;
    }
    if (cell->has_chance && (cell->state == SB_MARK_UNKNOWN || cell->marker == TUI_MARKS_LATEST)) {
        tui_put(y, x + 1, 1, style_of(cell), (const char[]){(char)('0' + cell->share * 9), '\0'});
    } else if (cell->state == SB_MARK_SHOT && cell->tag[0]) {
        tui_put(y, x + 1, 1, style, cell->tag + 1);
    } else {
        draw_glyph(y, x + 1, style, cell->state);
    }
    if (looks[cell->state].is_hull && width == TUI_WIDE_CELL && !cell->joins_left) {
        draw_hull_end(y, x, style, "▐");
    }
    if (looks[cell->state].is_hull && width == TUI_WIDE_CELL && !cell->joins_right) {
        draw_hull_end(y, x + 2, style, "▌");
    }
    draw_brackets(y, x, width, cell, style);
}

void tui_cell_draw_sample(int y, int x, text_state state) {
    tui_cell_draw(y, x, TUI_WIDE_CELL,
                  state == SB_MARK_SHOT ? &(tui_cell){.state = state, .tag = " 3"}
                                        : &(tui_cell){.state = state});
}

/* ---- The grid ---- */

enum { WHEEL_ROWS = 3 };

/* What is worked out once for all the cells. */
typedef struct survey {
    sb_cells joined;            /* cells whose ship goes on to the right */
    float levels[SB_MAX_CELLS]; /* the distinct chances, lowest first */
    size_t level_count;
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

static int compare_chances(const void *first, const void *second) {
    return (*(const float *)first > *(const float *)second) -
           (*(const float *)first < *(const float *)second);
}

/* Half by its size and half by its rank, so that one huge chance does not flatten the rest. */
static double share_of(const survey *found, float chance) {
    const float *level =
        bsearch(&chance, found->levels, found->level_count, sizeof chance, compare_chances);
    const double rank = found->level_count > 1
                            ? (double)(level - found->levels) / (double)(found->level_count - 1)
                            : 1;
    return chance > 0 ? (chance / found->levels[found->level_count - 1] + rank) / 2 : 0;
}

static survey survey_grid(const tui_grid *grid) {
    survey found = {.level_count = 0};
    const sb_piece *ships = grid->layout ? grid->layout->ships : grid->board->sunk;
    const int count = grid->layout ? grid->layout->ship_count : grid->board->sunk_count;
    for (const sb_piece *ship = ships; ship < ships + count; ship++) {
        for (int row = 0; row < ship->height; row++) {
            const uint32_t cells = sb_piece_row(*ship, row);
            found.joined.rows[sb_cell_row(ship->corner) + row] |= cells & cells >> 1;
        }
    }
    for (sb_cell cell = 0; sb_on_grid(grid->rules, cell); cell = sb_next_cell(grid->rules, cell)) {
        if (has_chance(grid, cell)) {
            found.levels[found.level_count++] = grid->heat[cell];
        }
    }
    const size_t all = found.level_count;
    qsort(found.levels, all, sizeof *found.levels, compare_chances);
    found.level_count = all > 0;
    for (size_t i = 1; i < all; i++) {
        if (found.levels[i] > found.levels[i - 1]) {
            found.levels[found.level_count++] = found.levels[i];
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
        look.share = share_of(found, grid->heat[cell]);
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
    if (aside && (grid->heat || console_width(grid->title) + console_width(aside) < row.width)) {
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
        tui_put(cells.y + i, cells.x - TUI_GRID_MARGIN, 2,
                tui_style_of(lit ? TUI_WARNING : TUI_FAINT), tui_format("%2d", row + 1));
    }
}

/* The cell under the mouse, or SB_NO_CELL. */
static sb_cell viewport_cell(const tui_viewport *viewport, tui_input input) {
    const bool pointed =
        input.key == TUI_HOVER || input.key == TUI_CLICK || input.key == TUI_RIGHT_CLICK;
    if (!pointed || !tui_box_has(viewport->cells, input.y, input.x)) {
        return SB_NO_CELL;
    }
    return sb_cell_at(viewport->first_column + (input.x - viewport->cells.x) / viewport->cell_width,
                      viewport->first_row + input.y - viewport->cells.y);
}

static void draw_cells(const tui_grid *grid, const tui_viewport *viewport) {
    const survey found = survey_grid(grid);
    const tui_box cells = viewport->cells;
    const int width = viewport->cell_width;
    /* Right to left, so that a cursor's right side is not drawn over. */
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x + cells.width - width; x >= cells.x; x -= width) {
            const sb_cell cell = viewport_cell(viewport, (tui_input){TUI_HOVER, y, x});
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

bool tui_grid_steer(const sb_ruleset *rules, const tui_viewport *viewport, tui_input input,
                    sb_cell *cursor) {
    const int key = input.key;
    const int across = (key == TUI_RIGHT) - (key == TUI_LEFT) +
                       SB_MAX_SIDE * ((key == TUI_END) - (key == TUI_HOME));
    const int down = tui_scroll_step(key, WHEEL_ROWS, SB_MAX_SIDE, 0);
    if (across != 0 || down != 0) {
        *cursor = sb_cell_at(tui_clamp(sb_cell_column(*cursor) + across, 0, rules->width - 1),
                             tui_clamp(sb_cell_row(*cursor) + down, 0, rules->height - 1));
        return true;
    }
    const sb_cell pointed = viewport_cell(viewport, input);
    if (pointed != SB_NO_CELL) {
        *cursor = pointed;
    }
    return pointed != SB_NO_CELL;
}
