/* A game as one reader may know it: its view, its header, and once it is over its replay and
 * review. */
#include "service/served_game.h"

#include "formats/replay/writer.h"
#include "host/host.h"
#include "service/page.h"
#include "service/review.h"
#include "text/text.h"

#include <stdio.h>

enum { LARGEST_KEPT = 24 << 10 }; /* bytes of a view: a page asks for the whole log only once */

/* ---- What changes with time alone, and so is no part of the version ---- */

typedef struct presence {
    bool present[2];
    bool claimable[2];
    long left; /* for whoever is on the clock */
    long number;
} presence;

static presence presence_for(const sb_served_game *game, int reader) {
    const bool timed = game->on_clock[SB_SEAT_A] || game->on_clock[SB_SEAT_B];
    presence now = {.left = timed ? sb_served_time_left(game) : 0};
    for (int seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const bool is_script = game->scripted && !game->keys[seat].hex[0];
        now.present[seat] = game->present[seat] || seat == reader || is_script || game->shared;
        now.claimable[seat] = game->may_claim[seat] && now.left == 0;
        now.number |= (now.present[seat] | now.claimable[seat] << 2) << seat;
    }
    return now;
}

bool sb_served_is_unchanged(const sb_served_game *game, const sb_request *request) {
    return request->version == game->version &&
           (request->presence == SB_NOT_GIVEN ||
            request->presence == presence_for(game, sb_request_seat(request, game->keys)).number);
}

/* ---- What the page draws ---- */

static json_t *status_of(const sb_served_game *game, const text_players *players) {
    const sb_call *call = sb_controller_call(game->controller);
    if (call) {
        return json_sprintf(_("%s is to answer."), players->names[call->question.seat]);
    }
    sb_buffer text = {0};
    text_turn(&text, players, sb_served_position(game));
    return sb_json_take_text(&text);
}

static json_t *ending_of(const sb_served_game *game, const text_players *players) {
    if (!game->finished) {
        return json_null();
    }
    sb_buffer text = {0};
    text_why_ended(&text, players, sb_served_position(game));
    return sb_json_take_text(&text);
}

/* Empty for one who has nothing to choose. */
static sb_view own_view(const sb_served_game *game, int reader) {
    return reader != SB_NOBODY && !sb_controller_call(game->controller)
               ? sb_controller_view(game->controller, (sb_seat)reader)
               : (sb_view){0};
}

/* The cells that the view's seat may fire at, or give away. */
static json_t *choices_of(const sb_view *view) {
    sb_cell cells[SB_MAX_CELLS];
    int count = 0;
    if (view->phase == SB_REVEALING && view->turn == view->seat) {
        count = sb_view_revealable(view, cells);
    } else if (view->allowance > 0) {
        const sb_volley none = {0};
        sb_refusal refusal;
        for (sb_cell cell = 0; sb_on_grid(view->rules, cell);
             cell = sb_next_cell(view->rules, cell)) {
            if (sb_view_check_target(view, &none, cell, &refusal)) {
                cells[count++] = cell;
            }
        }
    }
    return sb_page_cells(view->rules, cells, count);
}

static json_t *side_of(const sb_served_game *game, sb_seat seat, int reader) {
    const sb_position *position = sb_served_position(game);
    return sb_page_side(&position->rules, &position->boards[seat],
                        sb_controller_fleet(game->controller, seat, reader));
}

/* Null where neither seat has a limit. */
static json_t *shots_left(const sb_position *position) {
    json_t *left[2];
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        left[seat] = sb_shot_limit(&position->rules, seat) > 0
                         ? json_integer(sb_shots_left(&position->turns, &position->rules, seat))
                         : json_null();
    }
    return json_is_null(left[SB_SEAT_A]) && json_is_null(left[SB_SEAT_B])
               ? json_null()
               : json_pack("{so so}", "a", left[SB_SEAT_A], "b", left[SB_SEAT_B]);
}

/* A `View`'s `page`, with the events from number `since` on. */
static json_t *page_json(const sb_served_game *game, int reader, long since) {
    const sb_view own = own_view(game, reader);
    const sb_header *header = sb_controller_header(game->controller);
    const sb_position *position = sb_served_position(game);
    const text_players players =
        text_players_of(header->players[SB_SEAT_A].name, header->players[SB_SEAT_B].name, reader);
    json_t *log = json_array();
    for (int index = (int)since; index < sb_served_events(game); index++) {
        log = sb_json_append(log, sb_page_event(position, &players, index));
    }
    json_t *result = game->finished && reader != SB_NOBODY
                         ? sb_result_json(game, (sb_seat)reader, players.names[!reader])
                         : json_null();
    // clang-format off
    return json_pack("{so s{ss ss} s{so so} s{sb sb} so so sI so so so si si so}",
        "rules", sb_rules_json(game->service, &header->variant),
        "names", "a", players.names[SB_SEAT_A], "b", players.names[SB_SEAT_B],
        "sides", "a", side_of(game, SB_SEAT_A, reader), "b", side_of(game, SB_SEAT_B, reader),
        "placed", "a", position->placed[SB_SEAT_A], "b", position->placed[SB_SEAT_B],
        "shots_left", shots_left(position),
        "log", log,
        "since", (json_int_t)since,
        "status", status_of(game, &players),
        "ending", ending_of(game, &players),
        "result", result,
        "required", own.required,
        "allowance", own.allowance,
        "choices", choices_of(&own));
    // clang-format on
}

