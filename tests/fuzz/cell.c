/* Cells, ships and layouts: whatever is understood has a name that is understood the same. */
#include "rules/fleet.h"
#include "rules/notation.h"

#include <stdlib.h>
#include <string.h>

static void check_ship(sb_ship ship) {
    const sb_rules largest = {.width = SB_MAX_SIDE, .height = SB_MAX_SIDE};
    const sb_name name = sb_ship_name(ship);
    sb_ship again;
    if (!sb_ship_on_grid(&largest, ship) || !sb_parse_ship(name.text, strlen(name.text), &again) ||
        !sb_ships_equal(ship, again)) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    sb_cell cell = 0;
    sb_ship ship;
    if (sb_scan_cell(text, size, &cell) > 0) {
        check_ship(sb_one_cell(cell));
    }
    if (sb_scan_ship(text, size, &ship) > 0) {
        check_ship(ship);
    }
    if (sb_parse_cell(text, size, &cell) &&
        !(sb_parse_ship(text, size, &ship) && sb_ships_equal(ship, sb_one_cell(cell)))) {
        abort();
    }
    sb_layout layout;
    sb_layout_clear(&layout);
    if (sb_scan_layout(text, size, &layout) > size) {
        abort();
    }
    for (int i = 0; i < sb_layout_piece_count(&layout); i++) {
        check_ship(sb_layout_piece(&layout, i));
    }
    const sb_rules rules = sb_rules_default();
    sb_refusal refusal;
    sb_layout_check(&rules, &layout, &refusal);
    return 0;
}
