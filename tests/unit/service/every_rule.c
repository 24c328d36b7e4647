/* Random house rules through the API: no answer tells of a fleet, and sealed seats play any game.
 */
#include "formats/replay/writer.h"
#include "formats/variant/variant.h"
#include "game/saved_games.h"
#include "rules/answer.h"
#include "rules/fleet.h"
#include "rules/notation.h"
#include "support/direct.h"
#include "support/games.h"
#include "support/twins.h"
#include "support/unit.h"
#include "text/text.h"

static direct_server server;

/* Each rule as the page sends it. */
static direct_game new_game(const sb_ruleset *rules, const bool sealed[2]) {
    json_t *settings = json_object();
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        sb_buffer value = {0};
        sb_write_rule(&value, rule, rules);
        json_object_set_new(settings, rule->key, json_string(sb_buffer_string(&value)));
        sb_buffer_free(&value);
    }
    return direct_new_game(
        &server, json_pack("{sssbso}", "opponent", "friend", "sealed", sealed[0], "set", settings),
        sealed[1]);
}

static json_t *act(const direct_game *game, sb_seat seat, json_t *body) {
    return direct_json(
        &server, (direct_question){.id = game->id, .ending = "/actions", .key = game->keys[seat]},
        body);
}

static json_t *act_out(const direct_game *game, const sb_move *move, int after) {
    sb_buffer text = {0};
    sb_describe_action(&text, move);
    json_t *view = act(game, move->seat, json_pack("{sssi}", "do", text.bytes, "after", after));
    sb_buffer_free(&text);
    return view;
}

/* Whether both games answer alike. `body` is NULL for a GET. */
static void compare(const direct_game games[2], int reader, const char *ending, const char *body,
                    const char *language) {
    sb_buffer answers[2] = {0};
    int statuses[2];
    for (int i = 0; i < 2; i++) {
        const direct_question question = {.id = games[i].id,
                                          .ending = ending,
                                          .key = reader < 0 ? NULL : games[i].keys[reader],
                                          .body = body,
                                          .language = language};
        statuses[i] = direct_ask(&server, question, &answers[i]);
    }
    assert_int_equal(statuses[0], statuses[1]);
    assert_string_equal(answers[0].bytes, answers[1].bytes);
    sb_buffer_free(&answers[0]);
    sb_buffer_free(&answers[1]);
}

static void compare_all(const direct_game games[2], int reader) {
    static const char *const endings[] = {"", "/header", "/position", "/replay", "/review"};
    for (size_t i = 0; i < SB_COUNT_OF(endings); i++) {
        compare(games, reader, endings[i], NULL, NULL);
    }
    compare(games, reader, "", NULL, "ru");
    compare(games, reader, "/hint", "{}", NULL);
    compare(games, reader, "/rematch", "{}", NULL);
    compare(games, reader, "/actions", "{\"do\": \"reveals Z26\", \"after\": 2}", NULL);
}

TEST(no_answer_depends_on_a_fleet_that_the_reader_may_not_know) {
    sb_random random = sb_random_from_seed(1);
    static sb_played_move event;
    for (int round = 0; round < 100;) {
        const sb_ruleset rules = random_house_rules(6, &random);
        const sb_seat hiding = (sb_seat)(round % 2);
        sb_referee *twins[2];
        if (!random_twins(&rules, hiding, &random, twins)) {
            continue;
        }
        round++;
        const direct_game games[2] = {new_game(&rules, (bool[2]){0}),
                                      new_game(&rules, (bool[2]){0})};
        for (int index = 0, after = 0; index < sb_referee_event_count(twins[0]); index++) {
            if (twins[0]->position.log.entries[index].kind == SB_MOVE_HINT) {
                continue;
            }
            for (int i = 0; i < 2; i++) {
                sb_referee_event(twins[i], index, &event);
                json_decref(act_out(&games[i], &event.action, after));
            }
            after++;
            compare_all(games, (int)sb_other_seat(hiding));
            compare_all(games, -1);
        }
        /* The twins do differ, for the one who may know. */
        sb_buffer own[2] = {0};
        for (int i = 0; i < 2; i++) {
            direct_ask(&server, (direct_question){.id = games[i].id, .key = games[i].keys[hiding]},
                       &own[i]);
            sb_referee_free(twins[i]);
        }
        assert_string_not_equal(own[0].bytes, own[1].bytes);
        sb_buffer_free(&own[0]);
        sb_buffer_free(&own[1]);
    }
}

