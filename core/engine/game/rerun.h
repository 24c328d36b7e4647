/* Runs a saved game's scripts again, and compares what they do with what was saved. */
#ifndef SB_GAME_RERUN_H
#define SB_GAME_RERUN_H

#include "formats/replay/reader.h"
#include "formats/script.h"
#include "game/session.h"

/* Scripts by digest, for games that leave a source out. Starts as {0}. */
typedef struct sb_sources {
    sb_script *scripts;
    size_t count;
    size_t bytes;
    bool has_shipped;
} sb_sources;

sb_status sb_sources_add_file(sb_sources *sources, const sb_platform *platform, const char *path,
                              sb_error *error);
/* An sb_record_handler that keeps the sources that a game embeds, for the games after it. */
sb_status sb_sources_add_game(const sb_record *record, void *sources, bool *go_on, sb_error *error);
void sb_sources_free(sb_sources *sources);

typedef enum sb_rerun_outcome {
    SB_RERUN_SAME,
    SB_RERUN_NO_SCRIPTS,
    /* The same, but for a forfeit that is likely and cannot be confirmed: the script came near that
     * budget, or the clock stopped it here too. */
    SB_RERUN_FORFEIT_ACCEPTED,
    /* The same, but for a sealed fleet that a server of format 2 drew for a script without the
     * seed.
     */
    SB_RERUN_FLEET_ACCEPTED,
    SB_RERUN_DIFFERS,
    SB_RERUN_MISSING_SOURCE,
    /* No seed, an unknown `api`, a budget above what is allowed, a script's sealed fleet that is
     * never shown, or a script that the watchdog stopped where the file has a move. */
    SB_RERUN_IMPOSSIBLE
} sb_rerun_outcome;

typedef struct sb_rerun {
    sb_rerun_outcome outcome;
    int event;     /* from 1: the one that differs or is accepted; else 0 */
    sb_error note; /* says it in words, with the line; or is empty */
} sb_rerun;

/* `record` has a game. `allowed` is the most that a stranger's file may ask for. */
sb_status sb_rerun_game(const sb_record *record, sb_sources *sources, const sb_services *services,
                        sb_budget allowed, sb_rerun *rerun, sb_error *error);

#endif
