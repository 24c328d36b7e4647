/* Requests to one server, one at a time, without blocking. One is repeated while its trouble may
 * pass. */
#ifndef CLIENT_HTTP_H
#define CLIENT_HTTP_H

#include "formats/json.h"

enum { CLIENT_LONGEST_URL = 2048 };

typedef struct client_http client_http;

/* Good until the next request. */
typedef struct client_answer {
    long status; /* 0 if none came */
    sb_buffer body;
    json_t *json;    /* NULL unless the body is JSON */
    char cause[512]; /* the server's own sentence, or what went wrong on the way; anybody's text */
    bool unreached;  /* it is not the server's */
} client_answer;

sb_status client_http_new(client_http **http, sb_error *error);
void client_http_free(client_http *http);

/* Drops any request in progress, and starts one after `delay` milliseconds. A `body`, which it
 * takes over, makes that a POST. Without a `key` it is a first contact, which soon gives up. A
 * repeat leaves out the query, so that it is answered at once. */
sb_status client_http_start(client_http *http, const char *url, const char *key, json_t *body,
                            int delay, sb_error *error);
/* NULL if the request has not ended within that time. */
const client_answer *client_http_wait(client_http *http, int milliseconds);
/* The request has failed so far. */
bool client_http_is_lost(const client_http *http);

/* Fails with the answer's cause unless it has that status. */
sb_status client_expect(const client_answer *answer, long status, sb_error *error);

#endif
