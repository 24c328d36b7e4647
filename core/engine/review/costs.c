#include "review/costs.h"

#include <math.h>
#include <stdlib.h>

const char *const sb_grade_words[SB_GRADES] = {"best", "good", "inaccurate", "mistake", "blunder"};

enum { NO_HIT = -1 };

#define LEAST_COST 0.015 /* anything less counts as none */
/* A place that explains one more hit is so many times likelier. */
#define FOR_A_HIT 64.0
/* Of two shots that overlap, either could have been the one to wait. */
#define OVERLAP_SHARE 0.5
/* A search that is made before a likelier shot knows less, which takes this share of its progress.
 */
#define HASTE 0.2

/* What bears on a shot at one cell. All but `progress` are chances. */
typedef struct cell_prospects {
    bool struck;      /* a ship that is not located is known to be here */
    bool empty;       /* no ship can be hit here */
    double unfound;   /* by the places' weights: a ship that has not been struck is here */
    double wounded;   /* likewise one that has */
    double beside;    /* it is water beside one that has */
    double best;      /* on a hit: the best follow-up of its ship; else that of the ships here */
    double chance;    /* of a hit, by the odds */
    double progress;  /* as a share of what the best shot of its sort would make */
    double shared;    /* another cell of the volley finds the ship that is here */
    double overtaken; /* another cell of the volley strikes a ship beside it */
} cell_prospects;

typedef struct place_weight {
    float chance;
    int16_t hit; /* the first that it explains, or NO_HIT */
} place_weight;

struct sb_costs {
    sb_ship_places *places;
    int shot_count;
    bool urgent; /* the enemy has a shot for each ship, so a hit now also takes one of those */
    double unsearched;
    double best_search; /* the highest chance of finding another ship */
    uint64_t work;
    cell_prospects cells[SB_MAX_CELLS];
    uint32_t visits[SB_MAX_CELLS]; /* the number of the latest walk round a place that came there */
    uint32_t walks;
    place_weight weights[]; /* by place */
};

sb_costs *sb_costs_new(sb_ship_places *places) {
    sb_costs *costs = calloc(1, sizeof *costs + places->count * sizeof(place_weight));
    if (costs) {
        costs->places = places;
    }
    return costs;
}

/* Adds `amount` to `beside` or `overtaken` of the cells that a ship at `place` would make needless:
 * the water around it, and in any case the wrong follow-ups of a hit. */
static void add_around(sb_costs *costs, uint32_t index, double amount, bool by_volley) {
    const sb_ship_places *places = costs->places;
    const sb_ruleset *rules = places->rules;
    const sb_ship_place place = places->list[index];
    const uint16_t *cells = places->cells + place.first_cell;
    static const int steps[8][2] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                    {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    const bool follows = by_volley && costs->weights[index].hit != NO_HIT;
    const int step_count = rules->touching == SB_TOUCHING_NONE             ? 8
                           : rules->touching != SB_TOUCHING_ANY || follows ? 4
                                                                           : 0;
    costs->walks++;
    for (int i = 0; i < place.size; i++) {
        costs->visits[cells[i]] = costs->walks;
    }
    for (int i = 0; i < place.size; i++) {
        for (int step = 0; step < step_count; step++) {
            const int column = sb_cell_column(places->numbered[cells[i]]) + steps[step][0];
            const int row = sb_cell_row(places->numbered[cells[i]]) + steps[step][1];
            const int near = row * rules->width + column;
            if (column >= 0 && column < rules->width && row >= 0 && row < rules->height &&
                costs->visits[near] != costs->walks) {
                costs->visits[near] = costs->walks;
                *(by_volley ? &costs->cells[near].overtaken : &costs->cells[near].beside) += amount;
            }
        }
    }
    costs->work += (uint64_t)(place.size * (2 + 3 * step_count));
}

static int hits_on(const sb_costs *costs, sb_ship_place place) {
    int hits = 0;
    for (int i = 0; i < place.size; i++) {
        hits += costs->cells[costs->places->cells[place.first_cell + (uint32_t)i]].struck;
    }
    return hits;
}

/* The places through a hit share a chance of 1. One through several gets the mean of its shares. */
static void weigh_places_through(sb_costs *costs, int hit, const double *units) {
    const sb_ship_places *places = costs->places;
    double total = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t at = places->first_through[hit]; at < places->first_through[hit + 1]; at++) {
            const uint32_t index = places->through[at];
            const sb_ship_place place = places->list[index];
            const int hits = places->possible[index] ? hits_on(costs, place) : 0;
            double weight = hits > 0 ? units[place.shape] : 0;
            for (int i = 1; i < hits; i++) {
                weight *= FOR_A_HIT;
            }
            if (pass == 0) {
                total += weight;
            } else if (hits > 0) {
                costs->weights[index].chance += (float)(weight / total / hits);
                costs->weights[index].hit = (int16_t)hit;
            }
            costs->work += 2 + (hits > 0 ? 2U * place.size : 0);
        }
    }
}

