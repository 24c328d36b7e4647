/* The screen on which a person who struck a mine gives away a cell of their own. */
#include "tui/turns.h"

#include "text/text.h"
#include "tui/help.h"

static void draw(tui_table *table, const tui_aim *aim) {
    tui_keys keys = {0};
    tui_keys_add_group(&keys, tui_glyph("←↑↓→", _("Arrows")), _("choose"));
    tui_keys_add(&keys, TUI_ENTER, _("reveal"));
    tui_keys_add(&keys, TUI_HELP, _("help"));
    tui_keys_add_command(&keys, aim->rules, TUI_LEAVE, _("leave"));
    tui_table_set(table);
    table->boards.grids[table->game->position.turn].cursor = aim->cursor;
    tui_table_draw(table, &keys, _("Choose a ship's cell on your own grid."), aim->typed);
}

static sb_status reveal(tui_table *table, tui_aim *aim, sb_error *error) {
    sb_piece target;
    if (!tui_aim_take(aim, false, &target, &table->note)) {
        return SB_OK;
    }
    const sb_view view = sb_referee_view(table->game, table->game->position.turn);
    const sb_move action = {
        .kind = SB_MOVE_REVEAL, .seat = view.seat, .revealed = sb_piece_first(target)};
    sb_refusal refusal;
    if (!sb_view_check(&view, &action, &refusal)) {
        text_refusal(tui_note_start(&table->note, TUI_BAD), &refusal);
        return SB_OK;
    }
    return tui_table_submit(table, &action, error);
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

sb_status tui_reveal(tui_table *table, sb_error *error) {
    const sb_referee *game = table->game;
    const int events = sb_referee_event_count(game);
    tui_aim aim = {.rules = &game->position.rules, .cursor = harmless_cell(game)};
    while (tui_table_is_open(table) && sb_referee_event_count(game) == events) {
        draw(table, &aim);
        const tui_input input = tui_table_read(table);
        const int key =
            tui_boards_look(&table->boards, input)
                ? TUI_NO_KEY
                : tui_aim_input(&aim, &table->boards.viewports[game->position.turn], input);
        if (key == TUI_ENTER || key == TUI_CLICK) {
            SB_TRY(reveal(table, &aim, error));
        } else if (key == TUI_HELP) {
            tui_help(&table->boards, TUI_ON_FIRING);
        } else if (key == TUI_LEAVE) {
            SB_TRY(tui_table_offer_leaving(table, error));
        }
    }
    return SB_OK;
}
