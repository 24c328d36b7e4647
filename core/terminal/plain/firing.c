#include "plain/commands.h"
#include "text/answers.h"
#include "text/text.h"
#include "text/words.h"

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

static void put_off_answers(plain_game *game) {
    plain_say(&game->screen.console,
              _("The answers are asked for once the whole volley is called."));
}

/* `answers` is NULL if those that were typed could not be matched with their cells. */
static sb_status fire(plain_game *game, const char *answers, sb_error *error) {
    SB_TRY(plain_tell_outcome(game, sb_controller_fire(game->controller, game->task.seat, error),
                              error));
    const sb_call *call = sb_controller_call(game->controller);
    if (!call || (answers && !*answers)) {
        return SB_OK;
    }
    if (!answers || call->question.kind == SB_ASK_MINES) {
        put_off_answers(game);
        return SB_OK;
    }
    game->task = sb_controller_next(game->controller);
    return plain_answering.take(game, answers, error);
}

/* One who plays on paper does not count known water, and so may call more cells than are required.
 */
static bool calls_more(const plain_game *game, const char *line) {
    const sb_seat seat = game->task.seat;
    const sb_view view = sb_controller_view(game->controller, seat);
    text_piece piece;
    if (marked(game)->count == view.allowance ||
        (sb_controller_role(game->controller, seat) != SB_ROLE_PAPER &&
         sb_controller_role(game->controller, sb_other_seat(seat)) != SB_ROLE_PAPER)) {
        return false;
    }
    if (text_starts_with_answer(line)) {
        text_skip_answer(view.rules, &line);
    }
    return text_next_cell(view.rules, &line, &piece) && piece.reading == TEXT_READ_WELL;
}

/* Marks cells until the volley is full. Returns whether answers stood among them. */
static bool mark_cells(plain_game *game, bool on_paper, const char **line) {
    sb_controller *controller = game->controller;
    const sb_seat seat = game->task.seat;
    bool answered = false;
    text_piece piece;
    while (!sb_controller_volley_is_ready(controller, seat) || calls_more(game, *line)) {
        if (on_paper && marked(game)->count > 0 && text_starts_with_answer(*line)) {
            text_skip_answer(game->screen.rules, line);
            answered = true;
        } else if (!text_next_cell(game->screen.rules, line, &piece)) {
            break;
        } else if (piece.reading != TEXT_READ_WELL) {
            plain_tell_misreading(game, &piece);
        } else if (sb_controller_mark(controller, seat, sb_piece_first(piece.ship), NULL) !=
                   SB_OK) {
            plain_tell_refusal(game, sb_controller_refusal(controller));
        }
    }
    return answered;
}

/* On paper, a line that holds a whole volley may hold its answers: after it, or with each cell. */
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
    const bool on_paper = sb_controller_role(controller, sb_other_seat(seat)) == SB_ROLE_PAPER;
    const char *rest = line;
    const bool among = mark_cells(game, on_paper, &rest);
    if (!sb_controller_volley_is_ready(controller, seat)) {
        if (among) {
            put_off_answers(game);
        }
        if (marked(game)->count > before) {
            tell_progress(game);
        }
        return SB_OK;
    }
    if (!among && !(on_paper && text_starts_with_answer(rest))) {
        plain_tell_unused(game, rest);
        return fire(game, "", error);
    }
    const bool matched = before == 0 && !(among && game->screen.rules->totals);
    return fire(game, !matched ? NULL : among ? line : rest, error);
}

const plain_phase plain_firing = {prompt, explain, tell_progress, take};
