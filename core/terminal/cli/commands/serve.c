#include "base/utf8.h"
#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "cli/services.h"
#include "os/files.h"
#include "server/server.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool offer_opponent(sb_service *service, const char *path, sb_engine *engine) {
    sb_error error;
    if (sb_offer_opponent(service, path, engine, &error) != SB_OK) {
        cli_report(path, &error);
        return false;
    }
    const sb_opponent *offered = &service->opponents[service->opponent_count - 1].opponent;
    if (offered->fault.status != SB_OK) {
        cli_warn_of_fault(path, &offered->fault);
    }
    for (size_t i = 0; i < service->variant_count; i++) {
        if (cli_warn_of_old_script(&offered->entrant, &service->variants[i].variant.rules)) {
            break;
        }
    }
    return true;
}

/* The owner's variants come before the shipped ones, and the owner's opponents after. */
static bool take_options(const cli_call *call, sb_engine *engine, sb_service *service) {
    sb_error error;
    for (int i = 0; i < call->option_count; i++) {
        const char *name = call->options[i].name;
        const char *value = call->options[i].value;
        if (strcmp(name, "limit") == 0 && server_set_limit(value, &error) != SB_OK) {
            cli_misuse(call->command, "--limit: %s", error.message);
            return false;
        }
        if (strcmp(name, "variant") == 0 && sb_offer_variant(service, value, &error) != SB_OK) {
            cli_report(value, &error);
            return false;
        }
    }
    bool fine = sb_offer_shipped(service, engine, &error) == SB_OK;
    if (!fine) {
        cli_report(NULL, &error);
    }
    for (int i = 0; fine && i < call->option_count; i++) {
        fine = strcmp(call->options[i].name, "bot") != 0 ||
               offer_opponent(service, call->options[i].value, engine);
    }
    return fine;
}

static void announce(const server_options *options, bool lan) {
    const server_site *site = &options->site;
    const char *link = site->proxied ? site->public_url.text : site->url.text;
    char folder[1024];
    printf("%s/\n", site->url.text);
    if (site->proxied) {
        printf("Links lead to %s/\n", link);
    }
    if (lan) {
        server_qr_print(link, isatty(STDOUT_FILENO) && !getenv("NO_COLOR"));
    }
    printf("%s\nGames are kept in %s\nCtrl-C stops the server.\n",
           site->proxied    ? "Point the proxy at the first address."
           : site->loopback ? "Open that in a browser. To play from other devices too, add --lan."
                            : "Open that in a browser on any device of this network.",
           sb_printable(options->folder, folder, sizeof folder));
    fflush(stdout);
}

static void report(const char *file, const sb_error *fault) {
    flockfile(stderr);
    cli_report(file, fault);
    funlockfile(stderr);
}

static atomic_bool interrupted;

static void on_interrupt(int number) {
    (void)number;
    interrupted = true;
}

static sb_status serve(const cli_call *call, server_options *options, sb_error *error) {
    /* A second signal ends it at once, which loses nothing either. */
    const struct sigaction action = {.sa_handler = on_interrupt,
                                     .sa_flags = SA_RESTART | (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    /* The files hold fleets and seeds. */
    umask(077);
    SB_TRY(server_site_open(&options->site, cli_value(call, "listen"), cli_has(call, "lan"),
                            cli_value(call, "public-url"), error));
    const sb_status status = server_start(options, error);
    if (status == SB_OK) {
        announce(options, cli_has(call, "lan"));
    }
    while (status == SB_OK && !interrupted) {
        server_tend();
    }
    server_stop();
    return status;
}

static int offer_and_serve(const cli_call *call, sb_services *services) {
    server_options options = {.folder = cli_value(call, "data"),
                              .node = cli_value(call, "node"),
                              .engine = cli_value(call, "engine"),
                              .service = {.platform = os_platform(), .report = report},
                              .make_services = cli_services_new};
    sb_buffer folder = {0};
    sb_error error;
    int status = CLI_UNUSABLE;
    if (!options.folder && sb_own_name(os_platform(), "served", &folder, &error) != SB_OK) {
        status = cli_report(NULL, &error);
    } else if (cli_budget(call, &options.service.budget) &&
               take_options(call, services->engine, &options.service)) {
        options.folder = options.folder ? options.folder : folder.bytes;
        status = serve(call, &options, &error) == SB_OK ? CLI_DONE : cli_report(NULL, &error);
    }
    sb_offers_free(&options.service);
    sb_buffer_free(&folder);
    return status;
}

static int run(const cli_call *call) {
    return cli_with_services(call, offer_and_serve);
}

static const cli_option options[] = {
    {"listen", "HOST:PORT",
     "Where to listen (default: 127.0.0.1:" SERVER_DEFAULT_PORT "); port 0 takes a free one"},
    {"lan", NULL, "Listen for the local network, and print the link as a QR code"},
    {"data", "DIR", "Where games are kept (default: $XDG_DATA_HOME/seabattle/served)"},
    {"bot", "FILE", "One more opponent to offer; may be repeated"},
    {"variant", "VARIANT", "A variant to offer first; may be repeated"},
    {"engine", "DIR", "The site's engine folder, which gives the page its script editor"},
    {"public-url", "URL", "The address that people use, behind a proxy"},
    {"node", "NAME", "Begin game ids with NAME-, for a proxy to route by"},
    {"limit", "NAME=N", "Change a limit, such as games=5000; may be repeated"},
    CLI_OPTIONS_BUDGET,
    {0}};

const cli_command cli_serve_command = {
    .name = "serve",
    .operands = "",
    .summary = "Serve the game to browsers, and to friends",
    .details = "The first line of output is the address to open. Others need only a link. Every\n"
               "move is saved as it is made, so the server can be stopped at any time.",
    .example = "seabattle serve\n"
               "seabattle serve --lan --bot mine.lua\n"
               "seabattle serve --listen :8080 --public-url https://sea.example.org",
    .options = options,
    .run = run,
};
