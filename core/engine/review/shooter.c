#include "review/shooter.h"

#include "review/ship_places.h"

#include <stdlib.h>
#include <string.h>

/* A cell's key is, from the top bit down: closed to shots; the weights of the places through it,
 * summed over the ships left; four random bits that break ties; its number. So the best is the
 * largest int32_t. */
enum { NUMBER_BITS = 10, PLACE_SHIFT = 14, LANES = 8, KEY_SLOTS = SB_MAX_CELLS + LANES };
#define CLOSED UINT32_C(0x80000000)

enum { HITS_FOLLOWED = 20, SAME_SHIP_BITS = 4, MOST_BITS = 20, NOBODY = -1 };

typedef struct knowledge {
    uint32_t keys[KEY_SLOTS];
    uint8_t left[SB_MAX_SHIPS + 1]; /* by shape */
    bool empty[SB_MAX_CELLS];       /* no ship afloat is here */
    bool *possible;                 /* by place */
} knowledge;

struct sb_shooter {
    const sb_ruleset *rules;
    sb_ship_places table;
    int cell_count;
    bool diagonals_clear;
    sb_cell cells[SB_MAX_CELLS]; /* by number */
    knowledge start;
    sb_volley shot;     /* at the start, and perhaps of a piece that is left */
    sb_volley revealed; /* and not shot */

    /* One game */
    knowledge now;
    const sb_piece *pieces;
    int16_t owners[SB_MAX_CELLS];
    uint8_t unhit[SB_MAX_SHIPS + SB_MAX_CELLS];
    int afloat;
    int hit_count;
    uint16_t hits[SB_MAX_CELLS]; /* on ships afloat */
    bool is_hit[SB_MAX_CELLS];
    uint64_t scores[SB_MAX_CELLS]; /* all 0 between shots */
};

sb_shooter *sb_shooter_new(const sb_ruleset *rules) {
    sb_shooter *shooter = calloc(1, sizeof *shooter);
    if (!shooter || !sb_ship_places_list(&shooter->table, rules) ||
        !(shooter->start.possible = calloc(2, shooter->table.count + 1))) {
        sb_shooter_free(shooter);
        return NULL;
    }
    shooter->now.possible = shooter->start.possible + shooter->table.count;
    shooter->rules = rules;
    shooter->diagonals_clear = rules->touching == SB_TOUCHING_NONE && sb_ships_are_straight(rules);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        shooter->cells[shooter->cell_count++] = cell;
    }
    return shooter;
}

void sb_shooter_free(sb_shooter *shooter) {
    if (shooter) {
        sb_ship_places_free(&shooter->table);
        free(shooter->start.possible);
    }
    free(shooter);
}

uint64_t sb_shooter_work(const sb_shooter *shooter) {
    const uint64_t cells = (uint64_t)shooter->cell_count;
    return 2000 + 7 * (uint64_t)shooter->table.cell_count + cells * (40 + cells / 8);
}

static void add_to_keys(const sb_ship_places *table, knowledge *known, uint32_t index, int ships) {
    const sb_ship_place place = table->places[index];
    for (uint32_t i = 0; i < place.size; i++) {
        known->keys[table->cells[place.first_cell + i]] += (uint32_t)(ships * place.weight)
                                                           << PLACE_SHIFT;
    }
}

static void rule_out(const sb_ship_places *table, knowledge *known, int cell) {
    if (known->empty[cell]) {
        return;
    }
    known->empty[cell] = true;
    known->keys[cell] |= CLOSED;
    for (uint32_t at = table->first_through[cell]; at < table->first_through[cell + 1]; at++) {
        const uint32_t index = table->through[at];
        if (known->possible[index]) {
            known->possible[index] = false;
            add_to_keys(table, known, index, -known->left[table->places[index].shape]);
        }
    }
}

void sb_shooter_face(sb_shooter *shooter, const sb_evidence *evidence) {
    const sb_ship_places *table = &shooter->table;
    knowledge *known = &shooter->start;
    *known = (knowledge){.possible = known->possible};
    for (int kind = 1; kind <= shooter->rules->kind_count; kind++) {
        known->left[table->shapes[kind]] += evidence->ships_left[kind];
    }
    for (int cell = 0; cell < KEY_SLOTS; cell++) {
        known->keys[cell] = cell < shooter->cell_count ? (uint32_t)cell : CLOSED;
    }
    for (uint32_t index = 0; index < table->count; index++) {
        known->possible[index] = known->left[table->places[index].shape] > 0;
        add_to_keys(table, known, index, known->left[table->places[index].shape]);
    }
    shooter->shot.count = shooter->revealed.count = 0;
    for (int number = 0; number < shooter->cell_count; number++) {
        const sb_cell cell = shooter->cells[number];
        if (sb_cells_has(&evidence->no_ship, cell)) {
            rule_out(table, known, number);
        } else if (sb_cells_has(&evidence->shot, cell)) {
            shooter->shot.cells[shooter->shot.count++] = cell;
            known->keys[number] |= CLOSED;
        } else if (sb_cells_has(&evidence->ship, cell)) {
            shooter->revealed.cells[shooter->revealed.count++] = cell;
        }
    }
}

