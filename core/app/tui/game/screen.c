#include "tui/game/screen.h"

#include "text/text.h"
#include "tui/board/log.h"
#include "tui/widgets/field.h"
#include "tui/widgets/page.h"

#include <limits.h>

enum { STATUS_ROWS = 2, LEAST_LOG_ROWS = 2 };

void tui_screen_start(tui_screen *screen, sb_session *session) {
    const sb_header *header = sb_session_header(session);
    *screen = (tui_screen){
        .session = session, .game = sb_session_game(session), .viewer = tui_only_person(header)};
    tui_boards_start(&screen->boards, header, screen->viewer);
    for (int seat = 0; seat < 2; seat++) {
        screen->seats[seat].aim = tui_aim_at_centre(&screen->game->position.rules);
    }
    tui_screen_set(screen);
}

void tui_screen_free(tui_screen *screen) {
    sb_odds_free(screen->odds);
    sb_buffer_free(&screen->note.text);
}

static int ask_about_saving(const tui_screen *screen, const sb_error *error) {
    const char *path = sb_session_path(screen->session);
    tui_page page = {.title = _("The game could not be saved")};
    tui_page_add(&page, TUI_BAD, error->message);
    if (path) {
        tui_page_add(&page, TUI_FAINT, path);
    }
    tui_page_add(&page, TUI_PLAIN, "");
    tui_page_add(&page, TUI_PLAIN,
                 _("The last move is not shown until it is saved. Make room and try again, or save "
                   "the game somewhere else. If you leave now, that one move is lost."));
    tui_keys_add(&page.keys, TUI_ENTER, _("try again"));
    tui_keys_add(&page.keys, 's', _("save elsewhere"));
    tui_keys_add(&page.keys, TUI_ESCAPE, _("leave"));
    tui_input_discard();
    return tui_page_run(&page);
}

static sb_status save_as(tui_screen *screen, const char *path, sb_error *error) {
    const sb_save_options options = {.path = path, .no_source = screen->no_source};
    return sb_session_save_as(screen->session, &options, error);
}

static sb_status save(tui_screen *screen, sb_error *error) {
    return sb_session_path(screen->session) ? sb_session_save(screen->session, error)
                                            : save_as(screen, NULL, error);
}

/* `status` is that of the first try. */
static sb_status insist_on_saving(tui_screen *screen, sb_status status, sb_error *error) {
    char typed[PATH_MAX] = "";
    while (status != SB_OK) {
        const int key = ask_about_saving(screen, error);
        if (key == TUI_ESCAPE) {
            screen->unsaved = true;
            return status;
        }
        sb_buffer path = {0};
        if (key == TUI_ENTER) {
            status = save(screen, error);
        } else if (tui_ask_path(_("Save as"), typed, sizeof typed, &path)) {
            status = save_as(screen, sb_buffer_string(&path), error);
        }
        sb_buffer_free(&path);
    }
    return SB_OK;
}

sb_status tui_screen_submit(tui_screen *screen, const sb_move *action, sb_error *error) {
    const int events = sb_referee_event_count(screen->game);
    sb_status status = sb_session_submit(screen->session, action, error);
    if (sb_referee_event_count(screen->game) == events) {
        return status;
    }
    if (!sb_session_path(screen->session)) {
        status = save(screen, error);
    }
    return insist_on_saving(screen, status, error);
}

sb_status tui_screen_step(tui_screen *screen, sb_error *error) {
    const int events = sb_referee_event_count(screen->game);
    const sb_status status = sb_session_step(screen->session, error);
    return sb_referee_event_count(screen->game) == events ? status
                                                          : insist_on_saving(screen, status, error);
}

static bool confirm_resigning(void) {
    tui_page page = {.title = _("Resign")};
    tui_page_add(&page, TUI_STRONG, _("Resign, and lose this game?"));
    return tui_page_confirm(&page, _("yes, resign"), _("no, play on"));
}

sb_status tui_screen_offer_leaving(tui_screen *screen, sb_error *error) {
    tui_page page = {.title = _("Leave")};
    tui_page_add(&page, TUI_STRONG, _("Leave this game?"));
    tui_page_add(&page, TUI_PLAIN, "");
    tui_page_add(&page, TUI_PLAIN,
                 screen->game->position.phase == SB_PLACING
                     ? _("A fleet is saved only once all of it is placed.")
                     : _("Every move is saved, so you can continue it later."));
    tui_keys_add(&page.keys, 'q', _("leave"));
    tui_keys_add(&page.keys, 'r', _("resign"));
    tui_keys_add(&page.keys, TUI_ESCAPE, _("play on"));
    const int key = tui_page_run(&page);
    screen->left = key == 'q';
    if (key == 'r' && confirm_resigning()) {
        return tui_screen_submit(
            screen, &(sb_move){.kind = SB_MOVE_RESIGN, .seat = screen->game->position.turn}, error);
    }
    return SB_OK;
}

void tui_screen_set(tui_screen *screen) {
    tui_boards_set(&screen->boards, &screen->game->position);
    if (screen->viewer != TEXT_NOBODY) {
        screen->boards.grids[screen->viewer].layout =
            sb_referee_fleet(screen->game, (sb_seat)screen->viewer);
    }
    if (screen->viewer != TEXT_NOBODY && screen->seats[screen->viewer].has_odds) {
        tui_grid *target = &screen->boards.grids[sb_other_seat((sb_seat)screen->viewer)];
        target->heat = screen->seats[screen->viewer].odds;
        target->heat_exact = screen->seats[screen->viewer].odds_exact;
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
    text_turn(&turn, &screen->boards.players, &screen->game->position);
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

tui_input tui_screen_read(tui_screen *screen) {
    const tui_input input = tui_read(TUI_FOREVER);
    if (tui_is_deliberate(input.key)) {
        sb_buffer_clear(&screen->note.text);
    }
    return input;
}
