/* The `sea` helpers. Their results are api 1: old replays rerun on them, so none may change. */
#include "support/scripts.h"
#include "support/unit.h"

/* Lua source of functions that print lists, and counts by cell as rows. */
#define PRINTERS                                                                                   \
    "local function list(...) local lists = {} for i, items in ipairs{...} do "                    \
    "  lists[i] = table.concat(items, ' ') end print(table.concat(lists, ' | ')) end "             \
    "local function grid(cells, ...) local rows = {} for y = 1, view.rules.height do "             \
    "  rows[y] = {} for x = 1, view.rules.width do rows[y][x] = cells[sea.cell(x, y)] end end "    \
    "  list(table.unpack(rows)) if ... then print(...) end end "

static void expect_printed(sb_referee *game, const char *body, const char *expected) {
    const trial result = run_lua_in(game, body);
    assert_string_equal(result.printed, expected);
    sb_referee_free(game);
}

/* The enemy's grid, with a 3 and a 2 afloat and a mine to find:
 *     . . . o #
 *     . . . o o
 *     o . o . .
 *     . x . . .
 *     o . o . .  */
static sb_referee *midgame(void) {
    sb_ruleset rules = rules_of(5, 5, "321");
    rules.mine_count = 1;
    return game_after(&rules, "A1-C1 A3-B3 E5 mines A5; B3-B5 A1-B1 E1 mines E5; E1; E1; B4; E2");
}

TEST(cells_and_neighbours) {
    expect_printed(midgame(),
                   PRINTERS
                   "print(sea.cell(1, 1), sea.cell(5.0, 2), sea.cell(6, 1), sea.cell(1, 0), "
                   "sea.cell(math.mininteger, 1), sea.xy 'B5') "
                   "list(sea.neighbours 'A1', sea.neighbours 'c3', sea.neighbours('E4', true)) "
                   "list(sea.cells 'B4-B2', sea.cells 'D4')",
                   "A1\tE2\tnil\tnil\tnil\t2\t5\n"
                   "B1 A2 | C2 B3 D3 C4 | D3 E3 D4 D5 E5\n"
                   "B2 B3 B4 | D4\n");
}

TEST(placements_and_density) {
    expect_printed(
        midgame(),
        PRINTERS "list(table.unpack(sea.placements(view, 3))) grid(sea.density(view)) "
                 "print(#sea.placements(view, 6), #sea.placements(view, 1 << 40))",
        "A1 B1 C1 | A2 B2 C2 | B2 B3 B4 | B3 B4 B5 | D3 D4 D5 | E3 E4 E5 | A4 B4 C4 | B4 C4 D4\n"
        "3 4 3 0 0 | 3 5 3 0 0 | 0 3 0 3 3 | 2 8 3 5 4 | 0 2 0 3 3\n"
        "0\t0\n");
}

TEST(odds_are_exact_or_say_so) {
    expect_printed(midgame(), PRINTERS "grid(sea.odds(view)) grid(sea.odds(view, 0))",
                   "37 42 37 0 150 | 23 26 23 0 0 | 0 53 0 23 37 | 59 150 53 26 42 | 0 59 0 23 37\n"
                   "150\ttrue\n"
                   "69459 78124 66881 0 281600 | 44647 49506 42260 0 0 | 0 100967 0 42260 66881 | "
                   "111356 281600 100967 49506 78124 | 0 111356 0 44647 69459\n"
                   "281600\tfalse\n");
    /* 1,855,545,978,831,780 layouts, of which 438,487,728,189,216 have a ship on A1. */
    expect_printed(
        russian_opening(),
        "local cells, total, exact = sea.odds(view) "
        "print(total == 1855545978831780 >> 11, cells.A1 == 438487728189216 >> 11, exact)"
        "cells, total, exact = sea.odds(view, 1000000) print(cells.A1, total, exact)",
        "true\ttrue\ttrue\n"
        "366118\t1536000\tfalse\n");
}

