/* A controller's life, and who is to do what. */
#include "game/controller/state.h"

#include <stdlib.h>

static sb_status place_on_paper(sb_controller *controller, sb_error *error) {
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        if (sb_controller_role(controller, seat) == SB_ROLE_PAPER &&
            controller->position->phase == SB_PLACING && !controller->position->placed[seat]) {
            const sb_move move = {.kind = SB_MOVE_PLACE, .seat = seat, .secrecy = SB_HIDDEN};
            SB_TRY(sb_session_submit(controller->session, &move, error));
        }
    }
    return SB_OK;
}

sb_status sb_controller_new(sb_session *session, const sb_seating *seating,
                            sb_controller **controller, sb_error *error) {
    sb_controller *made = calloc(1, sizeof *made);
    *controller = NULL;
    if (!made) {
        sb_session_free(session);
        return sb_fail_memory(error);
    }
    made->session = session;
    made->game = sb_session_game(session);
    made->position = &made->game->position;
    made->seating = *seating;
    made->viewer = SB_NOBODY;
    if (seating->fleet) {
        made->preset = *seating->fleet;
        made->seating.fleet = &made->preset;
    }
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        sb_draft_start(&made->seats[seat].draft, &made->position->rules);
        if (seating->keep ||
            (seating->unseeded && !sb_session_header(session)->players[seat].scripted)) {
            sb_session_unseed(session, seat);
        }
    }
    const sb_status status = place_on_paper(made, error);
    if (status != SB_OK) {
        sb_controller_free(made);
        return status;
    }
    *controller = made;
    return SB_OK;
}

sb_status sb_controller_rematch(const sb_controller *controller, sb_controller **rematch,
                                sb_error *error) {
    *rematch = NULL;
    sb_seating seating = controller->seating;
    seating.fleet = NULL;
    seating.saves_late = true;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        seating.roles[seat] = sb_controller_role(controller, seat);
    }
    sb_session *session = NULL;
    SB_TRY(sb_session_again(controller->session, &session, error));
    return sb_controller_new(session, &seating, rematch, error);
}

void sb_controller_free(sb_controller *controller) {
    if (controller) {
        sb_controller_forget_move(controller);
        sb_draft_free(&controller->seats[SB_SEAT_A].draft);
        sb_draft_free(&controller->seats[SB_SEAT_B].draft);
        sb_session_free(controller->session);
        free(controller->advice);
        free(controller);
    }
}

void sb_controller_move(sb_controller *controller, const sb_services *services) {
    sb_session_move(controller->session, services);
}

static sb_task_kind task_at_the_end(const sb_controller *controller, sb_seat seat) {
    if (!sb_position_is_unshown(controller->position, seat) ||
        controller->seats[seat].offered_showing) {
        return SB_TASK_NONE;
    }
    if (sb_referee_fleet(controller->game, seat)) {
        return SB_TASK_STEP;
    }
    return sb_controller_role(controller, seat) == SB_ROLE_PAPER ||
                   sb_position_owes_showing(controller->position, seat)
               ? SB_TASK_SHOW
               : SB_TASK_NONE;
}

static sb_task_kind own_task(const sb_controller *controller, sb_seat seat) {
    const sb_seat_state *own = &controller->seats[seat];
    const sb_view view = sb_controller_view(controller, seat);
    const sb_role role = sb_controller_role(controller, seat);
    if (controller->call) {
        return controller->call->question.seat == seat ? SB_TASK_ANSWER : SB_TASK_NONE;
    }
    if (view.phase == SB_OVER) {
        return task_at_the_end(controller, seat);
    }
    if (view.turn != seat) {
        return SB_TASK_NONE;
    }
    if (role == SB_ROLE_SCRIPT) {
        return SB_TASK_STEP;
    }
    if (view.phase == SB_PLACING) {
        return controller->seating.fleet && role == SB_ROLE_PERSON ? SB_TASK_STEP : SB_TASK_PLACE;
    }
    if (view.phase == SB_REVEALING) {
        return SB_TASK_REVEAL;
    }
    return own->owes_hint || own->owed_shots.count > 0 ? SB_TASK_STEP : SB_TASK_FIRE;
}

static bool is_linked(const sb_controller *controller, sb_seat seat) {
    return controller->seating.link.exchange &&
           sb_controller_role(controller, seat) == SB_ROLE_REMOTE;
}

sb_task_kind sb_controller_task(const sb_controller *controller, sb_seat seat) {
    const sb_task_kind task = own_task(controller, seat);
    return controller->unsaved                                   ? SB_TASK_SAVE
           : task != SB_TASK_NONE && is_linked(controller, seat) ? SB_TASK_STEP
                                                                 : task;
}

/* The seat to act goes first, unless it is far away. */
static sb_seat first_to_serve(const sb_controller *controller) {
    const sb_seat turn =
        controller->position->phase == SB_OVER ? SB_SEAT_A : controller->position->turn;
    return is_linked(controller, turn) ? sb_other_seat(turn) : turn;
}

sb_task sb_controller_next(const sb_controller *controller) {
    sb_seat seat = first_to_serve(controller);
    for (int i = 0; i < 2; i++, seat = sb_other_seat(seat)) {
        const sb_task_kind task = sb_controller_task(controller, seat);
        if (task == SB_TASK_SAVE || task == SB_TASK_STEP) {
            return (sb_task){task, seat};
        }
        if (task != SB_TASK_NONE && sb_controller_role(controller, seat) != SB_ROLE_REMOTE) {
            const bool hidden =
                sb_controller_is_shared(controller) && controller->viewer != (int)seat;
            return (sb_task){hidden ? SB_TASK_HAND_OVER : task, seat};
        }
    }
    return (sb_task){SB_TASK_NONE, seat};
}

