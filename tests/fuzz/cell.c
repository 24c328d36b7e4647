/* Cells, ships and layouts: whatever is understood has a name that is understood the same. */
#include "rules/fleet.h"
#include "rules/notation.h"

#include <stdlib.h>
#include <string.h>

static void check_ship(sb_piece ship) {
    const sb_ruleset largest = {.width = SB_MAX_SIDE, .height = SB_MAX_SIDE};
    const sb_name name = sb_piece_name(ship);
    sb_piece again;
    if (!sb_piece_on_grid(&largest, ship) || !sb_parse_ship(name.text, strlen(name.text), &again) ||
        !sb_pieces_equal(ship, again)) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    sb_cell cell = 0;
    sb_piece ship;
    if (sb_scan_cell(text, size, &cell) > 0) {
        check_ship(sb_one_cell(cell));
    }
    if (sb_notation_ship(NULL, text, size, &ship) > 0) {
        check_ship(ship);
    }
    if (sb_parse_cell(text, size, &cell) &&
        !(sb_parse_ship(text, size, &ship) && sb_pieces_equal(ship, sb_one_cell(cell)))) {
        abort();
    }
    if (sb_notation_ship(&(sb_notation){0}, text, size, &ship) > 0) {
        check_ship(ship);
    }
    sb_fleet layout;
    sb_fleet_clear(&layout);
    if (sb_notation_layout(&(sb_notation){0}, text, size, &layout) > size) {
        abort();
    }
    for (int i = 0; i < sb_fleet_piece_count(&layout); i++) {
        check_ship(sb_fleet_piece(&layout, i));
    }
    const sb_ruleset rules = sb_ruleset_default();
    sb_refusal refusal;
    sb_fleet_check(&rules, &layout, &refusal);
    return 0;
}
