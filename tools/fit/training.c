#include "training.h"

#include <stdio.h>
#include <string.h>

enum {
    WARMING_ROUNDS = 8, /* in which only the critics learn */
    MEASURED_IN_A_ROUND = 12,
    LINES = 8, /* of fixed fleets, which evolve apart so that they find different weaknesses */
    LINE_LENGTH = 6
};

typedef struct candidate {
    fleet fleet;
    float sum, games;
} candidate;

typedef struct enemy {
    mix plays;
    critic ours, theirs;
    float our_cost, their_cost; /* of late */
} enemy;

typedef struct training {
    census studied; /* admiral's fleets */
    const lesson *plan;
    sb_random random;
    mix admiral;
    enemy enemies[ENEMIES];
    candidate lines[LINES][LINE_LENGTH]; /* the hardest first */
    int games;
} training;

/* Where the fitting starts: the weights of `admiral:style=fewest`, without boats and with them. */
static const float first_rows[2][BOATS][PLAN + 1] = {
    {{28, 135, 150, 0, 105, -75, -47, 0, 20, 35, 13, 15},
     {80, 0, 0, 15, -8, -27, 0, 0, 24, 68, 18, 30},
     {48, 0, 0, 48, 16, -18, 0, 0, 17, 36, 30, 85},
     {82, 0, 0, 0, 0, 0, 0, 0, 43, 21, 10, 68}},
    {{74, 130, 108, 94, -23, -43, -62, 0, 35, 34},
     {94, 0, 0, -60, 72, -70, 0, -103, 167, 15},
     {38, 0, 0, 101, 92, 11, 0, -143, 54, -21},
     {38, 0, 0, 101, 92, 11, 0, -143, 54, -21}}};
static const float first_boats_row[PLAN + 1] = {124, 0, 0, 0, 23, 0, 0, 0, 0, -4};

static const float first_crowding = 2.2F; /* with boats */

static mix make_mix(const family *rules, float sharpness, float huddling) {
    mix made = {.shooter = {.terms = TERMS, .crowding = rules->crowding, .odds = rules->odds}};
    for (int row = 0; row < SITUATIONS; row++) {
        for (int k = 0; k <= PLAN; k++) {
            made.shooter.rows[row].of[k] =
                row < BOATS ? first_rows[has_boats(rules)][row][k] / 100 * sharpness
                            : first_boats_row[k] / 100;
        }
        made.shooter.rows[row].of[MINES] = -sharpness / 4;
    }
    made.hider.likings[LONG_SHIP].of[BERTH_UNTAKEN] = -huddling;
    made.hider.likings[SHORT_SHIP].of[BERTH_UNTAKEN] = -huddling;
    return made;
}

static void start(training *work) {
    const family *rules = &work->plan->rules;
    const float huddling = has_boats(rules) ? 2 : 0.2F;
    work->admiral = make_mix(rules, 10, rules->salvo ? 0 : huddling);
    work->admiral.hider.likings[MINE].of[BERTH_UNTAKEN] = rules->mines > 0 ? -huddling : 0;

    mix *rival = &work->enemies[RIVAL].plays;
    *rival = make_mix(rules, 1, huddling);
    rival->shooter.terms = PLAN + 1;
    rival->shooter.crowding = rules->odds > 0 ? first_crowding : rules->crowding * 1.4F;
    rival->shooter.odds = rules->odds / 10;
    rival->shooter.is_greedy = true;
    rival->hider.lays_mines_last = true;

    shooter *counter = &work->enemies[COUNTER].plays.shooter;
    *counter = rival->shooter;
    counter->odds = 0;
    counter->studied = &work->studied;

    mix *density = &work->enemies[DENSITY].plays;
    density->shooter = (shooter){.terms = WOUND + 1, .crowding = 1.6F, .is_greedy = true};
    density->shooter.reveals_at_random = true;
    density->hider.shuffles = 100;
    for (int row = 0; row < SITUATIONS; row++) {
        density->shooter.rows[row].of[CHANCE] = 1;
        density->shooter.rows[row].of[WOUND] = 10;
    }

    mix *student = &work->enemies[STUDENT].plays;
    *student = work->admiral;
    student->shooter.odds *= 20;
    const float unit = rules->salvo ? 0.35F : 1; /* costs vary less there */
    student->shooter.variety = 0.015F * unit;
    student->hider.variety = 0.15F * unit;
    work->admiral.shooter.variety = work->plan->variety;
    work->admiral.hider.variety = 0.1F * unit;
}

