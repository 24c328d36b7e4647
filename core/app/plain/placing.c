#include "plain/commands.h"
#include "text/cells.h"
#include "text/text.h"

static sb_draft *draft_of(plain_game *game) {
    return sb_controller_draft(game->controller, game->task.seat);
}

static void prompt(plain_game *game, sb_buffer *out) {
    sb_buffer_text(out, sb_draft_holds_mine(draft_of(game)) ? _("Place a mine, or type random:")
                                                            : _("Place a ship, or type random:"));
}

static void explain(plain_game *game) {
    const sb_draft *draft = draft_of(game);
    plain_console *console = &game->screen.console;
    if (!sb_draft_holds_mine(draft)) {
        plain_say(
            console,
            _("Type a ship from end to end, such as %s, or several on one line. Type random "
              "to have the rest placed for you."),
            text_ship_name(draft->rules, sb_draft_preview(draft, sb_draft_next_room(draft, 0)))
                .text);
    }
    if (draft->now.layout.mine_count < draft->rules->mine_count) {
        plain_say(console, _("Once the ships are placed, type a cell for each mine."));
    }
}

static void tell_missing(plain_game *game) {
    const sb_draft *draft = draft_of(game);
    plain_console *console = &game->screen.console;
    uint8_t kinds[SB_MAX_SHIPS];
    const int ships = sb_fleet_missing_kinds(draft->rules, &draft->now.layout, kinds);
    const int mines = draft->rules->mine_count - draft->now.layout.mine_count;
    if (ships > 0) {
        sb_buffer_printf(&console->text,
                         text_plural("%d ship is left to place, of length",
                                     "%d ships are left to place, of lengths", ships),
                         ships);
        sb_buffer_text(&console->text, " ");
        text_kinds(&console->text, draft->rules, kinds, ships);
        plain_say(console, ".");
    } else if (mines > 0) {
        plain_say(console,
                  text_plural("%d mine is left to place.", "%d mines are left to place.", mines),
                  mines);
    }
}

static void tell_progress(plain_game *game) {
    plain_tell_layout(&game->screen, &draft_of(game)->now.layout, NULL);
    tell_missing(game);
}

/* Adds the next piece of the line to the draft, or says why not. */
static bool lay_next(plain_game *game, const char **line, bool as_mine) {
    sb_draft *draft = draft_of(game);
    text_piece piece;
    sb_refusal refusal;
    if (as_mine) {
        text_next_cell(draft->rules, line, &piece);
    } else {
        text_next_ship_for(draft->rules, &draft->now.layout, line, &piece);
    }
    if (piece.reading != TEXT_READ_WELL) {
        plain_tell_misreading(game, &piece);
        return false;
    }
    const bool laid = as_mine ? sb_draft_lay_mine(draft, sb_piece_first(piece.ship), &refusal)
                              : sb_draft_lay(draft, piece.ship, &refusal);
    if (!laid) {
        plain_tell_refusal(game, &refusal);
    }
    return laid;
}

static sb_status take(plain_game *game, const char *line, sb_error *error) {
    const sb_fleet *layout = &draft_of(game)->now.layout;
    const int before = sb_fleet_piece_count(layout);
    bool mines = false;
    bool wants_random = false;
    bool all_laid = true;
    while (!text_is_blank(line)) {
        if (plain_next_is_random(&line)) {
            wants_random = true;
        } else if (text_next_is_mines(&line)) {
            mines = true;
        } else {
            all_laid = lay_next(game, &line, mines) && all_laid;
        }
    }
    /* After a slip, chance must not fill the place of a ship that the person meant to choose. */
    if (sb_draft_is_whole(draft_of(game)) || (wants_random && all_laid)) {
        return plain_tell_outcome(
            game, sb_controller_place(game->controller, game->task.seat, error), error);
    }
    if (sb_fleet_piece_count(layout) == before && !wants_random) {
        explain(game);
    } else {
        tell_missing(game);
        if (game->always_draw) {
            plain_draw_game(game);
        }
    }
    return SB_OK;
}

const plain_phase plain_placing = {prompt, explain, tell_progress, take};
