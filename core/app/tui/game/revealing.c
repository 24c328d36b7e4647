/* The screen on which a person who struck a mine gives away a cell of their own. */
#include "tui/game/turns.h"

#include "text/text.h"
#include "tui/board/help.h"

static void draw(tui_screen *screen, const tui_aim *aim) {
    tui_keys keys = {0};
    tui_keys_add_group(&keys, tui_glyph("←↑↓→", _("Arrows")), _("choose"));
    tui_keys_add(&keys, TUI_ENTER, _("reveal"));
    tui_keys_add(&keys, TUI_HELP, _("help"));
    tui_keys_add_command(&keys, aim->rules, TUI_LEAVE, _("leave"));
    tui_screen_set(screen);
    screen->boards.grids[screen->game->position.turn].cursor = aim->cursor;
    tui_screen_draw(screen, &keys, _("Choose a ship's cell on your own grid."), aim->typed);
}

static sb_status reveal(tui_screen *screen, tui_aim *aim, sb_error *error) {
    sb_piece target;
    if (!tui_aim_take(aim, false, &target, &screen->note)) {
        return SB_OK;
    }
    const sb_view view = sb_referee_view(screen->game, screen->game->position.turn);
    const sb_move action = {
        .kind = SB_MOVE_REVEAL, .seat = view.seat, .revealed = sb_piece_first(target)};
    sb_refusal refusal;
    if (!sb_view_check(&view, &action, &refusal)) {
        text_refusal(tui_note_start(&screen->note, TUI_BAD), aim->rules, &refusal);
        return SB_OK;
    }
    return tui_screen_submit(screen, &action, error);
}

/* Off the ships if it can be, so that an Enter too many gives nothing away. */
static sb_cell harmless_cell(const sb_referee *game) {
    const sb_ruleset *rules = &game->position.rules;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        if (text_state_at(&game->position.boards[game->position.turn],
                          &game->fleets[game->position.turn], cell) != TEXT_SHIP) {
            return cell;
        }
    }
    return 0;
}

sb_status tui_reveal(tui_screen *screen, sb_error *error) {
    const sb_referee *game = screen->game;
    const int events = sb_referee_event_count(game);
    tui_aim aim = {.rules = &game->position.rules, .cursor = harmless_cell(game)};
    while (tui_screen_is_open(screen) && sb_referee_event_count(game) == events) {
        draw(screen, &aim);
        const tui_input input = tui_screen_read(screen);
        const int key =
            tui_boards_look(&screen->boards, input)
                ? TUI_NO_KEY
                : tui_aim_input(&aim, &screen->boards.viewports[game->position.turn], input);
        if (key == TUI_ENTER || key == TUI_CLICK) {
            SB_TRY(reveal(screen, &aim, error));
        } else if (key == TUI_HELP) {
            tui_help(&screen->boards, TUI_ON_FIRING);
        } else if (key == TUI_LEAVE) {
            SB_TRY(tui_screen_offer_leaving(screen, error));
        }
    }
    return SB_OK;
}
