/* The server's API with no sockets, for the unit tests and the fuzzer that link the server. */
#ifndef TESTS_SUPPORT_DIRECT_H
#define TESTS_SUPPORT_DIRECT_H

#include "host/host.h"
#include "os/files.h"
#include "server/api/api.h"
#include "server/tokens.h"

#include <dirent.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct direct_server {
    char folder[64];
    server_variant variant;
    server_opponent opponent;
    sb_services *services;
    server_options options;
    server_site site;
    server_api *api;
} direct_server;

typedef struct direct_request {
    server_request request;
    sem_t delivered;
} direct_request;

static inline void direct_hold(server_request *request) {
    (void)request;
}

static inline void direct_deliver(server_request *request) {
    sem_post(&((direct_request *)request)->delivered);
}

static inline bool direct_is_gone(const server_request *request) {
    (void)request;
    return false;
}

static inline void direct_free_services(sb_services *services) {
    services->engine->free(services->engine);
    free(services);
}

static inline sb_status direct_make_services(sb_services **services, sb_error *error) {
    *services = malloc(sizeof **services);
    if (!*services) {
        return sb_fail_memory(error);
    }
    **services = (sb_services){
        .placer = sb_plain_placer(), .platform = os_platform(), .free = direct_free_services};
    return sb_host_new(&(*services)->engine, error);
}

/* Nothing that a client sends is the owner's to mend. */
static inline void direct_report(const char *file, const sb_error *fault) {
    fprintf(stderr, "%s:%ld: %s\n", file, fault->line, fault->message);
    abort();
}

static inline void direct_must(sb_status status, const sb_error *error) {
    if (status != SB_OK) {
        direct_report("the test", error);
    }
}

/* Stops it if it runs, and starts it on the same folder. */
static inline void direct_restart(direct_server *server) {
    sb_error error;
    server_api_stop(server->api);
    direct_must(server_api_start(&server->options, &server->site, &server->api, &error), &error);
}

/* It offers the default rules as "russian", and the script "random". */
static inline void direct_start(direct_server *server) {
    /* In memory where that can be had, since every action waits for the disk. */
    *server = (direct_server){.variant = {"russian", {.rules = sb_ruleset_default()}},
                              .opponent.id = "random"};
    snprintf(server->folder, sizeof server->folder, "%s/seabattle-XXXXXX",
             access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp");
    server->options = (server_options){.folder = mkdtemp(server->folder),
                                       .limits = server_default_limits(),
                                       .variants = &server->variant,
                                       .variant_count = 1,
                                       .opponents = &server->opponent,
                                       .opponent_count = 1,
                                       .budget = SB_DEFAULT_BUDGET,
                                       .make_services = direct_make_services,
                                       .report = direct_report};
    sb_error error;
    direct_must(direct_make_services(&server->services, &error), &error);
    direct_must(sb_opponent_load("random", server->services->engine, SB_DEFAULT_BUDGET,
                                 &server->opponent.opponent, &error),
                &error);
    direct_restart(server);
}

static inline void direct_stop(direct_server *server) {
    server_api_stop(server->api);
    sb_opponent_free(&server->opponent.opponent);
    direct_free_services(server->services);
    DIR *folder = opendir(server->folder);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        unlinkat(dirfd(folder), entry->d_name, 0);
    }
    if (folder) {
        closedir(folder);
    }
    rmdir(server->folder);
}

typedef struct direct_question {
    const char *id;     /* NULL for the list of games */
    const char *ending; /* of the path, or NULL */
    const char *key;
    const char *body; /* NULL for GET */
    size_t size;      /* of the body, unless it is a string */
    const char *language;
    long version; /* 0 not to wait */
} direct_question;

/* Returns the status. The answer replaces what `answer` holds. */
static inline int direct_ask(direct_server *server, direct_question question, sb_buffer *answer) {
    static const server_transport transport = {direct_hold, direct_deliver, direct_is_gone};
    char path[128];
    snprintf(path, sizeof path, "/api/games%s%s%s", question.id ? "/" : "",
             question.id ? question.id : "", question.ending ? question.ending : "");
    direct_request own = {
        .request = {.transport = &transport,
                    .path = path,
                    .posted = question.body,
                    .sends_json = true,
                    .host = "localhost",
                    .language = question.language,
                    .has_key = question.key,
                    .key = question.key,
                    .key_hash = server_token_hash(question.key ? question.key : ""),
                    .version = question.version,
                    .presence = SERVER_NOT_GIVEN}};
    if (question.body) {
        sb_buffer_add(&own.request.body, question.body,
                      question.size ? question.size : strlen(question.body));
    }
    sem_init(&own.delivered, 0, 0);
    server_api_take(server->api, &own.request);
    while (own.request.held && sem_wait(&own.delivered) != 0) {
    }
    sem_destroy(&own.delivered);
    sb_buffer_free(&own.request.body);
    sb_buffer_free(answer);
    *answer = own.request.answer;
    return (int)own.request.status;
}

/* A game, and the keys of the seats that no script has. */
typedef struct direct_game {
    char id[64];
    char keys[2][SERVER_TOKEN_SIZE + 1];
} direct_game;

/* Takes over `body`. The caller frees what it returns. */
static inline json_t *direct_post(direct_server *server, direct_question question, json_t *body) {
    char *text = json_dumps(body, 0);
    sb_buffer answer = {0};
    question.body = text;
    if (direct_ask(server, question, &answer) >= SERVER_MALFORMED) {
        fprintf(stderr, "%s was refused: %s\n", text, answer.bytes);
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
    json_t *made = direct_post(server, (direct_question){0}, body);
    snprintf(game.id, sizeof game.id, "%s", direct_text(made, "id"));
    snprintf(game.keys[0], sizeof game.keys[0], "%s", direct_text(made, "key"));
    if (direct_text(made, "invitation")[0]) {
        json_t *joined =
            direct_post(server, (direct_question){.id = game.id, .ending = "/join"},
                        json_pack("{sssb}", "invitation", direct_text(made, "invitation"), "sealed",
                                  friend_seals));
        snprintf(game.keys[1], sizeof game.keys[1], "%s", direct_text(joined, "key"));
        json_decref(joined);
    }
    json_decref(made);
    return game;
}

#endif
