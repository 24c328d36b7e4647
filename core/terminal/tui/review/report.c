#include "tui/review/report.h"

#include "text/figures.h"

#include <stdio.h>

enum { SLICE_MS = 30, LEAST_COLUMN = 7, MOST_COLUMN = 14 };

/* Keys come in runs, and one step may take longer than the gap between two. */
enum { QUIET_MS = 150 };

sb_status tui_report_start(tui_report *report, const sb_position *game, sb_playback *playback,
                           sb_error *error) {
    *report = (tui_report){.game = game, .playback = playback};
    sb_playback_go(playback, game->log.entry_count);
    /* A figure for a fleet would tell of it, in a game that may yet go on. */
    for (int seat = 0; seat < 2 && game->phase == SB_OVER; seat++) {
        report->fleets[seat] = sb_playback_fleet(playback, (sb_seat)seat);
    }
    return sb_analysis_new(game, &report->analysis, error);
}

void tui_report_free(tui_report *report) {
    sb_analysis_free(report->analysis);
    sb_playback_free(report->playback);
}

sb_status tui_report_read(tui_report *report, int milliseconds, tui_input *input, sb_error *error) {
    const int idle = tui_milliseconds_until(report->quiet_from);
    *input = tui_read(report->ready                 ? milliseconds
                      : milliseconds == TUI_FOREVER ? idle
                                                    : tui_min(idle, milliseconds));
    if (tui_is_deliberate(input->key)) {
        report->quiet_from = tui_milliseconds() + QUIET_MS;
    }
    const long long deadline = tui_milliseconds() + SLICE_MS;
    while (input->key == TUI_TIMEOUT && !report->ready && tui_milliseconds_until(deadline) > 0) {
        if (sb_analysis_done(report->analysis)) {
            SB_TRY(sb_analysis_review(report->analysis, report->fleets, report->reviews, error));
            report->ready = true;
        } else {
            SB_TRY(sb_analysis_step(report->analysis, error));
        }
    }
    return SB_OK;
}

static text_score_row score_row(int row) {
    return (text_score_row)(row - TEXT_REVIEW_ROWS + TEXT_HITS);
}

const char *tui_report_label(int row) {
    return row < TEXT_REVIEW_ROWS ? text_review_label((text_review_row)row)
                                  : text_score_label(score_row(row));
}

sb_name tui_report_figure(const tui_report *report, int row, sb_seat seat, int events) {
    sb_name figure;
    if (row < TEXT_REVIEW_ROWS ? !report->ready : sb_analysis_progress(report->analysis) < events) {
        snprintf(figure.text, sizeof figure.text, "%s", tui_glyph("…", "..."));
        return figure;
    }
    if (row < TEXT_REVIEW_ROWS) {
        return text_review_figure(&report->reviews[seat], (text_review_row)row);
    }
    const sb_score score = sb_analysis_score_after(report->analysis, seat, events);
    snprintf(figure.text, sizeof figure.text, "%d/%d", score.hits, score.shots);
    return score_row(row) == TEXT_HITS ? figure : text_score_figure(&score, score_row(row));
}

void tui_report_draw(const tui_report *report, const tui_boards *boards, tui_box *box) {
    const tui_box table = tui_cut_top(box, 1 + TUI_FIGURES);
    int label_width = 0;
    for (int row = 0; row + 1 < table.height; row++) {
        label_width = tui_max(label_width, tui_width(tui_report_label(row)));
    }
    const int width = tui_clamp((table.width - label_width) / 2, LEAST_COLUMN, MOST_COLUMN);
    label_width = tui_min(label_width, table.width - 2 * width);
    /* A name that fills its column pushes the other aside. */
    tui_box names = {table.y, table.x + label_width + width, table.height, width};
    const int taken =
        tui_put_right(names, TUI_STRONG, tui_boards_name(boards, tui_boards_seat_at(boards, 1)));
    names.x -= width + (taken == width);
    tui_put_right(names, TUI_STRONG, tui_boards_name(boards, tui_boards_seat_at(boards, 0)));
    for (int place = 0; place < 2; place++) {
        const sb_seat seat = tui_boards_seat_at(boards, place);
        tui_box cells = {table.y + 1, table.x + label_width + place * width + 1, table.height - 1,
                         width - 1};
        for (int row = 0; cells.height > 0; row++) {
            const tui_role role = row < TEXT_REVIEW_ROWS ? TUI_PLAIN : TUI_FAINT;
            tui_put(cells.y, table.x, label_width, tui_style_of(role), tui_report_label(row));
            tui_put_right(
                tui_cut_top(&cells, 1), role,
                tui_report_figure(report, row, seat, boards->position->log.entry_count).text);
        }
    }
    if (!report->ready && table.height > 0) {
        const double share =
            sb_analysis_progress(report->analysis) / (report->game->log.entry_count + 1.0);
        tui_put(table.y, table.x, label_width, tui_style_of(TUI_WARNING),
                text_percent(share, true).text);
    }
}
