#include "duel.h"

#include <stddef.h>

static const float negligible = 1e-3F;

typedef struct shot {
    outline before;
    float foretold;
    float cost;
    float gift;   /* the shots that a reveal then saved */
    float luck;   /* what the cell drawn costs, beyond the mean of those that could have been */
    weights *row; /* NULL if there is nothing to learn */
    float terms[MOST_WEIGHTS];
} shot;

typedef struct attack {
    survey seen;
    sea waters; /* the enemy's */
    shot shots[ITEMS];
    side *by;
    int count;
} attack;

/* The chance of each cell to be shot next. */
static void aim(const shooter *player, const survey *seen, const scene *now, float *chances) {
    const float *row = player->rows[now->situation].of;
    float scores[ITEMS];
    float possible[ITEMS];
    EACH_ITEM(i) {
        scores[i] = (seen->open.at[i] - seen->unknown.at[i]) * 1e3F; /* revealed */
        possible[i] = now->terms[CHANCE][i] + now->terms[WOUND][i] > 0 ? seen->open.at[i] : 0;
    }
    for (int k = 0; k < player->terms; k++) {
        const float weight = row[k] * now->scale * (player->is_greedy ? 1e4F : 1);
        EACH_ITEM(i) {
            scores[i] += weight * now->terms[k][i];
        }
    }
    const float *mask = total(possible) > 0 ? possible : seen->open.at;
    soften(chances, scores, mask, highest(scores, mask));
    const float scale = 1 / total(chances);
    EACH_ITEM(i) {
        chances[i] *= scale;
    }
}

static float still_costs(attack *on, marks now, const attack *back, int pending) {
    outline known = outline_of(on->by->critic, &on->waters, now, &back->waters, pending);
    return foretell(&known, now.unknown);
}

/* The shots that the enemy would save if this attack struck a mine. */
static float mine_cost(const attack *on, attack *back) {
    return mines_left(&on->waters, on->waters.marks) == 0
               ? 0
               : still_costs(back, back->waters.marks, on, 0) -
                     still_costs(back, after_reveal(&back->waters), on, 0);
}

/* Since the fleet is known, every cell can be judged, and not only the one that is drawn. That
 * takes most of the noise out of the learning. Gives each cell's cost, beyond the mean. */
static void judge_cells(attack *on, attack *back, int pending, const float *chances, float mine,
                        float *costs) {
    const marks now = on->waters.marks;
    outline missed = outline_of(on->by->critic, &on->waters, now, &back->waters, pending);
    float sum = 0;
    float mass = 0;
    EACH_ITEM(i) {
        costs[i] = 0;
        if (chances[i] > negligible) {
            const int owner = on->waters.owners[i];
            costs[i] = owner < 0 ? foretell(&missed, now.unknown & ~only(i))
                                 : still_costs(on, after_shot(&on->waters, i), back, pending);
            costs[i] += owner >= on->waters.fleet.ships ? mine : 0;
            sum += chances[i] * costs[i];
            mass += chances[i];
        }
    }
    const float mean = sum / mass;
    EACH_ITEM(i) {
        costs[i] = chances[i] > negligible ? costs[i] - mean : 0;
    }
}

static void shoot(attack *on, attack *back, int number, int volley, float cost, sb_random *random) {
    static scene now;
    shooter *player = on->by->shooter;
    const int pending = number > 0 ? volley - number : 0;
    shot *made = &on->shots[on->count++];
    *made = (shot){.cost = cost};
    made->before =
        outline_of(on->by->critic, &on->waters, on->waters.marks, &back->waters, pending);
    made->foretold = (float)pending * cost + foretell(&made->before, on->waters.marks.unknown);
    float chances[ITEMS];
    float costs[ITEMS];
    const float mine = mine_cost(on, back);
    set_scene(&now, &on->seen, player->terms);
    aim(player, &on->seen, &now, chances);
    judge_cells(on, back, volley - number - 1, chances, mine, costs);
    const int cell = draw(chances, ITEMS, random);
    made->luck = costs[cell];
    made->row = player->variety > 0 ? &player->rows[now.situation] : NULL;
    EACH_ITEM(i) {
        on->seen.passed[i] += chances[i];
        costs[i] *= chances[i];
    }
    for (int k = 0; made->row && k < player->terms; k++) {
        made->terms[k] = (now.terms[k][cell] - dot(now.terms[k], chances)) * now.scale;
        made->row->pulls[k] -= dot(now.terms[k], costs) * now.scale / player->variety;
    }
    if (number + 1 < volley) {
        survey_cover(&on->seen, cell);
    }
    on->waters.marks = after_shot(&on->waters, cell);
    if (on->waters.owners[cell] >= on->waters.fleet.ships) {
        back->waters.marks = player->reveals_at_random ? after_random_reveal(&back->waters, random)
                                                       : after_reveal(&back->waters);
        made->cost += mine;
        if (back->count > 0) { /* the gift is not to the credit of the enemy's shooting */
            back->shots[back->count - 1].gift += mine;
        }
    }
}

static void take_turn(attack *on, attack *back, sb_random *random) {
    survey_update(&on->seen, &on->waters, &back->waters);
    int volley = 1;
    float cost = 1;
    if (on->waters.rules->salvo) {
        const int afloat = ships_afloat(&back->waters, back->waters.marks);
        const int open = (int)total(on->seen.open.at);
        volley = afloat > 0 ? afloat : 2;
        volley = volley < open ? volley : open;
        cost = (float)on->seen.ships / (float)on->waters.fleet.ships;
    }
    for (int number = 0; number < volley; number++) {
        shoot(on, back, number, volley, cost, random);
    }
}

static void learn(attack *on) {
    /* The share of a surprise that is passed on to the shot before. A salvo's come late. */
    const float carried = on->waters.rules->salvo ? 0.98F : 0.95F;
    float surprise = 0;
    float after = 0;
    on->by->cost = 0;
    for (int i = on->count; i-- > 0;) {
        const shot *made = &on->shots[i];
        surprise =
            made->cost + made->gift + after - made->foretold - made->luck + carried * surprise;
        after = made->foretold;
        on->by->cost += made->cost - made->luck;
        if (made->before.row) {
            observe(made->before.row, made->before.features, surprise);
        }
        if (made->row) {
            observe(made->row, made->terms,
                    -surprise / on->by->shooter->variety - predict(made->row, made->terms));
        }
    }
}

static bool is_over(const attack *on) {
    return !on->by->shooter || ships_afloat(&on->waters, on->waters.marks) == 0;
}

int duel(const family *rules, side sides[2], int starter, sb_random *random) {
    static attack attacks[2];
    for (int k = 0; k < 2; k++) {
        const shooter *player = sides[k].shooter;
        attacks[k].by = &sides[k];
        attacks[k].count = 0;
        sea_start(&attacks[k].waters, rules, &sides[1 - k].fleet);
        if (player) {
            survey_start(&attacks[k].seen, &attacks[k].waters, player->crowding, player->odds,
                         player->studied);
        }
    }
    int winner = -1;
    for (int k = starter; !is_over(&attacks[0]) || !is_over(&attacks[1]); k = 1 - k) {
        if (!is_over(&attacks[k])) {
            take_turn(&attacks[k], &attacks[1 - k], random);
            winner = winner < 0 && is_over(&attacks[k]) ? k : winner;
        }
    }
    learn(&attacks[0]);
    learn(&attacks[1]);
    return winner;
}
