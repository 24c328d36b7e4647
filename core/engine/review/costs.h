/* What each shot of a volley costs, from what was known before it. docs/analysis.md has the method.
 */
#pragma once

#include "review/heat.h"
#include "review/places.h"

typedef enum sb_grade {
    SB_GRADE_BEST,
    SB_GRADE_GOOD,
    SB_GRADE_INACCURATE,
    SB_GRADE_MISTAKE,
    SB_GRADE_BLUNDER,
    SB_GRADES
} sb_grade;

extern const char *const sb_grade_words[SB_GRADES];

/* Why another cell was better. */
typedef enum sb_reason {
    SB_REASON_NONE,
    SB_REASON_EMPTY,    /* no ship could be on this one */
    SB_REASON_FOLLOWS,  /* the other follows up a hit or a revealed cell */
    SB_REASON_LIKELIER, /* it was likelier to hit */
    SB_REASON_CLOSE,    /* the same, by less than a percentage point */
    SB_REASON_OVERLAPS, /* the volley's other shots tell much of what this one does */
    SB_REASONS
} sb_reason;

typedef struct sb_judgement {
    sb_cell cell;
    sb_cell better; /* `cell` itself if the grade is best */
    double cost;    /* expected shots lost, 0 to 1 */
    sb_grade grade;
    sb_reason reason;
} sb_judgement;

typedef struct sb_volley_review {
    sb_seat seat; /* the shooter */
    int shot_count;
    const sb_reply *replies;
    sb_heat heat; /* that it faced. Unless that is known, all below is zeros. */
    /* Costliest first. Their `better` cells are distinct, and make up the better volley. */
    sb_judgement *shots;
    double cost; /* theirs, summed */
    /* By sb_cell, in place of the worst shot, and beside that one's `better`. */
    float costs[SB_CELL_SLOTS];
    uint8_t reasons[SB_CELL_SLOTS];
} sb_volley_review;

/* NULL unless the volley is graded, and called `cell`. */
const sb_judgement *sb_shot_at(const sb_volley_review *volley, sb_cell cell);

typedef struct sb_second_try {
    enum { SB_TRY_SHOT_BEFORE, SB_TRY_CALLED, SB_TRY_BETTER, SB_TRY_EQUAL, SB_TRY_WORSE } outcome;
    sb_judgement shot; /* for a cell that was called, the volley's own */
} sb_second_try;

/* A shot at `cell` in place of the graded volley's worst. `faced` is the grid before the volley. */
sb_second_try sb_try_shot(const sb_volley_review *volley, const sb_board *faced, sb_cell cell);

typedef struct sb_costs sb_costs;

/* One block for free(), or NULL. `places` outlive it. */
sb_costs *sb_costs_new(sb_ship_places *places);

/* Weighs each place by `evidence`, for the next two. It and sb_costs_judge return their work. */
uint64_t sb_costs_weigh(sb_costs *costs, const sb_evidence *evidence);

/* The chances by those weights, which take ships not to get in each other's way. */
void sb_costs_heat(const sb_costs *costs, const sb_board *board, sb_heat *heat);

/* The most that judging takes for the overlaps in a volley of so many shots. */
uint64_t sb_costs_overlap_work(const sb_ship_places *places, int shots);

/* Grades `volley`, which has its heat, its replies and room for its shots. Only the replies' cells
 * are read. A chance within `error` of the best counts as that. `unsearched` is the share of the
 * open water that good play would never fire at. */
uint64_t sb_costs_judge(sb_costs *costs, const sb_board *board, double error, double unsearched,
                        sb_volley_review *volley);
