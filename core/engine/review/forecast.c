#include "review/forecast.h"

#include "review/analysis.h"
#include "review/shooter.h"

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

struct sb_forecast {
    const sb_ruleset *rules;
    sb_odds *odds;
    sb_shooter *shooter;
    bool started;
    sb_random random;
    int64_t credit;
    double win;
    double usual_shots;    /* against a uniform fleet; NAN if there is no forecast at all */
    uint64_t opening_work; /* of such a game */
    sb_estimate first_move;
    sb_evidence untouched;
    sb_evidence evidence;
    /* By the grid's owner */
    playouts ahead[2];
    sb_course played[2];
    sb_course store[2][MOST_GAMES];
    sb_piece layouts[]; /* MOST_GAMES of them */
};

static size_t size_for(const sb_ruleset *rules) {
    return sizeof(sb_forecast) +
           MOST_GAMES * (size_t)(rules->ship_count + rules->mine_count) * sizeof(sb_piece);
}

sb_forecast *sb_forecast_new(sb_ship_places *places, sb_odds *odds) {
    sb_forecast *forecast = calloc(1, size_for(places->rules));
    if (!forecast || !(forecast->shooter = sb_shooter_new(places))) {
        free(forecast);
        return NULL;
    }
    forecast->rules = places->rules;
    forecast->odds = odds;
    for (int i = 0; i < 2 * MOST_GAMES; i++) {
        forecast->ahead[i % 2].courses[i / 2] = &forecast->store[i % 2][i / 2];
    }
    forecast->ahead[SB_SEAT_A].game_work = 8 * (uint64_t)places->size + 100 * (uint64_t)places->cell_count;
    return forecast;
}

void sb_forecast_free(sb_forecast *forecast) {
    if (forecast) {
        sb_shooter_free(forecast->shooter);
    }
    free(forecast);
}

static sb_estimate mean_of(double sum, double squares, int count) {
    const double mean = sum / count;
    return (sb_estimate){mean, sqrt(fmax(squares / count - mean * mean, 0) / count)};
}

/* Play-outs */

static int games_for(uint64_t work, uint64_t game_work) {
    const uint64_t games = work / (game_work + 1);
    return games < FEWEST_GAMES ? FEWEST_GAMES : games > MOST_GAMES ? MOST_GAMES : (int)games;
}

static void keep_layout(void *context, int index, const sb_fleet *layout) {
    sb_piece *layouts = context;
    const int count = sb_fleet_piece_count(layout);
    for (int i = 0; i < count; i++) {
        layouts[index * count + i] = sb_fleet_piece(layout, i);
    }
}

static int compare_lengths(const void *first, const void *second) {
    const sb_course *one = *(sb_course *const *)first;
    const sb_course *other = *(sb_course *const *)second;
    return one->count != other->count ? one->count - other->count : (one > other) - (one < other);
}

static void keep_pieces_left(const sb_evidence *evidence, const sb_fleet *fleet, sb_piece *pieces) {
    for (int i = 0; i < sb_fleet_piece_count(fleet); i++) {
        if (!sb_cells_meet_piece(&evidence->no_ship, sb_fleet_piece(fleet, i))) {
            *pieces++ = sb_fleet_piece(fleet, i);
        }
    }
}

/* Plays anew, for about `work`, against `fleet` or else layouts that fit. Where no layout is found
 * the old play-outs stay. False if there is no memory. */
