#include "support/games.h"
#include "rules/notation.h"

#include "rules/placement/placement.h"
#include "rules/ruleset.h"
#include "support/unit.h"

sb_ruleset rules_of(int width, int height, const char *fleet) {
    sb_ruleset rules = {.width = width, .height = height};
    for (; *fleet; fleet++) {
        rules.fleet[rules.ship_count++] = (uint8_t)(*fleet - '0');
    }
    sb_ruleset_set_sizes(&rules, rules.fleet, rules.ship_count);
    return rules;
}

sb_cell cell_of(const char *text) {
    sb_cell cell = 0;
    require(sb_parse_cell(text, strlen(text), &cell), "\"%s\" is not a cell", text);
    return cell;
}

sb_fleet layout_of(const char *text) {
    sb_fleet layout = {0};
    assert_int_equal(sb_scan_layout(text, strlen(text), &layout), strlen(text));
    return layout;
}

sb_ruleset random_rules(int combination, sb_random *random) {
    static const int salvos[] = {SB_SALVO_OFF, SB_SALVO_SHIPS, 3, 40};
    const int mines = combination / 24;
    for (;;) {
        sb_ruleset rules = {.touching = (sb_touching)(combination % 3),
                            .salvo = salvos[combination / 3 % 4],
                            .shoot_again = combination / 12 % 2,
                            .mine_effect = (sb_mine_effect)(mines ? mines - 1 : 0)};
        rules.width = 1 + sb_random_below(random, 11);
        rules.height = 1 + sb_random_below(random, 11);
        rules.mine_count = mines ? 1 + sb_random_below(random, 4) : 0;
        rules.ship_count = 1 + sb_random_below(random, 5);
        for (int i = 0; i < rules.ship_count; i++) {
            rules.fleet[i] = (uint8_t)(1 + sb_random_below(random, 4));
        }
        sb_ruleset_set_sizes(&rules, rules.fleet, rules.ship_count);
        const sb_placement placement = {.rules = &rules};
        sb_fleet layout;
        long steps = 2000;
        if (sb_scatter(&placement, random, &steps, &layout)) {
            return rules;
        }
    }
}

static void random_volley(const sb_view *view, sb_random *random, sb_volley *volley) {
    const bool water_too = sb_random_below(random, 4) == 0;
    sb_cell cells[SB_MAX_CELLS] = {0};
    int count = 0;
    for (sb_cell cell = 0; sb_on_grid(view->rules, cell); cell = sb_next_cell(view->rules, cell)) {
        const sb_mark mark = sb_board_mark(view->enemy, cell);
        if (water_too ? !sb_mark_is_shot(mark) : sb_mark_is_open(mark)) {
            cells[count++] = cell;
        }
    }
    const int most = count < view->allowance ? count : view->allowance;
    volley->count = view->required + sb_random_below(random, most - view->required + 1);
    for (int i = 0; i < volley->count; i++) {
        const int pick = sb_random_below(random, count);
        volley->cells[i] = cells[pick];
        cells[pick] = cells[--count];
    }
}

void random_action(const sb_view *view, sb_random *random, sb_move *action) {
    const int whim = sb_random_below(random, 500);
    sb_move_start(action, SB_MOVE_FIRE, view->seat);
    if (whim < 10) {
        action->kind = whim == 0 ? SB_MOVE_RESIGN : whim == 1 ? SB_MOVE_FORFEIT : SB_MOVE_HINT;
        action->forfeit = (sb_forfeit)sb_random_below(random, 4);
    } else if (view->phase == SB_PLACING) {
        const sb_placement placement = {.rules = view->rules};
        action->kind = SB_MOVE_PLACE;
        assert_ok(sb_plain_placer().complete(NULL, &placement, random, &action->layout, &error));
    } else if (view->phase == SB_REVEALING) {
        sb_cell cells[SB_MAX_CELLS];
        action->kind = SB_MOVE_REVEAL;
        action->revealed = cells[sb_random_below(random, sb_view_revealable(view, cells))];
    } else {
        action->kind = SB_MOVE_FIRE;
        random_volley(view, random, &action->volley);
    }
}

sb_referee *random_game(const sb_ruleset *rules, sb_random *random) {
    sb_referee *game = NULL;
    assert_ok(sb_referee_new(rules, &game, &error));
    while (game->position.phase != SB_OVER) {
        const sb_view view = sb_referee_view(game, game->position.turn);
        sb_move action;
        random_action(&view, random, &action);
        assert_ok(sb_referee_apply(game, &action, NULL, &error));
    }
    return game;
}
