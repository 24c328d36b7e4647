/* Plain mode: lines in, lines out. */
#ifndef PLAIN_PLAIN_H
#define PLAIN_PLAIN_H

#include "formats/replay/reader.h"
#include "game/controller.h"

/* Plays on standard input and output until the game ends, `quit`, or the end of input. */
sb_status plain_play(sb_controller *controller, sb_error *error);

/* Prints a game from start to end. */
sb_status plain_replay(const sb_record *record, sb_error *error);

#endif
