/* A person's aiming and hiding in their latest games. Reviews take a while, so they are worked out
 * one at a time, and kept beside the saved games. */
#pragma once

#include "game/saved_games.h"
#include "review/analysis.h"

enum { SB_TREND_GAMES = 30 };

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
