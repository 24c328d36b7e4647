/* bench-sampler GAMES VARIANT [KEY=VALUE...]
 *
 * The general sampler's time and error, every twelve shots of games that shoot at the likeliest
 * cell. The error is that of the worst cell, against the mean of runs a hundred times as long in
 * all. */
#include "base/error.h"
#include "review/heat.h"
#include "rules/placement/placement.h"
#include "rules/referee.h"
#include "support/referees.h"
#include "support/variants.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { LONG_RUNS = 25, LONGER = 4, SHOTS_BETWEEN = 12, SHOOTING_WORK = 300000 };

typedef struct figures {
    int positions;
    double milliseconds;
    double longest;
    double error;
    double worst;
    int listed;
} figures;

static sb_status measure(sb_odds *odds, const sb_position *position, sb_random *random,
                         figures *sums, sb_error *error) {
    sb_evidence evidence;
    sb_chances quick;
    sb_evidence_of(position, SB_SEAT_B, &evidence);
    const clock_t start = clock();
    SB_TRY(sb_evidence_chances(odds, &evidence, (sb_effort){0, SB_WORK_SAMPLING},
                               sb_random_next(random), &quick, error));
    const double spent = 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
    if (quick.exact) {
        sums->listed++;
        return SB_OK;
    }
    double means[SB_CELL_SLOTS] = {0};
    for (int run = 0; run < LONG_RUNS; run++) {
        sb_chances slow;
        SB_TRY(sb_evidence_chances(odds, &evidence, (sb_effort){0, LONGER * SB_WORK_SAMPLING},
                                   sb_random_next(random), &slow, error));
        for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
            means[cell] += (double)slow.cells[cell] / (double)slow.total / LONG_RUNS;
        }
    }
    double worst = 0;
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        worst = fmax(worst, fabs((double)quick.cells[cell] / (double)quick.total - means[cell]));
    }
    *sums = (figures){sums->positions + 1, sums->milliseconds + spent, fmax(sums->longest, spent),
                      sums->error + worst, fmax(sums->worst, worst),   sums->listed};
    return SB_OK;
}

static sb_status fire(sb_odds *odds, sb_referee *game, sb_random *random, sb_error *error) {
    const sb_view view = sb_referee_view(game, SB_SEAT_A);
    sb_heat heat;
    SB_TRY(sb_heat_find(odds, view.position, SB_SEAT_B, (sb_effort){0, SHOOTING_WORK},
                        sb_random_next(random), &heat, error));
    sb_move move;
    sb_move_start(&move, SB_MOVE_FIRE, SB_SEAT_A);
    sb_hint hint;
    sb_hint_of_heat(&view, NULL, &heat, &hint);
    move.volley.count = hint.count;
    memcpy(move.volley.cells, hint.cells, (size_t)hint.count * sizeof hint.cells[0]);
    return sb_referee_apply(game, &move, NULL, error);
}

static sb_status play(sb_odds *odds, sb_referee *game, sb_random *random, figures *sums,
                      sb_error *error) {
    const sb_position *position = &game->position;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        sb_move move;
        sb_move_start(&move, SB_MOVE_PLACE, seat);
        SB_TRY(sb_plain_placer().complete(NULL, &(sb_placement){.rules = &position->rules}, random,
                                          &move.layout, error));
        SB_TRY(sb_referee_apply(game, &move, NULL, error));
    }
    for (int next = sb_random_below(random, SHOTS_BETWEEN); position->phase == SB_FIRING;) {
        if (position->log.shot_count >= next) {
            SB_TRY(measure(odds, position, random, sums, error));
            next += SHOTS_BETWEEN;
        }
        SB_TRY(fire(odds, game, random, error));
    }
    return SB_OK;
}

static sb_status run(int count, const char *const *words, sb_odds *odds, sb_error *error) {
    static sb_referee game;
    static sb_named_rules variant;
    SB_TRY(sb_variant_load_with(words[1], words + 2, (size_t)count - 2, &variant, error));
    variant.rules.mine_effect = SB_MINE_SKIP_TURN; /* so that every move is a volley */
    sb_random random = sb_random_from_seed(1);
    figures sums = {0};
    for (long games = strtol(words[0], NULL, 10); games > 0; games--) {
        sb_referee_start(&game, &variant.rules, (sb_terms){.one_sided = true});
        SB_TRY(play(odds, &game, &random, &sums, error));
    }
    const int positions = sums.positions > 0 ? sums.positions : 1;
    printf("%d positions listed, %d sampled in %.0f ms, at most %.0f; "
           "the worst cell is off by %.1f points, at most %.1f\n",
           sums.listed, sums.positions, sums.milliseconds / positions, sums.longest,
           100 * sums.error / positions, 100 * sums.worst);
    return SB_OK;
}

int main(int count, char **words) {
    sb_odds *odds = NULL;
    sb_error error = {0};
    const sb_status status =
        count < 3 ? sb_fail(&error, SB_INVALID, "usage: bench-sampler GAMES VARIANT [KEY=VALUE...]")
                  : sb_odds_new(&odds, &error);
    if (status != SB_OK || run(count - 1, (const char *const *)words + 1, odds, &error) != SB_OK) {
        fprintf(stderr, "%s\n", error.message);
    }
    sb_odds_free(odds);
    return error.message[0] != '\0';
}
