/* The spellings that a replay and its canonical form share. Digests depend on every byte. */
#ifndef SB_FORMATS_REPLAY_SPELLING_H
#define SB_FORMATS_REPLAY_SPELLING_H

#include "rules/notation.h"
#include "rules/referee.h"

/* No event, and no fleet, takes more: "Z26 mine/miss, " for every cell, and the words before. */
enum { SB_LONGEST_EVENT = 15 * SB_MAX_CELLS + 32 };

/* These write no NUL, and return the end of what they wrote. */
char *sb_spell_event(char *out, const sb_referee *game, int index);
char *sb_spell_fleet(char *out, const sb_ruleset *rules, const char *separator);

/* "false", "ships" or the number */
sb_name sb_salvo_name(const sb_ruleset *rules);

#endif