sb_status sb_controller_conclude(sb_controller *controller, const char **fault, sb_error *error) {
    return sb_session_conclude(controller->session, fault, error);
}

void sb_controller_hand_over(sb_controller *controller) {
    controller->viewer = (int)sb_controller_next(controller).seat;
}

static sb_status show_held_fleet(sb_controller *controller, sb_seat seat, sb_error *error) {
    const sb_move move = {.kind = SB_MOVE_SHOW,
                          .seat = seat,
                          .proof = controller->game->salts[seat],
                          .layout = controller->game->fleets[seat]};
    SB_TRY(sb_controller_play(controller, &move, error));
    controller->seats[seat].offered_showing = true;
    return SB_OK;
}

static sb_status step_seat(sb_controller *controller, sb_seat seat, int milliseconds,
                           sb_error *error) {
    const sb_link *link = &controller->seating.link;
    if (is_linked(controller, seat)) {
        return link->exchange(link->context, controller, NULL, milliseconds, error);
    }
    if (controller->position->phase == SB_OVER) {
        return show_held_fleet(controller, seat, error);
    }
    sb_move move;
    if (sb_controller_role(controller, seat) == SB_ROLE_SCRIPT) {
        SB_TRY(sb_session_wake(controller->session, error));
        SB_TRY(sb_session_decide(controller->session, seat, true, &move, error));
        return sb_controller_play(controller, &move, error);
    }
    if (controller->position->phase != SB_PLACING) {
        return sb_controller_fire_owed(controller, seat, error);
    }
    controller->seating.fleet = NULL;
    sb_move_start(&move, SB_MOVE_PLACE, seat);
    SB_TRY(
        sb_session_complete(controller->session, seat, &controller->preset, &move.layout, error));
    return sb_controller_play(controller, &move, error);
}

sb_status sb_controller_step(sb_controller *controller, int milliseconds, sb_error *error) {
    sb_seat seat = first_to_serve(controller);
    seat = sb_controller_task(controller, seat) == SB_TASK_STEP ? seat : sb_other_seat(seat);
    return sb_controller_task(controller, seat) == SB_TASK_STEP
               ? step_seat(controller, seat, milliseconds, error)
               : SB_OK;
}

sb_status sb_controller_listen(sb_controller *controller, sb_error *error) {
    const sb_link *link = &controller->seating.link;
    return link->exchange && !controller->unsaved && controller->position->phase != SB_OVER
               ? link->exchange(link->context, controller, NULL, 0, error)
               : SB_OK;
}

void sb_controller_watch_link(sb_controller *controller, void (*show_notice)(void *context),
                              void *context) {
    controller->show_notice = show_notice;
    controller->watcher = context;
}

void sb_controller_link_stalls(const sb_controller *controller) {
    if (controller->show_notice) {
        controller->show_notice(controller->watcher);
    }
}

sb_status sb_controller_save(sb_controller *controller, const char *path, sb_error *error) {
    const sb_save_options options = {.path = path, .no_source = controller->seating.no_source};
    const bool new_file =
        path || (controller->seating.saves_late && !sb_controller_path(controller));
    const sb_status status = new_file ? sb_session_save_as(controller->session, &options, error)
                                      : sb_session_save(controller->session, error);
    controller->unsaved = status != SB_OK && (controller->unsaved || !path);
    return status;
}

sb_status sb_controller_refused(sb_controller *controller, sb_error *error) {
    return sb_refusal_fail(&controller->refusal, error);
}

sb_status sb_controller_refuse(sb_controller *controller, sb_refusal_kind kind, sb_error *error) {
    controller->refusal = (sb_refusal){.kind = kind};
    return sb_controller_refused(controller, error);
}

sb_status sb_controller_expect(sb_controller *controller, sb_seat seat, sb_task_kind task,
                               sb_error *error) {
    const sb_task_kind due = controller->unsaved ? SB_TASK_SAVE : own_task(controller, seat);
    if (due == task) {
        return SB_OK;
    }
    if (due == SB_TASK_SAVE) {
        return sb_fail(error, SB_IO, "the last move is not saved yet");
    }
    if (controller->call && task != SB_TASK_ANSWER) {
        const sb_call *call = controller->call;
        sb_refuse_cell(&controller->refusal, SB_REFUSE_UNANSWERED,
                       call->volley.cells[call->question.index]);
        return sb_controller_refused(controller, error);
    }
    const bool places_again = task == SB_TASK_PLACE && controller->position->placed[seat];
    return sb_controller_refuse(controller,
                                controller->position->phase == SB_OVER ? SB_REFUSE_GAME_OVER
                                : places_again                         ? SB_REFUSE_PLACED
                                : task == SB_TASK_ANSWER               ? SB_REFUSE_NO_CALL
                                : due == SB_TASK_PLACE                 ? SB_REFUSE_MUST_PLACE
                                : due == SB_TASK_FIRE                  ? SB_REFUSE_MUST_FIRE
                                : due == SB_TASK_REVEAL                ? SB_REFUSE_MUST_REVEAL
                                                                       : SB_REFUSE_OUT_OF_TURN,
                                error);
}
