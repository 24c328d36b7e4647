#include "plain/position.h"

#include "plain/grids.h"
#include "text/cells.h"
#include "text/text.h"

static void tell_ships(plain_console *console, const char *label, const sb_piece *ships,
                       int count) {
    for (int i = 0; i < count; i++) {
        sb_buffer_printf(&console->text, "%s %s", i == 0 ? label : ",",
                         text_ship_name(console->rules, ships[i]).text);
    }
    if (count > 0) {
        plain_say(console, ".");
    }
}

void plain_tell_cells(plain_console *console, const char *label, const sb_cell *cells, int count) {
    sb_piece singles[SB_MAX_CELLS];
    for (int i = 0; i < count; i++) {
        singles[i] = sb_one_cell(cells[i]);
    }
    tell_ships(console, label, singles, count);
}

typedef enum condition { UNHURT, DAMAGED, SUNK, CONDITION_COUNT } condition;

static condition condition_of(sb_piece ship, const sb_board *board) {
    for (int i = 0; i < ship.size; i++) {
        const sb_mark mark = sb_board_mark(board, sb_piece_cell(ship, i));
        if (sb_mark_is_shot(mark)) {
            return mark == SB_MARK_SUNK ? SUNK : DAMAGED;
        }
    }
    return UNHURT;
}

void plain_tell_layout(plain_console *console, const sb_fleet *layout, const sb_board *board) {
    static const char *const labels[CONDITION_COUNT] = {N_("Unhurt ships:"), N_("Damaged ships:"),
                                                        N_("Sunk ships:")};
    if (!board) {
        tell_ships(console, _("Ships:"), layout->ships, layout->ship_count);
    }
    for (condition wanted = UNHURT; board && wanted < CONDITION_COUNT; wanted++) {
        sb_piece ships[SB_MAX_SHIPS];
        int count = 0;
        for (int i = 0; i < layout->ship_count; i++) {
            if (condition_of(layout->ships[i], board) == wanted) {
                ships[count++] = layout->ships[i];
            }
        }
        tell_ships(console, _(labels[wanted]), ships, count);
    }
    plain_tell_cells(console, _("Mines:"), layout->mines, layout->mine_count);
}

void plain_tell_afloat(plain_console *console, const text_players *players, const sb_referee *game,
                       sb_seat owner) {
    const sb_board *board = &game->position.boards[owner];
    const int count = board->afloat_count;
    if (count == 0) {
        return;
    }
    if (players->you == (int)owner) {
        sb_buffer_printf(&console->text,
                         text_plural("You have %d ship afloat, of length",
                                     "You have %d ships afloat, of lengths", count),
                         count);
    } else {
        sb_buffer_printf(&console->text,
                         text_plural("%s has %d ship afloat, of length",
                                     "%s has %d ships afloat, of lengths", count),
                         players->names[owner], count);
    }
    sb_buffer_text(&console->text, " ");
    text_lengths(&console->text, board->afloat, count);
    plain_say(console, ".");
}

static void tell_marked(plain_console *console, const char *label, const sb_ruleset *rules,
                        const sb_board *board, sb_mark mark) {
    sb_cell cells[SB_MAX_CELLS];
    int count = 0;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        if (sb_board_mark(board, cell) == mark) {
            cells[count++] = cell;
        }
    }
    plain_tell_cells(console, label, cells, count);
}

void plain_tell_board(plain_console *console, const text_players *players, const sb_referee *game,
                      sb_seat owner) {
    const sb_board *board = &game->position.boards[owner];
    plain_tell_afloat(console, players, game, owner);
    tell_marked(console, _("Hit but not sunk:"), &game->position.rules, board, SB_MARK_HIT);
    tell_marked(console, _("Revealed but not shot:"), &game->position.rules, board,
                SB_MARK_REVEALED);
    tell_ships(console, _("Sunk ships:"), board->sunk, board->sunk_count);
    tell_marked(console, _("Mines found:"), &game->position.rules, board, SB_MARK_MINE);
}

/* How many cells in a row are open, from this one on. */
static int open_run(const sb_ruleset *rules, const sb_board *board, int column, int row) {
    int length = 0;
    while (column + length < rules->width &&
           sb_mark_is_open(sb_board_mark(board, sb_cell_at(column + length, row)))) {
        length++;
    }
    return length;
}

static void tell_open_row(plain_console *console, const sb_ruleset *rules, const sb_board *board,
                          int row) {
    sb_buffer *out = &console->text;
    for (int column = 0; column < rules->width; column++) {
        const int run = open_run(rules, board, column, row);
        if (run == 0) {
            continue;
        }
        if (out->size == 0) {
            sb_buffer_printf(out, _("Open in row %d:"), row + 1);
        } else {
            sb_buffer_text(out, ",");
        }
        sb_buffer_text(out, " ");
        const sb_name first = text_column_name(rules, column);
        if (run > 2) {
            column += run - 1;
            sb_buffer_printf(out, C_("columns", "%s to %s"), first.text,
                             text_column_name(rules, column).text);
        } else {
            sb_buffer_text(out, first.text);
        }
    }
    if (out->size > 0) {
        plain_say(console, ".");
    }
}

void plain_tell_open_cells(plain_console *console, const sb_ruleset *rules, const sb_board *board) {
    plain_say(console,
              text_plural("%d cell is neither shot nor known water.",
                          "%d cells are neither shot nor known water.", board->open_count),
              board->open_count);
    for (int row = 0; row < rules->height; row++) {
        tell_open_row(console, rules, board, row);
    }
}

static int shots_fired(const sb_log *log, sb_seat seat) {
    int count = 0;
    for (const sb_entry *entry = log->entries; entry < log->entries + log->entry_count; entry++) {
        for (int i = 0; entry->seat == seat && i < entry->shot_count; i++) {
            count += log->shots[entry->first_shot + i].answer != SB_UNFIRED;
        }
    }
    return count;
}

void plain_show_fleets(plain_console *console, const text_players *players,
                       const sb_referee *game) {
    const sb_seat first = players->you == SB_SEAT_B ? SB_SEAT_B : SB_SEAT_A;
    plain_grid grids[2];
    int count = 0;
    for (int i = 0; i < 2; i++) {
        const sb_seat owner = i == 0 ? first : sb_other_seat(first);
        if (game->fleets[owner].ship_count > 0) {
            grids[count++] =
                (plain_grid){owner, &game->position.boards[owner], &game->fleets[owner], NULL};
        }
    }
    if (count > 0) {
        plain_draw_grids(console, players, &game->position.rules, grids, count);
    }
    for (int i = 0; i < count; i++) {
        const int shots = shots_fired(&game->position.log, grids[i].owner);
        if (players->you == (int)grids[i].owner) {
            plain_say(console,
                      text_plural("You fired %d shot, and this is your fleet.",
                                  "You fired %d shots, and this is your fleet.", shots),
                      shots);
        } else {
            plain_say(console,
                      text_plural("%s fired %d shot, and has this fleet.",
                                  "%s fired %d shots, and has this fleet.", shots),
                      players->names[grids[i].owner], shots);
        }
        plain_tell_layout(console, grids[i].layout, grids[i].board);
    }
}
