#include "base/utf8.h"
#include "cli/command.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "cli/services.h"
#include "formats/lookup.h"
#include "os/files.h"
#include "server/server.h"

#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct offers {
    sb_offered_variant *variants;
    size_t variant_count;
    sb_offered_opponent *opponents;
    size_t opponent_count;
} offers;

static size_t length_of(const sb_embedded *list) {
    size_t length = 0;
    while (list[length].name) {
        length++;
    }
    return length;
}

/* A name that is offered already is left as it is, unless a file would take it. */
static bool is_free(const char *id, const char *taken, const char *name_or_path, bool *fine) {
    if (strcasecmp(id, taken) != 0) {
        return true;
    }
    *fine = strcasecmp(id, name_or_path) == 0;
    if (!*fine) {
        cli_say("%s: the name '%s' is taken; rename the file", name_or_path, id);
    }
    return false;
}

static bool offer_variant(const cli_call *call, const char *name_or_path, offers *all) {
    sb_offered_variant *offer = &all->variants[all->variant_count];
    bool fine = true;
    sb_name_from_path(name_or_path, offer->id);
    for (size_t i = 0; i < all->variant_count; i++) {
        if (!is_free(offer->id, all->variants[i].id, name_or_path, &fine)) {
            return fine;
        }
    }
    all->variant_count++;
    /* Shipped ones are known to fit, and checking that would slow the start. */
    return (sb_embedded_find(sb_shipped_variants, name_or_path)
                ? cli_unfitted_variant
                : cli_variant)(call, name_or_path, &offer->variant);
}

static bool offer_opponent(const cli_call *call, const char *name_or_path, sb_engine *engine,
                           offers *all) {
    sb_offered_opponent *offer = &all->opponents[all->opponent_count];
    bool fine = true;
    sb_name_from_path(name_or_path, offer->id);
    if (strcasecmp(offer->id, SB_FRIEND) == 0) {
        cli_say("%s: the name '%s' is taken; rename the file", name_or_path, offer->id);
        return false;
    }
    for (size_t i = 0; i < all->opponent_count; i++) {
        if (!is_free(offer->id, all->opponents[i].id, name_or_path, &fine)) {
            return fine;
        }
    }
    if (!cli_opponent(call, name_or_path, engine, &offer->opponent)) {
        return false;
    }
    all->opponent_count++;
    for (size_t i = 0; i < all->variant_count; i++) {
        if (cli_warn_of_old_script(&offer->opponent.entrant, &all->variants[i].variant.rules)) {
            break;
        }
    }
    /* A comment on its first line describes it. */
    const char *text = offer->opponent.script.source.text;
    const char *comment = strncmp(text, "-- ", 3) == 0 ? text + 3 : "";
    char line[2 * sizeof offer->description];
    snprintf(line, sizeof line, "%.*s", (int)strcspn(comment, "\n"), comment);
    sb_printable(line, offer->description, sizeof offer->description);
    return true;
}

static bool offer_variants(const cli_call *call, offers *all) {
    bool fine = true;
    for (int i = 0; fine && i < call->option_count; i++) {
        fine = strcmp(call->options[i].name, "variant") != 0 ||
               offer_variant(call, call->options[i].value, all);
    }
    fine = fine && offer_variant(call, CLI_DEFAULT_VARIANT, all);
    for (const sb_embedded *shipped = sb_shipped_variants; fine && shipped->name; shipped++) {
        fine = offer_variant(call, shipped->name, all);
    }
    return fine;
}

static bool offer_opponents(const cli_call *call, sb_engine *engine, offers *all) {
    static const char *const weakest[] = {"random", "hunter", "density"};
    bool fine = true;
    for (size_t i = 0; fine && i < SB_COUNT_OF(weakest); i++) {
        fine = offer_opponent(call, weakest[i], engine, all);
    }
    for (const sb_embedded *shipped = sb_shipped_opponents; fine && shipped->name; shipped++) {
        fine = offer_opponent(call, shipped->name, engine, all);
    }
    for (int i = 0; fine && i < call->option_count; i++) {
        fine = strcmp(call->options[i].name, "bot") != 0 ||
               offer_opponent(call, call->options[i].value, engine, all);
    }
    return fine;
}

