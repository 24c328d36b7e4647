/* What a person's lines mean under each task. */
#include "plain/game.h"

#include "base/utf8.h"
#include "text/typing.h"

#include <string.h>

/* The name of the one whose task it is, or NULL if that is whoever reads the screen. */
static const char *other_name(const plain_game *game) {
    return sb_controller_is_shared(game->controller)
               ? NULL
               : text_name_of(&game->players, game->task.seat);
}

/* Says, unless it is blank, that the rest of a line came after the move was whole. */
static void tell_unused(const char *rest) {
    char shown[128];
    if (!text_is_blank(rest)) {
        plain_say(_("The move was whole before \"%s\", which is left out."),
                  sb_printable(rest + strspn(rest, " \t,;"), shown, sizeof shown));
    }
}

static bool is_on_paper(const plain_game *game, sb_seat seat) {
    return sb_controller_role(game->controller, seat) == SB_ROLE_PAPER;
}

/* ---- Placing, and showing a fleet on paper ---- */

static sb_draft *draft_of(plain_game *game) {
    return sb_controller_draft(game->controller, game->task.seat);
}

static void prompt_for_placing(plain_game *game) {
    const bool mine = sb_draft_holds_mine(draft_of(game));
    if (game->task.kind == SB_TASK_PLACE) {
        plain_add("%s",
                  mine ? _("Place a mine, or type random:") : _("Place a ship, or type random:"));
    } else {
        TEXT_SAY(&plain_text, other_name(game),
                 _("To check your fleet, type it in. An empty line skips this:"),
                 _("To check the fleet of %s, type it in. An empty line skips this:"));
    }
}

static void explain_placing(plain_game *game) {
    const sb_draft *draft = draft_of(game);
    const sb_ruleset *rules = draft->rules;
    if (!sb_draft_holds_mine(draft)) {
        const sb_piece example = sb_draft_is_whole(draft)
                                     ? draft->now.layout.ships[0]
                                     : sb_draft_preview(draft, sb_draft_next_room(draft, 0));
        plain_add(sb_piece_is_straight(example)
                      ? _("Type a ship from end to end, such as %s, or several on one line.")
                      : _("Type a ship, such as %s, or several on one line."),
                  text_ship_name(rules, example).text);
        if (!sb_ships_are_straight(rules)) {
            plain_add(" %s", _("Join the cells of one that is not straight with +."));
        }
        if (rules->kinds[draft->now.held.kind].name[0]) {
            plain_add(" %s", _("A ship's name may come first."));
        }
        if (game->task.kind == SB_TASK_PLACE) {
            plain_add(" %s", _("Type random to have the rest placed for you."));
        }
        plain_end();
    }
    if (draft->now.layout.mine_count < rules->mine_count) {
        plain_say(_("Once the ships are placed, type a cell for each mine."));
    }
}

static void tell_missing(plain_game *game) {
    const sb_draft *draft = draft_of(game);
    uint8_t kinds[SB_MAX_SHIPS];
    const int ships = sb_fleet_missing_kinds(draft->rules, &draft->now.layout, kinds);
    const int mines = draft->rules->mine_count - draft->now.layout.mine_count;
    if (ships > 0) {
        plain_add(text_plural("%d ship is left to place, of length",
                              "%d ships are left to place, of lengths", ships),
                  ships);
        plain_add(" ");
        text_kinds(&plain_text, draft->rules, kinds, ships);
        plain_say(".");
    } else if (mines > 0) {
        plain_say(text_plural("%d mine is left to place.", "%d mines are left to place.", mines),
                  mines);
    }
}

static void tell_placing_so_far(plain_game *game) {
    plain_tell_layout(game, &draft_of(game)->now.layout, NULL);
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
        PLAIN_TELL(text_refusal, game->rules, &refusal);
    }
    return laid;
}

static sb_status submit(plain_game *game, sb_error *error) {
    const sb_status status = sb_controller_place(game->controller, game->task.seat, error);
    const int event = sb_controller_refusal(game->controller)->event;
    if (status == SB_ILLEGAL && event > 0) {
        plain_add(_("That fleet does not agree with move %d."), event + 1);
        plain_add(" ");
    }
    return plain_tell_outcome(game, status, error);
}

static sb_status take_ships(plain_game *game, const char *line, sb_error *error) {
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
        if (text_next_is(&line, PLAIN_RANDOM_WORDS)) {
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
        explain_placing(game);
    } else {
        plain_tell_ships(game, _("Ships laid:"), layout->ships + ships, layout->ship_count - ships);
        plain_tell_cells(game, _("Mines laid:"), layout->mines + (before - ships),
                         layout->mine_count - (before - ships));
        tell_missing(game);
        if (game->always_draw) {
            plain_draw_game(game);
        }
    }
    return SB_OK;
}

