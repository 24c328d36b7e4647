/* Maps, weights and places. No result may change within its api. */
#include "support/scripts.h"
#include "support/unit.h"

/* Lua source of row(numbers), which prints them all. */
#define ROW                                                                                        \
    API_2 "local function row(numbers) local all = {} for i = 1, #numbers do "                     \
          "all[i] = ('%g'):format(numbers[i]) end print(table.concat(all, ' ')) end "

/* The enemy's grid, with a 2 afloat and a mine to find:
 *     . . . o
 *     . . . .  */
static sb_referee *small_game(void) {
    sb_ruleset rules = rules_of(4, 2, "2");
    rules.mine_count = 1;
    return game_after(&rules, "A1-B1 mines D2; A1-A2 mines D2; D1; D1");
}

static void expect_printed(const char *body, const char *expected) {
    sb_referee *game = small_game();
    assert_string_equal(run_lua_in(game, body).printed, expected);
    sb_referee_free(game);
}

TEST(maps_are_made_from_numbers_tables_lists_and_marks) {
    expect_printed(ROW "row(sea.map()) row(sea.map(2)) row(sea.map{B1 = 3, D2 = -1, Z9 = 5}) "
                       "row(sea.map{'a1', 'A1-B1'}) row(sea.marked(view, {miss = 7}, 1)) "
                       "local one = sea.map(1) local copy = sea.map(one) copy.B2, copy[1] = 5, 0 "
                       "print(one.B2, copy[6], copy.A1, copy.E1, copy[9], #copy)",
                   "0 0 0 0 0 0 0 0\n2 2 2 2 2 2 2 2\n0 3 0 0 0 0 0 -1\n2 1 0 0 0 0 0 0\n"
                   "1 1 1 7 1 1 1 1\n1.0\t5.0\t0.0\tnil\tnil\t8\n");
}

TEST(arithmetic_goes_item_by_item) {
    expect_printed(ROW "local a, b = sea.map{A1 = 4, B1 = 2}, sea.map(2) "
                       "row(a + b) row(1 - a) row(a * a / b) row(-(a + 1)) row(a:above(2)) "
                       "row(a:at_least(3)) row(a:at_most(b)) row(a:around()) row(a:around(true)) "
                       "assert(b:add(a, 0.5) == b) row(b) print(a:sum(), a:sum(b))",
                   "6 4 2 2 2 2 2 2\n-3 -1 1 1 1 1 1 1\n8 2 0 0 0 0 0 0\n-5 -3 -1 -1 -1 -1 -1 -1\n"
                   "1 0 0 0 0 0 0 0\n4 3 3 3 3 3 3 3\n2 2 0 0 0 0 0 0\n2 4 2 0 4 2 0 0\n"
                   "2 4 2 0 6 6 2 0\n4 3 2 2 2 2 2 2\n6.0\t22.0\n");
}

TEST(max_keeps_to_its_mask_and_breaks_ties_from_its_start) {
    expect_printed(ROW "local a = sea.map{A1 = 0/0, B1 = 2, C2 = 2, D2 = 9} "
                       "local mask = 1 - sea.map{'D2'} print(a:max()) print(a:max(mask)) "
                       "print(a:max(mask, 'C1')) print(a:max(mask, 'D2')) print(a:max(0))",
                   "9.0\tD2\n2.0\tB1\n2.0\tC2\n2.0\tB1\n-inf\tnil\n");
}

TEST(draws_go_by_weight) {
    expect_printed(ROW "local a, seen = sea.map{A1 = 1, B1 = -5, C2 = 3}, sea.map() "
                       "for _ = 1, 4000 do local cell = a:draw() seen[cell] = seen[cell] + 1 end "
                       "row(seen) print(sea.map():draw()) row(sea.map{A1 = 1, B1 = 100}:noise())",
                   "991 0 0 0 0 0 3009 0\nnil\n0.840009 55.5021 0 0 0 0 0 0\n");
}

TEST(places_fold_and_spread_over_cells_and_berths) {
    expect_printed(ROW SHOW
                   "local afloat, sunk, mines = sea.places(view) local places = afloat[1] "
                   "print(places.size, places.count, places.label, #sunk, #mines, mines.count) "
                   "print(show{places[1], places[2], places.berths[1]}, #places, places[9]) "
                   "local map = sea.map{A1 = 2, B1 = 3, C2 = 5} "
                   "row(places:sum(map)) row(places:max(map)) row(places:product(map + 1, 10)) "
                   "row(places.berths:sum(1)) row(places:spread(1)) "
                   "assert(places.berths:spread(places:sum(sea.map{'A1'}), map) == map) row(map)",
                   "2\t1\t2\t0\t7\t1\n{{A1 B1} {A1 A2} {C1 A2 B2 C2}}\t8\tnil\n"
                   "5 2 3 3 5 0 5 5\n3 2 3 3 5 0 5 5\n120 30 40 40 60 10 60 60\n"
                   "4 2 6 4 4 4 6 4\n2 3 2 0 2 3 3 1\n2 4 1 0 1 2 6 0\n");
}

TEST(keys_are_those_of_the_positive_items) {
    expect_printed(SHOW "local a = sea.map{A1 = 1, B1 = -5, C2 = 3, D2 = 0/0} "
                        "print(show(a:keys()), show(a:keys(1 - sea.map{'A1'})), "
                        "show(sea.places(view)[1]:sum(sea.map{'A1'}):keys()))",
                   "{A1 C2}\t{C2}\t{1 2}\n");
    expect_printed(API_2 "print(sea.map().keys, sea.map().power, sea.votes)", "nil\tnil\tnil\n");
}

