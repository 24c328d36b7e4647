/* Whole games through the service, over the store in memory: with each write failing in turn, and
 * against its clock. */
#include "game/saved_games.h"
#include "game/verify.h"
#include "rules/notation.h"
#include "service/served_game.h"
#include "support/direct.h"
#include "support/games.h"
#include "support/unit.h"
#include "text/text.h"

#define SMALL "'variant': {'grid': 4, 'fleet': [2, 1]}"
#define SALT "5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a"

enum { A, B, NOBODY };

static const char *const fleets[2] = {"A1-B1 D4", "A3-A4 C1"};

static direct_server server;
static direct_game game;
static bool forgetful;  /* the service restarts before each request */
static sb_buffer heard; /* the latest answer */
static json_t *parsed;  /* ...if it is JSON */

static void report(const char *file, const sb_error *fault) {
    if (fault->status != SB_IO) {
        direct_report(file, fault);
    }
}

static int start_server(void **state) {
    (void)state;
    direct_start(&server);
    server.service.report = report;
    forgetful = false;
    return 0;
}

static int stop_server(void **state) {
    (void)state;
    direct_stop(&server);
    return 0;
}

/* What a spectator is told of the game. Asking is left out of the count of writes. */
static json_t *facts_of_game(void) {
    const long failing = server.store->failing_write;
    const long writes = server.store->writes;
    server.store->failing_write = 0;
    json_t *view = direct_json(&server, (direct_question){.id = game.id}, NULL);
    /* It also counts a fleet's secret, which is stored before the placing that may fail. */
    json_object_del(view, "version");
    server.store->failing_write = failing + (failing > writes ? server.store->writes - writes : 0);
    return view;
}

/* `body` has ' for ". A request that the store fails must change nothing, and is then repeated. */
static int ask(direct_question question, const char *body) {
    char text[400];
    snprintf(text, sizeof text, "%s", body ? body : "");
    for (char *quote; (quote = strchr(text, '\''));) {
        *quote = '"';
    }
    question.body = body ? text : NULL;
    json_t *before = body && question.id && server.store->failing_write ? facts_of_game() : NULL;
    if (forgetful) {
        direct_restart(&server);
    }
    int status = direct_ask(&server, question, &heard);
    if (status == SB_HTTP_FULL) {
        json_t *after = before ? facts_of_game() : NULL;
        require(!before || json_equal(before, after), "%s changed the game to %s", text,
                json_dumps(after, 0));
        json_decref(after);
        status = direct_ask(&server, question, &heard);
    }
    json_decref(before);
    json_decref(parsed);
    parsed = json_loads(sb_buffer_string(&heard), 0, NULL);
    return status;
}

static int ask_game(int seat, const char *ending, const char *body) {
    return ask((direct_question){.id = game.id,
                                 .ending = ending,
                                 .key = seat == NOBODY ? NULL : game.keys[seat]},
               body);
}

/* "players.a.left" of the latest answer, as compact JSON. */
static const char *member(const char *path) {
    static char text[4000];
    const json_t *value = parsed;
    for (size_t size; *path; path += size + (path[size] != '\0')) {
        size = strcspn(path, ".");
        value = json_object_getn(value, path, size);
    }
    require(value, "nothing is there in %s", heard.bytes);
    text[json_dumpb(value, text, sizeof text - 1, JSON_COMPACT | JSON_ENCODE_ANY)] = '\0';
    return text;
}

#define assert_member(path, wanted) assert_string_equal(member(path), wanted)

static void look(int seat) {
    assert_int_equal(ask_game(seat, "", NULL), 200);
}

static int try_to(int seat, const char *action) {
    look(seat);
    char body[300];
    snprintf(body, sizeof body, "{'do': '%s', 'after': %zu, 'question': 0}", action,
             json_array_size(json_object_get(parsed, "events")));
    return ask_game(seat, "/actions", body);
}

static void act(int seat, const char *action) {
    require(try_to(seat, action) == 200, "%s: %s", action, heard.bytes);
}

static void start(const char *keys) {
    char body[300];
    snprintf(body, sizeof body, "{%s}", keys);
    require(ask((direct_question){0}, body) == 201, "%s", heard.bytes);
    snprintf(game.id, sizeof game.id, "%s", direct_text(parsed, "id"));
    snprintf(game.keys[A], sizeof game.keys[A], "%s", direct_text(parsed, "key"));
    snprintf(game.keys[B], sizeof game.keys[B], "%s", direct_text(parsed, "other_key"));
}

