#include "review/forecast.h"

#include "base/error.h"
#include "odds/problem.h"
#include "review/heat.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FEWEST_GAMES = 24, MOST_GAMES = 400, OPENING_ROUNDS = 4, MOST_PAIRS = 233 };

/* Work. Each shot of a game earns some for play-outs, so no game can take more than its grid has
 * room for. */
enum {
    WORK_FOR_A_GAME = 300000000,
    WORK_FOR_A_SHOT = 600000, /* at most */
    WORK_FOR_A_FIGURE = 5000000,
    MOST_FOR_THE_FEWEST = 50000000, /* past this there is no forecast */
    WORK_FOR_A_RACE = 150000,
    STEP_WORK = 8,
    PIECE_WORK = 200
};

/* The ways that the shooting at one grid may go on. */
typedef struct playouts {
    int count;          /* 0 if there is no estimate */
    uint64_t game_work; /* of one, as last measured */
    sb_course *courses[MOST_GAMES];
} playouts;

/* A mean of play-outs, in shots, with its standard error. */
typedef struct estimate {
    double value;
    double error;
} estimate;

struct sb_forecast {
    const sb_ruleset *rules;
    const sb_position *position;
    sb_odds *odds;
    sb_shooter *shooter;
    sb_random random;
    int64_t credit;
    double win;
    double usual_shots;    /* against a uniform fleet; NAN if there is no forecast at all */
    uint64_t opening_work; /* of such a game */
    estimate first_move;
    sb_evidence untouched;
    /* By the grid's owner */
    playouts ahead[2];
    sb_course played[2];
    sb_course store[2][MOST_GAMES];
};

sb_forecast *sb_forecast_new(sb_ship_places *places, sb_odds *odds, const sb_position *position) {
    sb_forecast *forecast = calloc(1, sizeof *forecast);
    if (!forecast || !(forecast->shooter = sb_shooter_new(places))) {
        free(forecast);
        return NULL;
    }
    forecast->rules = places->rules;
    forecast->position = position;
    forecast->odds = odds;
    forecast->random = sb_random_from_seed(0);
    for (int i = 0; i < 2 * MOST_GAMES; i++) {
        forecast->ahead[i % 2].courses[i / 2] = &forecast->store[i % 2][i / 2];
    }
    forecast->ahead[SB_SEAT_A].game_work = 8 * places->size + 100 * (uint64_t)places->cell_count;
    return forecast;
}

void sb_forecast_free(sb_forecast *forecast) {
    free(forecast ? forecast->shooter : NULL);
    free(forecast);
}

static estimate mean_of(double sum, double squares, int count) {
    const double mean = sum / count;
    return (estimate){mean, sqrt(fmax(squares / count - mean * mean, 0) / count)};
}

/* Play-outs */

/* How many things, at so much work each, `work` pays for. */
static int affordable(double work, double each, int most) {
    return (int)fmin(fmax(work / (each + 1), FEWEST_GAMES), most);
}

typedef struct playing {
    sb_forecast *forecast;
    playouts *ahead;
    uint64_t work;
} playing;

static void play_one(void *context, int index, const sb_fleet *layout) {
    playing *self = context;
    self->work += sb_shooter_play(self->forecast->shooter, layout, &self->forecast->random,
                                  self->ahead->courses[index]);
}

/* Plays at `owner`'s grid anew, for about `work`, against `fleet` or else layouts that fit. Where
 * no layout is found the old play-outs stay. */
static sb_status play_out(sb_forecast *forecast, sb_seat owner, const sb_fleet *fleet,
                          double work) {
    playouts *ahead = &forecast->ahead[owner];
    sb_evidence evidence;
    sb_evidence_of(forecast->position, owner, &evidence);
    sb_shooter_face(forecast->shooter, &evidence);
    const int games =
        affordable(fmin(work, WORK_FOR_A_FIGURE), (double)ahead->game_work, MOST_GAMES);
    const int pieces = forecast->rules->ship_count + forecast->rules->mine_count -
                       sb_fleet_piece_count(&evidence.located);
    const uint64_t effort = (uint64_t)(games * pieces) * PIECE_WORK;
    playing self = {forecast, ahead, 0};
    uint64_t sampling = 0;
    for (int game = 0; fleet && game < games; game++) {
        play_one(&self, game, fleet);
    }
    const sb_status status =
        fleet ? SB_OK
              : sb_evidence_layouts(forecast->odds, &evidence, effort, &forecast->random, games,
                                    play_one, &self, &sampling);
    if (status == SB_OK) {
        ahead->count = games;
        ahead->game_work = (effort + self.work) / (uint64_t)games;
    }
    forecast->credit -= (int64_t)(sampling + self.work);
    return status == SB_NO_MEMORY ? status : SB_OK;
}

