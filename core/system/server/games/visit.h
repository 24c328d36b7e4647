/* A request's turn with a game, as its handler sees it. */
#ifndef SERVER_GAMES_VISIT_H
#define SERVER_GAMES_VISIT_H

#include "server/games/game.h"
#include "server/request.h"
#include "server/workers.h"

typedef struct server_visit {
    server_request *request;
    const json_t *body; /* an object, if the request was posted */
    server_game *game;  /* open */
    int seat;           /* by the request's key, or SB_NOBODY */
    const server_worker *worker;
    sb_error fault;
} server_visit;

typedef enum server_outcome {
    SERVER_ANSWERED,  /* the request has its answer, or its refusal */
    SERVER_HANDED_ON, /* someone else will deliver it */
    SERVER_SHOW_VIEW, /* the view is its answer */
    SERVER_GO_SLOW,   /* nothing is done yet: come again on a thread that may take longer */
    SERVER_REOPEN,    /* it has its answer, and the game must be read again from its files */
    SERVER_FAILED     /* for the reason in `fault`; the game is read again from its files */
} server_outcome;

typedef server_outcome server_handler(server_visit *visit);

/* What is to be done with a game. */
typedef struct server_errand {
    server_handler *handler; /* NULL for the view, which may wait */
    server_lane lane;
    bool needs_key;
} server_errand;

static inline server_outcome server_turn_down(server_visit *visit, server_status status,
                                              const char *sentence) {
    server_refuse(visit->request, status, sentence);
    return SERVER_ANSWERED;
}

#endif
