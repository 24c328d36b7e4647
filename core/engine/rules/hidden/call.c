#include "rules/hidden/call.h"

#include <string.h>

/* ---- What a bare `hit` or `sunk` can mean, so that play asks only when there is a choice ---- */

enum {
    MOST_CANDIDATES = 4 * SB_MAX_CHOICES,
    DEEPEST = 12, /* other vague claims, past which they are taken on trust */
    FORM_STEPS = 500,
    TRIAL_STEPS = SB_EVENT_STEPS / 4
};

typedef struct trial {
    const sb_referee *game;
    const sb_move *move;
    sb_fitting_layouts fitting;
    sb_reply claims[SB_MAX_CELLS];
    bool lacked_memory;
} trial;

typedef struct candidates {
    int count;
    bool more;
    sb_reply of[MOST_CANDIDATES];
} candidates;

static sb_seat struck_seat(const sb_move *move, const sb_reply *claim) {
    return claim->answer == SB_MINE ? move->seat : sb_other_seat(move->seat);
}

static bool lacks_cells(const sb_ruleset *rules, const sb_reply *claim) {
    return sb_struck_answer(claim) == SB_SUNK && sb_sunk_cells_need_saying(rules) &&
           claim->ship.size == 0;
}

static bool is_vague(const sb_referee *game, const sb_move *move, const sb_reply *claim) {
    const sb_ruleset *rules = &game->position.rules;
    return !sb_referee_fleet(game, struck_seat(move, claim)) &&
           (lacks_cells(rules, claim) ||
            (claim->label == SB_NO_KIND && sb_label_is_told(rules, sb_struck_answer(claim))));
}

int sb_first_vague_claim(const sb_referee *game, const sb_move *move, const sb_reply *claims) {
    for (int i = 0; i < move->volley.count; i++) {
        if (is_vague(game, move, &claims[i])) {
            return i;
        }
    }
    return -1;
}

static bool same_claim(const sb_reply *first, const sb_reply *second) {
    return first->answer == second->answer && first->label == second->label &&
           sb_pieces_equal(first->ship, second->ship);
}

static void add_candidate(candidates *list, const sb_reply *candidate) {
    int at = 0;
    while (at < list->count && !same_claim(&list->of[at], candidate)) {
        at++;
    }
    list->more |= at == MOST_CANDIDATES;
    if (at == list->count && !list->more) {
        list->of[list->count++] = *candidate;
    }
}

/* The places of a kind on cells that may have been struck, one of which may have sunk it. */
static void add_wrecks(trial *work, int index, int kind, sb_reply candidate, candidates *list) {
    const sb_ruleset *rules = &work->game->position.rules;
    const sb_board *board = &work->game->position.boards[struck_seat(work->move, &candidate)];
    const sb_volley *volley = &work->move->volley;
    sb_cells called = {{0}};
    sb_cells last = {{0}};
    for (int i = 0; i < volley->count; i++) {
        sb_cells_add(&called, volley->cells[i]);
        if (candidate.pooled || i == index) {
            sb_cells_add(&last, volley->cells[i]);
        }
    }
    sb_cells unstruck = {{0}};
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_mark mark = sb_board_mark(board, cell);
        if (mark != SB_MARK_HIT && mark != SB_MARK_SHOT && !sb_cells_has(&called, cell)) {
            sb_cells_add(&unstruck, cell);
        }
    }
    sb_piece forms[SB_MAX_FORMS];
    for (int i = 0, count = sb_kind_forms(rules, kind, forms); i < count && !list->more; i++) {
        const sb_cells corners = sb_form_corners(rules, &unstruck, forms[i]);
        work->fitting.steps -= FORM_STEPS;
        sb_cell cells[SB_MAX_CELLS];
        for (int k = 0, corner_count = sb_cells_list(&corners, cells); k < corner_count; k++) {
            candidate.ship = forms[i];
            candidate.ship.corner = cells[k];
            candidate.ship.kind = candidate.label;
            if (sb_cells_meet_piece(&last, candidate.ship)) {
                add_candidate(list, &candidate);
            }
        }
    }
}

