#include "review/forecast.h"

#include "review/race.h"
#include "review/search_style.h"
#include "rules/answer.h"

#include <stdlib.h>

enum {
    FEWEST_GAMES = 48,  /* in an outlook */
    ENOUGH_GAMES = 100, /* to measure each volley's luck */
    MOST_OUTLOOK_WORK = 50000000,
    BASELINE_OUTLOOKS = 8,
    FLEET_OUTLOOKS = 3
};

/* The shooting at one grid. */
typedef struct attack {
    int found_at; /* the events that its outlook has seen; 0 before there is one */
    int volleys;  /* since then */
    int shots;    /* in all */
    double luck;  /* shots saved by answers, beyond what they would save on average */
    double gifts; /* shots saved by the owner's backfires and reveals */
    sb_search_style style;
} attack;

struct sb_forecast {
    const sb_ruleset *rules;
    sb_shooter *shooter;
    sb_general sampler;
    int spacing; /* volleys at a grid between its outlooks */
    bool follows_luck;
    uint64_t seed; /* of all that was told, so that games do not share their errors */
    /* By the grid's owner */
    sb_outlook outlooks[2];
    attack attacks[2];
    int behind[2];
    sb_outlook spare;
    sb_evidence untouched;
};

/* The reference shooter is told more than these rules tell, or calls a volley too simply. */
static bool is_rough(const sb_ruleset *rules) {
    return rules->totals || rules->tells == SB_TELLS_NOTHING || sb_has_volleys(rules);
}

/* Games vary less on a small grid, and on a huge one even the fewest may take too long. */
static int choose_games(const sb_ruleset *rules, uint64_t game_work, uint64_t volley_work) {
    const uint64_t cells = (uint64_t)rules->width * (uint64_t)rules->height;
    const uint64_t useful = ENOUGH_GAMES + cells * cells / 10;
    const uint64_t afforded = volley_work / game_work < useful ? volley_work / game_work : useful;
    const uint64_t bearable = 1 + MOST_OUTLOOK_WORK / game_work;
    return (int)(afforded >= FEWEST_GAMES  ? afforded
                 : bearable < FEWEST_GAMES ? bearable
                                           : FEWEST_GAMES);
}

sb_forecast *sb_forecast_new(const sb_ruleset *rules, uint64_t volley_work) {
    sb_forecast *forecast = calloc(1, sizeof *forecast);
    if (!forecast || !(forecast->shooter = sb_shooter_new(rules))) {
        free(forecast);
        return NULL;
    }
    const uint64_t game_work = sb_outlook_work(rules, forecast->shooter);
    const int games = choose_games(rules, game_work, volley_work);
    forecast->rules = rules;
    forecast->spacing = (int)(((uint64_t)games * game_work + volley_work - 1) / volley_work);
    forecast->follows_luck = games >= ENOUGH_GAMES;
    sb_board board;
    sb_board_start(&board, rules);
    sb_evidence_of_marks(rules, &board, &forecast->untouched);
    if (!sb_outlook_start(&forecast->outlooks[0], rules, games) ||
        !sb_outlook_start(&forecast->outlooks[1], rules, games) ||
        !sb_outlook_start(&forecast->spare, rules, games)) {
        sb_forecast_free(forecast);
        return NULL;
    }
    return forecast;
}

void sb_forecast_free(sb_forecast *forecast) {
    if (!forecast) {
        return;
    }
    sb_shooter_free(forecast->shooter);
    sb_general_free(&forecast->sampler);
    sb_outlook_free(&forecast->outlooks[0]);
    sb_outlook_free(&forecast->outlooks[1]);
    sb_outlook_free(&forecast->spare);
    free(forecast);
}

/* Where no layout is found the old outlook stays, and luck can no longer be followed. */
static bool renew(sb_forecast *forecast, const sb_evidence *evidence, sb_seat owner, int events) {
    sb_random random = sb_random_from_seed(forecast->seed + (uint64_t)(2 * events) + owner);
    const sb_status status = sb_outlook_find(&forecast->outlooks[owner], evidence,
                                             &forecast->sampler, forecast->shooter, &random);
    if (status == SB_NO_MEMORY) {
        return false;
    }
    forecast->attacks[owner].found_at = events;
    forecast->attacks[owner].volleys = 0;
    forecast->behind[owner] = status == SB_OK ? 0 : forecast->behind[owner];
    forecast->follows_luck &= status == SB_OK;
    return true;
}

const sb_outlook *sb_forecast_outlook(sb_forecast *forecast, const sb_position *position,
                                      sb_seat owner) {
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        if (forecast->attacks[seat].found_at == 0 &&
            !renew(forecast, &forecast->untouched, seat, position->log.entry_count)) {
            return NULL;
        }
    }
    return &forecast->outlooks[owner];
}

