/* The analysis against a list of every layout, thinned out by each answer as it is given. The list
 * knows nothing of boards or known water. */
#include "review/analysis.h"

#include "rules/fleet.h"
#include "support/games.h"
#include "support/unit.h"

#include <math.h>

enum { WIDTH = 4, HEIGHT = 4, MOST_PIECES = 4, MOST_CANDIDATES = 40000 };

typedef struct candidate {
    sb_piece pieces[MOST_PIECES];
} candidate;

typedef struct candidates {
    const sb_ruleset *rules;
    sb_cells shot;
    int count;
    candidate list[MOST_CANDIDATES];
} candidates;

// NOLINTNEXTLINE(misc-no-recursion): as deep as there are pieces
static void enumerate(candidates *all, sb_fleet *layout) {
    const sb_ruleset *rules = all->rules;
    const int placed = sb_fleet_piece_count(layout);
    if (placed == rules->ship_count + rules->mine_count) {
        require(all->count < MOST_CANDIDATES, "too many layouts");
        for (int i = 0; i < placed; i++) {
            all->list[all->count].pieces[i] = sb_fleet_piece(layout, i);
        }
        all->count++;
        return;
    }
    const bool is_ship = placed < rules->ship_count;
    const uint8_t length = is_ship ? rules->fleet[placed] : 1;
    int *count = is_ship ? &layout->ship_count : &layout->mine_count;
    ++*count;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        for (int down = 0; down <= (length > 1); down++) {
            if (is_ship) {
                layout->ships[*count - 1] = sb_straight_piece(cell, length, down);
            } else {
                layout->mines[*count - 1] = cell;
            }
            sb_refusal refusal;
            if (sb_fleet_check_part(rules, layout, &refusal)) {
                enumerate(all, layout);
            }
        }
    }
    --*count;
}

/* The answer that `layout` would give to a shot at `cell`, and the piece there. */
static sb_answer answer_of(const candidates *all, const candidate *layout, sb_cell cell,
                           sb_piece *piece) {
    for (int i = 0; i < all->rules->ship_count + all->rules->mine_count; i++) {
        *piece = layout->pieces[i];
        bool covers = false;
        bool sinks = true;
        for (int j = 0; j < piece->size; j++) {
            const sb_cell part = sb_piece_cell(*piece, j);
            covers = covers || part == cell;
            sinks = sinks && (part == cell || sb_cells_has(&all->shot, part));
        }
        if (covers) {
            return i >= all->rules->ship_count ? SB_MINE : sinks ? SB_SUNK : SB_HIT;
        }
    }
    return SB_MISS;
}

static bool holds_ship(const candidates *all, const candidate *layout, sb_cell cell) {
    sb_piece piece;
    const sb_answer answer = answer_of(all, layout, cell, &piece);
    return answer == SB_HIT || answer == SB_SUNK;
}

static void hear_answer(candidates *all, const sb_reply *shot, sb_answer answer) {
    if (answer == SB_UNFIRED) {
        return;
    }
    int kept = 0;
    for (int i = 0; i < all->count; i++) {
        sb_piece piece = {0};
        if (answer_of(all, &all->list[i], shot->cell, &piece) == answer &&
            (answer != SB_SUNK || sb_pieces_equal(piece, shot->ship))) {
            all->list[kept++] = all->list[i];
        }
    }
    all->count = kept;
    sb_cells_add(&all->shot, shot->cell);
}

static void hear_reveal(candidates *all, sb_cell cell) {
    int kept = 0;
    for (int i = 0; i < all->count; i++) {
        if (holds_ship(all, &all->list[i], cell)) {
            all->list[kept++] = all->list[i];
        }
    }
    all->count = kept;
}

static double chance_of(const candidates *all, sb_cell cell) {
    int count = 0;
    for (int i = 0; i < all->count && !sb_cells_has(&all->shot, cell); i++) {
        count += holds_ship(all, &all->list[i], cell);
    }
    return (double)count / all->count;
}

