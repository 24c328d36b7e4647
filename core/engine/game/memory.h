/* What scripts remember of the people that they play. It lies in the data folder, in a file for
 * each script's name, person's name and set of rules. */
#ifndef SB_GAME_MEMORY_H
#define SB_GAME_MEMORY_H

#include "base/buffer.h"
#include "formats/replay/header.h"

/* The seat of a script that has a person against it; else -1. */
int sb_lone_script(const sb_header *header);

/* The rest take a header that has such a seat. */

/* Appends the memory, if `*found`, and notes that this game's end is to replace it. */
sb_status sb_memory_recall(const sb_header *header, sb_buffer *memory, bool *found,
                           sb_error *error);
/* Does nothing unless the game was recalled for, in this run or an earlier one, and only once. */
sb_status sb_memory_keep(const sb_header *header, sb_memory memory, sb_error *error);
sb_status sb_memory_forget(const sb_header *header, sb_error *error);

#endif
