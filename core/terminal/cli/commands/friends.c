/* Games on a server: `invite`, `join`, and going on with one. */
#include "cli/inputs.h"
#include "cli/report.h"
#include "cli/screens.h"
#include "cli/services.h"
#include "plain/plain.h"
#include "tui/tui.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_PACE = 30 * 24 * 3600 };

/* "600", "10m", "3 days" or "1h30min" in seconds; 0 if it is no such thing. */
static int read_pace(const char *text) {
    static const struct {
        const char *word; /* any start of it will do */
        int seconds;
    } units[] = {{"seconds", 1},  {"secs", 1},   {"minutes", 60}, {"mins", 60},
                 {"hours", 3600}, {"hrs", 3600}, {"days", 86400}, {"weeks", 604800}};
    double seconds = 0;
    while (*text >= '0' && *text <= '9') {
        char *end = NULL;
        const double count = strtod(text, &end);
        text = end + strspn(end, " ");
        const size_t size = strcspn(text, " 0123456789");
        size_t unit = 0;
        while (unit < SB_COUNT_OF(units) && strncasecmp(units[unit].word, text, size) != 0) {
            unit++;
        }
        /* The 30 of "1h30" would be seconds, which nobody means. */
        if (unit == SB_COUNT_OF(units) || (size == 0 && seconds > 0)) {
            return 0;
        }
        seconds += count * units[unit].seconds;
        text += size + strspn(text + size, " ");
    }
    return *text || seconds < 1 || seconds > LONGEST_PACE ? 0 : (int)(seconds + 0.5);
}

/* The game and any rematches. */
static sb_status play(const cli_call *call, client_link *link, const sb_fleet *fleet,
                      sb_error *error) {
    for (;; fleet = NULL) {
        SB_TRY(client_open(link, fleet, error));
        SB_TRY(cli_is_plain(call) ? plain_play(link->controller, link, error)
                                  : tui_play(link->controller, link, "", error));
        if (client_rematch_offer(link) != CLIENT_OFFER_TAKEN) {
            return SB_OK;
        }
        SB_TRY(client_go_to_rematch(link, error));
    }
}

/* The rules come first, so that a fleet that does not fit them costs no seat. */
static int take_seat(const cli_call *call, client_link *link, int pace) {
    const bool invites = strcmp(call->command->name, "invite") == 0;
    const char *resumed = cli_value(call, "resume");
    sb_fleet fleet;
    sb_error error;
    sb_status status = client_http_new(&link->http, &error);
    if (status == SB_OK && !invites) {
        status = resumed ? client_return(link, resumed, &error)
                         : client_read_invitation(link, call->operands[0], &error);
    }
    if (status == SB_OK && !cli_fleet(call, &link->variant.rules, &fleet)) {
        return CLI_UNUSABLE;
    }
    if (status == SB_OK && !resumed) {
        status = invites ? client_invite(link, call->operands[0], pace, &error)
                         : client_join(link, call->operands[0], &error);
    }
    status =
        status == SB_OK ? play(call, link, cli_has(call, "fleet") ? &fleet : NULL, &error) : status;
    return status == SB_OK
               ? CLI_DONE
               : cli_report(error.line > 0 || status == SB_IO ? link->path : NULL, &error);
}

static int run_with(const cli_call *call, sb_services *services) {
    const int pace = cli_has(call, "pace") ? read_pace(cli_value(call, "pace")) : 0;
    sb_entrant person = {.name = ""};
    client_link link = {.services = services,
                        .save = {.path = cli_value(call, "save"), .force = cli_has(call, "force")},
                        .name = person.name,
                        .claims = cli_has(call, "claim")};
    if (cli_has(call, "pace") && pace == 0) {
        return cli_misuse(call->command,
                          "--pace takes 1 second to 30 days, as 90, 10m, 2h or 3d, not '%s'",
                          cli_value(call, "pace"));
    }
    if (cli_has(call, "fleet") && strcasecmp(cli_value(call, "fleet"), "paper") == 0) {
        return cli_misuse(call->command, "a fleet on paper cannot be sealed");
    }
    if (cli_has(call, "resume") && link.save.path) {
        return cli_misuse(call->command, "a game on a server goes on in its own file, not --save");
    }
    if (!cli_name_person(call, "name", &person) ||
        (strcmp(call->command->name, "invite") == 0 &&
         !cli_variant(call, call->operand_count > 1 ? call->operands[1] : CLI_DEFAULT_VARIANT,
                      &link.variant))) {
        return CLI_UNUSABLE;
    }
    const int status = take_seat(call, &link, pace);
    client_free(&link);
    return status;
}

int cli_play_remote(const cli_call *call) {
    return cli_with_services(call, run_with);
}

// clang-format off
#define SEAT_OPTIONS \
    {"name", "NAME", "Your name"}, \
    {"fleet", "auto|SHIPS|FILE", "Your ships, as for play"}, \
    {"plain", NULL, "Plain mode, even on a terminal"}, \
    {"save", "FILE", "Where to save; the seat's key and fleet go in FILE.seat"}, \
    CLI_OPTION_FORCE
// clang-format on

const cli_command cli_invite_command = {
    .name = "invite",
    .operands = "URL [VARIANT]",
    .summary = "Start a game on a server, and wait for a friend",
    .details = "It prints a link, for a browser or for `seabattle join`. Your fleet stays on\n"
               "this machine: the server gets only its seal. Go on later with `play --resume`.",
    .example = "seabattle invite http://localhost:8642 morskoj-boj --name North --pace 3d",
    .options =
        (const cli_option[]){
            {"pace", "TIME", "For each move: 90 (seconds), 10m or 3d (default: the server's)"},
            SEAT_OPTIONS,
            CLI_OPTION_SET,
            {0}},
    .run = cli_play_remote,
};

const cli_command cli_join_command = {
    .name = "join",
    .operands = "LINK",
    .summary = "Take the seat that an invitation link offers",
    .details = "Your fleet stays on this machine: the server gets only its seal, and every\n"
               "event is checked here. Go on later with `play --resume`.",
    .example = "seabattle join 'http://localhost:8642/?game=ID#INVITATION' --name South",
    .options = (const cli_option[]){SEAT_OPTIONS, {0}},
    .run = cli_play_remote,
};
