/* What is said of a game before its events. */
#ifndef PLAIN_HEADING_H
#define PLAIN_HEADING_H

#include "formats/replay/header.h"
#include "plain/console.h"
#include "text/story.h"

/* The variant, the players and the rules. */
void plain_tell_heading(plain_console *console, const text_players *players,
                        const sb_header *header);

#endif