static void rule_out_berth(sb_shooter *shooter, sb_piece piece) {
    const sb_ruleset *rules = shooter->rules;
    sb_cells berth = {{0}};
    sb_cells_add_berth(&berth, rules, piece);
    const int top = sb_cell_row(piece.corner);
    for (int row = top - (top > 0); row <= top + piece.height && row < rules->height; row++) {
        for (uint32_t columns = berth.rows[row]; columns; columns &= columns - 1) {
            rule_out(&shooter->table, &shooter->now, row * rules->width + __builtin_ctz(columns));
        }
    }
}

static void rule_out_diagonals(sb_shooter *shooter, sb_cell cell) {
    const sb_ruleset *rules = shooter->rules;
    for (int i = 0; i < 4; i++) {
        const int column = sb_cell_column(cell) + i % 2 * 2 - 1;
        const int row = sb_cell_row(cell) + i / 2 * 2 - 1;
        if (column >= 0 && column < rules->width && row >= 0 && row < rules->height) {
            rule_out(&shooter->table, &shooter->now, row * rules->width + column);
        }
    }
}

static void sink(sb_shooter *shooter, int owner) {
    const sb_ship_places *table = &shooter->table;
    knowledge *known = &shooter->now;
    int kept = 0;
    for (int i = 0; i < shooter->hit_count; i++) {
        shooter->hits[kept] = shooter->hits[i];
        kept += shooter->owners[shooter->hits[i]] != owner;
    }
    shooter->hit_count = kept;
    const int shape = table->shapes[shooter->pieces[owner].kind];
    if (--shooter->afloat == 0 || known->left[shape] == 0) {
        return;
    }
    rule_out_berth(shooter, shooter->pieces[owner]);
    const bool some_left = --known->left[shape] > 0;
    for (uint32_t at = table->first_of_shape[shape]; at < table->first_of_shape[shape + 1]; at++) {
        if (known->possible[at]) {
            known->possible[at] = some_left;
            add_to_keys(table, known, at, -1);
        }
    }
}

/* That of the fleet under fire. The shooter takes its own to be the same, as in a close game. */
static int allowance(const sb_shooter *shooter) {
    const sb_ruleset *rules = shooter->rules;
    int kind = 1;
    while (sb_salvo(rules, SB_SEAT_A) == SB_SALVO_LONGEST && kind < rules->kind_count &&
           shooter->now.left[kind] == 0) {
        kind++;
    }
    return sb_allowance_with(rules, shooter->afloat, rules->kinds[kind].size);
}

/* Returns the result, as in a course. */
static uint8_t fire(sb_shooter *shooter, int cell) {
    const int owner = shooter->owners[cell];
    if (owner == NOBODY) {
        rule_out(&shooter->table, &shooter->now, cell);
        return SB_COURSE_MISS;
    }
    if (shooter->pieces[owner].kind == SB_NO_KIND) {
        rule_out_berth(shooter, shooter->pieces[owner]);
        return SB_COURSE_MINE;
    }
    shooter->now.keys[cell] |= CLOSED;
    shooter->is_hit[cell] = true;
    shooter->hits[shooter->hit_count++] = (uint16_t)cell;
    if (--shooter->unhit[owner] == 0) {
        sink(shooter, owner);
    } else if (shooter->diagonals_clear) {
        rule_out_diagonals(shooter, shooter->cells[cell]);
    }
    return (uint8_t)(SB_COURSE_HIT +
                     (sb_sinkings_change_volleys(shooter->rules) ? allowance(shooter) : 0));
}

/* Scores the cells of the places through a hit, and adds those that had no score to `scored`. */
static int score_around(sb_shooter *shooter, int hit, uint16_t *scored, int count) {
    const sb_ship_places *table = &shooter->table;
    for (uint32_t at = table->first_through[hit]; at < table->first_through[hit + 1]; at++) {
        if (!shooter->now.possible[table->through[at]]) {
            continue;
        }
        const sb_ship_place place = table->places[table->through[at]];
        const uint16_t *cells = table->cells + place.first_cell;
        int bits = 0;
        for (int i = 0; i < place.size; i++) {
            bits += SAME_SHIP_BITS * shooter->is_hit[cells[i]];
        }
        const uint64_t weight = (uint64_t)(shooter->now.left[place.shape] * place.weight)
                                << (bits < MOST_BITS ? bits : MOST_BITS);
        for (int i = 0; i < place.size; i++) {
            if (shooter->scores[cells[i]] == 0) {
                scored[count++] = cells[i];
            }
            shooter->scores[cells[i]] += weight;
        }
    }
    return count;
}

