/* Running Lua opponents in tests, with no session. */
#pragma once

#include "base/buffer.h"
#include "host/host.h"
#include "support/games.h"

/* Put before any Lua text, these have it run under an older api. */
#define API_1 "--[[api = 1]] "
#define API_2 "--[[api = 2]] "

/* Lua source of show(value): all of it as text, with cells marked "unknown" left out. */
#define SHOW                                                                                       \
    "local function show(value) "                                                                  \
    "  if type(value) ~= 'table' then return tostring(value) end "                                 \
    "  local parts = {} "                                                                          \
    "  for key, item in pairs(value) do if item ~= 'unknown' then "                                \
    "    parts[#parts + 1] = (math.type(key) and '' or key .. '=') .. show(item) end end "         \
    "  return '{' .. table.concat(parts, ' ') .. '}' "                                             \
    "end "

/* A launch of `text`, labelled "bots/my.lua". What it prints is added to `printed`, if given. */
sb_launch launch_of(const char *text, const sb_ruleset *rules, sb_seat seat, sb_buffer *printed);

/* A game after these actions, such as "A1-B1 D4; A3-A4 C1; A3; D1 D2": two layouts, then a volley
 * or a reveal as the game asks. The caller frees it. */
sb_referee *game_after(const sb_ruleset *rules, const char *actions);

/* The Russian fleet, placed on both sides, with seat a to fire. */
sb_referee *russian_opening(void);

/* Asks the player for the next action of a game. */
sb_move action_of(sb_player *player, const sb_referee *game);

/* The caller frees it. */
sb_engine *new_engine(void);

/* What one script did when asked once. */
typedef struct trial {
    sb_move action;
    sb_budget peak;
    sb_report report;
    char printed[16384];
} trial;

/* On an engine of its own. */
trial try_script(const char *text, const sb_referee *game, sb_budget budget);

/* `body` is that of `fire`, and starts on line 2. It may use `view`. */
trial try_fire(const char *body, const sb_referee *game, sb_budget budget);

/* Runs `body` in a game, or in the Russian opening, and fails the test on any fault. */
trial run_lua_in(const sb_referee *game, const char *body);
trial run_lua(const char *body);

/* The text of a file under tests/unit/host. The caller frees it. */
char *read_lua_file(const char *name);
