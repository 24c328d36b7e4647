#include "odds/general/reduce.h"

#include "odds/density.h"

#include <string.h>

enum { PLACE_WORK = 40 };

static void mark_pieces(sb_board *board, const sb_fleet *pieces) {
    for (int i = 0; i < sb_fleet_piece_count(pieces); i++) {
        const sb_piece piece = sb_fleet_piece(pieces, i);
        for (int cell = 0; cell < piece.size; cell++) {
            board->marks[sb_piece_cell(piece, cell)] =
                i < pieces->ship_count ? SB_MARK_SUNK : SB_MARK_MINE;
        }
    }
    board->mines_found += pieces->mine_count;
}

/* Every layout that fits the evidence fits this board. False if a ship may be bent. */
static bool loosest_board(const sb_evidence *evidence, const sb_demands *demands, sb_board *board) {
    const sb_ruleset *rules = evidence->rules;
    sb_cells reached = {{0}};
    /* To the counter, a ship that is `hit` all over is impossible, but not one that is revealed. */
    sb_mark struck = SB_MARK_HIT;
    for (uint32_t index = 0; index < (uint32_t)demands->place_count; index++) {
        const sb_piece piece = sb_place_at(demands, index)->piece;
        if (!sb_piece_is_straight(piece)) {
            return false;
        }
        sb_cells_add_piece(&reached, piece);
        struck = sb_cells_cover_piece(&evidence->shot, piece) ? SB_MARK_REVEALED : struck;
    }
    struck = rules->tells == SB_TELLS_NOTHING ? SB_MARK_REVEALED : struck;
    *board = (sb_board){0};
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        board->marks[cell] =
            (uint8_t)(!sb_cells_has(&evidence->ship, cell)
                          ? sb_cells_has(&reached, cell) ? SB_MARK_UNKNOWN : SB_MARK_WATER
                      : sb_cells_has(&evidence->shot, cell) ? struck
                                                            : SB_MARK_REVEALED);
    }
    mark_pieces(board, &evidence->located);
    mark_pieces(board, &demands->fixed);
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        memset(board->afloat + board->afloat_count, rules->kinds[kind].size, demands->wanted[kind]);
        board->afloat_count += demands->wanted[kind];
    }
    return true;
}

static bool admits_all(const sb_evidence *evidence, const sb_board *board, int kind,
                       uint64_t *work) {
    const sb_ruleset *rules = evidence->rules;
    sb_segment places[SB_MAX_PLACEMENTS];
    const int count = sb_placements(rules, board, rules->kinds[kind].size, places);
    *work += PLACE_WORK * (uint64_t)count;
    for (int i = 0; i < count; i++) {
        sb_piece ship = sb_segment_piece(places[i]);
        sb_quota_share share;
        ship.kind = (uint8_t)kind;
        if (!sb_kind_allows(rules, kind, ship) || !sb_evidence_admits(evidence, ship, &share) ||
            share.count > 0) {
            return false;
        }
    }
    return true;
}

bool sb_reduce_to_board(const sb_evidence *evidence, const sb_demands *demands, sb_board *board,
                        uint64_t *work) {
    const sb_ruleset *rules = evidence->rules;
    for (int quota = demands->first_told; quota < demands->first_cell; quota++) {
        if (demands->wanted[quota] > 0) {
            return false;
        }
    }
    *work += PLACE_WORK * (uint64_t)(rules->width * rules->height + demands->place_count / 4);
    bool same = loosest_board(evidence, demands, board);
    for (int kind = 1; same && kind <= rules->kind_count; kind++) {
        same = demands->wanted[kind] == 0 || admits_all(evidence, board, kind, work);
    }
    for (sb_cell cell = 0; same && demands->wanted[SB_NO_KIND] > 0 && sb_on_grid(rules, cell);
         cell = sb_next_cell(rules, cell)) {
        same = board->marks[cell] != SB_MARK_UNKNOWN || !sb_cells_has(&evidence->no_mine, cell);
    }
    return same;
}
