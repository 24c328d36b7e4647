/* A game in progress: it asks scripts for their actions, takes people's, and saves each. */
#ifndef SB_PLAY_SESSION_H
#define SB_PLAY_SESSION_H

#include "formats/replay/header.h"
#include "play/services.h"
#include "play/streams.h"
#include "rules/referee.h"

typedef struct sb_session sb_session;

/* `header` has a seed, and every script's source; all is copied. Nothing is saved until
 * sb_session_save_as. */
sb_status sb_session_new(const sb_header *header, const sb_services *services, sb_session **session,
                         sb_error *error);
void sb_session_free(sb_session *session);

/* As in sb_terms. Only before the first event; such a game cannot be saved. */
void sb_session_make_one_sided(sb_session *session);

const sb_header *sb_session_header(const sb_session *session);
const sb_referee *sb_session_game(const sb_session *session);

/* The script in that seat, for its report and its use of the budget. NULL for a person. */
const sb_player *sb_session_player(const sb_session *session, sb_seat seat);

/* The game is not over, and a script is to act. */
bool sb_session_awaits_script(const sb_session *session);

/* These three add to the game's log, and return once that is on disk. After SB_IO the action
 * stands but is not saved: show nothing of it until sb_session_save succeeds. */

/* A person's action. SB_ILLEGAL changes nothing. */
sb_status sb_session_submit(sb_session *session, const sb_move *action, sb_error *error);
/* One action of the script that is to act. Whatever it does wrong becomes a forfeit. */
sb_status sb_session_step(sb_session *session, sb_error *error);
/* Steps until a person is to act or the game is over. */
sb_status sb_session_run(sb_session *session, sb_error *error);

/* Completes `kept`, legal so far, at random for the seat to act. Each call draws anew. */
sb_status sb_session_complete(sb_session *session, const sb_fleet *kept, sb_fleet *layout,
                              sb_error *error);

/* The stream for the seat to act at this point of the game. */
sb_random sb_session_stream(const sb_session *session, sb_purpose purpose);

typedef struct sb_save_options {
    const char *path; /* NULL for a new file in the folder of saved games */
    bool force;       /* replace a file that is there */
    bool no_source;   /* leave the scripts' sources out */
} sb_save_options;

/* Writes the game so far to a new file, where each later action then goes. */
sb_status sb_session_save_as(sb_session *session, const sb_save_options *options, sb_error *error);
/* Tries again to write what is not yet on disk. */
sb_status sb_session_save(sb_session *session, sb_error *error);
/* The file in use, or NULL. */
const char *sb_session_path(const sb_session *session);

#endif
