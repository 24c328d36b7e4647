/* The small parts of the pages' JSON, which assets/types.d.ts describes.
 *
 * Every function of this layer that gives JSON gives NULL if memory ran out. jansson takes over
 * what it is handed even when it fails, and fails when handed NULL, so one check covers a nest. */
#ifndef PAGE_VALUES_H
#define PAGE_VALUES_H

#include "base/buffer.h"
#include "rules/grid.h"
#include "rules/names.h"

#include <jansson.h>

/* The scripts number cells in reading order. */
static inline int page_cell(const sb_ruleset *rules, sb_cell cell) {
    return sb_cell_row(cell) * rules->width + sb_cell_column(cell);
}

json_t *page_cells(const sb_ruleset *rules, const sb_cell *cells, int count);
json_t *page_piece(const sb_ruleset *rules, sb_piece piece);

/* Empty for a kind that has no name. */
sb_name page_ship_name(const sb_ruleset *rules, int kind);

/* What `text` holds. Frees `text`. */
json_t *page_take_string(sb_buffer *text);

/* `value`; or if `failed`, NULL, with `value` released. */
json_t *page_unless(int failed, json_t *value);

#endif
