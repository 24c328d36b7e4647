/* A game's review in words, for every screen. Each function that takes `out` appends to it, with no
 * line end. */
#pragma once

#include "review/analysis.h"
#include "text/story.h"

/* ---- The table. Its first rows are the lines of the ledger. ---- */

enum { TEXT_TOTAL_ROW = SB_LEDGER_LINES, TEXT_HITS_ROW, TEXT_HINTS_ROW, TEXT_REVIEW_ROWS };

const char *text_review_label(int row);

/* "+1.3", "~-4.0", or "-" for NAN. */
sb_name text_shots_gained(double shots, bool rough);

/* Hits and hints are those of the first `events` events. */
sb_name text_review_figure(const sb_analysis *analysis, int row, sb_seat seat, int events);

/* The sentences that explain the table. */
const char *text_review_note(void);

/* ---- The whole game ---- */

/* What the ledger says of the result. */
void text_ledger(sb_buffer *out, const text_players *players, const sb_analysis *analysis);

/* What the chart says: its biggest swing, or how it ends. It may be nothing. A space
 * parts it from any text before. */
void text_swing(sb_buffer *out, const text_players *players, const sb_analysis *analysis);

/* Both of those. */
void text_what_decided(sb_buffer *out, const text_players *players, const sb_analysis *analysis);

/* That, an empty line, and the costliest moves under a heading, a line each. */
void text_summary(sb_buffer *out, const text_players *players, const sb_analysis *analysis);

/* The table as a line for each seat, for a reader who cannot see columns. */
void text_figures(sb_buffer *out, const text_players *players, const sb_analysis *analysis);

/* ---- Moves ---- */

/* In lower case: "blunder". */
const char *text_grade(sb_grade grade);

/* Rounded as on a heat map: "34%", "~34%" for an estimate, or "-" for none. */
sb_name text_cell_chance(const sb_heat *heat, sb_cell cell);

/* "B7 is a mistake, and costs 0.4 shots. C5 was likelier to hit: 62% against 14%." */
void text_judgement(sb_buffer *out, const sb_ruleset *rules, const sb_volley_review *volley,
                    const sb_judgement *shot);

/* For a volley that is not graded. */
const char *text_no_estimate(void);

/* What a graded volley of several poor shots cost, and the judgement of its worst. */
void text_volley_cost(sb_buffer *out, const sb_ruleset *rules, const sb_volley_review *volley);

/* "Move 34, North: ", and then that. */
void text_costly_move(sb_buffer *out, const text_players *players, const sb_analysis *analysis,
                      int event);

/* "That is better than B7. " and the judgement. It never tells what is on the cell. */
void text_second_try(sb_buffer *out, const sb_ruleset *rules, const sb_volley_review *volley,
                     const sb_second_try *tried);

/* The same with {cell}, {chance}, {better}, {other} (its chance) and {played} left to fill in. */
void text_second_try_pattern(sb_buffer *out, const sb_second_try *tried);

/* A number under 4096, which two tries share only if they have the same pattern. */
int text_second_try_kind(const sb_second_try *tried);
