#include "service/replay/frames.h"

#include "game/game_review.h"
#include "review/highlights.h"
#include "service/events.h"
#include "service/replay/notes.h"
#include "service/rules.h"
#include "service/sides.h"
#include "service/values.h"

#include <stdlib.h>

/* Each cell of a second try takes a sentence, so later mistakes go without. */
enum { MOST_TRIES = 3000 };

/* Arrays of two are by sb_seat. */
typedef struct framing {
    const sb_record *record;
    const text_players *players;
    const sb_analysis *analysis;
    sb_position *now;
    sb_odds *odds;
    json_t *frames;
    json_t *positions[2];
    json_t *latest[2]; /* the last of `positions`, whole */
    bool estimating[2];
    double win; /* seat a's chance after the latest volley */
    int costliest_count;
    sb_costly_shot costliest[SB_COSTLIEST];
    int tries;
} framing;

static const sb_fleet *fleet_now(const framing *film, sb_seat seat) {
    return film->now->placed[seat] ? sb_fleet_to_show(film->record, seat) : NULL;
}

/* The next volley at `seat`'s grid, unless a reveal or a backfire changes the grid first. */
static const sb_volley_review *next_volley_at(const framing *film, sb_seat seat) {
    const sb_log *log = &film->record->game.position.log;
    for (int index = film->now->log.entry_count; index < log->entry_count; index++) {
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

/* Where a volley met this very position, the odds are those that its review quotes. */
static json_t *heat_now(framing *film, sb_seat seat) {
    const sb_volley_review *volley = next_volley_at(film, seat);
    /* One change seldom makes a position countable, and trying takes time. */
    sb_effort effort = SB_EFFORT_PLAY;
    effort.counting = film->estimating[seat] ? 0 : effort.counting;
    sb_heat heat = {.exact = volley && volley->exact};
    if (volley) {
        for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
            heat.chances[cell] = volley->heat[cell];
        }
    } else if (sb_heat_find(film->odds, film->now, seat, effort, 0, &heat, NULL) != SB_OK) {
        return NULL;
    }
    film->estimating[seat] = !heat.exact;
    return page_heat(&film->now->rules, &heat);
}

/* The index of the position that `seat`'s grid is now in, which is added if it is new. */
static json_t *position_now(framing *film, sb_seat seat) {
    json_t *changes = page_side(&film->now->rules, &film->now->boards[seat], fleet_now(film, seat));
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(film->latest[seat], key, value) {
        if (json_equal(value, json_object_get(changes, key))) {
            json_object_del(changes, key);
        }
    }
    int failed = json_object_update(film->latest[seat], changes);
    if (json_object_get(changes, "marks")) {
        failed |= json_object_set_new(changes, "heat", heat_now(film, seat));
    }
    if (json_object_size(changes) > 0) {
        failed |= json_array_append(film->positions[seat], changes);
    }
    json_decref(changes);
    return failed ? NULL : json_integer((json_int_t)json_array_size(film->positions[seat]) - 1);
}

static bool is_costliest(const framing *film, int index) {
    for (int i = 0; i < film->costliest_count; i++) {
        if (film->costliest[i].event == index) {
            return true;
        }
    }
    return false;
}

/* The part of a frame that reviews event `index`, which `now` is just before. */
static json_t *review_of(framing *film, int index) {
    const sb_ruleset *rules = &film->now->rules;
    const sb_volley_review *volley = sb_analysis_volley(film->analysis, index);
    const bool mistake = volley && sb_next_mistake(film->analysis, page_reviewed_seat(film->record),
                                                   index - 1, 1) == index;
    json_t *tries = json_null();
    if (volley) {
        const sb_board *faced = &film->now->boards[sb_other_seat(volley->seat)];
        film->win = volley->seat == SB_SEAT_A ? volley->win : 1 - volley->win;
        if (is_costliest(film, index) || (mistake && film->tries < MOST_TRIES)) {
            film->tries += faced->open_count;
            tries = page_second_tries(rules, volley, faced);
        }
    }
    return json_pack("{so sb so so}", "notes", page_shot_notes(rules, volley), "mistake", mistake,
                     "tries", tries, "thought",
                     page_thought(rules, sb_note_to_show(film->record, index)));
}

/* Takes over `review`. */
static json_t *frame_now(framing *film, json_t *review) {
    const int events = film->now->log.entry_count;
    const sb_score a = sb_analysis_score_after(film->analysis, SB_SEAT_A, events);
    const sb_score b = sb_analysis_score_after(film->analysis, SB_SEAT_B, events);
    sb_buffer status = {0};
    text_turn(&status, film->players, film->now);
    json_t *frame =
        json_pack("{so so sf s{so so} s{si si} s{sf sf}}", "entry",
                  events ? page_event(film->now, film->players, events - 1) : json_null(), "status",
                  page_take_string(&status), "win", film->win, "positions", "a",
                  position_now(film, SB_SEAT_A), "b", position_now(film, SB_SEAT_B), "hits", "a",
                  a.hits, "b", b.hits, "expected", "a", a.expected, "b", b.expected);
    return page_unless(json_object_update_new(frame, review), frame);
}

static int add_frames(framing *film) {
    const sb_position *end = &film->record->game.position;
    sb_position_rewind(end, 0, film->now);
    film->costliest_count =
        sb_costliest_shots(film->analysis, page_reviewed_seat(film->record), film->costliest);
    int failed = json_array_append_new(film->frames, frame_now(film, review_of(film, SB_NO_EVENT)));
    for (int index = 0; !failed && index < end->log.entry_count; index++) {
        const sb_entry entry = end->log.entries[index];
        json_t *review = review_of(film, index);
        sb_position_advance(film->now, &entry, &end->log.shots[entry.first_shot]);
        failed = json_array_append_new(film->frames, frame_now(film, review));
    }
    return failed;
}

json_t *page_frames(const sb_record *record, const text_players *players,
                    const sb_analysis *analysis) {
    framing film = {.record = record,
                    .players = players,
                    .analysis = analysis,
                    .win = 0.5,
                    .now = malloc(sizeof *film.now),
                    .frames = json_array(),
                    .positions = {json_array(), json_array()},
                    .latest = {json_object(), json_object()}};
    const int failed = !film.now || sb_odds_new(&film.odds, NULL) != SB_OK || add_frames(&film);
    sb_odds_free(film.odds);
    free(film.now);
    json_decref(film.latest[SB_SEAT_A]);
    json_decref(film.latest[SB_SEAT_B]);
    return page_unless(failed, json_pack("{so s{ss ss} s{so so} so}", "rules",
                                         page_rules(&record->header.variant), "names", "a",
                                         players->names[SB_SEAT_A], "b", players->names[SB_SEAT_B],
                                         "positions", "a", film.positions[SB_SEAT_A], "b",
                                         film.positions[SB_SEAT_B], "frames", film.frames));
}
