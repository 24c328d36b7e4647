#include "review/analysis.h"

#include "base/error.h"
#include "base/memory.h"
#include "review/forecast.h"

#include <math.h>
#include <stdlib.h>

/* Work for chances and costs. Each shot earns its share of WORK_FOR_A_GAME, and a volley is graded
 * only while the credit is above 0. */
enum {
    WORK_FOR_A_GAME = 600000000,
    WORK_IN_ADVANCE = 100000000,
    WORK_FOR_COUNTING = 6000000,
    WORK_FOR_SAMPLING = 4000000,
    PIECE_WORK = 400,  /* for a layout that is nearly independent of the others */
    WANTED_SHIPS = 120 /* in a sample, on a cell of the mean chance */
};

/* The most that the tools take: once, and for each cell of each place. */
enum { TOOLS_BYTES = 4 << 20, BYTES_FOR_A_CELL = 12 };

/* Even a lost cause has better and worse shots. */
#define LEAST_UNSEARCHED 0.25

typedef struct analyst {
    sb_position past; /* the game after the events analysed */
    sb_ship_places places;
    sb_odds *odds;
    sb_costs *costs;
    sb_forecast *forecast;
    int64_t credit;
    double error; /* of the chances last found, if they were sampled */
} analyst;

/* The best that is affordable: a count, a sample that is large enough to rank the cells, or a
 * smooth guess that takes ships not to get in each other's way. */
static sb_status find_heat(analyst *self, sb_seat owner, sb_heat *heat) {
    const sb_ruleset *rules = &self->past.rules;
    const sb_board *board = &self->past.boards[owner];
    if (self->credit <= 0 || board->hit_count == rules->ship_cells) {
        return SB_OK;
    }
    sb_evidence evidence;
    sb_evidence_of(&self->past, owner, &evidence);
    self->credit -= (int64_t)sb_costs_weigh(self->costs, &evidence);
    self->error = 0;
    const int pieces =
        rules->ship_count + rules->mine_count - sb_fleet_piece_count(&evidence.located);
    const double chance = (rules->ship_cells - board->hit_count) / fmax(board->open_count, 1);
    const double needed = pieces > 1 ? WANTED_SHIPS / chance * pieces * PIECE_WORK : 0;
    const double most = (double)WORK_FOR_A_GAME / self->places.cell_count; /* two shots' pay */
    /* Weighing is cheap, and the rest must leave credit for it. */
    const bool thrifty = self->credit < WORK_IN_ADVANCE / 2;
    const bool struck = sb_cells_count(&evidence.ship) > 0;
    sb_chances found = {0};
    if (needed <= most && !thrifty && (pieces > 1 || struck || 2 * most > WORK_FOR_SAMPLING)) {
        const double sampling = fmin(sb_marks_tell_all(rules) ? needed : most, WORK_FOR_SAMPLING);
        const sb_effort effort = {(uint64_t)fmin(most, WORK_FOR_COUNTING), (uint64_t)sampling};
        SB_TRY(sb_evidence_chances(self->odds, &evidence, effort,
                                   (uint64_t)self->past.log.shot_count, &found, NULL));
        self->error =
            found.exact ? 0 : sqrt(chance * (1 - chance) * pieces * PIECE_WORK / sampling);
    } else if (sb_sunk_cells_are_known(rules) && !rules->totals && (thrifty || !struck)) {
        sb_costs_heat(self->costs, board, heat);
        return SB_OK;
    } else {
        SB_TRY(sb_evidence_guess(self->odds, &evidence, &found));
    }
    self->credit -= (int64_t)found.work;
    sb_heat_of_chances(rules, board, &found, heat);
    return SB_OK;
}

