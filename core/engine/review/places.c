#include "review/places.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* With more, one pass over them would take much of a whole review's time. */
enum { MOST_SIZE = 1500000 };

/* Roughly how many ways another ship loses for each cell that a place keeps empty. */
#define CROWDING 1.6

/* A place is likelier the less room it takes from the other ships. */
static double likelihood(const sb_ruleset *rules, sb_piece ship, sb_cell corner) {
    sb_cells berth = {{0}};
    ship.corner = corner;
    sb_cells_add_berth(&berth, rules, ship);
    const double loss = 1 + CROWDING * (rules->ship_count - 1) / (rules->width * rules->height);
    double product = 1;
    for (int count = sb_cells_count(&berth) - ship.size; count > 0; count--) {
        product /= loss;
    }
    return product;
}

/* Only counts, and adds to `*total`, until the arrays are there. */
static void add_form(sb_ship_places *places, sb_piece form, int shape, double *total) {
    const sb_ruleset *rules = places->rules;
    const sb_cells fitting = sb_form_corners(rules, &rules->islands, form);
    sb_cell corners[SB_MAX_CELLS];
    const int count = sb_cells_list(&fitting, corners);
    int offsets[SB_MAX_SIDE];
    for (int i = 0; i < form.size; i++) {
        offsets[i] = sb_cell_number(rules, sb_piece_cell(form, i));
    }
    for (int at = 0; at < count; at++, places->count++) {
        const double share = likelihood(rules, form, corners[at]);
        if (places->list) {
            const double weight = fmax(share / *total * SB_FLEET_WEIGHT / rules->ship_count, 1);
            places->list[places->count] =
                (sb_ship_place){places->size, (uint16_t)weight, form.size, (uint8_t)shape};
        } else {
            *total += share;
        }
        for (int i = 0; i < form.size; i++, places->size++) {
            const int cell = sb_cell_number(rules, corners[at]) + offsets[i];
            if (places->list) {
                places->cells[places->size] = (uint16_t)cell;
                places->through[--places->first_through[cell]] = places->count;
            } else {
                places->first_through[cell]++;
            }
        }
    }
}

static void add_shapes(sb_ship_places *places, double *totals) {
    places->count = places->size = 0;
    for (int kind = 1; kind <= places->rules->kind_count && places->size <= MOST_SIZE; kind++) {
        sb_piece forms[SB_MAX_FORMS];
        const int count =
            places->shapes[kind] == kind ? sb_kind_forms(places->rules, kind, forms) : 0;
        for (int i = 0; i < count; i++) {
            add_form(places, forms[i], kind, &totals[kind]);
        }
        places->first_of_shape[kind + 1] = places->count;
    }
}

sb_status sb_places_list(sb_ship_places *places, const sb_ruleset *rules) {
    *places = (sb_ship_places){.rules = rules};
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        places->numbered[places->cell_count++] = cell;
    }
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        for (int other = kind; other >= 1; other--) {
            if (sb_kinds_are_alike(rules, kind, other)) {
                places->shapes[kind] = (uint8_t)other;
            }
        }
    }
    double totals[SB_MAX_SHIPS + 1] = {0};
    add_shapes(places, totals);
    if (places->size > MOST_SIZE) {
        return SB_LIMIT;
    }
    for (int cell = 0; cell < SB_MAX_CELLS; cell++) {
        places->first_through[cell + 1] += places->first_through[cell];
    }
    places->list = calloc(places->count + 1, sizeof *places->list);
    places->possible = calloc(places->count + 1, sizeof *places->possible);
    places->cells = calloc(places->size + 1, sizeof *places->cells);
    places->through = calloc(places->size + 1, sizeof *places->through);
    if (!places->list || !places->possible || !places->cells || !places->through) {
        return SB_NO_MEMORY;
    }
    add_shapes(places, totals);
    return SB_OK;
}

void sb_places_free(sb_ship_places *places) {
    free(places->list);
    free(places->possible);
    free(places->cells);
    free(places->through);
}

void sb_places_narrow(sb_ship_places *places, const sb_evidence *evidence) {
    memset(places->ships_left, 0, sizeof places->ships_left);
    for (int kind = places->rules->kind_count; kind >= 1; kind--) {
        places->ships_left[places->shapes[kind]] += evidence->ships_left[kind];
        const uint32_t first = places->first_of_shape[kind];
        memset(places->possible + first, places->ships_left[kind] > 0,
               places->first_of_shape[kind + 1] - first);
    }
    for (int cell = 0; cell < places->cell_count; cell++) {
        if (sb_cells_has(&evidence->no_ship, places->numbered[cell])) {
            for (uint32_t at = places->first_through[cell]; at < places->first_through[cell + 1];
                 at++) {
                places->possible[places->through[at]] = false;
            }
        }
    }
}
