#include "server/games/audience.h"

#include "text/text.h"

#include <stdlib.h>

enum {
    PRESENT_MILLISECONDS = 10000, /* after a seat's last request */
    KEPT_MILLISECONDS = 2000,     /* a view, likewise */
    LARGEST_KEPT = 12 << 10,      /* bytes: a page asks for the whole log only once */
    EARLY_MILLISECONDS = 800      /* so that the sweep after it is still in time */
};

struct server_waiter {
    server_waiter *next;
    server_request *request;
    int reader;
    int64_t deadline;
};

static server_presence presence_of(const server_audience *audience, const server_game *game,
                                   int64_t now) {
    server_presence presence;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const int64_t seen_at = audience->seen_at[seat + 1];
        presence.present[seat] = audience->waiting[seat + 1] > 0 ||
                                 (seen_at && now - seen_at < PRESENT_MILLISECONDS) ||
                                 sb_controller_role(game->controller, seat) == SB_ROLE_SCRIPT;
        presence.may_claim[seat] = server_game_is_claimable(game, (int)seat, now);
    }
    return presence;
}

static server_view_key key_of(const server_audience *audience, const server_game *game,
                              const server_request *request, int reader, int64_t now) {
    server_view_key key = {.version = server_game_version(game),
                           .reader = reader,
                           .presence = presence_of(audience, game, now)};
    server_speak_to(request);
    if (request->language) {
        const bool known = request->since > 0 && request->since <= server_game_events(game);
        key.language = text_language();
        key.since = known ? (int)request->since : 0;
    }
    return key;
}

static bool has_view(const server_audience *audience, const server_view_key *key) {
    const sb_buffer *view = &audience->views[key->reader + 1];
    return view->size > 0 && !view->failed &&
           server_view_keys_equal(key, &audience->view_keys[key->reader + 1]);
}

void server_audience_show(server_audience *audience, const server_game *game,
                          server_request *request, int reader, int64_t now) {
    const server_view_key key = key_of(audience, game, request, reader, now);
    sb_buffer *view = &audience->views[reader + 1];
    if (!has_view(audience, &key)) {
        sb_buffer_clear(view);
        server_write_view(view, game, &key);
        audience->view_keys[reader + 1] = key;
    }
    request->status = SERVER_OK;
    sb_buffer_add(&request->answer, view->bytes, view->size);
    request->answer.failed |= view->failed;
    if (view->size > LARGEST_KEPT) {
        sb_buffer_free(view);
    }
}

bool server_audience_must_draw(const server_audience *audience, const server_game *game,
                               const server_request *request, int reader, int64_t now) {
    if (!request->language) {
        return false;
    }
    const server_view_key key = key_of(audience, game, request, reader, now);
    return !has_view(audience, &key);
}

bool server_audience_is_current(const server_audience *audience, const server_game *game,
                                const server_request *request, int64_t now) {
    return request->version == server_game_version(game) &&
           (request->presence == SERVER_NOT_GIVEN ||
            request->presence == server_presence_number(presence_of(audience, game, now)));
}

bool server_audience_keep(server_audience *audience, const server_game *game,
                          server_request *request, int reader, int64_t now) {
    const int64_t wait = game->setting->options->limits.of[SERVER_LIMIT_WAIT] * 1000;
    const int most = reader == SB_NOBODY ? SERVER_MAX_SPECTATORS : SERVER_MAX_SEAT_WAITS;
    server_waiter *waiter = audience->waiting[reader + 1] < most ? malloc(sizeof *waiter) : NULL;
    if (!waiter) {
        return server_refuse_too_many(request, wait);
    }
    *waiter = (server_waiter){audience->waiters, request, reader, now + wait - EARLY_MILLISECONDS};
    audience->waiters = waiter;
    audience->waiting[reader + 1]++;
    return true;
}

static server_request *let_go(server_audience *audience, server_waiter **link) {
    server_waiter *waiter = *link;
    server_request *request = waiter->request;
    audience->waiting[waiter->reader + 1]--;
    *link = waiter->next;
    free(waiter);
    return request;
}

static bool is_due(const server_waiter *waiter, int64_t now) {
    return now >= waiter->deadline || waiter->request->transport->is_gone(waiter->request);
}

bool server_audience_is_due(const server_audience *audience, int64_t now) {
    const server_waiter *waiter = audience->waiters;
    while (waiter && !is_due(waiter, now)) {
        waiter = waiter->next;
    }
    return waiter;
}

void server_audience_wake(server_audience *audience, const server_game *game, bool sweep,
                          int64_t now) {
    for (server_waiter **link = &audience->waiters; *link;) {
        server_request *request = (*link)->request;
        const int reader = (*link)->reader;
        if ((sweep && is_due(*link, now)) ||
            !server_audience_is_current(audience, game, request, now)) {
            server_audience_sees(audience, reader, now);
            server_audience_show(audience, game, request, reader, now);
            request->transport->deliver(let_go(audience, link));
        } else {
            link = &(*link)->next;
        }
    }
    for (int i = 0; sweep && i < SERVER_READERS; i++) {
        if (now - audience->seen_at[i] > KEPT_MILLISECONDS) {
            sb_buffer_free(&audience->views[i]);
        }
    }
}

void server_audience_dismiss(server_audience *audience, server_status status,
                             const char *sentence) {
    while (audience->waiters) {
        server_request *request = let_go(audience, &audience->waiters);
        server_speak_to(request);
        server_refuse(request, status, _(sentence));
        request->transport->deliver(request);
    }
}

void server_audience_forget_views(server_audience *audience) {
    for (int i = 0; i < SERVER_READERS; i++) {
        sb_buffer_free(&audience->views[i]);
    }
}
