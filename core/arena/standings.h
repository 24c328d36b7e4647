/* The table of games that were saved earlier, in any order and any number of times. */
#pragma once

#include "arena/match.h"
#include "formats/replay/reader.h"

/* A player is a name together with a script, if it has one. */
typedef struct sb_filed_player {
    char name[SB_MAX_NAME + 1];
    sb_hex script;
} sb_filed_player;

/* Starts as {0}. Large: keep it off the stack. */
typedef struct sb_standings {
    sb_totals totals;       /* for a whole match, its players are in the order given to it */
    sb_named_rules variant; /* of the games' variants, the first by name */
    bool mixed_rules;       /* others had other rules */
    sb_match_id match;      /* it has a seed only if all the games are of one match */
    uint64_t duplicates;    /* further copies of a game */
    uint64_t unfinished;    /* or called off */
    uint64_t missing_pairs; /* of which no game is there, though a later one of its match is */
    uint64_t mirrored;      /* games with one player in both seats, which say nothing of strength */
    uint64_t conflicts;     /* games of a match whose copies differ; none of the copies counts */
    uint64_t first_conflict; /* its number */

    sb_buffer games; /* gathered so far, about 48 bytes each */
    sb_filed_player players[SB_MAX_PLAYERS];
    int player_count;
    int filed[SB_MAX_PLAYERS]; /* which of those each player of the totals is */
} sb_standings;

/* `record` is neither torn nor invalid. Unless the game is left out, `*taken` is its outcome, with
 * places in standings->players, until the next call; else NULL. */
sb_status sb_standings_add(sb_standings *standings, const sb_record *record,
                           const sb_outcome **taken, sb_error *error);
/* Makes the totals. Call it once, last. */
sb_status sb_standings_finish(sb_standings *standings, sb_error *error);
void sb_standings_free(sb_standings *standings);
