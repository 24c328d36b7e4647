#include "support/games.h"

#include "base/error.h"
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

void set_rule(sb_ruleset *rules, const char *key, int value) {
    sb_rule_set(sb_find_rule(key), rules, value);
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

static bool fits_easily(const sb_ruleset *rules, sb_random *random) {
    sb_fleet layout;
    long steps = 2000;
    return sb_scatter(&(sb_placement){.rules = rules}, random, &steps, &layout);
}

sb_ruleset random_rules(int combination, sb_random *random) {
    static const int salvos[] = {SB_SALVO_OFF, SB_SALVO_SHIPS, 3, 40};
    const int mines = combination / 24;
    for (;;) {
        sb_ruleset rules = {.touching = (sb_touching)(combination % 3),
                            .mine_effect = (sb_mine_effect)(mines ? mines - 1 : 0)};
        set_rule(&rules, "salvo", salvos[combination / 3 % 4]);
        set_rule(&rules, "shoot_again", combination / 12 % 2);
        rules.width = 1 + sb_random_below(random, 11);
        rules.height = 1 + sb_random_below(random, 11);
        rules.mine_count = mines ? 1 + sb_random_below(random, 4) : 0;
        rules.ship_count = 1 + sb_random_below(random, 5);
        for (int i = 0; i < rules.ship_count; i++) {
            rules.fleet[i] = (uint8_t)(1 + sb_random_below(random, 4));
        }
        sb_ruleset_set_sizes(&rules, rules.fleet, rules.ship_count);
        if (fits_easily(&rules, random)) {
            return rules;
        }
    }
}

static bool one_in(int chances, sb_random *random) {
    return sb_random_below(random, chances) == 0;
}

static void add_random_ship(sb_ruleset *rules, sb_random *random) {
    static const char *const names[] = {"Cruiser", "Sub", "Tug boat", "Ёрш"};
    static const char *const shapes[] = {"A1+B1+A2", "A1-C1", "A1-B1+A2-B2", "A1-C1+B2",
                                         "B1-C1+A2-B2"};
    sb_kind ship = {.size = (uint8_t)(1 + sb_random_below(random, 4))};
    if (one_in(4, random)) {
        ship.shape = layout_of(shapes[sb_random_below(random, SB_COUNT_OF(shapes))]).ships[0];
        ship.size = ship.shape.size;
    }
    if (one_in(3, random)) {
        stpcpy(ship.name, names[sb_random_below(random, SB_COUNT_OF(names))]);
    }
    sb_ruleset_add_ship(rules, &ship, NULL); /* a name that is taken adds nothing */
}

static sb_ruleset draw_house_rules(int longest_side, sb_random *random) {
    static const int salvos[] = {
        SB_SALVO_OFF, SB_SALVO_OFF, SB_SALVO_SHIPS, SB_SALVO_LONGEST, 3, 9};
    sb_ruleset rules = {0};
    rules.width = longest_side - sb_random_below(random, 1 + longest_side / 2);
    rules.height = longest_side - sb_random_below(random, 1 + longest_side / 2);
    rules.touching = (sb_touching)sb_random_below(random, 3);
    set_rule(&rules, "salvo", salvos[sb_random_below(random, SB_COUNT_OF(salvos))]);
    set_rule(&rules, "shoot_again", one_in(3, random));
    rules.mine_count = one_in(2, random) ? 1 + sb_random_below(random, longest_side / 2 + 1) : 0;
    rules.mine_effect = (sb_mine_effect)(rules.mine_count ? sb_random_below(random, 3) : 0);
    rules.bent = one_in(4, random);
    rules.tells = (sb_tells)sb_random_below(random, 4);
    rules.totals = one_in(3, random);
    rules.equal_turns = one_in(3, random);
    for (int i = one_in(3, random) ? 1 + sb_random_below(random, longest_side) : 0; i > 0; i--) {
        const int column = sb_random_below(random, rules.width);
        sb_cells_add(&rules.islands, sb_cell_at(column, sb_random_below(random, rules.height)));
    }
    for (int i = one_in(5, random) ? rules.width : 0; i-- > 0;) {
        rules.columns[i] = 0x410U + (uint32_t)i; /* from the Cyrillic А */
    }
    for (int i = 1 + sb_random_below(random, longest_side < 6 ? longest_side : 6); i > 0; i--) {
        add_random_ship(&rules, random);
    }
    sb_ruleset_simplify(&rules);
    return rules;
}

sb_ruleset random_house_rules(int longest_side, sb_random *random) {
    for (;;) {
        const sb_ruleset rules = draw_house_rules(longest_side, random);
        if (sb_ruleset_check(&rules, NULL) == SB_OK && fits_easily(&rules, random)) {
            return rules;
        }
    }
}

void add_random_handicap(sb_ruleset *rules, sb_random *random) {
    static const int salvos[] = {SB_SALVO_OFF, 2, 5, SB_SALVO_SHIPS, SB_SALVO_ENEMY_SHIPS};
    const bool told = sb_sinkings_are_told(rules);
    const bool limited = told && one_in(2, random);
    for (int seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        rules->salvo[seat] = salvos[sb_random_below(random, told ? 5 : 3)];
        rules->shoot_again[seat] = one_in(3, random);
        rules->shots[seat] = limited ? sb_random_below(random, rules->width * rules->height) : 0;
    }
}

static void random_volley(const sb_view *view, sb_random *random, sb_volley *volley) {
    const bool water_too = sb_random_below(random, 4) == 0;
    sb_cell cells[SB_MAX_CELLS] = {0};
    int count = 0;
    for (sb_cell cell = 0; sb_on_grid(view->rules, cell); cell = sb_next_cell(view->rules, cell)) {
        const sb_mark mark = sb_board_mark(view->enemy, cell);
        if (water_too ? !sb_mark_is_shot(mark) && mark != SB_MARK_ISLAND : sb_mark_is_open(mark)) {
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

void assert_same_reply(const sb_reply *first, const sb_reply *second) {
    assert_true(first->cell == second->cell && first->answer == second->answer &&
                first->backfire == second->backfire && first->label == second->label &&
                first->pooled == second->pooled && sb_pieces_equal(first->ship, second->ship) &&
                first->ship.kind == second->ship.kind);
}
