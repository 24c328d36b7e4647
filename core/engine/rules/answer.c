#include "rules/answer.h"

#include <stdlib.h>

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

/* Its index, or -1. */
static int find_false_total(const sb_reply *claims, const sb_reply *truths, int count) {
    bool taken[SB_MAX_CELLS];
    for (int i = 0; i < count; i++) {
        taken[i] = !truths[i].pooled;
        if (claims[i].pooled != truths[i].pooled) {
            return i;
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
                return i;
            }
            taken[at] = true;
        }
    }
    return -1;
}

bool sb_check_totals(const sb_ruleset *rules, const sb_reply *claims, const sb_reply *truths,
                     int count, sb_refusal *refusal) {
    const int at = find_false_total(claims, truths, count);
    return at < 0 || sb_refuse(refusal, sb_refusal_untrue(rules, &claims[at], &truths[at]));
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
    return !check->rules->totals ||
           sb_check_totals(check->rules, told, truths, fired, check->refusal);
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
