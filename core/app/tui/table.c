#include "tui/table.h"

#include "text/text.h"
#include "tui/field.h"
#include "tui/log.h"
#include "tui/page.h"

#include <limits.h>

enum { STATUS_ROWS = 2, LEAST_LOG_ROWS = 2 };

void tui_table_start(tui_table *table, sb_session *session) {
    const sb_header *header = sb_session_header(session);
    *table = (tui_table){
        .session = session, .game = sb_session_game(session), .viewer = tui_only_person(header)};
    tui_boards_start(&table->boards, header, table->viewer);
    for (int seat = 0; seat < 2; seat++) {
        table->seats[seat].aim = tui_aim_at_centre(&table->game->position.rules);
    }
    tui_table_set(table);
}

void tui_table_free(tui_table *table) {
    sb_odds_free(table->odds);
    sb_buffer_free(&table->note.text);
}

static int ask_about_saving(const tui_table *table, const sb_error *error) {
    const char *path = sb_session_path(table->session);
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

static sb_status save_as(tui_table *table, const char *path, sb_error *error) {
    const sb_save_options options = {.path = path, .no_source = table->no_source};
    return sb_session_save_as(table->session, &options, error);
}

static sb_status save(tui_table *table, sb_error *error) {
    return sb_session_path(table->session) ? sb_session_save(table->session, error)
                                           : save_as(table, NULL, error);
}

/* `status` is that of the first try. */
static sb_status insist_on_saving(tui_table *table, sb_status status, sb_error *error) {
    char typed[PATH_MAX] = "";
    while (status != SB_OK) {
        const int key = ask_about_saving(table, error);
        if (key == TUI_ESCAPE) {
            table->unsaved = true;
            return status;
        }
        sb_buffer path = {0};
        if (key == TUI_ENTER) {
            status = save(table, error);
        } else if (tui_ask_path(_("Save as"), typed, sizeof typed, &path)) {
            status = save_as(table, sb_buffer_string(&path), error);
        }
        sb_buffer_free(&path);
    }
    return SB_OK;
}

sb_status tui_table_submit(tui_table *table, const sb_move *action, sb_error *error) {
    const int events = sb_referee_event_count(table->game);
    sb_status status = sb_session_submit(table->session, action, error);
    if (sb_referee_event_count(table->game) == events) {
        return status;
    }
    if (!sb_session_path(table->session)) {
        status = save(table, error);
    }
    return insist_on_saving(table, status, error);
}

sb_status tui_table_step(tui_table *table, sb_error *error) {
    const int events = sb_referee_event_count(table->game);
    const sb_status status = sb_session_step(table->session, error);
    return sb_referee_event_count(table->game) == events ? status
                                                         : insist_on_saving(table, status, error);
}

static bool confirm_resigning(void) {
    tui_page page = {.title = _("Resign")};
    tui_page_add(&page, TUI_STRONG, _("Resign, and lose this game?"));
    tui_keys_add(&page.keys, 'y', _("yes, resign"));
    tui_keys_add(&page.keys, 'n', _("no, play on"));
    return tui_page_run(&page) == 'y';
}

sb_status tui_table_offer_leaving(tui_table *table, sb_error *error) {
    tui_page page = {.title = _("Leave")};
    tui_page_add(&page, TUI_STRONG, _("Leave this game?"));
    tui_page_add(&page, TUI_PLAIN, "");
    tui_page_add(&page, TUI_PLAIN,
                 table->game->position.phase == SB_PLACING
                     ? _("A fleet is saved only once all of it is placed.")
                     : _("Every move is saved, so you can continue it later."));
    tui_keys_add(&page.keys, 'q', _("leave"));
    tui_keys_add(&page.keys, 'r', _("resign"));
    tui_keys_add(&page.keys, TUI_ESCAPE, _("play on"));
    const int key = tui_page_run(&page);
    table->left = key == 'q';
    if (key == 'r' && confirm_resigning()) {
        return tui_table_submit(
            table, &(sb_move){.kind = SB_MOVE_RESIGN, .seat = table->game->position.turn}, error);
    }
    return SB_OK;
}

void tui_table_set(tui_table *table) {
    tui_boards_set(&table->boards, table->game, table->viewer == SB_SEAT_A,
                   table->viewer == SB_SEAT_B);
    if (table->viewer != TEXT_NOBODY && table->seats[table->viewer].has_odds) {
        tui_grid *target = &table->boards.grids[sb_other_seat((sb_seat)table->viewer)];
        target->heat = table->seats[table->viewer].odds;
        target->heat_exact = table->seats[table->viewer].odds_exact;
    }
}

void tui_table_draw_status(const tui_table *table, tui_box *box, const char *headline,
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
    if (table->note.text.size > 0) {
        tui_flow(box, table->note.role, sb_buffer_string(&table->note.text));
    } else {
        tui_flow(box, TUI_ACCENT, *advice ? advice : "\n");
    }
}

void tui_table_draw(tui_table *table, const tui_keys *keys, const char *advice, const char *typed) {
    tui_arrangement room =
        tui_boards_draw(&table->boards, keys, STATUS_ROWS + LEAST_LOG_ROWS, false);
    table->keys = *keys;
    sb_buffer turn = {0};
    sb_buffer aimed = {0};
    text_turn(&turn, &table->boards.players, table->game);
    tui_boards_describe_cursor(&table->boards, &aimed);
    tui_table_draw_status(table, &room.below, sb_buffer_string(&turn), advice, typed,
                          sb_buffer_string(&aimed));
    sb_buffer_free(&turn);
    sb_buffer_free(&aimed);
    if (room.panel.width > 0 && room.panel.height > room.below.height / 2) {
        tui_flow(&room.panel, TUI_STRONG, _("Latest shots"));
        tui_cut_top(&room.panel, 1);
        tui_log_draw(&table->boards, room.panel);
    } else {
        tui_cut_bottom(&room.below, room.below.height > 2 * LEAST_LOG_ROWS);
        tui_log_draw(&table->boards, room.below);
    }
}

tui_input tui_table_read(tui_table *table) {
    const tui_input input = tui_read(TUI_FOREVER);
    if (tui_is_deliberate(input.key)) {
        sb_buffer_clear(&table->note.text);
    }
    return input;
}
