/* The way of a move: from the draft or the marked cells, through the seal, the link or a wait for
 * answers, to the file. */
#include "game/controller/state.h"

#include "rules/fleet.h"

#include <stdlib.h>
#include <string.h>

sb_status sb_controller_save(sb_controller *controller, const char *path, sb_error *error) {
    const sb_save_options options = {.path = path, .no_source = controller->seating.no_source};
    const bool new_file =
        path || (controller->seating.saves_late && !sb_controller_path(controller));
    const sb_status status = new_file ? sb_session_save_as(controller->session, &options, error)
                                      : sb_session_save(controller->session, error);
    controller->unsaved = status != SB_OK && (controller->unsaved || !path);
    return status;
}

void sb_controller_forget_move(sb_controller *controller) {
    free(controller->call);
    controller->call = NULL;
    sb_buffer_free(&controller->earlier_calls);
    controller->advice_is_fresh = false;
    for (int seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        controller->seats[seat].marked.count = controller->seats[seat].fixed = 0;
    }
}

static sb_status record(sb_controller *controller, const sb_move *move, const sb_reply *claims,
                        sb_error *error) {
    SB_TRY(sb_session_accept(controller->session, move, claims, &controller->refusal, error));
    if (move->kind != SB_MOVE_HINT) {
        sb_controller_forget_move(controller);
        controller->reopened = false;
    }
    if (move->kind == SB_MOVE_PLACE) {
        sb_draft_start(&controller->seats[move->seat].draft, &controller->position->rules);
    }
    const bool too_early = move->kind == SB_MOVE_PLACE && !sb_controller_path(controller) &&
                           sb_controller_role(controller, move->seat) == SB_ROLE_SCRIPT;
    return too_early ? SB_OK : sb_controller_save(controller, NULL, error);
}

/* Records the call if nothing more is to be asked, and else lets it wait. */
static sb_status settle(sb_controller *controller, const sb_call *call, sb_error *error) {
    if (call->question.kind == SB_ASK_NOTHING) {
        sb_move move;
        sb_call_move(call, &move);
        return record(controller, &move, call->claims, error);
    }
    controller->call = controller->call ? controller->call : malloc(sizeof *call);
    if (!controller->call) {
        return sb_fail_memory(error);
    }
    *controller->call = *call;
    return SB_OK;
}

sb_status sb_controller_judge(sb_controller *controller, const sb_move *move,
                              const sb_reply *claims, sb_error *error) {
    if (controller->unsaved) {
        return sb_controller_expect(controller, move->seat, SB_TASK_NONE, error);
    }
    if (move->kind != SB_MOVE_FIRE) {
        return record(controller, move, NULL, error);
    }
    sb_call call;
    return sb_call_open(&call, controller->game, move, claims, &controller->refusal)
               ? settle(controller, &call, error)
               : sb_controller_refused(controller, error);
}

sb_status sb_controller_accept(sb_controller *controller, const sb_played_move *event,
                               sb_error *error) {
    return sb_controller_judge(controller, &event->action, event->shots, error);
}

/* The secret is on disk before anyone hears of its seal. */
static sb_status seal(sb_controller *controller, sb_move *move, sb_error *error) {
    const sb_seating *seating = &controller->seating;
    sb_secret secret = {.fleet = move->layout};
    const sb_platform *platform = controller->session->services->platform;
    unsigned char salt[32];
    SB_TRY(platform->random(platform, salt, sizeof salt, error));
    secret.salt = sb_hex_of(salt);
    sb_fleet_fill_kinds(&controller->position->rules, &secret.fleet);
    sb_fleet_sort(&secret.fleet);
    SB_TRY(seating->keep(seating->context, move->seat, &secret, error));
    sb_session_hold_secret(controller->session, move->seat, &secret);
    sb_fleet_clear(&move->layout);
    move->secrecy = SB_SEALED;
    move->proof = sb_seal(&controller->position->rules, move->seat, &secret.salt, &secret.fleet);
    return SB_OK;
}

