#include "page/sides.h"

#include "odds/review/heat.h"
#include "text/figures.h"

#include <stdio.h>

json_t *page_side(const sb_referee *game, sb_seat seat) {
    const sb_fleet *layout = &game->fleets[seat];
    json_t *side = json_pack("{s[] s[] s[]}", "ships", "mines", "positions");
    int failed = 0;
    for (int i = 0; i < layout->ship_count; i++) {
        const sb_piece ship = layout->ships[i];
        failed |= json_array_append_new(
            json_object_get(side, "ships"),
            json_pack("{si si sb}", "cell", page_cell(&game->position.rules, sb_piece_first(ship)),
                      "length", ship.size, "down", (ship.height > 1)));
    }
    for (int i = 0; i < layout->mine_count; i++) {
        failed |=
            json_array_append_new(json_object_get(side, "mines"),
                                  json_integer(page_cell(&game->position.rules, layout->mines[i])));
    }
    if (failed) {
        json_decref(side);
        return NULL;
    }
    return side;
}

json_t *page_position(const sb_referee *game, sb_seat seat, const sb_volley_review *volley,
                      sb_odds *odds, uint64_t limit) {
    const sb_ruleset *rules = &game->position.rules;
    sb_heat found = {.exact = volley && volley->exact};
    if (!volley && sb_heat_find(odds, &game->position, seat, (sb_effort){limit, limit / 10}, 0,
                                &found, NULL) != SB_OK) {
        return NULL;
    }
    char marks[SB_MAX_CELLS + 1] = "";
    char heat[2 * SB_MAX_CELLS + 1] = "";
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const int at = page_cell(rules, cell);
        const int percent = text_whole_percent(volley ? volley->heat[cell] : found.chances[cell]);
        marks[at] = (char)('0' + sb_board_mark(&game->position.boards[seat], cell));
        snprintf(&heat[2 * at], 3, "%02x", (unsigned)percent);
    }
    char sunk[SB_MAX_SHIPS + 1] = "";
    for (int i = 0; i < game->fleets[seat].ship_count; i++) {
        sunk[i] =
            sb_cells_cover_piece(&game->position.boards[seat].shot, game->fleets[seat].ships[i])
                ? '1'
                : '0';
    }
    return json_pack("{ss ss ss sb}", "marks", marks, "sunk", sunk, "heat", heat, "exact",
                     found.exact);
}
