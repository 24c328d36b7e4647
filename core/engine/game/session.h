/* A game in progress: it asks scripts for their actions, takes people's, and saves each. */
#ifndef SB_GAME_SESSION_H
#define SB_GAME_SESSION_H

#include "base/platform.h"
#include "formats/replay/header.h"
#include "rules/placement/placement.h"
#include "rules/referee.h"

/* What a session borrows from its embedder. It belongs to one thread, and outlives its sessions. */
typedef struct sb_services sb_services;
struct sb_services {
    const sb_platform *platform;
    sb_engine *engine; /* may be NULL if no script plays */
    sb_placer placer;
    sb_print_log log;
    bool keeps_notes; /* scripts' notes are saved with a game's ending */
    void (*free)(sb_services *services);
};

/* Makes them, for code that starts threads of its own. */
typedef sb_status sb_services_maker(sb_services **services, sb_error *error);

/* ---- Random choices come from the seed through BLAKE2b, so no stream tells of another ---- */

typedef enum sb_purpose {
    SB_FOR_PLACEMENT,
    SB_FOR_REVEAL,
    SB_FOR_SCRIPT,
    SB_FOR_HELPERS,
    SB_FOR_HINT
} sb_purpose;

/* Keyed by the BLAKE2b-256 of the text "seabattle SEED SEAT PURPOSE INDEX". */
sb_random sb_stream(uint64_t seed, sb_seat seat, sb_purpose purpose, uint64_t index);

/* The first eight bytes, little-endian, of the BLAKE2b-256 of "seabattle SEED game NUMBER". */
uint64_t sb_game_seed(uint64_t match_seed, uint64_t number);

sb_status sb_fresh_seed(uint64_t *seed, sb_error *error); /* RENAMED: platform->random */

/* ---- A session ---- */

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
void sb_session_free(sb_session *session);

/* As in sb_terms. Only before the first event; such a game cannot be saved. */
void sb_session_make_one_sided(sb_session *session);

/* Borrows these services from now on, and hands its scripts to their engine. */
void sb_session_move(sb_session *session, const sb_services *services);

/* Once the seat has placed this fleet's seal, the referee answers for it. */
void sb_session_hold_secret(sb_session *session, sb_seat seat, const sb_secret *secret);

const sb_header *sb_session_header(const sb_session *session);
const sb_referee *sb_session_game(const sb_session *session);

/* The script in that seat, for its report and its use of the budget. NULL for a person. */
const sb_player *sb_session_player(const sb_session *session, sb_seat seat);

/* The game is not over, and a script is to act. */
bool sb_session_awaits_script(const sb_session *session);

/* These two add to the game's log, and return once that is on disk. After SB_IO the action
 * stands but is not saved: show nothing of it until sb_session_save succeeds. */

/* A person's action. SB_ILLEGAL changes nothing. */
sb_status sb_session_submit(sb_session *session, const sb_move *action, sb_error *error);
/* One action of the script that is to act. Whatever it does wrong becomes a forfeit. */
sb_status sb_session_step(sb_session *session, sb_error *error);

/* Tells the seat's script, if it has one, of the end. Once for a seat. See sb_player.finish. */
sb_status sb_session_finish(sb_session *session, sb_seat seat, sb_memory *memory, sb_error *error);
/* For a game with a person, once nothing more will happen in it: tells its script, and keeps what
 * that remembers. Does nothing before the end, or a second time. `*fault` is the report of a fault
 * in `finish`, or NULL. */
sb_status sb_session_conclude(sb_session *session, const char **fault, sb_error *error);

/* Completes `kept`, legal so far, at random. Each call draws anew. */
sb_status sb_session_complete(sb_session *session, sb_seat seat, const sb_fleet *kept,
                              sb_fleet *layout, sb_error *error);

typedef struct sb_save_options {
    const char *path; /* NULL for a new file in the folder of saved games */
    bool force;       /* replace a file that is there */
    bool no_source;   /* leave the scripts' sources out */
} sb_save_options;

/* Writes the game so far to a new file, where each later action then goes. A failure names it. */
sb_status sb_session_save_as(sb_session *session, const sb_save_options *options, sb_error *error);
/* Writes what is not yet on disk. A file with lines that no longer hold is replaced in one step. */
sb_status sb_session_save(sb_session *session, sb_error *error);
/* The file in use, or NULL. */
const char *sb_session_path(const sb_session *session);
/* Its disk has no locks, so nothing keeps a second program from saving to it too. */
bool sb_session_is_unlocked(const sb_session *session);

/* A script remembers a person between games: in the data folder, in a file for each script's name,
 * person's name and set of rules. This is the seat of a script that has a person against it, or -1.
 */
int sb_lone_script(const sb_header *header);

#endif