static sb_status grade_volley(analyst *self, sb_volley_review *volley) {
    const sb_seat owner = sb_other_seat(volley->seat);
    const sb_board *board = &self->past.boards[owner];
    self->credit += (int64_t)volley->shot_count * (WORK_FOR_A_GAME / 2 / self->places.cell_count);
    SB_TRY(find_heat(self, owner, &volley->heat));
    volley->heat.known &= (int64_t)sb_costs_overlap_work(&self->places, volley->shot_count) <
                          self->credit + WORK_IN_ADVANCE;
    if (volley->heat.known) {
        /* Of the open water, the share that the reference shooter will never fire at. */
        const int unhit = self->past.rules.ship_cells - board->hit_count;
        const double misses = fmax(sb_forecast_shots(self->forecast, owner) - unhit, 0);
        const double unsearched = 1 - misses / fmax(board->open_count - unhit, 1);
        self->credit -= (int64_t)sb_costs_judge(self->costs, board, self->error,
                                                fmax(unsearched, LEAST_UNSEARCHED), volley);
    }
    return SB_OK;
}

static sb_status follow_game(analyst *self, sb_analysis *analysis, const sb_fleet *const *fleets) {
    const sb_log *log = &analysis->game->log;
    SB_TRY(sb_odds_new(&self->odds, NULL));
    self->costs = sb_costs_new(&self->places);
    self->forecast = sb_forecast_new(&self->places, self->odds, &self->past);
    self->credit = WORK_IN_ADVANCE;
    SB_TRY(self->costs && self->forecast ? SB_OK : SB_NO_MEMORY);
    SB_TRY(sb_forecast_follow(self->forecast, &analysis->wins[0]));
    for (int event = 0; event < log->entry_count; event++) {
        const sb_entry *entry = &log->entries[event];
        SB_TRY(entry->shot_count > 0 ? grade_volley(self, &analysis->volleys[event]) : SB_OK);
        sb_position_advance(&self->past, entry, log->shots + entry->first_shot);
        SB_TRY(sb_forecast_follow(self->forecast, &analysis->wins[event + 1]));
    }
    SB_TRY(find_heat(self, SB_SEAT_A, &analysis->last_heats[SB_SEAT_A]));
    SB_TRY(find_heat(self, SB_SEAT_B, &analysis->last_heats[SB_SEAT_B]));
    return sb_forecast_close(self->forecast, fleets, &analysis->ledger);
}

/* Does nothing where the ships' places are too many. False if there is no memory. */
static bool estimate(sb_analysis *analysis, const sb_fleet *const fleets[2]) {
    analyst *self = calloc(1, sizeof *self);
    if (!self) {
        return false;
    }
    sb_position_start(&self->past, &analysis->game->rules, analysis->game->terms);
    const sb_status listed = sb_places_list(&self->places, &self->past.rules);
    const size_t bytes = TOOLS_BYTES + BYTES_FOR_A_CELL * (size_t)self->places.size;
    const bool taken = listed == SB_OK && sb_take_memory(bytes);
    const bool done = taken ? follow_game(self, analysis, fleets) == SB_OK : listed == SB_LIMIT;
    sb_return_memory(taken ? bytes : 0);
    sb_forecast_free(self->forecast);
    free(self->costs);
    sb_odds_free(self->odds);
    sb_places_free(&self->places);
    free(self);
    return done;
}

/* Each cost is taken to be uncertain by half its size. */
static void enter_aiming(sb_ledger *ledger, const sb_volley_review *volley) {
    ledger->reviews[volley->seat].lines[SB_AIMING] -= volley->heat.known ? volley->cost : NAN;
    for (int i = 0; i < volley->shot_count; i++) {
        ledger->errors[SB_AIMING] = hypot(ledger->errors[SB_AIMING], volley->shots[i].cost / 2);
    }
}

static void sum_up(sb_analysis *analysis) {
    const sb_position *game = analysis->game;
    const bool won = sb_was_played_out(game) && sb_position_is_won(game);
    double most = 0.01;
    analysis->swing = SB_NO_EVENT;
    for (int event = 0; event < game->log.entry_count; event++) {
        const double rise = analysis->wins[event + 1] - analysis->wins[event];
        if (won && (game->result == SB_A_WINS ? rise : -rise) > most) {
            most = fabs(rise);
            analysis->swing = event;
        }
        if (sb_analysis_volley(analysis, event)) {
            enter_aiming(&analysis->ledger, &analysis->volleys[event]);
        }
    }
    sb_ledger_close(&analysis->ledger, game);
}

