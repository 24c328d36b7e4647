/* Answers about a hidden grid, against a list of every layout that is still possible. */
#include "rules/answer.h"
#include "rules/hidden/call.h"
#include "support/enumeration.h"
#include "support/games.h"
#include "support/twins.h"
#include "support/unit.h"

enum { MOST_LAYOUTS = 2500 };

typedef struct suspects {
    int count;
    int alive; /* the first so many fit all that was told */
    sb_fleet *of[MOST_LAYOUTS];
    sb_fleet storage[MOST_LAYOUTS];
} suspects;

typedef struct interview {
    sb_referee *game;
    sb_seat hidden;
    suspects *layouts;
    sb_random *random;
    long verdicts[2]; /* refused, accepted */
    long choices;     /* bare answers with several completions */
} interview;

static bool add_suspect(const sb_fleet *layout, void *context) {
    suspects *all = context;
    all->storage[all->count] = *layout;
    all->of[all->count] = &all->storage[all->count];
    all->alive = ++all->count;
    return all->count < MOST_LAYOUTS;
}

/* What would be told if the hidden fleet were `layout`. False if it belies the claims. */
static bool answers_of(const interview *talk, const sb_fleet *layout, const sb_move *move,
                       const sb_reply *claims, sb_reply *replies) {
    if (move->kind == SB_MOVE_REVEAL) {
        const int piece = sb_fleet_piece_at(layout, move->revealed);
        return move->seat != talk->hidden || (piece >= 0 && piece < layout->ship_count);
    }
    const sb_fleet *fleets[2] = {&talk->game->fleets[0], &talk->game->fleets[1]};
    fleets[talk->hidden] = layout;
    return sb_resolve_call(&talk->game->position, fleets, &move->volley, claims, replies,
                           &(sb_question){0}, &(sb_refusal){0});
}

/* Moves those that fit to the front. */
static int count_fitting(interview *talk, const sb_move *move, const sb_reply *claims) {
    sb_fleet **layouts = talk->layouts->of;
    int count = 0;
    for (int i = 0; i < talk->layouts->alive; i++) {
        sb_reply replies[SB_MAX_CELLS];
        sb_fleet *layout = layouts[i];
        if (answers_of(talk, layout, move, claims, replies)) {
            layouts[i] = layouts[count];
            layouts[count++] = layout;
        }
    }
    return count;
}

/* The answers of a layout that may have been ruled out, now and then with a slip. */
static void invent_claims(interview *talk, const sb_move *move, bool honest, sb_reply *claims) {
    const suspects *all = talk->layouts;
    answers_of(talk, all->of[sb_random_below(talk->random, honest ? all->alive : all->count)], move,
               NULL, claims);
    sb_reply *claim = &claims[sb_random_below(talk->random, move->volley.count)];
    if (!honest && claim->answer == SB_HIT && claim->label == SB_NO_KIND &&
        sb_random_below(talk->random, 3) == 0) {
        claim->answer = SB_MISS;
    }
}

/* Makes every answer bare, and asks what the first can mean. */
static void check_meanings(interview *talk, const sb_move *move, const sb_reply *claims) {
    sb_reply bare[SB_MAX_CELLS];
    for (int i = 0; i < move->volley.count; i++) {
        bare[i] = claims[i];
        bare[i].label = SB_NO_KIND;
        bare[i].ship = (sb_piece){0};
    }
    const int index = sb_first_vague_claim(talk->game, move, bare);
    if (index < 0) {
        return;
    }
    sb_completions completions;
    sb_refusal refusal;
    const bool any = sb_complete_vague_claim(talk->game, move, bare, index, &completions, &refusal);
    const int fitting = count_fitting(talk, move, bare);
    assert_int_equal(any, fitting > 0);
    bool meant[MOST_LAYOUTS] = {false};
    for (int i = 0; i < completions.count; i++) {
        bare[index] = completions.of[i];
        bool fits = false;
        for (int k = 0; k < fitting; k++) {
            sb_reply replies[SB_MAX_CELLS];
            const bool means = answers_of(talk, talk->layouts->of[k], move, bare, replies);
            meant[k] |= means;
            fits |= means;
        }
        require(fits, "a meaning that no layout has");
    }
    for (int k = 0; k < fitting; k++) {
        require(meant[k] || completions.more, "a meaning is missing");
    }
    talk->choices += completions.count > 1;
}

