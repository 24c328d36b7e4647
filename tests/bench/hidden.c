/* Usage: bench-hidden GAMES VARIANT...
 * Times the check of each answer about a hidden grid, under a shooter who fires at random. Half the
 * games are answered truly. In the others the answer is `miss` for as long as that is accepted,
 * which leaves the fleet the least room. Before each answer, a guessed one is tried too. */
#include "rules/placement/placement.h"
#include "rules/referee.h"
#include "support/referees.h"
#include "support/variants.h"

#include <stdlib.h>
#include <time.h>

typedef struct figures {
    long accepted;
    long refused;
    long unsettled;
    double seconds;
    double slowest;
} figures;

typedef struct bench {
    sb_referee game;
    sb_referee trial;
    sb_fleet truth;
    sb_random random;
    figures sums;
} bench;

/* Leaves the game that follows in `trial`. */
static bool try_claims(bench *work, const sb_move *move, const sb_reply *claims) {
    work->trial = work->game;
    sb_refusal refusal;
    const clock_t start = clock();
    const bool accepted = sb_referee_accept(&work->trial, move, claims, &refusal) == SB_OK;
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    const sb_log *log = &work->trial.position.log;
    figures *sums = &work->sums;
    sums->accepted += accepted;
    sums->refused += !accepted;
    sums->unsettled += accepted && log->entries[log->entry_count - 1].unsettled;
    sums->seconds += seconds;
    sums->slowest = seconds > sums->slowest ? seconds : sums->slowest;
    return accepted;
}

static void aim(bench *work, sb_move *move) {
    const sb_view view = sb_referee_view(&work->game, SB_SEAT_A);
    sb_cell open[SB_MAX_CELLS] = {0};
    int count = 0;
    for (sb_cell cell = 0; sb_on_grid(view.rules, cell); cell = sb_next_cell(view.rules, cell)) {
        open[count] = cell;
        count += sb_mark_is_open(sb_board_mark(view.enemy, cell));
    }
    sb_move_start(move, SB_MOVE_FIRE, SB_SEAT_A);
    for (move->volley.count = 0; move->volley.count < view.required; move->volley.count++) {
        sb_cell *chosen = &open[sb_random_below(&work->random, count)];
        move->volley.cells[move->volley.count] = *chosen;
        *chosen = open[--count];
    }
}

static bool play_volley(bench *work, bool evasive) {
    const sb_ruleset *rules = &work->game.position.rules;
    const sb_fleet *layout = &work->game.fitting.layouts[SB_SEAT_B];
    const sb_fleet *const fleets[2] = {&work->truth,
                                       evasive && layout->ship_count ? layout : &work->truth};
    sb_move move;
    aim(work, &move);
    sb_reply answers[SB_MAX_CELLS];
    sb_reply claims[SB_MAX_CELLS];
    sb_resolve_call(&work->game.position, fleets, &move.volley, NULL, answers, &(sb_question){0},
                    &(sb_refusal){0});
    for (int i = 0; i < move.volley.count; i++) {
        claims[i] = answers[i];
    }
    claims[sb_random_below(&work->random, move.volley.count)] = (sb_reply){
        .answer = (uint8_t)(SB_MISS + sb_random_below(&work->random, 3)), .pooled = rules->totals};
    for (int i = 0; i < move.volley.count && rules->tells != SB_TELLS_CELLS; i++) {
        if (claims[i].label == SB_NO_KIND && sb_label_is_told(rules, claims[i].answer)) {
            claims[i].label =
                rules->kinds[1 + sb_random_below(&work->random, rules->kind_count)].label;
        }
    }
    try_claims(work, &move, claims);
    for (int i = 0; i < move.volley.count; i++) {
        claims[i] = (sb_reply){.answer = SB_MISS, .pooled = rules->totals};
    }
    return (evasive && try_claims(work, &move, claims)) || try_claims(work, &move, answers);
}

/* An evasive game ends early if a false answer was taken on trust. */
static bool play(bench *work, const sb_ruleset *rules, bool evasive) {
    sb_referee_start(&work->game, rules, (sb_terms){.format = 2, .one_sided = true});
    sb_move move;
    sb_move_start(&move, SB_MOVE_PLACE, SB_SEAT_A);
    sb_plain_placer().complete(NULL, &(sb_placement){.rules = rules}, &work->random, &work->truth,
                               NULL);
    move.layout = work->truth;
    sb_referee_apply(&work->game, &move, NULL, NULL);
    sb_move_start(&move, SB_MOVE_PLACE, SB_SEAT_B);
    move.secrecy = SB_HIDDEN;
    sb_referee_apply(&work->game, &move, NULL, NULL);
    while (work->game.position.phase != SB_OVER) {
        if (work->game.position.phase == SB_REVEALING) {
            const sb_view view = sb_referee_view(&work->game, SB_SEAT_A);
            sb_cell cells[SB_MAX_CELLS];
            sb_view_revealable(&view, cells);
            sb_move_start(&move, SB_MOVE_REVEAL, SB_SEAT_A);
            move.revealed = cells[0];
            sb_referee_apply(&work->game, &move, NULL, NULL);
        } else if (play_volley(work, evasive)) {
            work->game = work->trial;
        } else {
            return evasive;
        }
    }
    return true;
}

int main(int argc, char **argv) {
    static bench work;
    static sb_named_rules variant;
    printf("%-18s %-8s %9s %8s %9s %8s %10s\n", "Variant", "Answers", "Accepted", "Refused",
           "Unsettled", "Mean ms", "Slowest ms");
    for (int i = 4; i < 2 * argc; i++) {
        sb_error error;
        if (sb_variant_load_with(argv[i / 2], NULL, 0, &variant, &error) != SB_OK) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
        work.sums = (figures){0};
        work.random = sb_random_from_seed(1);
        for (long games = strtol(argv[1], NULL, 10) / 2; games > 0; games--) {
            if (!play(&work, &variant.rules, i % 2)) {
                fprintf(stderr, "%s: a true answer was refused\n", argv[i / 2]);
                return 1;
            }
        }
        const figures sums = work.sums;
        printf("%-18s %-8s %9ld %8ld %9ld %8.3f %10.1f\n", argv[i / 2], i % 2 ? "evasive" : "true",
               sums.accepted, sums.refused, sums.unsettled,
               1e3 * sums.seconds / (double)(sums.accepted + sums.refused), 1e3 * sums.slowest);
        fflush(stdout);
    }
    return 0;
}
