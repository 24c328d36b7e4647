#include "tui/review/viewer.h"

#include "game/volleys.h"
#include "text/cells.h"
#include "text/figures.h"
#include "text/text.h"
#include "tui/review/timeline.h"

enum { STORY_ROWS = 4, CHART_ROWS = 2, LEAST_ASIDE = 20 };

const sb_volley_review *tui_viewer_volley(const tui_viewer *viewer) {
    const int events = tui_viewer_events(viewer);
    return events > 0 ? sb_analysis_volley(viewer->report->analysis, events - 1) : NULL;
}

void tui_viewer_tell_shots(const tui_viewer *viewer, bool in_full, sb_buffer *out) {
    const sb_ruleset *rules = &viewer->past->rules;
    const sb_volley_review *volley = tui_viewer_volley(viewer);
    for (int i = 0; volley && i < volley->shot_count; i++) {
        const sb_judgement *judged = &volley->shots[i].judged;
        if (in_full && judged->grade != SB_GRADE_BEST) {
            text_judgement(out, rules, volley, judged);
        } else {
            sb_buffer_printf(out, "%s %s, %s", text_cell_name(rules, judged->cell).text,
                             text_percent(judged->chance, volley->exact).text,
                             judged->grade == SB_GRADE_BEST && volley->shot_count == 1
                                 ? _("the best cell")
                                 : text_grade(judged->grade));
        }
        if (!in_full && judged->grade > SB_GRADE_GOOD) {
            sb_buffer_printf(out, " %s %s", tui_glyph("→", "->"),
                             text_cell_name(rules, judged->better).text);
        }
        sb_buffer_text(out, "\n");
    }
}

static void set_boards(tui_viewer *viewer) {
    tui_boards_set(&viewer->boards, viewer->past);
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const int index = sb_latest_volley(&viewer->past->log, sb_other_seat(seat));
        const sb_volley_review *volley =
            index < 0 ? NULL : sb_analysis_volley(viewer->report->analysis, index);
        const sb_note *note = sb_notes_find(viewer->boards.header->notes, index);
        tui_grid *grid = &viewer->boards.grids[seat];
        if (viewer->eyes != (int)sb_other_seat(seat)) {
            grid->layout = sb_playback_fleet(viewer->report->playback, seat);
        }
        if (viewer->shows_map && note && note->has_heat) {
            for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
                viewer->maps[seat][cell] = (float)note->heat[cell] / 100;
            }
            grid->heat = viewer->maps[seat];
            grid->heat_is_map = true;
        } else if (viewer->shows_odds && volley) {
            grid->heat = volley->heat;
            grid->heat_exact = volley->exact;
        }
    }
}

static tui_keys list_keys(const tui_viewer *viewer) {
    tui_keys keys = {0};
    tui_keys_add(&keys, ' ', viewer->playing ? _("pause") : _("play"));
    tui_keys_add(&keys, 's', _("summary"));
    tui_keys_add(&keys, 'n', C_("key", "mistake"));
    tui_keys_add(&keys, 't', _("retry"));
    tui_keys_add(&keys, 'v', _("view"));
    tui_keys_add(&keys, 'o', _("odds"));
    tui_keys_add(&keys, '?', _("help"));
    tui_keys_add(&keys, 'q', _("leave"));
    return keys;
}

/* Each seat's name and chance, on its own side of the chart's middle. */
static void draw_chances(const tui_viewer *viewer, tui_box box) {
    const double chance = tui_win_chance(viewer->report->analysis, tui_viewer_events(viewer));
    tui_cut_top(&box, box.height / 2 - 1);
    for (int seat = 0; seat < 2 && chance >= 0; seat++) {
        sb_buffer text = {0};
        tui_box row = tui_cut_top(&box, 1);
        sb_buffer_printf(&text, " %4s", text_percent(seat == 0 ? chance : 1 - chance, true).text);
        row.width -= tui_put_right(row, TUI_PLAIN, sb_buffer_string(&text));
        sb_buffer_clear(&text);
        sb_buffer_printf(&text, _("%s to win"), viewer->boards.players.names[seat]);
        tui_put_right(row, TUI_FAINT, sb_buffer_string(&text));
        sb_buffer_free(&text);
    }
}

/* Takes its rows off `box`: a chart of `chart_rows`, and the timeline under it. */
static void draw_position(tui_viewer *viewer, tui_box *box, int chart_rows) {
    sb_buffer text = {0};
    tui_box rows = tui_cut_top(box, chart_rows + 1);
    tui_boards_describe_cursor(&viewer->boards, &text);
    if (viewer->typed[0]) {
        sb_buffer_printf(&text, _("Go to move %s"), viewer->typed);
        sb_buffer_text(&text, "_");
    } else if (text.size == 0 && viewer->eyes == TEXT_NOBODY) {
        sb_buffer_text(&text, _("Everything is shown"));
    } else if (text.size == 0) {
        sb_buffer_printf(&text, _("As %s sees it"), viewer->boards.players.names[viewer->eyes]);
    }
    const int width = tui_max(rows.width / 3, LEAST_ASIDE);
    tui_box aside = {rows.y, rows.x + rows.width - width, rows.height, width};
    tui_put_right(tui_cut_bottom(&aside, 1), viewer->typed[0] ? TUI_SELECTED : TUI_WARNING,
                  sb_buffer_string(&text));
    draw_chances(viewer, aside);
    sb_buffer_free(&text);
    rows.width -= width + 1;
    viewer->timeline = tui_timeline_draw(rows, viewer->report->analysis, tui_viewer_events(viewer),
                                         viewer->report->game->log.entry_count);
}

