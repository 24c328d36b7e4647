#include "plain/commands.h"
#include "text/text.h"
#include "text/words.h"

static sb_draft *draft_of(plain_game *game) {
    return sb_controller_draft(game->controller, game->task.seat);
}

static void prompt(plain_game *game, sb_buffer *out) {
    const bool mine = sb_draft_holds_mine(draft_of(game));
    if (game->task.kind == SB_TASK_PLACE) {
        sb_buffer_text(out, mine ? _("Place a mine, or type random:")
                                 : _("Place a ship, or type random:"));
    } else if (plain_other_name(game)) {
        sb_buffer_printf(out, _("To check the fleet of %s, type it in. An empty line skips this:"),
                         plain_other_name(game));
    } else {
        sb_buffer_text(out, _("To check your fleet, type it in. An empty line skips this:"));
    }
}

static void explain(plain_game *game) {
    const sb_draft *draft = draft_of(game);
    const sb_ruleset *rules = draft->rules;
    sb_buffer *out = &game->screen.console.text;
    if (!sb_draft_holds_mine(draft)) {
        const sb_piece example = sb_draft_is_whole(draft)
                                     ? draft->now.layout.ships[0]
                                     : sb_draft_preview(draft, sb_draft_next_room(draft, 0));
        sb_buffer_printf(out,
                         sb_piece_is_straight(example)
                             ? _("Type a ship from end to end, such as %s, or several on one line.")
                             : _("Type a ship, such as %s, or several on one line."),
                         text_ship_name(rules, example).text);
        if (!sb_ships_are_straight(rules)) {
            sb_buffer_printf(out, " %s", _("Join the cells of one that is not straight with +."));
        }
        if (rules->kinds[draft->now.held.kind].name[0]) {
            sb_buffer_printf(out, " %s", _("A ship's name may come first."));
        }
        if (game->task.kind == SB_TASK_PLACE) {
            sb_buffer_printf(out, " %s", _("Type random to have the rest placed for you."));
        }
        plain_end(&game->screen.console);
    }
    if (draft->now.layout.mine_count < rules->mine_count) {
        plain_say(&game->screen.console,
                  _("Once the ships are placed, type a cell for each mine."));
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

static sb_status submit(plain_game *game, sb_error *error) {
    const sb_status status = sb_controller_place(game->controller, game->task.seat, error);
    const int event = sb_controller_refusal(game->controller)->event;
    if (status == SB_ILLEGAL && event > 0) {
        sb_buffer_printf(&game->screen.console.text, _("That fleet does not agree with move %d."),
                         event + 1);
        sb_buffer_text(&game->screen.console.text, " ");
    }
    return plain_tell_outcome(game, status, error);
}

static sb_status take(plain_game *game, const char *line, sb_error *error) {
    sb_draft *draft = draft_of(game);
    if (text_is_blank(line)) {
        sb_controller_skip_showing(game->controller, game->task.seat);
        return SB_OK;
    }
    /* It was shown and refused, so the line begins another. */
    if (sb_draft_is_whole(draft)) {
        sb_draft_start(draft, draft->rules);
    }
    const sb_fleet *layout = &draft->now.layout;
    const int ships = layout->ship_count;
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
        return submit(game, error);
    }
    if (sb_fleet_piece_count(layout) == before && !wants_random) {
        explain(game);
    } else {
        plain_tell_ships(&game->screen, _("Ships laid:"), layout->ships + ships,
                         layout->ship_count - ships);
        plain_tell_cells(&game->screen, _("Mines laid:"), layout->mines + (before - ships),
                         layout->mine_count - (before - ships));
        tell_missing(game);
        if (game->always_draw) {
            plain_draw_game(game);
        }
    }
    return SB_OK;
}

const plain_phase plain_placing = {prompt, explain, tell_progress, take};
