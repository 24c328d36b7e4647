/* The screen on which a person hides a fleet, or enters one from paper to have it checked. */
#include "tui/game/screen.h"

#include "text/typing.h"

enum { ROWS_BELOW = 4 };

static bool may_bend(const sb_draft *draft) {
    sb_draft bent = {.rules = draft->rules, .now.held = draft->now.held};
    sb_draft_bend(&bent);
    return !sb_pieces_congruent(bent.now.held, draft->now.held);
}

static tui_keys list_keys(const tui_screen *screen, const sb_draft *draft) {
    const bool whole = sb_draft_is_whole(draft);
    const tui_keys keys = {
        {{TUI_ENTER, !whole                ? _("place")
                     : screen->shows_fleet ? _("check")
                                           : _("start")},
         whole ? (tui_key){TUI_PICK_UP, _("pick up")} : (tui_key){TUI_ROTATE, _("rotate")},
         {TUI_MIRROR, whole || sb_piece_is_straight(draft->now.held) ? NULL : _("mirror")},
         {TUI_BEND, !whole && may_bend(draft) ? _("shape") : NULL},
         {TUI_SHUFFLE, screen->shows_fleet ? NULL : _("shuffle")},
         {TUI_UNDO, _("undo")}}};
    return tui_screen_keys(screen, keys);
}

static void draw_what_is_left(const sb_draft *draft, bool showing, tui_box box) {
    const sb_ruleset *rules = draft->rules;
    const sb_fleet *layout = &draft->now.layout;
    uint8_t missing[SB_MAX_SHIPS];
    const int count = sb_fleet_missing_kinds(rules, layout, missing);
    const tui_roster roster =
        tui_roster_of(rules, missing, count, rules->mine_count - layout->mine_count);
    tui_flow(&box, TUI_STRONG, box.height > 2 ? _("Still to place") : "");
    tui_cut_top(&box, box.height > 4);
    tui_roster_draw(tui_cut_top(&box, tui_roster_height(rules, box.width)), &roster);
    tui_cut_top(&box, 1);
    const char *advice =
        showing ? _("Lay the rest as it is on the sheet. Tab takes another ship.")
                : _("Move with the arrows or the mouse, or type a cell. Tab takes another "
                    "ship. Shuffle places the rest for you.");
    if (tui_height(box.width, advice) <= box.height) {
        tui_flow(&box, TUI_FAINT, advice);
    }
}

static const char *task_words(const sb_draft *draft, bool showing) {
    const sb_piece held = draft->now.held;
    if (sb_draft_is_whole(draft)) {
        return showing ? _("The fleet is whole. Press Enter to check it.")
                       : _("The fleet is ready. Press Enter to start.");
    }
    return sb_draft_holds_mine(draft) ? _("Place a mine.")
           : draft->rules->kinds[held.kind].name[0]
               ? console_format(_("Place a ship: %s."),
                                text_kind_name(draft->rules, held.kind).text)
               : console_format(sb_piece_is_straight(held) ? _("Place a ship of length %d.")
                                                           : _("Place a ship of %d cells."),
                                held.size);
}

static void draw_placing(tui_screen *screen, const sb_draft *draft) {
    const tui_keys keys = list_keys(screen, draft);
    const tui_needs needs = {.rules = draft->rules, .grid_count = 1, .rows_below = ROWS_BELOW};
    tui_screen_set_for(screen, SB_NOBODY);
    tui_arrangement room = tui_arrange(tui_boards_frame(&screen->boards, &keys), &needs);
    tui_grid *grid = &screen->boards.grids[screen->task.seat];
    grid->layout = &draft->now.layout;
    grid->cursor = screen->own.cursor;
    grid->latest = (sb_cells){{0}};
    /* In a showing, the hits that stay in sight are those that no ship covers yet. */
    const sb_cells ships = sb_fleet_ship_cells(grid->layout);
    for (sb_cell cell = 0; sb_on_grid(grid->rules, cell); cell = sb_next_cell(grid->rules, cell)) {
        const sb_mark mark = sb_board_mark(grid->board, cell);
        grid->overlay[cell] = sb_cells_has(&ships, cell) ? TEXT_SHIP
                              : mark == SB_MARK_SHOT     ? SB_MARK_SHOT
                                                         : 0;
    }
    const char *clash = "";
    sb_refusal refusal;
    if (!sb_draft_is_whole(draft)) {
        grid->preview = sb_draft_preview(draft, grid->cursor);
        grid->preview_fits = sb_draft_fits(draft, grid->preview, &refusal);
        clash = grid->preview_fits ? "" : CONSOLE_TOLD(text_refusal, draft->rules, &refusal);
    }
    tui_grid_draw(grid, room.grids[0], room.cell_width,
                  &screen->boards.viewports[screen->task.seat]);
    const sb_piece aimed = sb_draft_is_whole(draft) ? sb_one_cell(grid->cursor) : grid->preview;
    const sb_name place = text_ship_name(draft->rules, aimed);
    tui_prompt_draw(&room.below, (tui_prompt){.headline = task_words(draft, screen->shows_fleet),
                                              .typed = screen->own.typed,
                                              .aside = place.text,
                                              .advice = clash});
    const bool beside = room.panel.width > 0 && room.panel.height > room.below.height / 2;
    draw_what_is_left(draft, screen->shows_fleet, beside ? room.panel : room.below);
}

static void pick_up(tui_screen *screen, sb_draft *draft) {
    if (!sb_draft_pick_up(draft, &screen->own.cursor)) {
        sb_buffer_printf(tui_note_start(TUI_BAD), _("There is nothing on %s."),
                         text_cell_name(draft->rules, screen->own.cursor).text);
    }
    screen->own.typed[0] = '\0';
}

