#include "rules/board.h"

#include <string.h>

void sb_board_start(sb_board *board, const sb_rules *rules) {
    *board =
        (sb_board){.open_count = rules->width * rules->height, .afloat_count = rules->ship_count};
    memcpy(board->afloat, rules->fleet, (size_t)rules->ship_count);
}

static void set_mark(sb_board *board, sb_cell cell, sb_mark mark) {
    board->open_count += sb_mark_is_open(mark) - sb_mark_is_open(sb_board_mark(board, cell));
    board->marks[cell] = (uint8_t)mark;
}

typedef enum neighbours { SIDES, DIAGONALS } neighbours;

static void mark_water(sb_board *board, const sb_rules *rules, sb_cell cell, neighbours which) {
    static const int steps[2][4][2] = {{{0, -1}, {-1, 0}, {1, 0}, {0, 1}},
                                       {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    for (int i = 0; i < 4; i++) {
        const int column = sb_cell_column(cell) + steps[which][i][0];
        const int row = sb_cell_row(cell) + steps[which][i][1];
        if (column >= 0 && column < rules->width && row >= 0 && row < rules->height &&
            sb_board_mark(board, sb_cell_at(column, row)) == SB_MARK_UNKNOWN) {
            set_mark(board, sb_cell_at(column, row), SB_MARK_WATER);
        }
    }
}

/* A sunk ship or a found mine: its extent is known, so all its berth is water. */
static void mark_whole_piece(sb_board *board, const sb_rules *rules, sb_ship piece, sb_mark mark) {
    for (int i = 0; i < piece.length; i++) {
        set_mark(board, sb_ship_cell(piece, i), mark);
    }
    for (int i = 0; i < piece.length && rules->touching != SB_TOUCHING_ANY; i++) {
        mark_water(board, rules, sb_ship_cell(piece, i), SIDES);
        if (rules->touching == SB_TOUCHING_NONE) {
            mark_water(board, rules, sb_ship_cell(piece, i), DIAGONALS);
        }
    }
}

static void strike_from_afloat(sb_board *board, sb_ship ship) {
    int at = 0;
    while (at < board->afloat_count - 1 && board->afloat[at] != ship.length) {
        at++;
    }
    board->afloat_count--;
    memmove(board->afloat + at, board->afloat + at + 1, (size_t)(board->afloat_count - at));
    board->afloat[board->afloat_count] = 0;
    board->sunk[board->sunk_count++] = ship;
}

void sb_board_note(sb_board *board, const sb_rules *rules, sb_cell cell, sb_answer answer,
                   sb_ship sunk) {
    switch (answer) {
    case SB_UNFIRED:
        break;
    case SB_MISS:
        set_mark(board, cell, SB_MARK_MISS);
        break;
    case SB_HIT:
        set_mark(board, cell, SB_MARK_HIT);
        if (rules->touching == SB_TOUCHING_NONE) {
            mark_water(board, rules, cell, DIAGONALS);
        }
        break;
    case SB_SUNK:
        mark_whole_piece(board, rules, sunk, SB_MARK_SUNK);
        strike_from_afloat(board, sunk);
        break;
    case SB_MINE:
        mark_whole_piece(board, rules, sb_one_cell(cell), SB_MARK_MINE);
        board->mines_found++;
        break;
    }
}

void sb_board_reveal(sb_board *board, sb_cell cell) {
    set_mark(board, cell, SB_MARK_REVEALED);
}
