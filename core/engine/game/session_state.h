/* A session's insides, for the rest of this layer. */
#ifndef SB_GAME_SESSION_STATE_H
#define SB_GAME_SESSION_STATE_H

#include "game/session.h"

struct sb_session {
    sb_header header;
    sb_buffer sources[2]; /* each script's text and modules, its memory, a NUL, and its label */
    sb_notes notes;
    bool concluded;
    const sb_services *services;
    sb_player *players[2];
    bool resting;   /* its scripts are not running, and have yet to play their moves again */
    uint64_t draws; /* layouts completed for people since the last event */
    bool unseeded;  /* people's random choices come from the platform: the seed tells nothing */
    sb_secret secrets[2]; /* with no salt where none is held */

    sb_stored *file;
    int64_t start; /* of this game in the file */
    bool omits[2]; /* the file leaves out that script's source */
    int saved_events;
    bool saved_ending;
    bool rewound; /* the file has events that were taken back */

    sb_referee game;
};

/* What a script does, as a legal action. */
sb_status sb_session_decide(sb_session *session, sb_seat seat, sb_move *action, sb_error *error);
/* Its two halves: the script's own choice, as sb_player gives it, and what it leaves to chance. */
sb_status sb_session_ask(sb_session *session, sb_seat seat, sb_move *action, sb_error *error);
sb_status sb_session_fill_in(sb_session *session, sb_move *action, sb_error *error);
/* As sb_referee_accept. It leaves saving to the caller. */
sb_status sb_session_accept(sb_session *session, const sb_move *move, const sb_reply *claims,
                            sb_refusal *refusal, sb_error *error);

/* The seat's stream at this point of the game. */
sb_status sb_session_random(const sb_session *session, sb_seat seat, sb_purpose purpose,
                            sb_random *random, sb_error *error);
/* A cell that the seat, whose fleet is at hand, may reveal. */
sb_status sb_session_choose_reveal(const sb_session *session, sb_seat seat, sb_cell *cell,
                                   sb_error *error);

/* Frees the scripts until sb_session_wake. */
void sb_session_rest(sb_session *session);
/* Frees the scripts, and starts them and the game afresh. */
sb_status sb_session_restart(sb_session *session, sb_error *error);

/* These two are rerun.c's. After a failure the session can only be freed. */

/* Goes back to just after that many events. Scripts start afresh and play up to there. */
sb_status sb_session_rewind(sb_session *session, int events, sb_error *error);
/* Brings resting scripts up to date. */
sb_status sb_session_wake(sb_session *session, sb_error *error);

/* `file` holds the game so far, from `start` on, under `header`. The session takes it over. */
void sb_session_use_file(sb_session *session, sb_stored *file, int64_t start,
                         const sb_header *header);

/* Clears what the header's lone script remembers of its person. */
sb_status sb_memory_forget(const sb_platform *platform, const sb_header *header, sb_error *error);

#endif
