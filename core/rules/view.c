#include "rules/view.h"

#include "rules/fleet.h"

static bool refuse_cell(sb_refusal *refusal, sb_refusal_kind kind, sb_cell cell) {
    return sb_refuse(refusal, (sb_refusal){.kind = kind, .place = sb_one_cell(cell)});
}

static bool refuse_number(sb_refusal *refusal, sb_refusal_kind kind, int number) {
    return sb_refuse(refusal, (sb_refusal){.kind = kind, .number = number});
}

static bool check_on_grid(const sb_view *view, sb_cell cell, sb_refusal *refusal) {
    return sb_on_grid(view->rules, cell) ||
           sb_refuse(refusal, sb_refusal_off_grid(view->rules, sb_one_cell(cell)));
}

static bool check_unshot(const sb_view *view, sb_cell cell, sb_refusal *refusal) {
    return check_on_grid(view, cell, refusal) &&
           (!sb_mark_is_shot(sb_board_mark(view->enemy, cell)) ||
            refuse_cell(refusal, SB_REFUSE_ALREADY_SHOT, cell));
}

bool sb_view_check_target(const sb_view *view, const sb_volley *pending, sb_cell cell,
                          sb_refusal *refusal) {
    if (!check_unshot(view, cell, refusal)) {
        return false;
    }
    for (int i = 0; i < pending->count; i++) {
        if (pending->cells[i] == cell) {
            return refuse_cell(refusal, SB_REFUSE_CALLED_TWICE, cell);
        }
    }
    return pending->count < view->allowance ||
           refuse_number(refusal, SB_REFUSE_VOLLEY_TOO_LONG, view->allowance);
}

static bool check_volley(const sb_view *view, const sb_volley *volley, sb_refusal *refusal) {
    if (volley->count > view->allowance) {
        return refuse_number(refusal, SB_REFUSE_VOLLEY_TOO_LONG, view->allowance);
    }
    sb_cells called = {{0}};
    for (int i = 0; i < volley->count; i++) {
        if (!check_unshot(view, volley->cells[i], refusal)) {
            return false;
        }
        if (sb_cells_has(&called, volley->cells[i])) {
            return refuse_cell(refusal, SB_REFUSE_CALLED_TWICE, volley->cells[i]);
        }
        sb_cells_add(&called, volley->cells[i]);
    }
    return volley->count >= view->required ||
           refuse_number(refusal, SB_REFUSE_VOLLEY_TOO_SHORT, view->required);
}

static bool check_reveal(const sb_view *view, sb_cell cell, sb_refusal *refusal) {
    if (!check_on_grid(view, cell, refusal)) {
        return false;
    }
    const sb_cells ships = sb_layout_ship_cells(view->layout);
    if (!sb_cells_has(&ships, cell)) {
        return refuse_cell(refusal, SB_REFUSE_NOT_OWN_SHIP, cell);
    }
    return sb_board_mark(view->own, cell) == SB_MARK_UNKNOWN ||
           refuse_cell(refusal, SB_REFUSE_ALREADY_KNOWN, cell);
}

static bool check_phase(const sb_view *view, sb_phase wanted, sb_refusal *refusal) {
    static const sb_refusal_kind duties[] = {[SB_PLACING] = SB_REFUSE_MUST_PLACE,
                                             [SB_FIRING] = SB_REFUSE_MUST_FIRE,
                                             [SB_REVEALING] = SB_REFUSE_MUST_REVEAL};
    return view->phase == wanted || refuse_number(refusal, duties[view->phase], 0);
}

bool sb_view_check(const sb_view *view, const sb_action *action, sb_refusal *refusal) {
    if (view->phase == SB_OVER) {
        return refuse_number(refusal, SB_REFUSE_GAME_OVER, 0);
    }
    if (action->seat != view->turn || view->seat != view->turn) {
        return refuse_number(refusal, SB_REFUSE_OUT_OF_TURN, 0);
    }
    switch (action->kind) {
    case SB_PLACE:
        return check_phase(view, SB_PLACING, refusal) &&
               sb_layout_check(view->rules, &action->layout, refusal);
    case SB_FIRE:
        return check_phase(view, SB_FIRING, refusal) &&
               check_volley(view, &action->volley, refusal);
    case SB_REVEAL:
        return check_phase(view, SB_REVEALING, refusal) &&
               check_reveal(view, action->revealed, refusal);
    case SB_HINT:
        return view->log->hint_count < SB_MAX_HINTS ||
               refuse_number(refusal, SB_REFUSE_TOO_MANY_HINTS, SB_MAX_HINTS);
    case SB_RESIGN:
        return true;
    case SB_FORFEIT:
        return (unsigned)action->forfeit <= SB_FORFEIT_MEMORY ||
               refuse_number(refusal, SB_REFUSE_MALFORMED, 0);
    }
    return refuse_number(refusal, SB_REFUSE_MALFORMED, 0);
}

int sb_view_revealable(const sb_view *view, sb_cell cells[SB_MAX_CELLS]) {
    const sb_cells ships = sb_layout_ship_cells(view->layout);
    int count = 0;
    for (sb_cell cell = 0; sb_on_grid(view->rules, cell); cell = sb_next_cell(view->rules, cell)) {
        if (sb_cells_has(&ships, cell) && sb_board_mark(view->own, cell) == SB_MARK_UNKNOWN) {
            cells[count++] = cell;
        }
    }
    return count;
}