TEST(powers_are_whole) {
    expect_printed("local a = sea.map{A1 = -2, B1 = 0.5} for _, n in ipairs{1, 2, 5, 16} do "
                   "local b = a:power(n) print(b.A1, b.B1 * 65536, b.C1) end "
                   "print(a.A1, (pcall(a.power, a, 0)), (pcall(a.power, a, 65)), "
                   "(pcall(a.power, a, 1.5)))",
                   "-2.0\t32768.0\t0.0\n4.0\t16384.0\t0.0\n-32.0\t2048.0\t0.0\n65536.0\t1.0\t0.0\n"
                   "-2.0\tfalse\tfalse\tfalse\n");
}

TEST(only_the_usual_spelling_of_a_cell_is_a_key) {
    expect_printed("local a = sea.map(1) for _, key in ipairs{'a1', 'A0', 'A01', 'A3', 'A10', 'A', "
                   "'@1', 'A1 ', 'A1\\0', '1A', true} do assert(not a[key], key) end print(a.D2)",
                   "1.0\n");
}

TEST(votes_are_what_the_places_add_up_to) {
    for (int round = 0; round < 200; round++) {
        sb_random random = sb_random_from_seed((uint64_t)round);
        const sb_ruleset rules =
            round % 2 ? random_house_rules(7, &random) : random_rules(round / 2, &random);
        sb_referee *game = random_game(&rules, &random);
        sb_referee_rewind(game, sb_referee_event_count(game) / 2, game);
        if (game->position.phase == SB_FIRING) {
            run_lua_in(
                game,
                "local weights, boosts = sea.map(2):noise(), sea.map(9):noise() "
                "local votes, wanted = sea.votes(view, 1.5, weights, boosts), sea.map() "
                "local room = 1 / (1 + 1.5 * (#view.afloat - 1) / math.max(#view.targets, 1)) "
                "for _, places in ipairs((sea.places(view))) do "
                "  local own = places.berths:product(sea.marked(view, {unknown = room}, 1)) "
                "  own = places:product(weights, own) "
                "  places:spread(places:product(boosts, own) * places.count / own:sum(), wanted) "
                "end "
                "assert(wanted:sum() > 0) for i = 1, #votes do "
                "  assert(math.abs(votes[i] - wanted[i]) <= 1e-9 * wanted[i]) end");
        }
        sb_referee_free(game);
    }
}

TEST(they_are_keys_in_the_order_they_were_made_and_show_no_address) {
    expect_printed(
        ROW "local keys = {sea.map(), {}, sea.places(view)[1], sea.map()} local set = {} "
            "for i = 4, 1, -1 do set[keys[i]] = i end for _, i in pairs(set) do print(i) end "
            "print(keys[1], getmetatable(keys[3]))",
        "1\n2\n3\n4\nsea.Numbers: 0x00000001\tsea.Places\n");
}

TEST(a_mistake_says_what_was_wanted) {
    static const char *const cases[][2] = {
        {"local _ = sea.map() + places:sum(1)", "got 8 weights, not a number or a map"},
        {"places:spread(sea.map())", "got a map, not a number or 8 weights"},
        {"places:sum(view.enemy)", "got a table, not a number or a map"},
        {"places.sum(sea.map())", "places expected"},
        {"sea.map().sum(places)", "map or weights expected"},
        {"sea.map().E1 = 1", "\"E1\" is no key of a map"},
        {"sea.map(view.enemy)", "sea.marked makes a map of marks"},
        {"sea.map{'E1'}", "E1 is off the grid"},
        {"sea.marked(view, {hits = 1})", "give a number for each mark"},
        {"sea.votes(view, -1)", "the crowding cannot be negative"},
        {"sea.mapp()", "did you mean sea.map?"}};
    sb_referee *game = small_game();
    for (size_t i = 0; i < SB_COUNT_OF(cases); i++) {
        sb_buffer body = {0};
        sb_buffer_printf(&body, "local places = sea.places(view)[1] %s", cases[i][0]);
        const trial result = try_fire(body.bytes, game, SB_DEFAULT_BUDGET);
        assert_contains(result.report.text, cases[i][1]);
        sb_buffer_free(&body);
    }
    sb_referee_free(game);
}

TEST(their_work_and_memory_count_against_the_budget) {
    sb_referee *game = russian_opening();
    const sb_budget budget = {2000000, 200000};
    const trial busy = try_fire(API_2 "local berths, map = sea.places(view)[1].berths, sea.map() "
                                      "for _ = 1, 4000 do berths:spread(1, map) end",
                                game, budget);
    assert_int_equal(busy.action.forfeit, SB_FORFEIT_BUDGET);
    const trial greedy =
        try_fire(API_2 "local kept = {} for i = 1, 400 do kept[i] = sea.map() end", game, budget);
    assert_int_equal(greedy.action.forfeit, SB_FORFEIT_MEMORY);
    sb_referee_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maps_are_made_from_numbers_tables_lists_and_marks),
        cmocka_unit_test(arithmetic_goes_item_by_item),
        cmocka_unit_test(max_keeps_to_its_mask_and_breaks_ties_from_its_start),
        cmocka_unit_test(draws_go_by_weight),
        cmocka_unit_test(places_fold_and_spread_over_cells_and_berths),
        cmocka_unit_test(keys_are_those_of_the_positive_items),
        cmocka_unit_test(powers_are_whole),
        cmocka_unit_test(only_the_usual_spelling_of_a_cell_is_a_key),
        cmocka_unit_test(votes_are_what_the_places_add_up_to),
        cmocka_unit_test(they_are_keys_in_the_order_they_were_made_and_show_no_address),
        cmocka_unit_test(a_mistake_says_what_was_wanted),
        cmocka_unit_test(their_work_and_memory_count_against_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
