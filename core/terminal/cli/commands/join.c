#include "cli/remote.h"

static sb_status join(const cli_call *call, client_seat *seat, const void *context,
                      sb_error *error) {
    (void)context;
    return client_join(seat, call->operands[0], error);
}

static int run(const cli_call *call) {
    return cli_play_remote(call, join, NULL);
}

const cli_command cli_join_command = {
    .name = "join",
    .operands = "LINK",
    .summary = "Take the seat that an invitation link offers",
    .details = "Your fleet stays on this machine: the server gets only its seal, and every\n"
               "event is checked here. Go on later with `play --resume`.",
    .example = "seabattle join 'http://localhost:8642/?game=ID#INVITATION' --name South",
    .options = (const cli_option[]){CLI_OPTIONS_REMOTE, {0}},
    .run = run,
};