static void start_with_friend(const char *keys, bool friend_seals) {
    char body[300];
    snprintf(body, sizeof body, "'opponent': 'friend', %s", keys);
    start(body);
    snprintf(body, sizeof body, "{'invitation': '%s', 'name': 'Kim', 'sealed': %s}",
             direct_text(parsed, "invitation"), friend_seals ? "true" : "false");
    assert_int_equal(ask_game(NOBODY, "/join", body), 200);
    snprintf(game.keys[B], sizeof game.keys[B], "%s", direct_text(parsed, "key"));
}

static void place(int seat, bool sealed) {
    const sb_ruleset rules = rules_of(4, 4, "21");
    sb_fleet fleet = {0};
    sb_scan_layout(fleets[seat], strlen(fleets[seat]), &fleet);
    char action[100];
    snprintf(action, sizeof action, "places %s%s", sealed ? "sealed " : "",
             sealed ? sb_seal(&rules, (sb_seat)seat, &(sb_hex){SALT}, &fleet).hex : fleets[seat]);
    act(seat, action);
}

static void start_placed(const char *keys, bool friend_seals) {
    start_with_friend(keys, friend_seals);
    place(A, false);
    place(B, friend_seals);
}

static void pass(long seconds) {
    server.store->time += seconds * 1000;
}

/* The replay verifies, also with its script run again, and ends as the view says. */
static void assert_ending(const char *winner, const char *ending) {
    look(NOBODY);
    assert_member("finished", "true");
    assert_member("winner", winner);
    assert_string_equal(direct_text(parsed, "ending"), ending);
    assert_int_equal(ask_game(NOBODY, "/replay", NULL), 200);
    sb_record *record = NULL;
    sb_verifier verifier = {.services = &server.services, .allowed = SB_DEFAULT_BUDGET};
    json_t *verdict = NULL;
    assert_ok(
        sb_read_game(sb_input_of_text(heard.bytes, heard.size), 1, NULL, NULL, &record, &error));
    assert_ok(sb_verify_record(&verifier, record, &verdict, &error));
    require(verifier.passes, "%s", heard.bytes);
    assert_string_equal(direct_text(verdict, "ending"), ending);
    assert_contains(heard.bytes, "\ndigest:");
    json_decref(verdict);
    sb_sources_free(&verifier.sources);
    sb_record_free(record);
}

/* ---- Each write fails in turn ---- */

static void wait_for_turn(int seat) {
    for (look(seat); strcmp(member("allowance"), "0") == 0 && member("finished")[0] == 'f';) {
        const long version = strtol(member("version"), NULL, 10);
        assert_int_equal(
            ask((direct_question){.id = game.id, .key = game.keys[seat], .version = version}, NULL),
            200);
    }
}

/* Fires its least volley at the first cells that are worth it. */
static void fire_in_order(int seat) {
    const size_t required = strtoul(member("required"), NULL, 10);
    char action[200] = "fires";
    assert_int_equal(ask_game(seat, "/position", NULL), 200);
    const json_t *targets = json_object_get(json_object_get(parsed, "view"), "targets");
    for (size_t i = 0; i < required; i++) {
        stpcpy(stpcpy(action + strlen(action), " "), json_string_value(json_array_get(targets, i)));
    }
    act(seat, action);
}

static void review(void) {
    assert_int_equal(ask_game(NOBODY, "/figures", NULL), 200);
    assert_true(json_is_number(json_object_get(json_object_get(parsed, "a"), "aiming")));
    assert_int_equal(ask_game(NOBODY, "/screen", NULL), 200);
    assert_true(json_array_size(json_object_get(parsed, "frames")) > 4);
    assert_int_equal(ask_game(NOBODY, "/review", NULL), 200);
    assert_contains(heard.bytes, "</html>");
}

static void play_script_to_the_end(void) {
    for (wait_for_turn(A); member("finished")[0] == 'f'; wait_for_turn(A)) {
        fire_in_order(A);
    }
    char winner[8];
    char ending[40];
    snprintf(winner, sizeof winner, "%s", member("winner"));
    snprintf(ending, sizeof ending, "%s", direct_text(parsed, "ending"));
    assert_null(strstr(heard.bytes, "forfeits"));
    assert_ending(winner, ending);
}

static void against_a_script(void) {
    start(SMALL ", 'opponent': 'hunter'");
    act(A, "places random");
    wait_for_turn(A);
    assert_int_equal(ask_game(A, "/hint", "{}"), 200);
    play_script_to_the_end();
    review();
    assert_int_equal(ask_game(A, "/rematch", "{}"), 200);
}

