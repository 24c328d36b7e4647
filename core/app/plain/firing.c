#include "plain/commands.h"
#include "text/cells.h"
#include "text/text.h"

static int required(const plain_game *game) {
    return sb_controller_view(game->controller, game->task.seat).required;
}

static const sb_volley *marked(const plain_game *game) {
    return sb_controller_marked(game->controller, game->task.seat);
}

static void prompt(plain_game *game, sb_buffer *out) {
    if (required(game) > 1) {
        sb_buffer_printf(out, _("Your shot %d of %d:"), marked(game)->count + 1, required(game));
    } else {
        sb_buffer_text(out, _("Your shot:"));
    }
}

static void explain(plain_game *game) {
    const sb_ruleset *rules = game->screen.rules;
    plain_say(&game->screen.console, _("Type a cell to fire at, from %s to %s."),
              text_cell_name(rules, 0).text,
              text_cell_name(rules, sb_cell_at(rules->width - 1, rules->height - 1)).text);
    if (required(game) > 1) {
        plain_say(&game->screen.console,
                  _("A volley's cells go on one line or several. It is fired when it is full."));
    }
}

static void tell_progress(plain_game *game) {
    plain_tell_cells(&game->screen, _("Called so far:"), marked(game)->cells, marked(game)->count);
}

static sb_status take(plain_game *game, const char *line, sb_error *error) {
    sb_controller *controller = game->controller;
    const sb_seat seat = game->task.seat;
    const int before = marked(game)->count;
    text_piece piece;
    while (!sb_controller_volley_is_ready(controller, seat) &&
           text_next_cell(game->screen.rules, &line, &piece)) {
        if (piece.reading != TEXT_READ_WELL) {
            plain_tell_misreading(game, &piece);
        } else if (sb_controller_mark(controller, seat, sb_piece_first(piece.ship), NULL) !=
                   SB_OK) {
            plain_tell_refusal(game, sb_controller_refusal(controller));
        }
    }
    if (sb_controller_volley_is_ready(controller, seat)) {
        plain_tell_unused(game, line);
        return plain_tell_outcome(game, sb_controller_fire(controller, seat, error), error);
    }
    if (marked(game)->count > before) {
        tell_progress(game);
    }
    return SB_OK;
}

const plain_phase plain_firing = {prompt, explain, tell_progress, take};
