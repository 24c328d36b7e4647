#include "tui/review/report.h"

#include "text/cells.h"
#include "text/figures.h"
#include "text/text.h"

#include <stdio.h>

enum { SLICE_MS = 30, LEAST_COLUMN = 7, MOST_COLUMN = 14 };

/* Keys come in runs, and one step may take longer than the gap between two. */
enum { QUIET_MS = 150 };

static long long quiet_from;

sb_status tui_read_analysing(sb_analysis *analysis, int milliseconds, tui_input *input,
                             sb_error *error) {
    const bool done = sb_analysis_done(analysis);
    const int idle = tui_milliseconds_until(quiet_from);
    *input = tui_read(done                          ? milliseconds
                      : milliseconds == TUI_FOREVER ? idle
                                                    : tui_min(idle, milliseconds));
    if (tui_is_deliberate(input->key)) {
        quiet_from = tui_milliseconds() + QUIET_MS;
    }
    const long long deadline = tui_milliseconds() + SLICE_MS;
    while (input->key == TUI_TIMEOUT && !sb_analysis_done(analysis) &&
           tui_milliseconds_until(deadline) > 0) {
        SB_TRY(sb_analysis_step(analysis, error));
    }
    return SB_OK;
}

/* The table's rows but the first: hits and shots share one. */
static void draw_figures(const sb_score *score, bool ready, tui_box cells) {
    for (text_score_row row = TEXT_HITS; row < TEXT_SCORE_ROWS; row++) {
        sb_name figure = text_score_figure(score, row);
        if (row == TEXT_HITS) {
            snprintf(figure.text, sizeof figure.text, "%d/%d", score->hits, score->shots);
        }
        tui_put_right(tui_cut_top(&cells, 1), ready ? TUI_PLAIN : TUI_FAINT,
                      ready ? figure.text : tui_glyph("…", "..."));
    }
}

void tui_report_scores(const tui_boards *boards, const sb_analysis *analysis, tui_box *box) {
    const int events = boards->position->log.entry_count;
    const bool ready = sb_analysis_progress(analysis) >= events;
    const tui_box table = tui_cut_top(box, TUI_SCORE_ROWS);
    int label_width = 0;
    for (int row = TEXT_HITS; row < table.height; row++) {
        label_width = tui_max(label_width, tui_width(text_score_label((text_score_row)row)));
    }
    const int width = tui_clamp((table.width - label_width) / 2, LEAST_COLUMN, MOST_COLUMN);
    label_width = tui_min(label_width, table.width - 2 * width);
    for (int row = TEXT_HITS; row < table.height; row++) {
        tui_put(table.y + row, table.x, label_width, tui_style_of(TUI_FAINT),
                text_score_label((text_score_row)row));
    }
    for (int place = 0; place < 2; place++) {
        const sb_seat seat = tui_boards_seat_at(boards, place);
        const sb_score score = sb_analysis_score_after(analysis, seat, events);
        tui_box cells = {table.y, table.x + label_width + place * width + 1, table.height,
                         width - 1};
        tui_put_right(tui_cut_top(&cells, 1), TUI_STRONG, tui_boards_name(boards, seat));
        draw_figures(&score, ready, cells);
    }
    if (!ready && table.height > 0) {
        tui_put(table.y, table.x, label_width, tui_style_of(TUI_WARNING),
                text_percent((double)sb_analysis_progress(analysis) / events, true).text);
    }
}

void tui_report_volley(const sb_ruleset *rules, const sb_volley_review *review, sb_buffer *out) {
    for (int i = 0; i < review->shot_count; i++) {
        const sb_shot_review *shot = &review->shots[i];
        sb_buffer_printf(out, "%s %s, ", text_cell_name(rules, shot->shot.cell).text,
                         text_percent(shot->chance, review->exact).text);
        if (shot->best == shot->shot.cell) {
            sb_buffer_text(out, _("the best cell"));
        } else {
            sb_buffer_printf(out, _("best was %s %s"), text_cell_name(rules, shot->best).text,
                             text_percent(shot->best_chance, review->exact).text);
        }
        if (shot->wasted) {
            sb_buffer_printf(out, " (%s)", _("wasted"));
        }
        sb_buffer_text(out, "\n");
    }
}
