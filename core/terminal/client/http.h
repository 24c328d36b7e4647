/* Requests to one server, one at a time, without blocking. */
#ifndef CLIENT_HTTP_H
#define CLIENT_HTTP_H

#include "base/buffer.h"

#include <jansson.h>

typedef struct client_http client_http;

typedef struct client_answer {
    long status;      /* 0 if none came */
    const char *text; /* the body, or why none came; good until the next request */
    size_t size;
    const json_t *json; /* likewise; NULL unless the body is JSON */
} client_answer;

sb_status client_http_new(client_http **http, sb_error *error);
void client_http_free(client_http *http);

/* Drops any request in progress. A `body` makes it a POST; `key` may be "". */
sb_status client_http_start(client_http *http, const char *url, const char *key, const json_t *body,
                            sb_error *error);
/* Whether the request has ended within that time. */
bool client_http_wait(client_http *http, int milliseconds, client_answer *answer);

/* The server may do better if it is asked again. */
static inline bool client_is_passing(const client_answer *answer) {
    return answer->status == 0 || answer->status == 429 ||
           (answer->status >= 502 && answer->status <= 504) || answer->status == 507;
}

/* The server's own sentence, or else what went wrong. It is anybody's text. */
const char *client_cause(const client_answer *answer);

long long client_milliseconds(void);
void client_sleep(long long milliseconds);

#endif