static void check_volley(const candidates *all, const sb_volley_review *volley) {
    require(volley && volley->heat.exact, "a volley has no exact review");
    double chances[SB_CELL_SLOTS] = {0};
    for (sb_cell cell = 0; sb_on_grid(all->rules, cell); cell = sb_next_cell(all->rules, cell)) {
        chances[cell] = chance_of(all, cell);
        assert_true(fabs(volley->heat.chances[cell] - chances[cell]) < 1e-6);
    }
    for (const sb_judgement *shot = volley->shots; shot < volley->shots + volley->shot_count;
         shot++) {
        assert_true(shot->reason != SB_REASON_EMPTY || chances[shot->cell] == 0);
        assert_true(shot->cost == 0 || chances[shot->better] > 0);
    }
}

static int check_game(const sb_referee *game, candidates grids[2]) {
    sb_analysis *analysis = sb_analyse(&game->position, (const sb_fleet *[]){NULL, NULL});
    for (int index = 0; index < game->position.log.entry_count; index++) {
        const sb_entry *entry = &game->position.log.entries[index];
        candidates *enemy = &grids[sb_other_seat(entry->seat)];
        if (entry->kind == SB_MOVE_FIRE) {
            check_volley(enemy, sb_analysis_volley(analysis, index));
        } else if (entry->kind == SB_MOVE_REVEAL) {
            hear_reveal(&grids[entry->seat], entry->revealed);
        }
        for (int i = 0; i < entry->shot_count; i++) {
            const sb_reply *shot = &game->position.log.shots[entry->first_shot + i];
            hear_answer(enemy, shot, shot->answer);
            hear_answer(&grids[entry->seat], shot, shot->backfire);
        }
    }
    sb_analysis_free(analysis);
    return game->position.log.shot_count;
}

static candidates every_layout;

static void list_layouts(const sb_ruleset *rules) {
    static sb_ruleset kept;
    kept = *rules;
    every_layout.rules = &kept;
    every_layout.count = 0;
    sb_fleet layout = {0};
    enumerate(&every_layout, &layout);
}

TEST(chances_agree_under_every_combination_of_options) {
    static candidates grids[2];
    sb_random random = sb_random_from_seed(4);
    int shots = 0;
    for (int combination = 0; combination < OPTION_COMBINATIONS; combination++) {
        const sb_ruleset options = random_rules(combination, &random);
        sb_ruleset rules = rules_of(WIDTH, HEIGHT, options.mine_count ? "31" : "221");
        rules.touching = options.touching;
        set_rule(&rules, "salvo",
                 sb_salvo(&options, SB_SEAT_A) > 5 ? 5 : sb_salvo(&options, SB_SEAT_A));
        set_rule(&rules, "shoot_again", sb_shoots_again(&options, SB_SEAT_A));
        rules.mine_count = options.mine_count > 0;
        rules.mine_effect = options.mine_effect;
        list_layouts(&rules);
        for (int round = 0; round < 2; round++) {
            grids[0] = grids[1] = every_layout;
            sb_referee *game = random_game(&rules, &random);
            shots += check_game(game, grids);
            sb_referee_free(game);
        }
    }
    assert_true(shots > 2500);
}

TEST(hiding_sums_to_nothing_over_all_fleets) {
    const sb_ruleset rules = rules_of(WIDTH, HEIGHT, "21");
    list_layouts(&rules);
    double sum = 0;
    double most = 0;
    for (int i = 0; i < every_layout.count; i++) {
        sb_referee *game = NULL;
        assert_ok(sb_referee_new(&rules, &game, &error));
        sb_move action = {.seat = SB_SEAT_A, .kind = SB_MOVE_PLACE};
        action.layout.ship_count = rules.ship_count;
        memcpy(action.layout.ships, every_layout.list[i].pieces, sizeof(candidate));
        assert_ok(sb_referee_apply(game, &action, NULL, &error));
        sb_analysis *analysis =
            sb_analyse(&game->position, (const sb_fleet *[]){game->fleets, NULL});
        const double hiding = analysis->ledger.reviews[SB_SEAT_A].lines[SB_HIDING];
        sum += hiding;
        most = fmax(most, hiding);
        sb_analysis_free(analysis);
        sb_referee_free(game);
    }
    /* Four standard errors of the play-outs against uniform fleets. */
    assert_true(fabs(sum / every_layout.count) < 0.25 && most > 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_agree_under_every_combination_of_options),
        cmocka_unit_test(hiding_sums_to_nothing_over_all_fleets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
