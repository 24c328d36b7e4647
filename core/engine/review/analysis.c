#include "review/analysis.h"

#include "base/error.h"
#include "base/memory.h"
#include "review/forecast.h"

#include <math.h>
#include <stdlib.h>

const char *const sb_ledger_line_words[SB_LEDGER_LINES] = {"hiding", "aiming", "first_move",
                                                           "luck"};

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

/* Even a lost cause has better and worse shots. */
#define LEAST_UNSEARCHED 0.25

struct sb_analysis {
    const sb_position *game;
    const sb_fleet *fleets[2];
    sb_position past; /* the game after the events analysed */
    size_t bytes;     /* taken of the embedder's bound */
    bool started;
    bool finished;
    /* Where the places are too many there are no costs and no forecast. */
    sb_ship_places places;
    sb_odds *odds;
    sb_costs *costs;
    sb_forecast *forecast;
    int64_t credit;
    sb_evidence evidence;
    sb_ledger ledger;
    sb_heat last_heats[2];
    double wins[SB_MAX_EVENTS + 1]; /* seat a's, by the events before */
    sb_volley_review *by_event[SB_MAX_EVENTS];
    sb_judgement shots[SB_MAX_SHOTS];
    int volley_count;
    sb_volley_review volleys[];
};

sb_status sb_analysis_new(const sb_position *game, const sb_fleet *const fleets[2],
                          sb_analysis **analysis, sb_error *error) {
    size_t size = sizeof(sb_analysis);
    for (int i = 0; i < game->log.entry_count; i++) {
        size += game->log.entries[i].kind == SB_MOVE_FIRE ? sizeof(sb_volley_review) : 0;
    }
    sb_analysis *made = *analysis = calloc(1, size);
    if (!made) {
        return sb_fail_memory(error);
    }
    made->game = game;
    made->fleets[SB_SEAT_A] = fleets[SB_SEAT_A];
    made->fleets[SB_SEAT_B] = fleets[SB_SEAT_B];
    made->credit = WORK_IN_ADVANCE;
    sb_position_start(&made->past, &game->rules, game->terms);
    const sb_status listed = sb_places_list(&made->places, &made->past.rules);
    size += SB_FORECAST_BYTES + (listed == SB_OK ? SB_BYTES_FOR_A_CELL * made->places.size : 0);
    bool whole = listed != SB_NO_MEMORY && sb_take_memory(size);
    made->bytes = whole ? size : 0;
    if (whole && listed == SB_OK) {
        whole = sb_odds_new(&made->odds, error) == SB_OK &&
                (made->costs = sb_costs_new(&made->places)) &&
                (made->forecast = sb_forecast_new(&made->places, made->odds));
    }
    if (!whole) {
        sb_analysis_free(made);
        *analysis = NULL;
    }
    return whole ? SB_OK : sb_fail_memory(error);
}

/* A finished analysis keeps only what it found. */
static void free_tools(sb_analysis *analysis) {
    sb_forecast_free(analysis->forecast);
    sb_costs_free(analysis->costs);
    sb_odds_free(analysis->odds);
    sb_places_free(&analysis->places);
}

void sb_analysis_free(sb_analysis *analysis) {
    if (analysis && !analysis->finished) {
        free_tools(analysis);
    }
    sb_return_memory(analysis ? analysis->bytes : 0);
    free(analysis);
}

/* Each volley */

/* The share of the open cells that hold a ship. */
static double mean_chance(const sb_ruleset *rules, const sb_board *board) {
    return (double)(rules->ship_cells - board->hit_count) / fmax(board->open_count, 1);
}

/* The best that is affordable: a count, a sample that is large enough to rank the cells, or a smooth
 * guess that takes ships not to get in each other's way. `*error` is a sample's. */