static void list_candidates(trial *work, int index, candidates *list) {
    const sb_ruleset *rules = &work->game->position.rules;
    const sb_reply *claim = &work->claims[index];
    const sb_board *board = &work->game->position.boards[struck_seat(work->move, claim)];
    list->count = 0;
    list->more = false;
    for (int i = 0; i < board->afloat_count; i++) {
        const int kind = board->afloat_kinds[i];
        sb_reply candidate = *claim;
        candidate.label = rules->kinds[kind].label;
        if ((i > 0 && kind == board->afloat_kinds[i - 1]) ||
            (sb_struck_answer(claim) == SB_HIT && board->afloat[i] == 1) ||
            (claim->label != SB_NO_KIND && claim->label != candidate.label)) {
            continue;
        }
        if (lacks_cells(rules, claim)) {
            add_wrecks(work, index, kind, candidate, list);
        } else {
            add_candidate(list, &candidate);
        }
    }
}

static bool is_credible(trial *work) {
    const sb_position *position = &work->game->position;
    const sb_fleet *const *fleets = SB_FLEETS_AT_HAND(work->game);
    sb_reply replies[SB_MAX_CELLS];
    sb_question question;
    sb_refusal refusal;
    long *steps = &work->fitting.steps;
    const long before = *steps;
    const sb_volley *volley = &work->move->volley;
    sb_status status = SB_ILLEGAL;
    if (sb_resolve_call(position, fleets, volley, work->claims, replies, &question, &refusal)) {
        const sb_entry entry = sb_call_entry(position, volley, replies, &question);
        status = sb_check_consistency(position, fleets, entry, replies, &work->fitting, NULL);
    }
    *steps = (*steps < before ? *steps : before) - TRIAL_STEPS;
    work->lacked_memory |= status == SB_NO_MEMORY;
    return status != SB_ILLEGAL;
}

/* Whether the claims before this one are, which saves trying each way to go on. */
static bool is_credible_before(trial *work, int index) {
    const sb_reply vague = work->claims[index];
    *(vague.answer == SB_MINE ? &work->claims[index].backfire : &work->claims[index].answer) =
        SB_UNANSWERED;
    const bool credible = is_credible(work);
    work->claims[index] = vague;
    return credible;
}

/* Other sinkings of the volley have taken one of its cells, or every ship with its label. */
static bool is_taken(const trial *work, const sb_reply *candidate) {
    const sb_position *position = &work->game->position;
    const sb_board *board = &position->boards[struck_seat(work->move, candidate)];
    int left = 0;
    for (int i = 0; i < board->afloat_count; i++) {
        left += position->rules.kinds[board->afloat_kinds[i]].label == candidate->label;
    }
    sb_cells wrecks = {{0}};
    for (int i = 0; i < work->move->volley.count; i++) {
        const sb_reply *other = &work->claims[i];
        if (other->pooled && other->answer == SB_SUNK && !is_vague(work->game, work->move, other)) {
            left -= other->label == candidate->label;
            sb_cells_add_piece(&wrecks, other->ship);
        }
    }
    return candidate->pooled && candidate->answer == SB_SUNK &&
           (left <= 0 || sb_cells_meet_piece(&wrecks, candidate->ship));
}

