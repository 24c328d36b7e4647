/* Reviews the games of a file on every core. */
#pragma once

#include "formats/replay/reader.h"
#include "review/analysis.h"

/* Its functions are called on the caller's thread, each in the file's order. */
typedef struct cli_reviewing {
    /* Sees every game. One that it wants has `has_game`. It may clear `*go_on`, to read no more. */
    bool (*wants)(void *context, const sb_record *record, bool *go_on);
    /* The record has lost its sources, memories and report. */
    void (*take)(void *context, const sb_record *record, const sb_analysis *analysis);
    void *context;
    long expected; /* how many it will want; 0 for all, or if that is not known */
} cli_reviewing;

/* It shows its progress if standard error is a terminal. */
void cli_review_games(const char *path, const cli_reviewing *how);