/* ---- The view ---- */

static const char *seat_word(int seat) {
    return seat == SB_NOBODY ? NULL : sb_seat_words[seat];
}

static json_t *player_json(const sb_served_game *game, sb_seat seat, const presence *now) {
    static const char *const kinds[] = {
        [SB_ROLE_PERSON] = "person", [SB_ROLE_REMOTE] = "sealed", [SB_ROLE_SCRIPT] = "script"};
    // clang-format off
    return json_pack("{ss ss sb sb so}",
        "name", sb_controller_header(game->controller)->players[seat].name,
        "kind", kinds[sb_controller_role(game->controller, seat)],
        "joined", sb_served_has_joined(game, seat),
        "away", !now->present[seat],
        "left", game->on_clock[seat] ? json_integer(now->left) : json_null());
    // clang-format on
}

static json_t *rematch_json(const sb_served_game *game) {
    const char *id = sb_served_fact(game, "rematch");
    if (!id[0]) {
        return json_null();
    }
    json_t *seats = json_array();
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        if (sb_served_has(game, "rematch", seat)) {
            seats = sb_json_append(seats, json_string(sb_seat_words[seat]));
        }
    }
    return json_pack("{ss so}", "id", id, "seats", seats);
}

/* The seat that is waited for, and the phase's word. */
static int find_turn(const sb_served_game *game, const char **phase) {
    const sb_position *position = sb_served_position(game);
    const sb_call *call = sb_controller_call(game->controller);
    if (call) {
        *phase = "answering";
        return (int)call->question.seat;
    }
    if (position->phase == SB_OVER) {
        *phase = game->finished ? "over" : "showing";
        return sb_position_owes_showing(position, SB_SEAT_A)   ? SB_SEAT_A
               : sb_position_owes_showing(position, SB_SEAT_B) ? SB_SEAT_B
                                                               : SB_NOBODY;
    }
    *phase = position->phase == SB_PLACING  ? "placing"
             : position->phase == SB_FIRING ? "firing"
                                            : "revealing";
    return sb_served_is_full(game) ? (int)position->turn : SB_NOBODY;
}

static json_t *view_json(const sb_served_game *game, int reader, const presence *now) {
    const sb_position *position = sb_served_position(game);
    const char *phase;
    const int turn = find_turn(game, &phase);
    const sb_view own = own_view(game, reader);
    const char *before = sb_served_is_full(game) ? "" : sb_served_fact(game, "rematch of");
    // clang-format off
    json_t *view = json_pack("{sI sI ss? ss ss? si si sb ss? ss? s{soso} sb so sb so so ss?}",
        "version", (json_int_t)game->version,
        "presence", (json_int_t)now->number,
        "seat", seat_word(reader),
        "phase", phase,
        "turn", seat_word(turn),
        "allowance", own.allowance,
        "required", own.required,
        "finished", game->finished,
        "winner", game->finished && sb_position_is_won(position) ? sb_seat_words[position->result] : NULL,
        "ending", game->finished ? sb_end_words[position->end] : NULL,
        "players", "a", player_json(game, SB_SEAT_A, now), "b", player_json(game, SB_SEAT_B, now),
        "shared", game->shared,
        "pace", game->pace > 0 ? json_integer(game->pace) : json_null(),
        "claimable", reader != SB_NOBODY && now->claimable[reader],
        "call", sb_served_call_json(game),
        "rematch", rematch_json(game),
        "rematch_of", before[0] ? before : NULL);
    // clang-format on
    if (game->finished) {
        view = sb_json_set(
            view, "fleets",
            json_pack(
                "{soso}", "a",
                sb_fleet_text_json(sb_controller_fleet(game->controller, SB_SEAT_A, reader)), "b",
                sb_fleet_text_json(sb_controller_fleet(game->controller, SB_SEAT_B, reader))));
    }
    return view;
}

/* The events are most of a view, so they go straight into its text, in place of its closing brace.
 * Neither an event's own words nor a ship's name can hold a character that JSON escapes. */
static void add_events(sb_buffer *out, const sb_served_game *game, int reader) {
    const int count = sb_served_events(game);
    out->size -= out->failed ? 0 : strlen("}\n");
    sb_buffer_text(out, count > 0 ? ",\"events\":[\"" : ",\"events\":[");
    for (int i = 0; i < count; i++) {
        sb_controller_spell(game->controller, i, reader, out);
        sb_buffer_add(out, "\",\"", i + 1 < count ? 3 : 1);
    }
    sb_buffer_text(out, "]}\n");
}

