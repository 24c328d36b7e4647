/* The inside of the service: a served game in its store, and the handlers of requests.
 *
 * A game is ID.yaml, its replay, and ID.seats, which has its facts: a line of JSON for each change.
 * A line counts once it has its line end, and its keys replace those of earlier lines. Keys that
 * end in " a" have a twin for seat b.
 *
 *   "key a"                  a key's hash
 *   "sealed a", "script a"   true
 *   "fleet a", "salt a"      a fleet that the service has sealed
 *   "invitation", "salt"     the invitation's hash; a salt for the invited seat's key
 *   "pace"                   seconds
 *   "shared"                 true for two people at one device
 *   "call"                   {"after": events, "do": "fires B7, C3"}: a volley that awaits answers
 *   "answered", "answer 0"   how many of its questions have one; what followed each "answers"
 *   "rematch", "rematch a"   the next game's id; true if the seat has asked for it
 *   "rematch of", "offered a"   in that game: the id before; true until the seat takes the offer */
#pragma once

#include "service/service.h"

#include <string.h>

/* A key, an invitation, a salt, or the end of an id. */
typedef struct sb_token {
    char text[SB_TOKEN_SIZE + 1];
} sb_token;

sb_status sb_token_new(const sb_service *service, sb_token *token, sb_error *error);

/* Only hashes are stored and compared, so neither the store nor a timing gives a token away. */
static inline sb_hex sb_token_hash(const char *token) {
    return sb_hash(token, strlen(token));
}

/* ---- In the store. After a failure close the game: the store has the truth. ---- */

/* Stores a game with no events, and gives `game`, which has only its service, the new id. Takes
 * over `facts`. */
sb_status sb_served_create(sb_served_game *game, sb_header header, json_t *facts, sb_error *error);
/* Closes it too. */
sb_status sb_served_delete(sb_served_game *game, const sb_services *services, sb_error *error);

/* Reads only its facts, unless they are there. SB_MISSING if there is no such game. */
sb_status sb_served_load(sb_served_game *game, sb_error *error);
/* Loads it too. An open game only moves to these services. */
sb_status sb_served_open(sb_served_game *game, const sb_services *services, sb_error *error);
/* Follows any command of its controller: stores a new call, and sums the game up anew. */
sb_status sb_served_settle(sb_served_game *game, sb_error *error);
/* Closes it after a fault, which it reports. */
void sb_served_give_up(sb_served_game *game, const sb_services *services, const sb_error *fault);

typedef struct sb_served_name {
    char text[4096];
} sb_served_name;

/* These are about the game's text with that ending, such as "yaml". */
sb_served_name sb_served_name_of(const sb_served_game *game, const char *ending);
sb_status sb_served_read(const sb_served_game *game, const char *ending, sb_buffer *text,
                         sb_error *error);
sb_status sb_served_write(const sb_served_game *game, const char *ending, sb_open_mode mode,
                          const sb_buffer *text, sb_error *error);
/* For a game with no events, which has only been loaded. */
sb_status sb_served_write_header(const sb_served_game *game, const sb_header *header,
                                 sb_error *error);

/* "key a" */
typedef struct sb_fact_name {
    char text[24];
} sb_fact_name;

sb_fact_name sb_seat_fact(const char *name, sb_seat seat);
/* It is there, and neither null nor false. */
bool sb_served_has(const sb_served_game *game, const char *name, sb_seat seat);
/* "" for one that is not there. */
const char *sb_served_fact(const sb_served_game *game, const char *name);
/* Stores a change, and then applies it. Takes over `facts`. */
sb_status sb_served_note(sb_served_game *game, json_t *facts, sb_error *error);

/* ---- Of an open game ---- */

static inline const sb_position *sb_served_position(const sb_served_game *game) {
    return sb_controller_position(game->controller);
}

static inline int sb_served_events(const sb_served_game *game) {
    return sb_served_position(game)->log.entry_count;
}

bool sb_served_has_joined(const sb_served_game *game, sb_seat seat);
bool sb_served_is_full(const sb_served_game *game);

/* The seconds, rounded up, that a seat on the clock has left. */
long sb_served_time_left(const sb_served_game *game);

