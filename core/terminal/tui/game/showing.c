/* The offer, at the end, to check a fleet that was on paper against its answers. */
#include "tui/game/tasks.h"

#include "text/text.h"

/* What the game has told need not be entered again. */
static void lay_what_is_known(const tui_screen *screen, sb_draft *draft) {
    const sb_board *board = &screen->position->boards[screen->task.seat];
    sb_refusal refusal;
    for (int i = 0; i < board->sunk_count; i++) {
        sb_piece ship = board->sunk[i];
        if (!sb_draft_lay(draft, ship, &refusal)) {
            ship.kind = SB_NO_KIND;
            sb_draft_lay(draft, ship, &refusal);
        }
    }
    for (sb_cell cell = 0; sb_on_grid(draft->rules, cell);
         cell = sb_next_cell(draft->rules, cell)) {
        if (sb_board_mark(board, cell) == SB_MARK_MINE) {
            sb_draft_lay_mine(draft, cell, &refusal);
        }
    }
}

sb_status tui_show_fleet(tui_screen *screen, sb_error *error) {
    const sb_seat seat = screen->task.seat;
    screen->shows_fleet = screen->shows_fleet && !screen->task_is_new;
    if (screen->shows_fleet) {
        return tui_place(screen, error);
    }
    tui_keys keys = {0};
    tui_keys_add(&keys, 'c', _("check the fleet"));
    tui_keys_add(&keys, TUI_ENTER, _("skip"));
    tui_keys_add(&keys, 'u', _("undo"));
    tui_keys_add(&keys, TUI_HELP, _("help"));
    tui_keys_add(&keys, 'q', _("leave"));
    sb_buffer advice = {0};
    sb_buffer_printf(&advice,
                     _("%s: enter the fleet from the sheet, to check it against every answer?"),
                     tui_boards_name(&screen->boards, seat));
    tui_screen_set(screen, sb_controller_viewer(screen->controller));
    tui_screen_draw(screen, &keys, (tui_prompt){.advice = sb_buffer_string(&advice)});
    sb_buffer_free(&advice);
    const tui_input input = tui_screen_read(screen, TUI_FOREVER);
    const int key =
        tui_boards_look(&screen->boards, input) ? TUI_NO_KEY : tui_as_command(input.key);
    if (key == 'c') {
        sb_draft *draft = sb_controller_draft(screen->controller, seat);
        sb_draft_start(draft, &screen->position->rules);
        lay_what_is_known(screen, draft);
        screen->own = (tui_aim){
            .rules = draft->rules, .cursor = sb_draft_next_room(draft, 0), .takes_lists = true};
        screen->shows_fleet = true;
    } else if (key == TUI_ENTER || key == TUI_ESCAPE) {
        sb_controller_skip_showing(screen->controller, seat);
        screen->left = key == TUI_ESCAPE && input.key != TUI_ESCAPE;
        return SB_OK;
    }
    return tui_screen_obey(screen, key == 'u' ? TUI_UNDO : key, TUI_ON_ANSWERING, error);
}
