/* The screens on which a person aims at a cell: to fire, or after a mine to reveal it. */
#include "tui/game/screen.h"

#include "console/notices.h"

static bool has_odds(const tui_screen *screen) {
    return !tui_screen_is_for_other(screen) && !screen->link;
}

static tui_keys list_keys(const tui_screen *screen, const sb_view *view, bool ready) {
    const sb_ruleset *rules = view->rules;
    const bool salvo = sb_fires_volleys(rules, view->seat);
    const bool aided = !tui_screen_is_for_other(screen);
    const bool guesses = rules->totals || !sb_sunk_cells_are_told(rules);
    const char *odds = screen->wants_odds[view->seat] ? _("hide odds") : _("odds");
    const tui_keys keys = {
        {{TUI_ARROWS, salvo ? NULL : _("aim")},
         salvo && !ready ? (tui_key){' ', _("mark")} : (tui_key){TUI_ENTER, _("fire")},
         {TUI_UNDO, tui_screen_has_paper(screen) ? _("undo")
                    : salvo                      ? _("unmark")
                                                 : NULL},
         {TUI_SHUFFLE, salvo && aided ? _("at random") : NULL},
         {TUI_PENCIL, guesses && aided ? _("pencil") : NULL},
         {TUI_ODDS, has_odds(screen) ? odds : NULL}}};
    return tui_screen_keys(screen, keys);
}

static void draw_firing(tui_screen *screen, const sb_view *view) {
    const sb_volley *marked = sb_controller_marked(screen->controller, view->seat);
    const bool ready = sb_controller_volley_is_ready(screen->controller, view->seat);
    tui_screen_set(screen);
    tui_grid *target = &screen->boards.grids[sb_other_seat(view->seat)];
    target->cursor = screen->targets[view->seat].cursor;
    for (int i = 0; i < marked->count; i++) {
        target->overlay[marked->cells[i]] = SB_MARK_PENDING;
    }
    sb_buffer *advice = console_text();
    if (sb_shot_limit(view->rules, view->seat) > 0) {
        sb_buffer_printf(advice, "(%s) ", text_shots_left(screen->position, view->seat, 0).text);
    }
    if (sb_fires_volleys(view->rules, view->seat)) {
        sb_buffer_printf(advice,
                         ready ? _("The salvo is ready. Press Enter to fire it.")
                               : _("Marked: %d of %d."),
                         marked->count, view->required);
        sb_buffer_text(advice, " ");
    }
    if (marked->count == 0) {
        sb_buffer_text(
            advice, tui_screen_is_for_other(screen) ? _("Enter the cell that the opponent calls.")
                    : sb_latest_volley(view->log, view->seat) < 0
                        ? _("Aim with the arrows or the mouse, or type a cell such as b7.")
                        : "");
    }
    tui_screen_draw(screen, list_keys(screen, view, ready),
                    (tui_prompt){.advice = sb_buffer_string(advice),
                                 .typed = screen->targets[view->seat].typed});
}

/* Known water may be shot, but hardly anyone means to. */
static sb_status fire_at(tui_screen *screen, const sb_view *view, sb_cell cell, sb_error *error) {
    if (sb_board_mark(view->enemy, cell) == SB_MARK_WATER && !tui_screen_is_for_other(screen) &&
        screen->warned != cell) {
        screen->warned = cell;
        sb_buffer_printf(tui_note_start(TUI_WARNING),
                         _("%s is known water. Do it again to fire there anyway."),
                         text_cell_name(view->rules, cell).text);
        return SB_OK;
    }
    SB_TRY(sb_controller_mark(screen->controller, view->seat, cell, error));
    return sb_controller_fire(screen->controller, view->seat, error);
}

/* `key` is Enter, Space, a comma or a click. Enter never unmarks the cell it has just marked. */
static sb_status choose(tui_screen *screen, const sb_view *view, int key, sb_error *error) {
    sb_controller *controller = screen->controller;
    tui_aim *aim = &screen->targets[view->seat];
    const bool salvo = sb_fires_volleys(view->rules, view->seat);
    const bool plain_enter = key == TUI_ENTER && !aim->typed[0];
    sb_piece target;
    if (salvo && plain_enter && sb_controller_volley_is_ready(controller, view->seat)) {
        screen->remarked = 0;
        return sb_controller_fire(controller, view->seat, error);
    }
    if (!salvo && key != TUI_ENTER && key != TUI_CLICK) {
        tui_note_say(TUI_ACCENT, _("Press Enter to fire."));
        return SB_OK;
    }
    if (!tui_aim_take(aim, false, &target) ||
        (!plain_enter && sb_controller_unmark(controller, view->seat, target.corner))) {
        return SB_OK;
    }
    return salvo ? sb_controller_mark(controller, view->seat, target.corner, error)
                 : fire_at(screen, view, target.corner, error);
}

