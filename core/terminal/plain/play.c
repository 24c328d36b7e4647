#include "game/listening.h"
#include "plain/commands.h"
#include "plain/plain.h"
#include "console/notices.h"
#include "text/text.h"

#include <string.h>

/* How long one step waits for a seat that is far away. */
enum { PATIENCE_MS = 20000 };

/* Hints do not count: a person's move is being made for as long as this stays the same. */
static int move_count(const plain_game *game) {
    const sb_log *log = &game->screen.position->log;
    return log->entry_count - log->hint_count;
}

/* The last move of the seat to act, and what has happened since. */
static void tell_last_moves(plain_game *game) {
    enum { MOST_MOVES = 6 };
    const sb_position *position = game->screen.position;
    const sb_log *log = &position->log;
    int first = log->entry_count - 1;
    while (
        first > 0 && log->entry_count - first < MOST_MOVES &&
        (log->entries[first].seat != position->turn || log->entries[first].kind == SB_MOVE_HINT)) {
        first--;
    }
    plain_say(&game->screen.console,
              text_plural("The game has had %d move. This happened last.",
                          "The game has had %d moves. This happened last.", move_count(game)),
              move_count(game));
    for (int index = first; index < log->entry_count; index++) {
        plain_tell_event(&game->screen, index);
    }
}

static void tell_save(plain_game *game) {
    const char *path = sb_controller_path(game->controller);
    if (path) {
        text_saved(&game->screen.console.text, path,
                   sb_position_is_finished(game->screen.position));
        plain_end(&game->screen.console);
    }
}

static void open_game(plain_game *game) {
    plain_tell_heading(&game->screen, &sb_controller_header(game->controller)->variant);
    if (game->screen.position->phase != SB_OVER) {
        text_remembers(&game->screen.console.text, sb_controller_header(game->controller));
        if (game->screen.console.text.size > 0) {
            plain_end(&game->screen.console);
        }
        tell_save(game);
        plain_say(&game->screen.console, _("Type help for the commands, board to see the grids, or "
                                           "status for the position in words."));
    }
    game->told = game->screen.position->log.entry_count;
    /* Seats on paper have placed before the first word is said. */
    const sb_secrecy *secrecy = game->screen.position->secrecy;
    if (game->told > (secrecy[SB_SEAT_A] == SB_HIDDEN) + (secrecy[SB_SEAT_B] == SB_HIDDEN)) {
        tell_last_moves(game);
        return;
    }
    for (int index = 0; index < game->told; index++) {
        plain_tell_event(&game->screen, index);
    }
}

static void close_game(plain_game *game) {
    sb_controller *controller = game->controller;
    const sb_seat seat = game->task.seat;
    if (game->screen.position->phase == SB_OVER) {
        sb_controller_skip_showing(controller, SB_SEAT_A);
        sb_controller_skip_showing(controller, SB_SEAT_B);
        const sb_fleet *const fleets[2] = {sb_controller_fleet(controller, SB_SEAT_A, SB_NOBODY),
                                           sb_controller_fleet(controller, SB_SEAT_B, SB_NOBODY)};
        plain_show_fleets(&game->screen, fleets);
        plain_tell_turn(&game->screen);
    } else if (sb_controller_marked(controller, seat)->count > 0 ||
               sb_controller_marked(controller, sb_other_seat(seat))->count > 0 ||
               sb_fleet_piece_count(&sb_controller_draft(controller, seat)->now.layout) > 0) {
        plain_say(&game->screen.console, _("The move that you had begun is dropped."));
    }
    tell_save(game);
}

/* `first` is whether no person has yet been asked for this kind of thing. */
static void announce_task(plain_game *game, bool first) {
    const sb_task_kind task = game->task.kind;
    const sb_call *call = sb_controller_call(game->controller);
    if (plain_phase_of(game) != &plain_placing && (!game->drawn || game->always_draw)) {
        plain_draw_game(game);
        game->drawn = true;
    }
    /* In the usual case the prompt says it all. */
    if (call) {
        if (call->volley.count > 1 ||
            sb_controller_role(game->controller, call->shooter) == SB_ROLE_SCRIPT) {
            plain_answering.tell_progress(game);
        }
    } else if (first || sb_controller_is_shared(game->controller) || task != SB_TASK_FIRE ||
               game->screen.position->reason != SB_TURN_USUAL) {
        plain_tell_turn(&game->screen);
    }
    if (task == SB_TASK_PLACE || (first && (task == SB_TASK_ANSWER || task == SB_TASK_SHOW))) {
        plain_phase_of(game)->explain(game);
    }
}

