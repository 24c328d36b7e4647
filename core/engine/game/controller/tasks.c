/* Who is to do what, and what each may see. This is the bottom of the controller: it makes no move.
 */
#include "game/controller/state.h"

#include "formats/replay/writer.h"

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

sb_task_kind sb_controller_task(const sb_controller *controller, sb_seat seat) {
    const sb_task_kind task = own_task(controller, seat);
    return controller->unsaved                                                 ? SB_TASK_SAVE
           : task != SB_TASK_NONE && sb_controller_is_linked(controller, seat) ? SB_TASK_STEP
                                                                               : task;
}

sb_seat sb_controller_first_to_serve(const sb_controller *controller) {
    const sb_seat turn =
        controller->position->phase == SB_OVER ? SB_SEAT_A : controller->position->turn;
    return sb_controller_is_linked(controller, turn) ? sb_other_seat(turn) : turn;
}

sb_task sb_controller_next(const sb_controller *controller) {
    sb_seat seat = sb_controller_first_to_serve(controller);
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

void sb_controller_hand_over(sb_controller *controller) {
    controller->viewer = (int)sb_controller_next(controller).seat;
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

/* ---- What may be seen ---- */

const sb_position *sb_controller_position(const sb_controller *controller) {
    return controller->position;
}

sb_view sb_controller_view(const sb_controller *controller, sb_seat seat) {
    return sb_referee_view(controller->game, seat);
}

/* Until a person on paper has had the offer to show, an undo can reopen the game. */
static bool fleets_are_public(const sb_controller *controller) {
    bool may_reopen = false;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        may_reopen |= sb_controller_role(controller, seat) == SB_ROLE_PAPER &&
                      sb_controller_task(controller, seat) == SB_TASK_SHOW;
    }
    return controller->position->phase == SB_OVER && !may_reopen && !controller->unsaved;
}

const sb_fleet *sb_controller_fleet(const sb_controller *controller, sb_seat owner, int reader) {
    return reader == (int)owner || fleets_are_public(controller)
               ? sb_referee_fleet(controller->game, owner)
               : NULL;
}

void sb_controller_spell(const sb_controller *controller, int index, int reader, sb_buffer *out) {
    const bool withheld[2] = {!sb_controller_fleet(controller, SB_SEAT_A, reader),
                              !sb_controller_fleet(controller, SB_SEAT_B, reader)};
    sb_describe_event_withholding(out, controller->game, index, withheld);
}

const sb_referee *sb_controller_ended_game(const sb_controller *controller) {
    return fleets_are_public(controller) ? controller->game : NULL;
}

const sb_header *sb_controller_header(const sb_controller *controller) {
    return sb_session_header(controller->session);
}

sb_role sb_controller_role(const sb_controller *controller, sb_seat seat) {
    const sb_role given = controller->seating.roles[seat];
    const sb_secrecy secrecy = controller->position->secrecy[seat];
    if (sb_controller_header(controller)->players[seat].scripted) {
        return SB_ROLE_SCRIPT;
    }
    if (given == SB_ROLE_REMOTE ||
        (secrecy == SB_SEALED && !sb_referee_fleet(controller->game, seat))) {
        return SB_ROLE_REMOTE;
    }
    return secrecy == SB_HIDDEN                 ? SB_ROLE_PAPER
           : controller->position->placed[seat] ? SB_ROLE_PERSON
                                                : given;
}

int sb_controller_you(const sb_controller *controller) {
    static const int claims[] = {[SB_ROLE_PERSON] = 2, [SB_ROLE_PAPER] = 1, [SB_ROLE_SCRIPT] = 0};
    const int lead = claims[sb_controller_role(controller, SB_SEAT_A)] -
                     claims[sb_controller_role(controller, SB_SEAT_B)];
    return lead > 0 ? SB_SEAT_A : lead < 0 ? SB_SEAT_B : SB_NOBODY;
}

bool sb_controller_is_shared(const sb_controller *controller) {
    return sb_controller_role(controller, SB_SEAT_A) == SB_ROLE_PERSON &&
           sb_controller_role(controller, SB_SEAT_B) == SB_ROLE_PERSON;
}

int sb_controller_viewer(const sb_controller *controller) {
    if (!sb_controller_is_shared(controller)) {
        return sb_controller_you(controller);
    }
    return controller->viewer == (int)controller->position->turn ? controller->viewer : SB_NOBODY;
}

const sb_refusal *sb_controller_refusal(const sb_controller *controller) {
    return &controller->refusal;
}

const char *sb_controller_path(const sb_controller *controller) {
    return sb_session_path(controller->session);
}

const char *sb_controller_report(const sb_controller *controller) {
    const sb_log *log = &controller->position->log;
    for (int i = log->entry_count - 1; i >= 0 && controller->position->phase == SB_OVER; i--) {
        const sb_player *script = sb_session_player(controller->session, log->entries[i].seat);
        if (log->entries[i].kind == SB_MOVE_FORFEIT && script && script->report.text[0]) {
            return script->report.text;
        }
    }
    return NULL;
}

const sb_call *sb_controller_call(const sb_controller *controller) {
    return controller->call;
}

const char *sb_controller_link_notice(const sb_controller *controller) {
    return controller->seating.link.notice ? controller->seating.link.notice : "";
}
