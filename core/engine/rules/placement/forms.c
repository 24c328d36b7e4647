#include "rules/placement/forms.h"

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
