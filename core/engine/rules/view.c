#include "rules/view.h"

#include "rules/older_formats.h"

sb_view sb_position_view(const sb_position *position, sb_seat seat, const sb_fleet *own) {
    static const sb_fleet none;
    const sb_board *enemy = &position->boards[sb_other_seat(seat)];
    const bool fires = position->phase == SB_FIRING && position->turn == seat;
    const bool places =
        position->phase == SB_PLACING && !sb_has_old_order(position) && !position->placed[seat];
    const int allowance = fires ? position->allowance : 0;
    return (sb_view){
        .position = position,
        .rules = &position->rules,
        .seat = seat,
        .layout = own ? own : &none,
        .own = &position->boards[seat],
        .enemy = enemy,
        .log = &position->log,
        .phase = position->phase,
        .turn = places ? seat : position->turn,
        .reason = position->reason,
        .required = allowance < enemy->open_count ? allowance : enemy->open_count,
        .allowance = allowance,
        .reveals_owed = position->reveals_owed,
    };
}

static bool refuse_number(sb_refusal *refusal, sb_refusal_kind kind, int number) {
    return sb_refuse(refusal, (sb_refusal){.kind = kind, .number = number});
}

static inline bool check_on_grid(const sb_view *view, sb_cell cell, sb_refusal *refusal) {
    return sb_on_grid(view->rules, cell) ||
           sb_refuse(refusal, sb_refusal_off_grid(view->rules, sb_one_cell(cell)));
}

static inline bool check_unshot(const sb_view *view, sb_cell cell, sb_refusal *refusal) {
    if (!check_on_grid(view, cell, refusal)) {
        return false;
    }
    const sb_mark mark = sb_board_mark(view->enemy, cell);
    return mark == SB_MARK_ISLAND
               ? sb_refuse_cell(refusal, SB_REFUSE_ISLAND, cell)
               : !sb_mark_is_shot(mark) || sb_refuse_cell(refusal, SB_REFUSE_ALREADY_SHOT, cell);
}

bool sb_view_check_target(const sb_view *view, const sb_volley *pending, sb_cell cell,
                          sb_refusal *refusal) {
    if (!check_unshot(view, cell, refusal)) {
        return false;
    }
    for (int i = 0; i < pending->count; i++) {
        if (pending->cells[i] == cell) {
            return sb_refuse_cell(refusal, SB_REFUSE_CALLED_TWICE, cell);
        }
    }
    return pending->count < view->allowance ||
           refuse_number(refusal, SB_REFUSE_VOLLEY_TOO_LONG, view->allowance);
}

