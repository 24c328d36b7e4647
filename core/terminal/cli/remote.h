/* From a command line to a game on a server. */
#ifndef CLI_REMOTE_H
#define CLI_REMOTE_H

#include "cli/arguments.h"
#include "client/seat.h"

// clang-format off
#define CLI_OPTIONS_REMOTE \
    {"name", "NAME", "Your name"}, \
    {"fleet", "auto|SHIPS|FILE", "Your ships, as for play"}, \
    {"plain", NULL, "Plain mode, even on a terminal"}, \
    {"save", "FILE", "Where to save; the seat's key and fleet go in FILE.seat"}, \
    CLI_OPTION_FORCE
// clang-format on

/* One of client_invite, client_join and client_return. */
typedef sb_status cli_seat_taker(const cli_call *call, client_seat *seat, const void *context,
                                 sb_error *error);

/* Takes a seat, plays, and returns the exit status. */
int cli_play_remote(const cli_call *call, cli_seat_taker *take, const void *context);

#endif
