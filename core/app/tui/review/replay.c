#include "tui/review/replay.h"

#include "play/volleys.h"
#include "text/text.h"
#include "tui/board/help.h"
#include "tui/review/timeline.h"
#include "tui/widgets/field.h"
#include "tui/widgets/page.h"

#include <stdlib.h>

enum { PLACEMENTS = 2, LONG_STEP = 10, STORY_ROWS = 4, LEAST_ASIDE = 20 };

static const int delays_ms[] = {2000, 1200, 700, 350, 150, 50};
enum { USUAL_SPEED = 2 };

typedef struct replay {
    sb_playback *playback;
    const sb_position *past; /* the playback's */
    int last;                /* the game's events */
    sb_analysis *analysis;
    const char *warning;
    tui_boards boards;
    tui_box timeline;
    int eyes; /* the seat whose knowledge is shown, or TEXT_NOBODY for everything */
    bool shows_odds;
    bool playing;
    int speed;
    long long next_step;
    char typed[6]; /* an event's number */
} replay;

static int position(const replay *work) {
    return work->past->log.entry_count;
}

static void go_to(replay *work, int events) {
    sb_playback_go(work->playback, events);
    work->next_step = tui_milliseconds() + delays_ms[work->speed];
    work->playing = work->playing && position(work) < work->last;
}

static const sb_volley_review *latest_review(const replay *work, sb_seat seat) {
    const int index = sb_latest_volley(&work->past->log, seat);
    return index < 0 ? NULL : sb_analysis_volley(work->analysis, index);
}

static const sb_volley_review *current_review(const replay *work) {
    return position(work) > 0 ? sb_analysis_volley(work->analysis, position(work) - 1) : NULL;
}

static void set_boards(replay *work) {
    tui_boards_set(&work->boards, work->past);
    for (int seat = 0; seat < 2; seat++) {
        work->boards.grids[seat].layout =
            work->eyes == 1 - seat ? NULL : sb_playback_fleet(work->playback, (sb_seat)seat);
    }
    for (int seat = 0; work->shows_odds && seat < 2; seat++) {
        const sb_volley_review *review = latest_review(work, sb_other_seat((sb_seat)seat));
        work->boards.grids[seat].heat = review ? review->heat : NULL;
        work->boards.grids[seat].heat_exact = review && review->exact;
    }
}

static tui_keys list_keys(const replay *work) {
    tui_keys keys = {0};
    tui_keys_add_group(&keys, tui_glyph("←→", _("Arrows")), _("step"));
    tui_keys_add(&keys, ' ', work->playing ? _("pause") : _("play"));
    tui_keys_add(&keys, 'v', _("view"));
    tui_keys_add(&keys, 'o', work->shows_odds ? _("hide odds") : _("odds"));
    tui_keys_add(&keys, '?', _("help"));
    tui_keys_add(&keys, 'q', _("leave"));
    return keys;
}

static void draw_position(replay *work, tui_box *box) {
    sb_buffer text = {0};
    tui_box row = tui_cut_top(box, 1);
    tui_boards_describe_cursor(&work->boards, &text);
    if (work->typed[0]) {
        sb_buffer_printf(&text, _("Go to move %s"), work->typed);
        sb_buffer_text(&text, "_");
    } else if (text.size == 0 && work->eyes == TEXT_NOBODY) {
        sb_buffer_text(&text, _("Everything is shown"));
    } else if (text.size == 0) {
        sb_buffer_printf(&text, _("As %s sees it"), work->boards.players.names[work->eyes]);
    }
    const int aside = tui_max(row.width / 3, LEAST_ASIDE);
    tui_put_right((tui_box){row.y, row.x + row.width - aside, row.height, aside},
                  work->typed[0] ? TUI_SELECTED : TUI_WARNING, sb_buffer_string(&text));
    sb_buffer_free(&text);
    row.width -= aside + 1;
    work->timeline = tui_timeline_draw(row, position(work), work->last);
}