static bool check_volley(const sb_view *view, const sb_volley *volley, sb_refusal *refusal) {
    if (volley->count > view->allowance) {
        return refuse_number(refusal, SB_REFUSE_VOLLEY_TOO_LONG, view->allowance);
    }
    if (view->allowance == 1 && volley->count == 1) {
        return check_unshot(view, volley->cells[0], refusal);
    }
    sb_cells called = {{0}};
    for (int i = 0; i < volley->count; i++) {
        if (!check_unshot(view, volley->cells[i], refusal)) {
            return false;
        }
        if (sb_cells_has(&called, volley->cells[i])) {
            return sb_refuse_cell(refusal, SB_REFUSE_CALLED_TWICE, volley->cells[i]);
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
    const sb_cells ships = sb_fleet_ship_cells(view->layout);
    const sb_mark mark = sb_board_mark(view->own, cell);
    if (view->layout->ship_count > 0 ? !sb_cells_has(&ships, cell)
                                     : mark == SB_MARK_WATER || mark == SB_MARK_MISS ||
                                           mark == SB_MARK_MINE || mark == SB_MARK_ISLAND) {
        return sb_refuse_cell(refusal, SB_REFUSE_NOT_OWN_SHIP, cell);
    }
    return mark == SB_MARK_UNKNOWN || sb_refuse_cell(refusal, SB_REFUSE_ALREADY_KNOWN, cell);
}

static bool check_phase(const sb_view *view, sb_phase wanted, sb_refusal *refusal) {
    static const sb_refusal_kind duties[] = {[SB_PLACING] = SB_REFUSE_MUST_PLACE,
                                             [SB_FIRING] = SB_REFUSE_MUST_FIRE,
                                             [SB_REVEALING] = SB_REFUSE_MUST_REVEAL};
    return view->phase == wanted || refuse_number(refusal, duties[view->phase], 0);
}

static bool check_showing(const sb_view *view, sb_refusal *refusal) {
    if (view->phase != SB_OVER) {
        return refuse_number(refusal, SB_REFUSE_EARLY_SHOWING, 0);
    }
    return sb_position_is_unshown(view->position, view->seat) ||
           refuse_number(refusal, SB_REFUSE_NOT_HIDDEN, 0);
}

/* A call that waits is no event, so a seat counts as owing whenever one could be waiting. */
static bool owes_proof(const sb_view *view) {
    const bool backfires = view->rules->mine_effect == SB_MINE_BACKFIRE &&
                           view->enemy->mines_found < view->rules->mine_count &&
                           !view->position->turns.last_turn;
    const bool answers = view->phase == SB_FIRING
                             ? view->turn != view->seat || backfires
                             : view->phase == SB_REVEALING && view->turn == view->seat;
    return (answers && view->position->secrecy[view->seat] == SB_SEALED) ||
           sb_position_owes_showing(view->position, view->seat);
}

bool sb_view_check(const sb_view *view, const sb_move *move, sb_refusal *refusal) {
    const int format = view->position->terms.format;
    const bool own = move->seat == view->seat;
    if (sb_format_of_move(move) > format) {
        return refuse_number(refusal, SB_REFUSE_NEEDS_FORMAT, format);
    }
    if (own && move->kind == SB_MOVE_SHOW) {
        return check_showing(view, refusal);
    }
    if (own && move->kind == SB_MOVE_FORFEIT && move->forfeit == SB_FORFEIT_UNPROVEN) {
        return owes_proof(view) || refuse_number(refusal, SB_REFUSE_OWES_NOTHING, 0);
    }
    if (own && move->kind == SB_MOVE_FORFEIT && move->forfeit == SB_FORFEIT_ABSENT) {
        return (view->phase != SB_OVER && view->turn == view->seat) || owes_proof(view) ||
               refuse_number(refusal, SB_REFUSE_NOT_AWAITED, 0);
    }
    if (view->phase == SB_OVER) {
        return refuse_number(refusal, SB_REFUSE_GAME_OVER, 0);
    }
    if (!own || (view->seat != view->turn &&
                 (move->kind != SB_MOVE_RESIGN || sb_has_old_order(view->position)))) {
        return refuse_number(refusal, SB_REFUSE_OUT_OF_TURN, 0);
    }
    switch (move->kind) {
    case SB_MOVE_PLACE:
        return check_phase(view, SB_PLACING, refusal) &&
               (move->secrecy != SB_RECORDED ||
                sb_fleet_check(view->rules, &move->layout, refusal));
    case SB_MOVE_FIRE:
        return check_phase(view, SB_FIRING, refusal) && check_volley(view, &move->volley, refusal);
    case SB_MOVE_REVEAL:
        return check_phase(view, SB_REVEALING, refusal) &&
               check_reveal(view, move->revealed, refusal);
    case SB_MOVE_HINT:
        return view->log->hint_count < SB_MAX_HINTS ||
               refuse_number(refusal, SB_REFUSE_TOO_MANY_HINTS, SB_MAX_HINTS);
    case SB_MOVE_RESIGN:
        return true;
    case SB_MOVE_FORFEIT:
        return (unsigned)move->forfeit <= SB_FORFEIT_TIME ||
               refuse_number(refusal, SB_REFUSE_MALFORMED, 0);
    case SB_MOVE_SHOW:
        break;
    }
    return refuse_number(refusal, SB_REFUSE_MALFORMED, 0);
}

int sb_view_revealable(const sb_view *view, sb_cell cells[SB_MAX_CELLS]) {
    const sb_cells ships = sb_fleet_ship_cells(view->layout);
    int count = 0;
    for (sb_cell cell = 0; sb_on_grid(view->rules, cell); cell = sb_next_cell(view->rules, cell)) {
        if (sb_cells_has(&ships, cell) && sb_board_mark(view->own, cell) == SB_MARK_UNKNOWN) {
            cells[count++] = cell;
        }
    }
    return count;
}