bool sb_write_view(const sb_handling *asked, bool may_draw, sb_buffer *out) {
    sb_served_game *game = asked->game;
    const char *language = asked->request->language ? text_language() : NULL;
    const long given = asked->request->since;
    const long since = language && given > 0 && given <= sb_served_events(game) ? given : 0;
    const presence now = presence_for(game, asked->seat);
    sb_kept_view *kept = &game->views[asked->seat + 1];
    if (kept->text.size == 0 || kept->version != game->version || kept->presence != now.number ||
        kept->left != now.left || kept->since != since || kept->language != language) {
        if (language && !may_draw) {
            return false;
        }
        *kept = (sb_kept_view){kept->text, game->version, now.number, now.left, since, language};
        json_t *view = view_json(game, asked->seat, &now);
        sb_buffer_clear(&kept->text);
        sb_json_write(&kept->text,
                      language ? sb_json_set(view, "page", page_json(game, asked->seat, since))
                               : view,
                      SB_JSON_COMPACT);
        add_events(&kept->text, game, asked->seat);
    }
    sb_buffer_add(out, kept->text.bytes, kept->text.size);
    out->failed |= kept->text.failed;
    if (kept->text.failed || kept->text.size > LARGEST_KEPT) {
        sb_buffer_free(&kept->text);
    }
    return true;
}

/* ---- Position, header, replay and review ---- */

sb_status sb_handle_position(const sb_handling *asked) {
    const sb_controller *controller = asked->game->controller;
    const sb_call *call = sb_controller_call(controller);
    sb_view view = sb_controller_view(controller, (sb_seat)asked->seat);
    /* A volley that waits for its answers is pending, and takes no more cells. */
    const sb_volley *called = call && call->shooter == view.seat ? &call->volley : NULL;
    if (called) {
        view.required = view.allowance = called->count;
    }
    sb_buffer *text = &asked->request->text;
    sb_buffer_printf(text, "{\"after\":%d,\"rules\":", sb_served_events(asked->game));
    sb_write_rules_json(text, view.rules, view.seat);
    sb_buffer_text(text, ",\"view\":");
    sb_write_view_json(text, &view, called, 0,
                       sb_controller_fleet(controller, sb_other_seat(view.seat), asked->seat));
    sb_buffer_text(text, "}\n");
    return SB_OK;
}

/* Only what is listed here, so that nothing that a header comes to hold can leak. */
sb_status sb_handle_header(const sb_handling *asked) {
    const sb_header *whole = sb_controller_header(asked->game->controller);
    sb_header header = {.format = whole->format, .variant = whole->variant};
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        header.players[seat] = sb_person(whole->players[seat].name);
    }
    sb_write_header(&asked->request->text, &header);
    return SB_OK;
}

sb_status sb_handle_replay(const sb_handling *asked) {
    return sb_served_read(asked->game, "yaml", &asked->request->text, asked->error);
}

typedef enum review_form { FIGURES, SCREEN, PAGE } review_form;

static sb_status work_out(const sb_served_game *game, review_form form, sb_buffer *out,
                          sb_error *error) {
    sb_auto_record *record = NULL;
    SB_TRY(sb_load_stored_game(game->service->platform, sb_served_name_of(game, "yaml").text,
                               SB_LAST_GAME, &record, error));
    if (form == PAGE) {
        return sb_review_page(record, out, error);
    }
    json_t *json = form == SCREEN ? sb_review_screen_json(record)
                                  : sb_json_set(sb_review_figures_json(record), "method",
                                                json_integer(SB_REVIEW_METHOD));
    sb_json_write(out, json, SB_JSON_COMPACT);
    return sb_buffer_status(out, error);
}

/* A review is worked out once, and kept beside its game. The first line of that text says by which
 * method, and of how many events, since a late showing adds one. */
sb_status sb_handle_review(const sb_handling *asked) {
    const char *path = asked->request->route->path;
    const review_form form = strcmp(path, "/figures") == 0  ? FIGURES
                             : strcmp(path, "/screen") == 0 ? SCREEN
                                                            : PAGE;
    sb_buffer *text = &asked->request->text;
    char ending[32] = "figures";
    if (form != FIGURES) {
        snprintf(ending, sizeof ending, SB_REVIEW_ENDING "%s%s", text_language(),
                 form == SCREEN ? ".json" : "");
    }
    char stamp[64];
    const size_t size = (size_t)snprintf(stamp, sizeof stamp, "method %d, events %d\n",
                                         SB_REVIEW_METHOD, sb_served_events(asked->game));
    if (sb_served_read(asked->game, ending, text, NULL) != SB_OK ||
        strncmp(sb_buffer_string(text), stamp, size) != 0) {
        sb_buffer_clear(text);
        sb_buffer_text(text, stamp);
        SB_TRY(work_out(asked->game, form, text, asked->error));
        /* If it cannot be kept, it is worked out again. */
        sb_served_write(asked->game, ending, SB_OPEN_REPLACE, text, NULL);
    }
    sb_buffer_drop_start(text, size);
    return SB_OK;
}
