/* Opponents that are programs of their own, named as "exec:COMMAND". They are not sandboxed, so
 * only a word of the user's command line may come here. */
#pragma once

#include "cli/command.h"
#include "formats/json.h"
#include "game/entrants.h"
#include "rules/player.h"

// clang-format off
#define CLI_OPTION_MOVE_TIME {"move-time", "SECONDS", "How long an exec: program may take to answer (default: 5)"}
// clang-format on

/* A file of that very name is a script, so that `*` among other people's files starts nothing. */
bool cli_is_program(const char *typed);

/* What runs a file of that name, such as "python3"; NULL if it is taken for Lua. */
const char *cli_interpreter_of(const char *path);

/* Loads a script, or starts a program and asks its name with a `start` under `rules`. One that
 * fails at that has a fault, and plays to forfeit, unless the shell could not run it. A program's
 * launcher serves any thread, and lasts until the end. */
sb_status cli_load_player(const cli_call *call, const char *typed, const sb_ruleset *rules,
                          sb_opponent *opponent, sb_error *error);
/* The same, which warns of a fault and of an old api. */
void cli_player(const cli_call *call, const char *typed, const sb_ruleset *rules,
                sb_opponent *opponent);

/* Closes the input of those that are not playing, and gives them a second to end. It also runs at
 * exit. */
void cli_end_programs(void);

/* ---- answers.c: what a program's answers mean ---- */

/* Any JSON value, or NULL. Python's integers have no limit. `cause` may be NULL. */
static inline json_t *cli_parse_answer(const char *text, size_t size, json_error_t *cause) {
    return json_loadb(text, size, JSON_DECODE_ANY | JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL,
                      cause);
}

/* The move that the view asks for, with nothing chosen yet. */
void cli_begin_move(const sb_view *view, sb_move *move, sb_note *note);
/* Adds an answer to it. A volley may take several. SB_ILLEGAL says what is wrong. */
sb_status cli_take_answer(json_t *answer, const sb_view *view, sb_move *move, sb_note *note,
                          sb_error *error);
