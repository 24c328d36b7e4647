/* Reading and going through what a command line names. */
#pragma once

#include "cli/command.h"
#include "formats/replay/reader.h"
#include "game/entrants.h"
#include "game/verify.h"
#include "review/analysis.h"
#include "rules/hidden/evidence.h"

#define CLI_DEFAULT_VARIANT "russian"

/* With every --set applied. */
sb_status cli_read_variant(const cli_call *call, const char *name_or_path, bool may_not_fit,
                           sb_named_rules *variant, sb_error *error);
/* The one that this operand names, or the default if there are fewer. */
void cli_variant(const cli_call *call, int operand, sb_named_rules *variant);

/* The text of a drawn grid, however it was saved. `what` is "a fleet" or "a board". */
const sb_buffer *cli_read_drawing(const char *path, const char *what);

/* Reads --fleet, and checks that the rest of the fleet can join it. The fleet is empty for `auto`,
 * and NULL for `paper` and no option. */
const sb_fleet *cli_fleet(const cli_call *call, const sb_ruleset *rules);

/* The person whom `option` names; without it, the name is empty. */
sb_entrant cli_person(const cli_call *call, const char *option);

/* Keeps every --bot. */
void cli_gather_sources(const cli_call *call, sb_sources *sources);

/* The game of `path` that --game names. For one call. */
const sb_record *cli_record(const cli_call *call, const char *path);

/* Hands each game of a file to `handler`. */
sb_status cli_read_games(const char *path, bool may_be_empty, sb_record_handler *handler,
                         void *context, sb_error *error);

static inline bool cli_is_faulty(const sb_record *record) {
    return record->verdict.status == SB_REPLAY_TORN || record->verdict.status == SB_REPLAY_INVALID;
}

/* The exit status once a game has been shown as far as it is legal. Reports its fault, if any. */
int cli_judge_record(const char *path, const sb_record *record);

/* --plain was given, or there is no terminal for the full screen. */
bool cli_is_plain(const cli_call *call);

/* ---- reviewing.c: the games of a file, reviewed on every core ---- */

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

/* ---- odds_board.c: the position that --board and --afloat describe ---- */

/* Points into itself. */
typedef struct cli_board {
    sb_ruleset rules; /* the variant's, with ships of one shape as one kind */
    sb_board marks;
    bool afloat_known; /* else `marks` has the whole fleet afloat */
    sb_evidence evidence;
} cli_board;

/* False, having said why, if its sunk ships or mines break the rules. */
bool cli_odds_board(const cli_call *call, const sb_ruleset *variant, cli_board *board);
