#include "tui/board/boards.h"

#include "text/cells.h"
#include "text/figures.h"
#include "text/text.h"
#include "tui/board/roster.h"

int tui_only_person(const sb_header *header) {
    const bool a_scripted = header->players[SB_SEAT_A].scripted;
    if (a_scripted == header->players[SB_SEAT_B].scripted) {
        return TEXT_NOBODY;
    }
    return a_scripted ? SB_SEAT_B : SB_SEAT_A;
}

void tui_boards_start(tui_boards *boards, const sb_header *header, int you) {
    *boards = (tui_boards){.header = header,
                           .players = text_players_of(header->players[SB_SEAT_A].name,
                                                      header->players[SB_SEAT_B].name, you)};
}

const char *tui_boards_name(const tui_boards *boards, sb_seat seat) {
    return (int)seat == boards->players.you ? _("You") : boards->players.names[seat];
}

int tui_latest_volley(const sb_log *log, sb_seat seat) {
    int index = log->entry_count - 1;
    while (index >= 0 &&
           (log->entries[index].kind != SB_MOVE_FIRE || log->entries[index].seat != seat)) {
        index--;
    }
    return index;
}

static void mark_latest(tui_grid *grid, const sb_log *log, sb_seat shooter) {
    const int index = tui_latest_volley(log, shooter);
    for (int i = 0; index >= 0 && i < log->entries[index].shot_count; i++) {
        const sb_reply *shot = &log->shots[log->entries[index].first_shot + i];
        if (shot->answer != SB_UNFIRED) {
            sb_cells_add(&grid->latest, shot->cell);
        }
        /* A miss is the least worth scrolling to. */
        if (i == 0 || shot->answer > SB_MISS) {
            grid->in_view = shot->cell;
        }
    }
}

void tui_boards_set(tui_boards *boards, const sb_referee *game, bool show_a, bool show_b) {
    boards->game = game;
    for (int seat = 0; seat < 2; seat++) {
        boards->grids[seat] = (tui_grid){
            .title = seat == boards->players.you ? _("Your fleet") : boards->players.names[seat],
            .rules = &game->position.rules,
            .board = &game->position.boards[seat],
            .layout = (seat == SB_SEAT_A ? show_a : show_b) ? &game->fleets[seat] : NULL,
            .cursor = SB_NO_CELL,
            .in_view = SB_NO_CELL};
        mark_latest(&boards->grids[seat], &game->position.log, sb_other_seat((sb_seat)seat));
    }
}

tui_box tui_boards_frame(const tui_boards *boards, const tui_keys *keys) {
    sb_buffer aside = {0};
    sb_buffer_printf(&aside, "%s %s %s", boards->players.names[SB_SEAT_A], tui_glyph("–", "-"),
                     boards->players.names[SB_SEAT_B]);
    const tui_box body =
        tui_frame(text_variant_name(&boards->header->variant).text, sb_buffer_string(&aside), keys);
    sb_buffer_free(&aside);
    return body;
}

sb_seat tui_boards_seat_at(const tui_boards *boards, int place) {
    return (boards->players.you == SB_SEAT_B) == (place == 0) ? SB_SEAT_B : SB_SEAT_A;
}

/* The grid as it is drawn: looking takes the cursor away from the screen's own use. */
static tui_grid shown_grid(const tui_boards *boards, sb_seat seat) {
    tui_grid grid = boards->grids[seat];
    if (boards->looking) {
        grid.in_view = grid.cursor != SB_NO_CELL ? grid.cursor : grid.in_view;
        grid.cursor = seat == boards->looked_at ? boards->gaze : SB_NO_CELL;
    }
    return grid;
}

tui_arrangement tui_boards_draw(tui_boards *boards, const tui_keys *keys, int rows_below,
                                bool wants_panel) {
    tui_keys looking_keys = {0};
    tui_keys_add_group(&looking_keys, tui_glyph("←↑↓→", _("Arrows")), _("look around"));
    tui_keys_add(&looking_keys, TUI_TAB, _("next"));
    tui_keys_add(&looking_keys, TUI_ESCAPE, _("back"));
    const sb_seat seats[] = {tui_boards_seat_at(boards, 0), tui_boards_seat_at(boards, 1)};
    const tui_needs needs = {.rules = &boards->game->position.rules,
                             .grid_count = 2,
                             .favoured = shown_grid(boards, seats[0]).cursor == SB_NO_CELL,
                             .rows_below = rows_below,
                             .wants_panel = wants_panel};
    const tui_arrangement made =
        tui_arrange(tui_boards_frame(boards, boards->looking ? &looking_keys : keys), &needs);
    for (int i = 0; i < 2; i++) {
        const tui_grid grid = shown_grid(boards, seats[i]);
        tui_grid_draw(&grid, made.grids[i], made.cell_width, &boards->viewports[seats[i]]);
        tui_roster_draw(made.fleets[i], grid.rules, grid.board->afloat, grid.board->afloat_count);
    }
    return made;
}

/* Looks at the first grid without a cursor from place `first` on, counting from the left. */
static void look_from(tui_boards *boards, int first) {
    boards->looking = false;
    for (int place = first; place < 2 && !boards->looking; place++) {
        const sb_seat seat = tui_boards_seat_at(boards, place);
        const tui_viewport *viewport = &boards->viewports[seat];
        boards->looking = boards->grids[seat].cursor == SB_NO_CELL;
        boards->looked_at = seat;
        boards->gaze = sb_cell_at(viewport->first_column, viewport->first_row);
    }
}

bool tui_boards_look(tui_boards *boards, tui_input input) {
    if (input.key == TUI_TAB) {
        look_from(boards, !boards->looking                                     ? 0
                          : boards->looked_at == tui_boards_seat_at(boards, 0) ? 1
                                                                               : 2);
        return true;
    }
    if (!boards->looking || input.key == TUI_TIMEOUT) {
        return false;
    }
    input.key = tui_as_arrow(input.key);
    if (!tui_grid_steer(&boards->game->position.rules, &boards->viewports[boards->looked_at], input,
                        &boards->gaze) &&
        tui_is_deliberate(input.key)) {
        boards->looking = false;
    }
    return true;
}

void tui_boards_describe_cursor(const tui_boards *boards, sb_buffer *out) {
    for (int seat = 0; seat < 2; seat++) {
        const tui_grid grid = shown_grid(boards, (sb_seat)seat);
        if (grid.cursor == SB_NO_CELL) {
            continue;
        }
        const text_state state = text_state_at(grid.board, grid.layout, grid.cursor);
        sb_buffer_text(out, text_cell_name(grid.rules, grid.cursor).text);
        if (state != SB_MARK_UNKNOWN) {
            sb_buffer_printf(out, " %s", text_state_word(state));
        }
        if (grid.heat && sb_board_mark(grid.board, grid.cursor) == SB_MARK_UNKNOWN) {
            sb_buffer_printf(out, " %s",
                             text_percent(grid.heat[grid.cursor], grid.heat_exact).text);
        }
    }
}
