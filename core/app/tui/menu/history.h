/* What the saved games say, in brief. Knows nothing of the screen. */
#ifndef TUI_MENU_HISTORY_H
#define TUI_MENU_HISTORY_H

#include "formats/replay/reader.h"
#include "play/saves.h"
#include "text/story.h"

#include <time.h>

typedef struct tui_saved_game {
    const char *path;
    time_t changed;
    long number; /* in its file */
    bool last;   /* ...which is the one that can be continued */
    sb_replay_status status;
    sb_seat winner;
    text_players players; /* "you" is the only person, if there is one */
    int shots;
    sb_hex digest;
    char variant[SB_MAX_NAME + 1]; /* as the screen names it */
} tui_saved_game;

/* Newest first. Of games between scripts, only a file's last is kept. */
typedef struct tui_history {
    sb_saves files;
    tui_saved_game *games;
    int count;
    int capacity;
    int faults; /* files that cannot be read, and games that do not verify */
} tui_history;

/* Free it after a failure too. */
sb_status tui_history_read(tui_history *history, sb_error *error);
void tui_history_free(tui_history *history);

typedef struct tui_tally {
    const char *opponent; /* points into the history */
    int won;
    int lost;
} tui_tally;

/* A person's finished games against each script, by name. A copied game counts once. The caller
 * frees `*tallies`. */
sb_status tui_history_tally(const tui_history *history, tui_tally **tallies, int *count,
                            sb_error *error);

#endif