static bool read_limits(const cli_call *call, long limits[SERVER_LIMIT_COUNT]) {
    server_default_limits(limits);
    for (int i = 0; i < call->option_count; i++) {
        sb_error error;
        if (strcmp(call->options[i].name, "limit") == 0 &&
            server_set_limit(limits, call->options[i].value, &error) != SB_OK) {
            cli_misuse(call->command, "--limit: %s", error.message);
            return false;
        }
    }
    return true;
}

static void announce(const server_site *site, const server_options *options) {
    const char *link = site->proxied ? site->public_url.text : site->url.text;
    sb_buffer text = {0};
    char folder[1024];
    sb_buffer_printf(&text, "%s/\n", site->url.text);
    if (site->proxied) {
        sb_buffer_printf(&text, "Links lead to %s/\n", link);
    }
    if (options->lan) {
        server_qr_draw(&text, link, isatty(STDOUT_FILENO) && !getenv("NO_COLOR"));
    }
    sb_buffer_printf(&text, "%s\nGames are kept in %s\nCtrl-C stops the server.\n",
                     site->proxied ? "Point the proxy at the first address."
                     : site->loopback
                         ? "Open that in a browser. To play from other devices too, add --lan."
                         : "Open that in a browser on any device of this network.",
                     sb_printable(options->folder, folder, sizeof folder));
    fputs(sb_buffer_string(&text), stdout);
    fflush(stdout);
    sb_buffer_free(&text);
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

static int serve(const server_options *options) {
    /* A second signal ends it at once, which loses nothing either. */
    const struct sigaction action = {.sa_handler = on_interrupt,
                                     .sa_flags = SA_RESTART | (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    /* The files hold fleets and seeds. */
    umask(077);
    server_daemon *server = NULL;
    sb_error error;
    if (server_start(options, &server, &error) != SB_OK) {
        server_stop(server);
        return cli_report(NULL, &error);
    }
    announce(server_site_of(server), options);
    while (!interrupted) {
        server_tend(server);
        poll(NULL, 0, SERVER_TEND_MILLISECONDS);
    }
    server_stop(server);
    return CLI_DONE;
}

static int serve_offers(const cli_call *call, const offers *all) {
    server_options options = {.listen = cli_value(call, "listen"),
                              .lan = cli_has(call, "lan"),
                              .public_url = cli_value(call, "public-url"),
                              .folder = cli_value(call, "data"),
                              .node = cli_value(call, "node"),
                              .service = {.variants = all->variants,
                                          .variant_count = all->variant_count,
                                          .opponents = all->opponents,
                                          .opponent_count = all->opponent_count,
                                          .report = report},
                              .make_services = cli_services_new};
    if (!read_limits(call, options.limits) || !cli_budget(call, &options.service.budget)) {
        return CLI_UNUSABLE;
    }
    sb_buffer folder = {0};
    sb_error error;
    sb_status found = SB_OK;
    if (!options.folder) {
        found = sb_own_name(os_platform(), "served", &folder, &error);
        options.folder = folder.bytes;
    }
    const int status = found == SB_OK ? serve(&options) : cli_report(NULL, &error);
    sb_buffer_free(&folder);
    return status;
}

static int gather_and_serve(const cli_call *call, sb_services *services) {
    const size_t given = (size_t)call->option_count + 1;
    offers all = {.variants = calloc(length_of(sb_shipped_variants) + given, sizeof *all.variants),
                  .opponents =
                      calloc(length_of(sb_shipped_opponents) + given, sizeof *all.opponents)};
    int status = CLI_UNUSABLE;
    if (!all.variants || !all.opponents) {
        cli_say("out of memory");
    } else if (offer_variants(call, &all) && offer_opponents(call, services->engine, &all)) {
        status = serve_offers(call, &all);
    }
    for (size_t i = 0; i < all.opponent_count; i++) {
        sb_opponent_free(&all.opponents[i].opponent);
    }
    free(all.variants);
    free(all.opponents);
    return status;
}

static int run(const cli_call *call) {
    return cli_with_services(call, gather_and_serve);
}

static const cli_option options[] = {
    {"listen", "HOST:PORT",
     "Where to listen (default: 127.0.0.1:" SERVER_DEFAULT_PORT "); port 0 takes a free one"},
    {"lan", NULL, "Listen for the local network, and print the link as a QR code"},
    {"data", "DIR", "Where games are kept (default: $XDG_DATA_HOME/seabattle/served)"},
    {"bot", "FILE", "One more opponent to offer; may be repeated"},
    {"variant", "VARIANT", "A variant to offer first; may be repeated"},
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
