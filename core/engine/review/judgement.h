/* What a shot costs beside the strongest one. docs/analysis.md has the definitions. */
#ifndef SB_REVIEW_JUDGEMENT_H
#define SB_REVIEW_JUDGEMENT_H

#include "review/heat.h"
#include "review/outlook.h"

typedef enum sb_grade {
    SB_GRADE_BEST,
    SB_GRADE_GOOD,
    SB_GRADE_INACCURATE,
    SB_GRADE_MISTAKE,
    SB_GRADE_BLUNDER
} sb_grade;

extern const char *const sb_grade_words[5]; /* best, good, inaccurate, mistake, blunder */

#define SB_LEAST_COST 0.015 /* of a shot that is not among the best */

/* Why another cell was better. */
typedef enum sb_reason {
    SB_REASON_NONE,
    SB_REASON_EMPTY,    /* no ship could be on this one */
    SB_REASON_FOLLOWS,  /* the other follows up a hit or a revealed cell */
    SB_REASON_LIKELIER, /* it was likelier to hit */
    SB_REASON_CLEARS    /* it was about as likely, and a ship there clears more water */
} sb_reason;

typedef struct sb_judgement {
    sb_cell cell;
    double chance;
    double cost; /* expected shots lost, 0 to 1 */
    sb_grade grade;
    sb_cell better; /* `cell` itself if the grade is best */
    double better_chance;
    sb_reason reason;
} sb_judgement;

/* All that judging takes, for one volley. The arrays are by sb_cell. */
typedef struct sb_costs {
    float costs[SB_CELL_SLOTS];
    sb_cells empty;    /* no ship can be there */
    sb_cells follows;  /* on or beside a known cell of a ship afloat */
    double find_worth; /* roughly the shots that finding another ship saves */
    bool clears_water; /* ships keep their distance */
    sb_cell strongest;
    sb_cell strongest_left; /* of those that were not called; SB_NO_CELL if there is none */
} sb_costs;

/* `volley` is what was called at `board`. */
void sb_costs_find(const sb_ruleset *rules, const sb_board *board, const sb_heat *heat,
                   const sb_outlook *outlook, const sb_volley *volley, sb_costs *costs);

/* `chances` are those that the costs were found with. */
sb_judgement sb_judge(const sb_costs *costs, const float chances[SB_CELL_SLOTS], sb_cell cell,
                      sb_cell better);

#endif
