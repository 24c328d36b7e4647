/* A seat's actions, and the volley that waits for a sealed seat's answers. */
#include "service/served_game.h"

#include "formats/replay/reader.h"
#include "formats/replay/writer.h"
#include "rules/notation.h"
#include "service/page.h"
#include "text/text.h"

#include <stdio.h>
#include <strings.h>

#define SPACES " \t\r\n"

enum { LONGEST_ANSWER = 200 }; /* for one cell; it bounds what a client can have stored */

/* ---- The waiting call. It is no event yet, so the game's facts keep it. ---- */

/* NULL unless it is the one that waits now. */
static json_t *kept_call(const sb_served_game *game) {
    json_t *call = json_object_get(game->facts, "call");
    return call && json_integer_value(json_object_get(call, "after")) == sb_served_events(game)
               ? call
               : NULL;
}

/* Within its call, from 0. */
static long question_number(const sb_served_game *game) {
    return (long)json_integer_value(json_object_get(game->facts, "answered"));
}

static sb_fact_name answer_fact(long number) {
    sb_fact_name fact;
    snprintf(fact.text, sizeof fact.text, "answer %d", (int)number);
    return fact;
}

sb_status sb_served_keep_call(sb_served_game *game, sb_error *error) {
    const sb_call *call = sb_controller_call(game->controller);
    if (!call || kept_call(game)) {
        return SB_OK;
    }
    sb_move move;
    sb_call_move(call, &move);
    sb_buffer text = {0};
    sb_describe_action(&text, &move);
    return sb_served_note(game,
                          json_pack("{s{siso}si}", "call", "after", sb_served_events(game), "do",
                                    sb_json_take_text(&text), "answered", 0),
                          error);
}

/* The cells that the call's question is about. */
static void find_asked(const sb_served_game *game, sb_volley *asked) {
    const sb_call *call = sb_controller_call(game->controller);
    const sb_ruleset *rules = &sb_served_position(game)->rules;
    const sb_question *question = &call->question;
    /* A backfire can end the game, and then the later cells are never asked. */
    const bool singly = question->kind == SB_ASK_BACKFIRE ||
                        (question->kind == SB_ASK_SHOT && rules->mine_count > 0 &&
                         rules->mine_effect == SB_MINE_BACKFIRE);
    const bool ordered = singly || question->kind == SB_ASK_SHOT;
    asked->count = 0;
    for (int i = ordered ? question->index : 0; i < call->volley.count; i++) {
        const bool wanted = question->kind == SB_ASK_TOTALS ? call->claims[i].answer != SB_MINE &&
                                                                  asked->count < question->count
                                                            : !singly || i == question->index;
        if (wanted) {
            asked->cells[asked->count++] = call->volley.cells[i];
        }
    }
}

json_t *sb_served_call_json(const sb_served_game *game) {
    static const char *const kinds[] = {[SB_ASK_SHOT] = "shots",
                                        [SB_ASK_BACKFIRE] = "backfire",
                                        [SB_ASK_MINES] = "mines",
                                        [SB_ASK_TOTALS] = "totals"};
    const sb_call *call = sb_controller_call(game->controller);
    if (!call) {
        return json_null();
    }
    sb_volley asked;
    find_asked(game, &asked);
    return json_pack("{ss so s{sI ss ss so}}", "seat", sb_seat_words[call->shooter], "cells",
                     sb_cell_names_json(call->volley.cells, call->volley.count), "question",
                     "number", (json_int_t)question_number(game), "seat",
                     sb_seat_words[call->question.seat], "kind", kinds[call->question.kind],
                     "cells", sb_cell_names_json(asked.cells, asked.count));
}

