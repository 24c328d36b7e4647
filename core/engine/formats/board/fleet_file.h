/* A fleet as people write it down: drawn on a grid, or listed as after `places`. */
#ifndef SB_FORMATS_BOARD_FLEET_FILE_H
#define SB_FORMATS_BOARD_FLEET_FILE_H

#include "base/input.h"
#include "formats/board/drawing.h"
#include "rules/fleet.h"

#include <stdio.h>

/* The fleet is legal so far, and not empty: ships and mines may be missing. */
sb_status sb_fleet_file_read(const char *text, size_t size, const sb_ruleset *rules,
                             sb_fleet *fleet, sb_error *error);
/* The same from a file, however it was saved. */
sb_status sb_fleet_file_load(sb_input input, const sb_ruleset *rules, sb_fleet *fleet,
                             sb_error *error);

#endif
