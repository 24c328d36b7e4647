/* Chances and samples under random house rules, against every layout that bears out the game. */
#include "odds/odds.h"
#include "review/analysis.h"
#include "rules/answer.h"
#include "support/enumeration.h"
#include "support/games.h"
#include "support/twins.h"
#include "support/unit.h"

#include <math.h>

enum { GAMES = 2500, MOST_LAYOUTS = 12000, LOOKS = 3, SEEDS = 8, LITTLE_WORK = 250000 };

/* The layouts that fit the first `events` events. */
typedef struct truth {
    int events;
    uint64_t layouts;
    uint64_t cells[SB_CELL_SLOTS];
} truth;

typedef struct trial {
    sb_referee *game;
    sb_seat owner;
    int layouts;
    truth truths[LOOKS];
    sb_position past;
} trial;

static bool add_layout(const sb_fleet *layout, void *context) {
    trial *it = context;
    sb_refusal refusal;
    const bool fits = sb_fleet_bears_out(&it->game->position, it->owner, layout, &refusal);
    for (truth *look = it->truths; look < it->truths + LOOKS; look++) {
        for (int i = 0; (fits || refusal.event >= look->events) && i < layout->ship_count; i++) {
            look->layouts += i == 0;
            for (int cell = 0; cell < layout->ships[i].size; cell++) {
                look->cells[sb_piece_cell(layout->ships[i], cell)]++;
            }
        }
    }
    return ++it->layouts < MOST_LAYOUTS;
}

/* A game whose layouts are few enough to list. The caller frees it. */
static void start_trial(trial *it, sb_random *random) {
    for (bool listed = false; !listed;) {
        const sb_ruleset rules = random_house_rules(4 + sb_random_below(random, 2), random);
        it->game = random_game(&rules, random);
        it->owner = (sb_seat)sb_random_below(random, 2);
        it->layouts = 0;
        for (int i = 0; i < LOOKS; i++) {
            const int events = sb_referee_event_count(it->game) * (i + 1) / LOOKS;
            it->truths[i] = (truth){.events = sb_random_below(random, events + 1)};
        }
        listed = each_completion(&(sb_placement){.rules = &rules}, add_layout, it);
        if (!listed) {
            sb_referee_free(it->game);
        }
    }
}

enum { KEYS = 15 };

/* A bit for each key, or value of one, that bears on the odds. */
static unsigned keys_of(const sb_ruleset *rules) {
    bool named = false;
    bool shaped = false;
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        named |= rules->kinds[kind].name[0] != '\0';
        shaped |= rules->kinds[kind].shape.size > 0;
    }
    const bool keys[KEYS] = {rules->tells == SB_TELLS_SINKINGS,
                             rules->tells == SB_TELLS_HITS,
                             rules->tells == SB_TELLS_NOTHING,
                             rules->touching == SB_TOUCHING_CORNERS,
                             rules->touching == SB_TOUCHING_ANY,
                             named,
                             shaped,
                             rules->bent,
                             sb_cells_count(&rules->islands) > 0,
                             rules->totals,
                             sb_has_volleys(rules),
                             rules->equal_turns,
                             sb_shoots_again(rules, SB_SEAT_A),
                             rules->mine_count > 0,
                             rules->mine_effect == SB_MINE_BACKFIRE};
    unsigned bits = 0;
    for (int key = 0; key < KEYS; key++) {
        bits |= (unsigned)keys[key] << key;
    }
    return bits;
}

static void check_exact(const sb_chances *chances, const truth *look, int game) {
    require(chances->exact && chances->total > 0, "game %d has no exact chances", game);
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        require(chances->cells[cell] * look->layouts == look->cells[cell] * chances->total,
                "game %d after %d events differs at cell %d", game, look->events, cell);
    }
}

/* With so little work that it must sample. Returns whether it did. */
static bool check_sampled(sb_odds *odds, const sb_evidence *evidence, const truth *look, int game) {
    double means[SB_CELL_SLOTS] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        sb_chances chances;
        assert_ok(sb_evidence_chances(odds, evidence, (sb_effort){0, LITTLE_WORK}, seed, &chances,
                                      &error));
        if (chances.exact) {
            check_exact(&chances, look, game);
            return false;
        }
        for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
            means[cell] += (double)chances.cells[cell] / (double)chances.total / SEEDS;
        }
    }
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        const double right = (double)look->cells[cell] / (double)look->layouts;
        require(fabs(means[cell] - right) < (right == 0 || right == 1 ? 1e-9 : 0.07),
                "game %d after %d events: cell %d has %.3f, not %.3f", game, look->events, cell,
                means[cell], right);
    }
    return true;
}

