#include "rules/board.h"

#include <string.h>

static void set_mark(sb_board *board, sb_cell cell, sb_mark mark) {
    const sb_mark old = sb_board_mark(board, cell);
    board->open_count += sb_mark_is_open(mark) - sb_mark_is_open(old);
    board->revealed_count += (mark == SB_MARK_REVEALED) - (old == SB_MARK_REVEALED);
    board->marks[cell] = (uint8_t)mark;
}

void sb_board_start(sb_board *board, const sb_ruleset *rules) {
    *board =
        (sb_board){.open_count = rules->width * rules->height, .afloat_count = rules->ship_count};
    memcpy(board->afloat, rules->fleet, (size_t)rules->ship_count);
    memcpy(board->afloat_kinds, rules->fleet_kinds, (size_t)rules->ship_count);
    sb_cell islands[SB_MAX_CELLS];
    for (int i = sb_cells_list(&rules->islands, islands); i-- > 0;) {
        set_mark(board, islands[i], SB_MARK_ISLAND);
    }
}

static void mark_water(sb_board *board, const sb_ruleset *rules, int row, uint32_t columns) {
    if (row < 0 || row >= rules->height) {
        return;
    }
    columns &= (1U << rules->width) - 1;
    for (; columns; columns &= columns - 1) {
        uint8_t *mark = &board->marks[sb_cell_at(__builtin_ctz(columns), row)];
        const bool unknown = *mark == SB_MARK_UNKNOWN;
        *mark = unknown ? SB_MARK_WATER : *mark;
        board->open_count -= unknown;
    }
}

/* A sunk ship or a found mine: its extent is known, so all its berth is water. */
static void mark_whole_piece(sb_board *board, const sb_ruleset *rules, sb_piece piece,
                             sb_mark mark) {
    for (int i = 0; i < piece.size; i++) {
        set_mark(board, sb_piece_cell(piece, i), mark);
    }
    for (int i = 0; i < piece.height && rules->touching != SB_TOUCHING_ANY; i++) {
        const int row = sb_cell_row(piece.corner) + i;
        const uint32_t own = sb_piece_row(piece, i);
        const uint32_t beside = own | own << 1 | own >> 1;
        const uint32_t beyond = rules->touching == SB_TOUCHING_NONE ? beside : own;
        mark_water(board, rules, row - 1, beyond);
        mark_water(board, rules, row, beside);
        mark_water(board, rules, row + 1, beyond);
    }
}

/* Of the kinds afloat with the label, the strictest that the ship can be: the others stay open. */
static int find_afloat(const sb_board *board, const sb_ruleset *rules, const sb_reply *reply) {
    int found = board->afloat_count - 1;
    int best = 0;
    for (int i = 0; i < board->afloat_count; i++) {
        const sb_kind *kind = &rules->kinds[board->afloat_kinds[i]];
        const int merit = kind->label != reply->label                                   ? 0
                          : !sb_kind_allows(rules, board->afloat_kinds[i], reply->ship) ? 1
                          : kind->shape.size == 0                                       ? 2
                                                                                        : 3;
        found = merit > best ? i : found;
        best = merit > best ? merit : best;
    }
    return found;
}

static void note_sinking(sb_board *board, const sb_ruleset *rules, const sb_reply *reply) {
    const int at = find_afloat(board, rules, reply);
    const size_t after = (size_t)(--board->afloat_count - at);
    memmove(board->afloat + at, board->afloat + at + 1, after);
    memmove(board->afloat_kinds + at, board->afloat_kinds + at + 1, after);
    board->afloat[board->afloat_count] = board->afloat_kinds[board->afloat_count] = 0;
    if (reply->ship.size > 0) {
        mark_whole_piece(board, rules, reply->ship, SB_MARK_SUNK);
        board->sunk[board->sunk_count++] = reply->ship;
    }
}

void sb_board_note(sb_board *board, const sb_ruleset *rules, const sb_reply *reply) {
    const sb_cell cell = reply->cell;
    if (reply->answer == SB_UNFIRED) {
        return;
    }
    sb_cells_add(&board->shot, cell);
    board->hit_count += sb_answer_strikes(reply->answer);
    if (reply->pooled) {
        if (sb_board_mark(board, cell) != SB_MARK_SUNK) {
            set_mark(board, cell, SB_MARK_SHOT);
        }
    } else if (reply->answer == SB_MISS) {
        set_mark(board, cell, SB_MARK_MISS);
    } else if (reply->answer == SB_MINE) {
        mark_whole_piece(board, rules, sb_one_cell(cell), SB_MARK_MINE);
        board->mines_found++;
    } else {
        set_mark(board, cell, reply->answer == SB_HIT ? SB_MARK_HIT : SB_MARK_SUNK);
        if (rules->touching == SB_TOUCHING_NONE && sb_ships_are_straight(rules)) {
            const uint32_t beside = 5U << sb_cell_column(cell) >> 1;
            mark_water(board, rules, sb_cell_row(cell) - 1, beside);
            mark_water(board, rules, sb_cell_row(cell) + 1, beside);
        }
    }
    if (reply->answer == SB_SUNK) {
        note_sinking(board, rules, reply);
    }
}

/* One that is still unanswered may be either. */
sb_mark sb_pooled_mark(const sb_reply *replies, int count) {
    bool missed = false;
    bool struck = false;
    for (int i = 0; i < count; i++) {
        missed |= replies[i].pooled && !sb_answer_strikes(replies[i].answer);
        struck |= replies[i].pooled && replies[i].answer != SB_MISS;
    }
    return !struck ? SB_MARK_MISS : missed ? SB_MARK_SHOT : SB_MARK_HIT;
}

void sb_board_note_volley(sb_board *board, const sb_ruleset *rules, const sb_reply *replies,
                          int count) {
    for (int i = 0; i < count; i++) {
        sb_board_note(board, rules, &replies[i]);
    }
    const sb_mark pooled = rules->totals ? sb_pooled_mark(replies, count) : SB_MARK_SHOT;
    for (int i = 0; pooled != SB_MARK_SHOT && i < count; i++) {
        if (sb_board_mark(board, replies[i].cell) == SB_MARK_SHOT) {
            set_mark(board, replies[i].cell, pooled);
        }
    }
}

void sb_board_note_backfires(sb_board *board, const sb_ruleset *rules, const sb_reply *replies,
                             int count) {
    for (int i = 0; i < count; i++) {
        if (replies[i].backfire != SB_UNFIRED) {
            const sb_reply backfire = sb_backfire_of(&replies[i]);
            sb_board_note(board, rules, &backfire);
        }
    }
}

void sb_board_reveal(sb_board *board, sb_cell cell) {
    set_mark(board, cell, SB_MARK_REVEALED);
}