/* Stores the volley that waits for a sealed seat's answers, if a move has just begun one. */
sb_status sb_served_keep_call(sb_served_game *game, sb_error *error);
/* Brings back the one that waited when the game was closed, if one did. */
sb_status sb_served_restore_call(sb_served_game *game, sb_error *error);
/* The view's `call`. */
json_t *sb_served_call_json(const sb_served_game *game);

/* ---- Handlers ---- */

/* A request as its handler gets it. */
struct sb_handling {
    const sb_service *service;
    const sb_services *services;
    sb_request *request;
    const json_t *body;   /* of a POST: only its route's keys, of the right types, and no nulls */
    sb_served_game *game; /* open, if the path names one */
    int seat;             /* whose key it has, or SB_NOBODY */
    sb_error *error;
};

// clang-format off
sb_handler sb_handle_setup, sb_handle_record;                                  /* setup.c */
sb_handler sb_handle_rules;                                                    /* variants.c */
sb_handler sb_handle_start, sb_handle_join, sb_handle_rematch, sb_handle_link; /* seating.c */
sb_handler sb_handle_action, sb_handle_hint;                                   /* actions.c */
sb_handler sb_handle_fleet;                                                    /* arranging.c */
sb_handler sb_handle_position, sb_handle_header, sb_handle_replay,             /* view.c */
    sb_handle_review;
// clang-format on

/* Those that take a replay file. They end with one that has no path. */
extern const sb_route sb_replay_routes[];

// clang-format off
/* A route's keys for sb_body_file and sb_choose_variant. */
#define SB_FILE_KEYS {"text", JSON_STRING}, {"base64", JSON_STRING}
#define SB_VARIANT_KEYS {"variant", JSON_NULL}, {"set", JSON_OBJECT}, {"handicap", JSON_OBJECT}
// clang-format on

/* The body's string, or `otherwise`. */
const char *sb_body_text(const sb_handling *asked, const char *key, const char *otherwise);
/* Appends the file that the body has as `text` or `base64`, or else refuses. */
sb_status sb_body_file(const sb_handling *asked, sb_buffer *file);

/* Takes over `json`. */
sb_status sb_respond(sb_request *request, sb_http_status status, json_t *json, sb_error *error);
/* As sb_respond_no, with a sentence made of the error's message, and its `line` and `column` if it
 * has a place. Want of memory is no refusal, and is only passed on. */
sb_status sb_respond_error(sb_request *request, sb_http_status status, const sb_error *error);
/* The object that it sends. */
json_t *sb_error_json(const sb_error *error);

/* The variant that a body's `variant`, `set` and `handicap` ask for, or else a refusal. */
sb_status sb_choose_variant(const sb_handling *asked, sb_named_rules *variant);
/* Likewise an offered opponent by its name, NULL for the default, or in a private service
 * {name, source}. That is loaded into `own`, which starts as {0} and which the caller frees. */
sb_status sb_choose_opponent(const sb_handling *asked, json_t *given, sb_opponent *own,
                             const sb_opponent **chosen);
/* Whether a request may have this entrant played: on a server, only by a script that it offers. */
bool sb_may_run(const sb_service *service, const sb_entrant *entrant);
/* The setup's `variants`, `options` and `handicaps`. */
json_t *sb_variant_choices_json(const sb_service *service);
/* `Rules`, whose name says so if they are an offered variant's with changes. */
json_t *sb_rules_json(const sb_service *service, const sb_named_rules *variant);
/* Whether a body's variant takes a search, to see that its fleet fits. */
bool sb_asks_own_rules(const json_t *body);
/* An `Arrangement`, for rules whose fleet fits. */
json_t *sb_random_arrangement(const sb_ruleset *rules, sb_placer placer, sb_random random);
/* Whether an action may take a search. */
bool sb_is_slow_action(const sb_handling *asked);

/* Appends the view. False, with nothing appended, if it may not draw a `page` and has none kept. */
bool sb_write_view(const sb_handling *asked, bool may_draw, sb_buffer *out);
/* A finished game's `Result` for a seat, for the record. */
json_t *sb_result_json(const sb_served_game *game, sb_seat seat, const char *against);
