/* The screen on which a person aims, marks a salvo and fires. */
#include "tui/game/turns.h"

#include "odds/review/heat.h"
#include "play/volleys.h"
#include "text/cells.h"
#include "text/text.h"
#include "tui/board/help.h"

#include <string.h>

typedef struct firing {
    tui_screen *screen;
    tui_seat *seat;
    sb_view view;
    bool marks; /* cells are marked first, and fired together */
    sb_volley volley;
    bool odds_are_fresh;
    sb_cell warned; /* known water that the person has been told of, or SB_NO_CELL */
    bool fired;
} firing;

static bool is_ready(const firing *work) {
    return work->volley.count >= tui_max(1, work->view.required);
}

static tui_keys list_keys(const firing *work) {
    const sb_ruleset *rules = work->view.rules;
    tui_keys keys = {0};
    if (work->marks) {
        tui_keys_add(&keys, is_ready(work) ? TUI_ENTER : ' ',
                     is_ready(work) ? _("fire") : _("mark"));
        tui_keys_add_command(&keys, rules, TUI_UNDO, _("unmark"));
        tui_keys_add_command(&keys, rules, TUI_SHUFFLE, _("at random"));
    } else {
        tui_keys_add_group(&keys, tui_glyph("←↑↓→", _("Arrows")), _("aim"));
        tui_keys_add(&keys, TUI_ENTER, _("fire"));
    }
    tui_keys_add_command(&keys, rules, TUI_ODDS,
                         work->seat->wants_odds ? _("hide odds") : _("odds"));
    tui_keys_add(&keys, TUI_HELP, _("help"));
    tui_keys_add_command(&keys, rules, TUI_LEAVE, _("leave"));
    return keys;
}

static void draw(const firing *work) {
    tui_screen *screen = work->screen;
    tui_screen_set(screen);
    tui_grid *target = &screen->boards.grids[sb_other_seat(work->view.seat)];
    target->cursor = work->seat->aim.cursor;
    for (int i = 0; i < work->volley.count; i++) {
        target->overlay[work->volley.cells[i]] = SB_MARK_PENDING;
    }
    sb_buffer advice = {0};
    if (work->marks && is_ready(work)) {
        sb_buffer_text(&advice, _("The salvo is ready. Press Enter to fire it."));
    } else if (work->marks) {
        sb_buffer_printf(&advice, _("Marked: %d of %d."), work->volley.count, work->view.required);
    } else if (sb_latest_volley(work->view.log, work->view.seat) < 0) {
        sb_buffer_text(&advice, _("Aim with the arrows or the mouse, or type a cell such as b7."));
    }
    const tui_keys keys = list_keys(work);
    tui_screen_draw(screen, &keys, sb_buffer_string(&advice), work->seat->aim.typed);
    sb_buffer_free(&advice);
}

/* One hint pays for a volley's odds, however often they are switched on and off. */
static sb_status record_hint(firing *work, sb_error *error) {
    const sb_log *log = work->view.log;
    if (log->entries[log->entry_count - 1].kind == SB_MOVE_HINT) {
        return SB_OK;
    }
    const sb_move hint = {.kind = SB_MOVE_HINT, .seat = work->view.seat};
    sb_refusal refusal;
    if (!sb_view_check(&work->view, &hint, &refusal)) {
        text_refusal(tui_note_start(&work->screen->note, TUI_BAD), work->view.rules, &refusal);
        work->seat->wants_odds = false;
        return SB_OK;
    }
    return tui_screen_submit(work->screen, &hint, error);
}

static sb_status refresh_odds(firing *work, sb_error *error) {
    tui_screen *screen = work->screen;
    tui_seat *seat = work->seat;
    if (seat->wants_odds && !work->odds_are_fresh) {
        draw(work);
        tui_show();
        SB_TRY(record_hint(work, error));
    }
    if (seat->wants_odds && !work->odds_are_fresh) {
        if (!screen->odds) {
            SB_TRY(sb_odds_new(&screen->odds, error));
        }
        sb_random random;
        sb_session_random(screen->session, screen->game->position.turn, SB_FOR_HINT, &random, NULL);
        sb_heat heat;
        SB_TRY(sb_heat_find(screen->odds, work->view.position, sb_other_seat(work->view.seat),
                            SB_EFFORT_PLAY, sb_random_next(&random), &heat, error));
        for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
            seat->odds[cell] = (float)heat.chances[cell];
        }
        seat->odds_exact = heat.exact;
        work->odds_are_fresh = true;
    }
    seat->has_odds = seat->wants_odds;
    return SB_OK;
}

static bool mark(firing *work, sb_cell cell) {
    sb_refusal refusal;
    if (!sb_view_check_target(&work->view, &work->volley, cell, &refusal)) {
        text_refusal(tui_note_start(&work->screen->note, TUI_BAD), work->view.rules, &refusal);
        return false;
    }
    work->volley.cells[work->volley.count++] = cell;
    return true;
}

