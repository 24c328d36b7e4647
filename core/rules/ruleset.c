#include "rules/ruleset.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

sb_rules sb_rules_default(void) {
    return (sb_rules){.width = 10, .height = 10, .ship_count = 5, .fleet = {5, 4, 3, 3, 2}};
}

static sb_status check_range(const char *what, int value, int lowest, int highest,
                             sb_error *error) {
    if (value < lowest || value > highest) {
        return sb_fail(error, SB_INVALID, "%s is %d, but must be %d to %d", what, value, lowest,
                       highest);
    }
    return SB_OK;
}

sb_status sb_rules_check(const sb_rules *rules, sb_error *error) {
    SB_TRY(check_range("the grid's width", rules->width, 1, SB_MAX_SIDE, error));
    SB_TRY(check_range("the grid's height", rules->height, 1, SB_MAX_SIDE, error));
    SB_TRY(check_range("the number of ships", rules->ship_count, 1, SB_MAX_SHIPS, error));
    for (int i = 0; i < rules->ship_count; i++) {
        SB_TRY(check_range("a ship's length", rules->fleet[i], 1, SB_MAX_SIDE, error));
        if (i > 0 && rules->fleet[i] > rules->fleet[i - 1]) {
            return sb_fail(error, SB_INVALID, "the fleet must be listed longest first");
        }
    }
    SB_TRY(check_range("the touching rule", (int)rules->touching, 0, SB_TOUCHING_ANY, error));
    SB_TRY(check_range("the salvo", rules->salvo, SB_SALVO_SHIPS, SB_MAX_CELLS, error));
    SB_TRY(check_range("the number of mines", rules->mine_count, 0, SB_MAX_CELLS - 1, error));
    return check_range("the mine effect", (int)rules->mine_effect, 0, SB_MINE_BACKFIRE, error);
}

static int longest_first(const void *first, const void *second) {
    return *(const uint8_t *)second - *(const uint8_t *)first;
}

void sb_rules_sort_fleet(sb_rules *rules) {
    qsort(rules->fleet, (size_t)rules->ship_count, sizeof rules->fleet[0], longest_first);
}

bool sb_rules_equal(const sb_rules *first, const sb_rules *second) {
    return first->width == second->width && first->height == second->height &&
           first->ship_count == second->ship_count &&
           memcmp(first->fleet, second->fleet, (size_t)first->ship_count) == 0 &&
           first->touching == second->touching && first->salvo == second->salvo &&
           first->shoot_again == second->shoot_again && first->mine_count == second->mine_count &&
           first->mine_effect == second->mine_effect;
}