/* A far seat may resign while the person thinks, who then owes a showing. */
static bool listen_to_link(void *context) {
    const sb_listening *link = context;
    return sb_listen(context) && sb_controller_position(link->controller)->phase != SB_OVER;
}

/* False if no line came: the input has ended, or else the game. */
static bool ask_and_listen(plain_game *game, sb_listening *link) {
    plain_console *console = &game->screen.console;
    const bool far =
        sb_controller_role(game->controller, sb_other_seat(game->task.seat)) == SB_ROLE_REMOTE;
    console->listen = far ? listen_to_link : NULL;
    console->context = link;
    const bool answered = plain_ask(console);
    console->listen = NULL;
    console->context = NULL;
    game->leaving = !answered && !(far && game->screen.position->phase == SB_OVER);
    return answered;
}

static sb_status ask_for_move(plain_game *game, sb_error *error) {
    plain_console *console = &game->screen.console;
    sb_listening link = {game->controller, SB_OK, error};
    int before = move_count(game);
    while (!game->leaving && move_count(game) == before &&
           sb_controller_task(game->controller, game->task.seat) == game->task.kind) {
        plain_phase_of(game)->prompt(game, &console->text);
        if (!ask_and_listen(game, &link)) {
            return plain_tell_outcome(game, link.status, error);
        }
        before = move_count(game);
        /* A move may ask more of the console before the line is used up. */
        sb_buffer line = console->input;
        console->input = (sb_buffer){0};
        const sb_status status = plain_obey(game, sb_buffer_string(&line), error);
        sb_buffer_free(&line);
        SB_TRY(status);
    }
    return SB_OK;
}

static void tell_link_notice(void *context) {
    plain_game *game = context;
    const char *notice = sb_controller_link_notice(game->controller);
    if (*notice && strcmp(notice, game->notice) != 0) {
        plain_say(&game->screen.console, "%s", notice);
        fflush(stdout);
    }
    snprintf(game->notice, sizeof game->notice, "%s", notice);
}

/* Once for each move, so that a long silence has a reason. */
static void tell_far_turn(plain_game *game) {
    const sb_position *position = game->screen.position;
    if (position->phase != SB_OVER && !sb_controller_call(game->controller) &&
        sb_controller_role(game->controller, position->turn) == SB_ROLE_REMOTE &&
        game->task.seat == position->turn && game->awaited <= position->log.entry_count) {
        plain_tell_turn(&game->screen);
        game->awaited = position->log.entry_count + 1;
    }
}

static sb_status step(plain_game *game, sb_error *error) {
    const sb_position *position = game->screen.position;
    tell_link_notice(game);
    tell_far_turn(game);
    if (position->phase == SB_FIRING &&
        (position->reason == SB_TURN_ENEMY_SKIPPED || position->reason == SB_TURN_LAST) &&
        sb_controller_role(game->controller, position->turn) == SB_ROLE_SCRIPT) {
        plain_tell_turn(&game->screen);
    }
    /* A script may think for a while, and the answer before it should not wait. */
    fflush(stdout);
    const sb_status status = sb_controller_step(game->controller, PATIENCE_MS, error);
    tell_link_notice(game);
    /* No person is there to mend a step that is refused. */
    return status == SB_ILLEGAL ? status : plain_tell_outcome(game, status, error);
}

static sb_status play(plain_game *game, sb_error *error) {
    bool asked[SB_TASK_SHOW + 1] = {false};
    open_game(game);
    while (!game->leaving &&
           (game->task = sb_controller_next(game->controller)).kind != SB_TASK_NONE) {
        if (game->task.kind == SB_TASK_STEP) {
            SB_TRY(step(game, error));
        } else if (game->task.kind == SB_TASK_HAND_OVER) {
            /* A fleet is shown only to one who asks for it. */
            sb_controller_hand_over(game->controller);
        } else {
            announce_task(game, !asked[game->task.kind]);
            asked[game->task.kind] = true;
            SB_TRY(ask_for_move(game, error));
        }
    }
    close_game(game);
    return plain_console_status(&game->screen.console, error);
}

sb_status plain_play(sb_controller *controller, sb_error *error) {
    const sb_entrant *entrants = sb_controller_header(controller)->players;
    const sb_position *position = sb_controller_position(controller);
    plain_game game = {
        .screen = {.players = text_players_of(entrants[SB_SEAT_A].name, entrants[SB_SEAT_B].name,
                                              sb_controller_you(controller)),
                   .position = position,
                   .rules = &position->rules},
        .controller = controller};
    sb_error unwanted;
    sb_controller_watch_link(controller, tell_link_notice, &game);
    const sb_status status = play(&game, error ? error : &unwanted);
    sb_controller_watch_link(controller, NULL, NULL);
    plain_console_free(&game.screen.console);
    return status;
}
