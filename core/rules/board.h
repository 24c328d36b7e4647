/* What both seats know of one seat's grid. */
#ifndef SB_RULES_BOARD_H
#define SB_RULES_BOARD_H

#include "rules/grid.h"

typedef enum sb_mark {
    SB_MARK_UNKNOWN,
    SB_MARK_WATER, /* not shot, but the touching rule keeps it empty */
    SB_MARK_MISS,
    SB_MARK_HIT, /* of a ship still afloat */
    SB_MARK_SUNK,
    SB_MARK_MINE,
    SB_MARK_REVEALED, /* a ship's cell, given away and not yet shot */
    SB_MARK_PENDING   /* called but not yet fired: for players' use, never on a game's board */
} sb_mark;

typedef struct sb_board {
    uint8_t marks[SB_CELL_SLOTS]; /* an sb_mark for each sb_cell */
    int open_count;
    int mines_found;
    int afloat_count;
    uint8_t afloat[SB_MAX_SHIPS]; /* lengths, longest first */
    int sunk_count;
    sb_ship sunk[SB_MAX_SHIPS]; /* in the order they sank */
} sb_board;

static inline sb_mark sb_board_mark(const sb_board *board, sb_cell cell) {
    return (sb_mark)board->marks[cell];
}

/* Neither shot nor known water. */
static inline bool sb_mark_is_open(sb_mark mark) {
    return mark == SB_MARK_UNKNOWN || mark == SB_MARK_REVEALED;
}

static inline bool sb_mark_is_shot(sb_mark mark) {
    return mark >= SB_MARK_MISS && mark <= SB_MARK_MINE;
}

void sb_board_start(sb_board *board, const sb_rules *rules);

/* Notes an answer and the known water that follows from it. `sunk` matters for SB_SUNK only, and
 * must then have the length of a ship afloat. */
void sb_board_note(sb_board *board, const sb_rules *rules, sb_cell cell, sb_answer answer,
                   sb_ship sunk);

void sb_board_reveal(sb_board *board, sb_cell cell);

#endif
