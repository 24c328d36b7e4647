/* A match between two scripts, or a round robin of more: playing, saving and resuming it. */
#pragma once

#include "arena/play.h"
#include "arena/ratings.h"
#include "base/platform.h"
#include "formats/script.h"

/* The caller zeroes it and fills the first part. Large: keep it off the stack. */
typedef struct sb_match {
    sb_named_rules variant;
    sb_entrant players[SB_MAX_PLAYERS]; /* scripts or programs, which outlive the match */
    sb_schedule schedule;
    uint64_t seed;
    const sb_sprt *sprt; /* or NULL; only for two players and one shard */
    sb_stored *file;     /* or NULL; the caller's to close */
    bool no_source;
    bool keeps_notes;
    bool is_contest; /* its entrants are other people's */

    /* "SEED-HASH", then "-contest" and "-series-N" where they apply. The hash is of the rules and
     * all the scripts. A contest's fleets follow from the whole id, so no entrant can foresee them
     * even if the seed is easy to guess. */
    char id[SB_MAX_NAME + 1];
    sb_totals totals;
    int founders;    /* the players after these joined a saved contest later */
    uint64_t length; /* in games */
    /* The games counted of each part: the founders', and then each late player's. */
    uint64_t done[SB_MAX_PLAYERS];
    bool embedded[SB_MAX_PLAYERS]; /* the file has that player's source */

    /* What resuming found. */
    int format;                      /* the oldest of the file's games; 0 for none */
    bool from_file[SB_MAX_PLAYERS];  /* that player is as the file has it */
    sb_script saved[SB_MAX_PLAYERS]; /* own their sources */
    /* Text after the last whole game, which gives way only to a game that starts with it. */
    bool has_stump;
    int64_t stump_start;
    long stump_line;
} sb_match;

/* Makes the players' names distinct, and gives the match its id. If the file holds anything, it
 * verifies and counts the games there, which must be this run's first. The file then gives the
 * scripts, the id and, unless `seed_is_given`, the seed. On failure the file is as it was. */
sb_status sb_match_start(sb_match *match, bool seed_is_given, sb_error *error);
/* Plays the games not yet counted. Whatever happens, the totals and the file hold the same. */
sb_status sb_match_run(sb_match *match, const sb_runner *runner, sb_error *error);
/* Frees what sb_match_start made. Also safe before it, and after it failed. */
void sb_match_free(sb_match *match);

/* Whether every game has been counted, or the sequential test has its answer. */
bool sb_match_is_over(const sb_match *match);

/* What an id tells. */
typedef struct sb_match_id {
    uint64_t key;  /* a hash of it */
    bool has_seed; /* false if no match of this program has such an id */
    uint64_t seed;
    uint16_t series; /* their length, or 0 */
} sb_match_id;

sb_match_id sb_read_match_id(const char *id);