static bool unmark(firing *work, sb_cell cell) {
    sb_volley *volley = &work->volley;
    for (int i = 0; i < volley->count; i++) {
        if (volley->cells[i] == cell) {
            volley->count--;
            memmove(&volley->cells[i], &volley->cells[i + 1],
                    (size_t)(volley->count - i) * sizeof cell);
            return true;
        }
    }
    return false;
}

static void mark_at_random(firing *work) {
    const sb_ruleset *rules = work->view.rules;
    sb_cell cells[SB_MAX_CELLS];
    int count = 0;
    sb_refusal refusal;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        if (sb_mark_is_open(sb_board_mark(work->view.enemy, cell)) &&
            sb_view_check_target(&work->view, &work->volley, cell, &refusal)) {
            cells[count++] = cell;
        }
    }
    sb_random random;
    sb_session_random(work->screen->session, work->screen->game->position.turn, SB_FOR_HELPERS,
                      &random, NULL);
    while (!is_ready(work) && count > 0) {
        const int drawn = sb_random_below(&random, count);
        mark(work, cells[drawn]);
        cells[drawn] = cells[--count];
    }
}

static sb_status fire(firing *work, sb_error *error) {
    work->fired = true;
    const sb_move action = {.kind = SB_MOVE_FIRE, .seat = work->view.seat, .volley = work->volley};
    return tui_screen_submit(work->screen, &action, error);
}

/* Known water may be shot, but hardly anyone means to. */
static sb_status fire_at(firing *work, sb_cell cell, sb_error *error) {
    if (sb_board_mark(work->view.enemy, cell) == SB_MARK_WATER && work->warned != cell) {
        work->warned = cell;
        sb_buffer_printf(tui_note_start(&work->screen->note, TUI_WARNING),
                         _("%s is known water. Do it again to fire there anyway."),
                         text_cell_name(work->view.rules, cell).text);
        return SB_OK;
    }
    return mark(work, cell) ? fire(work, error) : SB_OK;
}

/* `key` is Enter, Space or a click. Enter never unmarks the cell it has just marked. */
static sb_status choose(firing *work, int key, sb_error *error) {
    const bool plain_enter = key == TUI_ENTER && !work->seat->aim.typed[0];
    if (work->marks && plain_enter && is_ready(work)) {
        return fire(work, error);
    }
    if (!work->marks && key != TUI_ENTER && key != TUI_CLICK) {
        sb_buffer_text(tui_note_start(&work->screen->note, TUI_ACCENT), _("Press Enter to fire."));
        return SB_OK;
    }
    sb_piece target;
    if (!tui_aim_take(&work->seat->aim, false, &target, &work->screen->note)) {
        return SB_OK;
    }
    if (!work->marks) {
        return fire_at(work, sb_piece_first(target), error);
    }
    if (plain_enter || !unmark(work, sb_piece_first(target))) {
        mark(work, sb_piece_first(target));
    }
    return SB_OK;
}

static sb_status obey(firing *work, int key, sb_error *error) {
    switch (key) {
    case TUI_ENTER:
    case TUI_NEXT:
    case TUI_CLICK:
    case TUI_RIGHT_CLICK:
    case ' ':
        return choose(work, key, error);
    case TUI_UNDO:
        work->volley.count = tui_max(0, work->volley.count - 1);
        break;
    case TUI_SHUFFLE:
        if (work->marks) {
            work->seat->aim.typed[0] = '\0';
            mark_at_random(work);
        }
        break;
    case TUI_ODDS:
        work->seat->wants_odds = !work->seat->wants_odds;
        break;
    case TUI_HELP:
        tui_help(&work->screen->boards, TUI_ON_FIRING);
        break;
    case TUI_LEAVE:
        return tui_screen_offer_leaving(work->screen, error);
    default:
        break;
    }
    return SB_OK;
}

sb_status tui_fire(tui_screen *screen, sb_error *error) {
    const sb_referee *game = screen->game;
    firing work = {.screen = screen,
                   .seat = &screen->seats[game->position.turn],
                   .view = sb_referee_view(game, game->position.turn),
                   .marks = game->position.rules.salvo != SB_SALVO_OFF &&
                            game->position.rules.salvo != 1,
                   .warned = SB_NO_CELL};
    work.seat->aim.takes_lists = work.marks;
    const tui_viewport *viewport = &screen->boards.viewports[sb_other_seat(game->position.turn)];
    while (tui_screen_is_open(screen) && !work.fired && game->position.phase != SB_OVER) {
        SB_TRY(refresh_odds(&work, error));
        draw(&work);
        const tui_input input = tui_screen_read(screen);
        if (!tui_boards_look(&screen->boards, input)) {
            SB_TRY(obey(&work, tui_aim_input(&work.seat->aim, viewport, input), error));
        }
    }
    return SB_OK;
}
