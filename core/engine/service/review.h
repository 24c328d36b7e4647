/* The review of a saved game, as JSON and as a web page. A call that takes a record alone analyses
 * the game anew. The record has a game, valid or not. */
#pragma once

#include "formats/json.h"
#include "formats/replay/reader.h"
#include "review/analysis.h"

/* Those that give JSON give NULL if memory ran out. */

/* All of it, in no language, as docs/analysis.md describes it. */
json_t *sb_review_json(const sb_record *record, const sb_analysis *analysis);
/* Only each player's `review`, under "a" and "b". */
json_t *sb_review_figures_json(const sb_record *record);

/* The `Replay` of core/web/assets/replay/types.d.ts, in the thread's language. */
json_t *sb_review_screen_json(const sb_record *record);
/* The same from an analysis of `record`; with NULL, only the moves. It holds no source. */
json_t *sb_screen_json_of(const sb_record *record, const sb_analysis *analysis);

/* Appends that as one self-contained page. */
sb_status sb_review_page(const sb_record *record, sb_buffer *page, sb_error *error);

/* Appends a page that many games share. Opened as PAGE?ID, or PAGE?ID#12-heat for a move, it runs
 * games/ID.js beside it, from a disk too. That sets `self.viewedGame` to a `Replay`, or a promise
 * of one. ID has only letters, digits, '-' and '_'. */
sb_status sb_review_viewer(sb_buffer *page, sb_error *error);

/* Appends `text`, escaped for HTML's text and quoted attributes. */
void sb_html_text(sb_buffer *page, const char *text);

/* ---- One player's reviews, summed over many games ---- */

typedef struct sb_costly_move {
    long game; /* as it was given */
    int move;
    double cost;
    char text[1024]; /* in the thread's language */
} sb_costly_move;

/* Starts as {0}. */
typedef struct sb_review_sums {
    long games;
    long wins;
    bool rough;
    /* By sb_ledger_line, over the games in which it is known. */
    long counts[SB_LEDGER_LINES];
    double sums[SB_LEDGER_LINES];
    double squares[SB_LEDGER_LINES];
    long decided[SB_LEDGER_LINES]; /* the wins that it decided */
    /* The maps are of the games on a grid like the first one's. By sb_cell, they count the known
     * fleets with a ship there, and the games with a shot there. */
    int width, height;
    long fleets, mapped_games;
    long ships[SB_CELL_SLOTS];
    long shots[SB_CELL_SLOTS];
    int costliest_count;
    sb_costly_move costliest[SB_COSTLIEST + 1]; /* the last is room to sort in */
} sb_review_sums;

/* Adds one seat of a game. */
void sb_sums_add(sb_review_sums *sums, const sb_record *record, const sb_analysis *analysis,
                 sb_seat seat, long game);
/* Only to the maps, for a game that is not reviewed. */
void sb_sums_add_maps(sb_review_sums *sums, const sb_record *record, sb_seat seat);

/* NAN if no game has it. */
double sb_sums_mean(const sb_review_sums *sums, sb_ledger_line line);
/* Half the width of the mean's 95% interval; NAN for fewer than two games. */
double sb_sums_interval(const sb_review_sums *sums, sb_ledger_line line);
/* Both: "+1.3 ± 0.4" */
sb_name sb_sums_figure(const sb_review_sums *sums, sb_ledger_line line);

/* As docs/analysis.md describes it. */
json_t *sb_sums_json(const sb_review_sums *sums, const char *name);