/* ---- Answering ---- */

static void prompt_for_answering(plain_game *game) {
    const sb_call *call = sb_controller_call(game->controller);
    const sb_question_kind kind = call->question.kind;
    const char *name = other_name(game);
    const sb_name cell = text_cell_name(game->rules, call->volley.cells[call->question.index]);
    if (call->choice_count > 0 ||
        (kind != SB_ASK_SHOT && (kind != SB_ASK_TOTALS || call->volley.count > 1))) {
        text_question(&plain_text, game->rules, call);
        plain_add(" ");
        if (call->choice_count > 0 || kind == SB_ASK_MINES) {
            text_answer_help(&plain_text, game->rules, call);
            plain_add(" ");
        }
        TEXT_SAY(&plain_text, name, _("Your answer:"), _("%s answers:"));
    } else {
        TEXT_SAYF(&plain_text, name, _("Your answer at %s:"), _("%s answers at %s:"), cell.text);
    }
}

static void explain_answering(plain_game *game) {
    PLAIN_TELL(text_answer_help, game->rules, sb_controller_call(game->controller));
}

static void tell_answering_so_far(plain_game *game) {
    PLAIN_TELL(text_call, &game->players, game->rules, sb_controller_call(game->controller));
}

static sb_status take_answers(plain_game *game, const char *line, sb_error *error) {
    const sb_call *call = sb_controller_call(game->controller);
    text_answers answers;
    if (!text_parse_answers(game->rules, call, line, &answers, &plain_text)) {
        plain_end();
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
    plain_add("%s ", _("That cannot be true."));
    text_refusal(&plain_text, game->rules, refusal);
    plain_say(" %s", _("Answer again, or type undo if the slip was earlier."));
    return SB_OK;
}

/* ---- Firing ---- */

static int required(const plain_game *game) {
    return sb_controller_view(game->controller, game->task.seat).required;
}

static const sb_volley *marked(const plain_game *game) {
    return sb_controller_marked(game->controller, game->task.seat);
}

static void prompt_for_firing(plain_game *game) {
    const char *name = other_name(game);
    const int shot = marked(game)->count + 1;
    if (sb_shot_limit(game->rules, game->task.seat) > 0) {
        plain_add("(%s) ", text_shots_left(game->position, game->task.seat, shot - 1).text);
    }
    if (required(game) > 1) {
        TEXT_SAYF(&plain_text, name, _("Your shot %d of %d:"), _("%s fires shot %d of %d at:"),
                  shot, required(game));
    } else {
        TEXT_SAY(&plain_text, name, _("Your shot:"), _("%s fires at:"));
    }
}

static void explain_firing(plain_game *game) {
    const sb_ruleset *rules = game->rules;
    plain_say(_("Type a cell to fire at, from %s to %s."), text_cell_name(rules, 0).text,
              text_cell_name(rules, sb_cell_at(rules->width - 1, rules->height - 1)).text);
    if (required(game) > 1) {
        plain_say(_("A volley's cells go on one line or several. It is fired when it is full."));
    }
}

static void tell_firing_so_far(plain_game *game) {
    plain_tell_cells(game, _("Called so far:"), marked(game)->cells, marked(game)->count);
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
        plain_say(_("The answers are asked for once the whole volley is called."));
        return SB_OK;
    }
    game->task = sb_controller_next(game->controller);
    return take_answers(game, answers, error);
}

/* One who plays on paper does not count known water, and so may call more cells than are required.
 */
static bool calls_more(const plain_game *game, const char *line) {
    const sb_seat seat = game->task.seat;
    const sb_view view = sb_controller_view(game->controller, seat);
    text_piece piece;
    if (marked(game)->count == view.allowance ||
        (!is_on_paper(game, seat) && !is_on_paper(game, sb_other_seat(seat)))) {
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
            text_skip_answer(game->rules, line);
            answered = true;
        } else if (!text_next_cell(game->rules, line, &piece)) {
            break;
        } else if (piece.reading != TEXT_READ_WELL) {
            plain_tell_misreading(game, &piece);
        } else if (sb_controller_mark(controller, seat, sb_piece_first(piece.ship), NULL) !=
                   SB_OK) {
            plain_tell_refusal(game);
        }
    }
    return answered;
}

