/* From a command line to a game on one of the screens. */
#ifndef CLI_SCREENS_H
#define CLI_SCREENS_H

#include "cli/inputs.h"
#include "game/controller.h"

/* --plain was given, or there is no terminal for the full screen. */
bool cli_is_plain(const cli_call *call);

/* Plays until the person leaves, frees the controller, and returns the exit status. `notice` is for
 * the full screen to show first, or "". */
int cli_play_on_screen(const cli_call *call, sb_controller *controller, const char *notice);

/* In commands/friends.c: `invite`, `join`, or `play --resume` of a game on a server. */
int cli_play_remote(const cli_call *call);

#endif
