/* The screen on which a person who struck a mine gives away a cell of their own. */
#include "tui/game/tasks.h"

#include "text/text.h"

/* Off the ships if it can be, so that an Enter too many gives nothing away. */
static sb_cell harmless_cell(const sb_view *view) {
    for (sb_cell cell = 0; sb_on_grid(view->rules, cell); cell = sb_next_cell(view->rules, cell)) {
        const text_state state = text_state_at(view->own, view->layout, cell);
        if (state != (view->layout->ship_count > 0 ? TEXT_SHIP : SB_MARK_UNKNOWN)) {
            return cell;
        }
    }
    return 0;
}

sb_status tui_reveal(tui_screen *screen, sb_error *error) {
    const sb_view view = sb_controller_view(screen->controller, screen->task.seat);
    tui_aim *aim = &screen->own;
    if (screen->task_is_new) {
        *aim = (tui_aim){.rules = view.rules, .cursor = harmless_cell(&view)};
    }
    tui_keys keys = {0};
    tui_keys_add_group(&keys, tui_glyph("←↑↓→", _("Arrows")), _("choose"));
    tui_keys_add(&keys, TUI_ENTER, _("reveal"));
    if (tui_screen_has_paper(screen)) {
        tui_keys_add_command(&keys, view.rules, TUI_UNDO, _("undo"));
    }
    tui_screen_add_usual_keys(screen, &keys);
    tui_screen_set(screen, sb_controller_viewer(screen->controller));
    screen->boards.grids[view.seat].cursor = aim->cursor;
    const bool for_other = screen->boards.players.you == (int)sb_other_seat(view.seat);
    tui_screen_draw(screen, &keys,
                    (tui_prompt){.typed = aim->typed,
                                 .advice = for_other
                                               ? _("Enter the cell that the opponent reveals.")
                                               : _("Choose a ship's cell on your own grid.")});
    const int key = tui_screen_aim(screen, aim, view.seat, TUI_FOREVER);
    sb_piece target;
    if ((key == TUI_ENTER || key == TUI_CLICK) &&
        tui_aim_take(aim, false, &target, &screen->note)) {
        return sb_controller_reveal(screen->controller, view.seat, target.corner, error);
    }
    return tui_screen_obey(screen, key, TUI_ON_FIRING, error);
}
