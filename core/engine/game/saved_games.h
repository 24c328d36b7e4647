/* What the games in the folder of saved games say, in brief. */
#ifndef SB_GAME_SAVED_GAMES_H
#define SB_GAME_SAVED_GAMES_H

#include "formats/replay/reader.h"
#include "game/saves.h"

#include <time.h>

typedef struct sb_saved_seat {
    char name[SB_MAX_NAME + 1];
    bool scripted;
    bool hinted;
    bool recorded;  /* its fleet was placed in the record, not on paper or behind a seal */
    sb_cells ships; /* empty where the game does not give them */
} sb_saved_seat;

typedef struct sb_saved_game {
    const char *path;
    time_t changed;
    long number; /* in its file */
    bool last;   /* ...which is the one that can be continued */
    bool finished;
    bool copy; /* it is finished, and the list has the same game elsewhere, not as a copy */
    bool drawn;
    sb_seat winner;
    int shots;
    int width, height;
    sb_hex digest;
    char variant[SB_MAX_NAME + 1];
    sb_saved_seat seats[2];
} sb_saved_game;

/* Newest first. Of games between scripts, only a file's last is kept. */
typedef struct sb_saved_games {
    sb_saves files;
    sb_saved_game *games;
    int count;
    int capacity;
    int faults; /* files that cannot be read, and games that do not verify */
} sb_saved_games;

/* Ends early once `stop`, which may be NULL, is true. Free the list after a failure too. */
sb_status sb_saved_games_read(sb_saved_games *list, bool (*stop)(void), sb_error *error);
void sb_saved_games_free(sb_saved_games *list);

#endif
