/* Plain mode: lines in, lines out. */
#pragma once

#include "client/client.h"
#include "formats/replay/reader.h"

/* Plays on standard input and output until the game ends, `quit`, or the end of input. `link` is
 * the controller's, or NULL. */
sb_status plain_play(sb_controller *controller, client_link *link, sb_error *error);

/* Prints a game from start to end. */
sb_status plain_replay(const sb_record *record, sb_error *error);
