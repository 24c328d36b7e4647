/* A session's insides, shared by the files that implement it. */
#ifndef SB_PLAY_SESSION_STATE_H
#define SB_PLAY_SESSION_STATE_H

#include "play/rerun.h"
#include "play/save_file.h"
#include "play/session.h"

struct sb_session {
    sb_header header;
    sb_buffer sources[2]; /* each script's text, a NUL, and its label */
    const sb_services *services;
    sb_player *players[2];
    uint64_t draws; /* layouts completed since the last event */
    sb_save_file *file;
    int saved_events;
    sb_referee game;
};

/* What the script to act does, as a legal action. Unless `fill_in`, what it leaves to chance stays
 * open, as sb_player gives it. */
sb_status sb_session_decide(sb_session *session, bool fill_in, sb_move *action, sb_error *error);

/* Starts the recorded game again and takes it through its events, each script playing along.
 * `*session` is NULL unless the outcome is one of the first three. */
sb_status sb_session_follow(const sb_record *record, sb_sources *sources,
                            const sb_services *services, sb_budget allowed, sb_session **session,
                            sb_rerun *rerun, sb_error *error);

#endif
