#include "rules/ruleset.h"

#include "base/error.h"

#include <string.h>

sb_ruleset sb_ruleset_default(void) {
    static const uint8_t classic[] = {5, 4, 3, 3, 2};
    sb_ruleset rules = {.width = 10, .height = 10};
    sb_ruleset_set_sizes(&rules, classic, SB_COUNT_OF(classic));
    return rules;
}

static sb_status check_range(const char *what, int value, int lowest, int highest,
                             sb_error *error) {
    if (value < lowest || value > highest) {
        return sb_fail(error, SB_INVALID, "%s is %d, but must be %d to %d", what, value, lowest,
                       highest);
    }
    return SB_OK;
}

static sb_status check_combination(const sb_ruleset *rules, sb_error *error) {
    if (rules->tells == SB_TELLS_NOTHING && rules->salvo < SB_SALVO_OFF) {
        return sb_fail(error, SB_INVALID,
                       "'tells: nothing' cannot go with 'salvo: %s', since the salvo's size would "
                       "tell of sinkings; give salvo a number",
                       rules->salvo == SB_SALVO_SHIPS ? "ships" : "longest");
    }
    for (int row = 0; row < SB_MAX_SIDE; row++) {
        const uint32_t on_grid = row < rules->height ? (1U << rules->width) - 1 : 0;
        const uint32_t beyond = rules->islands.rows[row] & ~on_grid;
        if (beyond) {
            return sb_fail(error, SB_INVALID, "the island %c%d is off the %dx%d grid",
                           'A' + __builtin_ctz(beyond), row + 1, rules->width, rules->height);
        }
    }
    int letters = 0;
    while (letters < SB_MAX_SIDE && rules->columns[letters]) {
        letters++;
    }
    return letters == 0 || letters == rules->width
               ? SB_OK
               : sb_fail(error, SB_INVALID, "columns has %d letters, but the grid has %d columns",
                         letters, rules->width);
}

sb_status sb_ruleset_check(const sb_ruleset *rules, sb_error *error) {
    SB_TRY(check_range("the grid's width", rules->width, 1, SB_MAX_SIDE, error));
    SB_TRY(check_range("the grid's height", rules->height, 1, SB_MAX_SIDE, error));
    SB_TRY(check_range("the number of ships", rules->ship_count, 1, SB_MAX_SHIPS, error));
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        SB_TRY(check_range("a ship's length", rules->kinds[kind].size, 1, SB_MAX_SIDE, error));
    }
    SB_TRY(check_range("the touching rule", (int)rules->touching, 0, SB_TOUCHING_ANY, error));
    SB_TRY(check_range("the salvo", rules->salvo, SB_SALVO_LONGEST, SB_MAX_CELLS, error));
    SB_TRY(check_range("the number of mines", rules->mine_count, 0, SB_MAX_CELLS - 1, error));
    SB_TRY(check_range("the mine effect", (int)rules->mine_effect, 0, SB_MINE_BACKFIRE, error));
    return check_combination(rules, error);
}

static bool same_kinds(const sb_ruleset *first, const sb_ruleset *second) {
    bool same = first->kind_count == second->kind_count;
    for (int i = 1; same && i <= first->kind_count; i++) {
        const sb_kind *left = &first->kinds[i];
        const sb_kind *right = &second->kinds[i];
        same = left->size == right->size && left->count == right->count &&
               sb_pieces_equal(left->shape, right->shape) && strcmp(left->name, right->name) == 0;
    }
    return same;
}

bool sb_ruleset_equal(const sb_ruleset *first, const sb_ruleset *second) {
    return first->width == second->width && first->height == second->height &&
           same_kinds(first, second) && first->touching == second->touching &&
           first->salvo == second->salvo && first->shoot_again == second->shoot_again &&
           first->mine_count == second->mine_count && first->mine_effect == second->mine_effect &&
           first->bent == second->bent && first->tells == second->tells &&
           first->totals == second->totals && first->equal_turns == second->equal_turns &&
           memcmp(&first->islands, &second->islands, sizeof first->islands) == 0 &&
           memcmp(first->columns, second->columns, sizeof first->columns) == 0;
}

int sb_ruleset_format(const sb_ruleset *rules) {
    bool beyond = rules->bent || rules->tells != SB_TELLS_CELLS || rules->totals ||
                  rules->equal_turns || rules->salvo == SB_SALVO_LONGEST || rules->columns[0] ||
                  sb_cells_count(&rules->islands) > 0;
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        beyond |= rules->kinds[kind].name[0] || rules->kinds[kind].shape.size > 0;
    }
    return beyond ? 2 : 1;
}
