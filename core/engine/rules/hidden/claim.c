#include "rules/hidden/claim.h"

#include <string.h>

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

bool sb_claim_complete(const sb_ruleset *rules, const sb_board *board, sb_reply *claim,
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
