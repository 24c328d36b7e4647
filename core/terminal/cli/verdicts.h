/* What `verify` says of each game, as text or JSON. */
#ifndef CLI_VERDICTS_H
#define CLI_VERDICTS_H

#include "game/rerun.h"

/* Of one file. Starts with only the first three fields set. */
typedef struct cli_verdicts {
    const char *path;
    bool json;
    bool rerunning;
    long games;
    long statuses[SB_REPLAY_CALLED_OFF + 1];
    long reruns[SB_RERUN_IMPOSSIBLE + 1];
    char first_game[SB_MAX_NAME + 128]; /* in words, for a file that turns out to hold no other */
} cli_verdicts;

/* `rerun` is NULL if the game was not run again. */
sb_status cli_verdicts_add(cli_verdicts *verdicts, const sb_record *record, const sb_rerun *rerun,
                           sb_error *error);
void cli_verdicts_sum_up(const cli_verdicts *verdicts);
bool cli_verdicts_passed(const cli_verdicts *verdicts);

#endif
