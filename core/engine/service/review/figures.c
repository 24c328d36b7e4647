/* The review as programs read it, and its sums over many games. */
#include "game/game_review.h"
#include "rules/names.h"
#include "service/review.h"
#include "text/review.h"
#include "text/words.h"

#include <math.h>
#include <stdio.h>

/* Further digits would be noise. */
static json_t *estimate_json(double figure) {
    return isnan(figure) ? json_null() : json_real(round(figure * 1000) / 1000 + 0.0);
}

static json_t *side_json(const sb_review *review) {
    json_t *lines = json_object();
    for (int line = 0; line < SB_LEDGER_LINES; line++) {
        lines = sb_json_set(lines, sb_ledger_line_words[line], estimate_json(review->lines[line]));
    }
    return sb_json_set(lines, "rough", json_boolean(review->rough));
}

static json_t *player_json(const sb_record *record, const sb_analysis *analysis, sb_seat seat) {
    const sb_score score = sb_score_after(analysis->game, seat, analysis->game->log.entry_count);
    return json_pack("{ss ss si si si so}", "seat", sb_seat_words[seat], "name",
                     record->header.players[seat].name, "shots", score.shots, "hits", score.hits,
                     "hints", score.hints, "review", side_json(&analysis->ledger.reviews[seat]));
}

static json_t *shot_json(const sb_record *record, const sb_analysis *analysis, int event, int i) {
    const sb_volley_review *volley = &analysis->volleys[event];
    const sb_reply *reply = &volley->replies[i];
    const sb_judgement *shot = sb_shot_at(volley, reply->cell);
    const sb_mark pooled = sb_pooled_mark(volley->replies, volley->shot_count);
    // clang-format off
    return json_pack("{si sI ss ss ss ss? so sb so so ss? ss? so}",
        "event", event + 1,
        "line", (json_int_t)record->event_lines[event],
        "seat", sb_seat_words[volley->seat],
        "cell", sb_cell_name(reply->cell).text,
        "answer", reply->pooled ? sb_mark_words[pooled] : sb_answer_words[reply->answer],
        "backfire", reply->backfire == SB_UNFIRED ? NULL : sb_answer_words[reply->backfire],
        "chance", estimate_json(shot ? volley->heat.chances[shot->cell] : NAN),
        "exact", shot && volley->heat.exact,
        "win", estimate_json(sb_analysis_win(analysis, volley->seat, event + 1)),
        "cost", estimate_json(shot ? shot->cost : NAN),
        "grade", shot ? sb_grade_words[shot->grade] : NULL,
        "better", shot ? sb_cell_name(shot->better).text : NULL,
        "better_chance", estimate_json(shot ? volley->heat.chances[shot->better] : NAN));
    // clang-format on
}

/* A sealed seat has not won until it has shown its fleet. */
static bool has_winner(const sb_record *record) {
    return record->verdict.status == SB_REPLAY_FINISHED &&
           sb_position_is_won(&record->game.position);
}

json_t *sb_review_json(const sb_record *record, const sb_analysis *analysis) {
    const sb_position *game = analysis->game;
    const sb_ledger_line decided_by = analysis->ledger.decided_by;
    json_t *shots = json_array();
    for (int event = 0; event < game->log.entry_count; event++) {
        for (int i = 0; i < game->log.entries[event].shot_count; i++) {
            shots = sb_json_append(shots, shot_json(record, analysis, event, i));
        }
    }
    // clang-format off
    return json_pack("{sI ss ss? so ss? so s[oo] so}",
        "game", (json_int_t)record->verdict.game,
        "status", sb_replay_status_words[record->verdict.status],
        "winner", has_winner(record) ? sb_seat_words[game->result] : NULL,
        "margin", estimate_json(analysis->ledger.margin),
        "decided_by", decided_by == SB_LEDGER_LINES ? NULL : sb_ledger_line_words[decided_by],
        "swing", analysis->swing == SB_NO_EVENT ? json_null() : json_integer(analysis->swing + 1),
        "players", player_json(record, analysis, SB_SEAT_A), player_json(record, analysis, SB_SEAT_B),
        "shots", shots);
    // clang-format on
}

json_t *sb_review_figures_json(const sb_record *record) {
    sb_auto_analysis *analysis = sb_review_game(record);
    const sb_review *sides = analysis ? analysis->ledger.reviews : NULL;
    return sides ? json_pack("{so so}", "a", side_json(&sides[0]), "b", side_json(&sides[1]))
                 : NULL;
}

/* ---- Many games ---- */

void sb_sums_add_maps(sb_review_sums *sums, const sb_record *record, sb_seat seat) {
    const sb_position *game = &record->game.position;
    const sb_fleet *fleet = sb_fleet_to_show(record, seat);
    if (sums->mapped_games > 0 &&
        (sums->width != game->rules.width || sums->height != game->rules.height)) {
        return;
    }
    sums->width = game->rules.width;
    sums->height = game->rules.height;
    sums->mapped_games++;
    sums->fleets += fleet != NULL;
    for (int ship = 0; fleet && ship < fleet->ship_count; ship++) {
        for (int i = 0; i < fleet->ships[ship].size; i++) {
            sums->ships[sb_piece_cell(fleet->ships[ship], i)]++;
        }
    }
    for (const sb_entry *entry = game->log.entries;
         entry < game->log.entries + game->log.entry_count; entry++) {
        for (int i = 0; entry->seat == seat && i < entry->shot_count; i++) {
            sums->shots[game->log.shots[entry->first_shot + i].cell]++;
        }
    }
}

