/* Two people type random games under every combination of options, with slips between moves. */
#include "game/entrants.h"
#include "os/files.h"
#include "plain/plain.h"
#include "rules/fleet.h"
#include "support/allocations.h"
#include "support/controllers.h"
#include "support/games.h"
#include "support/unit.h"
#include "text/text.h"
#include "text/words.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

enum { ROUNDS = 150 };

static const sb_ruleset usual;

static const char *const separators[] = {" ",  ", ",        "\n",    "\r\n",
                                         "\r", "\nboard\n", " foo ", "\n\nstatus\nfleet\nhelp\n"};

static void type_piece(sb_buffer *typed, sb_piece piece, sb_random *random) {
    sb_buffer_printf(typed, "%s%s", separators[sb_random_below(random, SB_COUNT_OF(separators))],
                     text_ship_name(&usual, piece).text);
}

static void type_action(sb_buffer *typed, const sb_move *action, sb_random *random) {
    if (action->kind == SB_MOVE_PLACE) {
        const sb_fleet *layout = &action->layout;
        for (int i = 0; i < sb_fleet_piece_count(layout); i++) {
            type_piece(typed, sb_fleet_piece(layout, i), random);
        }
    } else if (action->kind == SB_MOVE_FIRE) {
        if (action->volley.count > 1) {
            sb_buffer_printf(typed, "%s\nundo\n",
                             text_cell_name(&usual, action->volley.cells[1]).text);
        }
        for (int i = 0; i < action->volley.count; i++) {
            type_piece(typed, sb_one_cell(action->volley.cells[i]), random);
        }
    } else if (action->kind == SB_MOVE_REVEAL) {
        type_piece(typed, sb_one_cell(action->revealed), random);
    } else {
        sb_buffer_text(typed, action->kind == SB_MOVE_HINT ? "hint" : "resign");
    }
    sb_buffer_text(typed, "\n");
}

/* Plays a game that people could play, and notes what they would type. */
static sb_referee *invent_game(const sb_ruleset *rules, sb_random *random, sb_buffer *typed) {
    sb_referee *game = NULL;
    assert_ok(sb_referee_new(rules, &game, &error));
    while (game->position.phase != SB_OVER) {
        const sb_view view = sb_referee_view(game, game->position.turn);
        sb_move action;
        random_action(&view, random, &action);
        if (action.kind == SB_MOVE_FORFEIT ||
            (action.kind == SB_MOVE_HINT &&
             (view.phase != SB_FIRING ||
              view.log->entries[view.log->entry_count - 1].kind == SB_MOVE_HINT))) {
            continue;
        }
        if (action.kind == SB_MOVE_FIRE) {
            action.volley.count = view.required;
        }
        type_action(typed, &action, random);
        assert_ok(sb_referee_apply(game, &action, NULL, &error));
    }
    return game;
}

typedef struct typed_game {
    sb_referee *expected;
    sb_buffer typed;
} typed_game;

