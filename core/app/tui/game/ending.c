#include "tui/game/ending.h"

#include "text/text.h"
#include "tui/board/help.h"
#include "tui/board/log.h"
#include "tui/review/replay.h"
#include "tui/widgets/page.h"

enum { LEAST_STORY = 24, GAP = 3 };

/* Why a script forfeited, if one did. */
static void show_report(const tui_screen *screen) {
    const char *report = sb_controller_report(screen->controller);
    if (!report) {
        return;
    }
    tui_input_discard();
    sb_buffer event = {0};
    text_event(&event, &screen->boards.players, screen->position,
               screen->position->log.entry_count - 1);
    tui_page page = {.title = _("The script's report")};
    tui_page_add(&page, TUI_BAD, sb_buffer_string(&event));
    tui_page_add(&page, TUI_PLAIN, "");
    tui_page_add(&page, TUI_PLAIN, report);
    tui_page_read(&page);
    sb_buffer_free(&event);
}

static void draw_result(const tui_screen *screen, tui_box *box) {
    const bool lost = screen->boards.players.you == (int)sb_other_seat(screen->position->winner);
    sb_buffer result = {0};
    sb_buffer_text(&result, " ");
    text_turn(&result, &screen->boards.players, screen->position);
    sb_buffer_text(&result, " ");
    tui_style style = tui_style_of(lost ? TUI_BAD : TUI_GOOD);
    style.emphasis |= TUI_REVERSE;
    const tui_box row = tui_cut_top(box, 1);
    const int used = tui_put(row.y, row.x, row.width, style, sb_buffer_string(&result));
    sb_buffer_clear(&result);
    tui_boards_describe_cursor(&screen->boards, &result);
    tui_put_right((tui_box){row.y, row.x + used, 1, row.width - used}, TUI_WARNING,
                  sb_buffer_string(&result));
    sb_buffer_free(&result);
}

static void draw(tui_screen *screen, const sb_analysis *analysis) {
    tui_keys keys = {0};
    if (!tui_has_role(screen->controller, SB_ROLE_REMOTE)) {
        tui_keys_add(&keys, 'r', _("rematch"));
    }
    tui_keys_add(&keys, 'v', _("review"));
    if (sb_controller_report(screen->controller)) {
        tui_keys_add(&keys, 'e', _("report"));
    }
    tui_keys_add(&keys, TUI_HELP, _("help"));
    tui_keys_add(&keys, 'q', _("leave"));
    tui_screen_set(screen, SB_NOBODY);
    tui_box story = tui_boards_draw(&screen->boards, &keys, TUI_SCORE_ROWS, false).below;
    tui_box scores = story;
    if (story.width >= LEAST_STORY + GAP + TUI_SCORES_WIDTH) {
        story.width -= GAP + TUI_SCORES_WIDTH;
        scores = (tui_box){story.y, story.x + story.width + GAP, story.height, TUI_SCORES_WIDTH};
        draw_result(screen, &story);
        tui_report_scores(&screen->boards, analysis, &scores);
        story.height = tui_min(story.height, TUI_SCORE_ROWS - 1);
    } else {
        draw_result(screen, &story);
        tui_report_scores(&screen->boards, analysis, &story);
    }
    tui_log_draw(&screen->boards, story);
}

static sb_status offer_choices(tui_screen *screen, sb_analysis *analysis, sb_controller **rematch,
                               sb_error *error) {
    for (int key = TUI_NO_KEY; key != TUI_ESCAPE && !tui_leaving();) {
        tui_input input;
        draw(screen, analysis);
        SB_TRY(tui_read_analysing(analysis, TUI_FOREVER, &input, error));
        key = tui_boards_look(&screen->boards, input) ? TUI_NO_KEY : tui_as_command(input.key);
        if (key == 'r' && !tui_has_role(screen->controller, SB_ROLE_REMOTE)) {
            return sb_controller_rematch(screen->controller, rematch, error);
        }
        if (key == 'v') {
            sb_playback *playback = NULL;
            SB_TRY(sb_playback_new(sb_controller_ended_game(screen->controller), &playback, error));
            const sb_status status =
                tui_review(screen->boards.header, playback, analysis, "", error);
            sb_playback_free(playback);
            SB_TRY(status);
        } else if (key == 'e') {
            show_report(screen);
        } else if (key == TUI_HELP) {
            tui_help(&screen->boards, TUI_ON_ENDING);
        }
    }
    return SB_OK;
}

sb_status tui_ending(tui_screen *screen, sb_controller **rematch, sb_error *error) {
    show_report(screen);
    sb_analysis *analysis = NULL;
    SB_TRY(sb_analysis_new(screen->position, &analysis, error));
    const sb_status status = offer_choices(screen, analysis, rematch, error);
    sb_analysis_free(analysis);
    return status;
}
