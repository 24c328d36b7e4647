#include "review/forecast.h"

#include <stdlib.h>
#include <string.h>

/* A cell's key is, from the top bit down: closed to shots; the weights of the places through it,
 * summed over the ships left, with four bits of fraction; its number. So the best is the largest
 * int32_t. The dice add less than any place weighs. */
enum { NUMBER_BITS = 10, PLACE_SHIFT = 14, LANES = 8, KEY_SLOTS = SB_MAX_CELLS + LANES };
#define CLOSED UINT32_C(0x80000000)

/* A whole game opens with a few shots by the dice alone. Else all would follow one pattern, and a
 * fleet would seem well hidden for lying between its cells. */
enum { CELLS_FOR_A_BLIND_SHOT = 20 };

/* A place through more hits weighs so many bits more for each. */
enum { HITS_FOLLOWED = 20, SAME_SHIP_BITS = 4, MOST_BITS = 20, NOBODY = -1 };

struct sb_shooter {
    const sb_ruleset *rules;
    sb_ship_places *places;
    bool diagonals_clear;
    uint32_t lightest; /* place */

    /* Where each game starts */
    uint32_t first_keys[KEY_SLOTS];
    int blind_shots;
    int shot_count, known_count;
    uint16_t known[SB_MAX_CELLS]; /* cells that a piece left may have: shot ones, then revealed */

    /* One game */
    uint32_t keys[KEY_SLOTS];
    uint8_t ships_left[SB_MAX_SHIPS + 1];
    const sb_fleet *fleet;
    int16_t owners[SB_MAX_CELLS];
    uint8_t unhit[SB_MAX_SHIPS + SB_MAX_CELLS];
    sb_afloat afloat;
    int volley_size;
    int hit_count;
    uint16_t hits[SB_MAX_CELLS]; /* on ships afloat */
    bool is_hit[SB_MAX_CELLS];
    bool is_empty[KEY_SLOTS];
    uint64_t scores[SB_MAX_CELLS]; /* all 0 between shots */
    uint64_t work;
    bool possible[]; /* by place */
};

sb_shooter *sb_shooter_new(sb_ship_places *places) {
    const sb_ruleset *rules = places->rules;
    sb_shooter *shooter = calloc(1, sizeof *shooter + places->count);
    if (!shooter) {
        return NULL;
    }
    shooter->rules = rules;
    shooter->places = places;
    shooter->diagonals_clear = rules->touching == SB_TOUCHING_NONE && sb_ships_are_straight(rules);
    shooter->lightest = SB_FLEET_WEIGHT;
    for (uint32_t index = 0; index < places->count; index++) {
        const uint32_t weight = places->list[index].weight;
        shooter->lightest = weight < shooter->lightest ? weight : shooter->lightest;
    }
    return shooter;
}

static void add_to_keys(sb_shooter *shooter, sb_ship_place place, int ships) {
    const uint16_t *cells = shooter->places->cells + place.first_cell;
    const uint32_t amount = (uint32_t)ships * place.weight << PLACE_SHIFT;
    for (int i = 0; i < place.size; i++) {
        shooter->keys[cells[i]] += amount;
    }
    shooter->work += 4U + place.size;
}

void sb_shooter_face(sb_shooter *shooter, const sb_evidence *evidence) {
    sb_ship_places *places = shooter->places;
    sb_places_narrow(places, evidence);
    for (int cell = 0; cell < KEY_SLOTS; cell++) {
        shooter->keys[cell] = cell < places->cell_count ? (uint32_t)cell : CLOSED;
    }
    for (uint32_t index = 0; index < places->count; index++) {
        if (places->possible[index]) {
            const sb_ship_place place = places->list[index];
            add_to_keys(shooter, place, places->ships_left[place.shape]);
        }
    }
    shooter->shot_count = shooter->known_count = 0;
    for (int number = 0; number < places->cell_count; number++) {
        const sb_cell cell = places->numbered[number];
        if (sb_cells_has(&evidence->no_ship, cell)) {
            shooter->keys[number] |= CLOSED;
        } else if (sb_cells_has(&evidence->shot, cell)) {
            shooter->known[shooter->known_count++] = shooter->known[shooter->shot_count];
            shooter->known[shooter->shot_count++] = (uint16_t)number;
        } else if (sb_cells_has(&evidence->ship, cell)) {
            shooter->known[shooter->known_count++] = (uint16_t)number;
        }
    }
    shooter->blind_shots =
        sb_cells_count(&evidence->shot) == 0 ? places->cell_count / CELLS_FOR_A_BLIND_SHOT : 0;
    memcpy(shooter->first_keys, shooter->keys, sizeof shooter->keys);
}

