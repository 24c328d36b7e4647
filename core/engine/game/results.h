/* People's results and habits, summed from their finished games. A person is known by name. */
#ifndef SB_GAME_RESULTS_H
#define SB_GAME_RESULTS_H

#include "game/saved_games.h"

/* The seat of the person with that name; -1 if there is none, or the game does not count. */
int sb_counted_seat(const sb_saved_game *game, const char *person);

typedef struct sb_results {
    const char *person; /* both point into the saved games */
    const char *opponent;
    int won; /* without hints */
    int won_with_hints;
    int drawn;
    int lost;
} sb_results;

/* One for each person and opponent, in the order of their names. The caller frees `*results`. */
sb_status sb_sum_results(const sb_saved_games *list, sb_results **results, int *count,
                         sb_error *error);

/* Where a person's ships have lain, on grids of the size of their latest known fleet's. */
typedef struct sb_habits {
    int width, height;
    int games;
    int ships[SB_CELL_SLOTS]; /* the games with a ship on each sb_cell */
} sb_habits;

void sb_sum_habits(const sb_saved_games *list, const char *person, sb_habits *habits);

#endif
