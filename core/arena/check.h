/* Plays a script under many rules, in both seats, each game twice, to find its faults. */
#ifndef SB_ARENA_CHECK_H
#define SB_ARENA_CHECK_H

#include "arena/pool.h"

/* A script that fails everywhere would otherwise spend its whole budget in every game. */
enum { SB_CHECK_MOST_FAULTS = 8 };

/* The caller zeroes it and fills the first part. */
typedef struct sb_check {
    const sb_named_rules *variants;
    int variant_count;
    uint64_t games; /* under each; the script's seat alternates */
    uint64_t seed;
    sb_entrant script;
    sb_entrant partner;

    uint64_t played;
    int faults;
} sb_check;

/* The pool's watcher gets each game with its replay. In an outcome, player 0 is the script. */
sb_status sb_check_run(sb_check *check, const sb_pool *pool, sb_error *error);

/* These tell of one of its games. */
int sb_check_variant(const sb_check *check, const sb_scripted_game *played);
sb_seat sb_check_seat(const sb_scripted_game *played);
/* A forfeit's reason, "nondeterministic", or NULL if all went well. */
const char *sb_check_fault(const sb_scripted_game *played);

#endif
