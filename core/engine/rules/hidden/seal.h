/* A fleet's canonical spelling, and the seal that binds its owner to it. */
#ifndef SB_RULES_HIDDEN_SEAL_H
#define SB_RULES_HIDDEN_SEAL_H

#include "rules/move.h"

/* A piece takes at most four bytes a cell, and no two share one. */
enum { SB_LONGEST_FLEET = 4 * SB_MAX_CELLS + 16 };

/* "A1-A4 C1 mines D2", in the fleet's own order, with no NUL. Returns the end. */
char *sb_spell_layout(char *out, const sb_fleet *fleet);

/* The BLAKE2b-256 of "seabattle seal SEAT SALT FLEET". The fleet is legal, in any order. */
sb_hex sb_seal(const sb_ruleset *rules, sb_seat seat, const sb_hex *salt, const sb_fleet *fleet);

/* Whether `seal` is that of the fleet in its own order. It need not be legal. */
bool sb_seal_fits(const sb_hex *seal, sb_seat seat, const sb_hex *salt, const sb_fleet *fleet);

/* From the operating system. */
sb_status sb_fresh_salt(sb_hex *salt, sb_error *error);

#endif
