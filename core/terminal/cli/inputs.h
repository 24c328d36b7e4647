/* Loading what a command line names. A function that returns false has already said why, and the
 * command ends with CLI_UNUSABLE. */
#pragma once

#include "cli/command.h"
#include "game/entrants.h"
#include "game/saved_games.h"
#include "game/verify.h"

#define CLI_DEFAULT_VARIANT "russian"

/* With every --set applied. Says nothing, for commands that judge the failure themselves. */
sb_status cli_read_variant(const cli_call *call, const char *name_or_path, sb_named_rules *variant,
                           sb_error *error);
bool cli_variant(const cli_call *call, const char *name_or_path, sb_named_rules *variant);
/* The same, but its fleet need not fit. */
bool cli_unfitted_variant(const cli_call *call, const char *name_or_path, sb_named_rules *variant);

/* The text of a drawn grid, however it was saved. `what` is "a fleet" or "a board". Says nothing.
 */
sb_status cli_read_drawing(const char *path, const char *what, sb_buffer *text, sb_error *error);

/* Reads --fleet, and checks that the rest of the fleet can join it. The fleet is empty for `auto`,
 * `paper` and no option. */
bool cli_fleet(const cli_call *call, const sb_ruleset *rules, sb_fleet *fleet);

/* Gives `person` the name that `option` has, if any. */
bool cli_name_person(const cli_call *call, const char *option, sb_entrant *person);

/* Keeps every --bot. */
bool cli_gather_sources(const cli_call *call, sb_sources *sources);

/* The game of `path` that --game names. The caller frees it. */
bool cli_record(const cli_call *call, const char *path, sb_record **record);

/* The exit status once a game has been shown as far as it is legal. Reports its fault, if any. */
int cli_judge_record(const char *path, const sb_record *record);

/* --plain was given, or there is no terminal for the full screen. */
bool cli_is_plain(const cli_call *call);

/* Warns of a script that was not written for these rules, and says whether it did. */
bool cli_warn_of_old_script(const sb_entrant *entrant, const sb_ruleset *rules);
