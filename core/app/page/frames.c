/* jansson takes over what it is handed even when it fails, and fails when handed NULL. So one check
 * covers a whole nest of values. */
#include "page/frames.h"

#include "page/sides.h"
#include "page/template.h"
#include "text/cells.h"
#include "text/figures.h"
#include "text/text.h"
#include "text/words.h"

#include <string.h>

typedef struct framing {
    const sb_referee *game;
    const text_players *players;
    const sb_analysis *analysis;
    sb_referee *now;
    sb_odds *odds;
    json_t *data;
    sb_board shown[2]; /* what each side's last position shows */
    bool shown_placed[2];
} framing;

/* The next volley at `seat`'s grid, unless a reveal or a backfire changes the grid first. */
static const sb_volley_review *next_volley_at(const framing *film, sb_seat seat) {
    const sb_log *log = &film->game->position.log;
    for (int index = sb_referee_event_count(film->now); index < log->entry_count; index++) {
        const sb_entry *entry = &log->entries[index];
        if (entry->seat != seat && entry->kind == SB_MOVE_FIRE) {
            return sb_analysis_volley(film->analysis, index);
        }
        bool changes = entry->seat == seat && entry->kind == SB_MOVE_REVEAL;
        for (int i = 0; i < entry->shot_count; i++) {
            changes = changes || log->shots[entry->first_shot + i].backfire != SB_UNFIRED;
        }
        if (changes) {
            break;
        }
    }
    return NULL;
}

/* The index of the position that `seat`'s grid is now in, which is added if it is new. */
static json_t *position_now(framing *film, sb_seat seat) {
    json_t *side = json_array_get(json_object_get(film->data, "sides"), seat);
    json_t *positions = json_object_get(side, "positions");
    const json_t *last = json_array_get(positions, json_array_size(positions) - 1);
    const sb_board *board = &film->now->position.boards[seat];
    const bool placed = film->now->fleets[seat].ship_count > 0;
    if (!last || placed != film->shown_placed[seat] ||
        memcmp(film->shown[seat].marks, board->marks, sizeof board->marks) != 0) {
        /* One change seldom makes a position countable, and trying takes time. */
        const uint64_t limit = json_is_false(json_object_get(last, "exact")) ? 0 : SB_WORK_PLAY;
        if (json_array_append_new(positions,
                                  page_position(film->now, seat, next_volley_at(film, seat),
                                                film->odds, limit)) != 0) {
            return NULL;
        }
        film->shown[seat] = *board;
        film->shown_placed[seat] = placed;
    }
    return json_integer((json_int_t)json_array_size(positions) - 1);
}

static json_t *shot_data(const sb_ruleset *rules, const sb_shot_review *review, bool exact) {
    const sb_reply *shot = &review->shot;
    const sb_name chance = text_percent(review->chance, exact);
    json_t *verdict = review->best == shot->cell
                          ? json_sprintf(_("chance %s, none better"), chance.text)
                          : json_sprintf(_("chance %s, best was %s with %s"), chance.text,
                                         text_cell_name(rules, review->best).text,
                                         text_percent(review->best_chance, exact).text);
    return json_pack("{si si ss sb sb ss ss so}", "cell", page_cell(rules, shot->cell), "best",
                     page_cell(rules, review->best), "answer", sb_answer_words[shot->answer],
                     "backfired", shot->backfire != SB_UNFIRED, "wasted", review->wasted, "name",
                     text_cell_name(rules, shot->cell).text, "said",
                     text_answer_word((sb_answer)shot->answer), "review", verdict);
}