/* Gives the shape's ships that no hit accounts for to its other places, and all to their cells. */
static void spread_shape(sb_costs *costs, int shape) {
    const sb_ship_places *places = costs->places;
    const uint32_t end = places->first_of_shape[shape + 1];
    double unfound = places->ships_left[shape];
    int count = 0;
    for (uint32_t index = places->first_of_shape[shape]; index < end; index++) {
        unfound -= costs->weights[index].chance;
        count += places->possible[index] && costs->weights[index].hit == NO_HIT;
    }
    const float each = (float)(fmax(unfound, 1 / FOR_A_HIT) / fmax(count, 1));
    for (uint32_t index = places->first_of_shape[shape]; index < end; index++) {
        if (!places->possible[index]) {
            continue;
        }
        const sb_ship_place place = places->list[index];
        const uint16_t *cells = places->cells + place.first_cell;
        place_weight *weight = &costs->weights[index];
        if (weight->hit == NO_HIT) {
            weight->chance = each;
            for (int i = 0; i < place.size; i++) {
                costs->cells[cells[i]].unfound += each;
            }
        } else {
            for (int i = 0; i < place.size; i++) {
                costs->cells[cells[i]].wounded += weight->chance;
            }
            add_around(costs, index, weight->chance, false);
        }
    }
}

uint64_t sb_costs_weigh(sb_costs *costs, const sb_evidence *evidence) {
    sb_ship_places *places = costs->places;
    const int shapes = places->rules->kind_count;
    sb_places_narrow(places, evidence);
    costs->work = 4 * (uint64_t)places->count + 2 * (uint64_t)places->size;
    double units[SB_MAX_SHIPS + 1] = {0}; /* a place's chance, by shape, if there were no hits */
    for (int shape = 1; shape <= shapes; shape++) {
        int count = 1;
        for (uint32_t index = places->first_of_shape[shape];
             index < places->first_of_shape[shape + 1]; index++) {
            costs->weights[index] = (place_weight){0, NO_HIT};
            count += places->possible[index];
        }
        units[shape] = (double)places->ships_left[shape] / count;
    }
    for (int cell = 0; cell < places->cell_count; cell++) {
        costs->cells[cell] =
            (cell_prospects){.struck = sb_cells_has(&evidence->ship, places->numbered[cell])};
    }
    for (int cell = 0; cell < places->cell_count; cell++) {
        if (costs->cells[cell].struck) {
            weigh_places_through(costs, cell, units);
        }
    }
    for (int shape = 1; shape <= shapes; shape++) {
        if (places->ships_left[shape] > 0) {
            spread_shape(costs, shape);
        }
    }
    return costs->work;
}

void sb_costs_heat(const sb_costs *costs, const sb_board *board, sb_heat *heat) {
    *heat = (sb_heat){.known = true};
    for (int number = 0; number < costs->places->cell_count; number++) {
        const sb_cell cell = costs->places->numbered[number];
        const cell_prospects *it = &costs->cells[number];
        if (sb_mark_is_open(sb_board_mark(board, cell))) {
            const double room = fmax(1 - it->wounded - it->beside, 0);
            heat->chances[cell] = (float)fmin(it->wounded + room * it->unfound, 1);
        }
    }
}

/* The part of a cell's chance that is for a ship already struck. */
static double following(const cell_prospects *it) {
    return it->wounded > 0 ? it->chance * it->wounded / (it->wounded + it->unfound) : 0;
}

/* Each ship that has been struck must be finished and the others found, in any order. So a shot is
 * set against the best of its own sort: the best search, or the best follow-up of the same hit. */
static void find_progress(sb_costs *costs, double error) {
    const sb_ship_places *places = costs->places;
    double hottest = 0;
    costs->best_search = 0;
    for (const cell_prospects *it = costs->cells; it < costs->cells + places->cell_count; it++) {
        hottest = fmax(hottest, it->chance);
        costs->best_search = fmax(costs->best_search, it->chance - following(it));
    }
    double bests[SB_MAX_CELLS]; /* by hit */
    for (int hit = 0; hit < places->cell_count; hit++) {
        bests[hit] = costs->best_search;
    }
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t index = 0; index < places->count; index++) {
            const place_weight weight = costs->weights[index];
            for (uint32_t i = 0; weight.hit != NO_HIT && i < places->list[index].size; i++) {
                cell_prospects *it =
                    &costs->cells[places->cells[places->list[index].first_cell + i]];
                if (pass == 0) {
                    bests[weight.hit] = fmax(bests[weight.hit], following(it));
                } else {
                    it->best += bests[weight.hit] * weight.chance;
                }
                costs->work += 4;
            }
        }
    }
    for (cell_prospects *it = costs->cells; it < costs->cells + places->cell_count; it++) {
        const double searching = it->chance - following(it);
        const double progress = (searching > 0 ? (searching + error) / costs->best_search : 0) +
                                (it->best > 0 ? following(it) * it->wounded / it->best : 0);
        const double of_hottest = fmin((it->chance + error) / hottest, 1);
        const double of_its_sort = fmin(fmax(progress, of_hottest), 1);
        it->progress = it->chance > 0 ? HASTE * of_hottest + (1 - HASTE) * of_its_sort : 0;
    }
}