sb_analysis *sb_analyse(const sb_position *game, const sb_fleet *const fleets[2]) {
    const sb_log *log = &game->log;
    const size_t size = sizeof(sb_analysis) + (size_t)log->entry_count * sizeof(sb_volley_review);
    sb_analysis *analysis = calloc(1, size);
    if (!analysis || !sb_take_memory(size)) {
        free(analysis);
        return NULL;
    }
    /* The reference shooter is told more than these rules tell. */
    const bool rough = game->rules.totals || !sb_sinkings_are_told(&game->rules);
    const sb_review blank = {{NAN, 0, NAN, NAN}, rough};
    analysis->game = game;
    analysis->bytes = size;
    analysis->ledger = (sb_ledger){.reviews = {blank, blank}, .margin = NAN};
    analysis->wins[0] = NAN;
    for (int event = 0; event < log->entry_count; event++) {
        const sb_entry *entry = &log->entries[event];
        analysis->volleys[event].seat = (sb_seat)entry->seat;
        analysis->volleys[event].shot_count = entry->shot_count;
        analysis->volleys[event].replies = log->shots + entry->first_shot;
        analysis->volleys[event].shots = analysis->shots + entry->first_shot;
        analysis->wins[event + 1] = NAN;
    }
    if (!estimate(analysis, fleets)) {
        sb_analysis_free(analysis);
        return NULL;
    }
    sum_up(analysis);
    return analysis;
}

void sb_analysis_free(sb_analysis *analysis) {
    sb_return_memory(analysis ? analysis->bytes : 0);
    free(analysis);
}

double sb_analysis_win(const sb_analysis *analysis, sb_seat seat, int events) {
    return !analysis           ? NAN
           : seat == SB_SEAT_A ? analysis->wins[events]
                               : 1 - analysis->wins[events];
}

static bool has_grade(const sb_volley_review *volley, int seat, sb_grade least) {
    return volley->shot_count > 0 && volley->shots->grade >= least &&
           (seat == SB_EITHER_SEAT || seat == (int)volley->seat);
}

sb_costliest sb_costliest_volleys(const sb_analysis *analysis, int seat) {
    const sb_volley_review *volleys = analysis->volleys;
    sb_costliest list = {0};
    for (int event = 0; event < analysis->game->log.entry_count; event++) {
        if (has_grade(&volleys[event], seat, SB_GRADE_INACCURATE)) {
            int at = list.count;
            for (; at > 0 && volleys[list.events[at - 1]].cost < volleys[event].cost; at--) {
                list.events[at] = list.events[at - 1];
            }
            list.events[at] = event;
            list.count += list.count < SB_COSTLIEST;
        }
    }
    return list;
}

int sb_next_mistake(const sb_analysis *analysis, int seat, int event, int step) {
    for (event += step; event >= 0 && event < analysis->game->log.entry_count; event += step) {
        if (has_grade(&analysis->volleys[event], seat, SB_GRADE_MISTAKE)) {
            return event;
        }
    }
    return SB_NO_EVENT;
}

sb_score sb_score_after(const sb_position *game, sb_seat seat, int events) {
    sb_score score = {0};
    for (const sb_entry *entry = game->log.entries; entry < game->log.entries + events; entry++) {
        if (entry->seat != seat) {
            continue;
        }
        score.hints += entry->kind == SB_MOVE_HINT;
        score.shots += entry->shot_count;
        for (int i = 0; i < entry->shot_count; i++) {
            score.hits += sb_answer_strikes(game->log.shots[entry->first_shot + i].answer);
        }
    }
    return score;
}
