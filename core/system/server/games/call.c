#include "server/games/call.h"

#include "formats/replay/event.h"
#include "formats/replay/spelling.h"
#include "rules/notation.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_ANSWER = 200 }; /* for one cell; it bounds what a client can put on disk */

/* NULL unless it is the one that waits now. */
static json_t *kept_call(const server_game *game) {
    json_t *call = json_object_get(game->seats.facts, "call");
    return call && json_integer_value(json_object_get(call, "after")) == server_game_events(game)
               ? call
               : NULL;
}

long server_call_question_number(const server_game *game) {
    return (long)json_integer_value(json_object_get(game->seats.facts, "answered"));
}

static server_fact answer_fact(long number) {
    server_fact fact;
    snprintf(fact.name, sizeof fact.name, "answer %ld", number);
    return fact;
}

sb_status server_call_keep(server_game *game, sb_error *error) {
    const sb_call *call = sb_controller_call(game->controller);
    if (!call || kept_call(game)) {
        return SB_OK;
    }
    sb_move move;
    sb_move_start(&move, SB_MOVE_FIRE, call->shooter);
    move.volley = call->volley;
    sb_buffer text = {0};
    sb_describe_action(&text, &move);
    json_t *facts = json_pack("{s{siss}si}", "call", "after", server_game_events(game), "do",
                              text.failed ? NULL : text.bytes, "answered", 0);
    sb_buffer_free(&text);
    return server_game_note(game, facts, error);
}

bool server_call_is_vague(const server_game *game) {
    const sb_call *call = sb_controller_call(game->controller);
    return call && call->choice_count > 0;
}

void server_call_asked(const server_game *game, sb_volley *asked) {
    const sb_call *call = sb_controller_call(game->controller);
    const sb_ruleset *rules = &server_game_position(game)->rules;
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

static sb_status read_answers(const server_game *game, const char *text, sb_reply *answers,
                              int *count, sb_error *error) {
    const sb_question_kind kind = sb_controller_call(game->controller)->question.kind;
    sb_volley asked;
    server_call_asked(game, &asked);
    if (strlen(text) > (size_t)asked.count * LONGEST_ANSWER) {
        return sb_fail(error, SB_INVALID, "that is too long for an answer");
    }
    if (kind == SB_ASK_MINES) {
        return read_mines(text, answers, count, error);
    }
    SB_TRY(sb_parse_answers(text, &server_game_position(game)->rules, &asked, answers, error));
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

static sb_status give_answers(server_game *game, const char *text, sb_error *error) {
    sb_reply answers[SB_MAX_CELLS];
    int count = 0;
    SB_TRY(read_answers(game, text, answers, &count, error));
    const sb_seat seat = sb_controller_call(game->controller)->question.seat;
    return sb_controller_answer(game->controller, seat, answers, count, error);
}

sb_status server_call_answer(server_game *game, const char *text, sb_error *error) {
    SB_TRY(give_answers(game, text, error));
    if (!sb_controller_call(game->controller) || server_call_is_vague(game)) {
        return SB_OK;
    }
    const long number = server_call_question_number(game);
    return server_game_note(
        game,
        json_pack("{sssI}", answer_fact(number).name, text, "answered", (json_int_t)number + 1),
        error);
}

sb_status server_call_restore(server_game *game, sb_error *error) {
    const char *action = NULL;
    if (json_unpack(kept_call(game), "{ss}", "do", &action) != 0) {
        return SB_OK;
    }
    const sb_position *position = server_game_position(game);
    if (sb_controller_role(game->controller, position->turn) == SB_ROLE_SCRIPT) {
        SB_TRY(sb_controller_step(game->controller, 0, error));
    } else {
        sb_move move;
        SB_TRY(sb_parse_action(action, &position->rules, position->turn, &move, error));
        SB_TRY(sb_controller_play(game->controller, &move, error));
    }
    const long answered = server_call_question_number(game);
    for (long i = 0; i < answered && sb_controller_call(game->controller); i++) {
        SB_TRY(give_answers(game, server_seats_text(&game->seats, answer_fact(i).name), error));
    }
    return SB_OK;
}