/* On paper, a line that holds a whole volley may hold its answers: after it, or with each cell. */
static sb_status take_shots(plain_game *game, const char *line, sb_error *error) {
    sb_controller *controller = game->controller;
    const sb_seat seat = game->task.seat;
    const int before = marked(game)->count;
    /* An answer alone is for the volley that was just taken back. */
    for (int i = 0; before == 0 && text_starts_with_answer(line) && i < game->taken_back.count;
         i++) {
        sb_controller_mark(controller, seat, game->taken_back.cells[i], NULL);
    }
    game->taken_back.count = 0;
    const bool on_paper = is_on_paper(game, sb_other_seat(seat));
    const char *rest = line;
    const bool among = mark_cells(game, on_paper, &rest);
    if (!sb_controller_volley_is_ready(controller, seat)) {
        if (among) {
            plain_say(_("The answers are asked for once the whole volley is called."));
        }
        if (marked(game)->count > before) {
            tell_firing_so_far(game);
        }
        return SB_OK;
    }
    if (!among && !(on_paper && text_starts_with_answer(rest))) {
        tell_unused(rest);
        return fire(game, "", error);
    }
    const bool matched = before == 0 && !(among && game->rules->totals);
    return fire(game, !matched ? NULL : among ? line : rest, error);
}

/* ---- Revealing ---- */

static void prompt_for_revealing(plain_game *game) {
    TEXT_SAY(&plain_text, other_name(game),
             is_on_paper(game, game->task.seat) ? _("Reveal a cell:")
                                                : _("Reveal a cell, or type random:"),
             _("%s reveals:"));
}

static void explain_revealing(plain_game *game) {
    plain_say("%s", is_on_paper(game, game->task.seat)
                        ? _("Type a ship's cell on the sheet that is neither hit nor revealed.")
                        : _("Type a cell of your own ships that is neither hit nor revealed. "
                            "Type fleet to hear where they lie."));
}

/* Each reveal is a move of its own, so a line may hold as many as are owed. */
static sb_status take_reveals(plain_game *game, const char *line, sb_error *error) {
    const sb_seat seat = game->task.seat;
    while (sb_controller_task(game->controller, seat) == SB_TASK_REVEAL && !text_is_blank(line)) {
        text_piece piece = {.ship = {.corner = SB_NO_CELL}};
        if (!text_next_is(&line, PLAIN_RANDOM_WORDS)) {
            text_next_cell(game->rules, &line, &piece);
        }
        if (piece.reading == TEXT_READ_WELL) {
            const sb_cell cell = sb_piece_first(piece.ship);
            SB_TRY(plain_tell_outcome(
                game, sb_controller_reveal(game->controller, seat, cell, error), error));
        } else {
            plain_tell_misreading(game, &piece);
        }
    }
    tell_unused(line);
    return SB_OK;
}

/* ---- Waiting for a far seat, or for a rematch with it ---- */

static void prompt_for_waiting(plain_game *game) {
    (void)game;
    plain_add(_("Type rematch to play again, or quit:"));
}

static void explain_waiting(plain_game *game) {
    plain_say("%s",
              game->task.kind == SB_TASK_NONE
                  ? _("The game is over.")
                  : _("It is not your turn. Meanwhile you can type a command, such as status."));
}

/* A program may write its moves ahead. A person's slip must not wait to become a shot. */
static sb_status take_early_move(plain_game *game, const char *line, sb_error *error) {
    (void)line;
    (void)error;
    if (plain_is_interactive() || game->task.kind == SB_TASK_NONE) {
        explain_waiting(game);
    } else {
        plain_input.again = true;
    }
    return SB_OK;
}

const plain_phase *plain_phase_of(const plain_game *game) {
    static const plain_phase waiting = {prompt_for_waiting, explain_waiting, NULL, take_early_move};
    static const plain_phase phases[] = {
        [SB_TASK_PLACE] = {prompt_for_placing, explain_placing, tell_placing_so_far, take_ships},
        [SB_TASK_SHOW] = {prompt_for_placing, explain_placing, tell_placing_so_far, take_ships},
        [SB_TASK_FIRE] = {prompt_for_firing, explain_firing, tell_firing_so_far, take_shots},
        [SB_TASK_ANSWER] = {prompt_for_answering, explain_answering, tell_answering_so_far,
                            take_answers},
        [SB_TASK_REVEAL] = {prompt_for_revealing, explain_revealing, NULL, take_reveals}};
    return phases[game->task.kind].take ? &phases[game->task.kind] : &waiting;
}
