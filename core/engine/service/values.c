#include "service/values.h"

#include "text/words.h"

json_t *page_cells(const sb_ruleset *rules, const sb_cell *cells, int count) {
    json_t *list = json_array();
    int failed = 0;
    for (int i = 0; i < count; i++) {
        failed |= json_array_append_new(list, json_integer(page_cell(rules, cells[i])));
    }
    return page_unless(failed, list);
}

json_t *page_piece(const sb_ruleset *rules, sb_piece piece) {
    sb_cell cells[SB_MAX_SIDE];
    for (int i = 0; i < piece.size; i++) {
        cells[i] = sb_piece_cell(piece, i);
    }
    return page_cells(rules, cells, piece.size);
}

sb_name page_ship_name(const sb_ruleset *rules, int kind) {
    return rules->kinds[kind].name[0] ? text_kind_name(rules, kind) : (sb_name){""};
}

json_t *page_take_string(sb_buffer *text) {
    json_t *string = text->failed ? NULL : json_string(sb_buffer_string(text));
    sb_buffer_free(text);
    return string;
}

json_t *page_unless(int failed, json_t *value) {
    if (failed) {
        json_decref(value);
        return NULL;
    }
    return value;
}
