/* The top of the controller: its life, the steps that need no person, and taking back. */
#include "game/controller/state.h"

#include <stdlib.h>
#include <string.h>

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
    session->unseeded = seating->keep || seating->unseeded;
    made->viewer = SB_NOBODY;
    if (seating->fleet) {
        made->preset = *seating->fleet;
        made->seating.fleet = &made->preset;
    }
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        sb_draft_start(&made->seats[seat].draft, &made->position->rules);
    }
    const sb_status status = place_on_paper(made, error);
    if (status != SB_OK) {
        sb_controller_free(made);
        return status;
    }
    *controller = made;
    return SB_OK;
}

/* A data folder that cannot be used costs the script its memory, and not the person the game. */
static sb_status open_session(sb_header *header, const sb_services *services, sb_session **session,
                              sb_error *warning, sb_error *error) {
    const sb_platform *platform = services->platform;
    SB_TRY(header->has_seed
               ? SB_OK
               : platform->random(platform, &header->seed, sizeof header->seed, error));
    header->has_seed = true;
    const sb_status status = sb_session_new(header, services, session, error);
    if (status != SB_IO || !header->remembers) {
        return status;
    }
    sb_error_set(warning, status, 0, 0, "%s", error ? error->message : "");
    header->remembers = false;
    return sb_session_new(header, services, session, error);
}

sb_status sb_controller_start(const sb_setup *setup, const sb_services *services,
                              sb_controller **controller, sb_error *error) {
    *controller = NULL;
    const sb_seat seats[] = {(sb_seat)setup->second, (sb_seat)!setup->second};
    sb_header header = {.variant = *setup->variant,
                        .has_seed = setup->seed,
                        .seed = setup->seed ? *setup->seed : 0,
                        .remembers = !setup->seed};
    sb_seating seating = {.fleet = setup->fleet, .saves_late = true, .no_source = setup->no_source};
    if (setup->opponent) {
        sb_seat_person_against(&header, seats[0], setup->opponent);
        SB_TRY(setup->forget ? sb_memory_forget(services->platform, &header, error) : SB_OK);
    } else {
        sb_seat_people(&header);
    }
    for (int i = 0; i < (setup->opponent ? 1 : 2); i++) {
        seating.roles[seats[i]] = setup->on_paper[i] ? SB_ROLE_PAPER : SB_ROLE_PERSON;
        if (setup->names[i] && setup->names[i][0]) {
            header.players[seats[i]] = sb_person(setup->names[i]);
        }
    }
    sb_session *session = NULL;
    SB_TRY(open_session(&header, services, &session, setup->warning, error));
    return sb_controller_new(session, &seating, controller, error);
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
    sb_header header = controller->session->header;
    header.format = 0;
    header.has_seed = header.in_match = false;
    header.players[SB_SEAT_A].memory = header.players[SB_SEAT_B].memory = (sb_memory){0};
    SB_TRY(open_session(&header, controller->session->services, &session, NULL, error));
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

sb_session *sb_controller_session(const sb_controller *controller) {
    return controller->session;
}

sb_status sb_controller_conclude(sb_controller *controller, const char **fault, sb_error *error) {
    return sb_session_conclude(controller->session, fault, error);
}

/* ---- Steps ---- */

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
    if (sb_controller_is_linked(controller, seat)) {
        return link->exchange(link->context, controller, NULL, milliseconds, error);
    }
    if (controller->position->phase == SB_OVER) {
        return show_held_fleet(controller, seat, error);
    }
    sb_move move;
    if (sb_controller_role(controller, seat) == SB_ROLE_SCRIPT) {
        SB_TRY(sb_session_wake(controller->session, error));
        SB_TRY(sb_session_decide(controller->session, seat, &move, error));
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
    sb_seat seat = sb_controller_first_to_serve(controller);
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

/* ---- Taking back ---- */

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
