/* One seat's grid, cell by cell. */
#include "tui/board/board.h"

#include "text/words.h"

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
    tui_put_styled(y, x, 1, style, tui_glyph(looks[state].glyph, ascii));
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
    tui_put_styled(y, x, 1, end, tui_glyph(half_block, " "));
}

static void draw_brackets(int y, int x, int width, const tui_cell *cell, tui_style style) {
    if (cell->marker == TUI_MARKS_CURSOR) {
        tui_put(y, x, 1, TUI_CURSOR, "[");
        tui_put(y, x + 2, 1, TUI_CURSOR, "]");
    } else if (cell->marker != TUI_UNMARKED && width == TUI_NARROW_CELL) {
        tui_put_styled(y, x, 1, style, ">");
    } else if (cell->marker != TUI_UNMARKED) {
        tui_put_styled(y, x, 1, style, "(");
        tui_put_styled(y, x + 2, 1, style, ")");
    }
}

/* Two digits or letters fill a wide cell but for one column, which says the rest. So no marker
 * covers them. */
static void draw_tagged(int y, int x, const tui_cell *cell) {
    const bool aimed = cell->marker == TUI_MARKS_CURSOR;
    const tui_style style = aimed ? tui_style_of(TUI_CURSOR) : style_of(cell);
    char digits[16];
    snprintf(digits, sizeof digits, "%2d", tui_min(99, text_whole_percent(cell->chance)));
    tui_put_styled(y, x, 2, style, cell->has_chance ? digits : cell->tag);
    if (cell->state != SB_MARK_UNKNOWN && cell->state != SB_MARK_SHOT) {
        draw_glyph(y, x + 2, style, cell->state);
    } else if (cell->marker != TUI_UNMARKED) {
        tui_put_styled(y, x + 2, 1, style, aimed ? "]" : ")");
    } else if (cell->chance >= 1) {
        tui_put_styled(y, x, 3, style, "100");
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
        tui_put_styled(y, x + 1, 1, style_of(cell),
                       (const char[]){(char)('0' + cell->share * 9), '\0'});
    } else if (cell->state == SB_MARK_SHOT && cell->tag[0]) {
        tui_put_styled(y, x + 1, 1, style, cell->tag + 1);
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
           (mark == SB_MARK_UNKNOWN || (grid->heat->chances[cell] > 0 && mark != SB_MARK_REVEALED));
}

/* Half by its size and half by its rank, so that one huge chance does not flatten the rest. */
static double share_of(const tui_grid *grid, float chance) {
    float most = chance;
    int lower = 0;
    int higher = 0;
    for (sb_cell cell = 0; sb_on_grid(grid->rules, cell); cell = sb_next_cell(grid->rules, cell)) {
        if (has_chance(grid, cell)) {
            most = grid->heat->chances[cell] > most ? grid->heat->chances[cell] : most;
            lower += grid->heat->chances[cell] < chance;
            higher += grid->heat->chances[cell] > chance;
        }
    }
    return chance > 0 ? (chance / most + (higher > 0 ? (double)lower / (lower + higher) : 1)) / 2
                      : 0;
}

static bool is_one_ship(const sb_piece *ships, int count, sb_cell left) {
    bool joined = false;
    for (int i = 0; i < count; i++) {
        joined |= sb_piece_has(ships[i], left) && sb_piece_has(ships[i], (sb_cell)(left + 1));
    }
    return joined;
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

static void tag_cell(const tui_grid *grid, sb_cell cell, tui_cell *look) {
    if (sb_board_mark(grid->board, cell) == SB_MARK_SHOT) {
        snprintf(look->tag, sizeof look->tag, "%2d", grid->volleys[cell] % 100);
    } else if (grid->labels[cell] != SB_NO_KIND) {
        const sb_name name = text_label_name(grid->rules, grid->labels[cell]);
        snprintf(look->tag, sizeof look->tag, "%2.*s", (int)console_fit(name.text, 2), name.text);
    }
}

static tui_cell describe_cell(const tui_grid *grid, sb_cell cell) {
    const int column = sb_cell_column(cell);
    const sb_piece *ships = grid->layout ? grid->layout->ships : grid->board->sunk;
    int count = grid->layout ? grid->layout->ship_count : grid->board->sunk_count;
    tui_cell look = {.state = state_of(grid, cell),
                     .marker = marker_of(grid, cell),
                     .shaded = (column + sb_cell_row(cell)) % 2 != 0};
    if (sb_piece_has(grid->preview, cell)) {
        look.state = grid->preview_fits ? TUI_FITTING : TUI_CLASHING;
        ships = &grid->preview;
        count = 1;
    } else {
        look.has_chance = has_chance(grid, cell);
    }
    /* What its owner can see needs no tag. */
    if (!grid->layout && !sb_piece_has(grid->preview, cell)) {
        tag_cell(grid, cell, &look);
    }
    if (look.state != SB_MARK_PENDING) {
        look.joins_left = column > 0 && is_one_ship(ships, count, (sb_cell)(cell - 1));
        look.joins_right = is_one_ship(ships, count, cell);
    }
    if (look.has_chance) {
        look.chance = grid->heat->chances[cell];
        look.share = share_of(grid, grid->heat->chances[cell]);
    }
    return look;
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
                tui_scroll_to(viewport->first_column, viewport->cells.width / viewport->cell_width,
                              grid->rules->width, sb_cell_column(wanted[i]));
            viewport->first_row = tui_scroll_to(viewport->first_row, viewport->cells.height,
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
            tui_put_right(&row, TUI_WARNING, sides[i].arrow);
            tui_button((tui_box){row.y, row.x + row.width, 1, 1}, active ? sides[i].key : TUI_TAB);
        }
    }
    if (row.width < width && !active) {
        tui_put_right(&row, TUI_ACCENT, "Tab");
    }
    row.width -= row.width < width;
    const char *aside = !grid->heat         ? grid->aside
                        : grid->heat_is_map ? _("the script's map")
                        : grid->heat->exact ? _("odds")
                                            : _("estimate");
    if (aside && (grid->heat || console_width(grid->title) + console_width(aside) < row.width)) {
        tui_put_right(&row, TUI_FAINT, console_format(" %s", aside));
    }
    tui_put_left(&row, active ? TUI_ACCENT : TUI_STRONG, grid->title);
}

/* The cell at that place on the screen. */
static sb_cell cell_at(const tui_viewport *viewport, int y, int x) {
    return sb_cell_at(viewport->first_column + (x - viewport->cells.x) / viewport->cell_width,
                      viewport->first_row + y - viewport->cells.y);
}

/* With the labels of its row and column. */
static void draw_cell(const tui_grid *grid, const tui_viewport *viewport, int y, int x) {
    const sb_cell cell = cell_at(viewport, y, x);
    const bool aimed = grid->cursor != SB_NO_CELL;
    const tui_cell look = describe_cell(grid, cell);
    tui_cell_draw(y, x, viewport->cell_width, &look);
    if (y == viewport->cells.y) {
        const bool lit = aimed && sb_cell_column(cell) == sb_cell_column(grid->cursor);
        tui_put(y - 1, x + 1, 1, lit ? TUI_WARNING : TUI_FAINT,
                text_column_name(grid->rules, sb_cell_column(cell)).text);
    }
    if (x == viewport->cells.x) {
        const bool lit = aimed && sb_cell_row(cell) == sb_cell_row(grid->cursor);
        tui_put(y, x - TUI_GRID_MARGIN, 2, lit ? TUI_WARNING : TUI_FAINT,
                console_format("%2d", sb_cell_row(cell) + 1));
    }
}

void tui_grid_draw(const tui_grid *grid, tui_box box, int cell_width, tui_viewport *viewport) {
    const int room = box.width - tui_grid_width(0, cell_width);
    const tui_box cells = {box.y + TUI_GRID_HEAD, box.x + TUI_GRID_MARGIN,
                           tui_clamp(box.height - TUI_GRID_HEAD, 1, grid->rules->height),
                           tui_clamp(room / cell_width, 1, grid->rules->width) * cell_width};
    viewport->cell_width = cell_width;
    viewport->cells = cells;
    scroll_viewport(grid, viewport);
    draw_title(grid, viewport, box.width - TUI_GRID_MARGIN);
    /* Right to left, so that a cursor's right side is not drawn over. */
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x + cells.width - cell_width; x >= cells.x; x -= cell_width) {
            draw_cell(grid, viewport, y, x);
        }
    }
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
    const bool pointed = (key == TUI_HOVER || key == TUI_CLICK || key == TUI_RIGHT_CLICK) &&
                         tui_box_has(viewport->cells, input.y, input.x);
    *cursor = pointed ? cell_at(viewport, input.y, input.x) : *cursor;
    return pointed;
}
