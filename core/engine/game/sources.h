/* Finds a script's source by its digest: among those kept, or those shipped. */
#ifndef SB_GAME_SOURCES_H
#define SB_GAME_SOURCES_H

#include "formats/script.h"

/* Starts as {0}. */
typedef struct sb_sources {
    sb_script *scripts;
    size_t count;
    size_t bytes;
    bool has_shipped;
} sb_sources;

/* Beyond these the oldest are forgotten, so that no file can fill the memory. */
enum { SB_SOURCES_SCRIPTS = 1024, SB_SOURCES_BYTES = 64 << 20 };

sb_status sb_sources_add_file(sb_sources *sources, const char *path, sb_error *error);

/* Keeps the sources that a game embeds, for the games after it. */
sb_status sb_sources_add_game(sb_sources *sources, const sb_header *header, sb_error *error);

/* Gives each script in `header` that lacks its source one from the sources, valid until the sources
 * changes. SB_INVALID, naming the script, if one is nowhere to be found. */
sb_status sb_sources_supply(sb_sources *sources, sb_header *header, sb_error *error);

void sb_sources_free(sb_sources *sources);

#endif
