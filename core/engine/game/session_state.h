/* A session's insides, shared by the files that implement it. */
#ifndef SB_GAME_SESSION_STATE_H
#define SB_GAME_SESSION_STATE_H

#include "game/save_file.h"
#include "game/session.h"

struct sb_session {
    sb_header header;
    sb_buffer sources[2]; /* each script's text and modules, its memory, a NUL, and its label */
    sb_notes notes;
    bool concluded;
    const sb_services *services;
    sb_player *players[2];
    bool resting;   /* its scripts are not running, and have yet to play their moves again */
    uint64_t draws; /* layouts completed since the last event */
    bool unseeded[2];
    sb_secret secrets[2]; /* with no salt where none is held */

    sb_save_file *file;
    off_t start;       /* of this game in the file */
    sb_buffer heading; /* its lines before the events */
    int saved_events;
    bool saved_ending;
    bool rewound; /* the file has events that were taken back */

    sb_referee game;
};

/* Frees the scripts until sb_session_wake. */
void sb_session_rest(sb_session *session);

/* Frees the scripts, and starts them and the game afresh. */
sb_status sb_session_restart(sb_session *session, sb_error *error);

/* `file` holds the game so far, from `start` on, under `header`. The session takes it over, unless
 * this fails. */
sb_status sb_session_use_file(sb_session *session, sb_save_file *file, off_t start,
                              const sb_header *header, sb_error *error);

#endif
