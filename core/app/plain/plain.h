/* Plain mode: lines in, lines out. */
#ifndef PLAIN_PLAIN_H
#define PLAIN_PLAIN_H

#include "formats/replay/reader.h"
#include "play/session.h"

/* Plays on standard input and output until the game ends, `quit`, or the end of input. `fleet`,
 * unless NULL, is what the first person to place has already chosen; the rest of it is drawn. */
sb_status plain_play(sb_session *session, const sb_fleet *fleet, sb_error *error);

/* Prints a game from start to end. */
sb_status plain_replay(const sb_record *record, sb_error *error);

#endif