/* The event, a script's note on it, and at the end of the game its result. */
static void draw_story(const tui_viewer *viewer, tui_box *box, bool has_chart) {
    const int events = tui_viewer_events(viewer);
    const text_players *players = &viewer->boards.players;
    const sb_note *note = sb_notes_find(viewer->boards.header->notes, events - 1);
    const sb_volley_review *volley = tui_viewer_volley(viewer);
    sb_buffer text = {0};
    if (events > 0) {
        text_event(&text, players, viewer->past, events - 1);
    }
    if (events == 0 || viewer->past->phase == SB_OVER || viewer->past->reason == SB_TURN_LAST) {
        sb_buffer_text(&text, text.size > 0 ? " " : "");
        text_turn(&text, players, viewer->past);
    } else if (events == viewer->report->game->log.entry_count) {
        sb_buffer_printf(&text, " %s", _("The game is not finished."));
    } else if (volley && !has_chart) {
        sb_buffer_text(&text, " ");
        sb_buffer_printf(&text, _("%s to win"), players->names[volley->seat]);
        sb_buffer_printf(&text, ": %s.", text_percent(volley->win, true).text);
    }
    tui_flow(box, TUI_BAD, viewer->warning);
    tui_flow(box, TUI_WARNING, viewer->remark ? viewer->remark : "");
    tui_flow(box, TUI_STRONG, sb_buffer_string(&text));
    if (note) {
        sb_buffer_clear(&text);
        sb_buffer_printf(&text, "%s: %s",
                         players->names[viewer->past->log.entries[events - 1].seat], note->text);
        if (note->has_heat) {
            sb_buffer_printf(&text, "%s(%s)", note->text[0] ? " " : "", _("m shows its map"));
        }
        tui_flow(box, TUI_ACCENT, sb_buffer_string(&text));
    }
    sb_buffer_free(&text);
}

/* Before the first shot, its place is taken by what decided the game. */
static void draw_shots(const tui_viewer *viewer, tui_box box) {
    static const tui_role roles[] = {TUI_PLAIN, TUI_PLAIN, TUI_PLAIN, TUI_WARNING, TUI_BAD};
    const tui_report *report = viewer->report;
    const sb_volley_review *volley = tui_viewer_volley(viewer);
    const bool single = volley && volley->shot_count == 1;
    sb_buffer text = {0};
    tui_viewer_tell_shots(viewer, single, &text);
    if (viewer->past->log.shot_count == 0 && report->ready) {
        text_what_decided(&text, &viewer->boards.players, report->game, report->analysis,
                          report->reviews);
    }
    if (box.height > 1 && tui_height(box.width, sb_buffer_string(&text)) > box.height) {
        const tui_box last = tui_cut_bottom(&box, 1);
        tui_put(last.y, last.x, last.width, tui_style_of(TUI_ACCENT),
                volley ? _("Press a for all shots") : _("Press s for the rest"));
        tui_button(last, volley ? 'a' : 's');
    }
    tui_flow(&box, single ? roles[volley->shots[0].judged.grade] : TUI_PLAIN,
             sb_buffer_string(&text));
    sb_buffer_free(&text);
}

void tui_viewer_draw(tui_viewer *viewer) {
    const tui_keys keys = list_keys(viewer);
    const sb_ruleset *rules = &viewer->past->rules;
    set_boards(viewer);
    /* A salvo's analysis is long, and worth narrow cells, unless those cannot show its odds. */
    const bool is_long =
        sb_has_volleys(rules) && !viewer->shows_odds && !viewer->shows_map && !rules->totals;
    tui_arrangement room = tui_boards_draw(&viewer->boards, &keys, STORY_ROWS, is_long);
    const bool beside = room.panel.width > 0 && room.panel.height > TUI_SCORE_ROWS + 2;
    const bool has_two_columns = room.below.width >= 2 * TUI_SCORES_WIDTH;
    const int text_rows = 1 + (!beside && has_two_columns ? TUI_SCORE_ROWS : STORY_ROWS - 1);
    /* The chart never costs a grid its rows. */
    room = tui_boards_draw(&viewer->boards, &keys, text_rows + CHART_ROWS, beside && is_long);
    if (viewer->boards.viewports[0].cells.height < rules->height) {
        room = tui_boards_draw(&viewer->boards, &keys, text_rows, beside && is_long);
    }
    const int spare = room.below.height - text_rows;
    const int chart_rows = spare < CHART_ROWS       ? 0
                           : spare < 4 * CHART_ROWS ? CHART_ROWS
                                                    : 2 * CHART_ROWS;
    draw_position(viewer, &room.below, chart_rows);
    tui_box scores = room.below;
    if (beside) {
        scores = tui_cut_top(&room.panel, room.below.height > TUI_SCORE_ROWS ? room.panel.height
                                                                             : TUI_SCORE_ROWS + 1);
    } else if (has_two_columns) {
        room.below.width -= TUI_SCORES_WIDTH + 2;
        scores.x += room.below.width + 2;
        scores.width = TUI_SCORES_WIDTH;
    } else {
        scores = tui_cut_bottom(
            &room.below, room.below.height >= STORY_ROWS + TUI_SCORE_ROWS ? TUI_SCORE_ROWS : 0);
    }
    tui_report_draw(viewer->report, &viewer->boards, &scores);
    draw_story(viewer, &room.below, chart_rows > 0);
    draw_shots(viewer, beside && room.panel.height > room.below.height ? room.panel : room.below);
}
