#include "tui/game/screen.h"

#include "text/text.h"
#include "text/words.h"
#include "tui/board/log.h"
#include "tui/widgets/field.h"
#include "tui/widgets/page.h"

enum { STATUS_ROWS = 2, LEAST_LOG_ROWS = 2 };

/* A mark that an answer has overtaken is not shown. */
static void show_pencils(tui_grid *grid, const uint8_t *pencils) {
    for (sb_cell cell = 0; sb_on_grid(grid->rules, cell); cell = sb_next_cell(grid->rules, cell)) {
        const sb_mark mark = sb_board_mark(grid->board, cell);
        if (pencils[cell] != SB_PENCIL_NONE && (mark == SB_MARK_UNKNOWN || mark == SB_MARK_SHOT)) {
            grid->overlay[cell] =
                pencils[cell] == SB_PENCIL_SHIP ? TUI_PENCILLED_SHIP : TUI_PENCILLED_WATER;
        }
    }
}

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
        if (!grid->layout && (viewer == 1 - seat || !sb_controller_is_shared(screen->controller))) {
            show_pencils(grid, sb_controller_pencils(screen->controller, (sb_seat)(1 - seat)));
        }
    }
}

void tui_screen_draw_prompt(const tui_screen *screen, tui_box *box, tui_prompt prompt) {
    sb_buffer entry = {0};
    if (prompt.typed && *prompt.typed) {
        sb_buffer_printf(&entry, " %s_ ", tui_field_end(prompt.typed, box->width / 2 - 3));
    }
    const tui_box right = {box->y, box->x + box->width / 2, box->height,
                           box->width - box->width / 2};
    tui_box rest = *box;
    rest.width -= 2 + tui_put_right(right, entry.size > 0 ? TUI_SELECTED : TUI_WARNING,
                                    entry.size > 0 ? sb_buffer_string(&entry) : prompt.aside);
    sb_buffer_free(&entry);
    rest.height = tui_min(rest.height, STATUS_ROWS);
    tui_cut_top(box, tui_min(STATUS_ROWS, tui_wrap(rest, 0, TUI_STRONG, prompt.headline)));
    /* The choices stay in one place, whatever is said under them. */
    if (prompt.choices) {
        const int spared = tui_cut_bottom(box, box->height > 1).height;
        tui_choices_draw(prompt.choices, box);
        box->height += spared;
    }
    if (screen->note.text.size > 0) {
        tui_flow(box, screen->note.role, sb_buffer_string(&screen->note.text));
    } else {
        tui_flow(box, TUI_ACCENT, prompt.advice && *prompt.advice ? prompt.advice : "\n");
    }
}

void tui_screen_draw(tui_screen *screen, const tui_keys *keys, tui_prompt prompt) {
    tui_arrangement room =
        tui_boards_draw(&screen->boards, keys, STATUS_ROWS + LEAST_LOG_ROWS, false);
    screen->keys = *keys;
    sb_buffer turn = {0};
    sb_buffer aimed = {0};
    text_turn(&turn, &screen->boards.players, screen->position);
    tui_boards_describe_cursor(&screen->boards, &aimed);
    prompt.headline = prompt.headline ? prompt.headline : sb_buffer_string(&turn);
    prompt.aside = sb_buffer_string(&aimed);
    tui_screen_draw_prompt(screen, &room.below, prompt);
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
    enum { LISTEN_MS = 300 };
    const bool listens =
        milliseconds == TUI_FOREVER && tui_has_role(screen->controller, SB_ROLE_REMOTE);
    tui_input input = tui_read(listens ? LISTEN_MS : milliseconds);
    input.key = listens && input.key == TUI_TIMEOUT ? TUI_NO_KEY : input.key;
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

static bool confirm_resigning(const tui_screen *screen, sb_seat seat) {
    tui_page page = {.title = _("Resign")};
    tui_page_add(&page, TUI_STRONG, _("Resign, and lose this game?"));
    if ((int)seat != screen->boards.players.you) {
        page.paragraphs[0].term = screen->boards.players.names[seat];
    }
    return tui_page_confirm(&page, _("yes, resign"), _("no, play on"));
}

/* An opponent on paper cannot reach the keys, so the person may resign for either seat. */
static sb_status offer_leaving(tui_screen *screen, sb_error *error) {
    const int you = screen->boards.players.you;
    const sb_seat own = you == SB_NOBODY ? screen->task.seat : (sb_seat)you;
    tui_page page = {.title = _("Leave")};
    tui_page_add(&page, TUI_STRONG, _("Leave this game?"));
    tui_page_add(&page, TUI_PLAIN, "");
    tui_page_add(&page, TUI_PLAIN,
                 screen->task.kind == SB_TASK_PLACE
                     ? _("A fleet is saved only once all of it is placed.")
                     : _("Every move is saved, so you can continue it later."));
    tui_keys_add(&page.keys, 'q', _("leave"));
    if (screen->position->phase != SB_OVER) {
        tui_keys_add(&page.keys, 'r', _("resign"));
        if (sb_controller_role(screen->controller, sb_other_seat(own)) == SB_ROLE_PAPER) {
            tui_keys_add(&page.keys, 'o', _("the opponent resigns"));
        }
    }
    tui_keys_add(&page.keys, TUI_ESCAPE, _("play on"));
    const int key = tui_page_run(&page);
    const sb_seat seat = key == 'o' ? sb_other_seat(own) : own;
    screen->left = key == 'q';
    return (key == 'r' || key == 'o') && confirm_resigning(screen, seat)
               ? sb_controller_resign(screen->controller, seat, error)
               : SB_OK;
}

/* The slip was most likely in an answer, so the same call is only an Enter away. */
static sb_status aim_again(tui_screen *screen, const sb_undone *undone, sb_error *error) {
    screen->targets[undone->seat].cursor = undone->volley->cells[0];
    screen->remarked = undone->volley->count > 1 ? undone->volley->count : 0;
    for (int i = 0; i < screen->remarked; i++) {
        SB_TRY(
            sb_controller_mark(screen->controller, undone->seat, undone->volley->cells[i], error));
    }
    return SB_OK;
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
    sb_buffer *note = tui_note_start(&screen->note, TUI_WARNING);
    if (undone.kind == SB_UNDID_MOVE && undone.piece.size > 0) {
        const bool more = undone.volley && undone.volley->count > 1;
        sb_buffer_printf(note,
                         more
                             ? _("The volley that began at %s is taken back. Enter fires it again.")
                             : _("The move at %s is taken back."),
                         text_ship_name(&screen->position->rules, undone.piece).text);
    } else {
        sb_buffer_text(note, undone.kind == SB_UNDID_NOTHING
                                 ? _("There is nothing more to take back.")
                             : undone.kind == SB_UNDID_MOVE ? _("The last move is taken back.")
                                                            : _("The last answer is taken back."));
    }
    return undone.kind == SB_UNDID_MOVE && undone.volley ? aim_again(screen, &undone, error)
                                                         : SB_OK;
}

sb_status tui_screen_obey(tui_screen *screen, int key, tui_topic topic, sb_error *error) {
    if (key == TUI_HELP) {
        tui_help(&screen->boards, topic);
    }
    return key == TUI_LEAVE  ? offer_leaving(screen, error)
           : key == TUI_UNDO ? undo(screen, error)
                             : SB_OK;
}