static sb_status find_heat(sb_analysis *analysis, sb_seat owner, sb_heat *heat, double *error) {
    const sb_ruleset *rules = &analysis->past.rules;
    const sb_board *board = &analysis->past.boards[owner];
    sb_evidence *evidence = &analysis->evidence;
    heat->known = heat->exact = false;
    *error = 0;
    if (!analysis->costs || analysis->credit <= 0 || board->hit_count == rules->ship_cells) {
        return SB_OK;
    }
    sb_evidence_of(&analysis->past, owner, evidence);
    analysis->credit -= (int64_t)sb_costs_weigh(analysis->costs, evidence);
    const int pieces =
        rules->ship_count + rules->mine_count - sb_fleet_piece_count(&evidence->located);
    const double chance = mean_chance(rules, board);
    const double needed = pieces > 1 ? WANTED_SHIPS / chance * pieces * PIECE_WORK : 0;
    const double earned = (double)WORK_FOR_A_GAME / (2 * rules->width * rules->height);
    /* Weighing is cheap, and the rest must leave credit for it. */
    const bool thrifty = analysis->credit < WORK_IN_ADVANCE / 2;
    const bool weights_will_do = sb_sunk_cells_are_known(rules) && !rules->totals;
    const bool struck = sb_cells_count(&evidence->ship) > 0;
    sb_chances found = {0};
    if (needed <= 2 * earned && !thrifty && (pieces > 1 || struck || earned > WORK_FOR_SAMPLING / 4)) {
        const double sampling = fmin(sb_marks_tell_all(rules) ? needed : 2 * earned, WORK_FOR_SAMPLING);
        const sb_effort effort = {(uint64_t)fmin(2 * earned, WORK_FOR_COUNTING), (uint64_t)sampling};
        SB_TRY(sb_evidence_chances(analysis->odds, evidence, effort,
                                   (uint64_t)analysis->past.log.shot_count, &found, NULL));
        *error = found.exact ? 0 : sqrt(chance * (1 - chance) * pieces * PIECE_WORK / sampling);
    } else if (weights_will_do && (thrifty || !struck)) {
        sb_costs_heat(analysis->costs, board, heat);
        return SB_OK;
    } else {
        SB_TRY(sb_evidence_guess(analysis->odds, evidence, &found));
    }
    analysis->credit -= (int64_t)found.work;
    sb_heat_of_chances(rules, board, &found, heat);
    return SB_OK;
}

/* Of the open water, the share that the reference shooter will never fire at. */
static double unsearched(const sb_analysis *analysis, sb_seat owner) {
    const sb_board *board = &analysis->past.boards[owner];
    const int unhit = analysis->past.rules.ship_cells - board->hit_count;
    const double misses = fmax(sb_forecast_shots(analysis->forecast, owner) - unhit, 0);
    return fmax(1 - misses / fmax(board->open_count - unhit, 1), LEAST_UNSEARCHED);
}

static sb_status review_volley(sb_analysis *analysis, sb_entry entry, sb_volley_review *volley) {
    const sb_ruleset *rules = &analysis->past.rules;
    const sb_seat owner = sb_other_seat((sb_seat)entry.seat);
    volley->seat = (sb_seat)entry.seat;
    volley->shot_count = entry.shot_count;
    volley->replies = analysis->game->log.shots + entry.first_shot;
    volley->shots = analysis->shots + entry.first_shot;
    analysis->credit +=
        (int64_t)entry.shot_count * (WORK_FOR_A_GAME / (2 * rules->width * rules->height));
    sb_heat heat;
    double error = 0;
    SB_TRY(find_heat(analysis, owner, &heat, &error));
    if (heat.known && (int64_t)sb_costs_overlap_work(&analysis->places, entry.shot_count) <
                          analysis->credit + WORK_IN_ADVANCE) {
        analysis->credit -= (int64_t)sb_costs_judge(analysis->costs, &analysis->past.boards[owner],
                                                    &heat, error, unsearched(analysis, owner), volley);
    }
    return SB_OK;
}

static sb_status follow(sb_analysis *analysis) {
    const bool followed =
        !analysis->forecast || sb_forecast_follow(analysis->forecast, &analysis->past);
    analysis->wins[sb_analysis_progress(analysis)] =
        analysis->forecast ? sb_forecast_win(analysis->forecast) : NAN;
    return followed ? SB_OK : SB_NO_MEMORY;
}

static sb_status review_event(sb_analysis *analysis) {
    const sb_log *log = &analysis->game->log;
    const int index = sb_analysis_progress(analysis);
    const sb_entry entry = log->entries[index];
    if (entry.kind == SB_MOVE_FIRE) {
        analysis->by_event[index] = &analysis->volleys[analysis->volley_count++];
        SB_TRY(review_volley(analysis, entry, analysis->by_event[index]));
    }
    sb_position_advance(&analysis->past, &entry, log->shots + entry.first_shot);
    return follow(analysis);
}

/* The ledger */

/* Enters each seat's aiming, and returns the error of their difference: each cost is taken to be
 * uncertain by half its size. */