/* Goes round: a ship, water, nothing. */
static sb_status pencil(tui_screen *screen, tui_aim *aim, sb_error *error) {
    const uint8_t *pencils = sb_controller_pencils(screen->controller, screen->task.seat);
    aim->typed[0] = '\0';
    return sb_controller_pencil(screen->controller, screen->task.seat, aim->cursor,
                                (sb_pencil)((pencils[aim->cursor] + 1) % (SB_PENCIL_WATER + 1)),
                                error);
}

static sb_status find_odds(tui_screen *screen, sb_seat seat, sb_error *error) {
    const sb_hint_and_heat *advice = NULL;
    const sb_status status = sb_controller_hint(screen->controller, seat, &advice, error);
    screen->odds[seat] = status == SB_OK ? advice->heat : (sb_heat){0};
    screen->wants_odds[seat] = status == SB_OK ? advice->heat.known : status != SB_ILLEGAL;
    if (status == SB_OK && !advice->heat.known) {
        tui_note_say(TUI_WARNING, console_no_estimate());
    }
    return status;
}

sb_status tui_fire(tui_screen *screen, sb_error *error) {
    const sb_view view = sb_controller_view(screen->controller, screen->task.seat);
    tui_aim *aim = &screen->targets[view.seat];
    aim->takes_lists = sb_fires_volleys(view.rules, view.seat);
    if (screen->task_is_new) {
        screen->warned = SB_NO_CELL;
        /* The last shot is shown before the odds are worked out. */
        draw_firing(screen, &view);
        tui_show();
    }
    if (screen->wants_odds[view.seat]) {
        SB_TRY(find_odds(screen, view.seat, error));
    }
    draw_firing(screen, &view);
    const int key = tui_screen_aim(screen, aim, sb_other_seat(view.seat), TUI_FOREVER);
    switch (key) {
    case TUI_ENTER:
    case TUI_NEXT:
    case TUI_CLICK:
    case ' ':
        return choose(screen, &view, key, error);
    case TUI_PENCIL:
    case TUI_RIGHT_CLICK:
        return tui_screen_is_for_other(screen) ? SB_OK : pencil(screen, aim, error);
    case TUI_SHUFFLE:
        aim->typed[0] = '\0';
        return aim->takes_lists && !tui_screen_is_for_other(screen)
                   ? sb_controller_mark_at_random(screen->controller, view.seat, error)
                   : SB_OK;
    case TUI_ODDS:
        screen->wants_odds[view.seat] ^= has_odds(screen);
        screen->odds[view.seat].known = false;
        return SB_OK;
    default:
        return tui_screen_obey(screen, key, TUI_ON_FIRING, error);
    }
}

/* ---- Revealing ---- */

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
    const tui_keys keys = {{{TUI_ARROWS, _("choose")},
                            {TUI_ENTER, _("reveal")},
                            {TUI_UNDO, tui_screen_has_paper(screen) ? _("undo") : NULL}}};
    tui_screen_set(screen);
    screen->boards.grids[view.seat].cursor = aim->cursor;
    tui_screen_draw(screen, tui_screen_keys(screen, keys),
                    (tui_prompt){.typed = aim->typed,
                                 .advice = tui_screen_is_for_other(screen)
                                               ? _("Enter the cell that the opponent reveals.")
                                               : _("Choose a ship's cell on your own grid.")});
    const int key = tui_screen_aim(screen, aim, view.seat, TUI_FOREVER);
    sb_piece target;
    if ((key == TUI_ENTER || key == TUI_CLICK) && tui_aim_take(aim, false, &target)) {
        return sb_controller_reveal(screen->controller, view.seat, target.corner, error);
    }
    return tui_screen_obey(screen, key, TUI_ON_FIRING, error);
}
