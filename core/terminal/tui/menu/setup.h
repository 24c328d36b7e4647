/* What the next game will be: its variant, its players and who starts. */
#ifndef TUI_MENU_SETUP_H
#define TUI_MENU_SETUP_H

#include "game/controller.h"
#include "game/entrants.h"
#include "text/story.h"
#include "tui/widgets/list.h"

/* Opponents that are no script, as the command line names them. */
#define TUI_HUMAN "human"
#define TUI_PAPER "paper"

typedef struct tui_setup {
    const sb_services *services;
    sb_buffer variant_source; /* a shipped name, or a path with a slash */
    sb_named_rules as_loaded; /* before any option was changed */
    sb_named_rules variant;
    sb_buffer opponent_source;      /* likewise, or one of the two above */
    bool second;                    /* the opponent starts */
    bool on_paper;                  /* the person's own fleet is */
    char names[2][SB_MAX_NAME + 1]; /* the person's and a second person's; "" for the usual */
} tui_setup;

sb_status tui_setup_start(tui_setup *setup, const sb_services *services, sb_error *error);
void tui_setup_free(tui_setup *setup);

/* `settings` are options on top of the variant, as for sb_variant_load_with. */
sb_status tui_setup_use_variant(tui_setup *setup, const char *source, const char *const *settings,
                                size_t setting_count, sb_error *error);

/* TUI_LEFT and TUI_RIGHT step through the shipped ones; TUI_ENTER opens a list. */
void tui_setup_change_variant(tui_setup *setup, int key);
void tui_setup_change_opponent(tui_setup *setup, int key);
void tui_setup_change_names(tui_setup *setup);

bool tui_setup_has_two_people(const tui_setup *setup);
void tui_setup_describe_opponent(const tui_setup *setup, sb_buffer *name, sb_buffer *detail);
/* The person's and the opponent's, as the game will have them. A script's is left empty. */
text_players tui_setup_players(const tui_setup *setup);

/* The opponent's file is read anew for each game, so its author can edit it in between. */
sb_status tui_setup_new_game(const tui_setup *setup, sb_controller **controller, sb_error *error);

#endif
