#include "tui/stage.h"

#include "text/cells.h"
#include "text/figures.h"
#include "text/text.h"
#include "tui/fleet.h"

int tui_only_person(const sb_header *header) {
    const bool a_scripted = header->players[SB_SEAT_A].scripted;
    if (a_scripted == header->players[SB_SEAT_B].scripted) {
        return TEXT_NOBODY;
    }
    return a_scripted ? SB_SEAT_B : SB_SEAT_A;
}

void tui_stage_start(tui_stage *stage, const sb_header *header, int you) {
    *stage = (tui_stage){.header = header,
                         .players = text_players_of(header->players[SB_SEAT_A].name,
                                                    header->players[SB_SEAT_B].name, you)};
}

const char *tui_stage_name(const tui_stage *stage, sb_seat seat) {
    return (int)seat == stage->players.you ? _("You") : stage->players.names[seat];
}

int tui_latest_volley(const sb_log *log, sb_seat seat) {
    int index = log->entry_count - 1;
    while (index >= 0 &&
           (log->entries[index].kind != SB_FIRE || log->entries[index].seat != seat)) {
        index--;
    }
    return index;
}

static void mark_latest(tui_grid *grid, const sb_log *log, sb_seat shooter) {
    const int index = tui_latest_volley(log, shooter);
    for (int i = 0; index >= 0 && i < log->entries[index].shot_count; i++) {
        const sb_shot *shot = &log->shots[log->entries[index].first_shot + i];
        if (shot->answer != SB_UNFIRED) {
            sb_cells_add(&grid->latest, shot->cell);
        }
        /* A miss is the least worth scrolling to. */
        if (i == 0 || shot->answer > SB_MISS) {
            grid->in_view = shot->cell;
        }
    }
}

void tui_stage_set(tui_stage *stage, const sb_game *game, bool show_a, bool show_b) {
    stage->game = game;
    for (int seat = 0; seat < 2; seat++) {
        const sb_side *side = &game->sides[seat];
        stage->grids[seat] = (tui_grid){
            .title = seat == stage->players.you ? _("Your fleet") : stage->players.names[seat],
            .rules = &game->rules,
            .board = &side->board,
            .layout = (seat == SB_SEAT_A ? show_a : show_b) ? &side->layout : NULL,
            .cursor = SB_NO_CELL,
            .in_view = SB_NO_CELL};
        mark_latest(&stage->grids[seat], &game->log, sb_other_seat((sb_seat)seat));
    }
}

tui_box tui_stage_frame(const tui_stage *stage, const tui_keys *keys) {
    sb_buffer aside = {0};
    sb_buffer_printf(&aside, "%s %s %s", stage->players.names[SB_SEAT_A], tui_glyph("–", "-"),
                     stage->players.names[SB_SEAT_B]);
    const tui_box body =
        tui_frame(text_variant_name(&stage->header->variant), sb_buffer_string(&aside), keys);
    sb_buffer_free(&aside);
    return body;
}

sb_seat tui_stage_seat_at(const tui_stage *stage, int place) {
    return (stage->players.you == SB_SEAT_B) == (place == 0) ? SB_SEAT_B : SB_SEAT_A;
}

/* The grid as it is drawn: looking takes the cursor away from the screen's own use. */
static tui_grid shown_grid(const tui_stage *stage, sb_seat seat) {
    tui_grid grid = stage->grids[seat];
    if (stage->looking) {
        grid.in_view = grid.cursor != SB_NO_CELL ? grid.cursor : grid.in_view;
        grid.cursor = seat == stage->looked_at ? stage->gaze : SB_NO_CELL;
    }
    return grid;
}

tui_arrangement tui_stage_draw(tui_stage *stage, const tui_keys *keys, int rows_below,
                               bool wants_panel) {
    tui_keys looking_keys = {0};
    tui_keys_add_group(&looking_keys, tui_glyph("←↑↓→", _("Arrows")), _("look around"));
    tui_keys_add(&looking_keys, TUI_TAB, _("next"));
    tui_keys_add(&looking_keys, TUI_ESCAPE, _("back"));
    const sb_seat seats[] = {tui_stage_seat_at(stage, 0), tui_stage_seat_at(stage, 1)};
    const tui_needs needs = {.rules = &stage->game->rules,
                             .grid_count = 2,
                             .favoured = shown_grid(stage, seats[0]).cursor == SB_NO_CELL,
                             .rows_below = rows_below,
                             .wants_panel = wants_panel};
    const tui_arrangement made =
        tui_arrange(tui_stage_frame(stage, stage->looking ? &looking_keys : keys), &needs);
    for (int i = 0; i < 2; i++) {
        const tui_grid grid = shown_grid(stage, seats[i]);
        tui_grid_draw(&grid, made.grids[i], made.cell_width, &stage->viewports[seats[i]]);
        tui_fleet_draw(made.fleets[i], grid.rules, grid.board->afloat, grid.board->afloat_count);
    }
    return made;
}

/* Looks at the first grid without a cursor from place `first` on, counting from the left. */
static void look_from(tui_stage *stage, int first) {
    stage->looking = false;
    for (int place = first; place < 2 && !stage->looking; place++) {
        const sb_seat seat = tui_stage_seat_at(stage, place);
        const tui_viewport *viewport = &stage->viewports[seat];
        stage->looking = stage->grids[seat].cursor == SB_NO_CELL;
        stage->looked_at = seat;
        stage->gaze = sb_cell_at(viewport->first_column, viewport->first_row);
    }
}

bool tui_stage_look(tui_stage *stage, tui_input input) {
    if (input.key == TUI_TAB) {
        look_from(stage, !stage->looking                                   ? 0
                         : stage->looked_at == tui_stage_seat_at(stage, 0) ? 1
                                                                           : 2);
        return true;
    }
    if (!stage->looking || input.key == TUI_TIMEOUT) {
        return false;
    }
    input.key = tui_as_arrow(input.key);
    if (!tui_grid_steer(&stage->game->rules, &stage->viewports[stage->looked_at], input,
                        &stage->gaze) &&
        tui_is_deliberate(input.key)) {
        stage->looking = false;
    }
    return true;
}

void tui_stage_describe_cursor(const tui_stage *stage, sb_buffer *out) {
    for (int seat = 0; seat < 2; seat++) {
        const tui_grid grid = shown_grid(stage, (sb_seat)seat);
        if (grid.cursor == SB_NO_CELL) {
            continue;
        }
        const text_state state = text_state_at(grid.board, grid.layout, grid.cursor);
        sb_buffer_text(out, text_cell_name(grid.cursor).text);
        if (state != SB_MARK_UNKNOWN) {
            sb_buffer_printf(out, " %s", text_state_word(state));
        }
        if (grid.heat && sb_board_mark(grid.board, grid.cursor) == SB_MARK_UNKNOWN) {
            sb_buffer_printf(out, " %s",
                             text_percent(grid.heat[grid.cursor], grid.heat_exact).text);
        }
    }
}
