#include "service/rules.h"

#include "service/values.h"
#include "text/cells.h"
#include "text/rulebook.h"
#include "text/words.h"

#include <string.h>

static json_t *points_of(sb_piece shape) {
    json_t *points = json_array();
    int failed = 0;
    for (int i = 0; i < shape.size; i++) {
        const sb_cell cell = sb_piece_cell(shape, i);
        failed |= json_array_append_new(points,
                                        json_pack("[ii]", sb_cell_column(cell), sb_cell_row(cell)));
    }
    return page_unless(failed, points);
}

/* One of each set of forms that are turns or mirrors of each other. */
static json_t *shapes_of(const sb_ruleset *rules, int kind) {
    sb_piece forms[SB_MAX_FORMS];
    const int count = sb_kind_forms(rules, kind, forms);
    json_t *shapes = json_array();
    int failed = 0;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int like = 0;
        while (like < kept && !sb_pieces_congruent(forms[like], forms[i])) {
            like++;
        }
        if (like == kept) {
            forms[kept++] = forms[i];
            failed |= json_array_append_new(shapes, points_of(forms[i]));
        }
    }
    return page_unless(failed, shapes);
}

static json_t *fleet_of(const sb_ruleset *rules) {
    json_t *fleet = json_array();
    int failed = 0;
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        json_t *entry = json_pack("{ss so}", "name", page_ship_name(rules, kind).text, "shapes",
                                  shapes_of(rules, kind));
        for (int i = 0; i < rules->kinds[kind].count; i++) {
            failed |= json_array_append(fleet, entry);
        }
        json_decref(entry);
    }
    return page_unless(failed, fleet);
}

static json_t *columns_of(const sb_ruleset *rules) {
    json_t *columns = json_array();
    int failed = 0;
    for (int column = 0; column < rules->width; column++) {
        failed |= json_array_append_new(columns, json_string(text_column_name(rules, column).text));
    }
    return page_unless(failed, columns);
}

static json_t *sentences_of(const sb_ruleset *rules) {
    sb_buffer text = {0};
    text_rules(&text, rules);
    json_t *sentences = json_array();
    int failed = text.failed;
    for (const char *line = sb_buffer_string(&text); !failed && *line;) {
        const size_t size = strcspn(line, "\n");
        failed |= json_array_append_new(sentences, json_stringn(line, size));
        line += size + (line[size] != '\0');
    }
    sb_buffer_free(&text);
    return page_unless(failed, sentences);
}

json_t *page_rules(const sb_named_rules *variant) {
    const sb_ruleset *rules = &variant->rules;
    sb_cell islands[SB_MAX_CELLS];
    const int island_count = sb_cells_list(&rules->islands, islands);
    const bool reveals = rules->mine_count > 0 && rules->mine_effect == SB_MINE_REVEAL;
    return json_pack("{ss ss so si si so so so si sb sb}", "name", text_variant_name(variant).text,
                     "description", text_variant_description(variant).text, "sentences",
                     sentences_of(rules), "width", rules->width, "height", rules->height, "columns",
                     columns_of(rules), "fleet", fleet_of(rules), "islands",
                     page_cells(rules, islands, island_count), "mines", rules->mine_count,
                     "reveals", reveals, "totals", rules->totals);
}
