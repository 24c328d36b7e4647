/* Usage: fit-model-check SIZES MINES TOUCHING CROWDING ODDS COVERED PROBED < LINES
 * Holds the model in tools/fit to what tests/bots/model.sh heard from admiral in one game. The
 * input is the fleet, as the column, row and direction of each piece, and then for each shot:
 * whether it starts a volley, its column and row, and how many sums of terms follow. */
#include "terms.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static float read_number(void) {
    char word[64];
    return scanf("%63s", word) == 1 ? strtof(word, NULL) : -1;
}

static int read_cell(void) {
    const int column = (int)read_number() - 1;
    return ((int)read_number() - 1) * STRIDE + column;
}

static fleet read_fleet(const family *rules) {
    const int ships = (int)strlen(rules->sizes);
    fleet placed = {.ships = ships, .count = ships + rules->mines};
    for (int i = 0; i < placed.count; i++) {
        const int size = i < ships ? rules->sizes[i] - '0' : 1;
        placed.pieces[i].at = read_cell();
        const bool is_down = read_number() > 0;
        placed.pieces[i].shape = size == 1 ? 0 : 2 * size - 3 + is_down;
    }
    return placed;
}

/* Cells weigh differently, so that a term that is moved or mirrored has another sum. */
static float sum_term(const float *term, const survey *seen) {
    float sum = 0;
    EACH_ITEM(i) {
        const int weight = 1 + (i / STRIDE * SIDE + i % STRIDE) % 7;
        sum += term[i] * seen->open.at[i] * (float)weight;
    }
    return sum;
}

/* Gives how many sums it compared. */
static int compare_terms(const survey *seen, int shot) {
    static scene now;
    const int count = (int)read_number();
    set_scene(&now, seen, TERMS);
    for (int k = 0; k < count && k < TERMS; k++) {
        const float heard = read_number();
        const float own = sum_term(now.terms[k], seen);
        const bool is_left_out = (k == LATTICE || k == PLAN) && has_boats(seen->rules);
        /* The model lets a mine touch a hit, and its suspicion counts a place that is all hits. */
        const float slack = k == MINES ? 0.05F : seen->odds > 0 ? 0.03F : 0.002F;
        if (!is_left_out && !(fabsf(heard - own) <= 0.01F + slack * fabsf(heard))) {
            fprintf(stderr, "shot %d, term %d: %g in the script, %g in the model\n", shot, k + 1,
                    (double)heard, (double)own);
            exit(1);
        }
    }
    return count;
}

int main(int count, char **arguments) {
    static sea waters;
    static sea own;
    static survey seen;
    static family rules;
    if (count != 8) {
        return 2;
    }
    rules = (family){.sizes = arguments[1],
                     .mines = (int)strtol(arguments[2], NULL, 10),
                     .may_touch = strcmp(arguments[3], "any") == 0,
                     .crowding = strtof(arguments[4], NULL),
                     .odds = strtof(arguments[5], NULL),
                     .covered = strtof(arguments[6], NULL),
                     .probed = strtof(arguments[7], NULL)};
    grid_start(rules.may_touch);
    const fleet placed = read_fleet(&rules);
    sea_start(&waters, &rules, &placed);
    sea_start(&own, &rules, &placed);
    survey_start(&seen, &waters, rules.crowding, rules.odds, NULL);
    int compared = 0;
    for (int shot = 1, starts; (starts = (int)read_number()) >= 0; shot++) {
        const int cell = read_cell();
        if (starts) {
            survey_update(&seen, &waters, &own);
        }
        compared += compare_terms(&seen, shot);
        survey_cover(&seen, cell);
        waters.marks = after_shot(&waters, cell);
        own.marks = waters.owners[cell] >= placed.ships ? after_reveal(&own) : own.marks;
    }
    printf("%d\n", compared);
    return 0;
}
