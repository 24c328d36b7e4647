#include "tui/ending.h"

#include "text/text.h"
#include "tui/help.h"
#include "tui/log.h"
#include "tui/page.h"
#include "tui/replay.h"

enum { LEAST_STORY = 24, GAP = 3 };

/* Why a script forfeited, or NULL. */
static const char *forfeit_report(const tui_table *table) {
    const sb_entry *last =
        &table->game->position.log.entries[table->game->position.log.entry_count - 1];
    const sb_player *player = sb_session_player(table->session, (sb_seat)last->seat);
    return last->kind == SB_MOVE_FORFEIT && player && player->report.text[0] ? player->report.text
                                                                             : NULL;
}

static void show_report(const tui_table *table) {
    sb_buffer event = {0};
    text_event(&event, &table->boards.players, &table->game->position.log,
               table->game->position.log.entry_count - 1);
    tui_page page = {.title = _("The script's report")};
    tui_page_add(&page, TUI_BAD, sb_buffer_string(&event));
    tui_page_add(&page, TUI_PLAIN, "");
    tui_page_add(&page, TUI_PLAIN, forfeit_report(table));
    tui_page_read(&page);
    sb_buffer_free(&event);
}

static void draw_result(const tui_table *table, tui_box *box) {
    const bool lost = table->boards.players.you == (int)sb_other_seat(table->game->position.winner);
    sb_buffer result = {0};
    sb_buffer_text(&result, " ");
    text_turn(&result, &table->boards.players, table->game);
    sb_buffer_text(&result, " ");
    tui_style style = tui_style_of(lost ? TUI_BAD : TUI_GOOD);
    style.emphasis |= TUI_REVERSE;
    const tui_box row = tui_cut_top(box, 1);
    const int used = tui_put(row.y, row.x, row.width, style, sb_buffer_string(&result));
    sb_buffer_clear(&result);
    tui_boards_describe_cursor(&table->boards, &result);
    tui_put_right((tui_box){row.y, row.x + used, 1, row.width - used}, TUI_WARNING,
                  sb_buffer_string(&result));
    sb_buffer_free(&result);
}

static void draw(tui_table *table, const sb_analysis *analysis) {
    const char *report = forfeit_report(table);
    tui_keys keys = {0};
    tui_keys_add(&keys, 'r', _("rematch"));
    tui_keys_add(&keys, 'v', _("review"));
    if (report) {
        tui_keys_add(&keys, 'e', _("report"));
    }
    tui_keys_add(&keys, TUI_HELP, _("help"));
    tui_keys_add(&keys, 'q', _("leave"));
    tui_boards_set(&table->boards, table->game, true, true);
    tui_box story = tui_boards_draw(&table->boards, &keys, TUI_SCORE_ROWS, false).below;
    tui_box scores = story;
    if (story.width >= LEAST_STORY + GAP + TUI_SCORES_WIDTH) {
        story.width -= GAP + TUI_SCORES_WIDTH;
        scores = (tui_box){story.y, story.x + story.width + GAP, story.height, TUI_SCORES_WIDTH};
        draw_result(table, &story);
        tui_report_scores(&table->boards, analysis, &scores);
        story.height = tui_min(story.height, TUI_SCORE_ROWS - 1);
    } else {
        draw_result(table, &story);
        tui_report_scores(&table->boards, analysis, &story);
    }
    tui_log_draw(&table->boards, story);
}

static sb_status offer_choices(tui_table *table, sb_analysis *analysis, bool *rematch,
                               sb_error *error) {
    while (!tui_leaving()) {
        tui_input input;
        draw(table, analysis);
        SB_TRY(tui_read_analysing(analysis, TUI_FOREVER, &input, error));
        const int key =
            tui_boards_look(&table->boards, input) ? TUI_NO_KEY : tui_as_command(input.key);
        *rematch = key == 'r';
        if (key == 'r' || key == TUI_ESCAPE) {
            break;
        }
        if (key == 'v') {
            SB_TRY(tui_review(table->boards.header, table->game, analysis, "", error));
        } else if (key == 'e' && forfeit_report(table)) {
            show_report(table);
        } else if (key == TUI_HELP) {
            tui_help(&table->boards, TUI_ON_ENDING);
        }
    }
    return SB_OK;
}

sb_status tui_ending(tui_table *table, bool *rematch, sb_error *error) {
    if (forfeit_report(table)) {
        tui_input_discard();
        show_report(table);
    }
    sb_analysis *analysis = NULL;
    SB_TRY(sb_analysis_new(table->game, &analysis, error));
    const sb_status status = offer_choices(table, analysis, rematch, error);
    sb_analysis_free(analysis);
    return status;
}