/* Whether the course's layout is empty on all of `cells`. If so they are taken out of it. */
static bool take_out_misses(sb_course *course, const sb_cells *cells) {
    int kept = 0;
    for (const sb_step *step = course->steps; step < course->steps + course->count; step++) {
        if (step->answer != SB_MISS && sb_cells_has(cells, step->cell)) {
            return false;
        }
    }
    for (int i = 0; i < course->count; i++) {
        course->steps[kept] = course->steps[i];
        kept += !sb_cells_has(cells, course->steps[i].cell);
    }
    course->count = kept;
    return true;
}

/* After a volley of misses, the play-outs that would have missed too are still good. Returns how
 * many those are, and moves them to the front. */
static int keep_those_that_miss(playouts *ahead, const sb_reply *replies, int count) {
    sb_cells missed = {{0}};
    for (int i = 0; i < count; i++) {
        if (replies[i].answer != SB_MISS) {
            return 0;
        }
        sb_cells_add(&missed, replies[i].cell);
    }
    int kept = 0;
    for (int game = 0; game < ahead->count; game++) {
        sb_course *course = ahead->courses[game];
        if (take_out_misses(course, &missed)) {
            ahead->courses[game] = ahead->courses[kept];
            ahead->courses[kept++] = course;
        }
    }
    return kept;
}

/* Until there is credit for new play-outs, the old ones are taken to have come so much further. */
static void skip_steps(playouts *ahead, int steps) {
    for (int game = 0; game < ahead->count; game++) {
        sb_course *course = ahead->courses[game];
        const int skipped = steps < course->count ? steps : course->count - (course->count > 0);
        course->count -= skipped;
        memmove(course->steps, course->steps + skipped, (size_t)course->count * sizeof(sb_step));
    }
}

/* Races */

static double score_of(const sb_turns *ended) {
    return ended->result == SB_DRAW ? 0.5 : ended->result == SB_A_WINS;
}

/* Seat a's score if the seats, by whom the arrays go, fire these steps from `turns` on. */
static double race(const sb_ruleset *rules, sb_turns turns, const sb_course *const courses[2]) {
    int next[2] = {0, 0};
    while (turns.end == SB_END_NONE) {
        const sb_course *course = courses[turns.turn];
        int *at = &next[turns.turn];
        sb_volley_effect volley = {.target = turns.afloat[sb_other_seat(turns.turn)],
                                   .own = turns.afloat[turns.turn]};
        for (; volley.shots < turns.allowance && *at < course->count; volley.shots++) {
            const sb_step step = course->steps[(*at)++];
            volley.hits += step.answer == SB_HIT;
            volley.mines += step.answer == SB_MINE;
            if (step.ships < volley.target.ships && step.ships > 0) {
                volley.target = (sb_afloat){step.ships, step.longest};
            }
        }
        volley.target = *at < course->count ? volley.target : (sb_afloat){0};
        sb_turns_advance(&turns, rules, &volley);
    }
    return score_of(&turns);
}

/* The courses of pair `index` of `count`, by shooter. With each list sorted by length, the pairs
 * of this lattice cover all far more evenly than random ones would. */
static void pick_pair(const playouts ahead[2], int index, int count, const sb_course *pair[2]) {
    const double across = (index + 0.5) / count;
    const double golden = (sqrt(5) - 1) / 2;
    const double down = fmod(0.5 + golden * (index - (count - 1) / 2.0) + count, 1);
    pair[SB_SEAT_A] = ahead[SB_SEAT_B].courses[(int)(across * ahead[SB_SEAT_B].count)];
    pair[SB_SEAT_B] = ahead[SB_SEAT_A].courses[(int)(down * ahead[SB_SEAT_A].count)];
}

