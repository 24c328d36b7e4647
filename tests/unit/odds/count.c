#include "base/error.h"
#include "odds/context.h"
#include "odds/odds.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/positions.h"
#include "support/unit.h"

static sb_odds *odds;

static sb_counts count(const sb_ruleset *rules, const sb_board *board) {
    sb_counts counts;
    assert_ok(sb_count_layouts(odds, rules, board, SB_WORK_MOST, &counts, &error));
    return counts;
}

static sb_counts count_empty(sb_ruleset rules) {
    sb_board board;
    sb_board_start(&board, &rules);
    return count(&rules, &board);
}

#define assert_count(count, digits) assert_string_equal(sb_count_decimal(count).text, digits)

static sb_ruleset touching(sb_touching rule, sb_ruleset rules) {
    rules.touching = rule;
    return rules;
}

TEST(empty_boards_have_the_published_counts) {
    assert_count(count_empty(rules_of(6, 6, "4332221111")).layouts, "0");
    assert_count(count_empty(rules_of(8, 6, "4332221111")).layouts, "0");
    assert_count(count_empty(rules_of(7, 7, "4332221111")).layouts, "406664");
    assert_count(count_empty(rules_of(8, 8, "4332221111")).layouts, "20774262284");
    assert_count(count_empty(rules_of(9, 9, "4332221111")).layouts, "15624844160880");
    assert_count(count_empty(rules_of(10, 10, "54332")).layouts, "1925751392");
    assert_count(count_empty(touching(SB_TOUCHING_ANY, rules_of(10, 10, "54332"))).layouts,
                 "15046987768");
    const sb_counts russian = count_empty(rules_of(10, 10, "4332221111"));
    assert_count(russian.layouts, "1855545978831780");
    assert_count(russian.cells[cell_of("A1")], "438487728189216");
    assert_count(russian.cells[cell_of("C1")], "475795243932227");
    assert_count(russian.cells[cell_of("B2")], "273993917558420");
    assert_count(russian.cells[cell_of("E5")], "338709200686772");
}

static void add_layout(const sb_fleet *layout, void *context) {
    sb_counts *counts = context;
    counts->layouts++;
    for (int ship = 0; ship < layout->ship_count; ship++) {
        for (int i = 0; i < layout->ships[ship].size; i++) {
            counts->cells[sb_piece_cell(layout->ships[ship], i)]++;
        }
    }
}

/* Returns whether the board is possible. */
static bool compare_with_enumeration(const sb_ruleset *rules, const sb_board *board, int round) {
    sb_counts expected = {0};
    each_layout(rules, board, add_layout, &expected);
    const sb_counts counts = count(rules, board);
    require(counts.layouts == expected.layouts, "round %d: %s layouts, not %s", round,
            sb_count_decimal(counts.layouts).text, sb_count_decimal(expected.layouts).text);
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        const bool sunk = board->marks[cell] == SB_MARK_SUNK;
        require(counts.cells[cell] == (sunk ? expected.layouts : expected.cells[cell]),
                "round %d: cell %d differs", round, cell);
    }
    return counts.layouts > 0;
}

/* The layouts of the pieces, were there no rules: what enumeration costs. */
static double rough_size(const sb_ruleset *rules, const sb_board *board) {
    double size = 1;
    for (int i = 0; i < board->afloat_count + rules->mine_count - board->mines_found; i++) {
        size *= 1 + board->open_count / (1 + i / 2.0);
    }
    return size;
}

TEST(positions_from_games_agree_with_enumeration) {
    const uint32_t most_unfolded = odds->workspace.most_unfolded;
    sb_random random = sb_random_from_seed(1);
    for (int round = 0; round < 2000;) {
        const sb_ruleset rules = random_rules(round % OPTION_COMBINATIONS, &random);
        const int shots = sb_random_below(&random, 2 * rules.width * rules.height);
        const sb_board board = random_board(&rules, shots, &random);
        if (rough_size(&rules, &board) < 100000) {
            odds->workspace.vectors =
                (sb_vectors)sb_random_below(&random, (int)sb_best_vectors() + 1);
            odds->workspace.most_unfolded = sb_random_below(&random, 2) ? 0 : most_unfolded;
            assert_true(compare_with_enumeration(&rules, &board, round++));
        }
    }
    odds->workspace.most_unfolded = most_unfolded;
    odds->workspace.vectors = sb_best_vectors();
}

