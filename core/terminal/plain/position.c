#include "plain/position.h"

#include "plain/grids.h"
#include "text/rulebook.h"
#include "text/text.h"
#include "text/words.h"

void plain_tell_heading(plain_screen *screen, const sb_named_rules *variant) {
    const text_players *players = &screen->players;
    const text_phrase name = text_variant_name(variant);
    if (players->you == TEXT_NOBODY) {
        plain_say(&screen->console, _("The variant is %s. The players are %s and %s."), name.text,
                  players->names[SB_SEAT_A], players->names[SB_SEAT_B]);
    } else {
        plain_say(&screen->console, _("The variant is %s. Your opponent is %s."), name.text,
                  players->names[sb_other_seat((sb_seat)players->you)]);
    }
    text_rules(&screen->console.text, screen->rules);
    plain_end(&screen->console);
}

void plain_tell_event(plain_screen *screen, int index) {
    text_event(&screen->console.text, &screen->players, screen->position, index);
    plain_end(&screen->console);
}

void plain_tell_turn(plain_screen *screen) {
    text_turn(&screen->console.text, &screen->players, screen->position);
    plain_end(&screen->console);
}

void plain_tell_afloat(plain_screen *screen, sb_seat owner) {
    text_afloat(&screen->console.text, &screen->players, screen->position, owner);
    plain_end(&screen->console);
}

void plain_tell_ships(plain_screen *screen, const char *label, const sb_piece *ships, int count) {
    sb_buffer *out = &screen->console.text;
    for (int i = 0; i < count; i++) {
        sb_buffer_printf(out, "%s %s", i == 0 ? label : ",",
                         text_ship_name(screen->rules, ships[i]).text);
        if (screen->rules->kinds[ships[i].kind].name[0]) {
            sb_buffer_printf(out, " (%s)", text_kind_name(screen->rules, ships[i].kind).text);
        }
    }
    if (count > 0) {
        plain_say(&screen->console, ".");
    }
}

void plain_tell_cells(plain_screen *screen, const char *label, const sb_cell *cells, int count) {
    sb_piece singles[SB_MAX_CELLS];
    for (int i = 0; i < count; i++) {
        singles[i] = sb_one_cell(cells[i]);
    }
    plain_tell_ships(screen, label, singles, count);
}

typedef enum condition { UNHURT, DAMAGED, SUNK, CONDITION_COUNT } condition;

static condition condition_of(sb_piece ship, const sb_board *board) {
    return sb_cells_cover_piece(&board->shot, ship)  ? SUNK
           : sb_cells_meet_piece(&board->shot, ship) ? DAMAGED
                                                     : UNHURT;
}

void plain_tell_layout(plain_screen *screen, const sb_fleet *layout, const sb_board *board) {
    static const char *const labels[CONDITION_COUNT] = {N_("Unhurt ships:"), N_("Damaged ships:"),
                                                        N_("Sunk ships:")};
    if (!board) {
        plain_tell_ships(screen, _("Ships:"), layout->ships, layout->ship_count);
    }
    for (condition wanted = UNHURT; board && wanted < CONDITION_COUNT; wanted++) {
        sb_piece ships[SB_MAX_SHIPS];
        int count = 0;
        for (int i = 0; i < layout->ship_count; i++) {
            if (condition_of(layout->ships[i], board) == wanted) {
                ships[count++] = layout->ships[i];
            }
        }
        plain_tell_ships(screen, _(labels[wanted]), ships, count);
    }
    plain_tell_cells(screen, _("Mines:"), layout->mines, layout->mine_count);
}

static void tell_marked(plain_screen *screen, const char *label, const sb_board *board,
                        sb_mark mark) {
    const sb_ruleset *rules = screen->rules;
    sb_cell cells[SB_MAX_CELLS];
    int count = 0;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        if (sb_board_mark(board, cell) == mark) {
            cells[count++] = cell;
        }
    }
    plain_tell_cells(screen, label, cells, count);
}

void plain_tell_board(plain_screen *screen, sb_seat owner) {
    const sb_board *board = &screen->position->boards[owner];
    const bool sinkings_show = sb_sunk_cells_are_known(screen->rules);
    plain_tell_afloat(screen, owner);
    tell_marked(screen, sinkings_show ? _("Hit but not sunk:") : _("Hits:"), board, SB_MARK_HIT);
    tell_marked(screen, _("Revealed but not shot:"), board, SB_MARK_REVEALED);
    plain_tell_ships(screen, _("Sunk ships:"), board->sunk, board->sunk_count);
    if (!sinkings_show) {
        tell_marked(screen, _("Shots that sank a ship:"), board, SB_MARK_SUNK);
    }
    tell_marked(screen, _("Mines found:"), board, SB_MARK_MINE);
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

void plain_tell_open_cells(plain_screen *screen, const sb_board *board) {
    plain_console *console = &screen->console;
    const sb_ruleset *rules = screen->rules;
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

static void tell_fleet(plain_screen *screen, sb_seat owner, const sb_fleet *fleet) {
    const int shots = shots_fired(&screen->position->log, owner);
    sb_buffer *out = &screen->console.text;
    if (screen->players.you == (int)owner) {
        sb_buffer_printf(out, text_plural("You fired %d shot.", "You fired %d shots.", shots),
                         shots);
    } else {
        sb_buffer_printf(out, text_plural("%s fired %d shot.", "%s fired %d shots.", shots),
                         screen->players.names[owner], shots);
    }
    plain_say(&screen->console, " %s",
              fleet ? _("This is the fleet.") : _("The fleet has not been shown."));
    if (fleet) {
        plain_tell_layout(screen, fleet, &screen->position->boards[owner]);
    } else {
        plain_tell_board(screen, owner);
    }
}

void plain_show_fleets(plain_screen *screen, const sb_fleet *const fleets[2]) {
    sb_seat owner = screen->players.you == SB_SEAT_B ? SB_SEAT_B : SB_SEAT_A;
    plain_grid grids[2];
    int count = 0;
    for (int i = 0; i < 2; i++, owner = sb_other_seat(owner)) {
        if (screen->position->placed[owner]) {
            grids[count++] = (plain_grid){.owner = owner, .layout = fleets[owner]};
        }
    }
    if (count > 0) {
        plain_draw_grids(screen, grids, count);
    }
    for (int i = 0; i < count; i++) {
        tell_fleet(screen, grids[i].owner, grids[i].layout);
    }
}
