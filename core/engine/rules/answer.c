#include "rules/answer.h"

#include <stdlib.h>
#include <string.h>

sb_reply sb_fleet_answer(const sb_ruleset *rules, const sb_fleet *fleet, sb_cells *shot,
                         sb_cell cell) {
    const int index = sb_fleet_piece_at(fleet, cell);
    sb_cells_add(shot, cell);
    if (index < 0 || index >= fleet->ship_count) {
        return (sb_reply){.cell = cell, .answer = index < 0 ? SB_MISS : SB_MINE};
    }
    sb_piece ship = fleet->ships[index];
    ship.kind = rules->kinds[ship.kind].label;
    const bool sunk = rules->tells != SB_TELLS_NOTHING && sb_cells_cover_piece(shot, ship);
    return (sb_reply){
        .ship = ship, .cell = cell, .answer = sunk ? SB_SUNK : SB_HIT, .label = ship.kind};
}

void sb_reply_withhold(const sb_ruleset *rules, sb_reply *reply) {
    if (sb_struck_answer(reply) != SB_SUNK || !sb_sunk_cells_are_known(rules)) {
        reply->ship = (sb_piece){0};
    }
    if (!sb_label_is_told(rules, sb_struck_answer(reply))) {
        reply->label = SB_NO_KIND;
    }
}

/* 2 with cells, 1 with only a label, else 0. */
static int detail_of(const sb_reply *claim) {
    return claim->ship.size > 0 ? 2 : claim->label != SB_NO_KIND;
}

/* Whether the pooled ones of `claims` are those of `truths`, in some order. */
static bool check_totals(const sb_ruleset *rules, const sb_reply *claims, const sb_reply *truths,
                         int count, sb_refusal *refusal) {
    bool taken[SB_MAX_CELLS];
    for (int i = 0; i < count; i++) {
        taken[i] = !truths[i].pooled;
        if (claims[i].pooled != truths[i].pooled) {
            return sb_refuse(refusal, sb_refusal_untrue(rules, &claims[i], &truths[i]));
        }
    }
    /* The most detailed choose first: whatever fits a vaguer claim is then as good as another. */
    for (int detail = 2; detail >= 0; detail--) {
        for (int i = 0; i < count; i++) {
            if (!claims[i].pooled || detail_of(&claims[i]) != detail) {
                continue;
            }
            int at = 0;
            while (at < count && (taken[at] || !sb_reply_is_true(&claims[i], &truths[at]))) {
                at++;
            }
            if (at == count) {
                return sb_refuse(refusal, sb_refusal_untrue(rules, &claims[i], &truths[i]));
            }
            taken[at] = true;
        }
    }
    return true;
}

static int compare_pooled(const void *first, const void *second) {
    const sb_reply *left = first;
    const sb_reply *right = second;
    return left->answer != right->answer ? left->answer - right->answer
           : left->label != right->label ? left->label - right->label
                                         : sb_piece_first(left->ship) - sb_piece_first(right->ship);
}

void sb_pool_sort(sb_reply *replies, int count) {
    sb_reply pool[SB_MAX_CELLS];
    size_t size = 0;
    for (int i = 0; i < count; i++) {
        pool[size] = replies[i];
        size += replies[i].pooled;
    }
    qsort(pool, size, sizeof *pool, compare_pooled);
    for (int i = count; i-- > 0;) {
        if (replies[i].pooled) {
            pool[--size].cell = replies[i].cell;
            replies[i] = pool[size];
        }
    }
}

/* ---- A fleet that is shown, against all that was told of it ---- */

typedef struct showing_check {
    const sb_ruleset *rules;
    const sb_fleet *fleet;
    sb_cells shot;
    int unhit;
    sb_refusal *refusal;
} showing_check;

static bool bears_out_shot(showing_check *check, const sb_reply *told, sb_reply *truth) {
    *truth = (sb_reply){.cell = told->cell};
    if (check->unhit > 0) {
        *truth = sb_fleet_answer(check->rules, check->fleet, &check->shot, told->cell);
    }
    check->unhit -= sb_answer_strikes(truth->answer);
    truth->pooled = told->pooled && truth->answer != SB_MINE && truth->answer != SB_UNFIRED;
    if (truth->pooled || (!told->pooled && sb_reply_is_true(told, truth))) {
        return true;
    }
    return sb_refuse(check->refusal, sb_refusal_untrue(check->rules, told, truth));
}

