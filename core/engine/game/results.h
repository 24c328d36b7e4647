/* People's records: their results and habits, summed from their finished games. A person is known
 * by name. */
#pragma once

#include "formats/replay/header.h"
#include "rules/referee.h"

typedef enum sb_fate { SB_FATE_WON, SB_FATE_WON_WITH_HINTS, SB_FATE_DRAWN, SB_FATE_LOST } sb_fate;

/* All that a person's record keeps of one game. */
typedef struct sb_result_row {
    char person[SB_MAX_NAME + 1];
    char opponent[SB_MAX_NAME + 1];
    sb_fate fate;
    int width, height;
    sb_cells ships; /* the person's; empty where the game does not give them */
} sb_result_row;

/* False if the game does not count for that seat: it is unfinished or called off, or the seat is a
 * script's. */
bool sb_result_row_of(const sb_header *header, const sb_referee *game, sb_seat seat,
                      sb_result_row *row);

typedef struct sb_results {
    const char *person; /* both point into the rows */
    const char *opponent;
    int won; /* without hints */
    int won_with_hints;
    int drawn;
    int lost;
} sb_results;

/* One for each person and opponent, in the order of their names. The caller frees `*results`. */
sb_status sb_tally_results(const sb_result_row *rows, int row_count, sb_results **results,
                           int *count, sb_error *error);

/* Where a person's ships have lain, on grids of the size of their latest known fleet's. */
typedef struct sb_habits {
    int width, height;
    int games;
    int ships[SB_CELL_SLOTS]; /* the games with a ship on each sb_cell */
} sb_habits;

/* The newest row comes first. */
void sb_tally_habits(const sb_result_row *rows, int row_count, const char *person,
                     sb_habits *habits);