static void try_move(interview *talk, const sb_move *move, const sb_reply *claims) {
    sb_referee *game = talk->game;
    const int fitting = count_fitting(talk, move, claims);
    static sb_referee before;
    memcpy(&before, game, offsetof(sb_referee, position.log.entries));
    sb_refusal refusal = {0};
    const sb_status status = sb_referee_accept(game, move, claims, &refusal);
    require(status == (fitting > 0 ? SB_OK : SB_ILLEGAL), "%d layouts fit, but: %s", fitting,
            status == SB_OK ? "accepted" : sb_refusal_pattern(refusal.kind));
    talk->verdicts[status == SB_OK]++;
    if (status != SB_OK) {
        sb_error error;
        sb_refusal_fail(&refusal, &error);
        assert_null(strchr(error.message, '{'));
        assert_int_equal(memcmp(&before, game, offsetof(sb_referee, position.log.entries)), 0);
        return;
    }
    talk->layouts->alive = fitting;
    assert_false(game->position.log.entries[sb_referee_event_count(game) - 1].unsettled);
    const sb_fleet *layout = &game->fitting.layouts[talk->hidden];
    assert_true(layout->ship_count == 0 ||
                (sb_fleet_check(&game->position.rules, layout, &refusal) &&
                 sb_fleet_bears_out(&game->position, talk->hidden, layout, &refusal)));
}

static void take_turn(interview *talk) {
    const sb_position *position = &talk->game->position;
    const sb_ruleset *rules = &position->rules;
    const bool hidden = position->turn == talk->hidden;
    const sb_view view = sb_position_view(position, position->turn,
                                          hidden ? talk->layouts->of[0]
                                                 : sb_referee_fleet(talk->game, position->turn));
    sb_move move;
    sb_reply claims[SB_MAX_CELLS];
    random_action(&view, talk->random, &move);
    const bool honest = sb_random_below(talk->random, 3) == 0;
    if (move.kind == SB_MOVE_PLACE) {
        move.secrecy = hidden ? SB_HIDDEN : SB_RECORDED;
        assert_ok(sb_referee_apply(talk->game, &move, NULL, &error));
    } else if (move.kind == SB_MOVE_FIRE) {
        invent_claims(talk, &move, honest, claims);
        check_meanings(talk, &move, claims);
        try_move(talk, &move, claims);
    } else if (move.kind == SB_MOVE_REVEAL) {
        const int column = sb_random_below(talk->random, rules->width);
        const sb_cell cell = sb_cell_at(column, sb_random_below(talk->random, rules->height));
        if (hidden && sb_board_mark(view.own, cell) == SB_MARK_UNKNOWN) {
            move.revealed = cell;
        }
        try_move(talk, &move, NULL);
    }
}

enum { OPTION_COUNT = 17 };

