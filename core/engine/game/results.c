#include "game/results.h"

#include <stdlib.h>
#include <string.h>

static bool counts_for(const sb_saved_game *game, int seat) {
    return game->finished && !game->copy && !game->seats[seat].scripted;
}

int sb_counted_seat(const sb_saved_game *game, const char *person) {
    for (int seat = 0; seat < 2; seat++) {
        if (counts_for(game, seat) && strcmp(game->seats[seat].name, person) == 0) {
            return seat;
        }
    }
    return -1;
}

static sb_results result_of(const sb_saved_game *game, int seat) {
    const bool won = !game->drawn && (int)game->winner == seat;
    return (sb_results){.person = game->seats[seat].name,
                        .opponent = game->seats[1 - seat].name,
                        .won = won && !game->seats[seat].hinted,
                        .won_with_hints = won && game->seats[seat].hinted,
                        .drawn = game->drawn,
                        .lost = !won && !game->drawn};
}

static int compare_names(const void *first, const void *second) {
    const sb_results *left = first;
    const sb_results *right = second;
    const int order = strcmp(left->person, right->person);
    return order != 0 ? order : strcmp(left->opponent, right->opponent);
}

sb_status sb_sum_results(const sb_saved_games *list, sb_results **results, int *count,
                         sb_error *error) {
    sb_results *rows = *results = calloc(2 * (size_t)list->count + 1, sizeof *rows);
    size_t singles = 0;
    *count = 0;
    if (!rows) {
        return sb_fail_memory(error);
    }
    for (int i = 0; i < 2 * list->count; i++) {
        if (counts_for(&list->games[i / 2], i % 2)) {
            rows[singles++] = result_of(&list->games[i / 2], i % 2);
        }
    }
    qsort(rows, singles, sizeof *rows, compare_names);
    for (size_t i = 0; i < singles; i++) {
        if (i == 0 || compare_names(&rows[*count - 1], &rows[i]) != 0) {
            rows[(*count)++] = rows[i];
            continue;
        }
        sb_results *sum = &rows[*count - 1];
        sum->won += rows[i].won;
        sum->won_with_hints += rows[i].won_with_hints;
        sum->drawn += rows[i].drawn;
        sum->lost += rows[i].lost;
    }
    return SB_OK;
}

void sb_sum_habits(const sb_saved_games *list, const char *person, sb_habits *habits) {
    *habits = (sb_habits){0};
    for (const sb_saved_game *game = list->games; game < list->games + list->count; game++) {
        const int seat = sb_counted_seat(game, person);
        sb_cell cells[SB_MAX_CELLS];
        const int count = seat < 0 ? 0 : sb_cells_list(&game->seats[seat].ships, cells);
        if (count == 0 || (habits->games > 0 &&
                           (game->width != habits->width || game->height != habits->height))) {
            continue;
        }
        habits->width = game->width;
        habits->height = game->height;
        habits->games++;
        for (int i = 0; i < count; i++) {
            habits->ships[cells[i]]++;
        }
    }
}
