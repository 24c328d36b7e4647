#include "rules/placement/placement.h"

int sb_footprint_area(sb_piece piece) {
    int area = 0;
    for (int row = 0; row <= piece.height; row++) {
        area += __builtin_popcount(sb_footprint_row(piece, row));
    }
    return area;
}

static sb_form_range take_forms(sb_form_table *table, int kind, int count) {
    sb_form_range range = {table->count, count, SB_CELL_SLOTS, (uint8_t)kind};
    for (; count > 0; count--) {
        const int area = sb_footprint_area(table->forms[table->count++]);
        range.least_footprint = area < range.least_footprint ? area : range.least_footprint;
    }
    return range;
}

void sb_form_table_fill(sb_form_table *table, const sb_ruleset *rules) {
    table->count = 0;
    int kind = 1;
    for (; kind <= rules->kind_count && rules->kinds[kind].size > 1; kind++) {
        int alike = 1;
        while (!sb_kinds_are_alike(rules, alike, kind)) {
            alike++;
        }
        table->kinds[kind] =
            alike < kind
                ? table->kinds[alike]
                : take_forms(table, kind, sb_kind_forms(rules, kind, table->forms + table->count));
    }
    table->forms[table->count] = sb_one_cell(0);
    table->kinds[SB_NO_KIND] = take_forms(table, SB_NO_KIND, 1);
    for (; kind <= rules->kind_count; kind++) {
        table->kinds[kind] = table->kinds[SB_NO_KIND];
    }
}

sb_piece sb_draw_place(const sb_ruleset *rules, const sb_form_table *table, int kind,
                       sb_random *random) {
    const sb_form_range *range = &table->kinds[kind];
    const int column = sb_random_below(random, rules->width);
    const int row = sb_random_below(random, rules->height);
    sb_piece piece =
        table->forms[range->first + (range->count > 1 ? sb_random_below(random, range->count) : 0)];
    piece.corner = sb_cell_at(column, row);
    return piece;
}

sb_cells sb_placement_blocked(const sb_placement *placement) {
    const sb_ruleset *rules = placement->rules;
    sb_cells blocked = rules->islands;
    for (int row = 0; row < rules->height; row++) {
        blocked.rows[row] |= placement->avoid.rows[row] & ((1U << rules->width) - 1);
    }
    for (int i = 0; i < sb_fleet_piece_count(&placement->kept); i++) {
        sb_cells_add_berth(&blocked, rules, sb_fleet_piece(&placement->kept, i));
    }
    return blocked;
}

void sb_deal_kinds(const sb_placement *placement, sb_random *random, sb_fleet *layout) {
    const sb_ruleset *rules = placement->rules;
    uint8_t missing[SB_MAX_SHIPS];
    const int count = sb_fleet_missing_kinds(rules, &placement->kept, missing);
    for (int i = placement->kept.ship_count; i < layout->ship_count; i++) {
        sb_piece *ship = &layout->ships[i];
        uint8_t *choices[SB_MAX_SHIPS] = {missing};
        int choice_count = 0;
        bool mixed = false;
        for (int at = 0; at < count; at++) {
            if (rules->kinds[missing[at]].size == ship->size &&
                (ship->kind == SB_NO_KIND || sb_kinds_are_alike(rules, missing[at], ship->kind))) {
                choices[choice_count++] = &missing[at];
                mixed |= missing[at] != *choices[0];
            }
        }
        uint8_t *chosen = choices[mixed ? sb_random_below(random, choice_count) : 0];
        ship->kind = *chosen;
        *chosen = SB_NO_KIND;
    }
}
