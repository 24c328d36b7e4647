/* Takes a match up where its file ends. */
#ifndef SB_ARENA_MATCH_RESUME_H
#define SB_ARENA_MATCH_RESUME_H

#include "arena/match.h"

/* Verifies and counts the games in match->file, which must be the first games of this very run,
 * and cuts off a last game that is not whole. Unless `seed_is_given`, a file that has a game also
 * gives the seed. The match has been started. On failure the file is as it was. */
sb_status sb_match_resume(sb_match *match, bool seed_is_given, sb_error *error);

#endif
