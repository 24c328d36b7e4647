/* A contest's results as a folder of web pages. */
#pragma once

#include "arena/standings.h"
#include "service/review.h"

/* A game that is shown. Its players are numbered as in sb_standings.players. */
typedef struct cli_shown_game {
    struct cli_shown_game *next; /* of the same two players, by key */
    uint64_t key;                /* from its digest, and so as good as random */
    sb_outcome outcome;
    sb_buffer text;   /* its replay, without sources */
    sb_buffer report; /* of a forfeit */
    int events;
    long number;     /* in the published file, from 1 */
    bool is_typical; /* it was chosen whatever its result, so it may count in a mean */
} cli_shown_game;

/* Starts as {0}, and lasts as long as the program. Large: keep it off the stack. */
typedef struct cli_publication {
    const sb_standings *standings;
    const sb_ranking *ranking;
    const char *title;
    int pairings;                                          /* of players who have met */
    void *keys;                                            /* of all games, for tsearch */
    sb_review_sums maps[SB_MAX_PLAYERS];                   /* of all a player's games */
    sb_review_sums reviews[SB_MAX_PLAYERS];                /* of the typical ones */
    cli_shown_game *shown[SB_MAX_PLAYERS][SB_MAX_PLAYERS]; /* the same both ways round */
} cli_publication;

/* The player at that place in the ranking, from 0. */
static inline int cli_player_at(const cli_publication *all, int place) {
    return all->standings->filed[all->ranking->order[place]];
}

/* Sees each game that the standings took. Which are kept does not depend on their order. */
void cli_publication_add(cli_publication *all, const sb_record *record, const sb_outcome *outcome);
/* Without `force`, it refuses a folder that has anything in it. */
void cli_check_folder(const char *folder, bool force);
/* Reviews the games that were kept, and writes the folder. */
void cli_publish(cli_publication *all, const char *folder);

/* ---- pages.c. Both append. ---- */

void cli_write_index(sb_buffer *page, const cli_publication *all);
void cli_write_player_page(sb_buffer *page, const cli_publication *all, int place);