static void put_down(tui_screen *screen, sb_draft *draft) {
    sb_piece piece;
    sb_refusal refusal;
    if (!tui_aim_take(&screen->own, true, &piece)) {
        return;
    }
    if (piece.size == 1 && sb_draft_is_whole(draft)) {
        pick_up(screen, draft);
    } else if (sb_draft_lay(draft, piece.size > 1 ? piece : sb_draft_preview(draft, piece.corner),
                            &refusal)) {
        screen->own.cursor = sb_draft_next_room(draft, screen->own.cursor);
    } else {
        text_refusal(tui_note_start(TUI_BAD), draft->rules, &refusal);
    }
}

static sb_status shuffle(tui_screen *screen, sb_error *error) {
    const sb_status status = sb_controller_shuffle(screen->controller, screen->task.seat, error);
    screen->own.typed[0] = '\0';
    if (status != SB_INVALID && status != SB_LIMIT) {
        return status;
    }
    tui_note_say(TUI_BAD, _("No room was found for the rest. Move a ship, or undo."));
    return SB_OK;
}

static sb_status obey(tui_screen *screen, sb_draft *draft, int key, sb_error *error) {
    tui_aim *aim = &screen->own;
    if (key == TUI_ENTER && sb_draft_is_whole(draft) && !aim->typed[0]) {
        return sb_controller_place(screen->controller, screen->task.seat, error);
    }
    const bool spaced = screen->spaced;
    screen->spaced = key == ' ' && aim->typed[0];
    if (key == TUI_NEXT && spaced && !aim->in_list &&
        text_wants_a_longer_ship(draft->rules, &draft->now.layout)) {
        tui_field_edit(aim->typed, sizeof aim->typed, '-'); /* "b2 b5" */
    } else if (key == TUI_ENTER || key == TUI_NEXT ||
               (key == TUI_CLICK && !sb_draft_pick_up(draft, &aim->cursor))) {
        put_down(screen, draft);
    } else if (key == TUI_PICK_UP) {
        pick_up(screen, draft);
    } else if (key == TUI_ROTATE || key == TUI_RIGHT_CLICK || key == ' ') {
        if (sb_draft_is_whole(draft)) {
            pick_up(screen, draft);
        }
        sb_draft_turn(draft);
    } else if (key == TUI_MIRROR || key == TUI_BEND) {
        (key == TUI_MIRROR ? sb_draft_mirror : sb_draft_bend)(draft);
    } else if (key == TUI_LEAVE && screen->shows_fleet) {
        sb_draft_start(draft, draft->rules);
        screen->shows_fleet = false;
        return SB_OK;
    } else if (key == TUI_TAB) {
        sb_draft_hold_next(draft);
    } else if (key == TUI_SHUFFLE && !screen->shows_fleet) {
        return shuffle(screen, error);
    }
    SB_TRY(tui_screen_obey(screen, key, TUI_ON_PLACING, error));
    aim->cursor = key == TUI_UNDO ? sb_draft_next_room(draft, aim->cursor) : aim->cursor;
    return SB_OK;
}

static tui_aim first_aim(const sb_draft *draft) {
    return (tui_aim){
        .rules = draft->rules, .cursor = sb_draft_next_room(draft, 0), .takes_lists = true};
}

sb_status tui_place(tui_screen *screen, sb_error *error) {
    sb_draft *draft = sb_controller_draft(screen->controller, screen->task.seat);
    tui_aim *aim = &screen->own;
    *aim = screen->task_is_new ? first_aim(draft) : *aim;
    draw_placing(screen, draft);
    const tui_input input = tui_screen_read(screen, TUI_FOREVER);
    const int key = tui_aim_input(aim, &screen->boards.viewports[screen->task.seat], input);
    /* Else the cursor could run on unseen, while the ship stands against the edge. */
    if (key == TUI_NO_KEY && input.key != TUI_HOVER && !aim->typed[0] &&
        !sb_draft_is_whole(draft)) {
        aim->cursor = sb_draft_preview(draft, aim->cursor).corner;
    }
    return obey(screen, draft, key, error);
}

/* ---- The offer, at the end, to check a fleet that was on paper ---- */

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
    if (screen->shows_fleet) {
        return tui_place(screen, error);
    }
    const tui_keys keys = {{{'c', _("check the fleet")},
                            {TUI_ENTER, _("skip")},
                            {'u', _("undo")},
                            {TUI_HELP, _("help")},
                            {'q', _("leave")}}};
    tui_screen_set(screen);
    tui_screen_draw(
        screen, keys,
        (tui_prompt){.advice = console_format(
                         _("%s: enter the fleet from the sheet, to check it against every answer?"),
                         tui_boards_name(&screen->boards, seat))});
    const int key = tui_as_latin(tui_boards_look(&screen->boards, tui_read(TUI_FOREVER)).key);
    if (key == 'c') {
        sb_draft *draft = sb_controller_draft(screen->controller, seat);
        sb_draft_start(draft, &screen->position->rules);
        lay_what_is_known(screen, draft);
        screen->own = first_aim(draft);
        screen->shows_fleet = true;
    } else if (key == TUI_ENTER || key == TUI_ESCAPE || key == 'q') {
        sb_controller_skip_showing(screen->controller, seat);
        screen->left = key == 'q';
        return SB_OK;
    }
    return tui_screen_obey(screen, key == 'u' ? TUI_UNDO : key, TUI_ON_ANSWERING, error);
}
