#include "terms.h"

#include <string.h>

static void add_ship_terms(scene *now, const survey *seen, const map *chance, int s) {
    static map weighted;
    const shape *form = &board.shapes[s];
    float sums[ITEMS];
    sum_over(sums, &seen->unknown, &form->berth);
    EACH_ITEM(i) {
        weighted.at[i] = sums[i] * seen->unfound[s].at[i] / 8;
    }
    spread_over(now->terms[CLEARS], &weighted, &form->cells);
    if (form->size > 1) {
        const float scale = 1 / (now->peak * (float)form->size);
        spread_over(now->terms[SPARED], &seen->unfound[s], &form->berth);
        sum_over(sums, chance, &form->cells);
        EACH_ITEM(i) {
            weighted.at[i] = sums[i] * seen->unfound[s].at[i] * scale;
        }
        spread_over(now->terms[BUSY], &weighted, &form->cells);
    }
    if (seen->is_wounded) {
        spread_over(now->terms[SPOILS], &seen->found[s], &form->berth);
        sum_over(sums, &seen->open, &form->cells);
        EACH_ITEM(i) {
            weighted.at[i] = sums[i] > 1 ? 0 : seen->found[s].at[i];
        }
        spread_over(now->terms[SINKS], &weighted, &form->cells);
    }
}

static void add_lattice(scene *now, const survey *seen, const float *chance, int size) {
    static float lattices[LONGEST + 1][2 * LONGEST][ITEMS];
    for (int i = lattices[size][0][0] > 0 ? ITEMS : 0; i < ITEMS; i++) {
        lattices[size][(i % STRIDE + i / STRIDE) % size][i] = 1;
        lattices[size][size + (i % STRIDE + size * STRIDE - i / STRIDE) % size][i] = 1;
    }
    float live[ITEMS];
    float favoured[ITEMS] = {0};
    int left[2 * LONGEST];
    int fewest = ITEMS;
    float sum = 0;
    EACH_ITEM(i) {
        live[i] = chance[i] > 0 ? seen->open.at[i] : 0;
    }
    for (int k = 0; k < 2 * size; k++) {
        left[k] = (int)dot(live, lattices[size][k]);
        fewest = left[k] < fewest ? left[k] : fewest;
    }
    for (int k = 0; k < 2 * size; k++) {
        float favour = 1;
        for (int more = fewest; more < left[k]; more++) {
            favour *= 0.45F;
        }
        EACH_ITEM(i) {
            favoured[i] += lattices[size][k][i] * favour;
        }
        sum += favour;
    }
    EACH_ITEM(i) {
        now->terms[LATTICE][i] = now->terms[CHANCE][i] * favoured[i] / sum;
    }
}

static void add_plan(scene *now, const survey *seen, const float *chance, int size) {
    static map gains;
    static map unmet;
    const float scale = (float)size / (highest(chance, board.grid.at) + 1e-12F);
    float *needed = now->terms[PLAN];
    float skipped[ITEMS];
    EACH_ITEM(i) {
        skipped[i] = 1 - 1 / (float)size;
    }
    for (int round = 0; round < 4; round++) {
        EACH_ITEM(i) {
            gains.at[i] = skipped[i] - 1;
            needed[i] = 0;
        }
        EACH_SHAPE(s, size) {
            product_over(unmet.at, seen->unfound[s].at, &gains, &board.shapes[s].cells);
            spread_over(needed, &unmet, &board.shapes[s].cells);
        }
        EACH_ITEM(i) {
            needed[i] /= skipped[i];
            const float square = needed[i] * scale * needed[i] * scale;
            skipped[i] = 0.7F / (square * square + 1) + 0.3F * skipped[i] + 1e-4F;
        }
    }
}

static void add_cell_terms(scene *now, const survey *seen) {
    float(*terms)[ITEMS] = now->terms;
    const float peak = now->peak;
    sum_over(terms[OPEN_SIDES], &seen->open, &board.sides);
    sum_over(terms[UNTAKEN_SIDES], &seen->untaken, &board.sides);
    sum_over(terms[UNTAKEN_AROUND], &seen->untaken, &board.around);
    EACH_ITEM(i) {
        terms[OVERLAP][i] = terms[CHANCE][i] * terms[SPARED][i];
        terms[OPEN_SIDES][i] *= peak / 4;
        terms[BESIDE][i] = seen->beside.at[i] * peak;
        terms[CORNER][i] = board.corner.at[i] * peak;
        terms[RIM][i] = board.rim.at[i] * peak;
        terms[UNTAKEN_SIDES][i] *= peak / 4;
        terms[UNTAKEN_AROUND][i] *= peak / 8;
        terms[UNPASSED][i] = peak / (1 + seen->passed[i]);
    }
}

static void find_mines(scene *now, const survey *seen, const map *chance) {
    static map gains;
    EACH_ITEM(i) {
        gains.at[i] = chance->at[i] < 1 ? -chance->at[i] / 2 : -0.5F;
    }
    float *mines = now->terms[MINES];
    product_over(mines, seen->unknown.at, &gains, &board.shapes[0].berth);
    const float scale = (float)seen->mines * seen->at_stake / (total(mines) + 1e-9F);
    EACH_ITEM(i) {
        mines[i] *= scale;
    }
}

void set_scene(scene *now, const survey *seen, int count) {
    static map chance;
    float by_size[LONGEST + 1][ITEMS] = {{0}};
    float any_hit[ITEMS];
    int shortest_ship = 0;
    memset(now, 0, sizeof *now);
    for (int size = LONGEST; size > 0; size--) {
        if (seen->afloat[size] == 0) {
            continue;
        }
        shortest_ship = size > 1 ? size : shortest_ship;
        EACH_SHAPE(s, size) {
            spread_over(by_size[size], &seen->unfound[s], &board.shapes[s].cells);
            if (seen->is_wounded) {
                spread_over(now->terms[WOUND], &seen->found[s], &board.shapes[s].cells);
            }
        }
        EACH_ITEM(i) {
            now->terms[CHANCE][i] += now->terms[SHORTEST][i] = by_size[size][i];
        }
    }
    EACH_ITEM(i) {
        chance.at[i] = now->terms[CHANCE][i];
        any_hit[i] = chance.at[i] + now->terms[WOUND][i];
    }
    now->peak = highest(chance.at, seen->open.at) + 1e-12F;
    now->scale = 1 / (highest(any_hit, seen->open.at) + 1e-6F);
    const int ships = seen->ships - seen->afloat[1];
    now->situation = highest(now->terms[WOUND], seen->open.at) > 0.1F ? WOUNDED
                     : ships > 0                                      ? (ships > 2    ? MANY
                                                                         : ships == 2 ? TWO
                                                                                      : ONE)
                     : seen->ships > 1                                ? BOATS
                                                                      : LAST_BOAT;
    if (count <= SINKS) {
        return;
    }
    for (int s = 0; s < SHAPES; s++) {
        if (seen->afloat[board.shapes[s].size] > 0) {
            add_ship_terms(now, seen, &chance, s);
        }
    }
    add_cell_terms(now, seen);
    if (seen->mines > 0) {
        find_mines(now, seen, &chance);
    }
    /* Among boats these two gain nothing, and they are the slowest. */
    if (count > PLAN && !has_boats(seen->rules)) {
        add_lattice(now, seen, by_size[shortest_ship], shortest_ship);
        add_plan(now, seen, by_size[shortest_ship], shortest_ship);
    }
}
