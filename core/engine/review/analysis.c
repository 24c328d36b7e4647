#include "review/analysis.h"

#include "base/error.h"
#include "review/heat.h"
#include "rules/answer.h"
#include "rules/view.h"

#include <stdlib.h>

/* Once a game has taken this much work, only cheap positions are still counted exactly. */
#define WORK_FOR_A_GAME (10 * SB_WORK_PLAY)
#define WORK_WHEN_SPENT (SB_WORK_PLAY / 40)
#define WORK_SAMPLING (SB_WORK_SAMPLING / 8)

/* A larger grid has so many moves that each must be quick. */
enum { MOST_CELLS_IN_FULL = 400, LARGE_GRID_WORK = 600000 };

/* A shot that might hit is wasted only if it is this far behind the best, in both ways. */
#define WASTED_RATIO 10
#define WASTED_GAP 0.25

struct sb_analysis {
    const sb_position *game;
    sb_position past; /* the game after the events analysed */
    sb_odds *odds;
    sb_forecast *forecast;
    uint64_t work;
    sb_shot_sums sums[2];
    sb_volley_review *volleys[SB_MAX_EVENTS];
};

static bool is_large(const sb_ruleset *rules) {
    return rules->width * rules->height > MOST_CELLS_IN_FULL;
}

sb_status sb_analysis_new(const sb_position *game, sb_analysis **analysis, sb_error *error) {
    *analysis = NULL;
    sb_analysis *made = calloc(1, sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    made->game = game;
    sb_position_start(&made->past, &game->rules, game->terms);
    made->forecast = sb_forecast_new(&made->past.rules,
                                     is_large(&game->rules) ? LARGE_GRID_WORK : SB_WORK_FORECAST);
    if (!made->forecast || sb_odds_new(&made->odds, error) != SB_OK) {
        sb_analysis_free(made);
        return sb_fail_memory(error);
    }
    *analysis = made;
    return SB_OK;
}

void sb_analysis_free(sb_analysis *analysis) {
    if (!analysis) {
        return;
    }
    for (int i = 0; i < sb_analysis_progress(analysis); i++) {
        free(analysis->volleys[i]);
    }
    sb_odds_free(analysis->odds);
    sb_forecast_free(analysis->forecast);
    free(analysis);
}

int sb_analysis_progress(const sb_analysis *analysis) {
    return analysis->past.log.entry_count;
}

bool sb_analysis_done(const sb_analysis *analysis) {
    return sb_analysis_progress(analysis) >= analysis->game->log.entry_count;
}

/* Trades the worst cell called for the best one left out, and so on while that gains. What results
 * is a best volley, whatever the order of calling. `best` is indexed by the cell called. */
static void find_best(const sb_heat *heat, const sb_view *view, const sb_volley *volley,
                      sb_cell best[SB_CELL_SLOTS]) {
    sb_volley sorted = *volley;
    sb_heat_sort(heat, sorted.cells, sorted.count);
    sb_cells called = {{0}};
    for (int i = 0; i < volley->count; i++) {
        sb_cells_add(&called, volley->cells[i]);
    }
    sb_cell others[SB_MAX_CELLS];
    const int other_count =
        sb_heat_best(heat, view->rules, view->enemy, &called, volley->count, others);
    for (int i = 0; i < sorted.count; i++) {
        const sb_cell cell = sorted.cells[sorted.count - 1 - i];
        const bool gains = i < other_count && heat->chances[others[i]] > heat->chances[cell];
        best[cell] = gains ? others[i] : cell;
    }
}

/* An estimate of 0 proves nothing. */
static bool is_wasted(const sb_shot_review *review, sb_mark mark, bool exact) {
    if (mark == SB_MARK_WATER || (exact && review->chance == 0)) {
        return review->best_chance > 0;
    }
    return review->chance * WASTED_RATIO < review->best_chance &&
           review->best_chance - review->chance >= WASTED_GAP;
}

static void judge_volley(const sb_heat *heat, const sb_outlook *outlook, const sb_view *view,
                         const sb_reply *replies, sb_volley_review *review) {
    review->seat = view->seat;
    review->exact = heat->exact;
    review->pooled = sb_pooled_mark(replies, review->shot_count);
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        review->heat[cell] = (float)heat->chances[cell];
    }
    sb_volley volley = {.count = review->shot_count};
    for (int i = 0; i < volley.count; i++) {
        volley.cells[i] = replies[i].cell;
    }
    sb_cell best[SB_CELL_SLOTS] = {0};
    find_best(heat, view, &volley, best);
    sb_costs_find(view->rules, view->enemy, heat, outlook, &volley, &review->costs);
    for (int i = 0; i < review->shot_count; i++) {
        const sb_cell cell = replies[i].cell;
        sb_shot_review *shot = &review->shots[i];
        *shot = (sb_shot_review){.shot = replies[i],
                                 .chance = heat->chances[cell],
                                 .best = best[cell],
                                 .best_chance = heat->chances[best[cell]]};
        shot->wasted = is_wasted(shot, sb_board_mark(view->enemy, cell), heat->exact);
        shot->judged = sb_judge(&review->costs, review->heat, cell, review->costs.strongest_left);
    }
}

static sb_status find_heat(sb_analysis *analysis, sb_seat owner, sb_heat *heat, sb_error *error) {
    const sb_effort effort = analysis->work < WORK_FOR_A_GAME
                                 ? (sb_effort){SB_WORK_PLAY, WORK_SAMPLING}
                                 : (sb_effort){WORK_WHEN_SPENT, WORK_WHEN_SPENT};
    return is_large(&analysis->past.rules)
               ? sb_heat_find_quickly(analysis->odds, &analysis->past, owner, heat, error)
               : sb_heat_find(analysis->odds, &analysis->past, owner, effort,
                              (uint64_t)sb_analysis_progress(analysis), heat, error);
}