/* Whether admiral won. Behind a fixed fleet, the enemy shoots as admiral does. */
static bool play(training *work, int kind, const fleet *fixed, float *cost) {
    const family *rules = &work->plan->rules;
    enemy *other = &work->enemies[kind];
    side sides[2] = {{.shooter = &work->admiral.shooter, .critic = &other->ours},
                     {.shooter = &other->plays.shooter, .critic = &other->theirs}};
    hiding ours;
    hiding theirs = {0};
    hide(&work->admiral.hider, rules, &work->random, &sides[0].fleet, &ours);
    census_count(&work->studied, &sides[0].fleet);
    if (kind == COUNTER) {
        hide(&work->admiral.hider, rules, &work->random, &sides[1].fleet, &theirs);
    } else if (fixed) {
        const bool is_needed = rules->salvo || rules->mines > 0 || !cost;
        sides[1].shooter = is_needed ? &other->plays.shooter : NULL;
        sides[1].fleet = *fixed;
    } else {
        hide(&other->plays.hider, rules, &work->random, &sides[1].fleet, &theirs);
    }
    const bool won = duel(rules, sides, work->games++ % 2, &work->random) == 0;
    learn_hiding(&other->plays.hider, &theirs, sides[0].cost - other->our_cost);
    other->our_cost += (sides[0].cost - other->our_cost) / 100;
    if (!fixed) {
        learn_hiding(&work->admiral.hider, &ours,
                     (sides[1].cost - other->their_cost) * work->plan->care[kind]);
        other->their_cost += (sides[1].cost - other->their_cost) / 100;
    }
    if (cost) {
        *cost = sides[0].cost;
    }
    return won;
}

static float estimate(const candidate *tried) {
    return tried->sum / tried->games;
}

/* Tries each fleet again, and replaces the two easiest by changes to the two hardest. */
static void evolve(training *work, candidate *line) {
    for (int i = 0; i < LINE_LENGTH; i++) {
        line[i].sum *= 0.96F;
        line[i].games *= 0.96F;
        for (int game = 0; game < (i < LINE_LENGTH / 2 ? 1 : 3); game++) {
            float cost;
            play(work, FIXED, &line[i].fleet, &cost);
            line[i].sum += cost;
            line[i].games++;
        }
        for (int at = i; at > 0 && estimate(&line[at]) > estimate(&line[at - 1]); at--) {
            const candidate harder = line[at];
            line[at] = line[at - 1];
            line[at - 1] = harder;
        }
    }
    for (int i = LINE_LENGTH - 2; i < LINE_LENGTH; i++) {
        const candidate *parent = &line[sb_random_below(&work->random, 2)];
        line[i] = (candidate){parent->fleet, 6 * 0.99F * estimate(parent), 6};
        enemy *mover = &work->enemies[sb_random_below(&work->random, 2) ? RIVAL : STUDENT];
        move_piece(&mover->plays.hider, &work->random, &line[i].fleet);
    }
}

static void step_rows(weights *rows, int count, pace speed) {
    for (int i = 0; i < count; i++) {
        step(&rows[i], speed);
    }
}

static void each_row(mix *of, void (*act)(weights *)) {
    for (int i = 0; i < SITUATIONS + LIKINGS; i++) {
        act(i < SITUATIONS ? &of->shooter.rows[i] : &of->hider.likings[i - SITUATIONS]);
    }
}

