/* Finds a script's source by its digest: among those shelved, or those shipped. */
#ifndef SB_SESSION_SHELF_H
#define SB_SESSION_SHELF_H

#include "formats/script.h"

/* Starts as {0}. */
typedef struct sb_shelf {
    sb_script *scripts;
    size_t count;
    size_t bytes;
    bool has_shipped;
} sb_shelf;

/* Beyond these the oldest are forgotten, so that no file can fill the memory. */
enum { SB_SHELF_SCRIPTS = 1024, SB_SHELF_BYTES = 64 << 20 };

sb_status sb_shelf_add_file(sb_shelf *shelf, const char *path, sb_error *error);

/* Keeps the sources that a game embeds, for the games after it. */
sb_status sb_shelf_add_game(sb_shelf *shelf, const sb_header *header, sb_error *error);

/* Gives each script in `header` that lacks its source one from the shelf, valid until the shelf
 * changes. SB_INVALID, naming the script, if one is nowhere to be found. */
sb_status sb_shelf_supply(sb_shelf *shelf, sb_header *header, sb_error *error);

void sb_shelf_free(sb_shelf *shelf);

#endif
