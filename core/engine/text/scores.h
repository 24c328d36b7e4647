/* The table of each player's shooting, for every screen that shows one. */
#ifndef TEXT_SCORES_H
#define TEXT_SCORES_H

#include "review/analysis.h"
#include "rules/names.h"

typedef enum text_score_row {
    TEXT_SHOTS,
    TEXT_HITS,
    TEXT_ACCURACY,
    TEXT_LUCK,
    TEXT_WASTED,
    TEXT_HINTS,
    TEXT_SCORE_ROWS
} text_score_row;

const char *text_score_label(text_score_row row);
sb_name text_score_figure(const sb_score *score, text_score_row row);

/* Sentence `index`, from 0, of those that explain the table; NULL past the last. `exact` is whether
 * both players' scores are. */
const char *text_score_note(int index, bool exact);

#endif
