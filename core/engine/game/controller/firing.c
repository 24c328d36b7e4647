/* The volley that is being marked, and the aids to choosing it. */
#include "game/controller/state.h"

#include <stdlib.h>
#include <string.h>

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
