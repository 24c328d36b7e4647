/* A game in plain mode, from its heading to its end. */
#include "plain/game.h"

#include "console/notices.h"

/* In a game on a server, the input and the server are each heard for this long in turn. */
enum { SLICE_MS = 100 };

void plain_tell_refusal(const plain_game *game) {
    PLAIN_TELL(text_refusal, game->rules, sb_controller_refusal(game->controller));
}

void plain_tell_own_fleet(plain_game *game, sb_seat seat, bool with_damage) {
    const sb_view view = sb_controller_view(game->controller, seat);
    if (sb_controller_role(game->controller, seat) == SB_ROLE_PAPER) {
        plain_say(_("The fleet is on paper. This is what has been told of it."));
        plain_tell_board(game, seat);
        return;
    }
    const bool shared = sb_controller_is_shared(game->controller);
    /* What cannot be cleared away again is shown only to one who asks for it. */
    if (with_damage || !shared || plain_can_clear()) {
        plain_tell_layout(game, view.layout, with_damage ? view.own : NULL);
    }
    if (shared && plain_is_interactive()) {
        game->leaving = !plain_ask(_("Press Enter to hide your fleet:"));
        plain_input.again = !game->leaving && !text_is_blank(plain_input.text);
        plain_clear();
    }
}

/* A person at a terminal may free some space and go on. Piped moves must not be taken for that. */
static sb_status retry_saving(plain_game *game, sb_status status, sb_error *error) {
    while (status == SB_IO) {
        plain_add(_("The last move could not be saved, so it is not shown."));
        plain_add(plain_is_interactive() ? " (%s)" : "\n", error->message);
        plain_end_as_error();
        if (!plain_is_interactive() || !plain_ask(_("Press Enter to try again, or type quit:")) ||
            text_next_is(&(const char *){plain_input.text}, PLAIN_QUIT_WORDS)) {
            break;
        }
        status = sb_controller_save(game->controller, NULL, error);
    }
    if (status != SB_OK) {
        PLAIN_TELL(console_tell_saved, game->controller);
    }
    return status;
}

static void tell_losses(const plain_game *game, const sb_entry *entry) {
    const sb_reply *shots = &game->position->log.shots[entry->first_shot];
    bool lost[2] = {false, false};
    for (int i = 0; i < entry->shot_count; i++) {
        lost[sb_other_seat(entry->seat)] |=
            shots[i].answer == SB_SUNK || shots[i].answer == SB_MINE;
        lost[entry->seat] |= shots[i].backfire == SB_SUNK;
    }
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        if (lost[seat] && game->position->phase != SB_OVER) {
            PLAIN_TELL(text_afloat, &game->players, game->position, seat);
        }
    }
}

static void tell_event(plain_game *game, int index) {
    const sb_entry *entry = &game->position->log.entries[index];
    const char *report = sb_controller_report(game->controller);
    plain_tell_event(game, index);
    tell_losses(game, entry);
    if (entry->kind == SB_MOVE_PLACE &&
        sb_controller_role(game->controller, entry->seat) == SB_ROLE_PERSON) {
        plain_tell_own_fleet(game, entry->seat, false);
    }
    if (entry->kind == SB_MOVE_FORFEIT && report) {
        plain_add("%s", report);
        plain_end_as_error();
    }
}

sb_status plain_tell_outcome(plain_game *game, sb_status status, sb_error *error) {
    if (status == SB_ILLEGAL) {
        plain_tell_refusal(game);
    } else if (sb_controller_next(game->controller).kind == SB_TASK_SAVE) {
        SB_TRY(retry_saving(game, status, error));
    } else {
        SB_TRY(status);
    }
    const int events = game->position->log.entry_count;
    while (game->told < events) {
        tell_event(game, game->told++);
    }
    game->told = events;
    return SB_OK;
}

/* ---- A far seat ---- */

static void tell_link(plain_game *game) {
    const int news = client_news(game->link);
    plain_say("%s", game->news & ~news & CLIENT_LOST ? _("The connection is back.") : "");
    client_tell_state(game->link, &plain_text);
    plain_say(news & CLIENT_MAY_CLAIM ? " %s" : "%.0s", _("Type claim to do that."));
    game->news = news;
}

void plain_tell_state(plain_game *game) {
    plain_tell_turn(game);
    if (game->link) {
        tell_link(game);
    }
}

static void tell_news(void *context) {
    plain_game *game = context;
    if (game->link && client_news(game->link) != game->news) {
        tell_link(game);
    }
    fflush(stdout);
}