static void rule_out(sb_shooter *shooter, int cell) {
    const sb_ship_places *places = shooter->places;
    if (shooter->is_empty[cell]) {
        return;
    }
    shooter->is_empty[cell] = true;
    shooter->keys[cell] |= CLOSED;
    const uint32_t end = places->first_through[cell + 1];
    for (uint32_t at = places->first_through[cell]; at < end; at++) {
        const uint32_t index = places->through[at];
        if (shooter->possible[index]) {
            const sb_ship_place place = places->list[index];
            shooter->possible[index] = false;
            add_to_keys(shooter, place, -shooter->ships_left[place.shape]);
        }
    }
    shooter->work += end - places->first_through[cell];
}

static void rule_out_berth(sb_shooter *shooter, sb_piece piece) {
    const sb_ruleset *rules = shooter->rules;
    sb_cells berth = {{0}};
    sb_cells_add_berth(&berth, rules, piece);
    const int top = sb_cell_row(piece.corner);
    for (int row = top - (top > 0); row <= top + piece.height && row < rules->height; row++) {
        for (uint32_t columns = berth.rows[row]; columns; columns &= columns - 1) {
            rule_out(shooter, row * rules->width + __builtin_ctz(columns));
        }
    }
}

static void rule_out_diagonals(sb_shooter *shooter, sb_cell cell) {
    const sb_ruleset *rules = shooter->rules;
    for (int i = 0; i < 4; i++) {
        const int column = sb_cell_column(cell) + i % 2 * 2 - 1;
        const int row = sb_cell_row(cell) + i / 2 * 2 - 1;
        if (column >= 0 && column < rules->width && row >= 0 && row < rules->height) {
            rule_out(shooter, row * rules->width + column);
        }
    }
}

/* The shooter takes its own fleet to be like that under fire, as in a close game. */
static void count_afloat(sb_shooter *shooter, int ships) {
    const sb_ruleset *rules = shooter->rules;
    int shape = 1;
    while (shape < rules->kind_count && shooter->ships_left[shape] == 0) {
        shape++;
    }
    shooter->afloat = (sb_afloat){ships, rules->kinds[shape].size};
    sb_turns turns = sb_turns_start(rules, true);
    sb_turns_advance(&turns, rules,
                     &(sb_volley_effect){.target = shooter->afloat, .own = shooter->afloat});
    shooter->volley_size = turns.allowance;
}

static void sink(sb_shooter *shooter, int owner) {
    const sb_ship_places *places = shooter->places;
    int kept = 0;
    for (int i = 0; i < shooter->hit_count; i++) {
        shooter->hits[kept] = shooter->hits[i];
        kept += shooter->owners[shooter->hits[i]] != owner;
    }
    shooter->hit_count = kept;
    const int shape = places->shapes[shooter->fleet->ships[owner].kind];
    if (shooter->afloat.ships > 1 && shooter->ships_left[shape] > 0) {
        rule_out_berth(shooter, shooter->fleet->ships[owner]);
        const bool some_left = --shooter->ships_left[shape] > 0;
        const uint32_t end = places->first_of_shape[shape + 1];
        for (uint32_t index = places->first_of_shape[shape]; index < end; index++) {
            if (shooter->possible[index]) {
                shooter->possible[index] = some_left;
                add_to_keys(shooter, places->list[index], -1);
            }
        }
        shooter->work += end - places->first_of_shape[shape];
    }
    count_afloat(shooter, shooter->afloat.ships - 1);
}

