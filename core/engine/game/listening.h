/* Listening to a link from within a screen's wait for input, which has no status to return. */
#ifndef SB_GAME_LISTENING_H
#define SB_GAME_LISTENING_H

#include "game/controller.h"

typedef struct sb_listening {
    sb_controller *controller;
    sb_status status;
    sb_error *error;
} sb_listening;

/* `context` is an sb_listening. False if that failed. */
static inline bool sb_listen(void *context) {
    sb_listening *link = context;
    link->status = sb_controller_listen(link->controller, link->error);
    return link->status == SB_OK;
}

#endif