sb_status sb_controller_play(sb_controller *controller, const sb_move *move, sb_error *error) {
    const bool ends_it = move->kind == SB_MOVE_RESIGN || move->kind == SB_MOVE_FORFEIT;
    if (controller->unsaved || (controller->call && !ends_it)) {
        return sb_controller_expect(controller, move->seat, SB_TASK_FIRE, error);
    }
    /* The referee knows of no call, and so not which of two sealed seats the game waits for. */
    if (move->kind == SB_MOVE_FORFEIT && move->forfeit == SB_FORFEIT_ABSENT &&
        sb_controller_task(controller, move->seat) == SB_TASK_NONE) {
        return sb_controller_refuse(controller, SB_REFUSE_NOT_AWAITED, error);
    }
    const sb_view view = sb_controller_view(controller, move->seat);
    if (!sb_view_check(&view, move, &controller->refusal)) {
        return sb_controller_refused(controller, error);
    }
    sb_move made = *move;
    if (move->kind == SB_MOVE_PLACE && move->secrecy == SB_RECORDED && controller->seating.keep) {
        SB_TRY(seal(controller, &made, error));
    }
    const sb_link *link = &controller->seating.link;
    /* A volley at a far fleet can only wait here; all else is put in order at the far end. */
    if (!link->exchange || move->kind == SB_MOVE_FIRE) {
        SB_TRY(sb_controller_judge(controller, &made, NULL, error));
    }
    return link->exchange ? link->exchange(link->context, controller, &made, 0, error) : SB_OK;
}

sb_status sb_controller_resign(sb_controller *controller, sb_seat seat, sb_error *error) {
    return sb_controller_play(controller, &(sb_move){.kind = SB_MOVE_RESIGN, .seat = seat}, error);
}

sb_status sb_controller_reveal(sb_controller *controller, sb_seat seat, sb_cell cell,
                               sb_error *error) {
    SB_TRY(sb_controller_expect(controller, seat, SB_TASK_REVEAL, error));
    sb_move move = {.kind = SB_MOVE_REVEAL, .seat = seat, .revealed = cell};
    if (cell == SB_NO_CELL && !sb_referee_fleet(controller->game, seat)) {
        return sb_controller_refuse(controller, SB_REFUSE_ON_PAPER, error);
    }
    if (cell == SB_NO_CELL) {
        SB_TRY(sb_session_choose_reveal(controller->session, seat, &move.revealed, error));
    }
    return sb_controller_play(controller, &move, error);
}

sb_status sb_controller_answer(sb_controller *controller, sb_seat seat, const sb_reply *answers,
                               int count, sb_error *error) {
    SB_TRY(sb_controller_expect(controller, seat, SB_TASK_ANSWER, error));
    const sb_call before = *controller->call;
    sb_call call = before;
    if (!sb_call_answer(&call, controller->game, answers, count, &controller->refusal)) {
        return sb_controller_refused(controller, error);
    }
    SB_TRY(settle(controller, &call, error));
    if (controller->call && sb_controller_role(controller, seat) == SB_ROLE_PAPER) {
        sb_buffer_add(&controller->earlier_calls, &before, sizeof before);
    }
    return SB_OK;
}

/* ---- Placing ---- */

sb_draft *sb_controller_draft(sb_controller *controller, sb_seat seat) {
    return &controller->seats[seat].draft;
}

static sb_status complete(sb_controller *controller, sb_seat seat, const sb_fleet *kept,
                          sb_fleet *whole, sb_error *error) {
    if (sb_controller_task(controller, seat) == SB_TASK_SHOW) {
        return sb_controller_refuse(controller, SB_REFUSE_ON_PAPER, error);
    }
    SB_TRY(sb_controller_expect(controller, seat, SB_TASK_PLACE, error));
    const sb_status status = sb_session_complete(controller->session, seat, kept, whole, error);
    return status == SB_INVALID || status == SB_LIMIT
               ? sb_controller_refuse(controller, SB_REFUSE_DEAD_END, error)
               : status;
}

