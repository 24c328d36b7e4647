#include "plain/commands.h"
#include "plain/phase.h"
#include "plain/position.h"
#include "rules/fleet.h"
#include "text/cells.h"
#include "text/text.h"
#include "text/typing.h"

static bool ships_are_placed(const plain_table *table) {
    return table->draft.ship_count == table->game->position.rules.ship_count;
}

static bool draft_is_whole(const plain_table *table) {
    return ships_are_placed(table) &&
           table->draft.mine_count == table->game->position.rules.mine_count;
}

static void prompt(const plain_table *table, sb_buffer *out) {
    sb_buffer_text(out, ships_are_placed(table) ? _("Place a mine, or type random:")
                                                : _("Place a ship, or type random:"));
}

/* A ship that the fleet has, at the top left, and across if it fits that way. */
static sb_piece example_ship(const sb_ruleset *rules) {
    return sb_straight_piece(0, rules->fleet[0], rules->fleet[0] > rules->width);
}

static void explain(plain_table *table) {
    const sb_ruleset *rules = &table->game->position.rules;
    if (!ships_are_placed(table)) {
        plain_say(&table->console,
                  _("Type a ship from end to end, such as %s, or several on one line. Type random "
                    "to have the rest placed for you."),
                  text_ship_name(&table->game->position.rules, example_ship(rules)).text);
    }
    if (table->draft.mine_count < rules->mine_count) {
        plain_say(&table->console, _("Once the ships are placed, type a cell for each mine."));
    }
}

static void tell_missing(plain_table *table) {
    plain_console *console = &table->console;
    uint8_t lengths[SB_MAX_SHIPS];
    const int ships = sb_fleet_missing(&table->game->position.rules, &table->draft, lengths);
    const int mines = table->game->position.rules.mine_count - table->draft.mine_count;
    if (ships > 0) {
        sb_buffer_printf(&console->text,
                         text_plural("%d ship is left to place, of length",
                                     "%d ships are left to place, of lengths", ships),
                         ships);
        sb_buffer_text(&console->text, " ");
        text_lengths(&console->text, lengths, ships);
        plain_say(console, ".");
    } else if (mines > 0) {
        plain_say(console,
                  text_plural("%d mine is left to place.", "%d mines are left to place.", mines),
                  mines);
    }
}

static void tell_progress(plain_table *table) {
    plain_tell_layout(&table->console, &table->draft, NULL);
    tell_missing(table);
}

static sb_status submit(plain_table *table, const sb_fleet *layout, sb_error *error) {
    sb_move action = {.kind = SB_MOVE_PLACE, .layout = *layout};
    sb_fleet_clear(&table->draft);
    SB_TRY(plain_submit(table, &action, error));
    /* Two people who read one stream cannot have it cleared. */
    if (!table->shared || plain_is_interactive()) {
        plain_tell_layout(&table->console, &table->game->fleets[action.seat], NULL);
        plain_hide_secrets(table);
    }
    return SB_OK;
}

sb_status plain_place_rest(plain_table *table, const sb_fleet *kept, sb_error *error) {
    sb_fleet whole;
    SB_TRY(sb_session_complete(table->session, kept, &whole, error));
    return submit(table, &whole, error);
}

static sb_status take_random(plain_table *table, sb_error *error) {
    const sb_status status = plain_place_rest(table, &table->draft, error);
    if (status != SB_INVALID && status != SB_LIMIT) {
        return status;
    }
    plain_say(&table->console, _("No room was found for the rest. Type undo to take a ship back."));
    return SB_OK;
}

/* Adds the piece to the draft, or says why not. */
static bool add_piece(plain_table *table, const text_piece *piece, bool as_mine) {
    const sb_ruleset *rules = &table->game->position.rules;
    if (piece->reading != TEXT_READ_WELL) {
        plain_tell_misreading(table, piece);
        return false;
    }
    sb_fleet tried = table->draft;
    const bool is_mine = as_mine || (ships_are_placed(table) && piece->ship.size == 1);
    sb_refusal refusal = {SB_REFUSE_SPARE_SHIP, .place = piece->ship, .number = piece->ship.size};
    const bool has_room = is_mine || tried.ship_count < SB_MAX_SHIPS;
    if (is_mine) {
        tried.mines[tried.mine_count++] = sb_piece_first(piece->ship);
    } else if (has_room) {
        tried.ships[tried.ship_count++] = piece->ship;
    }
    if (!has_room || !sb_fleet_check_part(rules, &tried, &refusal)) {
        plain_tell_refusal(table, &refusal);
        return false;
    }
    table->piece_is_mine[sb_fleet_piece_count(&table->draft)] = is_mine;
    table->draft = tried;
    return true;
}

static sb_status take(plain_table *table, const char *line, sb_error *error) {
    const int before = sb_fleet_piece_count(&table->draft);
    bool mines = false;
    bool wants_random = false;
    bool all_placed = true;
    for (text_piece piece; !text_is_blank(line);) {
        if (plain_next_is_random(&line)) {
            wants_random = true;
        } else if (text_next_is_mines(&line)) {
            mines = true;
        } else if (mines ? text_next_cell(&table->game->position.rules, &line, &piece)
                         : text_next_ship(&table->game->position.rules, &line, &piece)) {
            all_placed = add_piece(table, &piece, mines) && all_placed;
        }
    }
    if (draft_is_whole(table)) {
        return submit(table, &table->draft, error);
    }
    /* After a slip, chance must not fill the place of a ship that the person meant to choose. */
    if (wants_random && all_placed) {
        return take_random(table, error);
    }
    if (sb_fleet_piece_count(&table->draft) == before && !wants_random) {
        explain(table);
    } else {
        tell_missing(table);
        if (table->always_draw) {
            plain_draw_table(table);
        }
    }
    return SB_OK;
}

static bool undo(plain_table *table) {
    sb_fleet *draft = &table->draft;
    const int count = sb_fleet_piece_count(draft);
    if (count == 0) {
        return false;
    }
    const sb_piece piece = table->piece_is_mine[count - 1]
                               ? sb_one_cell(draft->mines[--draft->mine_count])
                               : draft->ships[--draft->ship_count];
    plain_say(&table->console, _("%s is taken back."),
              text_ship_name(&table->game->position.rules, piece).text);
    tell_missing(table);
    return true;
}

const plain_phase plain_placing = {prompt, explain, tell_progress, take, undo};