/* Adds a cell to the volley (`sign` 1) or takes it out (-1). A lone shot overlaps nothing. */
static void call(sb_costs *costs, int cell, int sign) {
    const sb_ship_places *places = costs->places;
    const cell_prospects *called = &costs->cells[cell];
    const bool matters = sign != 0 && costs->shot_count > 1 && called->chance > 0;
    for (uint32_t at = places->first_through[cell]; matters && at < places->first_through[cell + 1];
         at++) {
        const uint32_t index = places->through[at];
        const place_weight weight = costs->weights[index];
        if (weight.chance == 0) {
            continue;
        }
        const double amount = sign * OVERLAP_SHARE * called->chance * weight.chance /
                              (called->unfound + called->wounded);
        const sb_ship_place place = places->list[index];
        for (uint32_t i = 0; weight.hit == NO_HIT && i < place.size; i++) {
            const int other = places->cells[place.first_cell + i];
            costs->cells[other].shared += other == cell ? 0 : amount;
        }
        add_around(costs, index, amount, true);
    }
}

/* A shot loses nothing if it would be needed anyway. Otherwise it is one shot more, less the
 * progress that it makes. A lone shot displaces not the best one but a later and weaker one, for
 * which the square root stands; in a volley the weaker ones are there to be compared with. */
static double cost_of(const sb_costs *costs, int cell) {
    const cell_prospects *it = &costs->cells[cell];
    if (it->empty) {
        return 1;
    }
    const double miss = 1 - it->chance;
    const double beside = fmin(it->beside, miss);
    const double shared = costs->best_search > 0 ? fmax(it->shared, 0) / costs->best_search : 0;
    const double progress = fmax(it->progress - shared, 0);
    const double searched = progress + (sqrt(progress) - progress) / costs->shot_count;
    const double alone =
        beside * (1 - progress) + (miss - beside) * costs->unsearched * (1 - searched);
    const double overtaken = fmin(fmax(it->overtaken, 0), miss);
    return overtaken + (1 - overtaken) * alone - (costs->urgent ? it->chance : 0);
}

static sb_reason reason_of(const sb_costs *costs, int cell, int better) {
    const cell_prospects *it = &costs->cells[cell];
    const cell_prospects *other = &costs->cells[better];
    const bool follows = 2 * following(other) > other->chance && 2 * following(it) <= it->chance;
    const double gap = other->chance - it->chance;
    /* A wide gap in the chances is the plainer reason. */
    const bool overlaps = gap <= 0 || (gap < 0.15 && 2 * it->overtaken > cost_of(costs, cell));
    return it->empty    ? SB_REASON_EMPTY
           : overlaps   ? SB_REASON_OVERLAPS
           : gap < 0.01 ? SB_REASON_CLOSE
           : follows    ? SB_REASON_FOLLOWS
                        : SB_REASON_LIKELIER;
}

/* It is the best shot if the cost is too small to count. */
static sb_judgement graded(sb_cell cell, sb_cell better, double cost, sb_reason reason) {
    static const double least[] = {LEAST_COST, 0.06, 0.15, 0.5}; /* from SB_GRADE_GOOD on */
    sb_judgement shot = {cell, better, round(fmin(cost, 1) * 1000) / 1000, SB_GRADE_BEST, reason};
    while (shot.grade < SB_GRADE_BLUNDER && shot.cost >= least[shot.grade]) {
        shot.grade++;
    }
    return shot.grade > SB_GRADE_BEST ? shot : (sb_judgement){.cell = cell, .better = cell};
}

const sb_judgement *sb_shot_at(const sb_volley_review *volley, sb_cell cell) {
    for (int i = 0; volley->heat.known && i < volley->shot_count; i++) {
        if (volley->shots[i].cell == cell) {
            return &volley->shots[i];
        }
    }
    return NULL;
}

