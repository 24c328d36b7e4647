/* The review's table, its summary, and the second try. */
#include "tui/board/aim.h"
#include "tui/review/review.h"

enum { LEAST_COLUMN = 7, MOST_COLUMN = 14, TRY_ROWS = 5, PAUSE_MS = 120 };

sb_status tui_report_finish(tui_report *report, sb_error *error) {
    report->analysis = report->analysis ? report->analysis : sb_review_game(report->record);
    return report->analysis ? SB_OK : sb_fail_memory(error);
}

sb_status tui_report_read(tui_report *report, tui_boards *boards, int milliseconds,
                          tui_input *input, sb_error *error) {
    const bool hurried = milliseconds != TUI_FOREVER && milliseconds < PAUSE_MS;
    *input =
        tui_boards_look(boards, tui_read(report->analysis || hurried ? milliseconds : PAUSE_MS));
    input->key = tui_as_command(input->key);
    return input->key == TUI_TIMEOUT ? tui_report_finish(report, error) : SB_OK;
}

static tui_role role_of(int row) {
    return row < TEXT_TOTAL_ROW ? TUI_PLAIN : row == TEXT_TOTAL_ROW ? TUI_STRONG : TUI_FAINT;
}

void tui_report_draw(const tui_report *report, const tui_boards *boards, tui_box *box) {
    const tui_box table = tui_cut_top(box, 1 + TEXT_REVIEW_ROWS);
    const int events = boards->position->log.entry_count;
    int label_width = 0;
    for (int row = 0; row + 1 < table.height; row++) {
        label_width = tui_max(label_width, console_width(text_review_label(row)));
    }
    const int width = tui_clamp((table.width - label_width) / 2, LEAST_COLUMN, MOST_COLUMN);
    label_width = tui_min(label_width, table.width - 2 * width);
    /* A name that fills its column pushes the other aside. */
    for (int place = 1, pushed = 0; place >= 0; place--) {
        const sb_seat seat = tui_boards_seat_at(boards, place);
        const int x = table.x + label_width + place * width;
        tui_box name = {table.y, x - pushed, table.height, width};
        tui_put_right(&name, TUI_STRONG, tui_boards_name(boards, seat));
        pushed = name.width == 0;
        for (int row = 0; row + 1 < table.height; row++) {
            const int y = table.y + 1 + row;
            tui_put(y, table.x, label_width, role_of(row), text_review_label(row));
            tui_put_right(&(tui_box){y, x, 1, width}, role_of(row),
                          report->analysis
                              ? text_review_figure(report->analysis, row, seat, events).text
                              : tui_glyph("…", "..."));
        }
    }
}

static const char *in_column(const char *text) {
    const int width = tui_min(console_width(text), MOST_COLUMN - 1);
    return console_format("%*s%.*s", MOST_COLUMN - width, "", (int)console_fit(text, width), text);
}

int tui_show_summary(const sb_analysis *analysis, const text_players *players, int seat) {
    const int last = analysis->game->log.entry_count;
    const sb_costliest costliest = sb_costliest_volleys(analysis, seat);
    tui_page page = {.title = _("Summary")};
    tui_page_add(&page, TUI_STRONG,
                 console_format("%s%s", in_column(players->names[0]), in_column(players->names[1])))
        ->term = "";
    for (int row = 0; row < TEXT_REVIEW_ROWS; row++) {
        const char *figures = console_format(
            "%s%s", in_column(text_review_figure(analysis, row, SB_SEAT_A, last).text),
            in_column(text_review_figure(analysis, row, SB_SEAT_B, last).text));
        tui_page_add(&page, role_of(row), figures)->term = text_review_label(row);
    }
    tui_page_add(&page, TUI_PLAIN,
                 console_format("\n%s", CONSOLE_TOLD(text_what_decided, players, analysis)));
    tui_page_add(&page, TUI_ACCENT,
                 console_format("\n%s", costliest.count ? _("The costliest moves:")
                                                        : _("No shot cost much.")));
    for (int i = 0; i < costliest.count; i++) {
        const char *move = CONSOLE_TOLD(text_costly_move, players, analysis, costliest.events[i]);
        tui_page_add(&page, TUI_PLAIN, console_format("%d. %s", i + 1, move));
        tui_keys_add(&page.keys, '1' + i, _("go there"));
    }
    tui_page_add(&page, TUI_FAINT, console_format("\n%s", text_review_note()));
    const int chosen = tui_page_read(&page) - '1';
    return chosen >= 0 && chosen < costliest.count ? costliest.events[chosen] : SB_NO_EVENT;
}

static void draw_try(tui_boards *boards, const tui_aim *aim, sb_seat seat) {
    const tui_keys keys = tui_with_letters(aim->rules, (tui_keys){{{TUI_ARROWS, _("aim")},
                                                                   {TUI_ENTER, _("try")},
                                                                   {TUI_ODDS, _("odds")},
                                                                   {TUI_HELP, _("help")},
                                                                   {TUI_ESCAPE, _("back")}}});
    tui_box below = tui_boards_draw(boards, &keys, TRY_ROWS, false).below;
    const char *headline =
        console_format(_("Move %d again. Where should %s fire?"),
                       boards->position->log.entry_count + 1, boards->players.names[seat]);
    tui_prompt_draw(&below, (tui_prompt){headline, aim->typed, .aside = tui_boards_aimed(boards)});
}

void tui_second_try(const tui_report *report, int event) {
    const sb_volley_review *volley = &report->analysis->volleys[event];
    const sb_seat owner = sb_other_seat(volley->seat);
    sb_position past;
    sb_position_rewind(&report->record->game.position, event, &past);
    tui_boards boards;
    tui_boards_start(&boards, &report->record->header, TEXT_NOBODY);
    tui_aim aim = {.rules = &past.rules, .cursor = volley->shots->cell};

    bool shows_odds = false;
    for (int key = TUI_NO_KEY; key != TUI_LEAVE && !tui_leaving();) {
        tui_boards_set(&boards, &past);
        boards.grids[owner].cursor = aim.cursor;
        boards.grids[owner].heat = shows_odds ? &volley->heat : NULL;
        draw_try(&boards, &aim, volley->seat);
        const tui_input input = tui_boards_look(&boards, tui_read_keeping_note(TUI_FOREVER));
        key = tui_aim_input(&aim, &boards.viewports[owner], input);
        sb_piece target;
        shows_odds ^= key == TUI_ODDS;
        if ((key == TUI_ENTER || key == TUI_CLICK) && tui_aim_take(&aim, false, &target)) {
            const sb_second_try tried = sb_try_shot(volley, &past.boards[owner], target.corner);
            const bool good =
                tried.outcome != SB_TRY_SHOT_BEFORE && tried.shot.grade <= SB_GRADE_GOOD;
            text_second_try(tui_note_start(good ? TUI_GOOD : TUI_WARNING), aim.rules, volley,
                            &tried);
        } else if (key == TUI_HELP) {
            tui_help(&boards, TUI_ON_REPLAYING);
        }
    }
    sb_buffer_clear(&tui_note.text);
}
