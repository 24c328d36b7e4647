#include "server/api/api.h"

#include "server/api/actions.h"
#include "server/api/files.h"
#include "server/api/offers.h"
#include "server/api/seating.h"
#include "server/clock.h"
#include "server/games/registry.h"
#include "server/http/throttle.h"
#include "text/text.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

#define GAMES "/api/games"

enum { MINUTE = 60000, HOUR = 60 * MINUTE };

struct server_api {
    server_setting setting;
    const server_site *site;
    server_registry *registry;
    server_throttle *requests;
    server_throttle *new_games;
};

/* What may follow a game's id. */
static const struct route {
    const char *ending;
    bool posted;
    server_errand errand;
} routes[] = {
    {"", false, {NULL, SERVER_QUICK, false}},
    {"/actions", true, {server_act, SERVER_QUICK, true}},
    {"/join", true, {server_join, SERVER_QUICK, false}},
    {"/rematch", true, {server_rematch, SERVER_QUICK, true}},
    {"/fleet", true, {server_try_fleet, SERVER_SLOW, true}},
    {"/hint", true, {server_hint, SERVER_SLOW, true}},
    {"/header", false, {server_send_header, SERVER_QUICK, false}},
    {"/replay", false, {server_send_replay, SERVER_QUICK, false}},
    {"/review", false, {server_send_review, SERVER_QUICK, false}},
    {"/figures", false, {server_send_figures, SERVER_QUICK, false}},
};

/* A request that is about no game yet. */
typedef struct lobby_job {
    server_job job;
    server_api *api;
    server_request *request;
} lobby_job;

static void run_lobby_job(server_job *job, const server_worker *worker) {
    const lobby_job *work = (lobby_job *)job;
    const server_setting *setting = &work->api->setting;
    server_request *request = work->request;
    const server_url base = server_site_base(work->api->site, request->host);
    server_speak_to(request);
    if (!request->posted) {
        server_describe_offers(setting->options, request);
    } else if (!server_start_game(setting, &base, request, worker->lane)) {
        job->lane = SERVER_SLOW;
        server_workers_add(setting->workers, job);
        return;
    }
    free(job);
    request->transport->deliver(request);
}

static void enter_lobby(server_api *api, server_request *request) {
    server_workers *workers = api->setting.workers;
    const bool swamped =
        server_workers_are_swamped(workers, request->posted ? SERVER_SLOW : SERVER_QUICK);
    lobby_job *work = swamped ? NULL : malloc(sizeof *work);
    if (!work) {
        server_refuse_too_many(request, 1000);
        return;
    }
    *work = (lobby_job){{.lane = SERVER_QUICK, .run = run_lobby_job}, api, request};
    server_hold(request);
    server_workers_add(workers, &work->job);
}

static bool is_allowed(server_throttle *throttle, server_request *request) {
    const int64_t wait =
        request->limited ? server_throttle_take(throttle, &request->address, server_now()) : 0;
    return wait == 0 || server_refuse_too_many(request, wait);
}

static bool has_method(server_request *request, bool posted) {
    if (request->posted != posted) {
        request->allowed = posted ? "POST" : "GET, HEAD";
        return server_refuse(request, SERVER_WRONG_METHOD,
                             posted ? "This path takes POST." : "This path takes GET.");
    }
    return !posted || request->sends_json ||
           server_refuse(request, SERVER_WRONG_TYPE, "Send 'Content-Type: application/json'.");
}

static void visit_game(server_api *api, server_request *request, const char *path) {
    const size_t size = strcspn(path, "/");
    const struct route *route = routes;
    while (route < routes + SB_COUNT_OF(routes) && strcmp(route->ending, path + size) != 0) {
        route++;
    }
    server_id id;
    if (route == routes + SB_COUNT_OF(routes) ||
        !server_store_read_id(api->setting.store, path, size, &id)) {
        server_refuse(request, SERVER_NOT_FOUND, _(SERVER_NO_GAME));
    } else if (has_method(request, route->posted) &&
               (route->errand.handler != server_rematch || is_allowed(api->new_games, request))) {
        server_registry_visit(api->registry, &id, &route->errand, request);
    }
}

void server_api_take(server_api *api, server_request *request) {
    const char *path = request->path;
    if (!is_allowed(api->requests, request)) {
        return;
    }
    if (strncmp(path, GAMES "/", sizeof GAMES) == 0) {
        visit_game(api, request, path + sizeof GAMES);
    } else if (strcmp(path, GAMES) == 0) {
        if (has_method(request, true) && is_allowed(api->new_games, request)) {
            enter_lobby(api, request);
        }
    } else if (strcmp(path, "/api/setup") != 0) {
        server_refuse(request, SERVER_NOT_FOUND, _("There is no such page."));
    } else if (has_method(request, false)) {
        enter_lobby(api, request);
    }
}

static sb_status start(server_api *api, const server_options *options, sb_error *error) {
    const long *limits = options->limits.of;
    server_setting *setting = &api->setting;
    SB_TRY(server_store_open(options->folder, options->node, limits[SERVER_LIMIT_GAMES],
                             &setting->store, error));
    SB_TRY(server_throttle_new(limits[SERVER_LIMIT_REQUESTS], MINUTE, &api->requests, error));
    SB_TRY(server_throttle_new(limits[SERVER_LIMIT_NEW_GAMES], HOUR, &api->new_games, error));
    SB_TRY(server_workers_start(options->make_services, &setting->workers, error));
    return server_registry_new(setting, &api->registry, error);
}

sb_status server_api_start(const server_options *options, const server_site *site, server_api **api,
                           sb_error *error) {
    server_api *made = malloc(sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    *made = (server_api){.setting = {.options = options, .started = server_now()}, .site = site};
    const sb_status status = start(made, options, error);
    if (status != SB_OK) {
        server_api_stop(made);
        return status;
    }
    *api = made;
    return SB_OK;
}

void server_api_tend(server_api *api, bool closing) {
    server_registry_tend(api->registry, closing);
}

void server_api_stop(server_api *api) {
    if (!api) {
        return;
    }
    while (api->registry && server_registry_tend(api->registry, true)) {
        poll(NULL, 0, 2);
    }
    server_workers_stop(api->setting.workers);
    server_registry_free(api->registry);
    server_throttle_free(api->requests);
    server_throttle_free(api->new_games);
    server_store_close(api->setting.store);
    free(api);
}
