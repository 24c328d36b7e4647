/* One game out of a replay file. */
#ifndef SB_SESSION_LOAD_H
#define SB_SESSION_LOAD_H

#include "session/reader.h"
#include "session/shelf.h"

enum { SB_LAST_GAME = 0 };

/* Reads game `number`, from 1, or SB_LAST_GAME. Fails if there is no such game, or if it is invalid
 * before its events; look at record->verdict for later faults. Sources on the way go to `shelf`,
 * which may be NULL. The caller frees the record. */
sb_status sb_load_game_from(FILE *file, long number, sb_shelf *shelf, sb_record **record,
                            sb_error *error);
/* The same by path; "-" is standard input. */
sb_status sb_load_game(const char *path, long number, sb_shelf *shelf, sb_record **record,
                       sb_error *error);

#endif