static double enter_aiming(sb_analysis *analysis) {
    double squares = 0;
    for (int i = 0; i < analysis->volley_count; i++) {
        const sb_volley_review *volley = &analysis->volleys[i];
        sb_review *review = &analysis->ledger.reviews[volley->seat];
        review->lines[SB_AIMING] -= volley->graded ? volley->cost : NAN;
        for (int shot = 0; volley->graded && shot < volley->shot_count; shot++) {
            squares += volley->shots[shot].cost * volley->shots[shot].cost;
        }
    }
    return sqrt(squares) / 2;
}

/* Luck is what the other lines leave of the margin, and has the errors of all. One seat's good luck
 * is the other's bad. */
static void enter_luck(sb_ledger *ledger) {
    double rest = ledger->margin;
    for (int line = 0; line < SB_LUCK; line++) {
        for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
            const double figure = ledger->reviews[seat].lines[line];
            rest -= isnan(figure) ? 0 : seat == SB_SEAT_A ? figure : -figure;
        }
        /* A line that is not known lies hidden in it. */
        const bool known = !isnan(sb_ledger_lead(ledger, SB_SEAT_A, (sb_ledger_line)line));
        ledger->errors[SB_LUCK] =
            known ? hypot(ledger->errors[SB_LUCK], ledger->errors[line]) : INFINITY;
    }
    ledger->reviews[SB_SEAT_A].lines[SB_LUCK] = rest / 2;
    ledger->reviews[SB_SEAT_B].lines[SB_LUCK] = -rest / 2;
}

/* The line that most favoured the winner, if by more than its error. */
static sb_ledger_line deciding_line(const sb_ledger *ledger, sb_seat winner) {
    sb_ledger_line largest = SB_LEDGER_LINES;
    double most = 0.15; /* less might be shown as 0.0 */
    for (sb_ledger_line line = SB_HIDING; line < SB_LEDGER_LINES; line++) {
        if (sb_ledger_lead(ledger, winner, line) > most) {
            largest = line;
            most = sb_ledger_lead(ledger, winner, line);
        }
    }
    return largest != SB_LEDGER_LINES && !isnan(ledger->margin) && most > ledger->errors[largest]
               ? largest
               : SB_LEDGER_LINES;
}

static int biggest_swing(const sb_analysis *analysis, sb_seat winner) {
    int found = SB_NO_EVENT;
    double most = 0.01;
    for (int event = 0; event < sb_analysis_progress(analysis); event++) {
        const double gain =
            sb_analysis_win(analysis, winner, event + 1) - sb_analysis_win(analysis, winner, event);
        found = gain > most ? event : found;
        most = gain > most ? gain : most;
    }
    return found;
}

/* Enters all that comes from play-outs. Luck's error is so far that of the margin. */
static sb_status enter_forecast(sb_analysis *analysis) {
    const sb_position *game = &analysis->past;
    sb_ledger *ledger = &analysis->ledger;
    double *errors = ledger->errors;
    const sb_estimate first_move = sb_forecast_first_move(analysis->forecast);
    sb_fleet located[2];
    const sb_fleet *known[2];
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        sb_evidence_of(game, seat, &analysis->evidence);
        located[seat] = analysis->evidence.located;
        const bool whole =
            sb_fleet_piece_count(&located[seat]) == game->rules.ship_count + game->rules.mine_count;
        known[seat] = analysis->fleets[seat] ? analysis->fleets[seat]
                      : whole                ? &located[seat]
                                             : NULL;
        const sb_estimate hiding = known[seat] ? sb_forecast_hiding(analysis->forecast, known[seat])
                                               : (sb_estimate){NAN, NAN};
        const double start = seat == SB_SEAT_A ? first_move.value : -first_move.value;
        ledger->reviews[seat].lines[SB_HIDING] = hiding.value;
        ledger->reviews[seat].lines[SB_FIRST_MOVE] = start < 0 ? 0 : start;
        errors[SB_HIDING] = hypot(errors[SB_HIDING], hiding.error);
    }
    sb_estimate margin;
    if (!sb_forecast_margin(analysis->forecast, game, known, &margin)) {
        return SB_NO_MEMORY;
    }
    /* A race knows nothing of backfires, so it may miss what the shooting did. */
    const sb_result result = game->turns.result;
    ledger->margin = game->turns.end == SB_END_NONE || isnan(margin.value) ? margin.value
                     : result == SB_DRAW                                   ? 0
                     : result == SB_A_WINS ? fmax(margin.value, 0.5)
                                           : fmin(margin.value, -0.5);
    errors[SB_FIRST_MOVE] = first_move.error;
    errors[SB_LUCK] = margin.error;
    return SB_OK;
}

