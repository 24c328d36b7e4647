/* What the next game will be: its variant, the opponent and who starts. */
#ifndef TUI_MENU_SETUP_H
#define TUI_MENU_SETUP_H

#include "play/entrants.h"
#include "play/session.h"
#include "tui/widgets/list.h"

typedef struct tui_setup {
    const sb_services *services;
    sb_buffer variant_source; /* a shipped name or a path */
    sb_named_rules as_loaded; /* before any option was changed */
    sb_named_rules variant;
    sb_buffer opponent_source; /* likewise; empty for a second person */
    bool second;               /* the opponent starts */
} tui_setup;

sb_status tui_setup_start(tui_setup *setup, const sb_services *services, sb_error *error);
void tui_setup_free(tui_setup *setup);

/* TUI_LEFT and TUI_RIGHT step through the shipped ones; TUI_ENTER opens a list. */
void tui_setup_change_variant(tui_setup *setup, int key);
void tui_setup_change_opponent(tui_setup *setup, int key);

void tui_setup_describe_opponent(const tui_setup *setup, sb_buffer *name, sb_buffer *detail);

/* The opponent's file is read anew for each game, so its author can edit it in between. */
sb_status tui_setup_new_session(const tui_setup *setup, sb_session **session, sb_error *error);

#endif
