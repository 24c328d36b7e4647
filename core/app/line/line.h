/* Plain mode: lines in, lines out. */
#ifndef LINE_LINE_H
#define LINE_LINE_H

#include "session/reader.h"
#include "session/session.h"

/* Plays on standard input and output until the game ends, `quit`, or the end of input. `fleet`,
 * unless NULL, is what the first person to place has already chosen; the rest of it is drawn. */
sb_status line_play(sb_session *session, const sb_layout *fleet, sb_error *error);

/* Prints a game from start to end. */
sb_status line_replay(const sb_record *record, sb_error *error);

#endif
