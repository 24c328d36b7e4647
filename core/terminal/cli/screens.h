/* From a command line to a game on one of the screens. */
#ifndef CLI_SCREENS_H
#define CLI_SCREENS_H

#include "cli/command.h"
#include "game/controller.h"

#include <time.h>

/* --plain was given, or there is no terminal for the full screen. */
bool cli_is_plain(const cli_call *call);

/* Gives `person` the name that `option` has, if any. False once it has said what is wrong. */
bool cli_name_person(const cli_call *call, const char *option, sb_entrant *person);

/* Starts as {0}. */
typedef struct cli_resuming {
    clock_t started;
    int columns; /* shown so far */
} cli_resuming;

/* An sb_progress for a cli_resuming. It says nothing of a game that resumes at once. */
void cli_tell_resuming(void *resuming, int done, int total);

/* Plays until the person leaves, frees the controller, and returns the exit status. `notice` is for
 * the full screen to show first, or "". */
int cli_play_on_screen(const cli_call *call, sb_controller *controller, const char *notice);

#endif