TEST(scribbled_boards_agree_with_enumeration) {
    sb_random random = sb_random_from_seed(2);
    int possible = 0;
    for (int round = 0; round < 2000;) {
        const sb_ruleset rules = random_rules(round % OPTION_COMBINATIONS, &random);
        sb_board board;
        sb_board_start(&board, &rules);
        for (int i = sb_random_below(&random, 5); i > 0; i--) {
            const int column = sb_random_below(&random, rules.width);
            const sb_cell cell = sb_cell_at(column, sb_random_below(&random, rules.height));
            board.marks[cell] = (uint8_t)sb_random_below(&random, SB_MARK_PENDING + 1);
            /* The counter takes a short cut on a symmetric board. */
            const sb_problem shape = sb_problem_of_board(&rules, &board);
            board.marks[sb_turn_cell(&shape, round % SB_TRANSPOSE, cell)] = board.marks[cell];
        }
        if (rough_size(&rules, &board) < 30000) {
            possible += compare_with_enumeration(&rules, &board, round++);
        }
    }
    assert_in_range(possible, 500, 1800);
}

/* Frontiers of more than two words, and more usages than a set has bits. */
TEST(large_grids_and_varied_fleets_agree_with_enumeration) {
    sb_random random = sb_random_from_seed(3);
    for (int round = 0; round < 9; round++) {
        const sb_ruleset wide =
            touching((sb_touching)(round % 3), rules_of(26, 8 + 2 * round, "92"));
        const sb_board sparse = random_board(&wide, 60, &random);
        assert_true(compare_with_enumeration(&wide, &sparse, round));
    }
    for (int round = 0; round < 30;) {
        sb_ruleset varied = touching((sb_touching)(round % 3), rules_of(12, 12, "987654321"));
        varied.mine_count = 1;
        sb_board board = random_board(&varied, 0, &random);
        const sb_placement placement = {.rules = &varied};
        sb_fleet layout;
        assert_ok(sb_plain_placer().complete(NULL, &placement, &random, &layout, &error));
        const sb_cells ships = sb_fleet_ship_cells(&layout);
        for (sb_cell cell = 0; sb_on_grid(&varied, cell); cell = sb_next_cell(&varied, cell)) {
            const bool spared = cell == layout.mines[0] || sb_random_below(&random, 12) == 0;
            board.marks[cell] =
                sb_cells_has(&ships, cell) || spared ? SB_MARK_UNKNOWN : SB_MARK_MISS;
        }
        board.marks[layout.ships[round % 9].corner] = SB_MARK_REVEALED;
        assert_true(compare_with_enumeration(&varied, &board, round++));
    }
}

TEST(a_ship_afloat_is_not_hit_in_all_its_cells) {
    const sb_ruleset rules = touching(SB_TOUCHING_ANY, rules_of(4, 1, "22"));
    sb_board board;
    sb_board_start(&board, &rules);
    board.marks[cell_of("B1")] = board.marks[cell_of("C1")] = SB_MARK_HIT;
    assert_count(count(&rules, &board).layouts, "1");
    board.marks[cell_of("A1")] = SB_MARK_REVEALED;
    assert_count(count(&rules, &board).layouts, "1");
    board.marks[cell_of("A1")] = SB_MARK_HIT;
    assert_count(count(&rules, &board).layouts, "0");
}

static sb_ruleset boats(int width, int height, int count, int mines) {
    sb_ruleset rules = touching(SB_TOUCHING_ANY, rules_of(width, height, "1"));
    rules.ship_count = count;
    rules.mine_count = mines;
    memset(rules.fleet, 1, (size_t)count);
    sb_ruleset_set_sizes(&rules, rules.fleet, rules.ship_count);
    return rules;
}

/* Boats that may touch are counted by binomial coefficients. */
TEST(counts_pass_64_bits_and_are_refused_past_128) {
    assert_count(count_empty(boats(11, 6, 33, 0)).layouts, "7219428434016265740");
    assert_count(count_empty(boats(17, 4, 34, 0)).layouts, "28453041475240576740");
    const sb_counts half = count_empty(boats(10, 10, 50, 0));
    assert_count(half.layouts, "100891344545564193334812497256");
    assert_count(half.cells[cell_of("J10")], "50445672272782096667406248628");
    const sb_counts mined = count_empty(boats(10, 10, 10, 10));
    assert_count(mined.layouts, "99026143582326261786805320");
    assert_count(mined.cells[cell_of("C4")], "9902614358232626178680532");

    const sb_ruleset too_many[] = {boats(12, 12, 72, 0), boats(10, 10, 33, 33),
                                   boats(26, 26, 100, 576)};
    for (size_t i = 0; i < SB_COUNT_OF(too_many); i++) {
        sb_board board;
        sb_counts counts;
        sb_board_start(&board, &too_many[i]);
        assert_fails(sb_count_layouts(odds, &too_many[i], &board, SB_WORK_MOST, &counts, &error),
                     SB_LIMIT, "128 bits");
    }
    assert_count(~(sb_count)0, "340282366920938463463374607431768211455");
}

