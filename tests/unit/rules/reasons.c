/* Why an answer about a hidden grid is refused, and what happens at the search's limits. */
#include "base/error.h"
#include "base/memory.h"
#include "formats/replay/reader.h"
#include "rules/hidden/call.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/unit.h"
#include "support/variants.h"

/* Two hidden fleets, of which only b's is fired at. `settings` change `russian`, and end in NULL.
 */
static sb_referee *paper_game(const char *const *settings) {
    size_t count = 0;
    while (settings[count]) {
        count++;
    }
    sb_named_rules variant;
    sb_referee *game = NULL;
    assert_ok(sb_variant_load_with("russian", settings, count, &variant, &error));
    assert_ok(sb_referee_new(&variant.rules, &game, &error));
    sb_referee_start(game, &variant.rules, (sb_terms){.format = 2, .one_sided = true});
    for (int seat = 0; seat < 2; seat++) {
        const sb_move move = {.kind = SB_MOVE_PLACE, .seat = (sb_seat)seat, .secrecy = SB_HIDDEN};
        assert_ok(sb_referee_apply(game, &move, NULL, &error));
    }
    return game;
}

static sb_played_move volley_of(const sb_referee *game, const char *text, size_t size) {
    char line[200];
    snprintf(line, sizeof line, "a fires %.*s", (int)size, text);
    sb_played_move event;
    assert_ok(sb_parse_event(line, &game->position.rules, &event, &error));
    return event;
}

/* Volleys with ';' between them. Plays all but the last, and returns that. */
static sb_played_move lead_up_to(sb_referee *game, const char *volleys) {
    for (const char *end; (end = strchr(volleys, ';')); volleys = end + 1) {
        const sb_played_move event = volley_of(game, volleys, (size_t)(end - volleys));
        sb_refusal refusal = {0};
        require(sb_referee_accept(game, &event.action, event.shots, &refusal) == SB_OK, "%s: %s",
                volleys, sb_refusal_pattern(refusal.kind));
    }
    return volley_of(game, volleys, strlen(volleys));
}

typedef struct example {
    const char *settings[5];
    const char *volleys;
    const char *outcome;
} example;

TEST(a_refusal_says_why) {
    static const example examples[] = {
        {{"fleet=[4,3]"},
         "A1 hit; A2 hit; A3 sunk; C1 hit; C2 hit; C3 sunk",
         "no ship of three is left"},
        {{"tells=nothing"},
         "A1 hit; A2 hit; A4 hit; A5 hit; A3 hit",
         "A1-A5 would be longer than any ship afloat"},
        {{NULL},
         "A1 hit; A2 hit; A3 hit; A4 hit",
         "A1-A4 would be sunk, as no longer ship is afloat"},
        {{"fleet=[2,1]"},
         "A1 hit; A2 sunk; C1 hit",
         "only ships of one cell are left, so a hit sinks one"},
        {{"fleet=[2,1]"},
         "C1 sunk; A1 hit; A2 hit",
         "A2 would be the last cell of the last ship, which sinks"},
        {{"grid=6x1", "fleet=[4,1]"}, "C1 miss", "there is no room left for the ship of four"},
        {{"grid=4x1", "fleet=[{name: Tug, size: 3}]"},
         "B1 miss",
         "there is no room left for the ship 'Tug'"},
        {{"grid=7x1", "fleet=[3,2]"},
         "C1 miss; A1 miss",
         "there is no room left for the whole fleet"},
        {{NULL}, "A1 hit; B1 miss; A2 miss", "there is no room left for the ship at A1"},
        {{NULL}, "B1 miss; A2 miss; A1 hit", "no ship that is left can lie on A1 in that way"},
        {{"grid=3x1", "fleet=[2]", "touching=any", "mines={count: 1}"},
         "A1 hit; B1 mine",
         "there is no room left for the ship at A1"},
        {{"grid=6x1", "fleet=[3]", "mines={count: 1}"},
         "A1 hit; B1 hit; E1 miss; F1 miss",
         "there is no room left for the whole fleet"},
        {{"grid=4x1", "fleet=[2]", "mines={count: 1}"},
         "B1 hit; D1 miss",
         "there is no room left for the mines"},
        {{"fleet=[3,2]", "tells=hits"},
         "A1 hit (2); A2 sunk (2); C1 hit (2)",
         "no ship of two is left"},
        {{"fleet={Cruiser: 3, Tug: 2}", "tells=hits", "touching=any"},
         "A1 hit (Cruiser); D1 hit (Cruiser)",
         "the ship 'Cruiser' cannot lie on both A1 and D1"},
        {{"fleet={Cruiser: 3, Tug: 2}", "tells=hits"}, "A1 hit", "the answer must name the ship"},
        {{"salvo=4"},
         "J9 miss, A1 hit, B1 miss, J1 miss; J5 miss, A2 miss, J3 miss, E5 miss",
         "there is no room left for the ship at A1"},
        {{"salvo=2", "totals=true", "tells=hits", "fleet=[3,2]"},
         "A1, J9 = hit (3), hit (3)",
         "no fleet fits that and all that was told before"},
    };
    for (size_t i = 0; i < sizeof examples / sizeof examples[0]; i++) {
        sb_referee *game = paper_game(examples[i].settings);
        const sb_played_move event = lead_up_to(game, examples[i].volleys);
        sb_refusal refusal;
        sb_error error;
        assert_int_equal(sb_referee_accept(game, &event.action, event.shots, &refusal), SB_ILLEGAL);
        sb_refusal_fail(&refusal, &error);
        assert_string_equal(error.message, examples[i].outcome);
        sb_referee_free(game);
    }
}