/* One move of a game at most, since its others tend to repeat the mistake. */
static void add_costliest(sb_review_sums *sums, const sb_analysis *analysis, int event, long game) {
    const sb_volley_review *volley = &analysis->volleys[event];
    int at = sums->costliest_count;
    for (; at > 0 && sums->costliest[at - 1].cost < volley->cost; at--) {
        sums->costliest[at] = sums->costliest[at - 1];
    }
    sums->costliest_count += sums->costliest_count < SB_COSTLIEST;
    sums->costliest[at] = (sb_costly_move){game, event + 1, volley->cost, ""};
    sb_auto_buffer text = {0};
    text_volley_cost(&text, &analysis->game->rules, volley);
    snprintf(sums->costliest[at].text, sizeof sums->costliest[at].text, "%s",
             sb_buffer_string(&text));
}

void sb_sums_add(sb_review_sums *sums, const sb_record *record, const sb_analysis *analysis,
                 sb_seat seat, long game) {
    const sb_ledger *ledger = &analysis->ledger;
    const bool won = has_winner(record) && (sb_seat)analysis->game->result == seat;
    sums->games++;
    sums->wins += won;
    sums->rough |= ledger->reviews[seat].rough;
    for (sb_ledger_line line = SB_HIDING; line < SB_LEDGER_LINES; line++) {
        const double figure = ledger->reviews[seat].lines[line];
        sums->decided[line] += won && ledger->decided_by == line;
        if (!isnan(figure)) {
            sums->counts[line]++;
            sums->sums[line] += figure;
            sums->squares[line] += figure * figure;
        }
    }
    sb_sums_add_maps(sums, record, seat);
    const sb_costliest costliest = sb_costliest_volleys(analysis, (int)seat);
    if (costliest.count > 0) {
        add_costliest(sums, analysis, costliest.events[0], game);
    }
}

double sb_sums_mean(const sb_review_sums *sums, sb_ledger_line line) {
    return sums->counts[line] > 0 ? sums->sums[line] / (double)sums->counts[line] : NAN;
}

double sb_sums_interval(const sb_review_sums *sums, sb_ledger_line line) {
    const double count = (double)sums->counts[line];
    if (count < 2) {
        return NAN;
    }
    /* Student's t: from a table for few games, and by a series that is within 1% for more. */
    static const double few[] = {12.71, 4.30, 3.18, 2.78};
    const double freedom = count - 1;
    const double t =
        freedom <= 4 ? few[(int)freedom - 1] : 1.96 + (2.37 + 2.82 / freedom) / freedom;
    const double spread = sums->squares[line] - sums->sums[line] * sums->sums[line] / count;
    return t * sqrt(fmax(spread, 0) / freedom / count);
}

sb_name sb_sums_figure(const sb_review_sums *sums, sb_ledger_line line) {
    const sb_name mean = text_shots_gained(sb_sums_mean(sums, line), sums->rough);
    sb_name figure = mean;
    if (sums->counts[line] > 1) {
        snprintf(figure.text, sizeof figure.text, "%.10s ± %.10s", mean.text,
                 text_tenths(sb_sums_interval(sums, line), true, false).text);
    }
    return figure;
}

static json_t *map_json(const sb_review_sums *sums, const long *counts, long total) {
    json_t *rows = total > 0 ? json_array() : json_null();
    for (int y = 0; total > 0 && y < sums->height; y++) {
        json_t *row = json_array();
        for (int x = 0; x < sums->width; x++) {
            row = sb_json_append(row,
                                 estimate_json((double)counts[sb_cell_at(x, y)] / (double)total));
        }
        rows = sb_json_append(rows, row);
    }
    return rows;
}

json_t *sb_sums_json(const sb_review_sums *sums, const char *name) {
    sb_review means = {.rough = sums->rough};
    json_t *intervals = json_object();
    json_t *decided = json_object();
    for (sb_ledger_line line = SB_HIDING; line < SB_LEDGER_LINES; line++) {
        const char *key = sb_ledger_line_words[line];
        means.lines[line] = sb_sums_mean(sums, line);
        intervals = sb_json_set(intervals, key, estimate_json(sb_sums_interval(sums, line)));
        decided = sb_json_set(decided, key, json_integer(sums->decided[line]));
    }
    json_t *costliest = json_array();
    for (const sb_costly_move *it = sums->costliest; it < sums->costliest + sums->costliest_count;
         it++) {
        costliest =
            sb_json_append(costliest, json_pack("{sI si so}", "game", (json_int_t)it->game, "event",
                                                it->move, "cost", estimate_json(it->cost)));
    }
    // clang-format off
    return json_pack("{ss sI sI so so so so so so}",
        "name", name,
        "games", (json_int_t)sums->games,
        "wins", (json_int_t)sums->wins,
        "review", side_json(&means),
        "intervals", intervals,
        "decided_by", decided,
        "ships", map_json(sums, sums->ships, sums->fleets),
        "shots", map_json(sums, sums->shots, sums->mapped_games),
        "costliest", costliest);
    // clang-format on
}
