#include "game/draft.h"

#include "support/games.h"
#include "support/unit.h"

static sb_draft draft;
static sb_refusal refusal;

static void assert_preview(const char *cursor, const char *piece) {
    assert_string_equal(sb_piece_name(sb_draft_preview(&draft, cell_of(cursor))).text, piece);
}

static void lay_at(const char *cursor) {
    assert_true(sb_draft_lay(&draft, sb_draft_preview(&draft, cell_of(cursor)), &refusal));
}

TEST(pieces_come_largest_first_and_stay_on_the_grid) {
    sb_ruleset rules = rules_of(5, 5, "321");
    rules.mine_count = 1;
    sb_draft_start(&draft, &rules);
    assert_preview("E1", "C1-E1");
    sb_draft_turn(&draft);
    assert_preview("E5", "E3-E5");
    lay_at("A1");
    assert_preview("C1", "C1-C2");
    assert_false(sb_draft_lay(&draft, sb_draft_preview(&draft, cell_of("B1")), &refusal));
    assert_int_equal(refusal.kind, SB_REFUSE_TOUCHING);
    assert_int_equal(sb_draft_next_room(&draft, cell_of("A1")), cell_of("C1"));
    sb_draft_hold_next(&draft);
    sb_draft_hold_next(&draft);
    assert_true(sb_draft_holds_mine(&draft));
    lay_at("E5");
    assert_int_equal(draft.now.layout.mine_count, 1);
    lay_at("C1");
    lay_at("A5");
    assert_true(sb_draft_is_whole(&draft) && sb_fleet_check(&rules, &draft.now.layout, &refusal));
}

TEST(a_ship_that_fits_only_one_way_is_held_that_way) {
    const sb_ruleset rules = rules_of(2, 5, "4");
    sb_draft_start(&draft, &rules);
    assert_preview("B5", "B2-B5");
    sb_draft_turn(&draft);
    assert_preview("B5", "B2-B5");
}

TEST(every_step_can_be_undone) {
    const sb_ruleset rules = rules_of(5, 5, "32");
    const sb_fleet whole = layout_of("A1-C1 A5-B5");
    sb_piece lifted;
    sb_draft_start(&draft, &rules);
    lay_at("A1");
    assert_int_equal(sb_draft_kept(&draft)->ship_count, 1);
    sb_draft_fill(&draft, &whole);
    assert_int_equal(sb_draft_kept(&draft)->ship_count, 1);
    sb_cell cursor = cell_of("B1");
    assert_true(sb_draft_pick_up(&draft, &cursor));
    assert_int_equal(cursor, cell_of("A1"));
    assert_false(sb_draft_pick_up(&draft, &cursor));
    lay_at("A3");
    assert_int_equal(sb_draft_kept(&draft)->ship_count, 0);
    assert_true(sb_draft_undo(&draft, &lifted));
    assert_string_equal(sb_piece_name(lifted).text, "A3-C3");
    assert_true(sb_draft_undo(&draft, &lifted) && lifted.size == 0);
    assert_true(sb_fleet_contains(&draft.now.layout, &whole));
    assert_true(sb_draft_undo(&draft, &lifted) && sb_draft_undo(&draft, &lifted));
    assert_false(sb_draft_undo(&draft, &lifted));
}

TEST(bending_turning_and_mirroring_reach_every_form) {
    sb_ruleset rules = rules_of(6, 6, "5");
    rules.bent = true;
    sb_piece forms[SB_MAX_FORMS];
    bool reached[SB_MAX_FORMS] = {false};
    const int count = sb_kind_forms(&rules, 1, forms);
    sb_draft_start(&draft, &rules);
    /* There are twelve pentominoes. */
    for (int step = 0; step < 12 * SB_ORIENTATIONS; step++) {
        for (int i = 0; i < count; i++) {
            reached[i] |= sb_pieces_equal(forms[i], draft.now.held);
        }
        (step % 8 == 7 ? sb_draft_bend : step % 8 == 3 ? sb_draft_mirror : sb_draft_turn)(&draft);
    }
    for (int i = 0; i < count; i++) {
        require(reached[i], "%s is out of reach", sb_piece_name(forms[i]).text);
    }
    assert_true(sb_piece_is_straight(draft.now.held));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_come_largest_first_and_stay_on_the_grid),
        cmocka_unit_test(a_ship_that_fits_only_one_way_is_held_that_way),
        cmocka_unit_test(every_step_can_be_undone),
        cmocka_unit_test(bending_turning_and_mirroring_reach_every_form),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    sb_draft_free(&draft);
    return failures;
}
