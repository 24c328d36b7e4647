#include "rules/call.h"

#include "rules/answer.h"
#include "rules/hidden/claim.h"

/* One grid as the volley goes on. */
typedef struct grid {
    sb_seat owner;
    const sb_fleet *fleet;
    int unhit;
    sb_cells shot;  /* with a fleet */
    sb_board board; /* without */
} grid;

typedef struct resolver {
    const sb_position *position;
    const sb_ruleset *rules;
    grid target;
    grid own;
    bool over;
    sb_question *question;
    sb_refusal *refusal;
} resolver;

static sb_reply unanswered(sb_cell cell) {
    return (sb_reply){.cell = cell, .answer = SB_UNANSWERED, .backfire = SB_UNANSWERED};
}

void sb_claims_start(const sb_volley *volley, sb_reply *claims) {
    for (int i = 0; i < volley->count; i++) {
        claims[i] = unanswered(volley->cells[i]);
    }
}

static void start_grid(grid *side, const sb_position *position, sb_seat owner,
                       const sb_fleet *fleet) {
    const sb_board *board = &position->boards[owner];
    side->owner = owner;
    side->fleet = fleet;
    side->unhit = position->rules.ship_cells - board->hit_count;
    if (fleet) {
        side->shot = board->shot;
    } else {
        side->board = *board;
    }
}

/* Returns false, as a refusal does: either one stops the resolving. */
static bool ask(resolver *work, sb_question_kind kind, const grid *side, int index, int count) {
    *work->question = (sb_question){kind, side->owner, index, count};
    return false;
}

static bool take_on_trust(resolver *work, grid *side, sb_reply *claim) {
    if (!sb_claim_complete(work->rules, &side->board, claim, work->refusal)) {
        return false;
    }
    sb_reply_withhold(work->rules, claim);
    sb_board_note(&side->board, work->rules, claim);
    side->unhit -= sb_answer_strikes(claim->answer);
    return true;
}

/* One answer at one cell. From a fleet it is still the whole truth, to be compared. */
static bool strike(resolver *work, grid *side, sb_question_kind kind, int index, sb_reply *reply) {
    if (side->fleet) {
        *reply = sb_fleet_answer(work->rules, side->fleet, &side->shot, reply->cell);
        side->unhit -= sb_answer_strikes(reply->answer);
    } else if (reply->answer == SB_UNANSWERED) {
        return ask(work, kind, side, index, 1);
    } else if (!take_on_trust(work, side, reply)) {
        return false;
    }
    work->over |= side->unhit == 0;
    return true;
}

/* Under `totals`, with no fleet: only mines and unfired cells are settled in order. */
static bool strike_pooled(resolver *work, int index, sb_reply *reply) {
    sb_board *board = &work->target.board;
    if (reply->answer == SB_MINE) {
        return strike(work, &work->target, SB_ASK_SHOT, index, reply);
    }
    if (reply->answer == SB_UNFIRED) {
        work->over = true;
    } else if (!reply->pooled && reply->answer != SB_UNANSWERED) {
        return sb_refuse_cell(work->refusal, SB_REFUSE_NOT_POOLED, reply->cell);
    } else if (!reply->pooled && board->mines_found < work->rules->mine_count) {
        return ask(work, SB_ASK_MINES, &work->target, index, 1);
    } else {
        *reply = (sb_reply){.cell = reply->cell, .answer = SB_UNANSWERED, .pooled = true};
        board->marks[reply->cell] = SB_MARK_SHOT;
    }
    return true;
}

static bool compare(resolver *work, const sb_reply *claim, const sb_reply *reply) {
    if (claim->answer == SB_UNANSWERED || (claim->pooled && reply->pooled)) {
        return true;
    }
    if (reply->pooled && claim->answer != SB_MINE && claim->answer != SB_UNFIRED) {
        return sb_refuse_cell(work->refusal, SB_REFUSE_NOT_POOLED, claim->cell);
    }
    const grid *struck = reply->answer == SB_MINE && reply->backfire ? &work->own : &work->target;
    const bool same_backfire =
        claim->backfire == SB_UNANSWERED || claim->backfire == reply->backfire;
    /* Without a fleet the reply is the claim, less what the rules do not tell. */
    const bool same = struck->fleet && (claim->answer != SB_MINE || claim->backfire)
                          ? sb_reply_is_true(claim, reply)
                          : claim->answer == reply->answer;
    return (same && same_backfire && !claim->pooled) ||
           sb_refuse(work->refusal, sb_refusal_untrue(work->rules, claim, reply));
}

