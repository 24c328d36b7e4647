#include "review/ship_places.h"

#include <stdlib.h>
#include <string.h>

/* Roughly how many ways another ship loses for each cell that a place keeps empty. */
#define CROWDING 1.6

/* A place is likelier the less room it takes from the other ships. */
static double likelihood(const sb_ruleset *rules, sb_piece ship, sb_cell corner) {
    const double room =
        1 / (1 + CROWDING * (rules->ship_count - 1) / (rules->width * rules->height));
    sb_cells berth = {{0}};
    ship.corner = corner;
    sb_cells_add_berth(&berth, rules, ship);
    double product = 1;
    for (int count = sb_cells_count(&berth) - ship.size; count > 0; count--) {
        product *= room;
    }
    return product;
}

/* Only counts, and adds to `*total`, until the arrays are there. */
static void add_places(sb_ship_places *table, const sb_ruleset *rules, sb_piece ship,
                       double *total) {
    const sb_cells fitting = sb_form_corners(rules, &rules->islands, ship);
    sb_cell corners[SB_MAX_CELLS];
    const int count = sb_cells_list(&fitting, corners);
    uint16_t offsets[SB_MAX_SIDE];
    for (int i = 0; i < ship.size; i++) {
        offsets[i] = (uint16_t)sb_cell_number(rules, sb_piece_cell(ship, i));
    }
    for (int at = 0; at < count; at++, table->count++, table->cell_count += ship.size) {
        const double share = likelihood(rules, ship, corners[at]);
        if (table->places) {
            const double weight = share / *total * SB_FLEET_WEIGHT / rules->ship_count;
            table->places[table->count] = (sb_ship_place){
                table->cell_count, (uint16_t)(weight < 1 ? 1 : weight), ship.size, ship.kind};
        } else {
            *total += share;
        }
        for (int i = 0; i < ship.size; i++) {
            const int cell = sb_cell_number(rules, corners[at]) + offsets[i];
            if (table->places) {
                table->cells[table->cell_count + (uint32_t)i] = (uint16_t)cell;
                table->through[--table->first_through[cell]] = table->count;
            } else {
                table->first_through[cell]++;
            }
        }
    }
}

static void add_shapes(sb_ship_places *table, const sb_ruleset *rules, double *totals) {
    table->count = table->cell_count = 0;
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        sb_piece forms[SB_MAX_FORMS];
        const int count = table->shapes[kind] == kind ? sb_kind_forms(rules, kind, forms) : 0;
        for (int i = 0; i < count; i++) {
            forms[i].kind = (uint8_t)kind;
            add_places(table, rules, forms[i], &totals[kind]);
        }
        table->first_of_shape[kind + 1] = table->count;
    }
}

bool sb_ship_places_list(sb_ship_places *table, const sb_ruleset *rules) {
    memset(table, 0, sizeof *table);
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        for (int other = kind; other >= 1; other--) {
            if (sb_kinds_are_alike(rules, kind, other)) {
                table->shapes[kind] = (uint8_t)other;
            }
        }
    }
    double totals[SB_MAX_SHIPS + 1] = {0};
    add_shapes(table, rules, totals);
    for (int cell = 0; cell < SB_MAX_CELLS; cell++) {
        table->first_through[cell + 1] += table->first_through[cell];
    }
    table->places = calloc(table->count + 1, sizeof *table->places);
    table->cells = calloc(table->cell_count + 1, sizeof *table->cells);
    table->through = calloc(table->cell_count + 1, sizeof *table->through);
    if (!table->places || !table->cells || !table->through) {
        return false;
    }
    add_shapes(table, rules, totals);
    return true;
}

void sb_ship_places_free(sb_ship_places *table) {
    free(table->places);
    free(table->cells);
    free(table->through);
}
