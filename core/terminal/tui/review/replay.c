#include "tui/review/replay.h"

#include "text/text.h"
#include "tui/board/help.h"
#include "tui/review/second_try.h"
#include "tui/review/summary.h"
#include "tui/review/timeline.h"
#include "tui/review/viewer.h"
#include "tui/widgets/field.h"
#include "tui/widgets/page.h"

#include <stdlib.h>

enum { PLACEMENTS = 2, LONG_STEP = 10 };

static const int delays_ms[] = {2000, 1200, 700, 350, 150, 50};
enum { USUAL_SPEED = 2 };

typedef struct replay {
    tui_viewer viewer;
    int speed;
    long long next_step;
    int awaited; /* a key that waits for the analysis, or TUI_NO_KEY */
} replay;

static void go_to(replay *work, int events) {
    tui_viewer *viewer = &work->viewer;
    sb_playback_go(viewer->report->playback, events);
    work->next_step = tui_milliseconds() + delays_ms[work->speed];
    viewer->playing = viewer->playing && events < viewer->report->game->log.entry_count;
}

static void list_shots(const tui_viewer *viewer) {
    sb_buffer event = {0};
    sb_buffer shots = {0};
    text_event(&event, &viewer->boards.players, viewer->past, tui_viewer_events(viewer) - 1);
    tui_viewer_tell_shots(viewer, true, &shots);
    tui_page page = {.title = _("Analysis")};
    tui_page_add(&page, TUI_STRONG, sb_buffer_string(&event));
    tui_page_add(&page, TUI_PLAIN, "");
    tui_page_add(&page, TUI_PLAIN, sb_buffer_string(&shots));
    tui_page_read(&page);
    sb_buffer_free(&event);
    sb_buffer_free(&shots);
}

/* The event that `input` leads to; -1 if it is no such input. */
static int destination(const tui_viewer *viewer, tui_input input) {
    const int events = tui_viewer_events(viewer);
    const int last = viewer->report->game->log.entry_count;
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
        return tui_timeline_event(viewer->timeline, input, last);
    default:
        return -1;
    }
}

/* Whose mistakes matter: those of the seat that is looked through, or of the only person. */
static int seat_of_interest(const tui_viewer *viewer) {
    const int seat =
        viewer->eyes != TEXT_NOBODY ? viewer->eyes : tui_only_person(viewer->boards.header);
    return seat == TEXT_NOBODY ? SB_EITHER_SEAT : seat;
}

/* The keys that need the analysis. False if it has not yet come far enough. */
static bool obey_analysed(replay *work, int key) {
    tui_viewer *viewer = &work->viewer;
    const tui_report *report = viewer->report;
    const int shown = tui_viewer_events(viewer) - 1;
    int wanted = shown;
    if (key == 's' ? !report->ready : sb_analysis_progress(report->analysis) <= shown) {
        return false;
    }
    if (key == 's') {
        wanted = tui_show_summary(report, &viewer->boards.players, seat_of_interest(viewer));
    } else if (key == 'n' || key == 'b') {
        wanted =
            sb_next_mistake(report->analysis, seat_of_interest(viewer), shown, key == 'n' ? 1 : -1);
        if (wanted == SB_NO_EVENT && key == 'n' && !sb_analysis_done(report->analysis)) {
            return false;
        }
        viewer->remark = wanted != SB_NO_EVENT ? NULL
                         : key == 'n'          ? _("There is no later mistake.")
                                               : _("There is no earlier mistake.");
    } else if (!tui_viewer_volley(viewer)) {
        viewer->remark = _("Go to a shot first.");
    } else if (key == 't') {
        tui_second_try(report, viewer->boards.header, shown);
    } else {
        list_shots(viewer);
    }
    go_to(work, 1 + (wanted == SB_NO_EVENT ? shown : wanted));
    return true;
}

