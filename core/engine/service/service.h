/* The engine's top: it answers the requests of docs/server-api.md, on the caller's thread. Whoever
 * embeds it carries them there and back, and does any waiting, limiting and scheduling.
 *
 * One with a single thread needs only sb_offer_shipped and sb_serve_alone. */
#pragma once

#include "base/platform.h"
#include "formats/json.h"
#include "game/controller.h"
#include "game/entrants.h"

/* The opponents that are no script: by invitation, and at the same device. */
#define SB_FRIEND "friend"
#define SB_HERE "here"
/* ID.review-en is a review's page, which may be deleted. */
#define SB_REVIEW_ENDING "review-"
#define SB_NO_SUCH_GAME N_("There is no such game.")

enum {
    SB_TOKEN_SIZE = 32, /* hex digits of a key, an invitation, and the end of a game's id */
    SB_MAX_ID_PREFIX = 17,
    SB_MAX_PACE = 30 * 24 * 60 * 60,
    SB_USUAL_BODY = 64 << 10, /* bytes */
    SB_NOT_GIVEN = -1
};

typedef struct sb_game_id {
    char text[SB_MAX_ID_PREFIX + SB_TOKEN_SIZE + 1];
} sb_game_id;

typedef struct sb_served_game sb_served_game;
typedef struct sb_route sb_route;

/* A client names these by `id`, and can name nothing else. */
typedef struct sb_offered_variant {
    char id[SB_MAX_NAME + 1];
    sb_named_rules variant;
} sb_offered_variant;

typedef struct sb_offered_opponent {
    char id[SB_MAX_NAME + 1];
    const char *strength; /* for the message catalogue; NULL unless it is shipped */
    sb_opponent opponent;
} sb_offered_opponent;

/* Serving never changes it, so threads may share it. */
typedef struct sb_service {
    const sb_platform *platform; /* the games are in its folder */
    const char *id_prefix;       /* or "" */
    sb_budget budget;            /* of its scripts, and the most that a saved game may ask for */
    long pace;                   /* seconds, for friends who choose none */
    /* It runs on its only user's device: nobody can be invited, and a request's script may run. */
    bool is_private;
    bool has_engine; /* the page can fetch the engine, to run a private service beside this one */

    sb_offered_variant *variants; /* the default first */
    size_t variant_count;
    sb_offered_opponent *opponents; /* the weakest first */
    size_t opponent_count;

    /* Each of the rest may be NULL. */
    const sb_route *own_routes; /* they end with one that has no path */
    /* Told how far a long request has come. */
    void (*progress)(void *context, const json_t *news);
    void *context;
    /* Told of faults that the owner must mend. */
    void (*report)(const char *name, const sb_error *fault);
    /* Asked before a game is stored. SB_LIMIT if there is no room for it. */
    sb_status (*admit)(sb_error *error);
    /* When a pace that began at `start` runs out, for an embedder that is not always there to take
     * a move. All three are in milliseconds. */
    int64_t (*deadline)(int64_t start, int64_t pace);
    /* For an embedder that keeps several games: the use of one more, while a request has an older.
     * NULL if memory ran out. Giving it back may serve other requests. */
    sb_served_game *(*borrow)(const sb_game_id *id);
    void (*give_back)(sb_served_game *game);
    /* Rows of '0' and '1'. */
    json_t *(*qr_code)(const char *link);
} sb_service;

/* Each adds to what is offered, unless that shipped name is there already. */
sb_status sb_offer_variant(sb_service *service, const char *name_or_path, sb_error *error);
sb_status sb_offer_opponent(sb_service *service, const char *name_or_path, sb_engine *engine,
                            sb_error *error);
sb_status sb_offer_shipped(sb_service *service, sb_engine *engine, sb_error *error);
void sb_offers_free(sb_service *service);

/* ---- Requests ---- */

/* How long a request may hold up its thread. */
typedef enum sb_workload {
    SB_WORKLOAD_NONE,   /* a view of an open game, with no reading or writing */
    SB_WORKLOAD_QUICK,  /* it may wait for the store */
    SB_WORKLOAD_SLOW,   /* it may run a script, or search for a fleet */
    SB_WORKLOAD_REVIEW, /* anything */
} sb_workload;

typedef enum sb_http_status {
    SB_HTTP_OK = 200,
    SB_HTTP_CREATED = 201,
    SB_HTTP_MALFORMED = 400,
    SB_HTTP_FORBIDDEN = 403,
    SB_HTTP_NOT_FOUND = 404,
    SB_HTTP_WRONG_METHOD = 405,
    SB_HTTP_CONFLICT = 409,
    SB_HTTP_TOO_LARGE = 413,
    SB_HTTP_WRONG_TYPE = 415,
    SB_HTTP_UNPROCESSABLE = 422,
    SB_HTTP_TOO_MANY = 429,
    SB_HTTP_FAULT = 500,
    SB_HTTP_STOPPING = 503,
    SB_HTTP_FULL = 507
} sb_http_status;

typedef enum sb_content {
    SB_CONTENT_JSON,
    SB_CONTENT_HEADER, /* of a replay */
    SB_CONTENT_REPLAY,
    SB_CONTENT_REVIEW
} sb_content;

/* See served_game.h. One that succeeds without responding has written its route's `content`, or
 * else the request gets the game's view. A failure without a response is a fault. */