static bool resolve_shot(resolver *work, int index, const sb_reply *claim, sb_reply *reply) {
    const sb_ruleset *rules = work->rules;
    *reply = (sb_reply){.cell = claim->cell};
    if (work->over) {
        /* Under `totals` mines are named before the backfire that ends the game is known. */
        return (rules->totals && work->own.unhit == 0 && !work->position->turns.last_turn &&
                claim->answer == SB_MINE && claim->backfire == SB_UNANSWERED) ||
               compare(work, claim, reply);
    }
    *reply = claim->answer == SB_MINE ? (sb_reply){.cell = claim->cell, .answer = SB_MINE} : *claim;
    reply->backfire = SB_UNFIRED;
    if (!(rules->totals && !work->target.fleet
              ? strike_pooled(work, index, reply)
              : strike(work, &work->target, SB_ASK_SHOT, index, reply))) {
        return false;
    }
    reply->pooled = rules->totals && reply->answer != SB_MINE && reply->answer != SB_UNFIRED;
    if (reply->answer == SB_MINE && sb_position_backfires(work->position, reply->cell)) {
        sb_reply backfire = sb_backfire_of(claim);
        if (backfire.answer == SB_UNFIRED && !work->own.fleet) {
            return sb_refuse_cell(work->refusal, SB_REFUSE_BACKFIRE_UNTOLD, claim->cell);
        }
        if (!strike(work, &work->own, SB_ASK_BACKFIRE, index, &backfire)) {
            return false;
        }
        *reply = backfire;
        reply->backfire = backfire.answer;
        reply->answer = SB_MINE;
    }
    return compare(work, claim, reply);
}

static bool resolve_pool(resolver *work, const sb_reply *claims, sb_reply *replies, int count) {
    int pooled = 0;
    int open = 0;
    int fired = 0;
    for (int i = 0; i < count; i++) {
        pooled += replies[i].pooled;
        open += replies[i].pooled && (!claims || claims[i].answer == SB_UNANSWERED);
        fired += replies[i].answer != SB_UNFIRED;
    }
    if (work->target.fleet) {
        return open == pooled ||
               sb_check_totals(work->rules, claims, replies, count, work->refusal);
    }
    if (open > 0) {
        return ask(work, SB_ASK_TOTALS, &work->target, 0, pooled);
    }
    for (int i = 0; i < count; i++) {
        if (replies[i].pooled) {
            const sb_cell cell = replies[i].cell;
            replies[i] = claims[i];
            replies[i].cell = cell;
            replies[i].backfire = SB_UNFIRED;
            replies[i].pooled = true;
        }
    }
    /* Hits before sinkings, so that a ship may be both in one volley. */
    sb_pool_sort(replies, count);
    for (int i = 0; i < count; i++) {
        if (replies[i].pooled && !take_on_trust(work, &work->target, &replies[i])) {
            return false;
        }
    }
    const bool sunk = work->target.unhit == 0;
    const bool backfired = !work->position->turns.last_turn && work->own.unhit == 0;
    if (fired < count && !sunk && !backfired) {
        return sb_refuse_cell(work->refusal, SB_REFUSE_NOT_OVER, replies[fired].cell);
    }
    return !sunk || (replies[fired - 1].pooled && !backfired) ||
           sb_refuse(work->refusal, (sb_refusal){.kind = SB_REFUSE_NO_LAYOUT});
}

/* The last ship goes down with the last cell, and no sooner. */
static bool check_count(resolver *work, const grid *side) {
    return side->fleet || work->rules->tells == SB_TELLS_NOTHING ||
           (side->unhit == 0) == (side->board.afloat_count == 0) ||
           sb_refuse(work->refusal, (sb_refusal){.kind = SB_REFUSE_NO_LAYOUT});
}

sb_entry sb_call_entry(const sb_position *position, const sb_volley *volley,
                       const sb_reply *replies, const sb_question *question) {
    const int resolved = question->kind == SB_ASK_NOTHING || question->kind == SB_ASK_TOTALS
                             ? volley->count
                             : question->index + (question->kind == SB_ASK_BACKFIRE);
    /* A cell may yet be unfired if those before it could sink the fleet, and no mine follows. */
    int unhit =
        position->rules.ship_cells - position->boards[sb_other_seat(position->turn)].hit_count;
    int told = 0;
    for (int i = 0; i < resolved; i++) {
        told = question->kind == SB_ASK_NOTHING || replies[i].answer == SB_MINE || unhit > 0 ? i + 1
                                                                                             : told;
        unhit -= replies[i].answer == SB_UNANSWERED;
    }
    return (sb_entry){
        .kind = SB_MOVE_FIRE, .seat = (uint8_t)position->turn, .shot_count = (uint16_t)told};
}

bool sb_resolve_call(const sb_position *position, const sb_fleet *const fleets[2],
                     const sb_volley *volley, const sb_reply *claims, sb_reply *replies,
                     sb_question *question, sb_refusal *refusal) {
    const sb_seat target = sb_other_seat(position->turn);
    resolver work;
    work.position = position;
    work.rules = &position->rules;
    work.over = false;
    work.question = question;
    work.refusal = refusal;
    start_grid(&work.target, position, target, fleets[target]);
    start_grid(&work.own, position, position->turn, fleets[position->turn]);
    *question = (sb_question){.kind = SB_ASK_NOTHING};
    bool going = true;
    for (int i = 0; going && i < volley->count; i++) {
        sb_reply claim = claims ? claims[i] : unanswered(0);
        claim.cell = volley->cells[i];
        going = resolve_shot(&work, i, &claim, &replies[i]);
    }
    going = going && (!work.rules->totals || resolve_pool(&work, claims, replies, volley->count));
    if (!going || !check_count(&work, &work.target) || !check_count(&work, &work.own)) {
        return question->kind != SB_ASK_NOTHING;
    }
    for (int i = 0; i < volley->count; i++) {
        sb_reply_withhold(work.rules, &replies[i]);
    }
    if (work.rules->totals) {
        sb_pool_sort(replies, volley->count);
    }
    return true;
}