static bool play_out(sb_forecast *forecast, playouts *ahead, const sb_evidence *evidence,
                     const sb_fleet *fleet, uint64_t work) {
    const int games = games_for(work, ahead->game_work);
    const int pieces = forecast->rules->ship_count + forecast->rules->mine_count -
                       sb_fleet_piece_count(&evidence->located);
    uint64_t playing = (uint64_t)(games * pieces) * PIECE_WORK;
    uint64_t spent = 0;
    sb_status status = SB_OK;
    if (fleet) {
        keep_pieces_left(evidence, fleet, forecast->layouts);
    } else {
        status = sb_evidence_layouts(forecast->odds, evidence, playing, &forecast->random, games,
                                     keep_layout, forecast->layouts, &spent);
    }
    if (status == SB_OK) {
        sb_shooter_face(forecast->shooter, evidence);
        for (int game = 0; game < games; game++) {
            const uint64_t one =
                sb_shooter_play(forecast->shooter, forecast->layouts + (fleet ? 0 : game * pieces),
                                pieces, &forecast->random, ahead->courses[game]);
            playing += one;
            spent += one;
        }
        ahead->count = games;
        ahead->game_work = playing / (uint64_t)games;
    }
    forecast->credit -= (int64_t)spent;
    return status != SB_NO_MEMORY;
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
    return turns.result == SB_DRAW ? 0.5 : turns.result == SB_A_WINS;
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

static int pairs_for(uint64_t work, double steps) {
    const double pairs = (double)work / (STEP_WORK * (steps + 1));
    return pairs < FEWEST_GAMES ? FEWEST_GAMES : pairs > MOST_PAIRS ? MOST_PAIRS : (int)pairs;
}

static void sort_courses(playouts *ahead) {
    qsort(ahead->courses, (size_t)ahead->count, sizeof(sb_course *), compare_lengths);
}

static void find_win(sb_forecast *forecast, sb_turns turns) {
    const double steps =
        sb_forecast_shots(forecast, SB_SEAT_A) + sb_forecast_shots(forecast, SB_SEAT_B);
    if (turns.end != SB_END_NONE || isnan(steps)) {
        forecast->win = turns.end == SB_END_NONE  ? NAN
                        : turns.result == SB_DRAW ? 0.5
                                                  : turns.result == SB_A_WINS;
        return;
    }
    const int pairs = pairs_for(WORK_FOR_A_RACE, steps);
    double score = 0.5; /* as if one more race were drawn: play-outs prove nothing certain */
    for (int index = 0; index < pairs; index++) {
        const sb_course *pair[2];
        pick_pair(forecast->ahead, index, pairs, pair);
        score += race(forecast->rules, turns, pair);
    }
    forecast->win = score / (pairs + 1);
}

/* `course` without its first `spared` misses. */
static void spare_misses(const sb_course *course, int spared, sb_course *shorter) {
    shorter->count = 0;
    for (const sb_step *step = course->steps; step < course->steps + course->count; step++) {
        if (step->answer == SB_HIT || spared-- <= 0) {
            shorter->steps[shorter->count++] = *step;
        }
    }
}

/* The fewest misses that `seat` must be spared to score at least `wanted`; all and one more if none
 * are enough. */
static int misses_to_spare(const sb_ruleset *rules, const sb_course *const whole[2], sb_seat seat,
                           double wanted) {
    int misses = 0;
    for (int i = 0; i < whole[seat]->count; i++) {
        misses += whole[seat]->steps[i].answer != SB_HIT;
    }
    sb_course shorter;
    const sb_course *courses[] = {whole[0], whole[1]};
    courses[seat] = &shorter;
    int low = 0;
    for (int high = misses + 1, tried = 0; low < high; tried = (low + high) / 2) {
        spare_misses(whole[seat], tried, &shorter);
        const double score = race(rules, sb_turns_start(rules, false), courses);
        if ((seat == SB_SEAT_A ? score : 1 - score) >= wanted) {
            high = tried;
        } else {
            low = tried + 1;
        }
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
static sb_estimate mean_margin(const sb_forecast *forecast, bool both_ways) {
    enum { RACES_FOR_A_MARGIN = 16 };
    const double steps = forecast->usual_shots * 2;
    const int pairs = pairs_for(WORK_FOR_A_FIGURE / RACES_FOR_A_MARGIN, steps);
    double sum = 0;
    double squares = 0;
    for (int index = 0; index < pairs; index++) {
        const sb_course *pair[2];
        sb_course whole[2];
        pick_pair(forecast->ahead, index, pairs, pair);
        for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
            const sb_course *played = &forecast->played[sb_other_seat(seat)];
            /* A course that is not fresh may fire at a cell again. */
            const int room = SB_MAX_CELLS - played->count;
            const int rest = pair[seat]->count < room ? pair[seat]->count : room;
            memcpy(whole[seat].steps, played->steps, (size_t)played->count * sizeof(sb_step));
            memcpy(whole[seat].steps + played->count, pair[seat]->steps,
                   (size_t)rest * sizeof(sb_step));
            whole[seat].count = played->count + rest;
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
static bool start(sb_forecast *forecast, const sb_position *position) {
    playouts *first = &forecast->ahead[SB_SEAT_A];
    playouts *second = &forecast->ahead[SB_SEAT_B];
    forecast->started = true;
    forecast->random = sb_random_from_seed(0);
    forecast->win = forecast->usual_shots = forecast->first_move.value = NAN;
    sb_evidence_of(position, SB_SEAT_A, &forecast->untouched);
    double sum = 0;
    int rounds = 0;
    while (rounds < OPENING_ROUNDS && first->game_work < MOST_FOR_THE_FEWEST / FEWEST_GAMES &&
           -forecast->credit < OPENING_ROUNDS * WORK_FOR_A_FIGURE) {
        if (!play_out(forecast, first, &forecast->untouched, NULL, WORK_FOR_A_FIGURE)) {
            return false;
        }
        sum += sb_forecast_shots(forecast, SB_SEAT_A);
        rounds++;
    }
    if (first->count == 0) {
        return true;
    }
    sort_courses(first);
    second->count = first->count;
    forecast->opening_work = second->game_work = first->game_work;
    for (int game = 0; game < first->count; game++) {
        const sb_course *course = first->courses[game];
        memcpy(second->courses[game], course, sizeof(int) + (size_t)course->count * sizeof(sb_step));
    }
    forecast->usual_shots = isnan(sum) ? sb_forecast_shots(forecast, SB_SEAT_A) : sum / rounds;
    forecast->first_move = mean_margin(forecast, true);
    forecast->credit = WORK_FOR_A_FIGURE;
    find_win(forecast, sb_turns_start(forecast->rules, false));
    return true;
}

static bool renew(sb_forecast *forecast, const sb_position *position, sb_seat owner) {
    const int64_t work = forecast->credit / 2;
    sb_evidence_of(position, owner, &forecast->evidence);
    return play_out(forecast, &forecast->ahead[owner], &forecast->evidence, NULL,
                    work < WORK_FOR_A_FIGURE ? (uint64_t)work : WORK_FOR_A_FIGURE);
}

static void note_played(sb_course *played, const sb_reply *replies, int count, sb_afloat after) {
    sb_step step = {.ships = SB_MAX_SHIPS};
    for (int i = 0; i < count && replies[i].answer != SB_UNFIRED; i++) {
        step.answer = replies[i].answer == SB_SUNK ? SB_HIT : replies[i].answer;
        if (replies[i].answer == SB_SUNK) {
            step.ships = (uint8_t)after.ships;
            step.longest = (uint8_t)after.longest;
        }
        played->steps[played->count++] = step;
    }
}

static bool follow_volley(sb_forecast *forecast, const sb_position *position, sb_seat owner,
                          const sb_reply *replies, int count) {
    playouts *ahead = &forecast->ahead[owner];
    const int earned = WORK_FOR_A_GAME / (2 * forecast->rules->width * forecast->rules->height);
    forecast->credit += (int64_t)count * (earned < WORK_FOR_A_SHOT ? earned : WORK_FOR_A_SHOT);
    for (int i = 0; i < count; i++) {
        /* So that games do not share their errors. */
        forecast->random = sb_random_from_seed(sb_random_next(&forecast->random) + replies[i].cell);
    }
    note_played(&forecast->played[owner], replies, count, position->turns.afloat[owner]);
    const int kept = keep_those_that_miss(ahead, replies, count);
    const int enough = games_for((uint64_t)fmax((double)forecast->credit / 6, 0), ahead->game_work);
    if (kept >= FEWEST_GAMES / 2) {
        ahead->count = kept;
    } else {
        skip_steps(ahead, count);
    }
    return 3 * kept >= 2 * enough || forecast->credit <= 0 ||
           position->turns.afloat[owner].ships == 0 || renew(forecast, position, owner);
}

bool sb_forecast_follow(sb_forecast *forecast, const sb_position *position) {
    if (!forecast->started) {
        return start(forecast, position);
    }
    const sb_entry entry = position->log.entries[position->log.entry_count - 1];
    const sb_reply *replies = position->log.shots + entry.first_shot;
    const sb_seat mover = (sb_seat)entry.seat;
    if (entry.kind != SB_MOVE_FIRE && entry.kind != SB_MOVE_REVEAL) {
        return true;
    }
    if (!isnan(forecast->usual_shots) &&
        ((entry.kind == SB_MOVE_FIRE &&
          !follow_volley(forecast, position, sb_other_seat(mover), replies, entry.shot_count)) ||
         (sb_gives_away(&position->log, &entry) && forecast->credit > 0 && position->turns.afloat[mover].ships > 0 &&
          !renew(forecast, position, mover)))) {
        return false;
    }
    sort_courses(&forecast->ahead[SB_SEAT_A]);
    sort_courses(&forecast->ahead[SB_SEAT_B]);
    find_win(forecast, position->turns);
    return true;
}

double sb_forecast_win(const sb_forecast *forecast) {
    return forecast->win;
}

double sb_forecast_shots(const sb_forecast *forecast, sb_seat owner) {
    const playouts *ahead = &forecast->ahead[owner];
    int shots = 0;
    for (int game = 0; game < ahead->count; game++) {
        shots += ahead->courses[game]->count;
    }
    return ahead->count > 0 ? (double)shots / ahead->count : NAN;
}

sb_estimate sb_forecast_first_move(const sb_forecast *forecast) {
    return forecast->first_move;
}

bool sb_forecast_margin(sb_forecast *forecast, const sb_position *position,
                        const sb_fleet *const fleets[2], sb_estimate *margin) {
    *margin = (sb_estimate){NAN, NAN};
    if (isnan(forecast->usual_shots)) {
        return true;
    }
    for (sb_seat owner = SB_SEAT_A; owner <= SB_SEAT_B; owner++) {
        playouts *ahead = &forecast->ahead[owner];
        sb_evidence_of(position, owner, &forecast->evidence);
        if (position->turns.afloat[owner].ships == 0) {
            ahead->count = 1;
            ahead->courses[0]->count = 0;
        } else if (!play_out(forecast, ahead, &forecast->evidence, fleets[owner],
                             WORK_FOR_A_FIGURE)) {
            return false;
        }
        sort_courses(ahead);
    }
    *margin = mean_margin(forecast, false);
    return true;
}

/* Hiding */

/* Bit 0 of `image` swaps left and right, bit 1 top and bottom, and bit 2 rows and columns. */
static sb_cells image_of(const sb_ruleset *rules, const sb_cells *cells, int image) {
    sb_cell list[SB_MAX_CELLS];
    sb_cells mirrored = {{0}};
    for (int i = sb_cells_list(cells, list); i-- > 0;) {
        const int column = sb_cell_column(list[i]);
        const int row = sb_cell_row(list[i]);
        const int x = image & 1 ? rules->width - 1 - column : column;
        const int y = image & 2 ? rules->height - 1 - row : row;
        sb_cells_add(&mirrored, image & 4 ? sb_cell_at(y, x) : sb_cell_at(x, y));
    }
    return mirrored;
}

sb_estimate sb_forecast_hiding(sb_forecast *forecast, const sb_fleet *fleet) {
    const sb_ruleset *rules = forecast->rules;
    const int images = rules->width == rules->height ? 8 : 4;
    if (isnan(forecast->usual_shots)) {
        return (sb_estimate){NAN, NAN};
    }
    const int games = games_for(WORK_FOR_A_FIGURE, forecast->opening_work) / images;
    double sum = 0;
    double squares = 0;
    int count = 0;
    sb_shooter_face(forecast->shooter, &forecast->untouched);
    for (int image = 0; image < images; image++) {
        const sb_cells islands = image_of(rules, &rules->islands, image);
        if (memcmp(&islands, &rules->islands, sizeof islands) != 0) {
            continue;
        }
        sb_piece *pieces = forecast->layouts;
        for (int i = 0; i < sb_fleet_piece_count(fleet); i++) {
            sb_cells cells = {{0}};
            sb_cells_add_piece(&cells, sb_fleet_piece(fleet, i));
            cells = image_of(rules, &cells, image);
            sb_piece_of_cells(&cells, &pieces[i]);
            pieces[i].kind = sb_fleet_piece(fleet, i).kind;
        }
        /* The same dice for each, so that all images of a fleet get one figure. */
        sb_random random = sb_random_from_seed(0);
        for (int game = 0; game < games; game++, count++) {
            sb_course course;
            sb_shooter_play(forecast->shooter, pieces, sb_fleet_piece_count(fleet), &random,
                            &course);
            sum += course.count;
            squares += course.count * course.count;
        }
    }
    sb_estimate hiding = mean_of(sum, squares, count);
    hiding.value -= forecast->usual_shots;
    return hiding;
}