static sb_status read_mines(const char *text, sb_reply *answers, int *count, sb_error *error) {
    *count = 0;
    if (strcasecmp(text, "none") == 0) {
        return SB_OK;
    }
    do {
        sb_cell cell;
        const size_t size = sb_scan_cell(text, strlen(text), &cell);
        if (size == 0 || *count == SB_MAX_CELLS) {
            return sb_fail(error, SB_INVALID, "give the mines' cells, or 'none'");
        }
        answers[(*count)++] = (sb_reply){.cell = cell, .answer = SB_MINE};
        text += size + strspn(text + size, ", ");
    } while (*text);
    return SB_OK;
}

static sb_status read_answers(const sb_served_game *game, const char *text, sb_reply *answers,
                              int *count, sb_error *error) {
    const sb_question_kind kind = sb_controller_call(game->controller)->question.kind;
    sb_volley asked;
    find_asked(game, &asked);
    if (strlen(text) > (size_t)asked.count * LONGEST_ANSWER) {
        return sb_fail(error, SB_INVALID, "that is too long for an answer");
    }
    if (kind == SB_ASK_MINES) {
        return read_mines(text, answers, count, error);
    }
    SB_TRY(sb_parse_answers(text, &sb_served_position(game)->rules, &asked, answers, error));
    for (int i = 0; i < asked.count; i++) {
        if (answers[i].answer == SB_UNANSWERED) {
            return sb_fail(error, SB_INVALID, "give an answer for each cell of the question");
        }
        /* A backfire is a question of its own. */
        answers[i].backfire = SB_UNFIRED;
    }
    /* In order, the referee sees for itself which cells stay unfired. */
    *count = asked.count;
    while (kind == SB_ASK_SHOT && *count > 1 && answers[*count - 1].answer == SB_UNFIRED) {
        --*count;
    }
    return SB_OK;
}

/* SB_INVALID if `text` cannot be read, and SB_ILLEGAL if the controller refuses it. */
static sb_status give_answers(sb_served_game *game, const char *text, sb_error *error) {
    sb_reply answers[SB_MAX_CELLS];
    int count = 0;
    SB_TRY(read_answers(game, text, answers, &count, error));
    const sb_seat seat = sb_controller_call(game->controller)->question.seat;
    return sb_controller_answer(game->controller, seat, answers, count, error);
}

sb_status sb_served_restore_call(sb_served_game *game, sb_error *error) {
    const char *action = NULL;
    if (json_unpack(kept_call(game), "{ss}", "do", &action) != 0) {
        return SB_OK;
    }
    const sb_position *position = sb_served_position(game);
    if (sb_controller_role(game->controller, position->turn) == SB_ROLE_SCRIPT) {
        SB_TRY(sb_controller_step(game->controller, 0, error));
    } else {
        sb_move move;
        SB_TRY(sb_parse_action(action, &position->rules, position->turn, &move, error));
        SB_TRY(sb_controller_play(game->controller, &move, error));
    }
    for (long i = 0; i < question_number(game) && sb_controller_call(game->controller); i++) {
        SB_TRY(give_answers(game, sb_served_fact(game, answer_fact(i).text), error));
    }
    return SB_OK;
}

/* ---- Actions ---- */

/* What follows the word, if the text starts with it; else NULL. */
static const char *after_word(const char *text, const char *word) {
    const size_t size = strlen(word);
    text = text ? text + strspn(text, SPACES) : "";
    return strncasecmp(text, word, size) == 0 && strcspn(text, SPACES) == size
               ? text + size + strspn(text + size, SPACES)
               : NULL;
}

static bool is_only_word(const char *text, const char *word) {
    const char *rest = after_word(text, word);
    return rest && !*rest;
}

static bool places_at_random(const sb_handling *asked) {
    return is_only_word(after_word(sb_body_text(asked, "do", NULL), "places"), "random");
}

/* What a sealed seat says is tested by a search for a fleet that fits it. */
bool sb_is_slow_action(const sb_handling *asked) {
    return places_at_random(asked) || sb_served_has(asked->game, "sealed", (sb_seat)asked->seat);
}

