/* A match between two scripts, or a round robin of more. */
#ifndef SB_ARENA_MATCH_H
#define SB_ARENA_MATCH_H

#include "arena/pool.h"
#include "arena/schedule.h"
#include "arena/sprt.h"
#include "arena/totals.h"
#include "game/save_file.h"

/* The caller zeroes it and fills the first part. Large: keep it off the stack. */
typedef struct sb_match {
    sb_named_rules variant;
    sb_entrant players[SB_MAX_PLAYERS]; /* scripts, with sources that outlive the match */
    sb_schedule schedule;
    uint64_t seed;
    const sb_sprt *sprt; /* or NULL; only for two players and one shard */
    sb_save_file *file;  /* or NULL; the caller's to close */
    bool no_source;
    bool keeps_notes;
    bool is_contest; /* its entrants are other people's */

    char id[SB_MAX_NAME + 1]; /* "SEED-HASH", and "-series-N" if it has them */
    char hash[17];
    sb_totals totals;
    uint64_t debuts[SB_MAX_PLAYERS]; /* the position at which each one's script first plays */
    double synced_at;
} sb_match;

/* Makes the players' names distinct, and starts the totals. */
sb_status sb_match_start(sb_match *match, sb_error *error);
/* Frees what sb_match_start made. Also safe before it, and after it failed. */
void sb_match_finish(sb_match *match);

/* Changes the seed, and with it the id, before any game. */
void sb_match_reseed(sb_match *match, uint64_t seed);
/* The seed that an id holds; false if no match of this program has such an id. */
bool sb_match_id_seed(const char *id, uint64_t *seed);

/* The length of its series; 0 if it has none. */
uint16_t sb_match_id_series(const char *id);

/* The header to play a game with, but for memory. */
void sb_match_header(const sb_match *match, uint64_t number, sb_header *header);
/* Leaves out the sources that the file has from earlier games, or is not to have. */
void sb_match_drop_sources(const sb_match *match, uint64_t position, sb_header *header);
/* That of the run's game at `position`, as the file has it, but for memory. */
void sb_match_saved_header(const sb_match *match, uint64_t position, sb_header *header);

/* Whether every game has been counted, or the sequential test has its answer. */
bool sb_match_is_over(const sb_match *match);

/* Plays the games not yet counted. Whatever happens, the totals and the file hold the same games.
 */
sb_status sb_match_run(sb_match *match, const sb_pool *pool, sb_error *error);

#endif
