#include "plain/commands.h"
#include "text/answers.h"
#include "text/text.h"
#include "text/words.h"

static void prompt(plain_game *game, sb_buffer *out) {
    const sb_call *call = sb_controller_call(game->controller);
    const sb_question_kind kind = call->question.kind;
    const char *name = plain_other_name(game);
    const sb_name cell =
        text_cell_name(game->screen.rules, call->volley.cells[call->question.index]);
    if (call->choice_count > 0 ||
        (kind != SB_ASK_SHOT && (kind != SB_ASK_TOTALS || call->volley.count > 1))) {
        text_question(out, game->screen.rules, call);
        sb_buffer_text(out, " ");
        if (call->choice_count > 0 || kind == SB_ASK_MINES) {
            text_answer_help(out, game->screen.rules, call);
            sb_buffer_text(out, " ");
        }
        if (name) {
            sb_buffer_printf(out, _("%s answers:"), name);
        } else {
            sb_buffer_text(out, _("Your answer:"));
        }
    } else if (name) {
        sb_buffer_printf(out, _("%s answers at %s:"), name, cell.text);
    } else {
        sb_buffer_printf(out, _("Your answer at %s:"), cell.text);
    }
}

static void explain(plain_game *game) {
    text_answer_help(&game->screen.console.text, game->screen.rules,
                     sb_controller_call(game->controller));
    plain_end(&game->screen.console);
}

static void tell_progress(plain_game *game) {
    text_call(&game->screen.console.text, &game->screen.players, game->screen.rules,
              sb_controller_call(game->controller));
    plain_end(&game->screen.console);
}

static sb_status take(plain_game *game, const char *line, sb_error *error) {
    plain_console *console = &game->screen.console;
    const sb_call *call = sb_controller_call(game->controller);
    text_answers answers;
    if (!text_parse_answers(game->screen.rules, call, line, &answers, &console->text)) {
        plain_end(console);
        return SB_OK;
    }
    const sb_status status = sb_controller_answer(game->controller, call->question.seat,
                                                  answers.replies, answers.count, error);
    const sb_refusal *refusal = sb_controller_refusal(game->controller);
    const bool misplaced = refusal->kind == SB_REFUSE_NOT_CALLED ||
                           refusal->kind == SB_REFUSE_LATE_MINE ||
                           refusal->kind == SB_REFUSE_SPARE_ANSWER;
    if (status != SB_ILLEGAL || misplaced) {
        return plain_tell_outcome(game, status, error);
    }
    sb_buffer_printf(&console->text, "%s ", _("That cannot be true."));
    text_refusal(&console->text, game->screen.rules, refusal);
    plain_say(console, " %s", _("Answer again, or type undo if the slip was earlier."));
    return SB_OK;
}

const plain_phase plain_answering = {prompt, explain, tell_progress, take};