/* Calls up to `wanted` cells near the latest hits: the best, and those at least half as good. */
static int call_near_hits(sb_shooter *shooter, int wanted, int *called) {
    uint16_t scored[SB_MAX_CELLS];
    uint32_t *keys = shooter->now.keys;
    int count = 0;
    for (int i = shooter->hit_count - 1; i >= 0 && i >= shooter->hit_count - HITS_FOLLOWED; i--) {
        count = score_around(shooter, shooter->hits[i], scored, count);
    }
    int calls = 0;
    for (uint64_t least = 1; calls < wanted; calls++) {
        uint64_t best = 0;
        for (int i = 0; i < count; i++) {
            const uint32_t key = keys[scored[i]];
            const uint64_t rank =
                shooter->scores[scored[i]] << PLACE_SHIFT | key % (1 << PLACE_SHIFT);
            best = !(key & CLOSED) && rank > best ? rank : best;
        }
        if (best < least) {
            break;
        }
        least = calls == 0 ? best / 2 : least;
        called[calls] = (int)(best % (1 << NUMBER_BITS));
        keys[called[calls]] |= CLOSED;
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
    uint32_t keys[KEY_SLOTS];
    memcpy(keys, shooter->now.keys, (size_t)(shooter->cell_count + LANES) * sizeof *keys);
    int calls = 0;
    while (calls < wanted && (called[calls] = best_cell(keys, shooter->cell_count)) != NOBODY) {
        const int cell = called[calls++];
        const int beside[] = {cell - width, cell % width > 0 ? cell - 1 : NOBODY,
                              (cell + 1) % width > 0 ? cell + 1 : NOBODY, cell + width};
        keys[cell] |= CLOSED;
        for (int i = 0; i < 4; i++) {
            if (beside[i] >= 0 && beside[i] < shooter->cell_count) {
                keys[beside[i]] -= (keys[beside[i]] & ~CLOSED) >> (PLACE_SHIFT + 1) << PLACE_SHIFT;
            }
        }
    }
    return calls;
}

static int call_volley(sb_shooter *shooter, int *called) {
    const int wanted = allowance(shooter);
    const int calls = shooter->hit_count > 0 ? call_near_hits(shooter, wanted, called) : 0;
    if (wanted > 1 || calls > 0) {
        return calls < wanted ? calls + call_apart(shooter, wanted - calls, called + calls) : calls;
    }
    called[0] = best_cell(shooter->now.keys, shooter->cell_count);
    return called[0] != NOBODY;
}

sb_cell sb_shooter_search_cell(const sb_shooter *shooter) {
    const int cell = best_cell(shooter->start.keys, shooter->cell_count);
    return cell == NOBODY ? SB_NO_CELL : shooter->cells[cell];
}

static void start_game(sb_shooter *shooter, const sb_piece *pieces, int count, sb_random *random) {
    const size_t cells = (size_t)shooter->cell_count;
    knowledge *known = &shooter->now;
    uint64_t bits = 0;
    for (size_t cell = 0; cell < cells + LANES; cell++, bits >>= 4) {
        bits = cell % 16 == 0 ? sb_random_next(random) : bits;
        known->keys[cell] = shooter->start.keys[cell] | (uint32_t)(bits & 15) << NUMBER_BITS;
    }
    memcpy(known->left, shooter->start.left, sizeof known->left);
    memcpy(known->empty, shooter->start.empty, cells);
    memcpy(known->possible, shooter->start.possible, shooter->table.count);
    memset(shooter->is_hit, 0, cells);
    memset(shooter->owners, NOBODY, cells * sizeof *shooter->owners);
    shooter->pieces = pieces;
    shooter->afloat = shooter->hit_count = 0;
    for (int owner = 0; owner < count; owner++) {
        shooter->unhit[owner] = pieces[owner].size;
        shooter->afloat += pieces[owner].kind != SB_NO_KIND;
        for (int i = 0; i < pieces[owner].height; i++) {
            const int first = (sb_cell_row(pieces[owner].corner) + i) * shooter->rules->width;
            for (uint32_t left = sb_piece_row(pieces[owner], i); left; left &= left - 1) {
                shooter->owners[first + __builtin_ctz(left)] = (int16_t)owner;
            }
        }
    }
}

/* Those that are not yet shot. Without `course` they are free. */
static void fire_all(sb_shooter *shooter, const sb_volley *volley, sb_course *course) {
    for (int i = 0; volley && i < volley->count; i++) {
        const int cell = sb_cell_number(shooter->rules, volley->cells[i]);
        if (shooter->is_hit[cell]) {
            continue;
        }
        const uint8_t result = fire(shooter, cell);
        if (course) {
            course->results[course->count++] = result;
        }
    }
}

void sb_shooter_play(sb_shooter *shooter, const sb_piece *pieces, int count, const sb_volley *given,
                     sb_random *random, sb_course *course) {
    start_game(shooter, pieces, count, random);
    course->count = 0;
    fire_all(shooter, &shooter->shot, NULL);
    fire_all(shooter, given, NULL);
    fire_all(shooter, &shooter->revealed, course);
    int called[SB_MAX_CELLS + 1];
    for (int calls = 1; shooter->afloat > 0 && calls > 0;) {
        calls = call_volley(shooter, called);
        for (int i = 0; i < calls && shooter->afloat > 0; i++) {
            course->results[course->count++] = fire(shooter, called[i]);
        }
    }
}
