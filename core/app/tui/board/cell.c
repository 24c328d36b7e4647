#include "tui/board/cell.h"

#include "text/figures.h"

#include <stdio.h>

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
    [SB_MARK_SHOT] = {"%", TUI_SPLASH, false},
    [SB_MARK_ISLAND] = {"^", TUI_MINE, false},
    [TEXT_SHIP] = {"■", TUI_HULL, true},
    [TEXT_HIDDEN_MINE] = {"¤", TUI_MINE, false},
    [TUI_FITTING] = {"=", TUI_HULL_FITTING, true},
    [TUI_CLASHING] = {"/", TUI_HULL_CLASHING, true},
};

static bool shows_heat(const tui_cell *cell) {
    return cell->has_chance && (cell->state == SB_MARK_UNKNOWN || cell->state == TEXT_HIDDEN_MINE);
}

static tui_style style_of(const tui_cell *cell) {
    if (shows_heat(cell)) {
        return tui_heat_style(cell->share);
    }
    const tui_role role = looks[cell->state].role;
    return tui_style_of(role == TUI_SEA && cell->shaded ? TUI_SEA_SHADED : role);
}

/* Half a block of hull on water, so that ships which touch can be told apart. */
static void draw_hull_end(int y, int x, const tui_cell *cell, const char *half_block) {
    const tui_style hull = style_of(cell);
    const tui_style end = {hull.background, tui_style_of(TUI_WATER).background, 0};
    tui_put(y, x, 1, end, tui_glyph(half_block, " "));
}

static void draw_chance(int y, int x, int width, const tui_cell *cell) {
    char digits[16];
    if (width == TUI_WIDE_CELL) {
        snprintf(digits, sizeof digits, "%2d", tui_min(99, text_whole_percent(cell->chance)));
    } else {
        snprintf(digits, sizeof digits, " %d", (int)(cell->share * 9));
    }
    tui_put(y, x, 2, style_of(cell), digits);
}

void tui_cell_draw(int y, int x, int width, const tui_cell *cell) {
    tui_style style = style_of(cell);
    style.emphasis &= ~TUI_UNDERLINE;
    tui_fill((tui_box){y, x, 1, width}, style);
    if (cell->has_chance && !cell->hides_digits && cell->state == SB_MARK_UNKNOWN) {
        draw_chance(y, x, width, cell);
        return;
    }
    char ascii[] = {*looks[cell->state].glyph, '\0'};
    if (cell->state < TEXT_STATE_COUNT) {
        ascii[0] = text_glyph(cell->state);
    }
    tui_put(y, x + 1, 1, style, tui_glyph(looks[cell->state].glyph, ascii));
    if (!looks[cell->state].is_hull || width < TUI_WIDE_CELL) {
        return;
    }
    if (!cell->joins_left) {
        draw_hull_end(y, x, cell, "▐");
    }
    if (!cell->joins_right) {
        draw_hull_end(y, x + 2, cell, "▌");
    }
}

void tui_cell_draw_latest(int y, int x, int width, const tui_cell *cell) {
    tui_put(y, x, 1, style_of(cell), width == TUI_WIDE_CELL ? "(" : ">");
    if (width == TUI_WIDE_CELL) {
        tui_put(y, x + 2, 1, style_of(cell), ")");
    }
}

void tui_cell_draw_cursor(int y, int x) {
    tui_put(y, x, 1, tui_style_of(TUI_CURSOR), "[");
    tui_put(y, x + 2, 1, tui_style_of(TUI_CURSOR), "]");
}

void tui_cell_draw_sample(int y, int x, text_state state) {
    tui_cell_draw(y, x, TUI_WIDE_CELL, &(tui_cell){.state = state});
}
