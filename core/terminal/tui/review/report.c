/* The review's table, its summary, and the second try. */
#include "text/figures.h"
#include "tui/board/aim.h"
#include "tui/review/review.h"

#include <stdio.h>
#include <stdlib.h>

enum { SLICE_MS = 30, LEAST_COLUMN = 7, MOST_COLUMN = 14 };

/* Keys come in runs, and one step may take longer than the gap between two. */
enum { QUIET_MS = 150 };

sb_status tui_report_start(tui_report *report, const sb_referee *game, sb_error *error) {
    *report = (tui_report){.game = game, .past = malloc(sizeof *report->past)};
    /* A figure for a fleet would tell of it, in a game that may yet go on. */
    const sb_fleet *fleets[2] = {NULL, NULL};
    for (int seat = 0; seat < 2 && game->position.phase == SB_OVER; seat++) {
        fleets[seat] = sb_referee_fleet(game, (sb_seat)seat);
    }
    return report->past ? sb_analysis_new(&game->position, fleets, &report->analysis, error)
                        : sb_fail_memory(error);
}

void tui_report_free(tui_report *report) {
    sb_analysis_free(report->analysis);
    free(report->past);
}

sb_status tui_report_read(tui_report *report, int milliseconds, tui_input *input, sb_error *error) {
    const int idle = tui_milliseconds_until(report->quiet_from);
    *input = tui_read(tui_report_is_ready(report)   ? milliseconds
                      : milliseconds == TUI_FOREVER ? idle
                                                    : tui_min(idle, milliseconds));
    if (tui_is_deliberate(input->key)) {
        report->quiet_from = os_steady_milliseconds() + QUIET_MS;
    }
    const long long deadline = os_steady_milliseconds() + SLICE_MS;
    while (input->key == TUI_TIMEOUT && !tui_report_is_ready(report) &&
           tui_milliseconds_until(deadline) > 0) {
        SB_TRY(sb_analysis_step(report->analysis, error));
    }
    return SB_OK;
}

static sb_name figure_of(const tui_report *report, int row, sb_seat seat, int events) {
    sb_name waiting;
    snprintf(waiting.text, sizeof waiting.text, "%s", tui_glyph("…", "..."));
    return row > TEXT_TOTAL_ROW || tui_report_is_ready(report)
               ? text_review_figure(report->analysis, row, seat, events)
               : waiting;
}

static tui_role role_of(int row) {
    return row < TEXT_TOTAL_ROW ? TUI_PLAIN : row == TEXT_TOTAL_ROW ? TUI_STRONG : TUI_FAINT;
}

void tui_report_draw(const tui_report *report, const tui_boards *boards, tui_box *box) {
    const tui_box table = tui_cut_top(box, 1 + TEXT_REVIEW_ROWS);
    int label_width = 0;
    for (int row = 0; row + 1 < table.height; row++) {
        label_width = tui_max(label_width, console_width(text_review_label(row)));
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
            const tui_role role = role_of(row);
            tui_put(cells.y, table.x, label_width, tui_style_of(role), text_review_label(row));
            tui_put_right(
                tui_cut_top(&cells, 1), role,
                figure_of(report, row, seat, boards->position->log.entry_count).text);
        }
    }
    if (!tui_report_is_ready(report) && table.height > 0) {
        const double share =
            sb_analysis_progress(report->analysis) / (report->game->position.log.entry_count + 1.0);
        tui_put(table.y, table.x, label_width, tui_style_of(TUI_WARNING),
                text_percent(share, true).text);
    }
}

/* ---- The summary ---- */

static void add_row(tui_page *page, tui_role role, const char *label, const char *const cells[2]) {
    sb_buffer *text = tui_text();
    for (int seat = 0; seat < 2; seat++) {
        const int width = tui_min(console_width(cells[seat]), MOST_COLUMN - 1);
        sb_buffer_printf(text, "%*s%.*s", MOST_COLUMN - width, "",
                         (int)console_fit(cells[seat], width), cells[seat]);
    }
    tui_page_add(page, role, sb_buffer_string(text))->term = label;
}

