#include "plain/commands.h"
#include "plain/heading.h"
#include "plain/phase.h"
#include "plain/plain.h"
#include "plain/position.h"
#include "rules/fleet.h"
#include "text/text.h"

static void tell_turn(plain_table *table) {
    text_turn(&table->console.text, &table->players, &table->game->position);
    plain_end(&table->console);
}

/* Moves, not counting hints: a person's move is being made for as long as this stays the same. */
static int move_count(const sb_referee *game) {
    return sb_referee_event_count(game) - game->position.log.hint_count;
}

/* The last move of the seat to act, and what has happened since. */
static void tell_last_moves(plain_table *table) {
    enum { MOST_MOVES = 6 };
    const sb_log *log = &table->game->position.log;
    int first = log->entry_count - 1;
    while (first > 0 && log->entry_count - first < MOST_MOVES &&
           (log->entries[first].seat != table->game->position.turn ||
            log->entries[first].kind == SB_MOVE_HINT)) {
        first--;
    }
    plain_say(&table->console,
              text_plural("The game has had %d move. This happened last.",
                          "The game has had %d moves. This happened last.",
                          move_count(table->game)),
              move_count(table->game));
    for (int index = first; index < log->entry_count; index++) {
        text_event(&table->console.text, &table->players, &table->game->position, index);
        plain_end(&table->console);
    }
}

static void open_game(plain_table *table) {
    plain_tell_heading(&table->console, &table->players, sb_session_header(table->session));
    if (table->game->position.phase != SB_OVER) {
        plain_tell_save(table);
        plain_say(&table->console, _("Type help for the commands, board to see the grids, or "
                                     "status for the position in words."));
    }
    if (sb_referee_event_count(table->game) > 0) {
        tell_last_moves(table);
    }
}

static void close_game(plain_table *table) {
    if (table->game->position.phase == SB_OVER) {
        plain_show_fleets(&table->console, &table->players, table->game);
        tell_turn(table);
    } else if (table->pending.count > 0 || sb_fleet_piece_count(&table->draft) > 0) {
        plain_say(&table->console, _("The move that you had begun is dropped."));
    }
    plain_tell_save(table);
}

/* `first` is whether no person has yet been asked to fire or reveal. */
static void announce_turn(plain_table *table, bool first) {
    const sb_view view = plain_view(table);
    if (view.phase != SB_PLACING && (first || table->always_draw)) {
        plain_draw_table(table);
    }
    /* In the usual case the prompt says it all. */
    if (first || table->shared || view.phase != SB_FIRING || view.reason != SB_TURN_USUAL) {
        tell_turn(table);
    }
    if (view.phase == SB_PLACING) {
        plain_placing.explain(table);
    }
}

static sb_status ask_for_move(plain_table *table, sb_error *error) {
    plain_console *console = &table->console;
    const int before = move_count(table->game);
    while (move_count(table->game) == before && !table->leaving) {
        plain_phase_of(table)->prompt(table, &console->text);
        if (!plain_ask(console)) {
            table->leaving = true;
            break;
        }
        /* A move may ask more of the console before the line is used up. */
        sb_buffer line = console->input;
        console->input = (sb_buffer){0};
        const sb_status status = plain_obey(table, sb_buffer_string(&line), error);
        sb_buffer_free(&line);
        SB_TRY(status);
    }
    return SB_OK;
}

static sb_status play(plain_table *table, const sb_fleet *fleet, sb_error *error) {
    const sb_referee *game = table->game;
    bool first = true;
    open_game(table);
    while (game->position.phase != SB_OVER && !table->leaving) {
        if (sb_session_awaits_script(table->session)) {
            if (game->position.phase == SB_FIRING &&
                game->position.reason == SB_TURN_ENEMY_SKIPPED) {
                tell_turn(table);
            }
            SB_TRY(plain_step(table, error));
        } else if (game->position.phase == SB_PLACING && fleet) {
            SB_TRY(plain_place_rest(table, fleet, error));
            fleet = NULL;
        } else {
            announce_turn(table, first);
            first = first && game->position.phase == SB_PLACING;
            SB_TRY(ask_for_move(table, error));
        }
    }
    close_game(table);
    return plain_console_status(&table->console, error);
}

sb_status plain_play(sb_session *session, const sb_fleet *fleet, sb_error *error) {
    const sb_entrant *a = &sb_session_header(session)->players[SB_SEAT_A];
    const sb_entrant *b = &sb_session_header(session)->players[SB_SEAT_B];
    const int you = a->scripted == b->scripted ? TEXT_NOBODY : a->scripted ? SB_SEAT_B : SB_SEAT_A;
    plain_table table = {.session = session,
                         .game = sb_session_game(session),
                         .players = text_players_of(a->name, b->name, you),
                         .shared = !a->scripted && !b->scripted};
    table.console.rules = &table.game->position.rules;
    sb_error unwanted;
    const sb_status status = play(&table, fleet, error ? error : &unwanted);
    plain_console_free(&table.console);
    return status;
}