static bool bears_out_volley(showing_check *check, const sb_reply *told, int count) {
    sb_reply truths[SB_MAX_CELLS];
    int fired = 0;
    for (; fired < count && told[fired].answer != SB_UNFIRED; fired++) {
        sb_reply shot = told[fired];
        if (shot.answer == SB_MINE) {
            shot = (sb_reply){.cell = shot.cell, .answer = SB_MINE};
        }
        if (!bears_out_shot(check, &shot, &truths[fired])) {
            return false;
        }
    }
    return !check->rules->totals || check_totals(check->rules, told, truths, fired, check->refusal);
}

static bool bears_out_own_move(showing_check *check, const sb_entry *entry, const sb_reply *told) {
    if (entry->kind == SB_MOVE_REVEAL) {
        const int index = sb_fleet_piece_at(check->fleet, entry->revealed);
        return (index >= 0 && index < check->fleet->ship_count) ||
               sb_refuse_cell(check->refusal, SB_REFUSE_NOT_OWN_SHIP, entry->revealed);
    }
    for (int i = 0; i < entry->shot_count; i++) {
        const sb_reply backfire = sb_backfire_of(&told[i]);
        if (backfire.answer != SB_UNFIRED && !bears_out_shot(check, &backfire, &(sb_reply){0})) {
            return false;
        }
    }
    return true;
}

bool sb_fleet_bears_out(const sb_position *position, sb_seat owner, const sb_fleet *fleet,
                        sb_refusal *refusal) {
    showing_check check = {&position->rules, fleet, {{0}}, position->rules.ship_cells, refusal};
    for (int i = 0; i < position->log.entry_count; i++) {
        const sb_entry *entry = &position->log.entries[i];
        const sb_reply *told = position->log.shots + entry->first_shot;
        if (!(entry->seat == owner ? bears_out_own_move(&check, entry, told)
                                   : bears_out_volley(&check, told, entry->shot_count))) {
            refusal->event = i;
            return false;
        }
    }
    return true;
}

/* ---- An answer about a fleet that is not known, judged by the marks alone ---- */

static bool refuse_claim(sb_refusal *refusal, sb_refusal_kind kind, const sb_ruleset *rules,
                         const sb_reply *claim) {
    return sb_refuse(refusal, (sb_refusal){.kind = kind,
                                           .place = sb_one_cell(claim->cell),
                                           .other = claim->ship,
                                           .number = claim->ship.size,
                                           .rules = rules,
                                           .claim = *claim});
}

/* The cells that a ship sunk by `claim` may have. */
static sb_cells struck_cells(const sb_ruleset *rules, const sb_board *board,
                             const sb_reply *claim) {
    sb_cells struck = {{0}};
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_mark mark = sb_board_mark(board, cell);
        if (mark == SB_MARK_HIT || mark == SB_MARK_SHOT ||
            (cell == claim->cell && !claim->pooled)) {
            sb_cells_add(&struck, cell);
        }
    }
    return struck;
}

static bool complete_cells(const sb_ruleset *rules, const sb_board *board, sb_reply *claim,
                           sb_refusal *refusal) {
    const sb_cells struck = struck_cells(rules, board, claim);
    const sb_piece given = claim->ship;
    if (given.size > 0 &&
        !(sb_piece_on_grid(rules, given) && sb_cells_cover_piece(&struck, given) &&
          (claim->pooled || sb_piece_has(given, claim->cell)))) {
        return refuse_claim(refusal, SB_REFUSE_NOT_ITS_CELLS, rules, claim);
    }
    if (sb_sunk_cells_need_saying(rules) || !sb_sunk_cells_are_known(rules)) {
        return given.size > 0 || !sb_sunk_cells_are_known(rules) ||
               refuse_claim(refusal, SB_REFUSE_WHICH_CELLS, rules, claim);
    }
    const sb_cells joined = sb_cells_joined(&struck, claim->cell);
    sb_piece ship;
    if (!sb_piece_of_cells(&joined, &ship)) {
        return refuse_claim(refusal, SB_REFUSE_NO_LAYOUT, rules, claim);
    }
    if (given.size > 0 && !sb_pieces_equal(given, ship)) {
        return refuse_claim(refusal, SB_REFUSE_NOT_ITS_CELLS, rules, claim);
    }
    claim->ship = ship;
    return true;
}

