#include "review/judgement.h"

#include "review/search_style.h"

#include <math.h>

const char *const sb_grade_words[5] = {"best", "good", "inaccurate", "mistake", "blunder"};

/* What each cell of water that a ship clears adds to the worth of hitting it. */
#define WATER_WORTH 0.04
/* Even a lost cause has better and worse shots. */
#define MOST_SEARCHED 0.75
/* A cell that is less than this many times as likely is not called likelier. */
#define CLEARLY_LIKELIER 1.15

/* Of the open water, the share that the reference shooter will fire at. */
static double share_searched(const sb_ruleset *rules, const sb_board *board,
                             const sb_outlook *outlook) {
    const int unhit = rules->ship_cells - board->hit_count;
    const double misses = fmax(outlook->shots - unhit, 0);
    return fmin(misses / fmax(board->open_count - unhit, 1), MOST_SEARCHED);
}

/* A shot loses nothing if it would be needed anyway. Otherwise it is one shot more, less what it is
 * worth beside the weakest cell of the strongest volley. The square root is fitted, so that a
 * game's costs come near the shots that simulation shows to be lost. */
void sb_costs_find(const sb_ruleset *rules, const sb_board *board, const sb_heat *heat,
                   const sb_outlook *outlook, const sb_volley *volley, sb_costs *costs) {
    sb_heat worth;
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        worth.chances[cell] = heat->chances[cell] * (1 + WATER_WORTH * outlook->cleared[cell]);
    }
    sb_cell best[SB_MAX_CELLS];
    const int count = sb_heat_best(&worth, rules, board, &(sb_cells){{0}}, volley->count, best);
    const double par = count == volley->count ? worth.chances[best[count - 1]] : 0;
    const double searched = share_searched(rules, board, outlook);
    double searching = 0; /* the best chance away from known ships */
    sb_cells called = {{0}};
    for (int i = 0; i < volley->count; i++) {
        sb_cells_add(&called, volley->cells[i]);
    }
    *costs = (sb_costs){.clears_water = rules->touching != SB_TOUCHING_ANY,
                        .strongest = count > 0 ? best[0] : SB_NO_CELL,
                        .strongest_left = SB_NO_CELL};
    for (int i = count; i-- > 0;) {
        costs->strongest_left = sb_cells_has(&called, best[i]) ? costs->strongest_left : best[i];
    }
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const bool open = sb_mark_is_open(sb_board_mark(board, cell));
        const bool empty = !open || (heat->exact && heat->chances[cell] == 0);
        if (worth.chances[cell] < par) {
            const double needed = empty ? 0 : searched + (1 - searched) * heat->chances[cell];
            costs->costs[cell] = (float)((1 - needed) * (1 - sqrt(worth.chances[cell] / par)));
        }
        if (empty) {
            sb_cells_add(&costs->empty, cell);
        } else if (sb_follows_up(rules, board, cell)) {
            sb_cells_add(&costs->follows, cell);
        } else {
            searching = fmax(searching, heat->chances[cell]);
        }
    }
    /* As for n boats among c cells, where the chance is n / c and a find saves c / (n (n + 1)). */
    const double saved = 1 / (fmax(searching, 1.0 / SB_MAX_CELLS) * (board->afloat_count + 1));
    costs->find_worth = fmax(fmin(saved, outlook->shots / (board->afloat_count + 1)), 1);
}

static sb_grade grade_of(double cost) {
    static const double least[] = {SB_LEAST_COST, 0.06, 0.15, 0.5}; /* from SB_GRADE_GOOD on */
    int grade = SB_GRADE_BEST;
    while (grade < SB_GRADE_BLUNDER && cost >= least[grade]) {
        grade++;
    }
    return (sb_grade)grade;
}

sb_judgement sb_judge(const sb_costs *costs, const float chances[SB_CELL_SLOTS], sb_cell cell,
                      sb_cell better) {
    const sb_grade grade = grade_of(costs->costs[cell]);
    better = grade == SB_GRADE_BEST ? cell : better;
    const bool follows =
        sb_cells_has(&costs->follows, better) && !sb_cells_has(&costs->follows, cell);
    const bool likelier = chances[better] > chances[cell] * CLEARLY_LIKELIER;
    return (sb_judgement){.cell = cell,
                          .chance = chances[cell],
                          .cost = costs->costs[cell],
                          .grade = grade,
                          .better = better,
                          .better_chance = chances[better],
                          .reason = better == cell                      ? SB_REASON_NONE
                                    : sb_cells_has(&costs->empty, cell) ? SB_REASON_EMPTY
                                    : !likelier && costs->clears_water  ? SB_REASON_CLEARS
                                    : follows                           ? SB_REASON_FOLLOWS
                                                                        : SB_REASON_LIKELIER};
}
