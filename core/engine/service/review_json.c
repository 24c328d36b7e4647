#include "service/review.h"

#include "game/game_review.h"
#include "rules/notation.h"

#include <jansson.h>
#include <math.h>

/* Further digits would be noise. */
static json_t *estimate_json(double figure, bool known) {
    return known ? json_real(round(figure * 1000) / 1000 + 0.0) : json_null();
}

static json_t *player_json(const sb_record *record, const sb_analysis *analysis,
                           const sb_review *review, sb_seat seat) {
    const sb_score score = sb_analysis_score(analysis, seat);
    return json_pack("{ss ss si si sf sf so si si sb s{so so so sb}}", "seat", sb_seat_words[seat],
                     "name", record->header.players[seat].name, "shots", score.shots, "hits",
                     score.hits, "expected", score.expected, "luck", score.luck, "accuracy",
                     score.shots > 0 ? json_real(score.accuracy) : json_null(), "wasted",
                     score.wasted, "hints", score.hints, "exact", score.exact, "review", "hiding",
                     estimate_json(review->hiding, review->has_hiding), "aiming",
                     estimate_json(review->aiming, true), "luck",
                     estimate_json(review->luck, review->has_luck), "rough", review->rough);
}

static json_t *shot_json(int event, long line, const sb_volley_review *volley,
                         const sb_shot_review *review) {
    const sb_reply *shot = &review->shot;
    return json_pack(
        "{si sI ss ss ss ss? sf ss sf sb sb so so ss ss}", "event", event, "line", (json_int_t)line,
        "seat", sb_seat_words[volley->seat], "cell", sb_cell_name(shot->cell).text, "answer",
        shot->pooled ? sb_mark_words[volley->pooled] : sb_answer_words[shot->answer], "backfire",
        shot->backfire == SB_UNFIRED ? NULL : sb_answer_words[shot->backfire], "chance",
        review->chance, "best", sb_cell_name(review->best).text, "best_chance", review->best_chance,
        "wasted", review->wasted, "exact", volley->exact, "win", estimate_json(volley->win, true),
        "cost", estimate_json(review->judged.cost, true), "grade",
        sb_grade_words[review->judged.grade], "better", sb_cell_name(review->judged.better).text);
}

json_t *sb_review_json(const sb_record *record) {
    sb_review reviews[2];
    sb_analysis *analysis = NULL;
    if (sb_analysis_new(&record->game.position, &analysis, NULL) != SB_OK ||
        sb_review_game(record, analysis, reviews, NULL) != SB_OK) {
        sb_analysis_free(analysis);
        return NULL;
    }
    const sb_verdict *verdict = &record->verdict;
    const bool won = verdict->status == SB_REPLAY_FINISHED && !record->game.position.drawn;
    json_t *root =
        json_pack("{sI ss ss? s[oo] s[]}", "game", (json_int_t)verdict->game, "status",
                  sb_replay_status_words[verdict->status], "winner",
                  won ? sb_seat_words[verdict->winner] : NULL, "players",
                  player_json(record, analysis, &reviews[SB_SEAT_A], SB_SEAT_A),
                  player_json(record, analysis, &reviews[SB_SEAT_B], SB_SEAT_B), "shots");
    int failed = !root;
    for (int index = 0; index < sb_referee_event_count(&record->game); index++) {
        const sb_volley_review *volley = sb_analysis_volley(analysis, index);
        for (int i = 0; volley && i < volley->shot_count; i++) {
            failed |= json_array_append_new(
                json_object_get(root, "shots"),
                shot_json(index + 1, record->event_lines[index], volley, &volley->shots[i]));
        }
    }
    sb_analysis_free(analysis);
    if (failed) {
        json_decref(root);
    }
    return failed ? NULL : root;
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
