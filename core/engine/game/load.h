/* One game out of a replay file. */
#ifndef SB_GAME_LOAD_H
#define SB_GAME_LOAD_H

#include "formats/replay/reader.h"
#include "game/sources.h"

enum { SB_LAST_GAME = 0 };

/* Reads game `number`, from 1, or SB_LAST_GAME. Fails if there is no such game, or if it is invalid
 * before its events; look at record->verdict for later faults. Sources on the way go to `sources`,
 * which may be NULL. The caller frees the record. */
sb_status sb_load_game_from(sb_input input, long number, sb_sources *sources, sb_record **record,
                            sb_error *error);
/* The same by path; "-" is standard input. */
sb_status sb_load_game(const char *path, long number, sb_sources *sources, sb_record **record,
                       sb_error *error);

#endif
