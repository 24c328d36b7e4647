/* A game's review in words. Each function that takes `out` appends to it, with no line end. */
#ifndef TEXT_REVIEW_H
#define TEXT_REVIEW_H

#include "review/highlights.h"
#include "text/story.h"

/* In lower case: "blunder". */
const char *text_grade(sb_grade grade);

typedef enum text_review_row {
    TEXT_HIDING,
    TEXT_AIMING,
    TEXT_REST_LUCK,
    TEXT_REVIEW_ROWS
} text_review_row;

/* The figures that a table leads with: "Hiding", and "+1.3", "~-4.0" or "-" for one not known. */
const char *text_review_label(text_review_row row);
sb_name text_review_figure(const sb_review *review, text_review_row row);
/* The sentence that explains them. */
const char *text_review_note(void);

/* Two or three sentences on what decided `game`, or on how it stands if it is not over. */
void text_what_decided(sb_buffer *out, const text_players *players, const sb_position *game,
                       const sb_analysis *analysis, const sb_review reviews[2]);

/* "B7 is a mistake, which costs 0.4 shots. C5 follows up a hit: 62% against 14%." */
void text_judgement(sb_buffer *out, const sb_ruleset *rules, const sb_volley_review *volley,
                    const sb_judgement *judged);

/* "Move 34, North: " and then that. */
void text_costly_shot(sb_buffer *out, const text_players *players, const sb_ruleset *rules,
                      const sb_analysis *analysis, const sb_costly_shot *shot);

/* How a shot at `cell` compares with the volley's worst: "That is better than B7. " and then its
 * judgement. It never tells what is on the cell. */
void text_second_try(sb_buffer *out, const sb_ruleset *rules, const sb_volley_review *volley,
                     sb_cell cell);

/* What decided it, an empty line, and `seat`'s costliest shots under a heading, a line each. */
void text_summary(sb_buffer *out, const text_players *players, const sb_position *game,
                  const sb_analysis *analysis, const sb_review reviews[2], int seat);

#endif
