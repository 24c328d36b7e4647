/* What a game asks of an opponent, with no word of how opponents are run. */
#pragma once

#include "base/random.h"
#include "rules/ruleset.h"
#include "rules/view.h"

#include <stddef.h>

/* Versions of the Lua API. A script that declares none gets the newest. */
enum { SB_OLDEST_API = 1, SB_API = 3 };

/* An api came with the replay format of its number. An older one plays by later rules too, but its
 * scripts were not written for them. */
static inline bool sb_api_knows(int api, const sb_ruleset *rules) {
    return api >= sb_ruleset_format(rules);
}

typedef struct sb_budget {
    uint64_t instructions; /* for loading, and afresh for each action */
    uint64_t memory;       /* bytes held at one time */
} sb_budget;

#define SB_DEFAULT_BUDGET ((sb_budget){.instructions = 200000000, .memory = 64U << 20})

/* Instructions are counted so many at a time, so a small budget may end that much sooner. */
enum { SB_TICK = 1000 };

/* Raises each part of `peak` to that of `used`. */
static inline void sb_raise_peak(sb_budget *peak, sb_budget used) {
    peak->instructions =
        used.instructions > peak->instructions ? used.instructions : peak->instructions;
    peak->memory = used.memory > peak->memory ? used.memory : peak->memory;
}

/* Releases of Lua and of this program count a little differently. So for moves that were made
 * before, each budget may be a tenth larger (1) or smaller (-1). */
typedef struct sb_margin {
    int instructions;
    int memory;
} sb_margin;

static inline uint64_t sb_with_margin(uint64_t budget, int margin) {
    return budget + (uint64_t)margin * (budget / 10);
}

enum {
    SB_MAX_MODULES = 64,
    SB_MAX_MODULE_NAME = 100,
    SB_MODULE_START = 0xFF, /* a byte that UTF-8 never has */
    SB_MAX_OPTIONS = 160,   /* bytes of "key=value,key=value" */
    SB_MAX_OPTION_KEY = 40,
    SB_MAX_DECLARED_OPTIONS = 64,
    SB_MAX_MEMORY = 16 << 10, /* bytes that a script takes on to its next game */
    SB_HOTTEST = 99
};

/* A script's text: UTF-8, no BOM, LF line ends. */
typedef struct sb_source {
    const char *text;
    size_t size;
    const char *label; /* its path or shipped name, for reports only: no script may see it */
    /* Its modules follow the text, in the order of their names: for each SB_MODULE_START, its name,
     * LF and its text. The script's digest is of all that. */
    size_t modules_size;
} sb_source;

/* What `require` can load. Neither text ends with a NUL. */
typedef struct sb_module {
    const char *name; /* as the script spells it */
    size_t name_size;
    const char *text;
    size_t size;
} sb_module;

/* `*offset` starts at 0. False after the last. */
bool sb_next_module(const sb_source *source, size_t *offset, sb_module *module);

#define SB_OPTION_KEY_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

typedef struct sb_option {
    char key[SB_MAX_OPTIONS + 1];
    char value[SB_MAX_OPTIONS + 1];
} sb_option;

/* Takes the first off "key=value,key=value". False if there is none. */
bool sb_next_option(const char **options, sb_option *option);

typedef enum sb_option_type {
    SB_OPTION_TEXT,
    SB_OPTION_INTEGER,
    SB_OPTION_NUMBER,
    SB_OPTION_TRUTH
} sb_option_type;

typedef struct sb_declared_option {
    char key[SB_MAX_OPTION_KEY + 1];
    sb_option_type type;
    char choices[SB_MAX_OPTIONS + 1]; /* "win,fewest,"; or "" for any value */
} sb_declared_option;

/* What a script's table says of the script. */
typedef struct sb_declared {
    char name[SB_MAX_NAME + 1]; /* or "" */
    int api;
    bool finishes; /* it has `finish`, and so may remember */
    int option_count;
    sb_declared_option options[SB_MAX_DECLARED_OPTIONS];
    sb_error fault; /* unless its status is SB_OK, the script failed as it loaded, for this cause */
} sb_declared;

/* Any bytes that a script kept from its last game. */
typedef struct sb_memory {
    const char *bytes; /* NULL for none */
    size_t size;
} sb_memory;

/* A script's thinking on one move. */
typedef struct sb_note {
    int event;      /* from 0 */
    char text[200]; /* printable; or "" */
    bool has_heat;
    uint8_t heat[SB_CELL_SLOTS]; /* by sb_cell, 0 to SB_HOTTEST */
} sb_note;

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
    const sb_margin *margin; /* or NULL; it may change between actions */
    const sb_ruleset *rules; /* outlives the player, as the margin does */
    sb_seat seat;
    sb_random script_random; /* behind math.random */
    sb_random helper_random; /* behind the `sea` helpers */
    sb_print_log log;
    bool keeps_notes;    /* else their heat is not worked out */
    const char *options; /* or NULL; it and the memory outlive the player */
    sb_memory memory;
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
    /* Tells it of the end; `enemy` is NULL unless that fleet was shown. `memory` is good until the
     * player is freed. A fault sets `finish_failed`, and fills `report`. May be NULL. */
    sb_status (*finish)(sb_player *player, const sb_view *view, const sb_fleet *enemy,
                        sb_memory *memory, sb_error *error);
    void (*free)(sb_player *player);
    sb_budget peak; /* the most that any call has used so far; memory counts garbage too */
    uint64_t last;  /* the instructions of the latest call; the first one's include the loading */
    sb_report report;
    bool finish_failed;
    sb_note note; /* on its latest action */
};

/* Runs scripts. An engine and its players belong to one thread. */
typedef struct sb_engine sb_engine;
struct sb_engine {
    /* Loads a script once, before any game, to refuse what can never play: SB_INVALID, with the
     * line if known, for one that does not compile, returns no table, has no `fire` or has a field
     * of the wrong type. Other faults are left to become forfeits. */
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
