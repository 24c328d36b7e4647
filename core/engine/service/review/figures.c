/* The review as programs read it. */
#include "game/game_review.h"
#include "rules/names.h"
#include "service/review.h"

#include <math.h>

/* Further digits would be noise. */
static json_t *estimate_json(double figure) {
    return isnan(figure) ? json_null() : json_real(round(figure * 1000) / 1000 + 0.0);
}

static json_t *player_json(const sb_record *record, const sb_review *review, sb_seat seat) {
    const sb_position *game = &record->game.position;
    const sb_score score = sb_score_after(game, seat, game->log.entry_count);
    json_t *lines = json_object();
    for (int line = 0; line < SB_LEDGER_LINES; line++) {
        lines = sb_json_set(lines, sb_ledger_line_words[line], estimate_json(review->lines[line]));
    }
    return json_pack("{ss ss si si si so}", "seat", sb_seat_words[seat], "name",
                     record->header.players[seat].name, "shots", score.shots, "hits", score.hits,
                     "hints", score.hints, "review",
                     sb_json_set(lines, "rough", json_boolean(review->rough)));
}

static json_t *shot_json(const sb_record *record, const sb_analysis *analysis, int event, int i) {
    const sb_volley_review *volley = sb_analysis_volley(analysis, event);
    const sb_reply *reply = &volley->replies[i];
    const sb_judgement none = {.chance = NAN, .better_chance = NAN, .cost = NAN};
    const sb_judgement *shot = volley->graded ? &volley->shots[i] : &none;
    const sb_mark pooled = sb_pooled_mark(volley->replies, volley->shot_count);
    // clang-format off
    return json_pack("{si sI ss ss ss ss? so sb so so ss? ss? so}",
        "event", event + 1,
        "line", (json_int_t)record->event_lines[event],
        "seat", sb_seat_words[volley->seat],
        "cell", sb_cell_name(reply->cell).text,
        "answer", reply->pooled ? sb_mark_words[pooled] : sb_answer_words[reply->answer],
        "backfire", reply->backfire == SB_UNFIRED ? NULL : sb_answer_words[reply->backfire],
        "chance", estimate_json(shot->chance),
        "exact", volley->exact,
        "win", estimate_json(sb_analysis_win(analysis, volley->seat, event + 1)),
        "cost", estimate_json(shot->cost),
        "grade", volley->graded ? sb_grade_words[shot->grade] : NULL,
        "better", volley->graded ? sb_cell_name(shot->better).text : NULL,
        "better_chance", estimate_json(shot->better_chance));
    // clang-format on
}

json_t *sb_review_json(const sb_record *record) {
    sb_analysis *analysis = sb_review_game(record);
    if (!analysis) {
        return NULL;
    }
    const sb_position *game = &record->game.position;
    const sb_ledger *ledger = sb_analysis_ledger(analysis);
    const bool won = record->verdict.status == SB_REPLAY_FINISHED && sb_position_is_won(game);
    const bool decided = ledger->decided_by != SB_LEDGER_LINES;
    json_t *shots = json_array();
    for (int event = 0; event < game->log.entry_count; event++) {
        for (int i = 0; i < game->log.entries[event].shot_count; i++) {
            shots = sb_json_append(shots, shot_json(record, analysis, event, i));
        }
    }
    // clang-format off
    json_t *review = json_pack("{sI ss ss? so ss? so s[oo] so}",
        "game", (json_int_t)record->verdict.game,
        "status", sb_replay_status_words[record->verdict.status],
        "winner", won ? sb_seat_words[game->result] : NULL,
        "margin", estimate_json(ledger->margin),
        "decided_by", decided ? sb_ledger_line_words[ledger->decided_by] : NULL,
        "swing", ledger->swing == SB_NO_EVENT ? json_null() : json_integer(ledger->swing + 1),
        "players", player_json(record, &ledger->reviews[SB_SEAT_A], SB_SEAT_A),
                   player_json(record, &ledger->reviews[SB_SEAT_B], SB_SEAT_B),
        "shots", shots);
    // clang-format on
    sb_analysis_free(analysis);
    return review;
}

json_t *sb_review_figures_json(const sb_record *record) {
    json_t *whole = sb_review_json(record);
    const json_t *players = json_object_get(whole, "players");
    json_t *figures =
        json_pack("{sO sO}", "a", json_object_get(json_array_get(players, SB_SEAT_A), "review"),
                  "b", json_object_get(json_array_get(players, SB_SEAT_B), "review"));
    json_decref(whole);
    return figures;
}