/* No ship afloat can be meant. `afloat`: one has the claim's label, if it gives any. */
static bool refuse_label(const sb_ruleset *rules, const sb_board *board, const sb_reply *claim,
                         bool afloat, sb_refusal *refusal) {
    const sb_kind *named = &rules->kinds[claim->label];
    const int size = claim->ship.size;
    sb_refusal_kind kind = SB_REFUSE_NONE_LEFT;
    if (!afloat) {
        kind = named->name[0] ? SB_REFUSE_LABEL_SUNK : SB_REFUSE_SIZE_SUNK;
    } else if (claim->answer != SB_SUNK || size == 0) {
        kind = claim->pooled ? SB_REFUSE_NO_LAYOUT : SB_REFUSE_NO_SHIP_THERE;
    } else if (claim->label != SB_NO_KIND) {
        kind = SB_REFUSE_NOT_ITS_CELLS;
    } else if (!memchr(board->afloat, size, (size_t)board->afloat_count)) {
        kind = SB_REFUSE_SIZE_SUNK;
    }
    refuse_claim(refusal, kind, rules, claim);
    refusal->number = afloat ? size : named->size;
    return false;
}

static bool complete_label(const sb_ruleset *rules, const sb_board *board, sb_reply *claim,
                           sb_refusal *refusal) {
    int found = SB_NO_KIND;
    bool afloat = claim->label == SB_NO_KIND;
    for (int i = 0; i < board->afloat_count; i++) {
        const int label = rules->kinds[board->afloat_kinds[i]].label;
        afloat |= label == claim->label;
        if ((claim->label != SB_NO_KIND && label != claim->label) || label == found ||
            (claim->ship.size > 0 && !sb_kind_allows(rules, board->afloat_kinds[i], claim->ship)) ||
            (claim->answer == SB_HIT && board->afloat[i] == 1)) {
            continue;
        }
        if (found != SB_NO_KIND) {
            return refuse_claim(refusal, SB_REFUSE_WHICH_SHIP, rules, claim);
        }
        found = label;
    }
    if (found == SB_NO_KIND) {
        return refuse_label(rules, board, claim, afloat, refusal);
    }
    claim->label = (uint8_t)found;
    claim->ship.kind = (uint8_t)(claim->ship.size > 0 ? found : SB_NO_KIND);
    return true;
}

static bool check_mark(const sb_ruleset *rules, const sb_board *board, const sb_reply *claim,
                       sb_refusal *refusal) {
    const sb_mark mark = sb_board_mark(board, claim->cell);
    if (claim->answer == SB_MINE && board->mines_found == rules->mine_count) {
        return refuse_claim(refusal, SB_REFUSE_NO_MINE_LEFT, rules, claim);
    }
    if (mark == SB_MARK_WATER && claim->answer != SB_MISS) {
        return refuse_claim(refusal, SB_REFUSE_KNOWN_WATER, rules, claim);
    }
    return mark != SB_MARK_REVEALED || sb_answer_strikes(claim->answer) ||
           refuse_claim(refusal, SB_REFUSE_KNOWN_SHIP, rules, claim);
}

/* Refuses what is plainly impossible, and fills in a label or cells that were left out but follow.
 * Whether some whole layout fits is another's job. A pooled cell's mark is already `shot`. */
static bool complete_claim(const sb_ruleset *rules, const sb_board *board, sb_reply *claim,
                           sb_refusal *refusal) {
    if (claim->answer == SB_UNFIRED) {
        return refuse_claim(refusal, SB_REFUSE_NOT_OVER, rules, claim);
    }
    if (!check_mark(rules, board, claim, refusal)) {
        return false;
    }
    if (claim->answer != SB_SUNK) {
        claim->ship = (sb_piece){0};
    }
    if (!sb_answer_strikes(claim->answer)) {
        return true;
    }
    if (board->hit_count == rules->ship_cells) {
        return refuse_claim(refusal, SB_REFUSE_NO_LAYOUT, rules, claim);
    }
    if (claim->answer == SB_HIT && rules->tells != SB_TELLS_NOTHING) {
        if (board->afloat[0] == 1) {
            return refuse_claim(refusal, SB_REFUSE_ONLY_BOATS, rules, claim);
        }
        if (board->hit_count + 1 == rules->ship_cells && !claim->pooled) {
            return refuse_claim(refusal, SB_REFUSE_LAST_CELL, rules, claim);
        }
    }
    if (claim->answer == SB_HIT) {
        return rules->tells != SB_TELLS_HITS || complete_label(rules, board, claim, refusal);
    }
    if (rules->tells == SB_TELLS_NOTHING) {
        return refuse_claim(refusal, SB_REFUSE_SINKING_UNTOLD, rules, claim);
    }
    return complete_cells(rules, board, claim, refusal) &&
           complete_label(rules, board, claim, refusal);
}

/* ---- The volley, shot by shot ---- */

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
    if (!complete_claim(work->rules, &side->board, claim, work->refusal)) {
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
        return open == pooled || check_totals(work->rules, claims, replies, count, work->refusal);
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