typedef struct sb_handling sb_handling;
typedef sb_status sb_handler(const sb_handling *asked);

typedef struct sb_body_key {
    const char *name;
    json_type type; /* JSON_TRUE for a boolean; JSON_NULL where the handler judges it */
} sb_body_key;

enum { SB_MOST_BODY_KEYS = 12 };

struct sb_route {
    const char *path;
    sb_handler *handler;
    sb_workload workload; /* the least that it needs */
    bool posted;
    bool needs_key;
    bool needs_end; /* the game must be finished */
    sb_content content;
    bool creates;     /* it may start a game */
    size_t most_body; /* bytes that a server takes, if not SB_USUAL_BODY */
    sb_body_key keys[SB_MOST_BODY_KEYS];
};

typedef struct sb_request {
    /* The embedder fills these, and frees `body`. */
    const char *path; /* such as "/api/games" */
    bool posted;
    sb_buffer body;
    const char *key;      /* or NULL */
    const char *language; /* or NULL */
    const char *base;     /* what links start with */
    long version;         /* this and `presence` may be SB_NOT_GIVEN */
    long presence;
    long since; /* the first event that the page lacks */

    /* sb_request_route fills these. */
    const sb_route *route;
    sb_game_id id; /* "" if it is about no game */
    sb_hex key_hash;
    sb_workload workload; /* that it is known to need */

    /* The response. The embedder frees `text`, which has failed if memory ran out. */
    sb_http_status status;
    sb_content content;
    sb_buffer text;
    sb_error fault; /* behind a status of 500 or more */
} sb_request;

/* False, with a refusal, for a wrong path or method. */
bool sb_request_route(const sb_service *service, sb_request *request);

typedef enum sb_served {
    SB_RESPONDED,
    SB_UNCHANGED, /* it has the `version` that it waits to pass; serve it again after a change */
    SB_TOO_HEAVY  /* more than was allowed, as request->workload now says; nothing was done */
} sb_served;

/* `game` is that of request->id, if there is one. `services` may be NULL with SB_WORKLOAD_NONE. A
 * fault closes the game, and is reported unless it is for want of memory. */
sb_served sb_serve(const sb_service *service, sb_served_game *game, const sb_services *services,
                   sb_workload allowed, sb_request *request);

/* Routes and serves it with the only game that is kept open, which starts as {0}. A script moves
 * when a request waits for that. After SB_UNCHANGED only another request can bring a change. */
sb_served sb_serve_alone(const sb_service *service, sb_served_game *game,
                         const sb_services *services, sb_request *request);

/* Responds with a sentence in the thread's language. Returns SB_ILLEGAL, for SB_TRY. */
sb_status sb_respond_no(sb_request *request, sb_http_status status, const char *sentence);
/* The same in English, for a client's author. It may quote the request. */
sb_status sb_respond_printf(sb_request *request, sb_http_status status, const char *pattern, ...)
    SB_PRINTF(3, 4);
/* The same for a fault of the service's own, of which it tells a client little. */
void sb_respond_fault(sb_request *request, const sb_error *fault);
/* Makes the request's language the thread's. */
void sb_speak_to(const sb_request *request);

/* ---- Games ---- */

/* A view's text, with all that it depends on. */
typedef struct sb_kept_view {
    sb_buffer text;
    long version, presence, left, since;
    const char *language;
} sb_kept_view;

/* Starts as {service, id}, and opens when it is served. One thread uses it at a time. The store has
 * all of it, so it can be closed at any time. Arrays of two are by sb_seat. */
struct sb_served_game {
    const sb_service *service;
    sb_game_id id;
    bool present[2]; /* the embedder may say which seats it has lately heard from */

    /* These stay when it is closed. */
    long version;
    sb_hex keys[2]; /* their hashes */
    bool scripted;
    bool sealed;
    bool shared;       /* two people play it at one device */
    bool needs_step;   /* a script is to move, or a sealed fleet that is held here to be shown */
    bool finished;     /* it has its result, and needs no step */
    bool on_clock[2];  /* the seat is waited for, in a game with a pace */
    bool may_claim[2]; /* once the other's time has run out */
    long pace;         /* seconds; 0 unless it is between friends */
    int64_t changed;

    sb_controller *controller; /* NULL while it is closed */
    json_t *facts;             /* see served_game.h */
    long fact_lines;
    sb_kept_view views[3]; /* for a spectator, and for each seat */
};

/* Whether the `size` bytes at `text` are an id of this service's. */
bool sb_game_id_read(const sb_service *service, const char *text, size_t size, sb_game_id *id);

/* Whose key the request has, among these two; or SB_NOBODY. */
int sb_request_seat(const sb_request *request, const sb_hex keys[2]);

/* Whether serving it would give SB_UNCHANGED. It needs no open game. */
bool sb_served_is_unchanged(const sb_served_game *game, const sb_request *request);

/* One move of those that `needs_step` tells of. A failure closes the game, as in sb_serve. */
sb_status sb_served_step(sb_served_game *game, const sb_services *services, sb_error *error);

/* Deletes it if it is an invitation, or an offer of a rematch, that nobody has taken. */
void sb_served_expire(sb_served_game *game, const sb_services *services);

/* Frees the views that are kept for repeated requests. */
void sb_served_forget_views(sb_served_game *game);
void sb_served_close(sb_served_game *game, const sb_services *services);
