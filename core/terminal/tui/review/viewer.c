/* Steps through a game, with its review beside it. */
#include "game/saved_games.h"
#include "os/files.h"
#include "text/words.h"
#include "tui/review/review.h"

#include <math.h>
#include <stdlib.h>

enum { STORY_ROWS = 4, CHART_ROWS = 2, LEAST_ASIDE = 20, PLACEMENTS = 2, LONG_STEP = 10 };

static const int delays_ms[] = {2000, 1200, 700, 350, 150, 50};
enum { USUAL_SPEED = 2 };

typedef struct tui_viewer {
    tui_report *report;
    sb_position past; /* the game at the move that is shown */
    int shown, last;  /* its events, and the whole game's */
    tui_boards boards;
    tui_box timeline;
    int eyes; /* the seat whose knowledge is shown, or TEXT_NOBODY for everything */
    bool shows_odds;
    bool shows_map; /* a script's own, where it has noted one */
    sb_heat maps[2];
    char typed[6]; /* an event's number */
    bool playing;
    int speed;
    int64_t next_step;
    bool has_fellows; /* other games in its file */
    int turned;       /* to the next of those (1), or the one before (-1) */
} tui_viewer;

/* NULL unless the event that is shown is a volley, and the report is ready. */
static const sb_volley_review *volley_shown(const tui_viewer *viewer) {
    return sb_analysis_volley(viewer->report->analysis, viewer->shown - 1);
}

/* ---- The picture ---- */

/* A line on each of the volley's shots. */
static void tell_shots(sb_buffer *out, const sb_ruleset *rules, const sb_volley_review *volley,
                       bool in_full) {
    sb_buffer_text(out, volley->heat.known ? "" : text_no_estimate());
    for (int i = 0; volley->heat.known && i < volley->shot_count; i++) {
        const sb_judgement *shot = &volley->shots[i];
        if (in_full) {
            text_judgement(out, rules, volley, shot);
        } else {
            sb_buffer_printf(out, shot->grade > SB_GRADE_GOOD ? "%s %s, %s %s %s" : "%s %s, %s",
                             text_cell_name(rules, shot->cell).text,
                             text_cell_chance(&volley->heat, shot->cell).text,
                             text_grade(shot->grade), tui_glyph("→", "->"),
                             text_cell_name(rules, shot->better).text);
        }
        sb_buffer_text(out, "\n");
    }
}

static int event_at(int column, int width, int last) {
    const int span = tui_max(1, width - 1);
    return (column * last + span / 2) / span;
}

/* A bar to click on, in the last row of `box`, under a chart of who was likely to win. Returns
 * where both are. */
static tui_box draw_timeline(tui_box box, const sb_analysis *analysis, int event, int last) {
    tui_box row = tui_cut_bottom(&box, 1);
    const char *figure = console_format("%*d/%d ", snprintf(NULL, 0, "%d", last), event, last);
    tui_button((tui_box){row.y, row.x, 1, 1}, TUI_LEFT);
    tui_button((tui_box){row.y, row.x + 1, 1, 1}, TUI_RIGHT);
    tui_put_left(&row, TUI_ACCENT, tui_glyph("←→ ", "<> "));
    tui_put_left(&row, TUI_STRONG, figure);
    const tui_box chart = {box.y, row.x, box.height, row.width};
    const int knob = event * (chart.width - 1) / tui_max(1, last);
    for (int i = 0; i < chart.width; i++) {
        const double chance = sb_analysis_win(analysis, SB_SEAT_A,
                                              i == knob ? event : event_at(i, chart.width, last));
        const char *glyph = i < knob    ? tui_glyph("━", "=")
                            : i == knob ? tui_glyph("●", "O")
                                        : tui_glyph("─", "-");
        tui_put(row.y, chart.x + i, 1, i <= knob ? TUI_ACCENT : TUI_FAINT, glyph);
        if (!isnan(chance)) {
            tui_chart_bar(chart, i, 2 * chance - 1,
                          i == knob  ? TUI_WARNING
                          : i < knob ? TUI_ACCENT
                                     : TUI_FAINT);
        }
    }
    return (tui_box){chart.y, chart.x, chart.height + 1, chart.width};
}

