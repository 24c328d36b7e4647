/* What a game asks of an opponent, with no word of how opponents are run. */
#ifndef SB_RULES_PLAYER_H
#define SB_RULES_PLAYER_H

#include "base/random.h"
#include "rules/ruleset.h"
#include "rules/view.h"

#include <stddef.h>

/* Versions of the Lua API: that of a script which declares none, and the latest. */
enum { SB_OLDEST_API = 1, SB_API = 2 };

/* A script of api 1 plays under the house rules too, but was not written for them. */
static inline bool sb_api_knows(int api, const sb_ruleset *rules) {
    return api >= sb_ruleset_format(rules);
}

typedef struct sb_budget {
    uint64_t instructions; /* for loading, and afresh for each action */
    uint64_t memory;       /* bytes held at one time */
} sb_budget;

#define SB_DEFAULT_BUDGET ((sb_budget){.instructions = 200000000, .memory = 64U << 20})

/* What `require` can load. */
typedef struct sb_module {
    const char *name; /* as the script spells it */
    const char *text;
    size_t size;
} sb_module;

/* A script's text: UTF-8, no BOM, LF line ends. */
typedef struct sb_source {
    const char *text;
    size_t size;
    const char *label; /* its path or shipped name, for reports only: no script may see it */
    const sb_module *modules;
    size_t module_count;
} sb_source;

/* What a script's table says of the script. */
typedef struct sb_declared {
    char name[SB_MAX_NAME + 1]; /* or "" */
    int api;
} sb_declared;

/* Takes each line that a script prints. The text is raw: make it printable before showing it. */
typedef struct sb_print_log {
    void (*line)(void *context, sb_seat seat, const char *text, size_t size); /* or NULL */
    void *context;
} sb_print_log;

/* All that a script gets at the start of a game. */
typedef struct sb_launch {
    sb_source source;
    int api;
    sb_budget budget;
    const sb_ruleset *rules; /* outlives the player */
    sb_seat seat;
    sb_random script_random; /* behind math.random */
    sb_random helper_random; /* behind the `sea` helpers */
    sb_print_log log;
} sb_launch;

/* Why a player forfeited, for its author: printable lines, the first "FILE:LINE: cause". */
typedef struct sb_report {
    char text[4096];
} sb_report;

typedef struct sb_player sb_player;
struct sb_player {
    /* Chooses the action that view->phase asks for, or SB_MOVE_FORFEIT with player->report filled.
     * To leave a choice to chance it returns a layout that is only legal so far, or reveals
     * SB_NO_CELL. A failure is the machine's, never the script's: that is a forfeit. */
    sb_status (*act)(sb_player *player, const sb_view *view, sb_move *action, sb_error *error);
    void (*free)(sb_player *player);
    sb_budget peak; /* the most it has used */
    sb_report report;
};

/* Runs scripts. An engine and its players belong to one thread. */
typedef struct sb_engine sb_engine;
struct sb_engine {
    /* Loads a script once, before any game, to refuse what can never play: SB_INVALID, with the
     * line if known, for one that does not compile, returns no table or has no `fire`. Other
     * faults are left to become forfeits. */
    sb_status (*inspect)(sb_engine *engine, const sb_source *source, sb_budget budget,
                         sb_declared *declared, sb_error *error);
    /* A fresh player. A script that fails to load forfeits at its first action. The source must
     * outlive the player. SB_INVALID for an `api` that this release does not know. */
    sb_status (*launch)(sb_engine *engine, const sb_launch *launch, sb_player **player,
                        sb_error *error);
    /* Takes over another engine's player, between actions: this one runs and frees it from then on.
     */
    void (*adopt)(sb_engine *engine, sb_player *player);
    void (*free)(sb_engine *engine);
};

#endif
