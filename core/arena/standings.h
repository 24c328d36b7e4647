/* The table of games that were saved earlier, in any order and any number of times. */
#ifndef SB_ARENA_STANDINGS_H
#define SB_ARENA_STANDINGS_H

#include "arena/totals.h"
#include "formats/replay/reader.h"

/* The games gathered so far: about 48 bytes each. */
typedef struct sb_archive sb_archive;

typedef struct sb_standings {
    sb_totals totals;       /* for a whole match, its players are in the order given to it */
    sb_named_rules variant; /* of the games' variants, the first by name */
    bool mixed_rules;       /* others had other rules */
    bool has_seed;          /* all the games are of one match */
    uint64_t seed;          /* of that match */
    uint64_t duplicates;    /* further copies of a game */
    uint64_t unfinished;
    uint64_t missing_pairs; /* of which no game is there, though a later one of its match is */
    uint64_t mirrored;      /* games with one player in both seats, which say nothing of strength */
    uint64_t conflicts;     /* games of a match whose copies differ; none of the copies counts */
    uint64_t first_conflict; /* its number */
} sb_standings;

sb_status sb_archive_new(sb_archive **archive, sb_error *error);
void sb_archive_free(sb_archive *archive);

/* `record` is finished or unfinished. A player is a name together with a script, if it has one. */
sb_status sb_archive_add(sb_archive *archive, const sb_record *record, sb_error *error);

/* Call it once, last. Whatever the status, the caller frees standings->totals. */
sb_status sb_archive_standings(sb_archive *archive, sb_standings *standings, sb_error *error);

#endif
