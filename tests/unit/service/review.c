/* All that shows a review says the same: the sentences, the table, the rings, second tries and
 * JSON. */
#include "service/review.h"

#include "formats/lookup.h"
#include "game/game_review.h"
#include "service/page.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/scripted.h"
#include "support/unit.h"
#include "support/variants.h"
#include "text/review.h"
#include "text/text.h"

#include <math.h>

/* Takes over `game`. It is good until the next call. */
static const sb_record *record_of(sb_referee *game) {
    static sb_record record;
    record = (sb_record){.has_game = true, .game = *game, .verdict.status = SB_REPLAY_FINISHED};
    record.header.variant.rules = game->position.rules;
    strcpy(record.header.players[SB_SEAT_A].name, "North");
    strcpy(record.header.players[SB_SEAT_B].name, "South");
    sb_referee_free(game);
    return &record;
}

static json_t *at(const json_t *json, const char *key) {
    json_t *found = json_object_get(json, key);
    require(found, "no key %s", key);
    return found;
}

static const char *text_at(const json_t *json, const char *key) {
    return json_string_value(at(json, key));
}

static void check_position(const sb_referee *game, sb_seat seat, json_t *position) {
    const sb_ruleset *rules = &game->position.rules;
    const sb_board *board = &game->position.boards[seat];
    const char *marks = "";
    json_t *ships = NULL;
    assert_int_equal(json_unpack(position, "{ss so}", "marks", &marks, "ships", &ships), 0);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        assert_int_equal(marks[sb_page_cell(rules, cell)],
                         ".~ox#*! ?^"[sb_board_mark(board, cell)]);
    }
    assert_int_equal(json_array_size(ships), game->fleets[seat].ship_count);
    int sunk = 0;
    for (size_t i = 0; i < json_array_size(ships); i++) {
        sunk += json_is_true(json_object_get(json_array_get(ships, i), "sunk"));
    }
    assert_true(rules->tells == SB_TELLS_NOTHING ||
                sunk == rules->ship_count - board->afloat_count);
}

/* `faced` is the target's position before the volley. */
static void check_heat(const sb_ruleset *rules, const sb_volley_review *volley, json_t *faced) {
    const char *percents = "";
    assert_int_equal(json_unpack(faced, "{s{ss}}", "heat", "percents", &percents), 0);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const int at = 2 * sb_page_cell(rules, cell);
        const char digits[] = {percents[at], percents[at + 1], '\0'};
        const double error =
            (double)strtol(digits, NULL, 16) - (double)volley->heat.chances[cell] * 100;
        assert_true(error > -1 && error < 1);
    }
}

static void check_side(const sb_referee *game, const sb_analysis *analysis, sb_seat seat,
                       const json_t *data) {
    static sb_referee past;
    const char *word = sb_seat_words[seat];
    const json_t *frames = json_object_get(data, "frames");
    json_t *position = json_object();
    assert_int_equal(json_array_size(frames), sb_referee_event_count(game) + 1);
    for (int move = 0; move <= sb_referee_event_count(game); move++) {
        json_object_update(position, at(at(json_array_get(frames, (size_t)move), "changes"), word));
        sb_referee_rewind(game, move, &past);
        check_position(&past, seat, position);
        const sb_volley_review *next = sb_analysis_volley(analysis, move);
        if (next && next->seat != seat) {
            check_heat(&game->position.rules, next, position);
        }
    }
    json_decref(position);
}

