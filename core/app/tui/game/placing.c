/* The screen on which a person hides a fleet. */
#include "tui/game/turns.h"

#include "text/cells.h"
#include "text/text.h"
#include "tui/board/help.h"
#include "tui/board/roster.h"
#include "tui/game/dock.h"

enum { ROWS_BELOW = 4 };

typedef struct placing {
    tui_screen *screen;
    tui_dock dock;
    tui_aim aim;
    tui_viewport viewport;
} placing;

static bool is_complete(const placing *work) {
    return work->dock.now.held == TUI_NOTHING;
}

static tui_keys list_keys(const placing *work) {
    const sb_ruleset *rules = work->dock.rules;
    tui_keys keys = {0};
    if (is_complete(work)) {
        tui_keys_add(&keys, TUI_ENTER, _("start"));
        tui_keys_add_command(&keys, rules, TUI_PICK_UP, _("pick up"));
    } else {
        tui_keys_add(&keys, TUI_ENTER, _("place"));
        tui_keys_add_command(&keys, rules, TUI_ROTATE, _("rotate"));
    }
    tui_keys_add_command(&keys, rules, TUI_SHUFFLE, _("shuffle"));
    tui_keys_add_command(&keys, rules, TUI_UNDO, _("undo"));
    tui_keys_add(&keys, TUI_HELP, _("help"));
    tui_keys_add_command(&keys, rules, TUI_LEAVE, _("leave"));
    return keys;
}

static void draw_what_is_left(const placing *work, tui_box box) {
    const sb_ruleset *rules = work->dock.rules;
    const sb_fleet *layout = &work->dock.now.layout;
    uint8_t missing[SB_MAX_SHIPS];
    const int count = sb_fleet_missing_kinds(rules, layout, missing);
    const tui_roster roster =
        tui_roster_of(rules, missing, count, rules->mine_count - layout->mine_count);
    tui_flow(&box, TUI_STRONG, box.height > 2 ? _("Still to place") : "");
    tui_cut_top(&box, box.height > 4);
    tui_roster_draw(tui_cut_top(&box, tui_roster_height(rules, box.width)), &roster);
    tui_cut_top(&box, 1);
    const char *advice = _("Move with the arrows or the mouse, or type a cell. Tab takes another "
                           "ship. Shuffle places the rest for you.");
    if (tui_height(box.width, advice) <= box.height) {
        tui_flow(&box, TUI_FAINT, advice);
    }
}

static void tell_task(const placing *work, sb_buffer *out) {
    const int held = work->dock.now.held;
    if (held == TUI_NOTHING) {
        sb_buffer_text(out, _("The fleet is ready. Press Enter to start."));
    } else if (held == TUI_A_MINE) {
        sb_buffer_text(out, _("Place a mine."));
    } else {
        sb_buffer_printf(out, _("Place a ship of length %d."), held);
    }
}

static void draw(placing *work) {
    tui_screen *screen = work->screen;
    const tui_keys keys = list_keys(work);
    const tui_needs needs = {.rules = work->dock.rules, .grid_count = 1, .rows_below = ROWS_BELOW};
    tui_arrangement room = tui_arrange(tui_boards_frame(&screen->boards, &keys), &needs);
    tui_grid grid = screen->boards.grids[screen->game->position.turn];
    grid.layout = &work->dock.now.layout;
    grid.cursor = work->aim.cursor;
    sb_buffer task = {0};
    sb_buffer clash = {0};
    sb_refusal refusal;
    if (!is_complete(work)) {
        grid.preview = tui_dock_preview(&work->dock, work->aim.cursor);
        grid.preview_fits = tui_dock_fits(&work->dock, grid.preview, &refusal);
        if (!grid.preview_fits) {
            text_refusal(&clash, work->dock.rules, &refusal);
        }
    }
    tui_grid_draw(&grid, room.grids[0], room.cell_width, &work->viewport);
    tell_task(work, &task);
    tui_screen_draw_status(
        screen, &room.below, sb_buffer_string(&task), sb_buffer_string(&clash), work->aim.typed,
        text_ship_name(work->dock.rules,
                       is_complete(work) ? sb_one_cell(grid.cursor) : grid.preview)
            .text);
    if (room.panel.width > 0 && room.panel.height > room.below.height / 2) {
        draw_what_is_left(work, room.panel);
    } else {
        draw_what_is_left(work, room.below);
    }
    sb_buffer_free(&task);
    sb_buffer_free(&clash);
}

