#include "cli/inputs.h"
#include "cli/remote.h"

static sb_status invite(const cli_call *call, client_seat *seat, const void *context,
                        sb_error *error) {
    const sb_named_rules *variant = context;
    SB_TRY(seat->approve(&variant->rules, seat->context, error));
    return client_invite(seat, call->operands[0], variant, error);
}

static int run(const cli_call *call) {
    sb_named_rules variant;
    return cli_variant(call, call->operand_count > 1 ? call->operands[1] : CLI_DEFAULT_VARIANT,
                       &variant)
               ? cli_play_remote(call, invite, &variant)
               : CLI_UNUSABLE;
}

const cli_command cli_invite_command = {
    .name = "invite",
    .operands = "URL [VARIANT]",
    .summary = "Start a game on a server, and wait for a friend",
    .details = "It prints a link, for a browser or for `seabattle join`. Your fleet stays on\n"
               "this machine: the server gets only its seal. Go on later with `play --resume`.",
    .example = "seabattle invite http://localhost:8642 morskoj-boj --name North",
    .options = (const cli_option[]){CLI_OPTIONS_REMOTE, CLI_OPTION_SET, {0}},
    .run = run,
};
