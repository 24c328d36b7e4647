/* A contest's results as a folder of web pages. A function that fails names the file. */
#ifndef CLI_CONTEST_PUBLISH_H
#define CLI_CONTEST_PUBLISH_H

#include "arena/standings.h"
#include "service/review.h"

/* A game that is shown. Its players are numbered as in sb_standings.players. */
typedef struct cli_shown_game {
    uint64_t key; /* from its digest, and so as good as random */
    sb_outcome outcome;
    char *text;   /* its replay, without sources */
    char *report; /* of a forfeit, or NULL */
    int events;
    long number;     /* in the published file, from 1 */
    bool is_typical; /* it was chosen whatever its result, so it may count in a mean */
} cli_shown_game;

typedef struct cli_shown_player {
    sb_review_sums maps;    /* of all its games */
    sb_review_sums reviews; /* of the typical ones */
    cli_shown_game forfeits[SB_FORFEIT_KINDS];
} cli_shown_player;

/* Starts as {0}, and lasts as long as the program. Large: keep it off the stack. */
typedef struct cli_publication {
    const sb_standings *standings;
    const sb_ranking *ranking;
    const char *title;
    cli_shown_player players[SB_MAX_PLAYERS];
    sb_buffer pairings[SB_MAX_PLAYERS][SB_MAX_PLAYERS]; /* use cli_shown_games */
} cli_publication;

/* Those between two players, by their keys. */
static inline cli_shown_game *cli_shown_games(const cli_publication *all, int first, int second,
                                              size_t *count) {
    const sb_buffer *list =
        first < second ? &all->pairings[first][second] : &all->pairings[second][first];
    *count = list->size / sizeof(cli_shown_game);
    return (cli_shown_game *)(void *)list->bytes;
}

/* Sees each game that the standings took. Which are kept does not depend on their order. */
sb_status cli_publication_add(cli_publication *all, const sb_record *record,
                              const sb_outcome *outcome, sb_error *error);
/* Without `force`, SB_EXISTS unless the folder is empty or missing. */
sb_status cli_check_folder(const char *folder, bool force, sb_error *error);
/* Whether publishing would replace that file of games. */
bool cli_is_published(const char *folder, const char *path);
/* Reviews the games that were kept, and writes the folder. */
sb_status cli_publish(cli_publication *all, const char *folder, sb_error *error);

/* ---- pages.c. Both append. `place` is in the ranking, from 0. ---- */

void cli_write_index(sb_buffer *page, const cli_publication *all);
void cli_write_player_page(sb_buffer *page, const cli_publication *all, int place);

#endif
