/* A game in progress: it asks scripts for their actions, takes people's, and saves each. */
#ifndef SB_GAME_SESSION_H
#define SB_GAME_SESSION_H

#include "formats/replay/header.h"
#include "game/services.h"
#include "game/streams.h"
#include "rules/referee.h"

typedef struct sb_session sb_session;

/* What opens a seal. */
typedef struct sb_secret {
    sb_fleet fleet;
    sb_hex salt;
} sb_secret;

/* `header` has a seed, and every script's source; all is copied. Nothing is saved until
 * sb_session_save_as. */
sb_status sb_session_new(const sb_header *header, const sb_services *services, sb_session **session,
                         sb_error *error);
/* The same players and rules with a fresh seed. */
sb_status sb_session_again(const sb_session *session, sb_session **next, sb_error *error);
void sb_session_free(sb_session *session);

/* As in sb_terms. Only before the first event; such a game cannot be saved. */
void sb_session_make_one_sided(sb_session *session);

/* Borrows these services from now on, and hands its scripts to their engine. */
void sb_session_move(sb_session *session, const sb_services *services);

/* The seat's random choices come from the system, so that the seed tells nothing of them. */
void sb_session_unseed(sb_session *session, sb_seat seat);
/* Once the seat has placed this fleet's seal, the referee answers for it. */
void sb_session_hold_secret(sb_session *session, sb_seat seat, const sb_secret *secret);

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

/* Tells the seat's script, if it has one, of the end. Once for a seat. See sb_player.finish. */
sb_status sb_session_finish(sb_session *session, sb_seat seat, sb_memory *memory, sb_error *error);
/* For a game with a person, once nothing more will happen in it: tells its script, and keeps what
 * that remembers. Does nothing before the end, or a second time. `*fault` is the report of a fault
 * in `finish`, or NULL. */
sb_status sb_session_conclude(sb_session *session, const char **fault, sb_error *error);

/* The next three leave saving to the caller. */

/* What a script does, as a legal action. Unless `fill_in`, what it leaves to chance stays open, as
 * sb_player gives it. */
sb_status sb_session_decide(sb_session *session, sb_seat seat, bool fill_in, sb_move *action,
                            sb_error *error);
/* As sb_referee_accept. */
sb_status sb_session_accept(sb_session *session, const sb_move *move, const sb_reply *claims,
                            sb_refusal *refusal, sb_error *error);
/* Goes back to just after that many events. Scripts start afresh and play up to there. After a
 * failure the session can only be freed. */
sb_status sb_session_rewind(sb_session *session, int events, sb_error *error);

/* Brings the scripts of a game that was resumed lazily up to date; until then they are not there.
 * After a failure the session can only be freed. */
sb_status sb_session_wake(sb_session *session, sb_error *error);

/* The seat's stream at this point of the game. */
sb_status sb_session_random(const sb_session *session, sb_seat seat, sb_purpose purpose,
                            sb_random *random, sb_error *error);
/* Completes `kept`, legal so far, at random. Each call draws anew. */
sb_status sb_session_complete(sb_session *session, sb_seat seat, const sb_fleet *kept,
                              sb_fleet *layout, sb_error *error);
/* A cell that the seat, whose fleet is at hand, may reveal. */
sb_status sb_session_choose_reveal(const sb_session *session, sb_seat seat, sb_cell *cell,
                                   sb_error *error);

typedef struct sb_save_options {
    const char *path; /* NULL for a new file in the folder of saved games */
    bool force;       /* replace a file that is there */
    bool no_source;   /* leave the scripts' sources out */
} sb_save_options;

/* Writes the game so far to a new file, where each later action then goes. */
sb_status sb_session_save_as(sb_session *session, const sb_save_options *options, sb_error *error);
/* Writes what is not yet on disk. A file with lines that no longer hold is replaced in one step. */
sb_status sb_session_save(sb_session *session, sb_error *error);
/* The file in use, or NULL. */
const char *sb_session_path(const sb_session *session);
/* Its disk has no locks, so nothing keeps a second program from saving to it too. */
bool sb_session_is_unlocked(const sb_session *session);

#endif