sb_status sb_controller_shuffle(sb_controller *controller, sb_seat seat, sb_error *error) {
    sb_draft *draft = sb_controller_draft(controller, seat);
    sb_fleet whole;
    SB_TRY(complete(controller, seat, sb_draft_kept(draft), &whole, error));
    sb_draft_fill(draft, &whole);
    return SB_OK;
}

sb_status sb_controller_place(sb_controller *controller, sb_seat seat, sb_error *error) {
    const sb_draft *draft = sb_controller_draft(controller, seat);
    const bool shows = sb_controller_task(controller, seat) == SB_TASK_SHOW;
    sb_move move = {
        .kind = shows ? SB_MOVE_SHOW : SB_MOVE_PLACE, .seat = seat, .layout = draft->now.layout};
    if (!shows && !sb_draft_is_whole(draft)) {
        SB_TRY(complete(controller, seat, &draft->now.layout, &move.layout, error));
    }
    return sb_controller_play(controller, &move, error);
}

void sb_controller_skip_showing(sb_controller *controller, sb_seat seat) {
    controller->seats[seat].offered_showing |=
        controller->position->phase == SB_OVER &&
        sb_controller_role(controller, seat) == SB_ROLE_PAPER;
}

/* ---- The volley that is being marked, and the aids to choosing it ---- */

const sb_volley *sb_controller_marked(const sb_controller *controller, sb_seat seat) {
    return &controller->seats[seat].marked;
}

bool sb_controller_volley_is_ready(const sb_controller *controller, sb_seat seat) {
    const int count = controller->seats[seat].marked.count;
    return count > 0 && count >= sb_controller_view(controller, seat).required;
}

sb_status sb_controller_mark(sb_controller *controller, sb_seat seat, sb_cell cell,
                             sb_error *error) {
    SB_TRY(sb_controller_expect(controller, seat, SB_TASK_FIRE, error));
    sb_volley *marked = &controller->seats[seat].marked;
    const sb_view view = sb_controller_view(controller, seat);
    if (!sb_view_check_target(&view, marked, cell, &controller->refusal)) {
        return sb_controller_refused(controller, error);
    }
    marked->cells[marked->count++] = cell;
    return SB_OK;
}

static void take_out(sb_volley *volley, int first, int count) {
    volley->count -= count;
    memmove(&volley->cells[first], &volley->cells[first + count],
            (size_t)(volley->count - first) * sizeof(sb_cell));
}

bool sb_controller_unmark(sb_controller *controller, sb_seat seat, sb_cell cell) {
    sb_seat_state *own = &controller->seats[seat];
    for (int i = own->fixed; i < own->marked.count && !controller->call; i++) {
        if (own->marked.cells[i] == cell) {
            take_out(&own->marked, i, 1);
            return true;
        }
    }
    return false;
}

sb_status sb_controller_mark_at_random(sb_controller *controller, sb_seat seat, sb_error *error) {
    SB_TRY(sb_controller_expect(controller, seat, SB_TASK_FIRE, error));
    const sb_view view = sb_controller_view(controller, seat);
    sb_volley *marked = &controller->seats[seat].marked;
    sb_cell cells[SB_MAX_CELLS];
    int count = 0;
    for (sb_cell cell = 0; sb_on_grid(view.rules, cell); cell = sb_next_cell(view.rules, cell)) {
        if (sb_mark_is_open(sb_board_mark(view.enemy, cell)) &&
            sb_view_check_target(&view, marked, cell, &(sb_refusal){0})) {
            cells[count++] = cell;
        }
    }
    sb_random random;
    SB_TRY(sb_session_random(controller->session, seat, SB_FOR_HELPERS, &random, error));
    while (!sb_controller_volley_is_ready(controller, seat) && count > 0) {
        const int drawn = sb_random_below(&random, count);
        marked->cells[marked->count++] = cells[drawn];
        cells[drawn] = cells[--count];
    }
    return SB_OK;
}

sb_status sb_controller_fire(sb_controller *controller, sb_seat seat, sb_error *error) {
    const sb_move move = {
        .kind = SB_MOVE_FIRE, .seat = seat, .volley = controller->seats[seat].marked};
    return sb_controller_play(controller, &move, error);
}

