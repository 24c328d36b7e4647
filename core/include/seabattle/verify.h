/* Checks saved games. Runs no script. */
#ifndef SEABATTLE_VERIFY_H
#define SEABATTLE_VERIFY_H

#include "seabattle/game.h"

#include <stdbool.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum sb_replay_status {
    SB_REPLAY_FINISHED,
    SB_REPLAY_UNFINISHED,
    SB_REPLAY_TORN,
    SB_REPLAY_INVALID,
    SB_REPLAY_DRAWN,     /* legal to its end, which is a draw */
    SB_REPLAY_CALLED_OFF /* legal to its end, and has no result */
} sb_replay_status;

typedef struct sb_verdict {
    long game; /* from 1 */
    sb_replay_status status;
    sb_seat winner; /* of a finished game */
    int events;     /* how many were accepted */
    sb_error fault; /* the line, and why, of a game that is torn, invalid or called off */
} sb_verdict;

/* Returns whether to go on to the next game. */
typedef bool sb_verdict_handler(const sb_verdict *verdict, void *context);

/* Calls `handler` for each game in `file`. A bad game is a verdict, not a failure. */
sb_status sb_verify(FILE *file, sb_verdict_handler *handler, void *context, sb_error *error);

#ifdef __cplusplus
}
#endif

#endif