/* The event, and at the end of the game its result. */
static void draw_story(const replay *work, tui_box *box) {
    sb_buffer text = {0};
    if (position(work) > 0) {
        text_event(&text, &work->boards.players, work->past, position(work) - 1);
    }
    if (position(work) == 0 || work->past->phase == SB_OVER) {
        sb_buffer_text(&text, text.size > 0 ? " " : "");
        text_turn(&text, &work->boards.players, work->past);
    } else if (position(work) == work->last) {
        sb_buffer_printf(&text, " %s", _("The game is not finished."));
    }
    tui_flow(box, TUI_BAD, work->warning);
    tui_flow(box, TUI_STRONG, sb_buffer_string(&text));
    sb_buffer_free(&text);
}

static void draw_shots(const replay *work, tui_box box) {
    sb_buffer text = {0};
    if (current_review(work)) {
        tui_report_volley(&work->past->rules, current_review(work), &text);
    }
    if (box.height > 1 && tui_height(box.width, sb_buffer_string(&text)) > box.height) {
        const tui_box last = tui_cut_bottom(&box, 1);
        tui_put(last.y, last.x, last.width, tui_style_of(TUI_ACCENT), _("Press a for all shots"));
        tui_button(last, 'a');
    }
    tui_flow(&box, TUI_PLAIN, sb_buffer_string(&text));
    sb_buffer_free(&text);
}

static void draw(replay *work) {
    const tui_keys keys = list_keys(work);
    set_boards(work);
    /* A salvo's analysis is long, and worth narrow cells. */
    const bool is_long = work->past->rules.salvo != SB_SALVO_OFF;
    tui_arrangement room = tui_boards_draw(&work->boards, &keys, STORY_ROWS, is_long);
    const bool beside = room.panel.width > 0 && room.panel.height > TUI_SCORE_ROWS + 2;
    const bool has_two_columns = room.below.width >= 2 * TUI_SCORES_WIDTH;
    if (!beside) {
        room = tui_boards_draw(&work->boards, &keys,
                               has_two_columns ? 1 + TUI_SCORE_ROWS : STORY_ROWS, false);
    }
    draw_position(work, &room.below);
    if (beside) {
        tui_cut_top(&room.below, room.below.height > STORY_ROWS);
        draw_story(work, &room.below);
        tui_report_scores(&work->boards, work->analysis, &room.panel);
        tui_cut_top(&room.panel, 1);
        draw_shots(work, room.panel);
        return;
    }
    tui_box scores = room.below;
    if (has_two_columns) {
        room.below.width -= TUI_SCORES_WIDTH + 2;
        scores.x += room.below.width + 2;
        scores.width = TUI_SCORES_WIDTH;
        tui_report_scores(&work->boards, work->analysis, &scores);
    } else if (room.below.height >= STORY_ROWS + TUI_SCORE_ROWS) {
        scores = tui_cut_bottom(&room.below, TUI_SCORE_ROWS);
        tui_report_scores(&work->boards, work->analysis, &scores);
    }
    draw_story(work, &room.below);
    draw_shots(work, room.below);
}

static void list_shots(const replay *work) {
    sb_buffer event = {0};
    sb_buffer shots = {0};
    if (current_review(work)) {
        text_event(&event, &work->boards.players, work->past, position(work) - 1);
        tui_report_volley(&work->past->rules, current_review(work), &shots);
        tui_page page = {.title = _("Analysis")};
        tui_page_add(&page, TUI_STRONG, sb_buffer_string(&event));
        tui_page_add(&page, TUI_PLAIN, "");
        tui_page_add(&page, TUI_PLAIN, sb_buffer_string(&shots));
        tui_page_read(&page);
    }
    sb_buffer_free(&event);
    sb_buffer_free(&shots);
}

/* The event that `input` leads to; -1 if it is no such input. */
static int destination(const replay *work, tui_input input) {
    switch (input.key) {
    case TUI_LEFT:
    case TUI_UP:
    case TUI_WHEEL_UP:
    case TUI_BACKSPACE:
        return tui_max(0, position(work) - 1);
    case TUI_RIGHT:
    case TUI_DOWN:
    case TUI_WHEEL_DOWN:
        return position(work) + 1;
    case TUI_PAGE_UP:
        return tui_max(0, position(work) - LONG_STEP);
    case TUI_PAGE_DOWN:
        return position(work) + LONG_STEP;
    case TUI_HOME:
        return 0;
    case TUI_END:
        return work->last;
    case TUI_ENTER:
        return work->typed[0] ? (int)strtol(work->typed, NULL, 10) : position(work) + 1;
    case TUI_CLICK:
        return tui_timeline_event(work->timeline, input, work->last);
    default:
        return -1;
    }
}

