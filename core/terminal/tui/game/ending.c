/* The end of a game: both fleets, how well each side shot, and what to do next. */
#include "tui/game/screen.h"

#include "tui/review/review.h"

enum { LEAST_STORY = 24, GAP = 3 };

/* Why a script forfeited, if one did. */
static void show_report(const tui_screen *screen) {
    if (sb_controller_report(screen->controller)) {
        tui_input_discard();
        tui_page_tell(_("The script's report"), TUI_BAD,
                      CONSOLE_TOLD(text_why_ended, &screen->boards.players, screen->position),
                      sb_controller_report(screen->controller));
    }
}

static void draw_result(const tui_screen *screen, tui_box *box) {
    const bool lost =
        screen->boards.players.you == (int)sb_other_seat((sb_seat)screen->position->result);
    const char *result = CONSOLE_TOLD(text_turn, &screen->boards.players, screen->position);
    tui_style style = tui_style_of(!sb_position_is_won(screen->position) ? TUI_WARNING
                                   : lost                                ? TUI_BAD
                                                                         : TUI_GOOD);
    style.emphasis |= TUI_REVERSE;
    const tui_box row = tui_cut_top(box, 1);
    const int used = tui_put_styled(row.y, row.x, row.width, style, console_format(" %s ", result));
    tui_put_right(&(tui_box){row.y, row.x + used, 1, row.width - used}, TUI_WARNING,
                  tui_boards_aimed(&screen->boards));
}

/* The result, the shot that ended the game, why it did, any showing, and then what decided the
 * game. */
static void draw_story(const tui_screen *screen, const tui_report *report, tui_box box) {
    sb_buffer *text = console_text();
    draw_result(screen, &box);
    const sb_log *log = &screen->position->log;
    int last = log->entry_count - 1;
    while (log->entries[last].kind == SB_MOVE_SHOW) {
        last--;
    }
    if (log->entries[last].kind == SB_MOVE_FIRE) {
        text_event(text, &screen->boards.players, screen->position, last);
        sb_buffer_text(text, " ");
    }
    text_why_ended(text, &screen->boards.players, screen->position);
    if (last < log->entry_count - 1 && !log->entries[log->entry_count - 1].lie) {
        sb_buffer_text(text, " ");
        text_event(text, &screen->boards.players, screen->position, log->entry_count - 1);
    }
    tui_flow(&box, TUI_FAINT, sb_buffer_string(text));
    if (report->analysis) {
        tui_flow_or_offer(
            box, TUI_PLAIN,
            CONSOLE_TOLD(text_what_decided, &screen->boards.players, report->analysis), 's',
            _("Press s for the rest"));
    }
}

static client_offer offer_of(const tui_screen *screen) {
    return screen->link ? client_rematch_offer(screen->link) : CLIENT_NO_OFFER;
}

static tui_keys draw(tui_screen *screen, const tui_report *report) {
    const client_offer offer = offer_of(screen);
    const bool received = offer == CLIENT_OFFER_RECEIVED;
    const tui_keys keys = {{{'r', offer == CLIENT_NO_OFFER || received ? _("rematch") : NULL},
                            {'w', offer == CLIENT_OFFER_MADE ? _("withdraw")
                                  : received                 ? _("decline")
                                                             : NULL},
                            {'v', _("review")},
                            {'s', _("summary")},
                            {'e', sb_controller_report(screen->controller) ? _("report") : NULL},
                            {TUI_HELP, _("help")},
                            {'q', _("leave")}}};
    tui_screen_set_for(screen, SB_NOBODY);
    tui_box story = tui_boards_draw(&screen->boards, &keys, 1 + TUI_SCORE_ROWS, false).below;
    tui_box scores = story;
    if (story.width >= LEAST_STORY + GAP + TUI_SCORES_WIDTH) {
        story.width -= GAP + TUI_SCORES_WIDTH;
        scores = (tui_box){story.y, story.x + story.width + GAP, story.height, TUI_SCORES_WIDTH};
    } else {
        scores = tui_cut_bottom(&story, 1 + SB_LEDGER_LINES);
    }
    draw_story(screen, report, story);
    tui_report_draw(report, &screen->boards, &scores);
    return keys;
}

static sb_status offer_choices(tui_screen *screen, tui_report *report, sb_record *record,
                               sb_controller **rematch, sb_error *error) {
    for (tui_input input = {0}; input.key != TUI_ESCAPE && !tui_leaving() &&
                                screen->heard == SB_OK && offer_of(screen) != CLIENT_OFFER_TAKEN;) {
        /* Each time, since a far seat's showing may yet come. */
        record->game = *sb_controller_ended_game(screen->controller);
        const tui_keys keys = draw(screen, report);
        SB_TRY(tui_report_read(report, &screen->boards, TUI_FOREVER, &input, error));
        const int key = input.key;
        if (key == 'r' && !screen->link) {
            return sb_controller_rematch(screen->controller, rematch, error);
        }
        if ((key == 'r' || key == 'w') && tui_keys_have(&keys, key)) {
            SB_TRY(client_ask_rematch(screen->link, key == 'r', error));
        } else if (key == 'v' || key == 's' || key == 'n') {
            tui_input_unread((tui_input){.key = key == 'v' ? TUI_NO_KEY : key});
            SB_TRY(tui_review(report, error));
        } else if (key == 'e') {
            show_report(screen);
        } else if (key == TUI_HELP) {
            tui_help(&screen->boards, TUI_ON_ENDING);
        }
    }
    return screen->heard;
}

sb_status tui_ending(tui_screen *screen, sb_controller **rematch, sb_error *error) {
    show_report(screen);
    static sb_record record; /* too large for the stack */
    record.verdict.status = SB_REPLAY_FINISHED;
    record.header = *screen->boards.header;
    tui_report report = {.record = &record};
    const sb_status status = offer_choices(screen, &report, &record, rematch, error);
    sb_analysis_free(report.analysis);
    return status;
}