static void set_boards(tui_viewer *viewer) {
    tui_boards_set(&viewer->boards, &viewer->past);
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const int index = sb_latest_volley(&viewer->past.log, sb_other_seat(seat));
        const sb_volley_review *volley = sb_analysis_volley(viewer->report->analysis, index);
        const sb_note *note = sb_note_to_show(viewer->report->record, index);
        tui_grid *grid = &viewer->boards.grids[seat];
        if (viewer->eyes != (int)sb_other_seat(seat)) {
            grid->layout =
                viewer->past.placed[seat] ? sb_fleet_to_show(viewer->report->record, seat) : NULL;
        }
        if (viewer->shows_map && note && note->has_heat) {
            for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
                viewer->maps[seat].chances[cell] = (float)note->heat[cell] / 100;
            }
            grid->heat = &viewer->maps[seat];
            grid->heat_is_map = true;
        } else if (viewer->shows_odds && volley && volley->heat.known) {
            grid->heat = &volley->heat;
        }
    }
}

/* Each seat's name and chance, on its own side of the chart's middle. */
static void draw_chances(const tui_viewer *viewer, tui_box box) {
    tui_cut_top(&box, box.height / 2 - 1);
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const double chance = sb_analysis_win(viewer->report->analysis, seat, viewer->shown);
        tui_box row = tui_cut_top(&box, 1);
        if (!isnan(chance)) {
            tui_put_right(&row, TUI_PLAIN, console_format(" %4s", text_percent(chance, true).text));
            tui_put_right(&row, TUI_FAINT,
                          console_format(_("%s to win"), viewer->boards.players.names[seat]));
        }
    }
}

static const char *point_of_view(const tui_viewer *viewer) {
    const sb_record *record = viewer->report->record;
    if (viewer->eyes != TEXT_NOBODY) {
        return console_format(_("As %s sees it"), viewer->boards.players.names[viewer->eyes]);
    }
    return sb_fleet_is_secret(record, SB_SEAT_A) || sb_fleet_is_secret(record, SB_SEAT_B)
               ? _("The game is not finished.")
               : _("Everything is shown");
}

/* Takes its rows off `box`: a chart of `chart_rows`, and the timeline under it. */
static void draw_position(tui_viewer *viewer, tui_box *box, int chart_rows) {
    tui_box rows = tui_cut_top(box, chart_rows + 1);
    const int width = tui_max(rows.width / 3, LEAST_ASIDE);
    tui_box aside = {rows.y, rows.x + rows.width - width, rows.height, width};
    tui_box last = tui_cut_bottom(&aside, 1);
    if (viewer->typed[0]) {
        tui_put_right(&last, TUI_SELECTED,
                      console_format(_("Go to move %s"), console_format("%s_", viewer->typed)));
    } else {
        tui_put_right(&last, TUI_WARNING,
                      viewer->boards.looking ? tui_boards_aimed(&viewer->boards)
                                             : point_of_view(viewer));
    }
    draw_chances(viewer, aside);
    rows.width -= width + 1;
    viewer->timeline = draw_timeline(rows, viewer->report->analysis, viewer->shown, viewer->last);
}

/* The event, a script's note on it, and at the end of the game its result. */
static void draw_story(const tui_viewer *viewer, tui_box *box, bool has_chart) {
    const int events = viewer->shown;
    const text_players *players = &viewer->boards.players;
    const sb_note *note = sb_note_to_show(viewer->report->record, events - 1);
    const sb_volley_review *volley = volley_shown(viewer);
    const double win = volley ? sb_analysis_win(viewer->report->analysis, volley->seat, events) : 0;
    sb_buffer *text = console_text();
    if (events > 0) {
        text_event(text, players, &viewer->past, events - 1);
    }
    if (events == 0 || viewer->past.phase == SB_OVER || viewer->past.reason == SB_TURN_LAST) {
        sb_buffer_text(text, text->size > 0 ? " " : "");
        text_turn(text, players, &viewer->past);
    } else if (events == viewer->last) {
        sb_buffer_printf(text, " %s", _("The game is not finished."));
    } else if (volley && !has_chart && !isnan(win)) {
        sb_buffer_text(text, " ");
        sb_buffer_printf(text, _("%s to win"), players->names[volley->seat]);
        sb_buffer_printf(text, ": %s.", text_percent(win, true).text);
    }
    const sb_verdict *verdict = &viewer->report->record->verdict;
    if (verdict->status == SB_REPLAY_TORN || verdict->status == SB_REPLAY_INVALID) {
        tui_flow(box, TUI_BAD,
                 console_format(_("The file is faulty at line %ld: %s"), verdict->fault.line,
                                verdict->fault.message));
    }
    tui_flow_note_or(box, TUI_PLAIN, "");
    tui_flow(box, TUI_STRONG, sb_buffer_string(text));
    if (note) {
        sb_buffer_clear(text);
        sb_buffer_printf(text, "%s: %s", players->names[viewer->past.log.entries[events - 1].seat],
                         note->text);
        if (note->has_heat) {
            sb_buffer_printf(text, "%s(%s)", note->text[0] ? " " : "", _("m shows its map"));
        }
        tui_flow(box, TUI_ACCENT, sb_buffer_string(text));
    }
}