static sb_step fire(sb_shooter *shooter, int cell) {
    const int owner = shooter->owners[cell];
    sb_step step = {.cell = shooter->places->numbered[cell], .answer = SB_HIT};
    if (owner == NOBODY) {
        step.answer = SB_MISS;
        rule_out(shooter, cell);
    } else if (owner >= shooter->fleet->ship_count) {
        step.answer = SB_MINE;
        rule_out_berth(shooter, sb_one_cell(step.cell));
    } else {
        shooter->keys[cell] |= CLOSED;
        shooter->is_hit[cell] = true;
        shooter->hits[shooter->hit_count++] = (uint16_t)cell;
        if (--shooter->unhit[owner] == 0) {
            sink(shooter, owner);
        } else if (shooter->diagonals_clear) {
            rule_out_diagonals(shooter, step.cell);
        }
    }
    step.ships = (uint8_t)shooter->afloat.ships;
    step.longest = (uint8_t)shooter->afloat.longest;
    return step;
}

/* Scores the cells of the places through a hit, and adds those that had no score to `scored`. */
static int score_around(sb_shooter *shooter, int hit, uint16_t *scored, int count) {
    const sb_ship_places *places = shooter->places;
    for (uint32_t at = places->first_through[hit]; at < places->first_through[hit + 1]; at++) {
        shooter->work++;
        if (!shooter->possible[places->through[at]]) {
            continue;
        }
        const sb_ship_place place = places->list[places->through[at]];
        const uint16_t *cells = places->cells + place.first_cell;
        int bits = 0;
        for (int i = 0; i < place.size; i++) {
            bits += SAME_SHIP_BITS * shooter->is_hit[cells[i]];
        }
        const uint64_t weight = (uint64_t)(shooter->ships_left[place.shape] * place.weight)
                                << (bits < MOST_BITS ? bits : MOST_BITS);
        for (int i = 0; i < place.size; i++) {
            if (shooter->scores[cells[i]] == 0) {
                scored[count++] = cells[i];
            }
            shooter->scores[cells[i]] += weight;
        }
        shooter->work += 4U + 3U * place.size;
    }
    return count;
}

/* Calls up to `wanted` cells near the latest hits: the best, and those at least half as good. */
static int call_near_hits(sb_shooter *shooter, int wanted, int *called) {
    uint16_t scored[SB_MAX_CELLS];
    int count = 0;
    for (int i = shooter->hit_count - 1; i >= 0 && i >= shooter->hit_count - HITS_FOLLOWED; i--) {
        count = score_around(shooter, shooter->hits[i], scored, count);
    }
    int calls = 0;
    for (uint64_t least = 1; calls < wanted; calls++) {
        uint64_t best = 0;
        for (int i = 0; i < count; i++) {
            const uint32_t key = shooter->keys[scored[i]];
            const uint64_t rank =
                shooter->scores[scored[i]] << PLACE_SHIFT | key % (1 << PLACE_SHIFT);
            best = !(key & CLOSED) && rank > best ? rank : best;
        }
        shooter->work += 2 * (uint64_t)count;
        if (best < least) {
            break;
        }
        least = calls == 0 ? best / 2 : least;
        called[calls] = (int)(best % (1 << NUMBER_BITS));
        shooter->keys[called[calls]] |= CLOSED;
    }
    while (count > 0) {
        shooter->scores[scored[--count]] = 0;
    }
    return calls;
}

/* NOBODY if no cell is open. The lanes let the compiler use vectors. */
static int best_cell(const uint32_t *keys, int count) {
    int32_t best[LANES] = {-1, -1, -1, -1, -1, -1, -1, -1};
    for (const uint32_t *block = keys; block < keys + count; block += LANES) {
        for (int lane = 0; lane < LANES; lane++) {
            best[lane] = (int32_t)block[lane] > best[lane] ? (int32_t)block[lane] : best[lane];
        }
    }
    int32_t most = -1;
    for (int lane = 0; lane < LANES; lane++) {
        most = best[lane] > most ? best[lane] : most;
    }
    return most < 0 ? NOBODY : most % (1 << NUMBER_BITS);
}

