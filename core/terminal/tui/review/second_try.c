#include "tui/review/second_try.h"

#include "text/text.h"
#include "tui/board/aim.h"
#include "tui/board/help.h"

enum { TEXT_ROWS = 5 };

static void draw(tui_boards *boards, const tui_aim *aim, const sb_volley_review *volley,
                 const tui_note *note) {
    tui_keys keys = {0};
    tui_keys_add_group(&keys, tui_glyph("←↑↓→", _("Arrows")), _("aim"));
    tui_keys_add(&keys, TUI_ENTER, _("try"));
    tui_keys_add_command(&keys, aim->rules, TUI_ODDS, _("odds"));
    tui_keys_add(&keys, TUI_HELP, _("help"));
    tui_keys_add(&keys, TUI_ESCAPE, _("back"));
    tui_box below = tui_boards_draw(boards, &keys, TEXT_ROWS, false).below;
    sb_buffer text = {0};
    tui_boards_describe_cursor(boards, &text);
    tui_box row = tui_cut_top(&below, 1);
    row.width -= 1 + tui_put_right(row, aim->typed[0] ? TUI_SELECTED : TUI_WARNING,
                                   aim->typed[0] ? aim->typed : sb_buffer_string(&text));
    sb_buffer_clear(&text);
    sb_buffer_printf(&text, _("Move %d again. Where should %s fire?"),
                     boards->position->log.entry_count + 1, boards->players.names[volley->seat]);
    tui_put(row.y, row.x, row.width, tui_style_of(TUI_STRONG), sb_buffer_string(&text));
    tui_flow(&below, note->role, sb_buffer_string(&note->text));
    sb_buffer_free(&text);
}

static void try_cell(const sb_view *view, const sb_volley_review *volley, sb_cell cell,
                     tui_note *note) {
    sb_refusal refusal;
    if (!sb_view_check_target(view, &(sb_volley){0}, cell, &refusal)) {
        text_refusal(tui_note_start(note, TUI_BAD), view->rules, &refusal);
        return;
    }
    const bool good = sb_try_shot(volley, cell).grade <= SB_GRADE_GOOD;
    text_second_try(tui_note_start(note, good ? TUI_GOOD : TUI_WARNING), view->rules, volley, cell);
}

void tui_second_try(const tui_report *report, const sb_header *header, int index) {
    const sb_volley_review *volley = sb_analysis_volley(report->analysis, index);
    const sb_seat owner = sb_other_seat(volley->seat);
    sb_playback_go(report->playback, index);
    const sb_view view =
        sb_position_view(sb_playback_position(report->playback), volley->seat, NULL);
    tui_boards boards;
    tui_boards_start(&boards, header, TEXT_NOBODY);
    tui_aim aim = {.rules = view.rules, .cursor = sb_worst_shot(volley)->cell};
    tui_note note = {0};
    bool shows_odds = false;
    for (int key = TUI_NO_KEY; key != TUI_LEAVE && !tui_leaving();) {
        tui_boards_set(&boards, view.position);
        boards.grids[owner].cursor = aim.cursor;
        boards.grids[owner].heat = shows_odds ? volley->heat : NULL;
        boards.grids[owner].heat_exact = volley->exact;
        draw(&boards, &aim, volley, &note);
        const tui_input input = tui_read(TUI_FOREVER);
        key = tui_boards_look(&boards, input)
                  ? TUI_NO_KEY
                  : tui_aim_input(&aim, &boards.viewports[owner], input);
        sb_piece target;
        shows_odds ^= key == TUI_ODDS;
        if ((key == TUI_ENTER || key == TUI_CLICK) && tui_aim_take(&aim, false, &target, &note)) {
            try_cell(&view, volley, target.corner, &note);
        } else if (key == TUI_HELP) {
            tui_help(&boards, TUI_ON_REPLAYING);
        }
    }
    sb_buffer_free(&note.text);
}