/* Whether the vague claims can be filled in credibly. Equal pooled claims take their candidates in
 * rising order: `previous` took number `from`. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool can_be_filled(trial *work, int depth, const sb_reply *previous, int from) {
    const int index = sb_first_vague_claim(work->game, work->move, work->claims);
    if (work->fitting.steps <= 0 || (index >= 0 && depth == DEEPEST)) {
        return true;
    }
    if (index < 0) {
        return is_credible(work);
    }
    const sb_reply vague = work->claims[index];
    if (!vague.pooled && !is_credible_before(work, index)) {
        return false;
    }
    candidates list;
    list_candidates(work, index, &list);
    work->fitting.steps -= TRIAL_STEPS;
    bool filled = list.more;
    for (int i = vague.pooled && previous && same_claim(previous, &vague) ? from : 0;
         i < list.count && !filled; i++) {
        if (!is_taken(work, &list.of[i])) {
            work->claims[index] = list.of[i];
            filled = can_be_filled(work, depth + 1, &vague, i);
            work->claims[index] = vague;
        }
    }
    return filled;
}

bool sb_complete_vague_claim(const sb_referee *game, const sb_move *move, const sb_reply *claims,
                             int index, sb_completions *completions, sb_refusal *refusal) {
    sb_question question;
    const bool accepted = sb_referee_ask(game, move, claims, &question, refusal);
    completions->count = 0;
    completions->more = false;
    if (!accepted && refusal->kind != SB_REFUSE_WHICH_SHIP &&
        refusal->kind != SB_REFUSE_WHICH_CELLS) {
        return false;
    }
    trial work = {.game = game, .move = move, .fitting = game->fitting};
    work.fitting.steps = SB_GAME_STEPS;
    memcpy(work.claims, claims, (size_t)move->volley.count * sizeof *claims);
    candidates list = {.count = 1, .of = {claims[index]}};
    if (is_vague(game, move, &claims[index])) {
        list_candidates(&work, index, &list);
    }
    for (int i = 0; i < list.count && !completions->more; i++) {
        work.claims[index] = list.of[i];
        if (can_be_filled(&work, 0, NULL, 0)) {
            completions->more = completions->count == SB_MAX_CHOICES;
            if (!completions->more) {
                completions->of[completions->count++] = list.of[i];
            }
        }
    }
    if (work.lacked_memory) {
        return sb_refuse(refusal, (sb_refusal){.kind = SB_REFUSE_NO_MEMORY});
    }
    completions->more |= list.more;
    return completions->count > 0 || completions->more ||
           sb_refuse_cell(refusal,
                          claims[index].pooled ? SB_REFUSE_NO_LAYOUT : SB_REFUSE_NO_SHIP_THERE,
                          move->volley.cells[index]);
}

/* ---- The call, question by question ---- */

void sb_call_move(const sb_call *call, sb_move *move) {
    sb_move_start(move, SB_MOVE_FIRE, call->shooter);
    move->volley = call->volley;
}

static int count_open(const sb_call *call) {
    int open = 0;
    for (int i = 0; i < call->volley.count; i++) {
        open += call->claims[i].answer == SB_UNANSWERED;
    }
    return open;
}

/* Fills in what can mean only one ship, and finds the next question. */
static bool ask(sb_call *call, const sb_referee *game, sb_refusal *refusal) {
    sb_move move;
    sb_call_move(call, &move);
    call->choice_count = 0;
    /* Totals are judged only as a whole. */
    const bool pool_is_open = call->question.kind == SB_ASK_TOTALS && count_open(call) > 0;
    while (!pool_is_open && (call->vague = sb_first_vague_claim(game, &move, call->claims)) >= 0) {
        sb_completions completions;
        if (!sb_complete_vague_claim(game, &move, call->claims, call->vague, &completions,
                                     refusal)) {
            return false;
        }
        if (completions.count == 0) {
            return sb_refuse(refusal, (sb_refusal){.kind = SB_REFUSE_WHICH_CELLS});
        }
        if (completions.count > 1 || completions.more) {
            call->question = (sb_question){
                call->claims[call->vague].answer == SB_MINE ? SB_ASK_BACKFIRE : SB_ASK_SHOT,
                struck_seat(&move, &call->claims[call->vague]), call->vague, 1};
            call->choice_count = completions.count;
            memcpy(call->choices, completions.of,
                   (size_t)completions.count * sizeof *completions.of);
            return true;
        }
        call->claims[call->vague] = completions.of[0];
    }
    if (!sb_referee_ask(game, &move, call->claims, &call->question, refusal)) {
        return false;
    }
    if (call->question.kind == SB_ASK_TOTALS) {
        call->question.count = count_open(call);
    }
    return true;
}

bool sb_call_open(sb_call *call, const sb_referee *game, const sb_move *move,
                  const sb_reply *claims, sb_refusal *refusal) {
    call->shooter = move->seat;
    call->volley = move->volley;
    call->question = (sb_question){.kind = SB_ASK_NOTHING};
    sb_claims_start(&call->volley, call->claims);
    if (claims) {
        memcpy(call->claims, claims, (size_t)call->volley.count * sizeof *claims);
    }
    return ask(call, game, refusal);
}