static sb_status play_quietly(sb_controller *controller, const sb_buffer *typed, sb_error *error) {
    char path[] = "/tmp/seabattle-typed-XXXXXX";
    const int input = mkstemp(path);
    require(input >= 0 && write(input, typed->bytes, typed->size) == (ssize_t)typed->size &&
                freopen(path, "r", stdin),
            "cannot make the input");
    unlink(path);
    close(input);
    fflush(stdout);
    const int kept_output = dup(STDOUT_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    require(kept_output >= 0 && nowhere >= 0, "cannot hide the output");
    dup2(nowhere, STDOUT_FILENO);
    const sb_status status = plain_play(controller, NULL, error);
    fflush(stdout);
    dup2(kept_output, STDOUT_FILENO);
    close(kept_output);
    close(nowhere);
    return status;
}

static void assert_same_game(const sb_referee *played, const sb_referee *expected) {
    assert_int_equal(played->position.log.entry_count, expected->position.log.entry_count);
    assert_int_equal(played->position.log.shot_count, expected->position.log.shot_count);
    assert_int_equal(played->position.result, expected->position.result);
    for (int i = 0; i < expected->position.log.entry_count; i++) {
        assert_int_equal(played->position.log.entries[i].kind,
                         expected->position.log.entries[i].kind);
        assert_int_equal(played->position.log.entries[i].revealed,
                         expected->position.log.entries[i].revealed);
    }
    for (int i = 0; i < expected->position.log.shot_count; i++) {
        assert_int_equal(played->position.log.shots[i].cell, expected->position.log.shots[i].cell);
    }
    for (int seat = 0; seat < 2; seat++) {
        assert_true(sb_fleet_contains(&played->fleets[seat], &expected->fleets[seat]));
    }
}

static sb_status type_it_in(void *context, sb_error *error) {
    const typed_game *game = context;
    const sb_header header = {.variant = {.name = "Test", .rules = game->expected->position.rules},
                              .has_seed = true,
                              .players = {sb_person("North"), sb_person("South")}};
    const sb_services services = {.placer = sb_plain_placer(), .platform = os_platform()};
    sb_session *session = NULL;
    SB_TRY(sb_session_new(&header, &services, &session, error));
    sb_controller *controller = NULL;
    SB_TRY(sb_controller_new(session, &(sb_seating){0}, &controller, error));
    const sb_status status = play_quietly(controller, &game->typed, error);
    if (status == SB_OK) {
        assert_same_game(sb_session_game(session), game->expected);
    }
    sb_controller_free(controller);
    return status;
}

static typed_game invent(const sb_ruleset *rules, sb_random *random) {
    typed_game game = {0};
    game.expected = invent_game(rules, random, &game.typed);
    return game;
}

static void forget(typed_game *game) {
    sb_referee_free(game->expected);
    sb_buffer_free(&game->typed);
}

TEST(what_is_typed_is_what_is_played) {
    static const char *const languages[] = {"en", "nb", "ru"};
    sb_random random = sb_random_from_seed(7);
    for (size_t i = 0; i < SB_COUNT_OF(languages); i++) {
        assert_true(text_start(languages[i]));
        for (int combination = 0; combination < OPTION_COMBINATIONS; combination++) {
            const sb_ruleset rules = random_rules(combination, &random);
            typed_game game = invent(&rules, &random);
            assert_ok(type_it_in(&game, &error));
            forget(&game);
        }
    }
}

static void type_at_random(sb_buffer *typed, const sb_ruleset *rules, sb_random *random) {
    static const char *const words[] = {
        "miss",   "miss",   "miss", "hit",   "hit",     "sunk",    "mine",     "mine/hit",
        "2 miss", "none",   "undo", "board", "unfired", "hint",    "status",   "random",
        "1",      "sunk 2", "",     "help",  "fleet",   "volleys", "pencil A1"};
    for (int line = 0; line < 400; line++) {
        const sb_cell cell = sb_cell_at(sb_random_below(random, rules->width),
                                        sb_random_below(random, rules->height));
        sb_buffer_printf(typed, "%s%s",
                         sb_random_below(random, 3) == 0
                             ? text_cell_name(rules, cell).text
                             : words[sb_random_below(random, SB_COUNT_OF(words))],
                         sb_random_below(random, 8) == 0 ? " " : "\n");
    }
}

TEST(whatever_is_typed_on_paper_the_save_is_sound) {
    static const sb_role others[] = {SB_ROLE_SCRIPT, SB_ROLE_PERSON, SB_ROLE_PAPER};
    assert_true(text_start("en"));
    sb_random random = sb_random_from_seed(10);
    int finished = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const sb_ruleset rules = random_house_rules(4, &random);
        sb_seating seating = {0};
        seating.roles[round % 2] = SB_ROLE_PAPER;
        seating.roles[1 - round % 2] = others[round % 3];
        sb_controller *controller = controller_of(&rules, seating);
        sb_buffer typed = {0};
        type_at_random(&typed, &rules, &random);
        assert_ok(play_quietly(controller, &typed, &error));
        sb_record *record = saved_game();
        finished += record->verdict.status == SB_REPLAY_FINISHED;
        sb_record_free(record);
        sb_buffer_free(&typed);
        sb_controller_free(controller);
    }
    assert_in_range(finished, ROUNDS / 4, ROUNDS);
}

TEST(the_largest_volley_and_fleet_can_be_typed) {
    assert_true(text_start("ru"));
    sb_random random = sb_random_from_seed(8);
    sb_ruleset rules = rules_of(SB_MAX_SIDE, SB_MAX_SIDE, "1");
    rules.ship_count = SB_MAX_SHIPS;
    memset(rules.fleet, 1, sizeof rules.fleet);
    sb_ruleset_set_sizes(&rules, rules.fleet, rules.ship_count);
    rules.touching = SB_TOUCHING_ANY;
    set_rule(&rules, "salvo", SB_MAX_CELLS);
    typed_game game = invent(&rules, &random);
    assert_int_equal(game.expected->position.log.shot_count, SB_MAX_CELLS);
    assert_ok(type_it_in(&game, &error));
    forget(&game);
}

TEST(a_failed_allocation_never_plays_another_move) {
    assert_true(text_start("en"));
    sb_random random = sb_random_from_seed(9);
    const sb_ruleset rules = rules_of(3, 2, "2");
    typed_game game = invent(&rules, &random);
    assert_true(fail_each_allocation(type_it_in, &game) > 0);
    forget(&game);
}

int main(void) {
    setenv("LC_ALL", "C.UTF-8", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_typed_is_what_is_played),
        cmocka_unit_test(whatever_is_typed_on_paper_the_save_is_sound),
        cmocka_unit_test(the_largest_volley_and_fleet_can_be_typed),
        cmocka_unit_test(a_failed_allocation_never_plays_another_move),
    };
    return cmocka_run_group_tests(tests, set_up_controllers, tear_down_controllers);
}