/* The action may be good, but not now. */
static bool is_untimely(sb_refusal_kind kind) {
    return kind == SB_REFUSE_GAME_OVER || kind == SB_REFUSE_OUT_OF_TURN ||
           kind == SB_REFUSE_MUST_PLACE || kind == SB_REFUSE_MUST_FIRE ||
           kind == SB_REFUSE_MUST_REVEAL || kind == SB_REFUSE_EARLY_SHOWING ||
           kind == SB_REFUSE_NOT_HIDDEN || kind == SB_REFUSE_PLACED;
}

/* Passes on the status of a command of the controller, and responds if that was a refusal. */
static sb_status judged(const sb_handling *asked, sb_status status) {
    if (status != SB_ILLEGAL) {
        return status;
    }
    const sb_refusal *refusal = sb_controller_refusal(asked->game->controller);
    sb_auto_buffer sentence = {0};
    text_refusal(&sentence, &sb_served_position(asked->game)->rules, refusal);
    sb_respond_no(asked->request,
                  is_untimely(refusal->kind) ? SB_HTTP_CONFLICT : SB_HTTP_UNPROCESSABLE,
                  sb_buffer_string(&sentence));
    return status;
}

static sb_status not_now(const sb_handling *asked, const char *sentence) {
    return sb_respond_no(asked->request, SB_HTTP_CONFLICT, sentence);
}

/* Refuses unless the body has this count under `key`. */
static sb_status require_count(const sb_handling *asked, const char *key, long count) {
    const json_t *given = json_object_get(asked->body, key);
    if (!given) {
        return sb_respond_printf(asked->request, SB_HTTP_MALFORMED,
                                 "This action needs '%s', a whole number.", key);
    }
    return json_integer_value(given) == count ? SB_OK : not_now(asked, _("The game has moved on."));
}

static sb_status answer(const sb_handling *asked, const char *text) {
    sb_served_game *game = asked->game;
    const sb_call *call = sb_controller_call(game->controller);
    SB_TRY(require_count(asked, "after", sb_served_events(game)));
    if (!call || (int)call->question.seat != asked->seat) {
        return not_now(asked, "No question waits for your answer.");
    }
    const long number = question_number(game);
    SB_TRY(require_count(asked, "question", number));
    const sb_status status = give_answers(game, text, asked->error);
    SB_TRY(status == SB_INVALID
               ? sb_respond_error(asked->request, SB_HTTP_UNPROCESSABLE, asked->error)
               : judged(asked, status));
    call = sb_controller_call(game->controller);
    if (call && call->choice_count > 0) {
        /* The answers are not stored, so closing the game takes them back. */
        sb_served_close(game, asked->services);
        return sb_respond_no(asked->request, SB_HTTP_UNPROCESSABLE,
                             "More than one ship can be meant. Give its label and its cells.");
    }
    return call ? sb_served_note(game,
                                 json_pack("{ss sI}", answer_fact(number).text, text, "answered",
                                           (json_int_t)number + 1),
                                 asked->error)
                : SB_OK;
}

static sb_status claim(const sb_handling *asked) {
    const sb_served_game *game = asked->game;
    if (!game->may_claim[asked->seat]) {
        return not_now(asked, _("There is nothing to claim."));
    }
    if (sb_served_time_left(game) > 0) {
        return not_now(asked, _("The other player still has time."));
    }
    sb_move move;
    sb_move_start(&move, SB_MOVE_FORFEIT, sb_other_seat((sb_seat)asked->seat));
    move.forfeit = SB_FORFEIT_ABSENT;
    return judged(asked, sb_controller_play(game->controller, &move, asked->error));
}

/* Why no client may make this move, whatever the rules say; or NULL. */
static const char *objection(const sb_move *move, bool sealed) {
    if (move->kind == SB_MOVE_HINT || move->kind == SB_MOVE_FORFEIT) {
        return "That is an event, but no action.";
    }
    if (sealed) {
        return move->kind == SB_MOVE_PLACE && move->secrecy != SB_SEALED
                   ? "A sealed seat places its seal: 'places sealed HEX'."
                   : NULL;
    }
    return move->kind == SB_MOVE_SHOW || move->secrecy != SB_RECORDED
               ? "Only a seat that was taken as 'sealed' can keep its fleet, and show it."
               : NULL;
}