/* Cells beside one that is called count half, as they would mostly find the same ships. */
static int call_apart(const sb_shooter *shooter, int wanted, int *called) {
    const int width = shooter->rules->width;
    const int cell_count = shooter->places->cell_count;
    if (wanted == 1) {
        called[0] = best_cell(shooter->keys, cell_count);
        return called[0] != NOBODY;
    }
    uint32_t keys[KEY_SLOTS];
    memcpy(keys, shooter->keys, (size_t)(cell_count + LANES) * sizeof *keys);
    int calls = 0;
    while (calls < wanted && (called[calls] = best_cell(keys, cell_count)) != NOBODY) {
        const int cell = called[calls++];
        const int beside[] = {cell - width, cell % width > 0 ? cell - 1 : NOBODY,
                              (cell + 1) % width > 0 ? cell + 1 : NOBODY, cell + width};
        keys[cell] |= CLOSED;
        for (int i = 0; i < 4; i++) {
            if (beside[i] >= 0 && beside[i] < cell_count) {
                keys[beside[i]] -= (keys[beside[i]] & ~CLOSED) >> (PLACE_SHIFT + 1) << PLACE_SHIFT;
            }
        }
    }
    return calls;
}

static void start_game(sb_shooter *shooter, const sb_fleet *fleet, sb_random *random) {
    const sb_ship_places *places = shooter->places;
    const size_t cells = (size_t)places->cell_count;
    uint64_t bits = 0;
    for (size_t cell = 0; cell < cells + LANES; cell++, bits >>= 4) {
        bits = cell % 16 == 0 ? sb_random_next(random) : bits;
        shooter->keys[cell] =
            shooter->first_keys[cell] + ((uint32_t)(bits & 15) * shooter->lightest << NUMBER_BITS);
        shooter->is_empty[cell] = shooter->first_keys[cell] & CLOSED;
    }
    memcpy(shooter->ships_left, places->ships_left, sizeof shooter->ships_left);
    memcpy(shooter->possible, places->possible, places->count);
    memset(shooter->is_hit, 0, cells);
    memset(shooter->owners, NOBODY, cells * sizeof *shooter->owners);
    shooter->fleet = fleet;
    shooter->hit_count = 0;
    shooter->work = 2 * cells + places->count / 16;
    int ships = 0;
    for (int owner = 0; owner < sb_fleet_piece_count(fleet); owner++) {
        const sb_piece piece = sb_fleet_piece(fleet, owner);
        const bool left = !shooter->is_empty[sb_cell_number(shooter->rules, sb_piece_first(piece))];
        shooter->unhit[owner] = piece.size;
        ships += left && owner < fleet->ship_count;
        for (int i = 0; left && i < piece.height; i++) {
            const int first = (sb_cell_row(piece.corner) + i) * shooter->rules->width;
            for (uint32_t columns = sb_piece_row(piece, i); columns; columns &= columns - 1) {
                shooter->owners[first + __builtin_ctz(columns)] = (int16_t)owner;
            }
        }
    }
    count_afloat(shooter, ships);
}

uint64_t sb_shooter_play(sb_shooter *shooter, const sb_fleet *fleet, sb_random *random,
                         sb_course *course) {
    start_game(shooter, fleet, random);
    course->count = 0;
    for (int i = 0; i < shooter->known_count; i++) {
        course->steps[course->count] = fire(shooter, shooter->known[i]);
        course->count += i >= shooter->shot_count;
    }
    for (int i = 0; i < shooter->blind_shots && shooter->afloat.ships > 0; i++) {
        const int cell = sb_random_below(random, shooter->places->cell_count);
        if (!(shooter->keys[cell] & CLOSED)) {
            course->steps[course->count++] = fire(shooter, cell);
        }
    }
    int called[SB_MAX_CELLS + 1];
    for (int calls = 1; shooter->afloat.ships > 0 && calls > 0;) {
        const int wanted = shooter->volley_size;
        calls = shooter->hit_count > 0 ? call_near_hits(shooter, wanted, called) : 0;
        calls += calls < wanted ? call_apart(shooter, wanted - calls, called + calls) : 0;
        for (int i = 0; i < calls && shooter->afloat.ships > 0; i++) {
            course->steps[course->count++] = fire(shooter, called[i]);
        }
    }
    return shooter->work + (uint64_t)(course->count * (30 + shooter->places->cell_count / 5));
}