TEST(past_the_limit_little_work_is_done) {
    const sb_ruleset large[] = {rules_of(26, 26, "4332221111"), rules_of(18, 18, "54332"),
                                rules_of(26, 26, "999888777666555444333222111")};
    for (size_t i = 0; i < SB_COUNT_OF(large); i++) {
        sb_board board;
        sb_counts counts;
        sb_board_start(&board, &large[i]);
        assert_fails(sb_count_layouts(odds, &large[i], &board, SB_WORK_PLAY, &counts, &error),
                     SB_LIMIT, "too many layouts");
        assert_in_range(counts.work, 1, SB_WORK_PLAY / 5);
    }
}

static void assert_same_counts(const sb_counts *first, const sb_counts *second) {
    assert_true(first->layouts == second->layouts);
    assert_int_equal(first->work, second->work);
    assert_memory_equal(first->cells, second->cells, sizeof first->cells);
}

TEST(results_depend_on_neither_memo_nor_processor) {
    sb_random random = sb_random_from_seed(4);
    for (int round = 0; round < 18; round++) {
        sb_ruleset rules = touching((sb_touching)(round % 3), rules_of(9, 8, "4332211"));
        rules.mine_count = round % 2;
        const sb_board board = random_board(&rules, 2 * round, &random);
        const sb_counts first = count(&rules, &board);
        const sb_counts recalled = count(&rules, &board);
        assert_same_counts(&first, &recalled);
        for (int vectors = 0; vectors <= (int)sb_best_vectors(); vectors++) {
            sb_odds *fresh = NULL;
            sb_counts again;
            assert_ok(sb_odds_new(&fresh, &error));
            fresh->workspace.vectors = (sb_vectors)vectors;
            assert_ok(sb_count_layouts(fresh, &rules, &board, SB_WORK_MOST, &again, &error));
            assert_same_counts(&first, &again);
            sb_odds_free(fresh);
        }
        /* A remembered answer is not given to one who could not have afforded it. */
        sb_counts refused;
        assert_int_equal(sb_count_layouts(odds, &rules, &board, first.work / 2, &refused, NULL),
                         SB_LIMIT);
    }
}

static int places_on(const sb_ruleset *rules, const sb_board *board, int length,
                     sb_segment *ships) {
    const sb_problem problem = sb_problem_of_board(rules, board);
    return sb_problem_places(&problem, length, ships);
}

TEST(placements_and_density_follow_what_is_known) {
    const sb_ruleset rules = rules_of(4, 2, "221");
    sb_board board;
    sb_board_start(&board, &rules);
    sb_segment ships[SB_MAX_PLACEMENTS];
    assert_int_equal(places_on(&rules, &board, 2, ships), 10);
    assert_int_equal(places_on(&rules, &board, 5, ships), 0);

    board.marks[cell_of("A1")] = SB_MARK_HIT;
    board.marks[cell_of("D2")] = SB_MARK_MISS;
    const sb_fleet expected = layout_of("A1-B1 A1-A2 C1-D1 C1-C2");
    assert_int_equal(places_on(&rules, &board, 2, ships), expected.ship_count);
    for (int i = 0; i < 4; i++) {
        assert_true(sb_pieces_equal(sb_segment_piece(ships[i]), expected.ships[i]));
    }
}

/* A context that ran out of memory must still give the right answer afterwards. */
static sb_status count_afresh(void *context, sb_error *error) {
    const sb_ruleset *rules = context;
    sb_odds *fresh = NULL;
    sb_board board;
    sb_counts counts;
    sb_board_start(&board, rules);
    SB_TRY(sb_odds_new(&fresh, error));
    const sb_status status = sb_count_layouts(fresh, rules, &board, SB_WORK_MOST, &counts, error);
    if (status == SB_OK ||
        sb_count_layouts(fresh, rules, &board, SB_WORK_MOST, &counts, NULL) == SB_OK) {
        assert_count(counts.layouts, "406664");
    }
    sb_odds_free(fresh);
    return status;
}

TEST(each_allocation_may_fail) {
    sb_ruleset rules = rules_of(7, 7, "4332221111");
    assert_true(fail_each_allocation(count_afresh, &rules) > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(empty_boards_have_the_published_counts),
        cmocka_unit_test(positions_from_games_agree_with_enumeration),
        cmocka_unit_test(scribbled_boards_agree_with_enumeration),
        cmocka_unit_test(large_grids_and_varied_fleets_agree_with_enumeration),
        cmocka_unit_test(a_ship_afloat_is_not_hit_in_all_its_cells),
        cmocka_unit_test(counts_pass_64_bits_and_are_refused_past_128),
        cmocka_unit_test(past_the_limit_little_work_is_done),
        cmocka_unit_test(results_depend_on_neither_memo_nor_processor),
        cmocka_unit_test(placements_and_density_follow_what_is_known),
        cmocka_unit_test(each_allocation_may_fail),
    };
    const int failures =
        sb_odds_new(&odds, NULL) != SB_OK || cmocka_run_group_tests(tests, NULL, NULL);
    sb_odds_free(odds);
    return failures;
}
