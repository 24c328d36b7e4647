/* Trying a script out: under many rules to find its faults, or before a contest to see whether it
 * runs away. */
#pragma once

#include "arena/play.h"
#include "formats/json.h"

/* A script that fails everywhere would otherwise spend its whole budget in every game. */
enum { SB_CHECK_MOST_FAULTS = 8 };

typedef struct sb_checked_variant {
    sb_named_rules variant;
    uint64_t games;
    sb_budget peak;
    const char *fault; /* the first, or NULL */
} sb_checked_variant;

/* The caller zeroes it and fills the first part. */
typedef struct sb_check {
    sb_buffer variants; /* of sb_checked_variant */
    uint64_t games;     /* under each; the script's seat alternates */
    uint64_t seed;
    sb_entrant players[2]; /* the script, and its partner */

    uint64_t played;
    /* Lists of findings as `bot check --json` gives them, but `replay` is the game's text. */
    json_t *faults;
    json_t *warnings; /* the sound game nearest to the budget, or a program's that did not repeat */
    double warning_share;
} sb_check;

static inline sb_checked_variant *sb_check_variant(const sb_check *check, uint64_t index) {
    return (sb_checked_variant *)(void *)check->variants.bytes + index;
}

static inline uint64_t sb_check_length(const sb_check *check) {
    return check->variants.size / sizeof(sb_checked_variant) * check->games;
}

/* Adds the shipped variants and some awkward ones, as far as the script's api knows their rules. */
sb_status sb_check_add_usual_variants(sb_check *check, sb_error *error);
/* Plays each game twice. */
sb_status sb_check_run(sb_check *check, const sb_runner *runner, sb_error *error);
void sb_check_free(sb_check *check);

/* Plays a few games of players[0] against its partner. If it keeps spending a whole budget, as an
 * endless loop does, `*budget` is cut to ten times what its other actions took; if it keeps
 * stalling, to nothing. Its forfeits are then as real as before, and cheap. */
sb_status sb_find_fit_budget(const sb_named_rules *variant, const sb_entrant players[2],
                             uint64_t seed, const sb_runner *runner, sb_budget *budget,
                             sb_error *error);
