/* A game in progress: it asks scripts for their actions, takes people's, and saves each. */
#pragma once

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

/* ---- A session ---- */

/* What opens a seal. With no salt it is none. */
typedef struct sb_secret {
    sb_fleet fleet;
    sb_hex salt;
} sb_secret;

/* From its two parts as a replay spells them. */
sb_secret sb_secret_read(const char *fleet, const char *salt);

/* Only this layer changes it. Arrays are by sb_seat. */
typedef struct sb_session {
    sb_header header;
    sb_buffer sources[2]; /* each script's text and modules, its memory, a NUL, and its label */
    sb_notes notes;
    sb_buffer report;
    const sb_services *services;
    sb_player *players[2]; /* NULL for a person, and after a rewind */
    bool behind;           /* its scripts have yet to be asked for the moves that they have made */
    bool concluded;
    bool unseeded;  /* people's random choices come from the platform: the seed tells nothing */
    uint64_t draws; /* layouts completed for people since the last event */
    /* Once the seat has placed this fleet's seal, the referee answers for it. */
    sb_secret secrets[2];

    sb_stored *file;
    int64_t start; /* of this game in the file */
    bool omits[2]; /* the file leaves out that script's source */
    int saved_events;
    bool rewrites; /* the file has an ending, or events that were taken back */

    sb_referee game;
} sb_session;

/* `header` has a seed, and every script's source; all is copied. Nothing is saved until
 * sb_session_save_as. */
sb_status sb_session_new(const sb_header *header, const sb_services *services, sb_session **session,
                         sb_error *error);
void sb_session_free(sb_session *session);

/* As in sb_terms. Only before the first event; such a game cannot be saved. */
void sb_session_make_one_sided(sb_session *session);

/* Borrows these services from now on, and hands its scripts to their engine. */
void sb_session_move(sb_session *session, const sb_services *services);

/* Hands the referee the seat's secret, if there is one and the seat's fleet is still sealed. */
bool sb_session_confide(sb_session *session, sb_seat seat, sb_refusal *refusal);

static inline const sb_header *sb_session_header(const sb_session *session) {
    return &session->header;
}

static inline const sb_referee *sb_session_game(const sb_session *session) {
    return &session->game;
}

/* For its report and its use of the budget. */
static inline const sb_player *sb_session_player(const sb_session *session, sb_seat seat) {
    return session->players[seat];
}

/* The seat of a script or a program that has a person against it, or -1. */
int sb_lone_script(const sb_header *header);

/* ---- Playing. What is said of scripts holds for programs too ---- */

/* The game is not over, and a script is to act. */
bool sb_session_awaits_script(const sb_session *session);

/* Draws what a move leaves to chance: see sb_player.act. */
sb_status sb_session_fill_in(sb_session *session, sb_move *action, sb_error *error);
/* The script's choice, filled in. Whatever it does wrong becomes a forfeit. */
sb_status sb_session_decide(sb_session *session, sb_seat seat, sb_move *action, sb_error *error);
/* As sb_referee_accept. It leaves saving to the caller. */
sb_status sb_session_accept(sb_session *session, const sb_move *move, const sb_reply *claims,
                            sb_refusal *refusal, sb_error *error);

/* These two add to the game's log, and return once that is stored. After SB_IO the action stands
 * but is not saved: show nothing of it until sb_session_save succeeds. */

/* A person's action. SB_ILLEGAL changes nothing. */
sb_status sb_session_submit(sb_session *session, const sb_move *action, sb_error *error);
/* One action of the script that is to act. */
sb_status sb_session_step(sb_session *session, sb_error *error);

/* The seat's stream at this point of the game. */
sb_status sb_session_random(const sb_session *session, sb_seat seat, sb_purpose purpose,
                            sb_random *random, sb_error *error);
/* Completes `kept`, legal so far, at random. Each call draws anew. */
sb_status sb_session_complete(sb_session *session, sb_seat seat, const sb_fleet *kept,
                              sb_fleet *layout, sb_error *error);

/* Tells the seat's script, if it has one, of the end. Once for a seat. See sb_player.finish. */
sb_status sb_session_finish(sb_session *session, sb_seat seat, sb_memory *memory, sb_error *error);
/* For a game with a person, once nothing more will happen in it: tells its script, and keeps what
 * that remembers, in a text for each script's name, person's name and set of rules. Does nothing
 * before the end, or a second time. `*fault` is the report of a fault in `finish`, or NULL. */
sb_status sb_session_conclude(sb_session *session, const char **fault, sb_error *error);
/* Clears what the header's lone script remembers of its person. */
sb_status sb_memory_forget(const sb_platform *platform, const sb_header *header, sb_error *error);

/* ---- Going to another point of a game ---- */

/* Goes on from just after that many events of `game`, which may be its own. Before a script next
 * acts it starts afresh and is asked for its moves so far, so that it knows what it knew. A program
 * only starts afresh. */
void sb_session_go_to(sb_session *session, const sb_referee *game, int events);

/* Sees the game just before an event in a script's name. `proposed` is what the script does there,
 * or NULL if it is not to act. A failure is passed on, and no script is asked again. */
typedef sb_status sb_move_watcher(void *context, sb_session *session, sb_move *proposed,
                                  sb_error *error);

/* Does that asking now. `watcher` may be NULL. */
sb_status sb_session_catch_up(sb_session *session, sb_move_watcher *watcher, void *context,
                              sb_error *error);

/* ---- Its file ---- */

typedef struct sb_save_options {
    const char *path; /* NULL for a new file in the folder of saved games */
    bool force;       /* replace a file that is there */
    bool no_source;   /* leave the scripts' sources out */
} sb_save_options;

/* Writes the game so far to a new file, where each later action then goes. A failure names it. */
sb_status sb_session_save_as(sb_session *session, const sb_save_options *options, sb_error *error);
/* Writes what is not yet on disk. A file with lines that no longer hold is replaced in one step. */
sb_status sb_session_save(sb_session *session, sb_error *error);
/* `file` holds the game so far, from `start` on, under `header`. The session takes it over. */
void sb_session_use_file(sb_session *session, sb_stored *file, int64_t start,
                         const sb_header *header);

/* The file in use, or NULL. */
static inline const char *sb_session_path(const sb_session *session) {
    return session->file ? session->file->name : NULL;
}

/* Its disk has no locks, so nothing keeps a second program from saving to it too. */
static inline bool sb_session_is_unlocked(const sb_session *session) {
    return session->file && session->file->unlocked;
}
