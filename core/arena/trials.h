/* The rules that a script is checked under. */
#ifndef SB_ARENA_TRIALS_H
#define SB_ARENA_TRIALS_H

#include "rules/ruleset.h"

/* The shipped variants, then the awkward ones. */
int sb_trial_count(void);

/* Its name is a single word, which can be part of a file's name. */
sb_status sb_trial_load(int index, sb_named_rules *variant, sb_error *error);

#endif