/* Returns the line that the sentences name as deciding, or NULL. */
static const char *check_ledger(const json_t *review, const json_t *summary) {
    static const char *const openings[] = {"Hiding", "Aiming", ". The ", "Luck"};
    const char *sentences = text_at(summary, "decided");
    const char *winner = json_string_value(at(review, "winner"));
    const char *decided = json_string_value(at(review, "decided_by"));
    const char *said = strstr(sentences, " decided the game: ");
    assert_int_equal(said != NULL, decided != NULL);
    double margin = 0;
    double totals[2] = {0};
    for (size_t line = 0; line <= SB_LEDGER_LINES; line++) {
        double shown[2];
        for (size_t seat = 0; seat < 2; seat++) {
            const char *figure = json_string_value(
                json_array_get(json_array_get(at(summary, "rows"), line), seat + 1));
            shown[seat] = strtod(figure + (figure[0] == '~'), NULL);
            const json_t *lines = at(json_array_get(at(review, "players"), seat), "review");
            const double right = line < SB_LEDGER_LINES
                                     ? json_real_value(at(lines, sb_ledger_line_words[line]))
                                     : totals[seat];
            require(fabs(shown[seat] - right) < (line < SB_LEDGER_LINES ? 0.051 : 1e-9),
                    "line %zu shows %s for %f", line, figure, right);
            totals[seat] += line < SB_LEDGER_LINES ? shown[seat] : 0;
            margin += line == SB_LEDGER_LINES ? 0 : seat == 0 ? right : -right;
        }
        if (decided && line < SB_LEDGER_LINES && strcmp(decided, sb_ledger_line_words[line]) == 0) {
            const double lead = winner[0] == 'a' ? shown[0] - shown[1] : shown[1] - shown[0];
            char sentence[96];
            snprintf(sentence, sizeof sentence, " decided the game: it put %s ahead by ",
                     winner[0] == 'a' ? "North" : "South");
            const char *figure = said + strlen(sentence);
            assert_memory_equal(said, sentence, strlen(sentence));
            assert_true(lead > 0 && fabs(strtod(figure + (*figure == '~'), NULL) - lead) < 1e-9);
            const char *opening = strstr(sentences, openings[line]);
            assert_true(opening && opening < said && said - opening <= 16);
        }
    }
    assert_true(fabs(margin - json_real_value(at(review, "margin"))) < 0.005);
    const char *told = strstr(sentences, "The margin was ");
    if (told) {
        told += strcspn(told, "0123456789");
        assert_true(fabs(strtod(told, NULL) - fabs(totals[0] - totals[1])) < 1e-9);
        assert_true(winner[0] == 'a' ? margin > 0 : margin < 0);
    }
    return decided;
}

static void check_swing(const json_t *review, const json_t *screen) {
    const json_t *swing = at(at(screen, "summary"), "swing");
    const size_t move = (size_t)json_integer_value(at(swing, "move"));
    assert_int_equal(move, json_integer_value(at(review, "swing")));
    if (move > 0) {
        const char *winner = text_at(review, "winner");
        char words[64];
        snprintf(words, sizeof words, "from %s to %s.",
                 text_at(at(json_array_get(at(screen, "frames"), move - 1), "win"), winner),
                 text_at(at(json_array_get(at(screen, "frames"), move), "win"), winner));
        assert_non_null(strstr(text_at(swing, "text"), words));
    }
}

/* As the page's script fills in a pattern. */
static void fill_pattern(sb_buffer *out, const char *pattern, const sb_ruleset *rules,
                         const sb_volley_review *volley, sb_cell cell, sb_cell better) {
    const sb_name values[] = {text_cell_name(rules, cell), text_cell_chance(&volley->heat, cell),
                              text_cell_name(rules, better),
                              text_cell_chance(&volley->heat, better),
                              text_cell_name(rules, volley->shots->cell)};
    static const char *const holes[] = {"{cell}", "{chance}", "{better}", "{other}", "{played}"};
    while (*pattern) {
        size_t hole = 0;
        while (hole < 5 && strncmp(pattern, holes[hole], strlen(holes[hole])) != 0) {
            hole++;
        }
        if (hole == 5) {
            sb_buffer_add(out, pattern++, 1);
        } else {
            sb_buffer_text(out, values[hole].text);
            pattern += strlen(holes[hole]);
        }
    }
}

static void check_tries(const sb_position *before, const sb_volley_review *volley,
                        const json_t *frame, const json_t *patterns) {
    const sb_ruleset *rules = &before->rules;
    const sb_board *faced = &before->boards[sb_other_seat(volley->seat)];
    const char *keys = json_string_value(json_object_get(frame, "tries"));
    assert_int_equal(keys != NULL, volley->shots->grade != SB_GRADE_BEST);
    for (sb_cell cell = 0; keys && sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_second_try tried = sb_try_shot(volley, faced, cell);
        const char *digits = keys + 3 * sb_page_cell(rules, cell);
        sb_buffer terminal = {0};
        sb_buffer page = {0};
        text_second_try(&terminal, rules, volley, &tried);
        fill_pattern(&page, text_at(patterns, (char[]){digits[0], digits[1], digits[2], '\0'}),
                     rules, volley, cell,
                     tried.outcome == SB_TRY_CALLED ? tried.shot.better : volley->shots->better);
        assert_string_equal(page.bytes, terminal.bytes);
        assert_true(cell != volley->shots->better ||
                    (tried.outcome == SB_TRY_BETTER && tried.shot.grade == SB_GRADE_BEST));
        sb_buffer_free(&terminal);
        sb_buffer_free(&page);
    }
}

