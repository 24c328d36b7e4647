#include "game/waiting_call.h"

#include "base/error.h"

#include <string.h>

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

static void offer(sb_call *call, const sb_completions *meanings) {
    const bool backfire = call->claims[call->vague].answer == SB_MINE;
    call->question = (sb_question){.kind = backfire ? SB_ASK_BACKFIRE : SB_ASK_SHOT,
                                   .seat = backfire ? call->shooter : sb_other_seat(call->shooter),
                                   .index = call->vague,
                                   .count = 1};
    call->choice_count = meanings->count;
    memcpy(call->choices, meanings->of, (size_t)meanings->count * sizeof *meanings->of);
}

/* Fills in what can mean only one ship, and finds the next question. */
static bool ask(sb_call *call, const sb_referee *game, sb_refusal *refusal) {
    sb_move move;
    sb_call_move(call, &move);
    call->choice_count = 0;
    /* Totals are judged only as a whole. */
    const bool pool_is_open = call->question.kind == SB_ASK_TOTALS && count_open(call) > 0;
    while (!pool_is_open && (call->vague = sb_first_vague_claim(game, &move, call->claims)) >= 0) {
        sb_completions meanings;
        if (!sb_complete_vague_claim(game, &move, call->claims, call->vague, &meanings, refusal)) {
            return false;
        }
        if (meanings.count == 0) {
            return sb_refuse(refusal, (sb_refusal){.kind = SB_REFUSE_WHICH_CELLS});
        }
        if (meanings.count > 1 || meanings.more) {
            offer(call, &meanings);
            return true;
        }
        call->claims[call->vague] = meanings.of[0];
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