/* What a person at a prompt must be told of at once changes this number. */
static int far_state(const plain_game *game) {
    return (game->position->phase == SB_OVER) + 2 * (int)client_rematch_offer(game->link) +
           16 * client_news(game->link);
}

/* Prompts for one line, and obeys it. The far seat is heard meanwhile, since it may resign, and may
 * claim the game against one who is not there. */
static sb_status ask(plain_game *game, bool prompts, sb_error *error) {
    const int before = game->link ? far_state(game) : 0;
    if (prompts) {
        plain_phase_of(game)->prompt(game);
    }
    plain_heard heard = !plain_end_as_prompt() ? PLAIN_END : plain_hear(game->link ? 0 : -1);
    sb_status status = SB_OK;
    while (prompts && heard == PLAIN_SILENCE &&
           (status = client_listen(game->link, 0, error)) == SB_OK && far_state(game) == before) {
        heard = plain_hear(SLICE_MS);
    }
    fputs(prompts && (heard == PLAIN_END || heard == PLAIN_SILENCE) && plain_is_interactive() ? "\n"
                                                                                              : "",
          stdout);
    /* Piped input that has ended has no more to say until there is a prompt. */
    game->leaving = heard == PLAIN_END && (prompts || plain_is_interactive());
    if (heard != PLAIN_LINE) {
        return plain_tell_outcome(game, status, error);
    }
    /* A move may ask for more input before the line is used up. */
    const struct plain_input line = plain_input;
    return plain_obey(game, line.text, error);
}

/* A program that expects the end of the game to be the end of the output is not asked. */
static sb_status await_rematch(plain_game *game, bool asks, sb_error *error) {
    static const char *const sentences[CLIENT_NO_SERVER + 1] = {
        [CLIENT_NO_OFFER] = N_("No rematch is on offer now."),
        [CLIENT_OFFER_MADE] = N_("Type withdraw to take that back."),
        [CLIENT_OFFER_TAKEN] = N_("The rematch begins.")};
    game->task.seat = plain_own_seat(game);
    for (client_offer told = CLIENT_NO_OFFER; !game->leaving;) {
        const client_offer offer = client_rematch_offer(game->link);
        if (offer != told) {
            tell_link(game);
            plain_say("%s", sentences[offer] ? _(sentences[offer]) : "");
        }
        told = offer;
        if (offer >= CLIENT_OFFER_TAKEN || !asks) {
            break;
        }
        SB_TRY(offer == CLIENT_OFFER_MADE ? client_listen(game->link, SLICE_MS, error) : SB_OK);
        SB_TRY(ask(game, offer != CLIENT_OFFER_MADE, error));
    }
    return SB_OK;
}

/* ---- The game ---- */

/* Hints do not count: a person's move is being made for as long as this stays the same. */
static int move_count(const plain_game *game) {
    const sb_log *log = &game->position->log;
    return log->entry_count - log->hint_count;
}

/* The last move of the seat to act, and what has happened since. */
static void tell_last_moves(plain_game *game) {
    enum { MOST_MOVES = 6 };
    const sb_position *position = game->position;
    const sb_log *log = &position->log;
    int first = log->entry_count - 1;
    while (
        first > 0 && log->entry_count - first < MOST_MOVES &&
        (log->entries[first].seat != position->turn || log->entries[first].kind == SB_MOVE_HINT)) {
        first--;
    }
    plain_say(text_plural("The game has had %d move. This happened last.",
                          "The game has had %d moves. This happened last.", move_count(game)),
              move_count(game));
    for (int index = first; index < log->entry_count; index++) {
        plain_tell_event(game, index);
    }
}

static void open_game(plain_game *game) {
    plain_tell_heading(game, &sb_controller_header(game->controller)->variant);
    if (game->position->phase != SB_OVER) {
        PLAIN_TELL(console_tell_memory, sb_controller_header(game->controller));
        PLAIN_TELL(console_tell_saved, game->controller);
        plain_say(_("Type help for the commands, board to see the grids, or "
                    "status for the position in words."));
    }
    game->told = game->position->log.entry_count;
    /* Seats on paper have placed before the first word is said. */
    const sb_secrecy *secrecy = game->position->secrecy;
    if (game->told > (secrecy[SB_SEAT_A] == SB_HIDDEN) + (secrecy[SB_SEAT_B] == SB_HIDDEN)) {
        tell_last_moves(game);
        return;
    }
    for (int index = 0; index < game->told; index++) {
        plain_tell_event(game, index);
    }
}