int tui_show_summary(const tui_report *report, const text_players *players, int seat) {
    const sb_analysis *analysis = report->analysis;
    const int last = sb_analysis_progress(analysis);
    tui_page page = {.title = _("Summary")};
    add_row(&page, TUI_STRONG, "", (const char *[]){players->names[0], players->names[1]});
    for (int row = 0; row < TEXT_REVIEW_ROWS; row++) {
        add_row(&page, role_of(row), text_review_label(row),
                (const char *[]){text_review_figure(analysis, row, SB_SEAT_A, last).text,
                                 text_review_figure(analysis, row, SB_SEAT_B, last).text});
    }
    sb_buffer *text = tui_text();
    text_what_decided(text, players, analysis);
    tui_page_add(&page, TUI_PLAIN, tui_format("\n%s", sb_buffer_string(text)));
    tui_page_add(&page, TUI_PLAIN, "");
    int events[SB_COSTLIEST];
    const int count = sb_costliest_volleys(analysis, seat, events);
    tui_page_add(&page, TUI_ACCENT, count ? _("The costliest moves:") : _("No shot cost much."));
    for (int i = 0; i < count; i++) {
        text = tui_text();
        text_costly_move(text, players, analysis, events[i]);
        tui_page_add(&page, TUI_PLAIN, tui_format("%d. %s", i + 1, sb_buffer_string(text)));
        tui_keys_add(&page.keys, '1' + i, _("go there"));
    }
    tui_page_add(&page, TUI_PLAIN, "");
    tui_page_add(&page, TUI_FAINT, text_review_note());
    const int chosen = tui_page_read(&page) - '1';
    return chosen >= 0 && chosen < count ? events[chosen] : SB_NO_EVENT;
}

/* ---- The second try ---- */

enum { TEXT_ROWS = 5 };

static void draw_try(tui_boards *boards, const tui_aim *aim, const sb_volley_review *volley,
                 const tui_note *note) {
    tui_keys keys = {0};
    tui_keys_add(&keys, TUI_ARROWS, _("aim"));
    tui_keys_add(&keys, TUI_ENTER, _("try"));
    tui_keys_add(&keys, TUI_ODDS, _("odds"));
    keys = tui_with_letters(aim->rules, keys);
    tui_keys_add(&keys, TUI_HELP, _("help"));
    tui_keys_add(&keys, TUI_ESCAPE, _("back"));
    tui_box below = tui_boards_draw(boards, &keys, TEXT_ROWS, false).below;
    sb_buffer *cursor = tui_text();
    tui_boards_describe_cursor(boards, cursor);
    tui_box row = tui_cut_top(&below, 1);
    row.width -= 1 + tui_put_right(row, aim->typed[0] ? TUI_SELECTED : TUI_WARNING,
                                   aim->typed[0] ? aim->typed : sb_buffer_string(cursor));
    tui_put(row.y, row.x, row.width, tui_style_of(TUI_STRONG),
            tui_format(_("Move %d again. Where should %s fire?"),
                       boards->position->log.entry_count + 1, boards->players.names[volley->seat]));
    tui_flow(&below, note->role, sb_buffer_string(&note->text));
}

void tui_second_try(const tui_report *report, const sb_header *header, int event) {
    const sb_volley_review *volley = sb_analysis_volley(report->analysis, event);
    const sb_seat owner = sb_other_seat(volley->seat);
    sb_position_rewind(&report->game->position, event, report->past);
    tui_boards boards;
    tui_boards_start(&boards, header, TEXT_NOBODY);
    tui_aim aim = {.rules = &report->past->rules, .cursor = volley->worst->cell};
    tui_note note = {0};
    bool shows_odds = false;
    for (int key = TUI_NO_KEY; key != TUI_LEAVE && !tui_leaving();) {
        tui_boards_set(&boards, report->past);
        boards.grids[owner].cursor = aim.cursor;
        boards.grids[owner].heat = shows_odds ? volley->heat : NULL;
        boards.grids[owner].heat_exact = volley->exact;
        draw_try(&boards, &aim, volley, &note);
        const tui_input input = tui_read(TUI_FOREVER);
        key = tui_boards_look(&boards, input)
                  ? TUI_NO_KEY
                  : tui_aim_input(&aim, &boards.viewports[owner], input);
        sb_piece target;
        shows_odds ^= key == TUI_ODDS;
        if ((key == TUI_ENTER || key == TUI_CLICK) && tui_aim_take(&aim, false, &target, &note)) {
            const sb_second_try tried =
                sb_try_shot(volley, &report->past->boards[owner], target.corner);
            const bool good =
                tried.outcome != SB_TRY_SHOT_BEFORE && tried.shot.grade <= SB_GRADE_GOOD;
            text_second_try(tui_note_start(&note, good ? TUI_GOOD : TUI_WARNING), aim.rules, volley,
                            &tried);
        } else if (key == TUI_HELP) {
            tui_help(&boards, TUI_ON_REPLAYING);
        }
    }
    sb_buffer_free(&note.text);
}