sb_second_try sb_try_shot(const sb_volley_review *volley, const sb_board *faced, sb_cell cell) {
    if (sb_cells_has(&faced->shot, cell)) {
        return (sb_second_try){SB_TRY_SHOT_BEFORE, {.cell = cell, .better = cell}};
    }
    if (sb_shot_at(volley, cell)) {
        return (sb_second_try){SB_TRY_CALLED, *sb_shot_at(volley, cell)};
    }
    const sb_judgement shot =
        graded(cell, volley->shots->better, volley->costs[cell], (sb_reason)volley->reasons[cell]);
    const double gain = volley->shots->cost - shot.cost;
    return (sb_second_try){fabs(gain) < LEAST_COST ? SB_TRY_EQUAL
                           : gain > 0              ? SB_TRY_BETTER
                                                   : SB_TRY_WORSE,
                           shot};
}

/* The cheapest cell that is not `taken`, and of those the likeliest; `worst` if that gains little.
 */
static int best_in_place_of(const sb_costs *costs, int worst, const bool *taken) {
    int best = worst;
    double least = INFINITY;
    for (int cell = 0; cell < costs->places->cell_count; cell++) {
        const double rank = cost_of(costs, cell) - 1e-6 * costs->cells[cell].chance;
        if (!taken[cell] && rank < least) {
            least = rank;
            best = cell;
        }
    }
    return cost_of(costs, worst) - cost_of(costs, best) < LEAST_COST ? worst : best;
}

/* Trades the worst of the cells `called` for the best one left out, and so on while that gains.
 * Equal cells go in reading order, so the order of calling does not matter. */
static void trade_shots(sb_costs *costs, bool *called, sb_volley_review *volley) {
    const sb_ship_places *places = costs->places;
    const sb_cell *numbered = places->numbered;
    bool taken[SB_MAX_CELLS];
    for (int cell = 0; cell < places->cell_count; cell++) {
        taken[cell] = called[cell];
        call(costs, cell, called[cell]);
    }
    double gain = 1;
    for (sb_judgement *shot = volley->shots; shot < volley->shots + volley->shot_count; shot++) {
        int worst = -1;
        for (int cell = 0; cell < places->cell_count; cell++) {
            if (called[cell] &&
                (worst < 0 || (gain > 0 && cost_of(costs, cell) > cost_of(costs, worst)))) {
                worst = cell;
            }
        }
        called[worst] = false;
        call(costs, worst, gain > 0 ? -1 : 0);
        const int best = gain > 0 ? best_in_place_of(costs, worst, taken) : worst;
        const double least = cost_of(costs, best);
        for (int cell = 0; shot == volley->shots && cell < places->cell_count; cell++) {
            volley->costs[numbered[cell]] = (float)(cost_of(costs, cell) - least);
            volley->reasons[numbered[cell]] = (uint8_t)reason_of(costs, cell, best);
        }
        costs->work += gain > 0 ? 20 * (uint64_t)places->cell_count : 0;
        const float saved = (float)(cost_of(costs, worst) - least);
        *shot = graded(numbered[worst], numbered[best], fmin(saved, gain),
                       reason_of(costs, worst, best));
        volley->cost += gain = shot->cost;
        taken[best] = true;
        call(costs, best, gain > 0);
    }
}

uint64_t sb_costs_overlap_work(const sb_ship_places *places, int shots) {
    const uint64_t through_a_cell = places->size / (uint64_t)places->cell_count;
    return 3 * (uint64_t)(shots - 1) * through_a_cell * 26 * places->size / (places->count + 1);
}

uint64_t sb_costs_judge(sb_costs *costs, const sb_board *board, double error, double unsearched,
                        sb_volley_review *volley) {
    const sb_ship_places *places = costs->places;
    costs->shot_count = volley->shot_count;
    costs->urgent = sb_salvo(places->rules, sb_other_seat(volley->seat)) == SB_SALVO_SHIPS;
    costs->unsearched = unsearched;
    costs->work = 2 * (uint64_t)places->count + 60 * (uint64_t)places->cell_count;
    for (int number = 0; number < places->cell_count; number++) {
        cell_prospects *it = &costs->cells[number];
        it->chance = volley->heat.chances[places->numbered[number]];
        /* An estimate of 0 proves nothing. */
        it->empty = !sb_mark_is_open(sb_board_mark(board, places->numbered[number])) ||
                    (it->chance == 0 && (volley->heat.exact || it->unfound + it->wounded == 0));
    }
    bool called[SB_MAX_CELLS] = {false};
    for (int i = 0; i < volley->shot_count; i++) {
        called[sb_cell_number(places->rules, volley->replies[i].cell)] = true;
    }
    find_progress(costs, error);
    trade_shots(costs, called, volley);
    return costs->work;
}
