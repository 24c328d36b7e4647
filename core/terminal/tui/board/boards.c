#include "tui/board/boards.h"

#include "game/volleys.h"
#include "text/figures.h"
#include "text/text.h"
#include "text/words.h"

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

static void mark_latest(tui_grid *grid, const sb_log *log, sb_seat shooter) {
    const int index = sb_latest_volley(log, shooter);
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

/* Notes each hit on `owner`'s grid that named its ship without showing its cells. */
static void note_labels(tui_boards *boards, sb_seat owner) {
    const sb_log *log = &boards->position->log;
    const sb_ruleset *rules = &boards->position->rules;
    int ships[SB_MAX_SHIPS + 1] = {0}; /* by label */
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        ships[rules->kinds[kind].label] += rules->kinds[kind].count;
    }
    for (const sb_entry *entry = log->entries; entry < log->entries + log->entry_count; entry++) {
        for (int i = 0; i < entry->shot_count; i++) {
            const sb_reply *shot = &log->shots[entry->first_shot + i];
            if (!sb_answer_strikes(entry->seat == owner ? shot->backfire : shot->answer)) {
                continue;
            }
            boards->rosters[owner].hits[shot->label] += ships[shot->label] == 1;
            const sb_mark mark = sb_board_mark(boards->grids[owner].board, shot->cell);
            if (!shot->pooled && (mark == SB_MARK_HIT || !sb_sunk_cells_are_known(rules))) {
                boards->grids[owner].labels[shot->cell] = shot->label;
            }
        }
    }
}

void tui_boards_set(tui_boards *boards, const sb_position *position) {
    const sb_ruleset *rules = &position->rules;
    boards->position = position;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const sb_board *board = &position->boards[seat];
        tui_grid *grid = &boards->grids[seat];
        *grid = (tui_grid){.title = (int)seat == boards->players.you ? _("Your fleet")
                                                                     : boards->players.names[seat],
                           .aside = !sb_position_is_unshown(position, seat) ? NULL
                                    : position->secrecy[seat] == SB_HIDDEN  ? _("on paper")
                                                                            : _("sealed"),
                           .rules = rules,
                           .board = board,
                           .cursor = SB_NO_CELL,
                           .in_view = SB_NO_CELL};
        boards->rosters[seat] = tui_roster_of(rules, board->afloat_kinds, board->afloat_count,
                                              rules->mine_count - board->mines_found);
        mark_latest(grid, &position->log, sb_other_seat(seat));
        note_labels(boards, seat);
        if (rules->totals) {
            sb_number_volleys(&position->log, sb_other_seat(seat), grid->volleys);
        }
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
    const tui_needs needs = {.rules = &boards->position->rules,
                             .grid_count = 2,
                             .favoured = shown_grid(boards, seats[0]).cursor == SB_NO_CELL,
                             .rows_below = rows_below,
                             .wants_panel = wants_panel};
    const tui_arrangement made =
        tui_arrange(tui_boards_frame(boards, boards->looking ? &looking_keys : keys), &needs);
    for (int i = 0; i < 2; i++) {
        const tui_grid grid = shown_grid(boards, seats[i]);
        tui_grid_draw(&grid, made.grids[i], made.cell_width, &boards->viewports[seats[i]]);
        tui_roster_draw(made.fleets[i], &boards->rosters[seats[i]]);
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
    if (!tui_grid_steer(&boards->position->rules, &boards->viewports[boards->looked_at], input,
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
        if (grid.labels[grid.cursor] != SB_NO_KIND) {
            sb_buffer_printf(out, " (%s)",
                             text_kind_name(grid.rules, grid.labels[grid.cursor]).text);
        }
        if (grid.heat && !grid.heat_is_map &&
            sb_board_mark(grid.board, grid.cursor) == SB_MARK_UNKNOWN) {
            sb_buffer_printf(out, " %s",
                             text_percent(grid.heat[grid.cursor], grid.heat_exact).text);
        }
    }
}

int tui_boards_inspected_volley(const tui_boards *boards) {
    const sb_log *log = &boards->position->log;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const tui_grid grid = shown_grid(boards, seat);
        int left = grid.cursor == SB_NO_CELL ? 0 : grid.volleys[grid.cursor];
        for (int index = 0; left > 0; index++) {
            left -= log->entries[index].kind == SB_MOVE_FIRE && log->entries[index].seat != seat;
            if (left == 0) {
                return index;
            }
        }
    }
    return -1;
}