static void close_game(plain_game *game) {
    sb_controller *controller = game->controller;
    const sb_seat seat = game->task.seat;
    if (game->position->phase == SB_OVER) {
        sb_controller_skip_showing(controller, SB_SEAT_A);
        sb_controller_skip_showing(controller, SB_SEAT_B);
        const sb_fleet *const fleets[2] = {sb_controller_fleet(controller, SB_SEAT_A, SB_NOBODY),
                                           sb_controller_fleet(controller, SB_SEAT_B, SB_NOBODY)};
        plain_show_fleets(game, fleets);
        plain_tell_turn(game);
    } else if (sb_controller_marked(controller, seat)->count > 0 ||
               sb_controller_marked(controller, sb_other_seat(seat))->count > 0 ||
               sb_fleet_piece_count(&sb_controller_draft(controller, seat)->now.layout) > 0) {
        plain_say(_("The move that you had begun is dropped."));
    }
    if (game->link) {
        client_tell_deadline(&plain_text, game->link);
    }
    PLAIN_TELL(console_tell_saved, game->controller);
}

/* `first` is whether no person has yet been asked for this kind of thing. */
static void announce_task(plain_game *game, bool first) {
    const sb_task_kind task = game->task.kind;
    const sb_call *call = sb_controller_call(game->controller);
    if (!plain_is_placing(game) && (!game->drawn || game->always_draw)) {
        plain_draw_game(game);
        game->drawn = true;
    }
    /* In the usual case the prompt says it all. */
    if (call) {
        if (call->volley.count > 1 ||
            sb_controller_role(game->controller, call->shooter) == SB_ROLE_SCRIPT) {
            plain_phase_of(game)->tell_progress(game);
        }
    } else if (first || sb_controller_is_shared(game->controller) || task != SB_TASK_FIRE ||
               game->position->reason != SB_TURN_USUAL) {
        plain_tell_state(game);
    }
    if (task == SB_TASK_PLACE || (first && (task == SB_TASK_ANSWER || task == SB_TASK_SHOW))) {
        plain_phase_of(game)->explain(game);
    }
}

/* Until the move is made. */
static sb_status ask_for_move(plain_game *game, sb_error *error) {
    const int before = move_count(game);
    while (!game->leaving && move_count(game) == before &&
           sb_controller_task(game->controller, game->task.seat) == game->task.kind) {
        tell_news(game);
        SB_TRY(ask(game, true, error));
    }
    return SB_OK;
}

static sb_status step(plain_game *game, sb_error *error) {
    const sb_position *position = game->position;
    const sb_role role = sb_controller_role(game->controller, position->turn);
    /* Once for each move, so that a long silence has a reason. */
    if (role == SB_ROLE_REMOTE && position->phase != SB_OVER &&
        !sb_controller_call(game->controller) && game->task.seat == position->turn &&
        game->awaited <= position->log.entry_count) {
        plain_tell_state(game);
        game->awaited = position->log.entry_count + 1;
    } else if (role == SB_ROLE_SCRIPT && position->phase == SB_FIRING &&
               position->reason != SB_TURN_USUAL && position->reason != SB_TURN_SHOOT_AGAIN) {
        plain_tell_turn(game);
    }
    /* A script may think for a while, and the answer before it should not wait. */
    fflush(stdout);
    const sb_status status = sb_controller_step(game->controller, SLICE_MS, error);
    /* No person is there to mend a step that is refused. */
    SB_TRY(status == SB_ILLEGAL ? status : plain_tell_outcome(game, status, error));
    if (!game->link || sb_controller_next(game->controller).kind != SB_TASK_STEP) {
        return SB_OK;
    }
    tell_news(game);
    game->task.seat = plain_own_seat(game);
    return ask(game, false, error);
}

static sb_status play(plain_game *game, sb_error *error) {
    const bool was_finished = sb_position_is_finished(game->position);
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
    /* A volley that is on its way is not left behind. */
    SB_TRY(game->link ? plain_tell_outcome(game, client_catch_up(game->link, error), error)
                      : SB_OK);
    close_game(game);
    return game->link ? await_rematch(game, was_finished || plain_is_interactive(), error) : SB_OK;
}

sb_status plain_play(sb_controller *controller, client_link *link, sb_error *error) {
    const sb_position *position = sb_controller_position(controller);
    plain_game game = {
        .players = text_players_in(sb_controller_header(controller), sb_controller_you(controller)),
        .position = position,
        .rules = &position->rules,
        .controller = controller,
        .link = link};
    if (link) {
        setvbuf(stdin, NULL, _IONBF, 0);
        link->show_wait = tell_news;
        link->screen = &game;
    }
    const sb_status status = play(&game, error);
    if (link) {
        link->show_wait = NULL;
    }
    return plain_finish(status, error);
}