TEST(a_player_is_stopped_at_the_very_answer) {
    sb_referee *game = paper_game((const char *const[]){"salvo=4", NULL});
    sb_played_move event = lead_up_to(game, "B1 miss, A2 miss, A1 hit, J9 miss");
    sb_question question;
    sb_refusal refusal;
    event.shots[3].answer = SB_UNANSWERED;
    assert_false(sb_referee_ask(game, &event.action, event.shots, &question, &refusal));
    event.shots[2].answer = SB_SUNK;
    assert_true(sb_referee_ask(game, &event.action, event.shots, &question, &refusal));
    assert_int_equal(question.index, 3);
    sb_referee_free(game);
}

TEST(a_bare_sinking_means_the_ships_that_fit) {
    static const example examples[] = {
        {{"touching=any", "fleet=[3,2]"}, "A1 hit; B1 sunk", "A1-B1 "},
        {{"touching=any", "fleet=[3,2]"}, "A1 hit; B1 hit; C1 sunk", "A1-C1 B1-C1 "},
        {{"touching=any", "fleet=[3,2]"}, "A2 miss; A1 hit; B1 hit; C1 sunk", "A1-C1 "},
    };
    for (size_t i = 0; i < sizeof examples / sizeof examples[0]; i++) {
        sb_referee *game = paper_game(examples[i].settings);
        const sb_played_move event = lead_up_to(game, examples[i].volleys);
        sb_completions completions;
        assert_int_equal(sb_first_vague_claim(game, &event.action, event.shots), 0);
        assert_true(sb_complete_vague_claim(game, &event.action, event.shots, 0, &completions,
                                            &(sb_refusal){0}));
        char ships[100] = "";
        char *end = ships;
        for (int k = 0; k < completions.count; k++) {
            end = stpcpy(sb_spell_piece(end, completions.of[k].ship), " ");
        }
        assert_string_equal(ships, examples[i].outcome);
        sb_referee_free(game);
    }
}

/* Scattered misses leave ever less room for a crowd of mines, until it is hard to tell. */
TEST(a_hard_game_is_taken_on_trust_and_its_work_is_bounded) {
    sb_referee *game =
        paper_game((const char *const[]){"grid=26x26", "fleet=[1]", "mines={count: 150}", NULL});
    sb_random random = sb_random_from_seed(1);
    int unsettled = 0;
    for (int tries = 0; tries < 4 * SB_MAX_CELLS; tries++) {
        const int column = sb_random_below(&random, SB_MAX_SIDE);
        const sb_move move = {
            .kind = SB_MOVE_FIRE,
            .volley = {1, {sb_cell_at(column, sb_random_below(&random, SB_MAX_SIDE))}}};
        if (sb_referee_accept(game, &move, &(sb_reply){.answer = SB_MISS}, &(sb_refusal){0}) ==
            SB_OK) {
            unsettled += game->position.log.entries[sb_referee_event_count(game) - 1].unsettled;
        }
    }
    assert_true(unsettled > 0);
    assert_true(game->fitting.steps < SB_ANSWER_STEPS);
    assert_true(game->position.boards[SB_SEAT_B].open_count > 0);
    sb_referee_free(game);
}

static sb_status answer_hit(void *context, sb_error *error) {
    sb_referee *game = context;
    static const sb_move move = {.kind = SB_MOVE_FIRE, .volley = {1, {0}}};
    const int events = sb_referee_event_count(game);
    const sb_status status =
        sb_referee_accept(game, &move, &(sb_reply){.answer = SB_HIT}, &(sb_refusal){0});
    assert_int_equal(sb_referee_event_count(game), events + (status == SB_OK));
    return status == SB_OK ? SB_OK : sb_fail_memory(error);
}

TEST(the_check_survives_failed_allocations) {
    sb_referee *game = paper_game((const char *const[]){NULL});
    assert_true(fail_each_allocation(answer_hit, game) >= 2);
    sb_referee_free(game);
}

static int grants;
static ptrdiff_t taken;

static bool grant_some(ptrdiff_t bytes) {
    const bool granted = bytes <= 0 || grants-- > 0;
    taken += granted ? bytes : 0;
    return granted;
}

/* Only A1-C1 fits, and a check that could not be made must not pass B1-C1 too. */
TEST(the_search_keeps_to_the_bound_on_memory_and_guesses_nothing_without_it) {
    sb_referee *game = paper_game((const char *const[]){"touching=any", "fleet=[3,2]", NULL});
    const sb_played_move event = lead_up_to(game, "A2 miss; A1 hit; B1 hit; C1 sunk");
    sb_call call;
    sb_refusal refusal;
    int allowed = 0;
    sb_meter_memory(grant_some);
    for (grants = 0; !sb_call_open(&call, game, &event.action, event.shots, &refusal);) {
        assert_int_equal(sb_refusal_fail(&refusal, &(sb_error){0}), SB_NO_MEMORY);
        assert_int_equal(taken, 0);
        grants = ++allowed;
    }
    sb_meter_memory(NULL);
    assert_true(allowed > 0 && grants == 0);
    assert_int_equal(call.choice_count, 0);
    assert_int_equal(call.claims[0].ship.size, 3);
    sb_referee_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refusal_says_why),
        cmocka_unit_test(a_player_is_stopped_at_the_very_answer),
        cmocka_unit_test(a_bare_sinking_means_the_ships_that_fit),
        cmocka_unit_test(a_hard_game_is_taken_on_trust_and_its_work_is_bounded),
        cmocka_unit_test(the_check_survives_failed_allocations),
        cmocka_unit_test(the_search_keeps_to_the_bound_on_memory_and_guesses_nothing_without_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
