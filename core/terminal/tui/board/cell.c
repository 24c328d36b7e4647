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