/* A pooled answer is no cell's own, so it counts as the least that a hit is worth. */
static void add_to_sums(const sb_volley_review *volley, sb_shot_sums *sums) {
    for (const sb_shot_review *it = volley->shots; it < volley->shots + volley->shot_count; it++) {
        const bool finds = !it->shot.pooled && !sb_cells_has(&volley->costs.follows, it->shot.cell);
        sums->cost += it->judged.cost;
        sums->luck += (sb_answer_strikes(it->shot.answer) - it->chance) *
                      (finds ? volley->costs.find_worth : 1);
    }
}

static sb_status review_volley(sb_analysis *analysis, sb_entry entry, const sb_reply *replies,
                               sb_error *error) {
    const int index = sb_analysis_progress(analysis);
    const sb_view view = sb_position_view(&analysis->past, (sb_seat)entry.seat, NULL);
    const sb_seat owner = sb_other_seat(view.seat);
    sb_heat heat;
    SB_TRY(find_heat(analysis, owner, &heat, error));
    const sb_outlook *outlook = sb_forecast_outlook(analysis->forecast, &analysis->past, owner);
    sb_volley_review *review =
        outlook ? malloc(sizeof *review + entry.shot_count * sizeof review->shots[0]) : NULL;
    if (!review) {
        return sb_fail_memory(error);
    }
    review->shot_count = entry.shot_count;
    judge_volley(&heat, outlook, &view, replies, review);
    if (!sb_forecast_advance(analysis->forecast, &analysis->past, entry, replies)) {
        free(review);
        return sb_fail_memory(error);
    }
    review->win = sb_forecast_win(analysis->forecast, &analysis->past, view.seat);
    analysis->volleys[index] = review;
    analysis->work += heat.work;
    add_to_sums(review, &analysis->sums[view.seat]);
    return SB_OK;
}

sb_status sb_analysis_step(sb_analysis *analysis, sb_error *error) {
    if (sb_analysis_done(analysis)) {
        return SB_OK;
    }
    const sb_log *log = &analysis->game->log;
    const sb_entry entry = log->entries[sb_analysis_progress(analysis)];
    const sb_reply *replies = log->shots + entry.first_shot;
    if (entry.kind == SB_MOVE_FIRE) {
        return review_volley(analysis, entry, replies, error);
    }
    return sb_forecast_advance(analysis->forecast, &analysis->past, entry, replies)
               ? SB_OK
               : sb_fail_memory(error);
}

sb_status sb_analysis_finish(sb_analysis *analysis, sb_error *error) {
    while (!sb_analysis_done(analysis)) {
        SB_TRY(sb_analysis_step(analysis, error));
    }
    return SB_OK;
}

const sb_volley_review *sb_analysis_volley(const sb_analysis *analysis, int index) {
    return index >= 0 && index < sb_analysis_progress(analysis) ? analysis->volleys[index] : NULL;
}

sb_judgement sb_try_shot(const sb_volley_review *volley, sb_cell cell) {
    return sb_judge(&volley->costs, volley->heat, cell, volley->costs.strongest);
}

sb_status sb_analysis_review(sb_analysis *analysis, const sb_fleet *const fleets[2],
                             sb_review reviews[2], sb_error *error) {
    const sb_ruleset *rules = &analysis->past.rules;
    sb_evidence told[2];
    const sb_fleet *known[2];
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        sb_evidence_of(&analysis->past, seat, &told[seat]);
        const bool located =
            sb_fleet_piece_count(&told[seat].located) == rules->ship_count + rules->mine_count;
        known[seat] = fleets[seat] ? fleets[seat] : located ? &told[seat].located : NULL;
    }
    return sb_forecast_review(analysis->forecast, &analysis->past, known, analysis->sums, reviews)
               ? SB_OK
               : sb_fail_memory(error);
}

/* Cells left unfired by a win held no ship, so they are misses like any other: to leave them out
 * would make every winner lucky. Those cut off by a backfire never had their chance. */
static void add_hits(const sb_volley_review *volley, sb_score *score) {
    bool cut_off = false;
    for (int i = 0; i < volley->shot_count; i++) {
        const sb_reply *shot = &volley->shots[i].shot;
        if (shot->answer != SB_UNFIRED) {
            cut_off = shot->backfire == SB_SUNK;
        } else if (cut_off) {
            break;
        }
        score->hits += shot->answer == SB_HIT || shot->answer == SB_SUNK;
        score->expected += volley->shots[i].chance;
    }
}

sb_score sb_analysis_score_after(const sb_analysis *analysis, sb_seat seat, int events) {
    sb_score score = {.exact = true};
    double taken = 0;
    double offered = 0;
    for (int index = 0; index < events && index < sb_analysis_progress(analysis); index++) {
        const sb_entry *entry = &analysis->past.log.entries[index];
        const sb_volley_review *volley = analysis->volleys[index];
        score.hints += entry->seat == seat && entry->kind == SB_MOVE_HINT;
        if (!volley || volley->seat != seat) {
            continue;
        }
        add_hits(volley, &score);
        score.shots += volley->shot_count;
        score.exact = score.exact && volley->exact;
        for (int i = 0; i < volley->shot_count; i++) {
            score.wasted += volley->shots[i].wasted;
            taken += volley->shots[i].chance;
            offered += volley->shots[i].best_chance;
        }
    }
    score.accuracy = offered > 0 ? taken / offered : 1;
    score.luck = score.hits - score.expected;
    return score;
}

sb_score sb_analysis_score(const sb_analysis *analysis, sb_seat seat) {
    return sb_analysis_score_after(analysis, seat, SB_MAX_EVENTS);
}
