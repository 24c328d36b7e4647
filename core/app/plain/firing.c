#include "plain/commands.h"
#include "text/answers.h"
#include "text/cells.h"
#include "text/text.h"

static int required(const plain_game *game) {
    return sb_controller_view(game->controller, game->task.seat).required;
}

static const sb_volley *marked(const plain_game *game) {
    return sb_controller_marked(game->controller, game->task.seat);
}

static void prompt(plain_game *game, sb_buffer *out) {
    const char *name = plain_other_name(game);
    const int shot = marked(game)->count + 1;
    if (name && required(game) > 1) {
        sb_buffer_printf(out, _("%s fires shot %d of %d at:"), name, shot, required(game));
    } else if (name) {
        sb_buffer_printf(out, _("%s fires at:"), name);
    } else if (required(game) > 1) {
        sb_buffer_printf(out, _("Your shot %d of %d:"), shot, required(game));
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

/* On paper, the rest of the line may be the answer. */
static sb_status fire(plain_game *game, const char *rest, sb_error *error) {
    const sb_seat target = sb_other_seat(game->task.seat);
    const bool answers = sb_controller_role(game->controller, target) == SB_ROLE_PAPER &&
                         text_starts_with_answer(rest);
    plain_tell_unused(game, answers ? "" : rest);
    SB_TRY(plain_tell_outcome(game, sb_controller_fire(game->controller, game->task.seat, error),
                              error));
    if (!answers || !sb_controller_call(game->controller)) {
        return SB_OK;
    }
    game->task = sb_controller_next(game->controller);
    return plain_answering.take(game, rest, error);
}

static sb_status take(plain_game *game, const char *line, sb_error *error) {
    sb_controller *controller = game->controller;
    const sb_seat seat = game->task.seat;
    const int before = marked(game)->count;
    /* An answer alone is for the volley that was just taken back. */
    for (int i = 0; before == 0 && text_starts_with_answer(line) && i < game->taken_back.count;
         i++) {
        sb_controller_mark(controller, seat, game->taken_back.cells[i], NULL);
    }
    game->taken_back.count = 0;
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
        return fire(game, line, error);
    }
    if (marked(game)->count > before) {
        tell_progress(game);
    }
    return SB_OK;
}

const plain_phase plain_firing = {prompt, explain, tell_progress, take};
