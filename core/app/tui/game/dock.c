#include "tui/game/dock.h"

#include "tui/terminal/draw.h"

#include <string.h>

/* The longest kind of piece still to be placed that is shorter than `limit`. */
static int missing_below(const tui_dock *dock, int limit) {
    uint8_t lengths[SB_MAX_SHIPS];
    const int count = sb_fleet_missing(dock->rules, &dock->now.layout, lengths);
    for (int i = 0; i < count; i++) {
        if (lengths[i] < limit) {
            return lengths[i];
        }
    }
    const bool lacks_mines = dock->now.layout.mine_count < dock->rules->mine_count;
    return lacks_mines && TUI_A_MINE < limit ? TUI_A_MINE : TUI_NOTHING;
}

static void hold_below(tui_dock *dock, int limit) {
    const int shorter = missing_below(dock, limit);
    dock->now.held = shorter != TUI_NOTHING ? shorter : missing_below(dock, SB_MAX_SIDE + 1);
}

static void remember(tui_dock *dock) {
    sb_buffer_add(&dock->history, &dock->now, sizeof dock->now);
    if (dock->history.failed) {
        sb_buffer_clear(&dock->history);
    }
}

void tui_dock_start(tui_dock *dock, const sb_ruleset *rules) {
    *dock = (tui_dock){.rules = rules};
    hold_below(dock, SB_MAX_SIDE + 1);
}

void tui_dock_free(tui_dock *dock) {
    sb_buffer_free(&dock->history);
}

sb_piece tui_dock_preview(const tui_dock *dock, sb_cell cursor) {
    const sb_ruleset *rules = dock->rules;
    const int length = tui_max(1, dock->now.held);
    const bool down =
        length > 1 && length <= rules->height && (dock->now.down || length > rules->width);
    const int column = tui_min(sb_cell_column(cursor), rules->width - (down ? 1 : length));
    const int row = tui_min(sb_cell_row(cursor), rules->height - (down ? length : 1));
    return sb_straight_piece(sb_cell_at(column, row), length, down);
}

/* A layout has no room for more than the largest fleet, so what is spare is refused here. */
static bool add(const tui_dock *dock, sb_fleet *layout, sb_piece piece, sb_refusal *refusal) {
    if (piece.size == 1 && dock->now.held == TUI_A_MINE) {
        layout->mines[layout->mine_count++] = sb_piece_first(piece);
    } else if (layout->ship_count < SB_MAX_SHIPS) {
        layout->ships[layout->ship_count++] = piece;
    } else {
        return sb_refuse(
            refusal,
            (sb_refusal){.kind = SB_REFUSE_SPARE_SHIP, .place = piece, .number = piece.size});
    }
    return sb_fleet_check_part(dock->rules, layout, refusal);
}

bool tui_dock_fits(const tui_dock *dock, sb_piece piece, sb_refusal *refusal) {
    sb_fleet trial = dock->now.layout;
    return add(dock, &trial, piece, refusal);
}

bool tui_dock_place(tui_dock *dock, sb_piece piece, sb_refusal *refusal) {
    if (!tui_dock_fits(dock, piece, refusal)) {
        return false;
    }
    remember(dock);
    add(dock, &dock->now.layout, piece, refusal);
    dock->now.by_hand = dock->now.layout;
    hold_below(dock, dock->now.held + 1);
    return true;
}

sb_cell tui_dock_next_room(const tui_dock *dock, sb_cell cursor) {
    sb_cell cell = cursor;
    sb_refusal refusal;
    while (dock->now.held != TUI_NOTHING &&
           !tui_dock_fits(dock, tui_dock_preview(dock, cell), &refusal)) {
        cell = sb_next_cell(dock->rules, cell);
        cell = sb_on_grid(dock->rules, cell) ? cell : 0;
        if (cell == cursor) {
            break;
        }
    }
    return cell;
}

static int piece_at(const sb_fleet *layout, sb_cell cell) {
    sb_cells wanted = {{0}};
    sb_cells_add(&wanted, cell);
    int index = sb_fleet_piece_count(layout) - 1;
    while (index >= 0 && !sb_cells_meet_piece(&wanted, sb_fleet_piece(layout, index))) {
        index--;
    }
    return index;
}

bool tui_dock_pick_up(tui_dock *dock, sb_cell *cursor) {
    sb_fleet *layout = &dock->now.layout;
    const int index = piece_at(layout, *cursor);
    if (index < 0) {
        return false;
    }
    remember(dock);
    const sb_piece piece = sb_fleet_piece(layout, index);
    if (index < layout->ship_count) {
        layout->ships[index] = layout->ships[--layout->ship_count];
        dock->now.held = piece.size;
    } else {
        layout->mines[index - layout->ship_count] = layout->mines[--layout->mine_count];
        dock->now.held = TUI_A_MINE;
    }
    dock->now.down = piece.size > 1 ? (piece.height > 1) : dock->now.down;
    dock->now.by_hand = *layout;
    *cursor = sb_piece_first(piece);
    return true;
}

void tui_dock_hold_next(tui_dock *dock) {
    hold_below(dock, dock->now.held);
}

void tui_dock_fill(tui_dock *dock, const sb_fleet *whole) {
    remember(dock);
    dock->now.layout = *whole;
    dock->now.held = TUI_NOTHING;
}

bool tui_dock_undo(tui_dock *dock) {
    if (dock->history.size == 0) {
        return false;
    }
    dock->history.size -= sizeof dock->now;
    memcpy(&dock->now, dock->history.bytes + dock->history.size, sizeof dock->now);
    return true;
}