static void obey(replay *work, int key) {
    tui_viewer *viewer = &work->viewer;
    const int events = tui_viewer_events(viewer);
    switch (key) {
    case ' ':
        viewer->playing = !viewer->playing;
        go_to(work, viewer->playing ? (events + 1) % (viewer->report->game->log.entry_count + 1)
                                    : events);
        break;
    case '+':
    case '=':
    case '-':
        work->speed =
            tui_clamp(work->speed + (key == '-' ? -1 : 1), 0, (int)SB_COUNT_OF(delays_ms) - 1);
        go_to(work, events);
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
        work->awaited = key;
        break;
    case '?':
        tui_help(&viewer->boards, TUI_ON_REPLAYING);
        break;
    default:
        break;
    }
}

/* Returns whether to go on. */
static bool take(replay *work, tui_input input) {
    tui_viewer *viewer = &work->viewer;
    input.key = tui_as_command(input.key);
    const bool typing = viewer->typed[0] != '\0';
    if ((input.key >= '0' && input.key <= '9') || (typing && input.key == TUI_BACKSPACE)) {
        tui_field_edit(viewer->typed, sizeof viewer->typed, input.key);
        return true;
    }
    const int events = destination(viewer, input);
    if (events >= 0) {
        viewer->playing = false;
        go_to(work, events);
    }
    if (tui_is_deliberate(input.key)) {
        viewer->typed[0] = '\0';
        viewer->remark = NULL;
        work->awaited = TUI_NO_KEY;
    }
    obey(work, input.key);
    return typing || input.key != TUI_ESCAPE;
}

sb_status tui_review(const sb_header *header, tui_report *report, const char *warning,
                     sb_error *error) {
    /* A game that may yet go on opens without spoiling it. */
    const int eyes = report->game->phase == SB_OVER ? TEXT_NOBODY : tui_only_person(header);
    replay work = {.viewer = {.report = report,
                              .past = sb_playback_position(report->playback),
                              .warning = warning,
                              .eyes = eyes},
                   .speed = USUAL_SPEED};
    tui_viewer *viewer = &work.viewer;
    tui_boards_start(&viewer->boards, header, TEXT_NOBODY);
    go_to(&work, PLACEMENTS);
    while (!tui_leaving()) {
        tui_viewer_draw(viewer);
        tui_input input;
        const int wait = viewer->playing ? tui_milliseconds_until(work.next_step) : TUI_FOREVER;
        SB_TRY(tui_report_read(report, wait, &input, error));
        if (!tui_boards_look(&viewer->boards, input) && !take(&work, input)) {
            break;
        }
        if (work.awaited != TUI_NO_KEY) {
            viewer->remark = NULL;
            work.awaited = obey_analysed(&work, work.awaited) ? TUI_NO_KEY : work.awaited;
            viewer->remark = work.awaited == TUI_NO_KEY ? viewer->remark : _("Analysing...");
        }
        if (viewer->playing && tui_milliseconds_until(work.next_step) == 0) {
            go_to(&work, tui_viewer_events(viewer) + 1);
        }
    }
    return SB_OK;
}

sb_status tui_watch(const sb_record *record, sb_error *error) {
    const sb_verdict *verdict = &record->verdict;
    if (!record->has_game) {
        return sb_fail_at(error, SB_INVALID, verdict->fault.line, verdict->fault.column, "%s",
                          verdict->fault.message);
    }
    sb_playback *playback = NULL;
    SB_TRY(sb_playback_new(&record->game, &playback, error));
    sb_buffer warning = {0};
    if (verdict->status == SB_REPLAY_TORN || verdict->status == SB_REPLAY_INVALID) {
        sb_buffer_printf(&warning, _("The file is faulty at line %ld: %s"), verdict->fault.line,
                         verdict->fault.message);
    }
    tui_report report;
    sb_status status = tui_report_start(&report, &record->game.position, playback, error);
    if (status == SB_OK) {
        status = tui_review(&record->header, &report, sb_buffer_string(&warning), error);
    }
    tui_report_free(&report);
    sb_buffer_free(&warning);
    return status;
}