static void pick_up(placing *work) {
    if (!tui_dock_pick_up(&work->dock, &work->aim.cursor)) {
        sb_buffer_printf(tui_note_start(&work->screen->note, TUI_BAD), _("There is nothing on %s."),
                         text_cell_name(work->dock.rules, work->aim.cursor).text);
    }
    work->aim.typed[0] = '\0';
}

static void put_down(placing *work) {
    sb_piece piece;
    sb_refusal refusal;
    if (!tui_aim_take(&work->aim, true, &piece, &work->screen->note)) {
        return;
    }
    if (piece.size == 1 && is_complete(work)) {
        pick_up(work);
        return;
    }
    piece = piece.size > 1 ? piece : tui_dock_preview(&work->dock, sb_piece_first(piece));
    if (tui_dock_place(&work->dock, piece, &refusal)) {
        work->aim.cursor = tui_dock_next_room(&work->dock, work->aim.cursor);
    } else {
        text_refusal(tui_note_start(&work->screen->note, TUI_BAD), work->dock.rules, &refusal);
    }
}

static sb_status shuffle(placing *work, sb_error *error) {
    const sb_ruleset *rules = work->dock.rules;
    const sb_fleet *by_hand = &work->dock.now.by_hand;
    const sb_fleet nothing = {0};
    const bool has_rest = sb_fleet_piece_count(by_hand) < rules->ship_count + rules->mine_count;
    sb_fleet whole;
    const sb_status status =
        sb_session_complete(work->screen->session, work->screen->game->position.turn,
                            has_rest ? by_hand : &nothing, &whole, error);
    if (status == SB_INVALID || status == SB_LIMIT) {
        sb_buffer_text(tui_note_start(&work->screen->note, TUI_BAD),
                       _("No room was found for the rest. Move a ship, or undo."));
        return SB_OK;
    }
    if (status == SB_OK) {
        tui_dock_fill(&work->dock, &whole);
        work->dock.now.by_hand = has_rest ? *by_hand : nothing;
        work->aim.typed[0] = '\0';
    }
    return status;
}

static sb_status obey(placing *work, int key, sb_error *error) {
    tui_screen *screen = work->screen;
    switch (key) {
    case TUI_ENTER:
        if (is_complete(work) && !work->aim.typed[0]) {
            const sb_move action = {.kind = SB_MOVE_PLACE,
                                    .seat = screen->game->position.turn,
                                    .layout = work->dock.now.layout};
            return tui_screen_submit(screen, &action, error);
        }
        put_down(work);
        break;
    case TUI_NEXT:
        put_down(work);
        break;
    case TUI_CLICK:
        if (!tui_dock_pick_up(&work->dock, &work->aim.cursor)) {
            put_down(work);
        }
        break;
    case TUI_PICK_UP:
        pick_up(work);
        break;
    case TUI_ROTATE:
    case TUI_RIGHT_CLICK:
    case ' ':
        if (is_complete(work)) {
            pick_up(work);
        }
        work->dock.now.down = !work->dock.now.down;
        break;
    case TUI_TAB:
        tui_dock_hold_next(&work->dock);
        break;
    case TUI_UNDO:
        if (tui_dock_undo(&work->dock)) {
            work->aim.cursor = tui_dock_next_room(&work->dock, work->aim.cursor);
        }
        break;
    case TUI_SHUFFLE:
        return shuffle(work, error);
    case TUI_HELP:
        tui_help(&screen->boards, TUI_ON_PLACING);
        break;
    case TUI_LEAVE:
        return tui_screen_offer_leaving(screen, error);
    default:
        break;
    }
    return SB_OK;
}

static int read_command(placing *work) {
    const tui_input input = tui_screen_read(work->screen);
    const int key = tui_aim_input(&work->aim, &work->viewport, input);
    /* Else the cursor could run on unseen, while the ship stands against the edge. */
    if (key == TUI_NO_KEY && input.key != TUI_HOVER && !work->aim.typed[0]) {
        work->aim.cursor = tui_dock_preview(&work->dock, work->aim.cursor).corner;
    }
    return key;
}

sb_status tui_place(tui_screen *screen, sb_error *error) {
    placing work = {.screen = screen,
                    .aim = {.rules = &screen->game->position.rules, .takes_lists = true}};
    tui_dock_start(&work.dock, &screen->game->position.rules);
    tui_screen_set(screen);
    const int events = sb_referee_event_count(screen->game);
    sb_status status = SB_OK;
    while (status == SB_OK && tui_screen_is_open(screen) &&
           sb_referee_event_count(screen->game) == events) {
        draw(&work);
        status = obey(&work, read_command(&work), error);
    }
    tui_dock_free(&work.dock);
    return status;
}
