#include "rules/placement/problem.h"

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
