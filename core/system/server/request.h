/* One request and its answer, with no word of how either travels. */
#ifndef SERVER_REQUEST_H
#define SERVER_REQUEST_H

#include "base/buffer.h"
#include "base/hash.h"
#include "server/http/site.h"

#include <jansson.h>

typedef enum server_status {
    SERVER_OK = 200,
    SERVER_CREATED = 201,
    SERVER_MALFORMED = 400,
    SERVER_FORBIDDEN = 403,
    SERVER_NOT_FOUND = 404,
    SERVER_WRONG_METHOD = 405,
    SERVER_CONFLICT = 409,
    SERVER_TOO_LARGE = 413,
    SERVER_WRONG_TYPE = 415,
    SERVER_UNPROCESSABLE = 422,
    SERVER_TOO_MANY = 429,
    SERVER_FAULT = 500,
    SERVER_STOPPING = 503,
    SERVER_FULL = 507
} server_status;

/* What an answer holds, which settles its headers. */
typedef enum server_content {
    SERVER_JSON,
    SERVER_HEADER, /* of a replay */
    SERVER_REPLAY,
    SERVER_REVIEW
} server_content;

enum { SERVER_NOT_GIVEN = -1 };

typedef struct server_request server_request;

typedef struct server_transport {
    /* The answer will come later. Called once, on the thread that brought the request. */
    void (*hold)(server_request *request);
    /* A held request has its answer. Called on any thread. */
    void (*deliver)(server_request *request);
    /* Whether nobody will read a held request's answer. */
    bool (*is_gone)(const server_request *request);
} server_transport;

/* The transport fills the first part. Its texts last until the answer is delivered. */
struct server_request {
    const server_transport *transport;
    const char *path;
    bool posted;
    bool sends_json;
    sb_buffer body;
    const char *host;     /* the server's own */
    const char *language; /* or NULL */
    bool has_key;
    sb_hex key_hash;
    const char *key;
    long version; /* these three may be SERVER_NOT_GIVEN */
    long presence;
    long since;
    bool limited; /* its address has rate limits */
    struct in6_addr address;

    bool held;
    server_status status;
    server_content content;
    sb_buffer answer;
    const char *allowed; /* methods, with SERVER_WRONG_METHOD */
    long retry_after;    /* seconds, with SERVER_TOO_MANY */
};

/* Holds it, unless it is held already. */
void server_hold(server_request *request);

/* Makes the request's language the thread's. */
void server_speak_to(const server_request *request);

/* The object that was posted, for the caller to free; or NULL, with a refusal. */
json_t *server_read_body(server_request *request);

/* A key of the body; NULL if it is missing or null. */
const json_t *server_given(const json_t *body, const char *key);

#define SERVER_NO_GAME N_("There is no such game.")
#define SERVER_NOT_FINISHED N_("The game is not finished.")
#define SERVER_HAS_FAULT N_("The server has a fault. Its owner can see what it is.")
#define SERVER_IS_STOPPING N_("The server is stopping.")

/* These fill the answer, and return false so that a check can end on them. Sentences are in the
 * thread's language. */
bool server_refuse(server_request *request, server_status status, const char *sentence);
/* Makes a sentence of the message. */
bool server_refuse_for(server_request *request, server_status status, const sb_error *error);
bool server_refuse_too_many(server_request *request, int64_t milliseconds);
/* For a fault of the server's own, of which it tells a client little. */
bool server_refuse_fault(server_request *request, const sb_error *fault);

/* Takes over `json`, which is NULL if memory ran out. */
void server_answer(server_request *request, server_status status, json_t *json);

/* Appends it on one line. */
void server_write_json(sb_buffer *out, const json_t *json);

#endif
