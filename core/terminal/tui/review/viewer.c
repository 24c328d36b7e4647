/* Steps through a game, with its review beside it. */
#include "game/game_review.h"
#include "game/saved_games.h"
#include "os/files.h"
#include "rules/position.h"
#include "text/figures.h"
#include "tui/review/review.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { STORY_ROWS = 4, CHART_ROWS = 2, LEAST_ASIDE = 20, PLACEMENTS = 2, LONG_STEP = 10 };

static const int delays_ms[] = {2000, 1200, 700, 350, 150, 50};
enum { USUAL_SPEED = 2 };

typedef struct tui_viewer {
    tui_report *report;
    const sb_position *past; /* the report's */
    const char *warning;     /* stays in sight */
    tui_boards boards;
    tui_box timeline;
    int eyes; /* the seat whose knowledge is shown, or TEXT_NOBODY for everything */
    bool shows_odds;
    bool shows_map; /* a script's own, where it has noted one */
    float maps[2][SB_CELL_SLOTS];
    char typed[6];      /* an event's number */
    const char *remark; /* until the next key; or NULL */
    int awaited;        /* a key that waits for the analysis, or TUI_NO_KEY */
    bool playing;
    int speed;
    long long next_step;
    long game, games, wanted_game; /* in its file; all may be 0 */
} tui_viewer;

static int events_shown(const tui_viewer *viewer) {
    return viewer->past->log.entry_count;
}

static int events_in_all(const tui_viewer *viewer) {
    return sb_referee_event_count(viewer->report->game);
}

/* NULL unless the event that is shown is a volley that has been analysed. */
static const sb_volley_review *volley_shown(const tui_viewer *viewer) {
    return sb_analysis_volley(viewer->report->analysis, events_shown(viewer) - 1);
}

/* ---- The picture ---- */