/* One hint pays for a volley's odds. */
static sb_status record_hint(sb_controller *controller, sb_seat seat, sb_error *error) {
    const sb_log *log = &controller->position->log;
    return log->entries[log->entry_count - 1].kind == SB_MOVE_HINT
               ? SB_OK
               : sb_controller_play(controller, &(sb_move){.kind = SB_MOVE_HINT, .seat = seat},
                                    error);
}

sb_status sb_controller_fire_owed(sb_controller *controller, sb_seat seat, sb_error *error) {
    sb_seat_state *own = &controller->seats[seat];
    if (own->owes_hint) {
        own->owes_hint = false;
        return record_hint(controller, seat, error);
    }
    const sb_view view = sb_controller_view(controller, seat);
    int used = 0;
    for (; used < own->owed_shots.count && own->marked.count < view.allowance; used++) {
        /* The new answer may have been a mine that backfired on this cell. */
        const sb_cell cell = own->owed_shots.cells[used];
        own->marked.cells[own->marked.count] = cell;
        own->marked.count += sb_view_check_target(&view, &own->marked, cell, &(sb_refusal){0});
    }
    own->fixed = own->marked.count;
    take_out(&own->owed_shots, 0, used);
    return sb_controller_volley_is_ready(controller, seat)
               ? sb_controller_fire(controller, seat, error)
               : SB_OK;
}

static sb_status find_heat(sb_controller *controller, sb_seat seat, sb_error *error) {
    controller->advice = controller->advice ? controller->advice : malloc(sizeof(sb_hint_and_heat));
    if (!controller->advice) {
        return sb_fail_memory(error);
    }
    const sb_view view = sb_controller_view(controller, seat);
    sb_random random;
    sb_odds *odds = NULL;
    SB_TRY(sb_session_random(controller->session, seat, SB_FOR_HINT, &random, error));
    SB_TRY(sb_odds_new(&odds, error));
    const sb_status status =
        sb_heat_find(odds, view.position, sb_other_seat(seat), SB_EFFORT_PLAY,
                     sb_random_next(&random), &controller->advice->heat, error);
    sb_odds_free(odds);
    controller->advice_is_fresh = status == SB_OK;
    return status;
}

sb_status sb_controller_hint(sb_controller *controller, sb_seat seat,
                             const sb_hint_and_heat **advice, sb_error *error) {
    if (sb_controller_has_role(controller, SB_ROLE_REMOTE)) {
        return sb_controller_refuse(controller, SB_REFUSE_NO_HINTS, error);
    }
    SB_TRY(sb_controller_expect(controller, seat, SB_TASK_FIRE, error));
    if (!controller->advice_is_fresh) {
        SB_TRY(find_heat(controller, seat, error));
    }
    SB_TRY(record_hint(controller, seat, error));
    const sb_view view = sb_controller_view(controller, seat);
    sb_hint_of_heat(&view, &controller->seats[seat].marked, &controller->advice->heat,
                    &controller->advice->hint);
    *advice = controller->advice;
    return SB_OK;
}

const uint8_t *sb_controller_pencils(const sb_controller *controller, sb_seat seat) {
    return controller->seats[seat].pencils;
}

sb_status sb_controller_pencil(sb_controller *controller, sb_seat seat, sb_cell cell,
                               sb_pencil pencil, sb_error *error) {
    const sb_view view = sb_controller_view(controller, seat);
    if (!sb_on_grid(view.rules, cell)) {
        controller->refusal = sb_refusal_off_grid(view.rules, sb_one_cell(cell));
        return sb_controller_refused(controller, error);
    }
    if (pencil != SB_PENCIL_NONE && !sb_takes_pencil(sb_board_mark(view.enemy, cell))) {
        sb_refuse_cell(&controller->refusal, SB_REFUSE_NO_PENCIL, cell);
        return sb_controller_refused(controller, error);
    }
    controller->seats[seat].pencils[cell] = (uint8_t)pencil;
    return SB_OK;
}
