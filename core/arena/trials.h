/* The rules that a script is checked under. */
#ifndef SB_ARENA_TRIALS_H
#define SB_ARENA_TRIALS_H

#include "rules/ruleset.h"

/* Enough for sb_trials_load. */
int sb_trial_count(void);

/* The shipped variants and then some awkward ones, as far as a script of this api should know their
 * rules. Each name is a single word, which can be part of a file's name. */
sb_status sb_trials_load(int api, sb_named_rules *variants, int *count, sb_error *error);

#endif