static void with_a_sealed_friend(void) {
    static const char *const turns[][3] = {{"fires A3", "answers hit", "fires A1"},
                                           {"fires A4", "answers sunk", "fires B2"},
                                           {"fires D4", "answers miss", "fires B1"},
                                           {"fires B1", "answers miss", "fires D4"}};
    start_placed(SMALL, true);
    for (size_t i = 0; i < SB_COUNT_OF(turns); i++) {
        act(A, turns[i][0]);
        act(B, turns[i][1]);
        act(B, turns[i][2]);
    }
    act(B, "shows A3-A4 C1 salt " SALT);
    wait_for_turn(A);
    assert_ending("\"b\"", "sunk");
    review();
    assert_int_equal(ask_game(A, "/rematch", "{}"), 200);
    assert_int_equal(ask_game(B, "/rematch", "{'withdraw': true}"), 200);
    assert_member("rematch", "null");
    assert_int_equal(ask_game(B, "/rematch", "{}"), 200);
    assert_int_equal(ask_game(A, "/rematch", "{}"), 200);
    snprintf(game.id, sizeof game.id, "%s", direct_text(parsed, "id"));
    act(A, "resigns");
    assert_ending("\"a\"", "resigned");
}

static void at_one_device(void) {
    start(SMALL ", 'opponent': 'here', 'other_name': 'Kim', 'set': {'shoot_again': true}");
    place(A, false);
    place(B, false);
    act(A, "fires A3");
    act(A, "fires A4");
    act(A, "fires C1");
    assert_ending("\"a\"", "sunk");
    review();
}

TEST(whole_games_go_on_whichever_write_fails) {
    void (*const plays[])(void) = {against_a_script, with_a_sealed_friend, at_one_device};
    for (size_t i = 0; i < 2 * SB_COUNT_OF(plays); i++) {
        long failing = 0;
        for (bool reached = true; reached;) {
            stop_server(NULL);
            start_server(NULL);
            forgetful = i % 2;
            server.store->failing_write = ++failing;
            game = (direct_game){0};
            plays[i / 2]();
            reached = server.store->writes >= server.store->failing_write;
        }
        assert_in_range(failing, 8, 200);
    }
}

TEST(a_review_is_worked_out_once) {
    at_one_device();
    char name[100];
    snprintf(name, sizeof name, "data/%s.figures", game.id);
    char kept[100];
    const char *stored = memory_store_get(server.store, name);
    snprintf(kept, sizeof kept, "%.*s{\"kept\":1}", (int)strcspn(stored, "\n") + 1, stored);
    memory_store_put(server.store, name, kept);
    direct_restart(&server);
    look(NOBODY);
    const long writes = server.store->writes;
    assert_int_equal(ask_game(NOBODY, "/review", NULL), 200);
    assert_int_equal(ask_game(A, "/figures", NULL), 200);
    assert_member("kept", "1");
    assert_int_equal(server.store->writes, writes);

    memory_store_put(server.store, name, "method 1, events 5\n{\"kept\":1}");
    review();
}

/* ---- Endings between friends ---- */

/* `claimer` must wait out the whole pace, and the other seat can claim nothing. */
static void claim_in_time(int claimer) {
    const char *left = claimer == A ? "players.b.left" : "players.a.left";
    pass(59);
    assert_int_equal(try_to(claimer, "claims"), 409);
    look(claimer);
    assert_member(left, "1");
    assert_member("claimable", "false");
    direct_restart(&server);
    pass(1);
    assert_int_equal(try_to(!claimer, "claims"), 409);
    look(claimer);
    assert_member(left, "0");
    assert_member("claimable", "true");
    act(claimer, "claims");
    assert_member(left, "null");
}

TEST(a_seat_that_lets_the_pace_pass_loses_whatever_it_owes) {
    start_placed(SMALL ", 'pace': 60", false);
    pass(1000);
    act(A, "fires B2");
    claim_in_time(A);
    assert_ending("\"a\"", "absent");

    start_placed(SMALL ", 'pace': 60", true);
    act(A, "fires B2");
    act(B, "answers miss");
    act(B, "fires B2");
    act(A, "fires A3");
    claim_in_time(A);
    assert_member("call", "null");
    assert_ending("\"a\"", "absent");

    start_placed(SMALL ", 'pace': 60, 'set': {'shoot_again': true}", true);
    act(A, "fires B2");
    act(B, "answers miss");
    act(B, "fires A1");
    act(B, "fires B1");
    act(B, "fires D4");
    assert_member("phase", "\"showing\"");
    claim_in_time(A);
    assert_ending("\"a\"", "absent");

    start_with_friend(SMALL ", 'pace': 60, 'set': {'mines': 1}", false);
    act(A, "places A1-B1 D4 mines A4");
    act(B, "places A1-B1 D4 mines A4");
    act(A, "fires A4");
    assert_member("phase", "\"revealing\"");
    claim_in_time(B);
    assert_ending("\"b\"", "absent");
}