TEST(samples_and_fleets) {
    expect_printed(midgame(),
                   PRINTERS "for _ = 1, 3 do list(sea.sample(view)) end list(sea.random_fleet()) "
                            "list(sea.random_fleet{ships = {'E5'}, mines = {'A1'}, "
                            "avoid = {'C1', 'C2', 'C3'}})",
                   "A4-C4 B1-C1 E1 | E4\n"
                   "A1-C1 A4-B4 E1 | D4\n"
                   "A4-C4 E3-E4 E1 | C2\n"
                   "B2-D2 E4-E5 A5 | C4\n"
                   "A3-A5 D1-E1 E5 | A1\n");
    expect_printed(russian_opening(), PRINTERS "list((sea.sample(view)), (sea.random_fleet{}))",
                   "B4-B7 D2-D4 H6-H8 J4-J5 J9-J10 F10-G10 B2 H4 E7 C9 | A10-D10 A1-C1 F3-F5 H4-I4 "
                   "B6-C6 A8-B8 E1 B3 I8 J10\n");
}

TEST(nothing_fits_an_impossible_board) {
    expect_printed(midgame(),
                   "view.enemy.A4, view.enemy.B3 = 'hit', 'hit' "
                   "print(sea.sample(view), select(2, sea.odds(view))) "
                   "print(sea.random_fleet{avoid = view.targets})",
                   "nil\t0\ttrue\nnil\n");
}

TEST(an_edited_view_gives_what_the_real_one_would) {
    static const char questions[] = PRINTERS "grid(sea.density(v)) grid(sea.odds(v)) "
                                             "list(sea.sample(v)) print(#sea.placements(v, 2))";
    static const char *const edits[] = {
        "local v = sea.copy(view) v.enemy.A1 = 'miss' v.enemy.E1 = 'sunk' v.enemy.C3 = 'pending' "
        "v.afloat = {2, 3} v.sunk[1] = {'E1'} ",
        "local v = setmetatable({afloat = {3, 2}, sunk = {{'e1'}}, enemy = setmetatable("
        "{A1 = 'miss', E1 = 'sunk'}, {__index = view.enemy})}, {__index = view}) "};
    const sb_ruleset rules = rules_of(5, 5, "321");
#define PLACED "A1-C1 A3-B3 E5; B3-B5 B1-C1 E1"
    sb_referee *before = game_after(&rules, PLACED);
    sb_referee *after = game_after(&rules, PLACED "; A1; E1; E1; E2");
    sb_buffer body = {0};
    sb_buffer_printf(&body, "local v = view %s", questions);
    const trial real = run_lua_in(after, body.bytes);
    for (size_t i = 0; i < SB_COUNT_OF(edits); i++) {
        sb_buffer_clear(&body);
        sb_buffer_printf(&body, "%s%s", edits[i], questions);
        const trial imagined = run_lua_in(before, body.bytes);
        assert_string_equal(imagined.printed, real.printed);
    }
    sb_buffer_free(&body);
    sb_referee_free(before);
    sb_referee_free(after);
}

TEST(the_default_budget_has_room_for_monte_carlo) {
    const trial result =
        run_lua("local counts = sea.density(view) for _ = 1, 10000 do "
                "  for _, ship in ipairs(sea.sample(view)) do "
                "    for _, at in ipairs(sea.cells(ship)) do counts[at] = counts[at] + 1 end "
                "  end end");
    assert_in_range(result.peak.instructions, 1000000, SB_DEFAULT_BUDGET.instructions / 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_and_neighbours),
        cmocka_unit_test(placements_and_density),
        cmocka_unit_test(odds_are_exact_or_say_so),
        cmocka_unit_test(samples_and_fleets),
        cmocka_unit_test(nothing_fits_an_impossible_board),
        cmocka_unit_test(an_edited_view_gives_what_the_real_one_would),
        cmocka_unit_test(the_default_budget_has_room_for_monte_carlo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
