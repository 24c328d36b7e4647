#include "tui/board/arrange.h"

#include "tui/board/grid.h"
#include "tui/board/roster.h"

enum {
    GAP = 2,
    WIDE_GAP = 6,
    LEAST_GRID = 20, /* for its title and fleet, however few its columns */
    LEAST_PANEL = 26,
    MOST_PANEL = 40,
    LEAST_TEXT = 72,
    MOST_FLEET_ROWS = 2,
    USUAL_TEXT_ROWS = 10
};

static int whole_width(const tui_needs *needs, int cell_width) {
    return tui_max(LEAST_GRID, tui_grid_width(needs->rules->width, cell_width));
}

/* The columns left over beside whole grids. */
static int spare_width(tui_box body, const tui_needs *needs, int cell_width) {
    return body.width + GAP - needs->grid_count * (whole_width(needs, cell_width) + GAP);
}

static int choose_cell_width(tui_box body, const tui_needs *needs) {
    const int spare = spare_width(body, needs, TUI_WIDE_CELL);
    const bool makes_room = needs->wants_panel && spare < LEAST_PANEL + GAP &&
                            spare_width(body, needs, TUI_NARROW_CELL) >= LEAST_PANEL + GAP;
    return spare < 0 || makes_room ? TUI_NARROW_CELL : TUI_WIDE_CELL;
}

static void share_columns(tui_box body, const tui_needs *needs, tui_arrangement *made) {
    const int whole = whole_width(needs, made->cell_width);
    const int spare = spare_width(body, needs, made->cell_width);
    const int panel = spare >= LEAST_PANEL + GAP ? tui_min(spare - GAP, MOST_PANEL) : 0;
    const int unused = spare - (panel > 0 ? panel + GAP : 0);
    const int gap = tui_clamp(GAP + unused / 3, GAP, WIDE_GAP);
    int widths[2] = {whole, whole};
    if (spare < 0) {
        const int others = needs->grid_count == 2 ? LEAST_GRID + GAP : 0;
        widths[needs->favoured] = tui_min(whole, body.width - others);
        widths[1 - needs->favoured] = body.width - GAP - widths[needs->favoured];
    }
    const int grids = widths[0] + (needs->grid_count == 2 ? gap + widths[1] : 0);
    const int total = grids + (panel > 0 ? gap + panel : 0);
    const int left = body.x + (body.width - total) / 2;
    made->grids[0] = (tui_box){.x = left, .width = widths[0]};
    made->grids[1] = (tui_box){.x = left + widths[0] + gap, .width = widths[1]};
    made->panel = (tui_box){.x = left + grids + gap, .width = panel};
    made->below.width = tui_min(body.width, tui_max(total, LEAST_TEXT));
    made->below.x = body.x + (body.width - made->below.width) / 2;
}

static void share_rows(tui_box body, const tui_needs *needs, tui_arrangement *made) {
    const int narrower = tui_min(made->grids[0].width, made->grids[1].width) - TUI_GRID_MARGIN;
    const int whole = TUI_GRID_HEAD + needs->rules->height;
    const int most = tui_clamp(body.height - whole - needs->rows_below, 1, MOST_FLEET_ROWS);
    const int fleet_rows =
        needs->grid_count == 2 ? tui_min(most, tui_roster_height(needs->rules, narrower)) : 0;
    const int spare = body.height - whole - fleet_rows - needs->rows_below;
    const int rows = tui_max(TUI_GRID_HEAD + 1, whole + tui_min(0, spare));
    /* A blank row under the grids, then one above, and in a tall window more. */
    tui_cut_top(&body, spare < 2 ? 0 : tui_max(1, (spare - USUAL_TEXT_ROWS) / 3));
    for (int i = 0; i < 2; i++) {
        tui_box *grid = &made->grids[i];
        grid->y = body.y;
        grid->height = rows;
        made->fleets[i] = (tui_box){body.y + rows, grid->x + TUI_GRID_MARGIN, fleet_rows,
                                    grid->width - TUI_GRID_MARGIN};
    }
    made->panel.y = body.y;
    made->panel.height = rows + fleet_rows;
    tui_cut_top(&body, rows + fleet_rows + (spare > 0));
    made->below.y = body.y;
    made->below.height = body.height;
}

tui_arrangement tui_arrange(tui_box body, const tui_needs *needs) {
    tui_arrangement made = {.cell_width = choose_cell_width(body, needs)};
    share_columns(body, needs, &made);
    share_rows(body, needs, &made);
    return made;
}