TEST(before_the_first_shot_a_claim_calls_the_game_off) {
    start_with_friend(SMALL ", 'pace': 60", false);
    place(B, false);
    claim_in_time(B);
    assert_ending("null", "absent");
    start_placed(SMALL ", 'pace': 60", false);
    claim_in_time(B);
    assert_ending("null", "absent");
    assert_int_equal(
        ask((direct_question){.id = game.id, .key = game.keys[B], .language = "en"}, NULL), 200);
    assert_member("page.result", "null");
}

TEST(no_clock_runs_without_a_friend) {
    const char *const others[] = {"'opponent': 'friend'", "'opponent': 'here'",
                                  "'opponent': 'random'"};
    for (size_t i = 0; i < SB_COUNT_OF(others); i++) {
        start(others[i]);
        pass(SB_MAX_PACE);
        assert_int_equal(try_to(A, "claims"), 409);
        look(A);
        assert_member("players.b.left", "null");
    }
}

TEST(whoever_resigns_has_lost_at_once) {
    start_placed(SMALL ", 'pace': 60", true);
    act(A, "fires B2");
    act(B, "answers miss");
    act(A, "resigns");
    assert_member("finished", "true");
    pass(1000);
    assert_int_equal(try_to(A, "claims"), 409);
    assert_ending("\"b\"", "resigned");
    act(B, "shows A3-A4 C1 salt " SALT);
    assert_member("fleets.b", "\"A3-A4 C1\"");
    assert_ending("\"b\"", "resigned");
}

TEST(a_rematch_is_an_offer_until_it_is_taken) {
    start_placed(SMALL ", 'pace': 60", false);
    act(A, "resigns");
    const direct_game first = game;
    assert_int_equal(ask_game(B, "/rematch", "{}"), 200);
    assert_member("seat", "\"a\"");
    snprintf(game.id, sizeof game.id, "%s", direct_text(parsed, "id"));
    const direct_game offered = game;
    act(B, "places random");
    assert_string_equal(direct_text(parsed, "rematch_of"), first.id);
    assert_member("players.b.joined", "false");
    pass(1000);
    assert_int_equal(try_to(B, "claims"), 409);
    assert_int_equal(try_to(B, "resigns"), 409);

    game = first;
    look(A);
    assert_member("rematch.seats", "[\"b\"]");
    assert_int_equal(ask_game(B, "/rematch", "{'withdraw': true}"), 200);
    game = offered;
    assert_int_equal(ask_game(B, "", NULL), 404);

    game = first;
    assert_int_equal(ask_game(A, "/rematch", "{}"), 200);
    pass(1000);
    assert_int_equal(ask_game(B, "/rematch", "{}"), 200);
    direct_game taken = game;
    snprintf(taken.id, sizeof taken.id, "%s", direct_text(parsed, "id"));
    assert_int_equal(ask_game(A, "/rematch", "{'withdraw': true}"), 409);
    game = taken;
    look(A);
    assert_member("rematch_of", "null");
    assert_member("players.a.left", "60");
    act(A, "resigns");

    game = first;
    assert_int_equal(ask_game(A, "/rematch", "{}"), 200);
    assert_string_not_equal(direct_text(parsed, "id"), taken.id);
}

/* ---- Other ways to play ---- */

TEST(handicaps_and_a_limit_on_shots_hold) {
    start_placed(SMALL ", 'handicap': {'seat': 'a', 'gets': 'two_shots'}, 'set': {'shots': 3}",
                 false);
    assert_int_equal(try_to(A, "fires B2"), 422);
    act(A, "fires C1, B2");
    assert_int_equal(try_to(B, "fires B2, C2"), 422);
    act(B, "fires B2");
    look(A);
    assert_member("allowance", "1");
    act(A, "fires A3");
    act(B, "fires C2");
    act(B, "fires D2");
    assert_ending("\"a\"", "out_of_shots");
    review();
    assert_int_equal(ask_game(A, "/rematch", "{}"), 200);
    assert_member("seat", "\"a\"");

    start_placed(SMALL ", 'set': {'salvo': 'enemy_ships'}", false);
    act(A, "fires C1, B2");
    look(B);
    assert_member("allowance", "2");
    act(B, "fires B2, C2");
    look(A);
    assert_member("allowance", "1");

    start(SMALL
          ", 'opponent': 'admiral', 'set': {'salvo': {'a': 'enemy_ships', 'b': 2}, 'shots': 7}");
    act(A, "places random");
    play_script_to_the_end();
}

