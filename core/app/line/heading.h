/* What is said of a game before its events. */
#ifndef LINE_HEADING_H
#define LINE_HEADING_H

#include "formats/header.h"
#include "line/console.h"
#include "text/story.h"

/* The variant, the players and the rules. */
void line_tell_heading(line_console *console, const text_players *players, const sb_header *header);

#endif