static void obey(replay *work, int key) {
    switch (key) {
    case ' ':
        work->playing = !work->playing;
        go_to(work, !work->playing                 ? position(work)
                    : position(work) == work->last ? 0
                                                   : position(work) + 1);
        break;
    case '+':
    case '=':
    case '-':
        work->speed =
            tui_clamp(work->speed + (key == '-' ? -1 : 1), 0, (int)SB_COUNT_OF(delays_ms) - 1);
        go_to(work, position(work));
        break;
    case 'v':
        work->eyes = work->eyes == SB_SEAT_B ? TEXT_NOBODY : work->eyes + 1;
        break;
    case 'o':
    case '%':
        work->shows_odds = !work->shows_odds;
        break;
    case 'a':
        list_shots(work);
        break;
    case '?':
        tui_help(&work->boards, TUI_ON_REPLAYING);
        break;
    default:
        break;
    }
}

/* Returns whether to go on. */
static bool take(replay *work, tui_input input) {
    input.key = tui_as_command(input.key);
    const bool typing = work->typed[0] != '\0';
    if ((input.key >= '0' && input.key <= '9') || (typing && input.key == TUI_BACKSPACE)) {
        tui_field_edit(work->typed, sizeof work->typed, input.key);
        return true;
    }
    const int events = destination(work, input);
    if (events >= 0) {
        work->playing = false;
        go_to(work, events);
    }
    obey(work, input.key);
    if (tui_is_deliberate(input.key)) {
        work->typed[0] = '\0';
    }
    return typing || input.key != TUI_ESCAPE;
}

static sb_status run(replay *work, sb_error *error) {
    while (!tui_leaving()) {
        draw(work);
        tui_input input;
        const int wait = work->playing ? tui_milliseconds_until(work->next_step) : TUI_FOREVER;
        SB_TRY(tui_read_analysing(work->analysis, wait, &input, error));
        if (!tui_boards_look(&work->boards, input) && !take(work, input)) {
            break;
        }
        if (work->playing && tui_milliseconds_until(work->next_step) == 0) {
            go_to(work, position(work) + 1);
        }
    }
    return SB_OK;
}

sb_status tui_review(const sb_header *header, sb_playback *playback, sb_analysis *analysis,
                     const char *warning, sb_error *error) {
    sb_playback_go(playback, SB_MAX_EVENTS);
    const sb_position *end = sb_playback_position(playback);
    replay work = {.playback = playback,
                   .past = end,
                   .last = end->log.entry_count,
                   .analysis = analysis,
                   .warning = warning,
                   .speed = USUAL_SPEED,
                   /* A game that may yet go on opens without spoiling it. */
                   .eyes = end->phase == SB_OVER ? TEXT_NOBODY : tui_only_person(header)};
    tui_boards_start(&work.boards, header, TEXT_NOBODY);
    go_to(&work, PLACEMENTS);
    return run(&work, error);
}

sb_status tui_watch(const sb_record *record, sb_error *error) {
    const sb_verdict *verdict = &record->verdict;
    if (!record->has_game) {
        return sb_fail_at(error, SB_INVALID, verdict->fault.line, verdict->fault.column, "%s",
                          verdict->fault.message);
    }
    sb_analysis *analysis = NULL;
    SB_TRY(sb_analysis_new(&record->game.position, &analysis, error));
    sb_buffer warning = {0};
    if (verdict->status == SB_REPLAY_TORN || verdict->status == SB_REPLAY_INVALID) {
        sb_buffer_printf(&warning, _("The file is faulty at line %ld: %s"), verdict->fault.line,
                         verdict->fault.message);
    }
    sb_playback *playback = NULL;
    sb_status status = sb_playback_new(&record->game, &playback, error);
    if (status == SB_OK) {
        status = tui_review(&record->header, playback, analysis, sb_buffer_string(&warning), error);
    }
    sb_playback_free(playback);
    sb_buffer_free(&warning);
    sb_analysis_free(analysis);
    return status;
}
