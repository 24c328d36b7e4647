/* The service over the store in memory, for its unit tests and its fuzzer. */
#pragma once

#include "host/host.h"
#include "service/service.h"
#include "support/memory_store.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct direct_server {
    memory_store *store;
    sb_services services;
    sb_service service;
    sb_served_game games[2]; /* the latest two that were asked for stay open */
    int latest;
} direct_server;

/* Nothing that a client sends is the owner's to mend. */
static inline void direct_report(const char *file, const sb_error *fault) {
    fprintf(stderr, "%s:%ld: %s\n", file, fault->line, fault->message);
    abort();
}

/* Forgets all but the store. */
static inline void direct_restart(direct_server *server) {
    for (int i = 0; i < 2; i++) {
        sb_served_close(&server->games[i], &server->services);
        server->games[i] = (sb_served_game){0};
    }
}

/* It offers what is shipped. */
static inline void direct_start(direct_server *server) {
    memory_store *store = memory_store_new();
    *server =
        (direct_server){.store = store,
                        .services = {.platform = &store->platform, .placer = sb_plain_placer()},
                        .service = {.platform = &store->platform,
                                    .id_prefix = "",
                                    .budget = SB_DEFAULT_BUDGET,
                                    .pace = 600,
                                    .report = direct_report}};
    sb_error error;
    if (sb_host_new(&server->services.engine, &error) != SB_OK ||
        sb_offer_shipped(&server->service, server->services.engine, &error) != SB_OK) {
        direct_report("the test", &error);
    }
}

static inline void direct_stop(direct_server *server) {
    direct_restart(server);
    sb_offers_free(&server->service);
    server->services.engine->free(server->services.engine);
    memory_store_free(server->store);
}

typedef struct direct_question {
    const char *id; /* NULL for no game */
    const char
        *ending; /* of a game's path; without a game the whole path, by default "/api/games" */
    const char *key;
    const char *body; /* NULL for GET */
    size_t size;      /* of the body, unless it is a string */
    const char *language;
    long version; /* 0 not to wait */
} direct_question;

/* Returns the status, or 0 if it would wait. The answer replaces what `answer` holds. */
static inline int direct_ask(direct_server *server, direct_question question, sb_buffer *answer) {
    char path[128];
    snprintf(path, sizeof path, "%s%s%s", question.id ? "/api/games/" : "",
             question.id ? question.id : "",
             question.ending ? question.ending
             : question.id   ? ""
                             : "/api/games");
    sb_request request = {.path = path,
                          .posted = question.body,
                          .key = question.key,
                          .language = question.language,
                          .base = "http://localhost",
                          .version = question.version ? question.version : SB_NOT_GIVEN,
                          .presence = SB_NOT_GIVEN};
    /* Only the service's own allocations may be made to fail. */
    request.body.bytes = (char *)question.body;
    request.body.size = question.size || !question.body ? question.size : strlen(question.body);
    if (question.ending && strcmp(question.ending, "/rematch") == 0) {
        /* It opens the next game for itself. */
        direct_restart(server);
    }
    if (question.id && strcmp(question.id, server->games[server->latest].id.text) != 0) {
        server->latest = !server->latest;
    }
    sb_serve_alone(&server->service, &server->games[server->latest], &server->services, &request);
    sb_buffer_free(answer);
    *answer = request.text;
    return (int)request.status;
}

/* A game, and the keys of the seats that no script has. */
typedef struct direct_game {
    char id[64];
    char keys[2][SB_TOKEN_SIZE + 1];
} direct_game;

/* It must succeed. Takes over `body`, which is NULL for GET. The caller frees what it returns. */
static inline json_t *direct_json(direct_server *server, direct_question question, json_t *body) {
    char *text = body ? json_dumps(body, 0) : NULL;
    sb_buffer answer = {0};
    question.body = text;
    if (direct_ask(server, question, &answer) >= SB_HTTP_MALFORMED) {
        fprintf(stderr, "%s was refused: %s\n", text ? text : "GET", answer.bytes);
        abort();
    }
    json_t *parsed = json_loads(answer.bytes, 0, NULL);
    sb_buffer_free(&answer);
    json_decref(body);
    free(text);
    return parsed;
}

static inline const char *direct_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

/* Starts a game with `body`, which it takes over, as seat a. A friend joins. */
static inline direct_game direct_new_game(direct_server *server, json_t *body, bool friend_seals) {
    direct_game game = {0};
    json_t *made = direct_json(server, (direct_question){0}, body);
    snprintf(game.id, sizeof game.id, "%s", direct_text(made, "id"));
    snprintf(game.keys[0], sizeof game.keys[0], "%s", direct_text(made, "key"));
    snprintf(game.keys[1], sizeof game.keys[1], "%s", direct_text(made, "other_key"));
    if (direct_text(made, "invitation")[0]) {
        json_t *joined =
            direct_json(server, (direct_question){.id = game.id, .ending = "/join"},
                        json_pack("{sssb}", "invitation", direct_text(made, "invitation"), "sealed",
                                  friend_seals));
        snprintf(game.keys[1], sizeof game.keys[1], "%s", direct_text(joined, "key"));
        json_decref(joined);
    }
    json_decref(made);
    return game;
}
