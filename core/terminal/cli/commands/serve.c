#include "cli/output.h"
#include "cli/services.h"
#include "os/files.h"
#include "server/server.h"

#include <signal.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <unistd.h>

static void offer_opponent(sb_service *service, const char *path) {
    CLI_MUST(path, sb_offer_opponent, service, path, cli_services()->engine);
    const sb_opponent *offered = &service->opponents[service->opponent_count - 1].opponent;
    cli_warn_of_fault(path, &offered->fault);
    for (size_t i = 0; i < service->variant_count; i++) {
        if (cli_warn_of_old_script(&offered->entrant, &service->variants[i].variant.rules)) {
            break;
        }
    }
}

/* The owner's variants come before the shipped ones, and the owner's opponents after. */
static void take_options(const cli_call *call, sb_service *service) {
    const sb_words limits = cli_values(call, "limit");
    const sb_words variants = cli_values(call, "variant");
    const sb_words bots = cli_values(call, "bot");
    sb_error error;
    for (size_t i = 0; i < limits.count; i++) {
        cli_insist(call, server_set_limit(limits.words[i], &error) == SB_OK, "--limit: %s",
                   error.message);
    }
    service->budget = cli_budget(call);
    for (size_t i = 0; i < variants.count; i++) {
        CLI_MUST(variants.words[i], sb_offer_variant, service, variants.words[i]);
    }
    CLI_MUST(NULL, sb_offer_shipped, service, cli_services()->engine);
    for (size_t i = 0; i < bots.count; i++) {
        offer_opponent(service, bots.words[i]);
    }
}

static void announce(const server_options *options, bool lan) {
    const server_site *site = &options->site;
    const char *link = site->proxied ? site->public_url.text : site->url.text;
    printf("%s/\n", site->url.text);
    if (site->proxied) {
        printf("Links lead to %s/\n", link);
    }
    if (lan) {
        server_qr_print(link, isatty(STDOUT_FILENO) && !getenv("NO_COLOR"));
    }
    puts(site->proxied    ? "Point the proxy at the first address."
         : site->loopback ? "Open that in a browser. To play from other devices too, add --lan."
                          : "Open that in a browser on any device of this network.");
    cli_print_line("Games are kept in %s", options->folder);
    puts("Ctrl-C stops the server.");
    fflush(stdout);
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

static int run(const cli_call *call) {
    static server_options options;
    static sb_buffer folder;
    options = (server_options){.folder = cli_value(call, "data"),
                               .node = cli_value(call, "node"),
                               .engine = cli_value(call, "engine"),
                               .service = {.platform = os_platform(), .report = cli_report},
                               .make_services = cli_services_new};
    if (!options.folder) {
        CLI_MUST(NULL, sb_own_name, os_platform(), "served", &folder);
        options.folder = folder.bytes;
    }
    take_options(call, &options.service);
    CLI_MUST(NULL, serve, call, &options);
    sb_offers_free(&options.service);
    return CLI_DONE;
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