/* Appends a line on each of that volley's shots, costliest first. */
static void tell_shots(const tui_viewer *viewer, bool in_full, sb_buffer *out) {
    const sb_ruleset *rules = &viewer->past->rules;
    const sb_volley_review *volley = volley_shown(viewer);
    if (!volley || !volley->graded) {
        sb_buffer_text(out, volley ? text_no_estimate() : "");
        return;
    }
    const sb_judgement *ranked[SB_MAX_CELLS];
    sb_rank_shots(volley, ranked);
    for (int i = 0; i < volley->shot_count; i++) {
        const sb_judgement *shot = ranked[i];
        if (in_full) {
            text_judgement(out, rules, volley, shot);
        } else {
            sb_buffer_printf(out, "%s %s, %s", text_cell_name(rules, shot->cell).text,
                             text_cell_chance(shot->chance, volley->exact).text,
                             text_grade(shot->grade));
        }
        if (!in_full && shot->grade > SB_GRADE_GOOD) {
            sb_buffer_printf(out, " %s %s", tui_glyph("→", "->"),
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
    char figure[48];
    const tui_box row = tui_cut_bottom(&box, 1);
    snprintf(figure, sizeof figure, "%*d/%d ", snprintf(NULL, 0, "%d", last), event, last);
    int used = tui_put(row.y, row.x, row.width, tui_style_of(TUI_ACCENT), tui_glyph("←→ ", "<> "));
    tui_button((tui_box){row.y, row.x, 1, 1}, TUI_LEFT);
    tui_button((tui_box){row.y, row.x + 1, 1, 1}, TUI_RIGHT);
    used += tui_put(row.y, row.x + used, row.width - used, tui_style_of(TUI_STRONG), figure);
    const tui_box chart = {box.y, row.x + used, box.height, row.width - used};
    const int knob = event * (chart.width - 1) / tui_max(1, last);
    for (int i = 0; i < chart.width; i++) {
        const double chance = sb_analysis_win(analysis, SB_SEAT_A,
                                              i == knob ? event : event_at(i, chart.width, last));
        const char *glyph = i < knob    ? tui_glyph("━", "=")
                            : i == knob ? tui_glyph("●", "O")
                                        : tui_glyph("─", "-");
        tui_put(row.y, chart.x + i, 1, tui_style_of(i <= knob ? TUI_ACCENT : TUI_FAINT), glyph);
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
    tui_boards_set(&viewer->boards, viewer->past);
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const int index = sb_latest_volley(&viewer->past->log, sb_other_seat(seat));
        const sb_volley_review *volley =
            index < 0 ? NULL : sb_analysis_volley(viewer->report->analysis, index);
        const sb_note *note = sb_notes_find(viewer->boards.header->notes, index);
        tui_grid *grid = &viewer->boards.grids[seat];
        if (viewer->eyes != (int)sb_other_seat(seat)) {
            grid->layout =
                viewer->past->placed[seat] ? sb_referee_fleet(viewer->report->game, seat) : NULL;
        }
        if (viewer->shows_map && note && note->has_heat) {
            for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
                viewer->maps[seat][cell] = (float)note->heat[cell] / 100;
            }
            grid->heat = viewer->maps[seat];
            grid->heat_is_map = true;
        } else if (viewer->shows_odds && volley && volley->graded) {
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
    if (viewer->games > 1) {
        tui_keys_add(&keys, '>', _("game"));
    }
    tui_keys_add(&keys, '?', _("help"));
    tui_keys_add(&keys, 'q', _("leave"));
    return keys;
}

/* Each seat's name and chance, on its own side of the chart's middle. */
static void draw_chances(const tui_viewer *viewer, tui_box box) {
    tui_cut_top(&box, box.height / 2 - 1);
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const double chance = sb_analysis_win(viewer->report->analysis, seat, events_shown(viewer));
        tui_box row = tui_cut_top(&box, 1);
        if (!isnan(chance)) {
            row.width -=
                tui_put_right(row, TUI_PLAIN, tui_format(" %4s", text_percent(chance, true).text));
            tui_put_right(row, TUI_FAINT,
                          tui_format(_("%s to win"), viewer->boards.players.names[seat]));
        }
    }
}

/* Takes its rows off `box`: a chart of `chart_rows`, and the timeline under it. */
static void draw_position(tui_viewer *viewer, tui_box *box, int chart_rows) {
    sb_buffer *text = tui_text();
    tui_box rows = tui_cut_top(box, chart_rows + 1);
    tui_boards_describe_cursor(&viewer->boards, text);
    if (viewer->typed[0]) {
        sb_buffer_printf(text, _("Go to move %s"), viewer->typed);
        sb_buffer_text(text, "_");
    } else if (text->size == 0 && viewer->eyes == TEXT_NOBODY) {
        sb_buffer_text(text, _("Everything is shown"));
    } else if (text->size == 0) {
        sb_buffer_printf(text, _("As %s sees it"), viewer->boards.players.names[viewer->eyes]);
    }
    const int width = tui_max(rows.width / 3, LEAST_ASIDE);
    tui_box aside = {rows.y, rows.x + rows.width - width, rows.height, width};
    tui_put_right(tui_cut_bottom(&aside, 1), viewer->typed[0] ? TUI_SELECTED : TUI_WARNING,
                  sb_buffer_string(text));
    draw_chances(viewer, aside);
    rows.width -= width + 1;
    viewer->timeline =
        draw_timeline(rows, viewer->report->analysis, events_shown(viewer), events_in_all(viewer));
}

/* The event, a script's note on it, and at the end of the game its result. */
static void draw_story(const tui_viewer *viewer, tui_box *box, bool has_chart) {
    const int events = events_shown(viewer);
    const text_players *players = &viewer->boards.players;
    const sb_note *note = sb_notes_find(viewer->boards.header->notes, events - 1);
    const sb_volley_review *volley = volley_shown(viewer);
    const double win = volley ? sb_analysis_win(viewer->report->analysis, volley->seat, events) : 0;
    sb_buffer *text = tui_text();
    if (events > 0) {
        text_event(text, players, viewer->past, events - 1);
    }
    if (events == 0 || viewer->past->phase == SB_OVER || viewer->past->reason == SB_TURN_LAST) {
        sb_buffer_text(text, text->size > 0 ? " " : "");
        text_turn(text, players, viewer->past);
    } else if (events == events_in_all(viewer)) {
        sb_buffer_printf(text, " %s", _("The game is not finished."));
    } else if (volley && !has_chart && !isnan(win)) {
        sb_buffer_text(text, " ");
        sb_buffer_printf(text, _("%s to win"), players->names[volley->seat]);
        sb_buffer_printf(text, ": %s.", text_percent(win, true).text);
    }
    tui_flow(box, TUI_BAD, viewer->warning);
    tui_flow(box, TUI_WARNING, viewer->remark ? viewer->remark : "");
    tui_flow(box, TUI_STRONG, sb_buffer_string(text));
    if (note) {
        sb_buffer_clear(text);
        sb_buffer_printf(text, "%s: %s", players->names[viewer->past->log.entries[events - 1].seat],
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
    const tui_report *report = viewer->report;
    const sb_volley_review *volley = volley_shown(viewer);
    const bool single = volley && volley->graded && volley->shot_count == 1;
    sb_buffer *text = tui_text();
    tell_shots(viewer, single, text);
    if (viewer->past->log.shot_count == 0 && tui_report_is_ready(report)) {
        text_what_decided(text, &viewer->boards.players, report->analysis);
    }
    if (box.height > 1 && tui_height(box.width, sb_buffer_string(text)) > box.height) {
        const tui_box last = tui_cut_bottom(&box, 1);
        tui_put(last.y, last.x, last.width, tui_style_of(TUI_ACCENT),
                volley ? _("Press a for all shots") : _("Press s for the rest"));
        tui_button(last, volley ? 'a' : 's');
    }
    tui_flow(&box, single ? roles[volley->worst->grade] : TUI_PLAIN, sb_buffer_string(text));
}

static void draw(tui_viewer *viewer) {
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

/* ---- The keys ---- */

static void go_to(tui_viewer *viewer, int events) {
    const sb_position *game = &viewer->report->game->position;
    sb_position_rewind(game, tui_min(events, game->log.entry_count), viewer->report->past);
    viewer->next_step = os_steady_milliseconds() + delays_ms[viewer->speed];
    viewer->playing = viewer->playing && events < events_in_all(viewer);
}

static void list_shots(const tui_viewer *viewer) {
    sb_buffer *event = tui_text();
    sb_buffer *shots = tui_text();
    text_event(event, &viewer->boards.players, viewer->past, events_shown(viewer) - 1);
    tell_shots(viewer, true, shots);
    tui_page page = {.title = _("Analysis")};
    tui_page_add(&page, TUI_STRONG, sb_buffer_string(event));
    tui_page_add(&page, TUI_PLAIN, "");
    tui_page_add(&page, TUI_PLAIN, sb_buffer_string(shots));
    tui_page_read(&page);
}

/* The event that `input` leads to; -1 if it is no such input. */
static int destination(const tui_viewer *viewer, tui_input input) {
    const int events = events_shown(viewer);
    const int last = events_in_all(viewer);
    switch (input.key) {
    case TUI_LEFT:
    case TUI_UP:
    case TUI_WHEEL_UP:
    case TUI_BACKSPACE:
        return tui_max(0, events - 1);
    case TUI_RIGHT:
    case TUI_DOWN:
    case TUI_WHEEL_DOWN:
        return events + 1;
    case TUI_PAGE_UP:
        return tui_max(0, events - LONG_STEP);
    case TUI_PAGE_DOWN:
        return events + LONG_STEP;
    case TUI_HOME:
        return 0;
    case TUI_END:
        return last;
    case TUI_ENTER:
        return viewer->typed[0] ? (int)strtol(viewer->typed, NULL, 10) : events + 1;
    case TUI_CLICK:
        return tui_box_has(viewer->timeline, input.y, input.x)
                   ? event_at(input.x - viewer->timeline.x, viewer->timeline.width, last)
                   : -1;
    default:
        return -1;
    }
}

/* Whose mistakes matter: those of the seat that is looked through, or of the only person. */
static int seat_of_interest(const tui_viewer *viewer) {
    return viewer->eyes != TEXT_NOBODY ? viewer->eyes : sb_reviewed_seat(viewer->boards.header);
}

/* The keys that need the analysis. False if it has not yet come far enough. */
static bool obey_analysed(tui_viewer *viewer, int key) {
    const tui_report *report = viewer->report;
    const int shown = events_shown(viewer) - 1;
    int wanted = shown;
    if (key == 's' ? !tui_report_is_ready(report)
                   : sb_analysis_progress(report->analysis) <= shown) {
        return false;
    }
    if (key == 's') {
        wanted = tui_show_summary(report, &viewer->boards.players, seat_of_interest(viewer));
    } else if (key == 'n' || key == 'b') {
        wanted =
            sb_next_mistake(report->analysis, seat_of_interest(viewer), shown, key == 'n' ? 1 : -1);
        if (wanted == SB_NO_EVENT && key == 'n' && !tui_report_is_ready(report)) {
            return false;
        }
        viewer->remark = wanted != SB_NO_EVENT ? NULL
                         : key == 'n'          ? _("There is no later mistake.")
                                               : _("There is no earlier mistake.");
    } else if (!volley_shown(viewer)) {
        viewer->remark = _("Go to a shot first.");
    } else if (!volley_shown(viewer)->graded) {
        viewer->remark = text_no_estimate();
    } else if (key == 't') {
        tui_second_try(report, viewer->boards.header, shown);
    } else {
        list_shots(viewer);
    }
    go_to(viewer, 1 + (wanted == SB_NO_EVENT ? shown : wanted));
    return true;
}

static void obey(tui_viewer *viewer, int key) {
    const int events = events_shown(viewer);
    switch (key) {
    case ' ':
        viewer->playing = !viewer->playing;
        go_to(viewer, viewer->playing ? (events + 1) % (events_in_all(viewer) + 1) : events);
        break;
    case '+':
    case '=':
    case '-':
        viewer->speed =
            tui_clamp(viewer->speed + (key == '-' ? -1 : 1), 0, (int)SB_COUNT_OF(delays_ms) - 1);
        go_to(viewer, events);
        break;
    case 'v':
        viewer->eyes = viewer->eyes == SB_SEAT_B ? TEXT_NOBODY : viewer->eyes + 1;
        break;
    case 'o':
    case '%':
        viewer->shows_odds = !viewer->shows_odds;
        viewer->shows_map = false;
        break;
    case 'm':
        viewer->shows_map = !viewer->shows_map;
        break;
    case 'a':
    case 'b':
    case 'n':
    case 's':
    case 't':
        viewer->playing = false;
        viewer->awaited = key;
        break;
    case '<':
    case '>':
        viewer->wanted_game = viewer->games > 1 ? viewer->game + (key == '>' ? 1 : -1) : 0;
        if (viewer->games > 1 && (viewer->wanted_game < 1 || viewer->wanted_game > viewer->games)) {
            viewer->wanted_game = key == '>' ? 1 : viewer->games;
        }
        break;
    case '?':
        tui_help(&viewer->boards, TUI_ON_REPLAYING);
        break;
    default:
        break;
    }
}

/* Returns whether to go on. */
static bool take(tui_viewer *viewer, tui_input input) {
    input.key = tui_as_command(input.key);
    const bool typing = viewer->typed[0] != '\0';
    if ((input.key >= '0' && input.key <= '9') || (typing && input.key == TUI_BACKSPACE)) {
        tui_field_edit(viewer->typed, sizeof viewer->typed, input.key);
        return true;
    }
    const int events = destination(viewer, input);
    if (events >= 0) {
        viewer->playing = false;
        go_to(viewer, events);
    }
    if (tui_is_deliberate(input.key)) {
        viewer->typed[0] = '\0';
        viewer->remark = NULL;
        viewer->awaited = TUI_NO_KEY;
    }
    obey(viewer, input.key);
    return !viewer->wanted_game && (typing || input.key != TUI_ESCAPE);
}

static sb_status run(tui_viewer *viewer, const sb_header *header, tui_report *report,
                     sb_error *error) {
    viewer->report = report;
    viewer->past = report->past;
    viewer->speed = USUAL_SPEED;
    /* A game that may yet go on opens without spoiling it. */
    viewer->eyes = report->game->position.phase == SB_OVER ? TEXT_NOBODY : tui_only_person(header);
    tui_boards_start(&viewer->boards, header, TEXT_NOBODY);
    go_to(viewer, PLACEMENTS);
    while (!tui_leaving()) {
        draw(viewer);
        tui_input input;
        const int wait = viewer->playing ? tui_milliseconds_until(viewer->next_step) : TUI_FOREVER;
        SB_TRY(tui_report_read(report, wait, &input, error));
        if (!tui_boards_look(&viewer->boards, input) && !take(viewer, input)) {
            break;
        }
        if (viewer->awaited != TUI_NO_KEY) {
            viewer->remark = NULL;
            viewer->awaited = obey_analysed(viewer, viewer->awaited) ? TUI_NO_KEY : viewer->awaited;
            viewer->remark = viewer->awaited == TUI_NO_KEY ? viewer->remark : _("Analysing...");
        }
        if (viewer->playing && tui_milliseconds_until(viewer->next_step) == 0) {
            go_to(viewer, events_shown(viewer) + 1);
        }
    }
    return SB_OK;
}

sb_status tui_review(const sb_header *header, tui_report *report, sb_error *error) {
    return run(&(tui_viewer){.warning = ""}, header, report, error);
}

/* Sets `*number` to the game that the person wants next, or to 0. */
static sb_status watch(const sb_record *record, long *number, long games, sb_error *error) {
    const sb_verdict *verdict = &record->verdict;
    sb_buffer warning = {0};
    sb_buffer place = {0};
    if (verdict->status == SB_REPLAY_TORN || verdict->status == SB_REPLAY_INVALID) {
        sb_buffer_printf(&warning, _("The file is faulty at line %ld: %s"), verdict->fault.line,
                         verdict->fault.message);
    }
    sb_buffer_printf(&place, _("This is game %ld of %ld. < and > go to the others."), *number,
                     games);
    tui_viewer viewer = {.warning = sb_buffer_string(&warning),
                         .remark = games > 1 ? sb_buffer_string(&place) : NULL,
                         .game = *number,
                         .games = games};
    tui_report report;
    sb_status status = tui_report_start(&report, &record->game, error);
    status = status == SB_OK ? run(&viewer, &record->header, &report, error) : status;
    *number = viewer.wanted_game;
    tui_report_free(&report);
    sb_buffer_free(&warning);
    sb_buffer_free(&place);
    return status;
}

sb_status tui_watch(const sb_record *record, const char *path, long games, sb_error *error) {
    long number = record->verdict.game;
    sb_status status = watch(record, &number, games, error);
    while (status == SB_OK && number > 0) {
        sb_record *read = NULL;
        SB_TRY(sb_load_stored_game(os_platform(), path, number, &read, error));
        status = watch(read, &number, games, error);
        sb_record_free(read);
    }
    return status;
}