static int compare_lengths(const void *first, const void *second) {
    const sb_course *one = *(sb_course *const *)first;
    const sb_course *other = *(sb_course *const *)second;
    return one->count != other->count ? one->count - other->count : (one > other) - (one < other);
}

/* Sorts the courses for pick_pair. Returns how many pairs `work` pays for. */
static int ready_pairs(sb_forecast *forecast, double work, double steps) {
    for (playouts *ahead = forecast->ahead; ahead < forecast->ahead + 2; ahead++) {
        qsort(ahead->courses, (size_t)ahead->count, sizeof(sb_course *), compare_lengths);
    }
    return affordable(work, STEP_WORK * steps, MOST_PAIRS);
}

static double find_win(sb_forecast *forecast, sb_turns turns) {
    const double steps =
        sb_forecast_shots(forecast, SB_SEAT_A) + sb_forecast_shots(forecast, SB_SEAT_B);
    if (turns.end != SB_END_NONE || isnan(steps)) {
        return turns.end == SB_END_NONE ? NAN : score_of(&turns);
    }
    const int pairs = ready_pairs(forecast, WORK_FOR_A_RACE, steps);
    double score = 0.5; /* as if one more race were drawn: play-outs prove nothing certain */
    for (int index = 0; index < pairs; index++) {
        const sb_course *pair[2];
        pick_pair(forecast->ahead, index, pairs, pair);
        score += race(forecast->rules, turns, pair);
    }
    return score / (pairs + 1);
}

/* The fewest of its first misses that `seat` must be spared to score at least `wanted`; more than
 * it has if none are enough. */
static int misses_to_spare(const sb_ruleset *rules, const sb_course *const whole[2], sb_seat seat,
                           double wanted) {
    const sb_step *const end = whole[seat]->steps + whole[seat]->count;
    sb_course shorter;
    const sb_course *courses[] = {whole[0], whole[1]};
    courses[seat] = &shorter;
    int low = 0;
    for (int high = 1, tried = 0; low < high; tried = (low + high) / 2) {
        int misses = shorter.count = 0;
        for (const sb_step *step = whole[seat]->steps; step < end; step++) {
            shorter.steps[shorter.count] = *step;
            shorter.count += step->answer == SB_HIT || misses++ >= tried;
        }
        const double score = race(rules, sb_turns_start(rules, false), courses);
        const bool enough = (seat == SB_SEAT_A ? score : 1 - score) >= wanted;
        high = enough ? tried : tried == 0 ? misses + 1 : high;
        low = enough ? low : tried + 1;
    }
    return low;
}

/* Where a draw lies between losing and winning, the margin is to its middle. */
static double margin_of(const sb_ruleset *rules, const sb_course *const whole[2]) {
    double margin = 0;
    for (int level = sb_may_be_drawn(rules) ? 1 : 2; level <= 2; level++) {
        const int for_a = misses_to_spare(rules, whole, SB_SEAT_A, level / 2.0);
        margin += for_a > 0 ? 0.5 - for_a
                            : misses_to_spare(rules, whole, SB_SEAT_B, 1.5 - level / 2.0) - 0.5;
    }
    return sb_may_be_drawn(rules) ? margin / 2 : margin;
}

/* Each pair is also raced with the seats swapped if `both_ways`, which cancels their difference. */
static estimate mean_margin(sb_forecast *forecast, bool both_ways) {
    enum { RACES_FOR_A_MARGIN = 16 };
    const int pairs =
        ready_pairs(forecast, WORK_FOR_A_FIGURE, RACES_FOR_A_MARGIN * 2 * forecast->usual_shots);
    double sum = 0;
    double squares = 0;
    for (int index = 0; index < pairs; index++) {
        const sb_course *pair[2];
        sb_course whole[2];
        pick_pair(forecast->ahead, index, pairs, pair);
        for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
            whole[seat] = forecast->played[sb_other_seat(seat)];
            /* A course that is not fresh may fire at a cell again. */
            for (int i = 0; i < pair[seat]->count && whole[seat].count < SB_MAX_CELLS; i++) {
                whole[seat].steps[whole[seat].count++] = pair[seat]->steps[i];
            }
        }
        double margin = margin_of(forecast->rules, (const sb_course *[]){&whole[0], &whole[1]});
        if (both_ways) {
            margin += margin_of(forecast->rules, (const sb_course *[]){&whole[1], &whole[0]});
            margin /= 2;
        }
        sum += margin;
        squares += margin * margin;
    }
    return mean_of(sum, squares, pairs);
}

