#include "tui/game/screen.h"

#include "console/notices.h"

enum { LEAST_LOG_ROWS = 2 };

/* A mark that an answer has overtaken is not shown. */
static void show_pencils(tui_grid *grid, const uint8_t *pencils) {
    for (sb_cell cell = 0; sb_on_grid(grid->rules, cell); cell = sb_next_cell(grid->rules, cell)) {
        if (pencils[cell] != SB_PENCIL_NONE && sb_takes_pencil(sb_board_mark(grid->board, cell))) {
            grid->overlay[cell] =
                pencils[cell] == SB_PENCIL_SHIP ? TUI_PENCILLED_SHIP : TUI_PENCILLED_WATER;
        }
    }
}

void tui_screen_set_for(tui_screen *screen, int viewer) {
    tui_boards_set(&screen->boards, screen->position);
    for (int seat = 0; seat < 2; seat++) {
        const sb_heat *odds = &screen->odds[1 - seat];
        const int shooter = viewer == SB_NOBODY ? (int)screen->task.seat : viewer;
        tui_grid *grid = &screen->boards.grids[seat];
        grid->layout = sb_controller_fleet(screen->controller, (sb_seat)seat, viewer);
        grid->heat =
            odds->known && seat != shooter && screen->position->phase != SB_OVER ? odds : NULL;
        if (!grid->layout && (viewer == 1 - seat || !sb_controller_is_shared(screen->controller))) {
            show_pencils(grid, sb_controller_pencils(screen->controller, (sb_seat)(1 - seat)));
        }
    }
}

void tui_screen_set(tui_screen *screen) {
    tui_screen_set_for(screen, sb_controller_viewer(screen->controller));
}

void tui_screen_draw(tui_screen *screen, tui_keys keys, tui_prompt prompt) {
    tui_arrangement room =
        tui_boards_draw(&screen->boards, &keys, TUI_HEADLINE_ROWS + LEAST_LOG_ROWS, false);
    screen->keys = keys;
    prompt.headline = prompt.headline
                          ? prompt.headline
                          : CONSOLE_TOLD(text_turn, &screen->boards.players, screen->position);
    prompt.aside = tui_boards_aimed(&screen->boards);
    tui_prompt_draw(&room.below, prompt);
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
    return screen->overtaken ? (tui_input){.key = TUI_NO_KEY} : input;
}

int tui_screen_aim(tui_screen *screen, tui_aim *aim, sb_seat owner, int milliseconds) {
    return tui_aim_input(aim, &screen->boards.viewports[owner],
                         tui_boards_look(&screen->boards, tui_screen_read(screen, milliseconds)));
}

static bool may_claim(const tui_screen *screen) {
    return screen->link && client_news(screen->link) & CLIENT_MAY_CLAIM;
}

tui_keys tui_screen_keys(const tui_screen *screen, tui_keys keys) {
    tui_keys_add(&keys, TUI_CLAIM, may_claim(screen) ? _("claim") : NULL);
    tui_keys_add(&keys, TUI_HELP, _("help"));
    tui_keys_add(&keys, TUI_LEAVE, screen->shows_fleet ? _("back") : _("leave"));
    return tui_with_letters(&screen->position->rules, keys);
}

static bool confirm_resigning(const tui_screen *screen, sb_seat seat) {
    tui_page page = {_("Resign"),
                     .keys = {{{TUI_YES, _("yes, resign")}, {TUI_NO, _("no, play on")}}}};
    tui_page_add(&page, TUI_STRONG, _("Resign, and lose this game?"))->term =
        text_name_of(&screen->boards.players, seat);
    return tui_page_run(&page) == TUI_YES;
}

/* An opponent on paper cannot reach the keys, so the person may resign for either seat. */
static sb_status offer_leaving(tui_screen *screen, sb_error *error) {
    const int you = screen->boards.players.you;
    const sb_seat own = you == SB_NOBODY ? screen->task.seat : (sb_seat)you;
    const bool goes_on = screen->position->phase != SB_OVER;
    const bool on_paper =
        sb_controller_role(screen->controller, sb_other_seat(own)) == SB_ROLE_PAPER;
    tui_page page = {_("Leave"),
                     .keys = {{{TUI_CLAIM, may_claim(screen) ? _("claim") : NULL},
                               {'q', _("leave")},
                               {'r', goes_on ? _("resign") : NULL},
                               {'o', goes_on && on_paper ? _("the opponent resigns") : NULL},
                               {TUI_ESCAPE, _("play on")}}}};
    tui_page_add(&page, TUI_STRONG, _("Leave this game?"));
    tui_page_add(&page, TUI_PLAIN, "");
    tui_page_add(&page, TUI_PLAIN,
                 screen->task.kind == SB_TASK_PLACE
                     ? _("A fleet is saved only once all of it is placed.")
                     : _("Every move is saved, so you can continue it later."));
    if (screen->link) {
        tui_page_add(&page, TUI_WARNING, CONSOLE_TOLD(client_tell_deadline, screen->link));
    }
    const int key = tui_page_run(&page);
    const sb_seat seat = key == 'o' ? sb_other_seat(own) : own;
    screen->left = key == 'q';
    if (key == TUI_CLAIM) {
        return client_claim(screen->link, error);
    }
    return (key == 'r' || key == 'o') && confirm_resigning(screen, seat)
               ? sb_controller_resign(screen->controller, seat, error)
               : SB_OK;
}

static sb_status undo(tui_screen *screen, sb_error *error) {
    const sb_volley *marked = sb_controller_marked(screen->controller, screen->task.seat);
    sb_undone undone;
    /* A second undo goes a whole volley further back. */
    for (int left = marked->count == screen->remarked ? marked->count : 0; left > 0; left--) {
        sb_controller_unmark(screen->controller, screen->task.seat, marked->cells[0]);
    }
    screen->remarked = 0;
    SB_TRY(sb_controller_undo(screen->controller, screen->task.seat, &undone, error));
    if (undone.kind == SB_UNDID_PIECE || !tui_screen_has_paper(screen)) {
        return SB_OK;
    }
    console_tell_undone(tui_note_start(TUI_WARNING), &screen->position->rules, &undone);
    /* The slip was most likely in an answer, so the same call is only an Enter away. */
    if (undone.kind == SB_UNDID_MOVE && undone.volley) {
        sb_buffer_printf(&tui_note.text, " %s", _("Enter fires it again."));
        screen->targets[undone.seat].cursor = undone.volley->cells[0];
        screen->remarked = undone.volley->count > 1 ? undone.volley->count : 0;
    }
    for (int i = 0; undone.volley && i < screen->remarked; i++) {
        SB_TRY(sb_controller_mark(screen->controller, undone.seat, undone.volley->cells[i], error));
    }
    return SB_OK;
}

sb_status tui_screen_obey(tui_screen *screen, int key, tui_topic topic, sb_error *error) {
    if (key == TUI_HELP) {
        tui_help(&screen->boards, topic);
    }
    return key == TUI_LEAVE                        ? offer_leaving(screen, error)
           : key == TUI_UNDO                       ? undo(screen, error)
           : key == TUI_CLAIM && may_claim(screen) ? client_claim(screen->link, error)
                                                   : SB_OK;
}