/* What a sealed client knows of its own grid. */
typedef struct sheet {
    const sb_fleet *fleet;
    sb_cells shot;
    int unhit;
} sheet;

static sb_reply answer_at(const sb_ruleset *rules, sheet *own, const json_t *name) {
    sb_reply reply = {0};
    assert_true(sb_parse_cell(json_string_value(name), json_string_length(name), &reply.cell));
    if (own->unhit > 0) {
        reply = sb_fleet_answer(rules, own->fleet, &own->shot, reply.cell);
        own->unhit -= sb_answer_strikes(reply.answer);
        sb_reply_withhold(rules, &reply);
    }
    return reply;
}

/* As the manual says to. */
static void spell_answers(sb_buffer *out, const sb_ruleset *rules, sheet *own,
                          const json_t *question) {
    const bool mines = strcmp(direct_text(question, "kind"), "mines") == 0;
    const json_t *cells = json_object_get(question, "cells");
    sheet trial = *own;
    sb_reply replies[SB_MAX_CELLS];
    int count = 0;
    sb_buffer_text(out, "answers ");
    for (size_t i = 0; i < json_array_size(cells); i++) {
        sb_reply reply = answer_at(rules, mines ? &trial : own, json_array_get(cells, i));
        reply.pooled = direct_text(question, "kind")[0] == 't' && reply.answer != SB_UNFIRED;
        if (mines && reply.answer == SB_MINE) {
            sb_buffer_printf(out, "%s ", sb_cell_name(reply.cell).text);
        }
        if (!mines || reply.answer == SB_MINE) {
            replies[count++] = reply;
        }
    }
    if (mines) {
        sb_buffer_text(out, count == 0 ? "none" : "");
    } else {
        sb_pool_sort(replies, count);
        sb_describe_answers(out, rules, replies, count);
    }
}

static unsigned kinds_asked; /* a bit for each first letter */

/* Answers every question of the call in `view`, which it frees. */
static void answer_call(const direct_game *game, const sb_ruleset *rules, sheet sheets[2],
                        json_t *view, int after, sb_random *random) {
    for (const json_t *question;
         (question = json_object_get(json_object_get(view, "call"), "question"));) {
        const sb_seat seat = direct_text(question, "seat")[0] == 'a' ? SB_SEAT_A : SB_SEAT_B;
        if (sb_random_below(random, 40) == 0) {
            sb_buffer again = {0};
            direct_restart(&server);
            direct_ask(&server, (direct_question){.id = game->id}, &again);
            json_t *restored = json_loads(again.bytes, 0, NULL);
            assert_true(
                json_equal(json_object_get(restored, "call"), json_object_get(view, "call")));
            assert_true(
                json_equal(json_object_get(restored, "version"), json_object_get(view, "version")));
            json_decref(restored);
            sb_buffer_free(&again);
        }
        assert_in_range(json_integer_value(json_object_get(question, "number")), 0, 100);
        kinds_asked |= 1U << (direct_text(question, "kind")[0] & 31);
        sb_buffer text = {0};
        spell_answers(&text, rules, &sheets[seat], question);
        json_t *next = act(game, seat,
                           json_pack("{sssisO}", "do", text.bytes, "after", after, "question",
                                     json_object_get(question, "number")));
        sb_buffer_free(&text);
        json_decref(view);
        view = next;
    }
    json_decref(view);
}