static void set_details(sb_reply *claim, const sb_reply *answer) {
    claim->label = answer->label;
    claim->ship = answer->ship;
}

static bool take_mines(sb_call *call, const sb_reply *mines, int count, sb_refusal *refusal) {
    for (int i = 0; i < call->volley.count; i++) {
        call->claims[i].pooled = true;
    }
    for (const sb_reply *mine = mines; mine < mines + count; mine++) {
        int at = 0;
        while (at < call->volley.count && call->volley.cells[at] != mine->cell) {
            at++;
        }
        if (at == call->volley.count) {
            return sb_refuse_cell(refusal, SB_REFUSE_NOT_CALLED, mine->cell);
        }
        call->claims[at].pooled = false;
        call->claims[at].answer = SB_MINE;
    }
    return true;
}

/* Answers fill the open cells from the front, and unfired shots from the back. */
static bool take_total(sb_call *call, const sb_reply *answer, sb_refusal *refusal) {
    if (answer->answer == SB_MINE) {
        return sb_refuse(refusal, (sb_refusal){.kind = SB_REFUSE_LATE_MINE});
    }
    const int open = count_open(call);
    for (int at = call->volley.count - 1; answer->answer == SB_UNFIRED; at--) {
        call->claims[at] = (sb_reply){.cell = call->volley.cells[at]};
        if (count_open(call) < open) {
            return true;
        }
    }
    sb_reply *claim = call->claims;
    while (claim->answer != SB_UNANSWERED) {
        claim++;
    }
    claim->answer = answer->answer;
    claim->pooled = true;
    set_details(claim, answer);
    return true;
}

/* A backfire that comes with its mine counts only where one typist speaks for both sheets. */
static void take_shot(sb_reply *claim, const sb_reply *answer, bool with_backfire) {
    claim->answer = answer->answer;
    if (answer->answer != SB_MINE) {
        set_details(claim, answer);
    } else if (with_backfire && answer->backfire != SB_UNFIRED) {
        claim->backfire = answer->backfire;
        set_details(claim, answer);
    }
}

static bool take(sb_call *call, const sb_referee *game, const sb_reply *answers, int count,
                 sb_refusal *refusal) {
    const sb_question question = call->question;
    sb_reply *claim = &call->claims[question.index];
    const int most = call->choice_count > 0 || question.kind == SB_ASK_BACKFIRE ? 1
                     : question.kind == SB_ASK_TOTALS                           ? question.count
                                                      : call->volley.count - question.index;
    if (call->choice_count == 0 && question.kind == SB_ASK_MINES) {
        return take_mines(call, answers, count, refusal);
    }
    if (count > most) {
        return sb_refuse(refusal, (sb_refusal){.kind = SB_REFUSE_SPARE_ANSWER, .number = most});
    }
    for (const sb_reply *answer = answers; answer < answers + count; answer++) {
        if (call->choice_count > 0) {
            set_details(&call->claims[call->vague], answer);
        } else if (question.kind == SB_ASK_BACKFIRE) {
            claim->answer = SB_MINE;
            claim->pooled = false;
            const bool with_mine = answer->answer == SB_MINE && answer->backfire != SB_UNFIRED;
            claim->backfire = with_mine ? answer->backfire : answer->answer;
            set_details(claim, answer);
        } else if (question.kind == SB_ASK_SHOT) {
            take_shot(claim++, answer,
                      game->position.secrecy[call->shooter] == SB_HIDDEN &&
                          game->position.secrecy[question.seat] == SB_HIDDEN);
        } else if (!take_total(call, answer, refusal)) {
            return false;
        }
    }
    return true;
}

bool sb_call_answer(sb_call *call, const sb_referee *game, const sb_reply *answers, int count,
                    sb_refusal *refusal) {
    for (int i = 0; i < count; i++) {
        if (answers[i].answer > SB_MINE || answers[i].backfire > SB_UNANSWERED ||
            answers[i].label > game->position.rules.kind_count) {
            return sb_refuse(refusal, (sb_refusal){.kind = SB_REFUSE_MALFORMED});
        }
    }
    return take(call, game, answers, count, refusal) && ask(call, game, refusal);
}