/* Before the first shot, its place is taken by what decided the game. */
static void draw_shots(const tui_viewer *viewer, tui_box box) {
    static const tui_role roles[] = {TUI_PLAIN, TUI_PLAIN, TUI_PLAIN, TUI_WARNING, TUI_BAD};
    const sb_volley_review *volley = volley_shown(viewer);
    const bool single = volley && volley->shot_count == 1;
    sb_buffer *text = console_text();
    if (volley) {
        tell_shots(text, &viewer->past.rules, volley, single);
    } else if (viewer->past.log.shot_count == 0 && viewer->report->analysis) {
        text_what_decided(text, &viewer->boards.players, viewer->report->analysis);
    }
    tui_flow_or_offer(box, single ? roles[volley->shots->grade] : TUI_PLAIN, sb_buffer_string(text),
                      volley ? 'a' : 's',
                      volley ? _("Press a for all shots") : _("Press s for the rest"));
}

static void draw(tui_viewer *viewer) {
    const tui_keys keys = {{{' ', viewer->playing ? _("pause") : _("play")},
                            {'s', _("summary")},
                            {'n', C_("key", "mistake")},
                            {'t', _("retry")},
                            {'v', _("view")},
                            {'o', _("odds")},
                            {'>', viewer->has_fellows ? _("game") : NULL},
                            {'?', _("help")},
                            {'q', _("leave")}}};
    const sb_ruleset *rules = &viewer->past.rules;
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

/* ---- The keys ---- */

static void go_to(tui_viewer *viewer, int events, bool playing) {
    viewer->shown = tui_clamp(events, 0, viewer->last);
    viewer->playing = playing && events < viewer->last;
    viewer->next_step = os_steady_milliseconds() + delays_ms[viewer->speed];
    sb_position_rewind(&viewer->report->record->game.position, viewer->shown, &viewer->past);
}

/* The keys that need the report. Returns the event to show next, or SB_NO_EVENT. */
static int consult(tui_viewer *viewer, int key) {
    const sb_analysis *analysis = viewer->report->analysis;
    const text_players *players = &viewer->boards.players;
    const sb_volley_review *volley = volley_shown(viewer);
    const int event = viewer->shown - 1;
    /* Whose mistakes matter: those of the seat that is looked through, or of the only person. */
    const int seat =
        viewer->eyes != TEXT_NOBODY ? viewer->eyes : sb_reviewed_seat(viewer->boards.header);
    if (key == 's') {
        return tui_show_summary(analysis, players, seat);
    }
    if (key == 'n' || key == 'b') {
        const int found = sb_next_mistake(analysis, seat, event, key == 'n' ? 1 : -1);
        if (found == SB_NO_EVENT) {
            tui_note_say(TUI_WARNING, key == 'n' ? _("There is no later mistake.")
                                                 : _("There is no earlier mistake."));
        }
        return found;
    }
    if (!volley || !volley->heat.known) {
        tui_note_say(TUI_WARNING, volley ? text_no_estimate() : _("Go to a shot first."));
    } else if (key == 't') {
        tui_second_try(viewer->report, event);
    } else {
        tui_page_tell(_("Analysis"), TUI_STRONG,
                      CONSOLE_TOLD(text_event, players, &viewer->past, event),
                      CONSOLE_TOLD(tell_shots, &viewer->past.rules, volley, true));
    }
    return SB_NO_EVENT;
}

/* By how many events `input` moves; 0 if it is no such input. */
static int stride_of(const tui_viewer *viewer, tui_input input) {
    const int key = input.key;
    if (key == TUI_ENTER && viewer->typed[0]) {
        return (int)strtol(viewer->typed, NULL, 10) - viewer->shown;
    }
    if (key == TUI_CLICK && tui_box_has(viewer->timeline, input.y, input.x)) {
        const int column = input.x - viewer->timeline.x;
        return event_at(column, viewer->timeline.width, viewer->last) - viewer->shown;
    }
    return key == TUI_LEFT || key == TUI_BACKSPACE ? -1
           : key == TUI_RIGHT || key == TUI_ENTER
               ? 1
               : tui_scroll_step(key, 1, LONG_STEP, viewer->last);
}

static sb_status obey(tui_viewer *viewer, tui_input input, sb_error *error) {
    const int key = input.key;
    const int stride = stride_of(viewer, input);
    viewer->typed[0] = '\0';

    if (stride != 0) {
        go_to(viewer, viewer->shown + stride, false);
    } else if (key == 'a' || key == 'b' || key == 'n' || key == 's' || key == 't') {
        SB_TRY(tui_report_finish(viewer->report, error));
        const int event = consult(viewer, key);
        go_to(viewer, event == SB_NO_EVENT ? viewer->shown : event + 1, false);
    } else if (key == ' ') {
        go_to(viewer, (viewer->shown + !viewer->playing) % (viewer->last + 1), !viewer->playing);
    } else if (key == '+' || key == '=' || key == '-') {
        viewer->speed =
            tui_clamp(viewer->speed + (key == '-' ? -1 : 1), 0, (int)SB_COUNT_OF(delays_ms) - 1);
        go_to(viewer, viewer->shown, viewer->playing);
    } else if (key == 'v') {
        viewer->eyes = viewer->eyes == SB_SEAT_B ? TEXT_NOBODY : viewer->eyes + 1;
    } else if (key == 'o' || key == '%') {
        viewer->shows_odds = !viewer->shows_odds;
        viewer->shows_map = false;
    } else if (key == '?') {
        tui_help(&viewer->boards, TUI_ON_REPLAYING);
    }
    viewer->shows_map ^= key == 'm';
    viewer->turned = viewer->has_fellows ? (key == '>') - (key == '<') : 0;
    return SB_OK;
}

static sb_status run(tui_viewer *viewer, sb_error *error) {
    const sb_header *header = &viewer->report->record->header;
    const sb_position *game = &viewer->report->record->game.position;
    viewer->last = game->log.entry_count;
    viewer->speed = USUAL_SPEED;
    viewer->eyes = game->phase == SB_OVER ? TEXT_NOBODY : sb_reviewed_seat(header);
    tui_boards_start(&viewer->boards, header, TEXT_NOBODY);
    go_to(viewer, PLACEMENTS, false);
    while (!tui_leaving() && !viewer->turned) {
        draw(viewer);
        tui_input input;
        const int wait = viewer->playing ? tui_milliseconds_until(viewer->next_step) : TUI_FOREVER;
        SB_TRY(tui_report_read(viewer->report, &viewer->boards, wait, &input, error));
        if (input.key == TUI_ESCAPE && !viewer->typed[0]) {
            break;
        }
        if ((input.key >= '0' && input.key <= '9') ||
            (viewer->typed[0] && input.key == TUI_BACKSPACE)) {
            tui_field_edit(viewer->typed, sizeof viewer->typed, input.key);
        } else if (tui_is_deliberate(input.key)) {
            SB_TRY(obey(viewer, input, error));
        }
        if (viewer->playing && tui_milliseconds_until(viewer->next_step) == 0) {
            go_to(viewer, viewer->shown + 1, true);
        }
    }
    return SB_OK;
}

sb_status tui_review(tui_report *report, sb_error *error) {
    return run(&(tui_viewer){.report = report}, error);
}

sb_status tui_watch(const sb_record *record, const char *path, long games, sb_error *error) {
    sb_record *loaded = NULL;
    sb_status status = SB_OK;
    for (; record; record = loaded) {
        const long game = record->verdict.game;
        if (games > 1) {
            sb_buffer_printf(tui_note_start(TUI_WARNING),
                             _("This is game %ld of %ld. < and > go to the others."), game, games);
        }
        tui_report report = {.record = record};
        tui_viewer viewer = {.report = &report, .has_fellows = games > 1};
        status = run(&viewer, error);
        const long next = viewer.turned ? (game - 1 + games + viewer.turned) % games + 1 : 0;
        sb_analysis_free(report.analysis);
        sb_record_free(loaded);
        loaded = NULL;
        status = next ? sb_load_stored_game(os_platform(), path, next, &loaded, error) : status;
    }
    return status;
}