/* Following a game */

/* All that depends on the rules alone. */
static sb_status start(sb_forecast *forecast) {
    const playouts *first = &forecast->ahead[SB_SEAT_A];
    playouts *second = &forecast->ahead[SB_SEAT_B];
    sb_evidence_of(forecast->position, SB_SEAT_A, &forecast->untouched);
    double sum = 0;
    int rounds = 0;
    for (int tried = 0;
         tried < OPENING_ROUNDS && first->game_work < MOST_FOR_THE_FEWEST / FEWEST_GAMES &&
         -forecast->credit < OPENING_ROUNDS * WORK_FOR_A_FIGURE;
         tried++) {
        SB_TRY(play_out(forecast, SB_SEAT_A, NULL, WORK_FOR_A_FIGURE));
        sum += first->count > 0 ? sb_forecast_shots(forecast, SB_SEAT_A) : 0;
        rounds += first->count > 0;
    }
    forecast->usual_shots = rounds > 0 ? sum / rounds : NAN;
    forecast->opening_work = second->game_work = first->game_work;
    for (; second->count < first->count; second->count++) {
        *second->courses[second->count] = *first->courses[second->count];
    }
    forecast->first_move = rounds > 0 ? mean_margin(forecast, true) : (estimate){0};
    forecast->credit = WORK_FOR_A_FIGURE;
    forecast->win = find_win(forecast, sb_turns_start(forecast->rules, false));
    return SB_OK;
}

static sb_status renew(sb_forecast *forecast, sb_seat owner) {
    return forecast->credit > 0 && forecast->position->turns.afloat[owner].ships > 0
               ? play_out(forecast, owner, NULL, (double)forecast->credit / 2)
               : SB_OK;
}

static sb_status follow_volley(sb_forecast *forecast, sb_seat owner, const sb_reply *replies,
                               int count) {
    playouts *ahead = &forecast->ahead[owner];
    sb_course *played = &forecast->played[owner];
    const sb_afloat after = forecast->position->turns.afloat[owner];
    const int earned = WORK_FOR_A_GAME / (2 * forecast->rules->width * forecast->rules->height);
    sb_step step = {.ships = SB_MAX_SHIPS};
    for (const sb_reply *reply = replies; reply < replies + count && reply->answer != SB_UNFIRED;
         reply++) {
        forecast->credit += earned < WORK_FOR_A_SHOT ? earned : WORK_FOR_A_SHOT;
        /* So that games do not share their errors. */
        forecast->random = sb_random_from_seed(sb_random_next(&forecast->random) + reply->cell);
        step.answer = reply->answer;
        if (reply->answer == SB_SUNK) {
            step = (sb_step){0, SB_HIT, (uint8_t)after.ships, (uint8_t)after.longest};
        }
        played->steps[played->count++] = step;
    }
    const int kept = keep_those_that_miss(ahead, replies, count);
    const int enough =
        affordable((double)forecast->credit / 6, (double)ahead->game_work, MOST_GAMES);
    if (kept >= FEWEST_GAMES / 2) {
        ahead->count = kept;
    } else {
        skip_steps(ahead, count);
    }
    return 3 * kept >= 2 * enough ? SB_OK : renew(forecast, owner);
}

sb_status sb_forecast_follow(sb_forecast *forecast, double *win) {
    const sb_log *log = &forecast->position->log;
    const sb_entry *entry = log->entry_count > 0 ? &log->entries[log->entry_count - 1] : NULL;
    if (!entry) {
        SB_TRY(start(forecast));
    } else if (entry->kind == SB_MOVE_FIRE || entry->kind == SB_MOVE_REVEAL) {
        const bool follows = !isnan(forecast->usual_shots);
        if (follows && entry->kind == SB_MOVE_FIRE) {
            SB_TRY(follow_volley(forecast, sb_other_seat((sb_seat)entry->seat),
                                 log->shots + entry->first_shot, entry->shot_count));
        }
        SB_TRY(follows && sb_gives_away(log, entry) ? renew(forecast, (sb_seat)entry->seat)
                                                    : SB_OK);
        forecast->win = find_win(forecast, forecast->position->turns);
    }
    *win = forecast->win;
    return SB_OK;
}