static sb_status play(const sb_handling *asked, const char *text) {
    sb_controller *controller = asked->game->controller;
    const sb_position *position = sb_controller_position(controller);
    const sb_seat seat = (sb_seat)asked->seat;
    const bool at_random = places_at_random(asked);
    sb_move move;
    sb_move_start(&move, SB_MOVE_PLACE, seat);
    if (!at_random && sb_parse_action(text, &position->rules, seat, &move, asked->error) != SB_OK) {
        return sb_respond_error(asked->request, SB_HTTP_UNPROCESSABLE, asked->error);
    }
    const char *why = objection(&move, sb_served_has(asked->game, "sealed", seat));
    if (why) {
        return sb_respond_no(asked->request, SB_HTTP_UNPROCESSABLE, why);
    }
    if (move.kind == SB_MOVE_FIRE || move.kind == SB_MOVE_REVEAL) {
        SB_TRY(require_count(asked, "after", position->log.entry_count));
    }
    if (move.kind != SB_MOVE_RESIGN && sb_controller_call(controller)) {
        return not_now(asked, _("A shot waits for its answer."));
    }
    return judged(asked, at_random ? sb_controller_place(controller, seat, asked->error)
                                   : sb_controller_play(controller, &move, asked->error));
}

sb_status sb_handle_action(const sb_handling *asked) {
    sb_served_game *game = asked->game;
    const char *text = sb_body_text(asked, "do", NULL);
    if (!text) {
        return sb_respond_no(asked->request, SB_HTTP_MALFORMED,
                             "An action needs 'do', a string such as \"fires B7\".");
    }
    /* Whoever has offered a rematch may place in the meantime. */
    const sb_seat other = sb_other_seat((sb_seat)asked->seat);
    if (!sb_served_has_joined(game, other) &&
        !(sb_served_has(game, "offered", other) && after_word(text, "places"))) {
        return not_now(asked, _("Your friend has not joined yet."));
    }
    const char *answers = after_word(text, "answers");
    SB_TRY(answers                        ? answer(asked, answers)
           : is_only_word(text, "claims") ? claim(asked)
                                          : play(asked, text));
    SB_TRY(sb_served_settle(game, asked->error));
    /* The fleets that are sealed here are shown at once. The action stands if that fails. */
    while (game->needs_step && sb_served_position(game)->phase == SB_OVER) {
        if (sb_served_step(game, asked->services, asked->error) != SB_OK) {
            return sb_served_open(game, asked->services, asked->error);
        }
    }
    return SB_OK;
}

sb_status sb_handle_hint(const sb_handling *asked) {
    sb_served_game *game = asked->game;
    if (game->pace > 0) {
        return sb_respond_no(asked->request, SB_HTTP_UNPROCESSABLE,
                             _("Hints are for games against a script."));
    }
    const sb_hint_and_heat *advice = NULL;
    SB_TRY(judged(
        asked, sb_controller_hint(game->controller, (sb_seat)asked->seat, &advice, asked->error)));
    SB_TRY(sb_served_settle(game, asked->error));
    const sb_ruleset *rules = &sb_served_position(game)->rules;
    /* A hint is an event, which the seat's next action must have seen. */
    sb_auto_buffer view = {0};
    sb_write_view(asked, true, &view);
    json_t *hint = json_pack("{so so so}", "cells",
                             sb_page_cells(rules, advice->hint.cells, advice->hint.count), "heat",
                             sb_page_heat(rules, &advice->heat), "view",
                             view.failed ? NULL : json_loadb(view.bytes, view.size, 0, NULL));
    return sb_respond(asked->request, SB_HTTP_OK, hint, asked->error);
}