/* Notes which options of these rules come together. */
static void note_options(const sb_ruleset *rules, bool met[OPTION_COUNT][OPTION_COUNT]) {
    const bool mined = rules->mine_count > 0;
    bool shaped = false;
    bool shared = false;
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        shaped |= rules->kinds[kind].shape.size > 0;
        shared |= sb_size_is_shared(rules, rules->kinds[kind].size);
    }
    /* The values of one key come in threes. */
    const bool options[OPTION_COUNT] = {rules->touching == SB_TOUCHING_NONE,
                                        rules->touching == SB_TOUCHING_CORNERS,
                                        rules->touching == SB_TOUCHING_ANY,
                                        rules->tells == SB_TELLS_SINKINGS,
                                        rules->tells == SB_TELLS_HITS,
                                        rules->tells == SB_TELLS_NOTHING,
                                        mined && rules->mine_effect == SB_MINE_REVEAL,
                                        mined && rules->mine_effect == SB_MINE_SKIP_TURN,
                                        mined && rules->mine_effect == SB_MINE_BACKFIRE,
                                        sb_has_volleys(rules),
                                        sb_shoots_again(rules, SB_SEAT_A),
                                        rules->totals,
                                        rules->equal_turns,
                                        rules->bent,
                                        sb_cells_count(&rules->islands) > 0,
                                        shaped,
                                        shared};
    for (int i = 0; i < OPTION_COUNT * OPTION_COUNT; i++) {
        const int first = i / OPTION_COUNT;
        const int second = i % OPTION_COUNT;
        met[first][second] |=
            (options[first] && options[second]) || (first < 9 && first / 3 == second / 3);
    }
}

TEST(an_answer_is_accepted_just_if_some_layout_fits) {
    static suspects all;
    sb_random random = sb_random_from_seed(1);
    interview talk = {.layouts = &all, .random = &random};
    bool met[OPTION_COUNT][OPTION_COUNT] = {{false}};
    for (int games = 0; games < 8000;) {
        const sb_ruleset rules = random_house_rules(4 + games / 4 % 3, &random);
        all.count = 0;
        if (!each_completion(&(sb_placement){.rules = &rules}, add_suspect, &all)) {
            continue;
        }
        note_options(&rules, met);
        assert_ok(sb_referee_new(&rules, &talk.game, &error));
        for (int i = 0; i < 4; i++, games++) {
            sb_referee_start(talk.game, &rules, (sb_terms){.format = 2});
            talk.hidden = (sb_seat)(i % 2);
            all.alive = all.count;
            while (talk.game->position.phase != SB_OVER) {
                take_turn(&talk);
            }
        }
        sb_referee_free(talk.game);
    }
    assert_null(memchr(met, false, sizeof met));
    assert_true(talk.verdicts[0] > 5000 && talk.verdicts[1] > 5000 && talk.choices > 300);
}

static void assert_same_board(const sb_board *first, const sb_board *second) {
    assert_memory_equal(first, second, offsetof(sb_board, sunk));
    for (int i = 0; i < first->sunk_count; i++) {
        assert_same_reply(&(sb_reply){.ship = first->sunk[i]},
                          &(sb_reply){.ship = second->sunk[i]});
    }
}

TEST(games_that_differ_only_in_secrets_have_equal_positions) {
    sb_random random = sb_random_from_seed(2);
    for (int pairs = 0; pairs < 1000;) {
        const sb_ruleset rules = random_house_rules(7, &random);
        sb_referee *twins[2];
        if (!random_twins(&rules, (sb_seat)(pairs % 2), &random, twins)) {
            continue;
        }
        const sb_position *first = &twins[0]->position;
        const sb_position *second = &twins[1]->position;
        assert_same_board(&first->boards[0], &second->boards[0]);
        assert_same_board(&first->boards[1], &second->boards[1]);
        assert_memory_equal(first->placed, second->placed,
                            offsetof(sb_position, log.entries) - offsetof(sb_position, placed));
        for (int i = 0; i < first->log.shot_count; i++) {
            assert_same_reply(&first->log.shots[i], &second->log.shots[i]);
        }
        const sb_seat reader = (sb_seat)(1 - pairs++ % 2);
        const sb_view one = sb_referee_view(twins[0], reader);
        const sb_view other = sb_referee_view(twins[1], reader);
        assert_true(one.required == other.required && one.allowance == other.allowance &&
                    sb_fleet_contains(one.layout, other.layout));
        sb_referee_free(twins[0]);
        sb_referee_free(twins[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_is_accepted_just_if_some_layout_fits),
        cmocka_unit_test(games_that_differ_only_in_secrets_have_equal_positions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