static sb_status draw_up_ledger(sb_analysis *analysis) {
    const sb_position *game = &analysis->past;
    sb_ledger *ledger = &analysis->ledger;
    /* The reference shooter is told more than these rules tell. */
    const sb_review blank = {{NAN, 0, NAN, NAN},
                             game->rules.totals || !sb_sinkings_are_told(&game->rules)};
    *ledger = (sb_ledger){{blank, blank}, NAN, {0}, SB_LEDGER_LINES, SB_NO_EVENT};
    ledger->errors[SB_AIMING] = enter_aiming(analysis);
    if (analysis->forecast) {
        SB_TRY(enter_forecast(analysis));
    }
    enter_luck(ledger);
    if (sb_was_played_out(game) && sb_position_is_won(game)) {
        ledger->decided_by = deciding_line(ledger, (sb_seat)game->result);
        ledger->swing = biggest_swing(analysis, (sb_seat)game->result);
    }
    for (sb_seat owner = SB_SEAT_A; owner <= SB_SEAT_B; owner++) {
        double error = 0;
        SB_TRY(find_heat(analysis, owner, &analysis->last_heats[owner], &error));
    }
    free_tools(analysis);
    analysis->finished = true;
    return SB_OK;
}

sb_status sb_analysis_step(sb_analysis *analysis, sb_error *error) {
    const bool behind = sb_analysis_progress(analysis) < analysis->game->log.entry_count;
    const sb_status status = !analysis->started   ? follow(analysis)
                             : behind             ? review_event(analysis)
                             : analysis->finished ? SB_OK
                                                  : draw_up_ledger(analysis);
    analysis->started = true;
    return status == SB_OK ? SB_OK : sb_fail_memory(error);
}

sb_status sb_analysis_finish(sb_analysis *analysis, sb_error *error) {
    while (!analysis->finished) {
        SB_TRY(sb_analysis_step(analysis, error));
    }
    return SB_OK;
}

/* What was found */

const sb_position *sb_analysis_game(const sb_analysis *analysis) {
    return analysis->game;
}

int sb_analysis_progress(const sb_analysis *analysis) {
    return analysis->past.log.entry_count;
}

const sb_ledger *sb_analysis_ledger(const sb_analysis *analysis) {
    return analysis->finished ? &analysis->ledger : NULL;
}

const sb_heat *sb_analysis_last_heat(const sb_analysis *analysis, sb_seat owner) {
    return &analysis->last_heats[owner];
}

const sb_volley_review *sb_analysis_volley(const sb_analysis *analysis, int index) {
    return index >= 0 && index < sb_analysis_progress(analysis) ? analysis->by_event[index] : NULL;
}

double sb_analysis_win(const sb_analysis *analysis, sb_seat seat, int events) {
    const double first = analysis->started && events <= sb_analysis_progress(analysis)
                             ? analysis->wins[events]
                             : NAN;
    return seat == SB_SEAT_A ? first : 1 - first;
}

static bool has_grade(const sb_analysis *analysis, int seat, int event, sb_grade least) {
    const sb_volley_review *volley = sb_analysis_volley(analysis, event);
    return volley && volley->graded && volley->worst->grade >= least &&
           (seat == SB_EITHER_SEAT || seat == (int)volley->seat);
}

int sb_costliest_volleys(const sb_analysis *analysis, int seat, int events[SB_COSTLIEST]) {
    int count = 0;
    for (int event = 0; event < sb_analysis_progress(analysis); event++) {
        int at = has_grade(analysis, seat, event, SB_GRADE_INACCURATE) ? count : -1;
        count += at >= 0 && count < SB_COSTLIEST;
        for (; at > 0 && analysis->by_event[events[at - 1]]->cost < analysis->by_event[event]->cost;
             at--) {
            if (at < SB_COSTLIEST) {
                events[at] = events[at - 1];
            }
        }
        if (at >= 0 && at < SB_COSTLIEST) {
            events[at] = event;
        }
    }
    return count;
}

int sb_next_mistake(const sb_analysis *analysis, int seat, int event, int step) {
    const int end = sb_analysis_progress(analysis);
    for (event = step < 0 && event > end ? end - 1 : event + step; event >= 0 && event < end;
         event += step) {
        if (has_grade(analysis, seat, event, SB_GRADE_MISTAKE)) {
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