/* A row steps by `rate` for each shot that it would gain. */
static void step_mix(mix *of, pace shooting, pace hiding_pace, double speed) {
    step_rows(of->shooter.rows, SITUATIONS,
              (pace){shooting.rate * (double)of->shooter.variety * speed, shooting.stride * speed});
    step_rows(
        of->hider.likings, LIKINGS,
        (pace){hiding_pace.rate * (double)of->hider.variety * speed, hiding_pace.stride * speed});
}

/* The student learns faster than admiral, which so meets its best replies. */
static void play_round(training *work, double speed) {
    census_fit(&work->studied, &work->plan->rules, work->enemies[COUNTER].plays.shooter.crowding);
    work->enemies[FIXED].plays.shooter = work->admiral.shooter;
    work->enemies[FIXED].plays.shooter.variety = 0;
    for (int kind = 0; kind < FIXED; kind++) {
        for (int game = 0; game < work->plan->games[kind]; game++) {
            play(work, kind, NULL, NULL);
        }
    }
    for (int i = 0; i < work->plan->searches * LINES; i++) {
        evolve(work, work->lines[i % LINES]);
    }
    const pace judging = {speed > 0 ? 0.2 : 0.8, 1e3};
    for (int kind = 0; kind < ENEMIES; kind++) {
        step_rows(work->enemies[kind].ours.rows, CRITIC_ROWS, judging);
        step_rows(work->enemies[kind].theirs.rows, CRITIC_ROWS, judging);
    }
    const double haste = work->plan->rules.salvo ? 2 : 1;
    step_mix(&work->enemies[STUDENT].plays, (pace){3 * haste, 0.2}, (pace){0.35 * haste, 0.12},
             speed > 0);
    step_mix(&work->admiral, (pace){0.7 * haste, 0.07}, (pace){0.045 * haste, 0.05}, speed);
}

static void measure(training *work) {
    const int games = MEASURED_IN_A_ROUND * work->plan->rounds;
    const candidate *hardest = work->lines[0];
    for (int line = 1; line < LINES; line++) {
        hardest = estimate(work->lines[line]) > estimate(hardest) ? work->lines[line] : hardest;
    }
    double lost[ENEMIES] = {0};
    for (int kind = 0; kind < ENEMIES; kind++) {
        for (int game = 0; game < games; game++) {
            const bool won = play(work, kind, kind == FIXED ? &hardest->fleet : NULL, NULL);
            lost[kind] += won ? 0 : 100.0 / games;
        }
    }
    fprintf(stderr,
            "%s loses %.0f%% to the rival, %.0f%% to density, %.0f%% to the student, %.0f%% to "
            "the counter and %.0f%% to a fixed fleet\n",
            work->plan->rules.name, lost[RIVAL], lost[DENSITY], lost[STUDENT], lost[COUNTER],
            lost[FIXED]);
}

void train(const lesson *plan, uint64_t seed, mix *fitted) {
    static training work;
    memset(&work, 0, sizeof work);
    work.plan = plan;
    work.random = sb_random_from_seed(seed);
    grid_start(plan->rules.may_touch);
    start(&work);
    for (int i = 0; i < LINES * LINE_LENGTH; i++) {
        hide(&work.enemies[i % 2 ? RIVAL : DENSITY].plays.hider, &plan->rules, &work.random,
             &work.lines[i / LINE_LENGTH][i % LINE_LENGTH].fleet, &(hiding){0});
    }
    for (int round = -WARMING_ROUNDS; round < plan->rounds; round++) {
        play_round(&work, round < 0 ? 0 : 1.4 - 1.25 * round / plan->rounds);
        if (round >= plan->rounds / 2) {
            each_row(&work.admiral, keep);
        }
    }
    each_row(&work.admiral, settle);
    *fitted = work.admiral;

    /* The enemies get time to catch up with what is final. */
    work.admiral.shooter.variety = work.admiral.hider.variety = 0;
    for (int round = 0; round < plan->rounds / 10; round++) {
        play_round(&work, 1);
    }
    work.enemies[STUDENT].plays.shooter.is_greedy = true;
    measure(&work);
}