double sb_forecast_shots(const sb_forecast *forecast, sb_seat owner) {
    const playouts *ahead = &forecast->ahead[owner];
    int shots = 0;
    for (int game = 0; game < ahead->count; game++) {
        shots += ahead->courses[game]->count;
    }
    return ahead->count > 0 ? (double)shots / ahead->count : NAN;
}

/* The ledger */

static sb_fleet image_of(const sb_problem *grid, int symmetry, const sb_fleet *fleet) {
    sb_fleet image = {0};
    for (int i = 0; i < sb_fleet_piece_count(fleet); i++) {
        sb_piece piece = sb_fleet_piece(fleet, i);
        sb_cells cells = {{0}};
        sb_cells_add_piece(&cells, piece);
        cells = sb_turn_cells(grid, symmetry, &cells);
        sb_piece_of_cells(&cells, &piece);
        piece.kind = sb_fleet_piece(fleet, i).kind;
        sb_fleet_add(&image, piece);
    }
    return image;
}

/* The shots that a fleet and its mirror images cost, beyond a uniform one. No game bears on it. */
static estimate hiding_of(sb_forecast *forecast, const sb_fleet *fleet) {
    const sb_problem grid = sb_problem_of_placement(&(sb_placement){.rules = forecast->rules});
    int symmetries[SB_SYMMETRIES];
    const int images = sb_problem_symmetries(&grid, symmetries);
    const int games =
        affordable(WORK_FOR_A_FIGURE, (double)forecast->opening_work, MOST_GAMES) / images;
    double sum = 0;
    double squares = 0;
    sb_shooter_face(forecast->shooter, &forecast->untouched);
    for (int i = 0; i < images; i++) {
        const sb_fleet image = image_of(&grid, symmetries[i], fleet);
        /* The same dice for each, so that all images of a fleet get one figure. */
        sb_random random = sb_random_from_seed(0);
        for (int game = 0; game < games; game++) {
            sb_course course;
            sb_shooter_play(forecast->shooter, &image, &random, &course);
            sum += course.count;
            squares += course.count * course.count;
        }
    }
    const estimate shots = mean_of(sum, squares, images * games);
    return (estimate){shots.value - forecast->usual_shots, shots.error};
}

sb_status sb_forecast_close(sb_forecast *forecast, const sb_fleet *const fleets[2],
                            sb_ledger *ledger) {
    if (isnan(forecast->usual_shots)) {
        return SB_OK;
    }
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        sb_evidence evidence;
        sb_evidence_of(forecast->position, seat, &evidence);
        const bool located = sb_fleet_piece_count(&evidence.located) ==
                             forecast->rules->ship_count + forecast->rules->mine_count;
        const sb_fleet *fleet = fleets[seat] || !located ? fleets[seat] : &evidence.located;
        const estimate hiding = fleet ? hiding_of(forecast, fleet) : (estimate){NAN, NAN};
        const double lead = (seat == SB_SEAT_A ? 1 : -1) * forecast->first_move.value;
        ledger->reviews[seat].lines[SB_HIDING] = hiding.value;
        ledger->reviews[seat].lines[SB_FIRST_MOVE] = lead < 0 ? 0 : lead;
        ledger->errors[SB_HIDING] = hypot(ledger->errors[SB_HIDING], hiding.error);
        if (forecast->position->turns.afloat[seat].ships > 0) {
            SB_TRY(play_out(forecast, seat, fleet, WORK_FOR_A_FIGURE));
        } else {
            forecast->ahead[seat].count = 1;
            forecast->ahead[seat].courses[0]->count = 0;
        }
    }
    const estimate margin = mean_margin(forecast, false);
    ledger->margin = margin.value;
    ledger->errors[SB_LUCK] = margin.error;
    ledger->errors[SB_FIRST_MOVE] = forecast->first_move.error;
    return SB_OK;
}
