/* The table that a script returns: loading it, and asking it for actions. */
#ifndef SB_HOST_API_OPPONENT_H
#define SB_HOST_API_OPPONENT_H

#include "host/sandbox/state.h"

/* Runs the compiled script. Sets sandbox->outcome. */
void sb_sandbox_load(sb_sandbox *sandbox);

/* Of a script that has loaded. Leaves a field as it is if the script gives none. */
sb_status sb_sandbox_declared(sb_sandbox *sandbox, sb_declared *declared, sb_error *error);

sb_status sb_sandbox_act(sb_player *player, const sb_view *view, sb_move *action, sb_error *error);
/* Once for a player, and nothing may follow. */
sb_status sb_sandbox_finish(sb_player *player, const sb_view *view, const sb_fleet *enemy,
                            sb_memory *memory, sb_error *error);

#endif
