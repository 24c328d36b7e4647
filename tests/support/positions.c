#include "support/positions.h"

#include "rules/placement/placement.h"
#include "support/unit.h"

static int hits_on(const sb_board *board, sb_piece ship) {
    int hits = 0;
    for (int i = 0; i < ship.size; i++) {
        hits += sb_board_mark(board, sb_piece_cell(ship, i)) == SB_MARK_HIT;
    }
    return hits;
}

void note_shot(sb_board *board, const sb_ruleset *rules, sb_cell cell, sb_answer answer,
               sb_piece ship) {
    const sb_name size = {{(char)('0' + ship.size)}};
    const sb_reply reply = {.cell = cell,
                            .answer = (uint8_t)answer,
                            .ship = ship,
                            .label = (uint8_t)sb_find_label(rules, size.text, 1)};
    sb_board_note(board, rules, &reply);
}

static void shoot(const sb_ruleset *rules, const sb_fleet *layout, sb_cell cell, sb_board *board) {
    for (int i = 0; i < sb_fleet_piece_count(layout); i++) {
        const sb_piece piece = sb_fleet_piece(layout, i);
        sb_cells own = {{0}};
        sb_cells_add_piece(&own, piece);
        if (sb_cells_has(&own, cell)) {
            const sb_answer damage = hits_on(board, piece) + 1 == piece.size ? SB_SUNK : SB_HIT;
            note_shot(board, rules, cell, i < layout->ship_count ? damage : SB_MINE, piece);
            return;
        }
    }
    note_shot(board, rules, cell, SB_MISS, (sb_piece){0});
}

sb_board random_board(const sb_ruleset *rules, int shots, sb_random *random) {
    const sb_placement placement = {.rules = rules};
    sb_fleet layout;
    assert_ok(sb_plain_placer().complete(NULL, &placement, random, &layout, &error));
    const sb_cells ships = sb_fleet_ship_cells(&layout);
    sb_board board;
    sb_board_start(&board, rules);
    for (int i = 0; i < shots; i++) {
        const int column = sb_random_below(random, rules->width);
        const sb_cell cell = sb_cell_at(column, sb_random_below(random, rules->height));
        if (!sb_mark_is_open(sb_board_mark(&board, cell))) {
            continue;
        }
        if (sb_random_below(random, 6) > 0) {
            shoot(rules, &layout, cell, &board);
        } else if (sb_cells_has(&ships, cell)) {
            sb_board_reveal(&board, cell);
        }
    }
    return board;
}

static bool too_near(const sb_ruleset *rules, sb_piece piece, sb_cell cell) {
    for (int i = 0; i < piece.size; i++) {
        const int across = abs(sb_cell_column(sb_piece_cell(piece, i)) - sb_cell_column(cell));
        const int down = abs(sb_cell_row(sb_piece_cell(piece, i)) - sb_cell_row(cell));
        if (across + down == 0 || (across + down == 1 && rules->touching != SB_TOUCHING_ANY) ||
            (across == 1 && down == 1 && rules->touching == SB_TOUCHING_NONE)) {
            return true;
        }
    }
    return false;
}

static bool could_lie(const sb_ruleset *rules, const sb_board *board, sb_piece piece, bool mine) {
    if (!sb_piece_on_grid(rules, piece) || hits_on(board, piece) == piece.size) {
        return false;
    }
    for (int i = 0; i < piece.size; i++) {
        const sb_mark mark = sb_board_mark(board, sb_piece_cell(piece, i));
        const bool known = mark == SB_MARK_HIT || mark == SB_MARK_REVEALED;
        if (mark != SB_MARK_UNKNOWN && mark != SB_MARK_PENDING && (mine || !known)) {
            return false;
        }
    }
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_mark mark = sb_board_mark(board, cell);
        if ((mark == SB_MARK_SUNK || mark == SB_MARK_MINE) && too_near(rules, piece, cell)) {
            return false;
        }
    }
    return true;
}

static bool clears_earlier_pieces(const sb_ruleset *rules, const sb_fleet *layout, int index) {
    const sb_piece piece = sb_fleet_piece(layout, index);
    for (int other = 0; other < index; other++) {
        for (int i = 0; i < piece.size; i++) {
            if (too_near(rules, sb_fleet_piece(layout, other), sb_piece_cell(piece, i))) {
                return false;
            }
        }
    }
    return true;
}

static bool covers_known_cells(const sb_ruleset *rules, const sb_board *board,
                               const sb_fleet *layout) {
    const sb_cells ships = sb_fleet_ship_cells(layout);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_mark mark = sb_board_mark(board, cell);
        if ((mark == SB_MARK_HIT || mark == SB_MARK_REVEALED) && !sb_cells_has(&ships, cell)) {
            return false;
        }
    }
    return true;
}

bool layout_fits_board(const sb_ruleset *rules, const sb_board *board, const sb_fleet *layout) {
    bool fits = layout->ship_count == board->afloat_count &&
                layout->mine_count == rules->mine_count - board->mines_found;
    for (int i = 0; fits && i < sb_fleet_piece_count(layout); i++) {
        const bool mine = i >= layout->ship_count;
        fits = (mine || layout->ships[i].size == board->afloat[i]) &&
               could_lie(rules, board, sb_fleet_piece(layout, i), mine) &&
               clears_earlier_pieces(rules, layout, i);
    }
    return fits && covers_known_cells(rules, board, layout);
}

/* Place p is on cell p / 2, down if p is odd. Returns whether it is a legal one. */
static bool put_piece(const sb_ruleset *rules, const sb_board *board, sb_fleet *layout, int index,
                      int place) {
    const bool mine = index >= layout->ship_count;
    const sb_piece piece =
        sb_straight_piece(sb_cell_at(place / 2 % rules->width, place / 2 / rules->width),
                          mine ? 1 : board->afloat[index], place % 2 == 1);
    if (mine) {
        layout->mines[index - layout->ship_count] = sb_piece_first(piece);
    } else {
        layout->ships[index] = piece;
    }
    return (piece.size > 1 || place % 2 == 0) && sb_piece_on_grid(rules, piece) &&
           clears_earlier_pieces(rules, layout, index) && could_lie(rules, board, piece, mine);
}

void each_layout(const sb_ruleset *rules, const sb_board *board,
                 void (*visit)(const sb_fleet *layout, void *context), void *context) {
    sb_fleet layout = {.ship_count = board->afloat_count,
                       .mine_count = rules->mine_count - board->mines_found};
    int next_place[SB_MAX_SHIPS + SB_MAX_CELLS + 1] = {0};
    for (int index = 0; index >= 0;) {
        if (index == sb_fleet_piece_count(&layout)) {
            if (covers_known_cells(rules, board, &layout)) {
                visit(&layout, context);
            }
            index--;
        } else if (next_place[index] == 2 * rules->width * rules->height) {
            index--;
        } else if (put_piece(rules, board, &layout, index, next_place[index]++)) {
            index++;
            const bool alike = index < layout.ship_count
                                   ? board->afloat[index] == board->afloat[index - 1]
                                   : index > layout.ship_count;
            next_place[index] = alike ? next_place[index - 1] : 0;
        }
    }
}

uint64_t hash_layout(const sb_fleet *layout) {
    uint64_t hash = (uint64_t)layout->ship_count;
    for (int i = 0; i < sb_fleet_piece_count(layout); i++) {
        const sb_piece piece = sb_fleet_piece(layout, i);
        hash = sb_scramble(hash + ((uint64_t)sb_piece_first(piece) << 16 |
                                   (uint64_t)piece.size << 8 | (piece.height > 1)));
    }
    return hash;
}
