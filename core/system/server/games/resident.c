#include "server/games/resident.h"

#include "server/clock.h"
#include "server/games/call.h"
#include "text/text.h"

void server_resident_close(server_resident *resident) {
    server_game_close(&resident->game);
    server_audience_forget_views(&resident->audience);
}

/* What is in memory may be ahead of the files, so nobody may see it. */
static void give_up(server_resident *resident, const sb_error *fault) {
    const server_game *game = &resident->game;
    game->setting->options->report(server_store_path(game->setting->store, &game->id, "yaml").text,
                                   fault);
    server_resident_close(resident);
    resident->failed = true;
}

static sb_status open_seated(server_game *game, const server_worker *worker, sb_error *error) {
    SB_TRY(server_game_open(game, worker->services, error));
    /* A script places before anyone looks, so that a new game's first view is always the same. */
    return server_game_events(game) == 0 ? sb_controller_step(game->controller, 0, error)
                                         : server_call_restore(game, error);
}

static sb_status reopen(server_game *game, const server_worker *worker, sb_error *error) {
    SB_TRY(server_seats_load(&game->seats, game->setting->store, &game->id, error));
    return open_seated(game, worker, error);
}

/* SERVER_SHOW_VIEW once it is open. */
static server_outcome open_for(server_resident *resident, server_visit *visit) {
    server_game *game = visit->game;
    const sb_status status =
        server_seats_load(&game->seats, game->setting->store, &game->id, &visit->fault);
    if (status == SB_INVALID) {
        server_game_close(game);
        return server_turn_down(visit, SERVER_NOT_FOUND, _(SERVER_NO_GAME));
    }
    resident->slow = server_game_has_script(game) || server_game_has_sealed_seat(game);
    if (resident->slow && visit->worker->lane == SERVER_QUICK) {
        server_game_close(game);
        return SERVER_GO_SLOW;
    }
    return status == SB_OK && open_seated(game, visit->worker, &visit->fault) == SB_OK
               ? SERVER_SHOW_VIEW
               : SERVER_FAILED;
}

static server_outcome show_or_keep(server_resident *resident, server_visit *visit) {
    server_request *request = visit->request;
    if (!server_audience_is_current(&resident->audience, visit->game, request, resident->used_at)) {
        return !visit->worker && server_audience_must_draw(&resident->audience, visit->game,
                                                           request, visit->seat, resident->used_at)
                   ? SERVER_GO_SLOW
                   : SERVER_SHOW_VIEW;
    }
    server_hold(request);
    return server_audience_keep(&resident->audience, visit->game, request, visit->seat,
                                resident->used_at)
               ? SERVER_HANDED_ON
               : SERVER_ANSWERED;
}

static server_outcome do_errand(server_resident *resident, const server_errand *errand,
                                server_visit *visit) {
    server_request *request = visit->request;
    server_game *game = visit->game;
    visit->seat = request->has_key ? server_game_seat_of(game, &request->key_hash) : SB_NOBODY;
    if (visit->seat == SB_NOBODY && (request->has_key || errand->needs_key)) {
        return server_turn_down(visit, SERVER_FORBIDDEN,
                                request->has_key ? _("That is not a key of this game.")
                                                 : _("Only a player can do that, with a key."));
    }
    server_audience_sees(&resident->audience, visit->seat, resident->used_at);
    if (!errand->handler) {
        return show_or_keep(resident, visit);
    }
    json_t *body = request->posted ? server_read_body(request) : NULL;
    if (request->posted && !body) {
        return SERVER_ANSWERED;
    }
    visit->body = body;
    const long version = server_game_version(game);
    const server_outcome outcome = errand->handler(visit);
    if (game->controller && server_game_version(game) != version) {
        game->changed_at = server_now();
    }
    json_decref(body);
    return outcome;
}

bool server_resident_serve(server_resident *resident, const server_errand *errand,
                           server_request *request, const server_worker *worker) {
    server_game *game = &resident->game;
    server_visit visit = {.request = request, .game = game, .worker = worker};
    server_speak_to(request);
    resident->used_at = server_now();
    if (worker && game->controller) {
        sb_controller_move(game->controller, worker->services);
    }
    server_outcome outcome = game->controller ? SERVER_SHOW_VIEW : open_for(resident, &visit);
    if (outcome == SERVER_SHOW_VIEW) {
        outcome = do_errand(resident, errand, &visit);
    }
    sb_error fault;
    if (outcome == SERVER_SHOW_VIEW) {
        server_audience_show(&resident->audience, game, request, visit.seat, resident->used_at);
    } else if (outcome == SERVER_FAILED) {
        server_refuse_fault(request, &visit.fault);
        give_up(resident, &visit.fault);
    } else if (outcome == SERVER_REOPEN) {
        resident->slow |= server_game_has_sealed_seat(game);
        server_resident_close(resident);
        if (reopen(game, worker, &fault) != SB_OK) {
            give_up(resident, &fault);
        }
    }
    if (outcome != SERVER_HANDED_ON && outcome != SERVER_GO_SLOW && request->held) {
        request->transport->deliver(request);
    }
    if (game->controller) {
        server_audience_wake(&resident->audience, game, false, resident->used_at);
    }
    return outcome != SERVER_GO_SLOW;
}

static sb_status step(server_game *game, sb_error *error) {
    SB_TRY(sb_controller_step(game->controller, 0, error));
    game->changed_at = server_now();
    return server_call_keep(game, error);
}

void server_resident_keep_up(server_resident *resident, const server_worker *worker) {
    server_game *game = &resident->game;
    sb_error fault;
    if (game->controller) {
        sb_controller_move(game->controller, worker->services);
    } else if (!resident->audience.waiters) {
        return;
    } else if (reopen(game, worker, &fault) == SB_OK) {
        resident->failed = false;
        resident->used_at = server_now();
        server_audience_wake(&resident->audience, game, true, resident->used_at);
    } else {
        give_up(resident, &fault);
        server_audience_dismiss(&resident->audience, SERVER_FAULT, SERVER_HAS_FAULT);
        return;
    }
    if (worker->lane == SERVER_SLOW && server_game_needs_step(game) &&
        step(game, &fault) != SB_OK) {
        give_up(resident, &fault);
    } else {
        server_audience_wake(&resident->audience, game, false, server_now());
    }
}