TEST(a_position_has_a_waiting_shot_and_at_the_end_the_other_fleet) {
    start_placed(SMALL, true);
    assert_int_equal(ask_game(A, "/position", NULL), 200);
    assert_member("view.shots", "1");
    act(A, "fires A3");
    assert_int_equal(ask_game(A, "/position", NULL), 200);
    assert_member("view.shots", "0");
    assert_member("view.allowance", "0");
    assert_member("view.enemy.A3", "\"pending\"");
    act(B, "answers hit");
    assert_int_equal(ask_game(B, "/position", NULL), 200);
    assert_member("view.own.A3", "\"hit\"");
    assert_null(strstr(heard.bytes, "A1-B1"));
    act(B, "resigns");
    assert_int_equal(ask_game(B, "/position", NULL), 200);
    assert_contains(heard.bytes, "A1-B1");
}

TEST(two_at_one_device_keep_their_fleets_and_their_keys) {
    start(SMALL ", 'opponent': 'here', 'other_name': 'Kim'");
    place(A, false);
    place(B, false);
    assert_member("events", "[\"a places hidden\",\"b places A3-A4 C1\"]");
    look(NOBODY);
    assert_member("events", "[\"a places hidden\",\"b places hidden\"]");
    assert_int_equal(ask_game(A, "/hint", "{}"), 200);
    act(A, "resigns");
    assert_int_equal(ask_game(A, "/rematch", "{}"), 200);
    snprintf(game.id, sizeof game.id, "%s", direct_text(parsed, "id"));
    look(B);
    assert_member("seat", "\"a\"");
    assert_member("shared", "true");
    assert_member("players.a.name", "\"Kim\"");
    assert_member("players.b.joined", "true");
}

TEST(only_a_private_service_runs_a_script_from_a_request) {
    const char *body = "{" SMALL ", 'opponent': {'name': 'mine.lua', 'source': "
                       "'return {fire = function(view) return view.targets[1] end}'}}";
    const sb_entrant stranger = {.scripted = true, .script = {SALT}};
    assert_int_equal(ask((direct_question){0}, body), 422);
    assert_false(sb_may_run(&server.service, &stranger));
    assert_true(sb_may_run(&server.service, &server.service.opponents[1].opponent.entrant));

    server.service.is_private = true;
    assert_int_equal(ask((direct_question){0}, "{'opponent': 'friend'}"), 422);
    assert_int_equal(ask((direct_question){0}, "{'opponent': {'name': 'm', 'source': '\\n)'}}"),
                     422);
    assert_member("line", "2");
    assert_int_equal(ask((direct_question){0}, body), 201);
    snprintf(game.id, sizeof game.id, "%s", direct_text(parsed, "id"));
    snprintf(game.keys[A], sizeof game.keys[A], "%s", direct_text(parsed, "key"));
    act(A, "places random");
    assert_member("players.b.name", "\"mine\"");
    play_script_to_the_end();
}

#define SERVED(test) cmocka_unit_test_setup_teardown(test, start_server, stop_server)

int main(void) {
    text_start("en");
    const struct CMUnitTest tests[] = {
        SERVED(whole_games_go_on_whichever_write_fails),
        SERVED(a_review_is_worked_out_once),
        SERVED(a_seat_that_lets_the_pace_pass_loses_whatever_it_owes),
        SERVED(before_the_first_shot_a_claim_calls_the_game_off),
        SERVED(no_clock_runs_without_a_friend),
        SERVED(whoever_resigns_has_lost_at_once),
        SERVED(a_rematch_is_an_offer_until_it_is_taken),
        SERVED(handicaps_and_a_limit_on_shots_hold),
        SERVED(a_position_has_a_waiting_shot_and_at_the_end_the_other_fleet),
        SERVED(two_at_one_device_keep_their_fleets_and_their_keys),
        SERVED(only_a_private_service_runs_a_script_from_a_request),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    json_decref(parsed);
    sb_buffer_free(&heard);
    return failures;
}
