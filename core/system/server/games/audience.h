/* Those who ask for a game's view: who is there, and who waits for a change. */
#ifndef SERVER_GAMES_AUDIENCE_H
#define SERVER_GAMES_AUDIENCE_H

#include "server/games/view.h"
#include "server/request.h"

enum { SERVER_READERS = 3 }; /* a reader's index is its seat, or SB_NOBODY, plus 1 */

typedef struct server_waiter server_waiter;

/* Starts as {0}, and is used by whoever has the game. Those that take it need it open. */
typedef struct server_audience {
    server_waiter *waiters;
    int waiting[SERVER_READERS];
    int64_t seen_at[SERVER_READERS];
    sb_buffer views[SERVER_READERS]; /* the latest of each, until it has long been unwanted */
    server_view_key view_keys[SERVER_READERS];
} server_audience;

static inline void server_audience_sees(server_audience *audience, int reader, int64_t now) {
    audience->seen_at[reader + 1] = now;
}

/* Fills the request's answer with the view. */
void server_audience_show(server_audience *audience, const server_game *game,
                          server_request *request, int reader, int64_t now);

/* Whether that would take long: the view is the page's, and is not at hand. */
bool server_audience_must_draw(const server_audience *audience, const server_game *game,
                               const server_request *request, int reader, int64_t now);

/* Whether the request asks to wait, and has the view as it is. */
bool server_audience_is_current(const server_audience *audience, const server_game *game,
                                const server_request *request, int64_t now);

/* Takes a held request, and will deliver it. False, with a refusal, if too many wait. */
bool server_audience_keep(server_audience *audience, const server_game *game,
                          server_request *request, int reader, int64_t now);

/* Answers those for whom something has changed. To `sweep` is to look for those too whose time is
 * up, or who have hung up. */
void server_audience_wake(server_audience *audience, const server_game *game, bool sweep,
                          int64_t now);

/* Whether a sweep would answer anyone. */
bool server_audience_is_due(const server_audience *audience, int64_t now);

/* Refuses all who wait. `sentence` is English, and in the message catalogue. */
void server_audience_dismiss(server_audience *audience, server_status status, const char *sentence);
void server_audience_forget_views(server_audience *audience);

#endif
