/* What a controller lets be seen. */
#include "game/controller/state.h"

#include "formats/replay/spelling.h"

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
