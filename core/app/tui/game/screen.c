#include "tui/game/screen.h"

#include "text/text.h"
#include "tui/board/log.h"
#include "tui/widgets/page.h"

enum { STATUS_ROWS = 2, LEAST_LOG_ROWS = 2 };

void tui_screen_set(tui_screen *screen, int viewer) {
    tui_boards_set(&screen->boards, screen->position);
    for (int seat = 0; seat < 2; seat++) {
        const tui_odds *odds = &screen->odds[1 - seat];
        const int shooter = viewer == SB_NOBODY ? (int)screen->task.seat : viewer;
        tui_grid *grid = &screen->boards.grids[seat];
        grid->layout = sb_controller_fleet(screen->controller, (sb_seat)seat, viewer);
        grid->heat = odds->known && seat != shooter && screen->position->phase != SB_OVER
                         ? odds->heat
                         : NULL;
        grid->heat_exact = odds->exact;
    }
}

void tui_screen_draw_status(const tui_screen *screen, tui_box *box, const char *headline,
                            const char *advice, const char *typed, const char *aside) {
    sb_buffer entry = {0};
    sb_buffer_printf(&entry, " %s_ ", typed);
    tui_box rest = *box;
    rest.width -= 2 + (*typed ? tui_put_right((tui_box){box->y, box->x + box->width / 2,
                                                        box->height, box->width - box->width / 2},
                                              TUI_SELECTED, sb_buffer_string(&entry))
                              : tui_put_right(*box, TUI_WARNING, aside));
    sb_buffer_free(&entry);
    rest.height = tui_min(rest.height, STATUS_ROWS);
    tui_cut_top(box, tui_min(STATUS_ROWS, tui_wrap(rest, 0, TUI_STRONG, headline)));
    if (screen->note.text.size > 0) {
        tui_flow(box, screen->note.role, sb_buffer_string(&screen->note.text));
    } else {
        tui_flow(box, TUI_ACCENT, *advice ? advice : "\n");
    }
}

void tui_screen_draw(tui_screen *screen, const tui_keys *keys, const char *advice,
                     const char *typed) {
    tui_arrangement room =
        tui_boards_draw(&screen->boards, keys, STATUS_ROWS + LEAST_LOG_ROWS, false);
    screen->keys = *keys;
    sb_buffer turn = {0};
    sb_buffer aimed = {0};
    text_turn(&turn, &screen->boards.players, screen->position);
    tui_boards_describe_cursor(&screen->boards, &aimed);
    tui_screen_draw_status(screen, &room.below, sb_buffer_string(&turn), advice, typed,
                           sb_buffer_string(&aimed));
    sb_buffer_free(&turn);
    sb_buffer_free(&aimed);
    if (room.panel.width > 0 && room.panel.height > room.below.height / 2) {
        tui_flow(&room.panel, TUI_STRONG, _("Latest shots"));
        tui_cut_top(&room.panel, 1);
        tui_log_draw(&screen->boards, room.panel);
    } else {
        tui_cut_bottom(&room.below, room.below.height > 2 * LEAST_LOG_ROWS);
        tui_log_draw(&screen->boards, room.below);
    }
}

tui_input tui_screen_read(tui_screen *screen, int milliseconds) {
    const tui_input input = tui_read(milliseconds);
    if (tui_is_deliberate(input.key)) {
        sb_buffer_clear(&screen->note.text);
    }
    return input;
}

int tui_screen_aim(tui_screen *screen, tui_aim *aim, sb_seat owner, int milliseconds) {
    const tui_input input = tui_screen_read(screen, milliseconds);
    return tui_boards_look(&screen->boards, input)
               ? TUI_NO_KEY
               : tui_aim_input(aim, &screen->boards.viewports[owner], input);
}

void tui_screen_add_usual_keys(const tui_screen *screen, tui_keys *keys) {
    tui_keys_add(keys, TUI_HELP, _("help"));
    tui_keys_add_command(keys, &screen->position->rules, TUI_LEAVE, _("leave"));
}

static bool confirm_resigning(void) {
    tui_page page = {.title = _("Resign")};
    tui_page_add(&page, TUI_STRONG, _("Resign, and lose this game?"));
    return tui_page_confirm(&page, _("yes, resign"), _("no, play on"));
}

static sb_status offer_leaving(tui_screen *screen, sb_error *error) {
    tui_page page = {.title = _("Leave")};
    tui_page_add(&page, TUI_STRONG, _("Leave this game?"));
    tui_page_add(&page, TUI_PLAIN, "");
    tui_page_add(&page, TUI_PLAIN,
                 screen->task.kind == SB_TASK_PLACE
                     ? _("A fleet is saved only once all of it is placed.")
                     : _("Every move is saved, so you can continue it later."));
    tui_keys_add(&page.keys, 'q', _("leave"));
    tui_keys_add(&page.keys, 'r', _("resign"));
    tui_keys_add(&page.keys, TUI_ESCAPE, _("play on"));
    const int key = tui_page_run(&page);
    const int you = screen->boards.players.you;
    screen->left = key == 'q';
    return key == 'r' && confirm_resigning()
               ? sb_controller_resign(screen->controller,
                                      you == SB_NOBODY ? screen->task.seat : (sb_seat)you, error)
               : SB_OK;
}

sb_status tui_screen_obey(tui_screen *screen, int key, tui_topic topic, sb_error *error) {
    sb_undone undone;
    if (key == TUI_HELP) {
        tui_help(&screen->boards, topic);
    }
    return key == TUI_LEAVE ? offer_leaving(screen, error)
           : key == TUI_UNDO
               ? sb_controller_undo(screen->controller, screen->task.seat, &undone, error)
               : SB_OK;
}
