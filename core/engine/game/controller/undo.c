/* Taking back what was entered. */
#include "game/controller/state.h"

#include <string.h>

static bool undo_piece(sb_controller *controller, sb_seat seat, sb_undone *undone) {
    const sb_task_kind task = sb_controller_task(controller, seat);
    sb_seat_state *own = &controller->seats[seat];
    if (task == SB_TASK_FIRE && own->marked.count > own->fixed) {
        undone->piece = sb_one_cell(own->marked.cells[--own->marked.count]);
        return true;
    }
    return (task == SB_TASK_PLACE || task == SB_TASK_SHOW) &&
           sb_draft_undo(&own->draft, &undone->piece);
}

static bool undo_part_of_answer(sb_controller *controller) {
    sb_buffer *earlier = &controller->earlier_calls;
    if (earlier->size == 0) {
        return false;
    }
    earlier->size -= sizeof(sb_call);
    memcpy(controller->call, earlier->bytes + earlier->size, sizeof(sb_call));
    return true;
}

static void describe(sb_controller *controller, const sb_move *move, sb_undone *undone) {
    undone->seat = move->seat;
    if (move->kind == SB_MOVE_FIRE) {
        controller->taken_back = move->volley;
        undone->volley = &controller->taken_back;
        undone->piece = sb_one_cell(move->volley.cells[0]);
    } else if (move->kind == SB_MOVE_REVEAL) {
        undone->piece = sb_one_cell(move->revealed);
    }
}

/* To just before event `index`. The file is not touched. */
static sb_status rewind_to(sb_controller *controller, int index, sb_undone *undone,
                           sb_error *error) {
    sb_played_move event;
    sb_referee_event(controller->game, index, &event);
    SB_TRY(sb_session_rewind(controller->session, index, error));
    sb_controller_forget_move(controller);
    for (int seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        controller->seats[seat].offered_showing = false;
    }
    describe(controller, &event.action, undone);
    undone->kind = SB_UNDID_MOVE;
    return SB_OK;
}

/* Between people nothing is gained by going back, so a whole move goes at a time. */
static sb_status undo_between_people(sb_controller *controller, sb_undone *undone,
                                     sb_error *error) {
    const sb_log *log = &controller->position->log;
    if (controller->call) {
        sb_move move;
        sb_call_move(controller->call, &move);
        describe(controller, &move, undone);
        sb_controller_forget_move(controller);
        undone->kind = SB_UNDID_MOVE;
        return SB_OK;
    }
    int index = log->entry_count - 1;
    while (index >= 0 && log->entries[index].kind == SB_MOVE_HINT) {
        index--;
    }
    if (index < 0 || log->entries[index].kind == SB_MOVE_PLACE ||
        controller->position->shown[SB_SEAT_A] || controller->position->shown[SB_SEAT_B]) {
        return SB_OK;
    }
    SB_TRY(rewind_to(controller, index, undone, error));
    return sb_controller_save(controller, NULL, error);
}

static bool has_backfire(const sb_log *log, const sb_entry *entry) {
    bool found = false;
    for (int i = 0; i < entry->shot_count; i++) {
        found |= log->shots[entry->first_shot + i].backfire != SB_UNFIRED;
    }
    return found;
}

/* The latest event in which `person` told of the sheet. -1 if there is none, or if it has brought
 * out something of the script's fleet: a backfire or a reveal. */
static int latest_answer(const sb_log *log, sb_seat person) {
    for (int index = log->entry_count - 1; index >= 0; index--) {
        const sb_entry *entry = &log->entries[index];
        const bool own = entry->seat == person;
        if (entry->kind == SB_MOVE_FIRE && own == has_backfire(log, entry)) {
            return index;
        }
        if (entry->kind == SB_MOVE_REVEAL && own) {
            return index;
        }
        if (!own || (entry->kind != SB_MOVE_FIRE && entry->kind != SB_MOVE_HINT)) {
            break;
        }
    }
    return -1;
}

static sb_status undo_against_script(sb_controller *controller, sb_seat person, sb_undone *undone,
                                     sb_error *error) {
    const sb_log *log = &controller->position->log;
    sb_seat_state *own = &controller->seats[person];
    const int index = latest_answer(log, person);
    if (index < 0 || controller->reopened || own->offered_showing) {
        return SB_OK;
    }
    sb_volley owed = {0};
    bool hinted = false;
    for (const sb_entry *entry = &log->entries[index + 1]; entry < log->entries + log->entry_count;
         entry++) {
        hinted |= entry->kind == SB_MOVE_HINT;
        for (int i = 0; i < entry->shot_count; i++) {
            owed.cells[owed.count++] = log->shots[entry->first_shot + i].cell;
        }
    }
    /* A call of the person's own that waits has told of a mine. */
    const bool own_call = controller->call && controller->call->shooter == person;
    for (int i = 0; i < (own_call ? controller->call->volley.count : own->fixed); i++) {
        owed.cells[owed.count++] = (own_call ? &controller->call->volley : &own->marked)->cells[i];
    }
    for (int i = 0; i < own->owed_shots.count; i++) {
        owed.cells[owed.count++] = own->owed_shots.cells[i];
    }
    SB_TRY(rewind_to(controller, index, undone, error));
    own->owed_shots = owed;
    own->owes_hint |= hinted;
    controller->reopened = true;
    if (undone->volley) {
        undone->kind = SB_UNDID_ANSWER;
        sb_move move = {.kind = SB_MOVE_FIRE, .seat = undone->seat, .volley = *undone->volley};
        SB_TRY(undone->seat == person ? sb_controller_judge(controller, &move, NULL, error)
                                      : sb_controller_step(controller, 0, error));
    }
    /* The file keeps shots that are owed until the new answer comes, so that quitting frees none.
     */
    return owed.count > 0 ? SB_OK : sb_controller_save(controller, NULL, error);
}

sb_status sb_controller_undo(sb_controller *controller, sb_seat seat, sb_undone *undone,
                             sb_error *error) {
    *undone = (sb_undone){.seat = seat};
    if (controller->unsaved) {
        return sb_controller_expect(controller, seat, SB_TASK_NONE, error);
    }
    if (undo_piece(controller, seat, undone)) {
        undone->kind = SB_UNDID_PIECE;
        return SB_OK;
    }
    if (!sb_controller_has_role(controller, SB_ROLE_PAPER) ||
        sb_controller_has_role(controller, SB_ROLE_REMOTE)) {
        return SB_OK;
    }
    if (undo_part_of_answer(controller)) {
        undone->kind = SB_UNDID_ANSWER;
        return SB_OK;
    }
    return sb_controller_has_role(controller, SB_ROLE_SCRIPT)
               ? undo_against_script(controller, (sb_seat)sb_controller_you(controller), undone,
                                     error)
               : undo_between_people(controller, undone, error);
}
