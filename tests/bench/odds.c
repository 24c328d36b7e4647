/* bench-odds run FILE COMMAND...   the least milliseconds of CPU in three runs, and the peak
 *                                  megabytes; the command's output goes to FILE
 * bench-odds games VARIANT N       the cost of the odds at every move of N games */
#include "odds/odds.h"
#include "base/error.h"
#include "formats/variant/variant.h"
#include "rules/referee.h"
#include "support/referees.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double milliseconds(struct timeval time) {
    return 1e3 * (double)time.tv_sec + (double)time.tv_usec / 1e3;
}

static int time_command(const char *output, char **command) {
    double least = 1e9;
    struct rusage used;
    for (int run = 0; run < 3; run++) {
        const pid_t child = fork();
        if (child == 0) {
            if (freopen(output, "w", stdout)) {
                execvp(command[0], command);
            }
            _exit(127);
        }
        int status = 0;
        if (child < 0 || wait4(child, &status, 0, &used) < 0 || status != 0) {
            fprintf(stderr, "%s failed\n", command[0]);
            return 1;
        }
        const double spent = milliseconds(used.ru_utime) + milliseconds(used.ru_stime);
        least = spent < least ? spent : least;
    }
    printf("%.1f %.1f\n", least, (double)used.ru_maxrss / 1024);
    return 0;
}

typedef struct record {
    long moves;
    long estimates;
    double total;
    double longest;
} record;

/* Nearly the likeliest cell, so that games differ and the memo cannot answer them all. */
static sb_status choose(sb_odds *odds, const sb_view *view, sb_random *random, record *times,
                        sb_cell *target, sb_error *error) {
    sb_chances chances;
    const clock_t start = clock();
    SB_TRY(sb_find_chances(odds, view->rules, view->enemy, SB_WORK_PLAY, 0, &chances, error));
    const double spent = 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
    times->moves++;
    times->estimates += !chances.exact;
    times->total += spent;
    times->longest = spent > times->longest ? spent : times->longest;
    uint64_t best = 0;
    for (sb_cell cell = 0; sb_on_grid(view->rules, cell); cell = sb_next_cell(view->rules, cell)) {
        const uint64_t worth = chances.cells[cell] * (1000 + sb_random_up_to(random, 100));
        if (sb_mark_is_open(sb_board_mark(view->enemy, cell)) && worth >= best) {
            best = worth;
            *target = cell;
        }
    }
    return SB_OK;
}

static sb_status play(sb_odds *odds, sb_referee *game, sb_random *random, record *times,
                      sb_error *error) {
    while (game->position.phase != SB_OVER) {
        const sb_view view = sb_referee_view(game, game->position.turn);
        const sb_placement placement = {.rules = view.rules};
        sb_move action = {.kind = SB_MOVE_FIRE, .seat = view.seat, .volley.count = 1};
        sb_cell own[SB_MAX_CELLS];
        uint64_t work = 0;
        if (view.phase == SB_PLACING) {
            action.kind = SB_MOVE_PLACE;
            SB_TRY(sb_place_fleet(odds, &placement, random, &action.layout, &work, error));
        } else if (view.phase == SB_REVEALING) {
            action.kind = SB_MOVE_REVEAL;
            action.revealed = own[sb_random_below(random, sb_view_revealable(&view, own))];
        } else {
            SB_TRY(choose(odds, &view, random, times, &action.volley.cells[0], error));
        }
        SB_TRY(sb_referee_apply(game, &action, NULL, error));
    }
    return SB_OK;
}

static sb_status time_games(sb_odds *odds, const char *name, long count, sb_error *error) {
    sb_named_rules variant;
    sb_random random = sb_random_from_seed(1);
    record times = {0};
    SB_TRY(sb_variant_load_with(name, NULL, 0, &variant, error));
    for (long i = 0; i < count; i++) {
        sb_referee *game = NULL;
        SB_TRY(sb_referee_new(&variant.rules, &game, error));
        const sb_status status = play(odds, game, &random, &times, error);
        sb_referee_free(game);
        SB_TRY(status);
    }
    printf("%-16s mean %5.2f ms, longest %3.0f ms, %ld of %ld estimated\n", name,
           times.total / (double)times.moves, times.longest, times.estimates, times.moves);
    return SB_OK;
}

int main(int count, char **arguments) {
    if (count >= 4 && strcmp(arguments[1], "run") == 0) {
        return time_command(arguments[2], arguments + 3);
    }
    sb_odds *odds = NULL;
    sb_error error = {.message = "usage: bench-odds run FILE COMMAND... | games VARIANT N"};
    const bool done =
        count == 4 && sb_odds_new(&odds, &error) == SB_OK &&
        time_games(odds, arguments[2], strtol(arguments[3], NULL, 10), &error) == SB_OK;
    sb_odds_free(odds);
    if (!done) {
        fprintf(stderr, "%s\n", error.message);
    }
    return !done;
}