/* Whether this layout would have given the answers that were told. */
static bool answers_alike(const sb_evidence *before, const sb_piece *pieces, int piece_count,
                          const sb_reply *told, int count) {
    sb_fleet layout;
    sb_fleet_clear(&layout);
    for (int i = 0; i < piece_count; i++) {
        sb_fleet_add_piece(&layout, pieces[i]);
    }
    sb_cells shot = before->shot;
    sb_reply truths[SB_MAX_CELLS];
    int fired = 0;
    for (; fired < count && told[fired].answer != SB_UNFIRED; fired++) {
        sb_reply *truth = &truths[fired];
        *truth = sb_fleet_answer(before->rules, &layout, &shot, told[fired].cell);
        truth->pooled = before->rules->totals && truth->answer != SB_MINE;
        if (told[fired].answer == SB_MINE
                ? truth->answer != SB_MINE
                : !told[fired].pooled && !sb_reply_is_true(&told[fired], truth)) {
            return false;
        }
    }
    return !before->rules->totals || sb_find_false_total(told, truths, fired) < 0;
}

/* The outlook's games in which the volley would have been answered otherwise. */
typedef struct alternatives {
    int count;
    long shots; /* needed after the volley, summed */
} alternatives;

/* Leaves the shooter facing what the volley faced. */
static alternatives play_alternatives(sb_forecast *forecast, const sb_position *position,
                                      sb_seat owner, const sb_reply *replies, int count) {
    const sb_outlook *outlook = &forecast->outlooks[owner];
    sb_random random = sb_random_from_seed(~forecast->seed);
    sb_evidence before;
    sb_evidence_of(position, owner, &before);
    sb_shooter_face(forecast->shooter, &before);
    sb_volley volley = {.count = count};
    for (int i = 0; i < count; i++) {
        volley.cells[i] = replies[i].cell;
    }
    alternatives others = {0};
    for (int game = 0; game < outlook->games; game++) {
        const sb_piece *pieces = sb_outlook_layout(outlook, game);
        if (!answers_alike(&before, pieces, outlook->piece_count, replies, count)) {
            sb_course course;
            sb_shooter_play(forecast->shooter, pieces, outlook->piece_count, &volley, &random,
                            &course);
            others.count++;
            others.shots += course.count;
        }
    }
    return others;
}

static bool note_volley(sb_forecast *forecast, const sb_position *position, sb_entry entry,
                        const sb_reply *replies) {
    const sb_seat owner = sb_other_seat((sb_seat)entry.seat);
    const sb_outlook *outlook = &forecast->outlooks[owner];
    attack *shooting = &forecast->attacks[owner];
    const alternatives others =
        forecast->follows_luck
            ? play_alternatives(forecast, position, owner, replies, entry.shot_count)
            : (alternatives){0};
    sb_search_style style = shooting->style;
    if (forecast->follows_luck && !is_rough(forecast->rules)) {
        sb_search_style_note(&style, forecast->shooter, outlook, forecast->rules,
                             &position->boards[owner], replies[0].cell);
    }
    if (shooting->volleys + 1 < forecast->spacing) {
        shooting->volleys++;
        forecast->behind[owner] += entry.shot_count;
    } else {
        sb_evidence after;
        sb_evidence_after(position, owner, entry, replies, &after);
        if (!renew(forecast, &after, owner, position->log.entry_count + 1)) {
            return false;
        }
    }
    shooting->style = style;
    shooting->luck += ((double)others.shots - others.count * outlook->shots) / outlook->room;
    for (int i = 0; i < entry.shot_count; i++) {
        shooting->shots += replies[i].answer != SB_UNFIRED;
        forecast->seed = sb_scramble(forecast->seed + replies[i].cell + 1024U * replies[i].answer);
    }
    return true;
}

/* A backfire or a reveal. */
static bool note_gift(sb_forecast *forecast, const sb_position *position, sb_entry entry,
                      const sb_reply *replies) {
    const sb_seat owner = (sb_seat)entry.seat;
    const int events = position->log.entry_count + 1;
    bool gives = entry.kind == SB_MOVE_REVEAL;
    for (int i = 0; i < entry.shot_count; i++) {
        gives |= replies[i].backfire != SB_UNFIRED;
    }
    if (!gives || !forecast->follows_luck || forecast->attacks[owner].found_at == events) {
        return true;
    }
    const double before = forecast->outlooks[owner].shots;
    sb_evidence after;
    sb_evidence_after(position, owner, entry, replies, &after);
    if (!renew(forecast, &after, owner, events)) {
        return false;
    }
    forecast->attacks[owner].gifts += before - forecast->outlooks[owner].shots;
    return true;
}

