#include "cli/remote.h"

#include "base/utf8.h"
#include "cli/fleet_option.h"
#include "cli/report.h"
#include "cli/screens.h"
#include "cli/services.h"

#include <strings.h>

static void tell(const char *text, const char *link) {
    sb_buffer lines = {0};
    char printable[2048];
    sb_buffer_printf(&lines, "%s\n", text);
    if (link) {
        sb_buffer_printf(&lines, "%s\n", sb_printable(link, printable, sizeof printable));
    }
    cli_print_text(&lines, NULL);
    sb_buffer_free(&lines);
    fflush(stdout);
}

typedef struct fleet_choice {
    const cli_call *call;
    sb_fleet fleet;
    bool is_read;
    bool refused; /* and has said why */
} fleet_choice;

static sb_status read_fleet(const sb_ruleset *rules, void *context, sb_error *error) {
    (void)error;
    fleet_choice *choice = context;
    choice->refused = !choice->is_read && !cli_fleet(choice->call, rules, &choice->fleet);
    choice->is_read = true;
    return choice->refused ? SB_INVALID : SB_OK;
}

int cli_play_remote(const cli_call *call, cli_seat_taker *take, const void *context) {
    sb_entrant person = {.name = ""};
    if (cli_has(call, "fleet") && strcasecmp(cli_value(call, "fleet"), "paper") == 0) {
        return cli_misuse(call->command, "a fleet on paper cannot be sealed");
    }
    if (!cli_name_person(call, "name", &person)) {
        return CLI_UNUSABLE;
    }
    fleet_choice choice = {.call = call};
    client_seat seat = {.save = {.path = cli_value(call, "save"), .force = cli_has(call, "force")},
                        .name = person.name,
                        .tell = tell,
                        .approve = read_fleet,
                        .context = &choice,
                        .link.claims = cli_has(call, "claim")};
    sb_services *services = NULL;
    sb_controller *controller = NULL;
    sb_error error;
    int status = CLI_UNUSABLE;
    if (cli_services_new(&services, &error) == SB_OK &&
        take(call, &seat, context, &error) == SB_OK &&
        client_open(&seat, services, cli_has(call, "fleet") ? &choice.fleet : NULL, &controller,
                    &error) == SB_OK) {
        status = cli_play_on_screen(call, controller, "");
    } else if (!choice.refused) {
        cli_report(error.line > 0 ? seat.path : NULL, &error);
    }
    client_link_free(&seat.link);
    if (services) {
        services->free(services);
    }
    return status;
}
