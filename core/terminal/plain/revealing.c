#include "plain/commands.h"
#include "text/text.h"

static bool is_on_paper(const plain_game *game) {
    return sb_controller_role(game->controller, game->task.seat) == SB_ROLE_PAPER;
}

static void prompt(plain_game *game, sb_buffer *out) {
    if (plain_other_name(game)) {
        sb_buffer_printf(out, _("%s reveals:"), plain_other_name(game));
    } else {
        sb_buffer_text(out, is_on_paper(game) ? _("Reveal a cell:")
                                              : _("Reveal a cell, or type random:"));
    }
}

static void explain(plain_game *game) {
    plain_say(&game->screen.console, "%s",
              is_on_paper(game)
                  ? _("Type a ship's cell on the sheet that is neither hit nor revealed.")
                  : _("Type a cell of your own ships that is neither hit nor revealed. "
                      "Type fleet to hear where they lie."));
}

/* Each reveal is a move of its own, so a line may hold as many as are owed. */
static sb_status take(plain_game *game, const char *line, sb_error *error) {
    const sb_seat seat = game->task.seat;
    while (sb_controller_task(game->controller, seat) == SB_TASK_REVEAL && !text_is_blank(line)) {
        text_piece piece = {.ship = {.corner = SB_NO_CELL}};
        if (!plain_next_is_random(&line)) {
            text_next_cell(game->screen.rules, &line, &piece);
        }
        if (piece.reading == TEXT_READ_WELL) {
            const sb_cell cell = sb_piece_first(piece.ship);
            SB_TRY(plain_tell_outcome(
                game, sb_controller_reveal(game->controller, seat, cell, error), error));
        } else {
            plain_tell_misreading(game, &piece);
        }
    }
    plain_tell_unused(game, line);
    return SB_OK;
}

const plain_phase plain_revealing = {prompt, explain, NULL, take};