bool sb_forecast_advance(sb_forecast *forecast, sb_position *position, sb_entry entry,
                         const sb_reply *replies) {
    if (!note_gift(forecast, position, entry, replies) ||
        (entry.kind == SB_MOVE_FIRE && (!sb_forecast_outlook(forecast, position, SB_SEAT_A) ||
                                        !note_volley(forecast, position, entry, replies)))) {
        return false;
    }
    sb_position_advance(position, &entry, replies);
    return true;
}

double sb_forecast_win(const sb_forecast *forecast, const sb_position *position, sb_seat seat) {
    const double first = sb_race(position, forecast->outlooks, forecast->behind);
    return seat == SB_SEAT_A ? first : 1 - first;
}

/* The mean shots that the reference shooter needs from `evidence` on; 0 if no layout is found. */
static bool mean_shots(sb_forecast *forecast, const sb_evidence *evidence, int outlooks,
                       double *shots) {
    sb_random random = sb_random_from_seed(forecast->seed);
    double sum = 0;
    int found = 0;
    for (int i = 0; i < outlooks; i++) {
        const sb_status status = sb_outlook_find(&forecast->spare, evidence, &forecast->sampler,
                                                 forecast->shooter, &random);
        if (status == SB_NO_MEMORY) {
            return false;
        }
        found += status == SB_OK;
        sum += status == SB_OK ? forecast->spare.shots : 0;
    }
    *shots = found > 0 ? sum / found : 0;
    return true;
}

/* The same against one fleet. */
static double shots_against(sb_forecast *forecast, const sb_evidence *evidence,
                            const sb_fleet *fleet) {
    sb_piece pieces[SB_MAX_SHIPS + SB_MAX_CELLS];
    int count = 0;
    for (int i = 0; i < sb_fleet_piece_count(fleet); i++) {
        pieces[count] = sb_fleet_piece(fleet, i);
        count += !sb_cells_meet_piece(&evidence->no_ship, pieces[count]);
    }
    sb_random random = sb_random_from_seed(forecast->seed);
    sb_shooter_face(forecast->shooter, evidence);
    const int games = FLEET_OUTLOOKS * forecast->spare.room;
    long shots = 0;
    for (int game = 0; game < games; game++) {
        sb_course course;
        sb_shooter_play(forecast->shooter, pieces, count, NULL, &random, &course);
        shots += course.count;
    }
    return (double)shots / games;
}

/* What the reference shooter needs against a uniform fleet, and by seat how each fleet differs. */
typedef struct standard {
    double shots;
    double hiding[2];
    double huddling[2];
} standard;

/* Aiming and luck, at `owner`'s grid. `fleet` may be NULL. */
static bool review_attack(sb_forecast *forecast, const sb_position *position, sb_seat owner,
                          const sb_fleet *fleet, const standard *par, sb_shot_sums sums,
                          sb_review *review) {
    const attack *shooting = &forecast->attacks[owner];
    sb_evidence evidence;
    double expected = 0;
    sb_evidence_of(position, owner, &evidence);
    if (!mean_shots(forecast, &evidence, FLEET_OUTLOOKS, &expected)) {
        return false;
    }
    const double saved = par->shots - shooting->shots - shooting->gifts;
    const double hindered =
        sb_search_hindrance(&shooting->style, par->huddling[owner], par->hiding[owner]);
    const double luck = forecast->follows_luck ? shooting->luck : sums.luck;
    const double aiming = saved - expected - luck - hindered;
    review->aiming = review->rough ? -sums.cost : aiming;
    review->luck =
        fleet ? saved + par->hiding[owner] - shots_against(forecast, &evidence, fleet) - aiming : 0;
    return true;
}

bool sb_forecast_review(sb_forecast *forecast, const sb_position *position,
                        const sb_fleet *const fleets[2], const sb_shot_sums sums[2],
                        sb_review reviews[2]) {
    standard par = {0};
    if (!mean_shots(forecast, &forecast->untouched, BASELINE_OUTLOOKS, &par.shots)) {
        return false;
    }
    const sb_fleet *known[2] = {0};
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        if (fleets[seat] && par.shots > 0) {
            known[seat] = fleets[seat];
            par.hiding[seat] =
                shots_against(forecast, &forecast->untouched, known[seat]) - par.shots;
            par.huddling[seat] = sb_huddling(forecast->rules, known[seat], &forecast->spare);
        }
    }
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const sb_seat enemy = sb_other_seat(seat);
        reviews[seat] = (sb_review){.hiding = par.hiding[seat],
                                    .has_hiding = known[seat] != NULL,
                                    .has_luck = known[enemy] != NULL,
                                    .rough = is_rough(forecast->rules) || !forecast->follows_luck};
        if (forecast->attacks[enemy].shots > 0 &&
            !review_attack(forecast, position, enemy, known[enemy], &par, sums[seat],
                           &reviews[seat])) {
            return false;
        }
    }
    return true;
}