static const sb_hex salt = {"0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"};

static void play_sealed(const direct_game *game, const sb_referee *truth, const bool sealed[2],
                        sb_random *random) {
    const sb_ruleset *rules = &truth->position.rules;
    static sb_played_move event;
    static sb_position past;
    sb_move *move = &event.action;
    for (int index = 0, after = 0; index < sb_referee_event_count(truth); index++) {
        sb_referee_event(truth, index, &event);
        move->kind = move->kind == SB_MOVE_FORFEIT ? SB_MOVE_RESIGN : move->kind;
        if (move->kind == SB_MOVE_PLACE && sealed[move->seat]) {
            move->secrecy = SB_SEALED;
            move->proof = sb_seal(rules, move->seat, &salt, &move->layout);
        }
        sheet sheets[2];
        sb_position_rewind(&truth->position, index, &past);
        for (int seat = 0; seat < 2; seat++) {
            sheets[seat] = (sheet){&truth->fleets[seat], past.boards[seat].shot,
                                   rules->ship_cells - past.boards[seat].hit_count};
        }
        if (move->kind != SB_MOVE_HINT) {
            answer_call(game, rules, sheets, act_out(game, move, after), after, random);
            after++;
        }
    }
    for (int seat = 0; seat < 2; seat++) {
        if (sealed[seat]) {
            json_decref(act_out(game,
                                &(sb_move){.kind = SB_MOVE_SHOW,
                                           .seat = (sb_seat)seat,
                                           .proof = salt,
                                           .layout = truth->fleets[seat]},
                                0));
        }
    }
}

static sb_record *finished_record(const direct_game *game) {
    sb_buffer text = {0};
    for (long version = 0;;) {
        direct_ask(&server, (direct_question){.id = game->id, .version = version}, &text);
        if (strstr(text.bytes, "\"finished\":true")) {
            break;
        }
        version = strtol(strchr(text.bytes, ':') + 1, NULL, 10);
    }
    assert_int_equal(
        direct_ask(&server, (direct_question){.id = game->id, .ending = "/replay"}, &text), 200);
    sb_record *record = NULL;
    assert_ok(
        sb_read_game(sb_input_of_text(text.bytes, text.size), 1, NULL, NULL, &record, &error));
    sb_buffer_free(&text);
    return record;
}

TEST(sealed_seats_play_the_same_game_under_any_rules_and_through_restarts) {
    sb_random random = sb_random_from_seed(2);
    for (int round = 0; round < 300; round++) {
        sb_ruleset rules = random_house_rules(6, &random);
        if (round % 4 == 0) {
            add_random_handicap(&rules, &random);
        }
        const bool sealed[2] = {round % 3 != 0, round % 3 != 1};
        sb_referee *truth = random_game(&rules, &random);
        if (truth->position.log.shot_count == 0) {
            sb_referee_free(truth);
            continue;
        }
        const direct_game game = new_game(&rules, sealed);
        play_sealed(&game, truth, sealed, &random);
        sb_record *record = finished_record(&game);
        const sb_position *served = &record->game.position;
        assert_int_equal(record->verdict.status, SB_REPLAY_FINISHED);
        assert_int_equal(served->result, truth->position.result);
        for (int seat = 0; seat < 2; seat++) {
            assert_int_equal(served->secrecy[seat], SB_SEALED);
            assert_true(served->shown[seat]);
            assert_memory_equal(served->boards[seat].marks, truth->position.boards[seat].marks,
                                sizeof served->boards[seat].marks);
        }
        sb_record_free(record);
        sb_referee_free(truth);
    }
    assert_int_equal(__builtin_popcount(kinds_asked), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_answer_depends_on_a_fleet_that_the_reader_may_not_know),
        cmocka_unit_test(sealed_seats_play_the_same_game_under_any_rules_and_through_restarts),
    };
    text_start("en");
    direct_start(&server);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    direct_stop(&server);
    return failures;
}