/* `shots` are the JSON's, from this volley's first on. Returns their cost. */
static double check_notes(const sb_position *before, const sb_volley_review *volley,
                          const json_t *notes, const json_t *shots, size_t first) {
    const sb_ruleset *rules = &before->rules;
    sb_cells better_volley = {{0}};
    double sum = 0;
    double costs[SB_MAX_CELLS] = {0};
    assert_int_equal(json_array_size(notes), volley->shot_count);
    for (size_t i = 0; i < json_array_size(notes); i++) {
        const json_t *shot = json_array_get(shots, first + i);
        const sb_cell cell = cell_of(text_at(shot, "cell"));
        const sb_cell better = cell_of(text_at(shot, "better"));
        size_t rank = 0;
        while (json_integer_value(at(json_array_get(notes, rank), "cell")) !=
               sb_page_cell(rules, cell)) {
            rank++;
        }
        const json_t *note = json_array_get(notes, rank);
        assert_int_equal(json_integer_value(at(note, "better")), sb_page_cell(rules, better));
        assert_string_equal(text_at(note, "grade"), text_at(shot, "grade"));
        assert_non_null(strstr(text_at(note, "text"), text_at(shot, "grade")));
        assert_non_null(strstr(text_at(note, "text"), text_cell_name(rules, better).text));
        sum += costs[rank] = json_real_value(at(shot, "cost"));
        assert_int_equal(better == cell, costs[rank] == 0);
        assert_true(costs[rank] >= 0 && costs[rank] <= 1);
        assert_false(sb_cells_has(&better_volley, better));
        assert_false(sb_cells_has(&before->boards[sb_other_seat(volley->seat)].shot, better));
        sb_cells_add(&better_volley, better);
    }
    for (int rank = 1; rank < volley->shot_count; rank++) {
        assert_true(costs[rank] <= costs[rank - 1]);
    }
    return sum;
}

/* Returns whether anything was named as deciding it. */
static bool check_game(const sb_record *record) {
    static sb_position before;
    const sb_position *game = &record->game.position;
    sb_analysis *analysis = sb_review_game(record);
    json_t *screen = sb_screen_json_of(record, analysis);
    json_t *review = sb_review_json(record, analysis);
    require(screen && review, "no review");
    check_side(&record->game, analysis, SB_SEAT_A, screen);
    check_side(&record->game, analysis, SB_SEAT_B, screen);
    const bool decided = check_ledger(review, at(screen, "summary"));
    check_swing(review, screen);
    double costs[2] = {0};
    for (int event = 0; event < game->log.entry_count; event++) {
        const sb_volley_review *volley = sb_analysis_volley(analysis, event);
        const json_t *frame = json_array_get(at(screen, "frames"), (size_t)event + 1);
        const size_t first = game->log.entries[event].first_shot;
        if (volley) {
            require(volley->heat.known, "move %d has no estimate", event + 1);
            sb_position_rewind(game, event, &before);
            costs[volley->seat] +=
                check_notes(&before, volley, at(frame, "notes"), at(review, "shots"), first);
            check_tries(&before, volley, frame, at(screen, "patterns"));
            const double win =
                json_real_value(at(json_array_get(at(review, "shots"), first), "win"));
            assert_true(fabs((volley->seat == SB_SEAT_A ? win : 1 - win) * 100 -
                             (double)json_integer_value(at(at(frame, "win"), "percent"))) <= 1);
        }
    }
    for (size_t seat = 0; seat < 2; seat++) {
        const json_t *lines = at(json_array_get(at(review, "players"), seat), "review");
        assert_true(fabs(json_real_value(at(lines, "aiming")) + costs[seat]) < 1e-6);
    }
    json_decref(review);
    json_decref(screen);
    sb_analysis_free(analysis);
    return decided;
}

