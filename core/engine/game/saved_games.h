/* Games in the store: making a file for one, and listing those in the data folder. */
#pragma once

#include "formats/json.h"
#include "formats/replay/reader.h"
#include "game/results.h"
#include "review/analysis.h"

/* Opens a file for a new game: `name`, which only `force` replaces, or with NULL one in the data
 * folder that is named for the date and time. It gets `text`; if that is NULL, nothing changes
 * until the caller writes. A failure names the file or the folder. */
sb_status sb_start_save(const sb_platform *platform, const char *name, bool force,
                        const sb_buffer *text, sb_stored **file, sb_error *error);

typedef struct sb_saved_seat {
    char name[SB_MAX_NAME + 1];
    bool scripted;
    bool recorded; /* its fleet was placed in the record, not on paper or behind a seal */
    bool counts;   /* towards that person's record, with this row */
    sb_result_row row;
} sb_saved_seat;

typedef struct sb_saved_game {
    const char *path;
    time_t changed;
    int milliseconds; /* past that second */
    long number;      /* in its file */
    bool last;        /* ...which is the one that can be continued */
    bool finished;
    sb_result result;
    int shots;
    sb_hex digest;
    char variant[SB_MAX_NAME + 1];
    sb_saved_seat seats[2];
} sb_saved_game;

/* Newest first. Of games between scripts, only a file's last is kept. A game that is there twice
 * has rows only once. */
typedef struct sb_saved_games {
    sb_saved_game *games;
    int count;
    sb_result_row *rows;
    int row_count;
    int faults;    /* files that cannot be read, and games that do not verify */
    json_t *paths; /* owns them */
} sb_saved_games;

/* Ends early once `stop`, which may be NULL, is true. Free the list after a failure too. */
sb_status sb_list_saved_games(const sb_platform *platform, sb_saved_games *list, bool (*stop)(void),
                              sb_error *error);
void sb_saved_games_free(sb_saved_games *list);

/* The seat of the person with that name; -1 if there is none, or the game does not count. */
int sb_counted_seat(const sb_saved_game *game, const char *person);

/* ---- trend.c: a person's aiming and hiding in their latest games ---- */

enum { SB_TREND_GAMES = 30 };

/* Reviews take a while, so they are worked out one at a time, and kept beside the saved games. */
typedef struct sb_trend sb_trend;

/* `saved` must outlive it. */
sb_status sb_trend_new(const sb_platform *platform, const sb_saved_games *saved, sb_trend **trend,
                       sb_error *error);
void sb_trend_free(sb_trend *trend);

/* The reviews that are there, oldest first, with hiding and aiming alone. Returns how many;
 * `*awaited` is how many more are to come. */
int sb_trend_list(const sb_trend *trend, const char *person, sb_review reviews[SB_TREND_GAMES],
                  int *awaited);

/* Reviews the newest of those. A game that can no longer be read is left out. */
sb_status sb_trend_step(sb_trend *trend, const char *person, sb_error *error);
