/* Where a game is told, and to whom. */
#ifndef PLAIN_SCREEN_H
#define PLAIN_SCREEN_H

#include "plain/console.h"
#include "text/story.h"

typedef struct plain_screen {
    plain_console console;
    text_players players;
    const sb_position *position;
    const sb_ruleset *rules;
} plain_screen;

#endif
