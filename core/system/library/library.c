/* The functions of core/include, on the engine. */
#include "base/utf8.h"
#include "formats/json.h"
#include "formats/replay/reader.h"
#include "formats/replay/writer.h"
#include "formats/variant/variant.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

struct sb_game {
    sb_header header;
    sb_referee referee;
    sb_buffer text;
};

/* It chooses the fastest BLAKE2b, which must not happen while another thread hashes. */
static sb_status start_sodium(sb_error *error) {
    return sodium_init() < 0 ? sb_fail(error, SB_IO, "libsodium could not start") : SB_OK;
}

sb_status sb_game_new(const char *rules, const char *name_a, const char *name_b, sb_game **game,
                      sb_error *error) {
    sb_header header = {0};
    *game = NULL;
    SB_TRY(start_sodium(error));
    SB_TRY(sb_load_variant_from(sb_input_of_text(rules, strlen(rules)),
                                &(sb_variant_request){.name = "Unnamed"}, &header.variant, error));
    sb_printable(name_a, header.players[SB_SEAT_A].name, SB_MAX_NAME + 1);
    sb_printable(name_b, header.players[SB_SEAT_B].name, SB_MAX_NAME + 1);
    if (!name_a[0] || !name_b[0]) {
        return sb_fail(error, SB_INVALID, "each player needs a name");
    }
    *game = calloc(1, sizeof **game);
    if (!*game) {
        return sb_fail_memory(error);
    }
    (*game)->header = header;
    sb_referee_start(&(*game)->referee, &header.variant.rules, (sb_terms){0});
    return SB_OK;
}

void sb_game_free(sb_game *game) {
    if (game) {
        sb_buffer_free(&game->text);
        free(game);
    }
}

sb_phase sb_game_phase(const sb_game *game) {
    return game->referee.position.phase;
}

sb_seat sb_game_turn(const sb_game *game) {
    return game->referee.position.turn;
}

int sb_game_allowance(const sb_game *game) {
    return sb_referee_view(&game->referee, sb_game_turn(game)).allowance;
}

const char *sb_game_result(const sb_game *game) {
    const sb_position *position = &game->referee.position;
    return sb_position_is_finished(position) ? sb_result_words(position) : NULL;
}

static sb_status hand_over(const sb_game *game, const char **text, sb_error *error) {
    *text = game->text.failed ? NULL : game->text.bytes;
    return sb_buffer_status(&game->text, error);
}

sb_status sb_game_apply(sb_game *game, const char *event, const char **told, sb_error *error) {
    sb_referee *referee = &game->referee;
    const int index = sb_referee_event_count(referee);
    sb_played_move played;
    SB_TRY(sb_parse_event(event, &referee->position.rules, &played, error));
    /* A fleet at hand answers a backfire itself, also where a hidden one told of the mine. */
    const bool answers_backfires =
        played.action.kind == SB_MOVE_FIRE && sb_referee_fleet(referee, played.action.seat);
    for (int i = 0; answers_backfires && i < played.action.volley.count; i++) {
        if (played.shots[i].answer == SB_MINE && played.shots[i].backfire == SB_UNFIRED) {
            played.shots[i].backfire = SB_UNANSWERED;
        }
    }
    sb_refusal refusal;
    const sb_status status = sb_referee_accept(referee, &played.action, played.shots, &refusal);
    if (status != SB_OK) {
        return status == SB_ILLEGAL ? sb_refusal_fail(&refusal, error) : sb_fail_memory(error);
    }
    if (!told) {
        return SB_OK;
    }
    sb_buffer_clear(&game->text);
    sb_describe_event(&game->text, referee, index);
    if (game->text.failed) {
        sb_referee_rewind(referee, index, referee);
    }
    return hand_over(game, told, error);
}

static json_t *grid_of(const sb_ruleset *rules, const sb_board *board) {
    json_t *rows = json_array();
    for (int row = 0; row < rules->height; row++) {
        json_t *marks = json_array();
        for (int column = 0; column < rules->width; column++) {
            const sb_mark mark = sb_board_mark(board, sb_cell_at(column, row));
            marks = sb_json_append(marks, json_string(sb_mark_words[mark]));
        }
        rows = sb_json_append(rows, marks);
    }
    return rows;
}

static json_t *events_of(const sb_referee *game, sb_seat seat) {
    const bool withheld[2] = {seat != SB_SEAT_A, seat != SB_SEAT_B};
    json_t *events = json_array();
    for (int i = 0; i < sb_referee_event_count(game); i++) {
        sb_buffer line = {0};
        sb_describe_event_withholding(&line, game, i, withheld);
        events = sb_json_append(events, sb_json_take_text(&line));
    }
    return events;
}

sb_status sb_game_view(sb_game *game, sb_seat seat, const char **json, sb_error *error) {
    static const char *const phases[] = {"placing", "firing", "revealing", "over"};
    const sb_view view = sb_referee_view(&game->referee, seat);
    json_t *told = json_pack(
        "{ss ss ss? si si si ss? ss? so so so}", "seat", sb_seat_words[seat], "phase",
        phases[view.phase], "turn", view.phase == SB_OVER ? NULL : sb_seat_words[view.turn],
        "required", view.required, "allowance", view.allowance, "reveals", view.reveals_owed,
        "result", sb_game_result(game), "ending", sb_end_words[view.position->end], "own",
        grid_of(view.rules, view.own), "enemy", grid_of(view.rules, view.enemy), "events",
        events_of(&game->referee, seat));
    sb_buffer_clear(&game->text);
    sb_json_write(&game->text, told, SB_JSON_COMPACT);
    return hand_over(game, json, error);
}

sb_status sb_game_replay(sb_game *game, const char **yaml, sb_error *error) {
    sb_buffer_clear(&game->text);
    sb_write_game(&game->text, &game->header, &game->referee);
    return hand_over(game, yaml, error);
}

typedef struct forwarding {
    sb_verdict_handler *handler;
    void *context;
} forwarding;

static sb_status forward_verdict(const sb_record *record, void *context, bool *go_on,
                                 sb_error *error) {
    (void)error;
    const forwarding *to = context;
    sb_verdict verdict = record->verdict;
    if (verdict.status == SB_REPLAY_FINISHED && record->game.position.result == SB_DRAW) {
        verdict.status = SB_REPLAY_DRAWN;
    } else if (verdict.status == SB_REPLAY_CALLED_OFF) {
        /* A program that does not know the status reports it as it would a fault. */
        sb_error_set(&verdict.fault, SB_OK, record->event_lines[verdict.events - 1], 0,
                     "the game was called off");
    }
    *go_on = to->handler(&verdict, to->context);
    return SB_OK;
}

static sb_status read_stream(void *file, char *out, size_t capacity, size_t *given,
                             sb_error *error) {
    *given = fread(out, 1, capacity, file);
    return ferror((FILE *)file) ? sb_fail_system(error, "cannot read") : SB_OK;
}

sb_status sb_verify(FILE *file, sb_verdict_handler *handler, void *context, sb_error *error) {
    SB_TRY(start_sodium(error));
    return sb_read_games((sb_input){.read = read_stream, .context = file}, forward_verdict,
                         &(forwarding){handler, context}, error);
}