static sb_referee *played_out_game(const sb_ruleset *rules, sb_random *random) {
    for (;;) {
        sb_referee *game = random_game(rules, random);
        if (sb_was_played_out(&game->position)) {
            return game;
        }
        sb_referee_free(game);
    }
}

TEST(all_agree_under_every_shipped_variant) {
    sb_random random = sb_random_from_seed(21);
    int decided = 0;
    for (const sb_embedded *file = sb_shipped_variants; file->name; file++) {
        static sb_named_rules variant;
        assert_ok(sb_variant_load_with(file->name, NULL, 0, &variant, &error));
        decided += check_game(record_of(played_out_game(&variant.rules, &random)));
    }
    assert_true(decided > 5);
}

TEST(all_agree_under_house_rules_handicaps_and_limits) {
    sb_random random = sb_random_from_seed(6);
    int decided = 0;
    for (int round = 0; round < 80; round++) {
        sb_ruleset rules = random_house_rules(5, &random);
        if (round % 2) {
            add_random_handicap(&rules, &random);
        }
        decided += check_game(record_of(random_game(&rules, &random)));
    }
    assert_true(decided > 30);
}

TEST(sums_have_the_mean_its_interval_the_maps_and_the_costliest) {
    static const char *const games[] = {"B1; E1; A1; D1; C1; C1; D1", "C1; E1; D1"};
    static sb_review_sums sums;
    const sb_ruleset rules = rules_of(5, 1, "2");
    double aimings[2];
    for (int i = 0; i < 2; i++) {
        sb_referee *game = placed_game(&rules, i ? "B1-C1" : "A1-B1", "C1-D1");
        play_moves(game, games[i]);
        const sb_record *record = record_of(game);
        sb_analysis *analysis = sb_review_game(record);
        sb_sums_add(&sums, record, analysis, SB_SEAT_A, 7 + i);
        aimings[i] = analysis->ledger.reviews[SB_SEAT_A].lines[SB_AIMING];
        sb_analysis_free(analysis);
    }
    assert_true(sums.games == 2 && sums.wins == 2 && aimings[0] <= -1);
    assert_true(fabs(sb_sums_mean(&sums, SB_AIMING) - (aimings[0] + aimings[1]) / 2) < 1e-9);
    assert_true(fabs(sb_sums_interval(&sums, SB_AIMING) - 12.71 * (aimings[1] - aimings[0]) / 2) <
                1e-6);
    assert_memory_equal(sums.ships, ((long[]){1, 2, 1, 0, 0}), 5 * sizeof(long));
    assert_memory_equal(sums.shots, ((long[]){1, 1, 2, 2, 0}), 5 * sizeof(long));
    assert_true(sums.costliest[0].game == 7 && sums.costliest[0].move == 5);
    assert_non_null(strstr(sums.costliest[0].text, "A1 is a blunder"));
}

typedef struct attempt {
    const sb_record *record;
    sb_buffer whole;
} attempt;

static sb_status write_page(void *context, sb_error *error) {
    const attempt *it = context;
    sb_buffer page = {0};
    const sb_status status = sb_review_page(it->record, &page, error);
    assert_true(status != SB_OK || strcmp(page.bytes, it->whole.bytes) == 0);
    sb_buffer_free(&page);
    return status;
}

TEST(a_failed_allocation_never_gives_part_of_a_page) {
    sb_ruleset rules = rules_of(3, 1, "1");
    rules.mine_count = 1;
    sb_referee *game = placed_game(&rules, "A1 mines C1", "A1 mines C1");
    play_moves(game, "C1; A1; B1");
    attempt it = {.record = record_of(game)};
    assert_ok(sb_review_page(it.record, &it.whole, &error));
    /* This file's malloc is the one that can be made to fail. */
    json_set_alloc_funcs(malloc, free);
    assert_true(fail_each_allocation(write_page, &it) > 100);
    sb_buffer_free(&it.whole);
}

int main(void) {
    text_start("en");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_agree_under_every_shipped_variant),
        cmocka_unit_test(all_agree_under_house_rules_handicaps_and_limits),
        cmocka_unit_test(sums_have_the_mean_its_interval_the_maps_and_the_costliest),
        cmocka_unit_test(a_failed_allocation_never_gives_part_of_a_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