/* The part of a frame that tells of event `index`. */
static json_t *move_data(const framing *film, int index) {
    const sb_ruleset *rules = &film->game->position.rules;
    const sb_entry *entry = &film->game->position.log.entries[index];
    const sb_volley_review *volley = sb_analysis_volley(film->analysis, index);
    sb_buffer text = {0};
    text_event(&text, film->players, &film->game->position, index);
    json_t *move = json_pack(
        "{si so so s[]}", "seat", entry->seat, "text", page_take_string(&text), "revealed",
        entry->kind == SB_MOVE_REVEAL ? json_integer(page_cell(rules, entry->revealed))
                                      : json_null(),
        "shots");
    for (int i = 0; volley && i < volley->shot_count; i++) {
        if (json_array_append_new(json_object_get(move, "shots"),
                                  shot_data(rules, &volley->shots[i], volley->exact)) != 0) {
            json_decref(move);
            return NULL;
        }
    }
    return move;
}

/* Takes over `move`, and adds how the game stands after it. */
static bool add_frame(framing *film, json_t *move) {
    const int events = sb_referee_event_count(film->now);
    const sb_score a = sb_analysis_score_after(film->analysis, SB_SEAT_A, events);
    const sb_score b = sb_analysis_score_after(film->analysis, SB_SEAT_B, events);
    sb_buffer next = {0};
    text_turn(&next, film->players, &film->now->position);
    json_t *state =
        json_pack("{so s[oo] s[ii] s[ff]}", "next", page_take_string(&next), "positions",
                  position_now(film, SB_SEAT_A), position_now(film, SB_SEAT_B), "hits", a.hits,
                  b.hits, "expected", a.expected, b.expected);
    const bool updated = json_object_update_new(move, state) == 0;
    return json_array_append_new(json_object_get(film->data, "frames"), move) == 0 && updated;
}

static void advance(framing *film) {
    sb_played_move event;
    sb_referee_event(film->game, sb_referee_event_count(film->now), &event);
    sb_referee_apply(film->now, &event.action, NULL, NULL);
}

static bool add_frames(framing *film) {
    const sb_log *log = &film->game->position.log;
    bool added = add_frame(film, json_pack("{sn ss sn s[]}", "seat", "text", _("The game begins."),
                                           "revealed", "shots"));
    while (added && sb_referee_event_count(film->now) < log->entry_count) {
        advance(film);
        added = add_frame(film, move_data(film, sb_referee_event_count(film->now) - 1));
    }
    return added;
}

static bool add_names(json_t *data, const sb_ruleset *rules) {
    int failed = 0;
    for (int column = 0; column < rules->width; column++) {
        failed |= json_array_append_new(json_object_get(data, "columns"),
                                        json_string(text_column_name(rules, column).text));
    }
    for (int mark = 0; mark <= SB_MARK_REVEALED; mark++) {
        failed |= json_array_append_new(
            json_object_get(data, "marks"),
            json_pack("{ss ss}", "id", sb_mark_words[mark], "name", text_state_word(mark)));
    }
    failed |= json_object_set_new(data, "words",
                                  json_pack("{ss ss ss}", "ship", text_state_word(TEXT_SHIP),
                                            "hiddenMine", text_state_word(TEXT_HIDDEN_MINE),
                                            "wasted", _("wasted")));
    return !failed;
}

json_t *page_frames(const sb_referee *game, const text_players *players,
                    const sb_analysis *analysis) {
    int fleet_cells = 0;
    for (int i = 0; i < game->position.rules.ship_count; i++) {
        fleet_cells += game->position.rules.fleet[i];
    }
    framing film = {.game = game, .players = players, .analysis = analysis};
    film.data = json_pack("{si si s[] s[] s[oo] s[]}", "height", game->position.rules.height,
                          "fleetCells", fleet_cells, "columns", "marks", "sides",
                          page_side(game, SB_SEAT_A), page_side(game, SB_SEAT_B), "frames");
    const bool made = film.data &&
                      sb_referee_new(&game->position.rules, &film.now, NULL) == SB_OK &&
                      sb_odds_new(&film.odds, NULL) == SB_OK &&
                      add_names(film.data, &game->position.rules) && add_frames(&film);
    sb_odds_free(film.odds);
    sb_referee_free(film.now);
    if (!made) {
        json_decref(film.data);
        return NULL;
    }
    return film.data;
}