static void check_a_draw(sb_odds *odds, const trial *it, const sb_evidence *evidence,
                         sb_random *random) {
    sb_sample sample;
    sb_refusal refusal;
    assert_ok(sb_evidence_sample(odds, evidence, random, &sample, &error));
    assert_true(sample.uniform);
    assert_true(sb_fleet_check(evidence->rules, &sample.layout, &refusal));
    assert_true(sb_fleet_bears_out(&it->past, it->owner, &sample.layout, &refusal));
}

TEST(every_key_and_pair_of_keys_agrees_with_enumeration) {
    static trial it;
    sb_random random = sb_random_from_seed(11);
    sb_odds *odds = NULL;
    unsigned sampled_with[KEYS] = {0};
    assert_ok(sb_odds_new(&odds, &error));
    for (int game = 0; game < GAMES; game++) {
        start_trial(&it, &random);
        const unsigned keys = keys_of(&it.game->position.rules);
        for (const truth *look = it.truths; look < it.truths + LOOKS; look++) {
            sb_evidence evidence;
            sb_chances chances;
            sb_position_rewind(&it.game->position, look->events, &it.past);
            sb_evidence_of(&it.past, it.owner, &evidence);
            assert_ok(
                sb_position_chances(odds, &it.past, it.owner, SB_EFFORT_PLAY, 0, &chances, &error));
            check_exact(&chances, look, game);
            check_a_draw(odds, &it, &evidence, &random);
            const bool sampled = check_sampled(odds, &evidence, look, game);
            for (int key = 0; sampled && key < KEYS; key++) {
                sampled_with[key] |= keys >> key & 1 ? keys : 0;
            }
        }
        sb_referee_free(it.game);
    }
    for (int key = 0; key < KEYS; key++) {
        const unsigned rivals = key < 3 ? 7U : key < 5 ? 24U : 0U;
        require((sampled_with[key] | rivals) == (1U << KEYS) - 1, "key %d met only %x", key,
                sampled_with[key]);
    }
    sb_odds_free(odds);
}

static void assert_same_volley(const sb_volley_review *first, const sb_volley_review *second) {
    assert_true(!first == !second);
    for (int i = 0; first && second && i < first->shot_count; i++) {
        assert_memory_equal(first->heat.chances, second->heat.chances, sizeof first->heat.chances);
        assert_int_equal(first->shots[i].better, second->shots[i].better);
        assert_true(first->shots[i].cost == second->shots[i].cost);
    }
}

TEST(twins_get_the_same_hints_and_analysis) {
    sb_random random = sb_random_from_seed(12);
    sb_odds *odds = NULL;
    assert_ok(sb_odds_new(&odds, &error));
    for (int compared = 0; compared < 40;) {
        const sb_ruleset rules = random_house_rules(5, &random);
        sb_referee *twins[2];
        if (!random_twins(&rules, SB_SEAT_B, &random, twins)) {
            continue;
        }
        sb_hint hints[2];
        sb_analysis *analyses[2];
        for (int i = 0; i < 2; i++) {
            const sb_view view = sb_referee_view(twins[i], SB_SEAT_A);
            sb_heat heat;
            assert_ok(
                sb_heat_find(odds, view.position, SB_SEAT_B, SB_EFFORT_PLAY, 0, &heat, &error));
            sb_hint_of_heat(&view, NULL, &heat, &hints[i]);
            const sb_fleet *fleets[] = {&twins[i]->fleets[0], &twins[i]->fleets[1]};
            assert_non_null(analyses[i] = sb_analyse(view.position, fleets));
        }
        assert_int_equal(hints[0].count, hints[1].count);
        for (int i = 0; i < hints[0].count; i++) {
            assert_true(hints[0].cells[i] == hints[1].cells[i] &&
                        hints[0].chances[i] == hints[1].chances[i]);
        }
        for (int event = 0; event < sb_referee_event_count(twins[0]); event++) {
            assert_same_volley(sb_analysis_volley(analyses[0], event),
                               sb_analysis_volley(analyses[1], event));
            assert_true(sb_analysis_win(analyses[0], SB_SEAT_A, event + 1) ==
                        sb_analysis_win(analyses[1], SB_SEAT_A, event + 1));
        }
        for (int i = 0; i < 2; i++) {
            sb_analysis_free(analyses[i]);
            sb_referee_free(twins[i]);
        }
        compared++;
    }
    sb_odds_free(odds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_and_pair_of_keys_agrees_with_enumeration),
        cmocka_unit_test(twins_get_the_same_hints_and_analysis),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
