#include "base/utf8.h"
#include "cli/arguments.h"
#include "cli/contest/print_log.h"
#include "cli/fleet_option.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "cli/services.h"
#include "plain/plain.h"
#include "play/resume.h"
#include "play/saves.h"
#include "text/terminal.h"
#include "tui/tui.h"

#include <string.h>
#include <strings.h>

static sb_save_options save_options(const cli_call *call) {
    return (sb_save_options){.path = cli_value(call, "save"),
                             .force = cli_has(call, "force"),
                             .no_source = cli_has(call, "no-source")};
}

static bool seat_players(const cli_call *call, sb_engine *engine, sb_opponent *opponent,
                         sb_header *header) {
    const sb_seat seat = cli_has(call, "second") ? SB_SEAT_B : SB_SEAT_A;
    const char *against = cli_has(call, "vs") ? cli_value(call, "vs") : SB_DEFAULT_OPPONENT;
    if (strcasecmp(against, "human") == 0) {
        sb_seat_people(header);
    } else if (cli_opponent(call, against, engine, opponent)) {
        sb_seat_person_against(header, seat, opponent);
        cli_warn_of_old_script(&opponent->entrant, &header->variant.rules);
    } else {
        return false;
    }
    const char *name = cli_value(call, "name");
    if (name && *name) {
        sb_buffer decoded = {0};
        text_from_terminal(&decoded, name);
        header->players[seat] = sb_person(sb_buffer_string(&decoded));
        const bool too_long = decoded.size > SB_MAX_NAME;
        sb_buffer_free(&decoded);
        if (too_long) {
            cli_misuse(call->command, "--name is past the limit of %d bytes", SB_MAX_NAME);
            return false;
        }
    }
    return true;
}

static bool is_plain(const cli_call *call) {
    return cli_has(call, "plain") || !tui_available();
}

/* The full screen makes its file at the person's first move, so that a set-up that is left does
 * not linger among the saved games. That it can make one is found out now. */
static sb_status start_saving(const cli_call *call, sb_session *session, sb_error *error) {
    const sb_save_options save = save_options(call);
    if (save.path || is_plain(call)) {
        return sb_session_save_as(session, &save, error);
    }
    sb_save_file *trial = NULL;
    SB_TRY(sb_saves_create("", 0, &trial, error));
    sb_save_file_abandon(trial);
    return SB_OK;
}

/* The file is made last, so that a refusal leaves none behind. */
static sb_session *start_game(const cli_call *call, const sb_services *services, sb_fleet *fleet) {
    const char *variant = call->operand_count > 0 ? call->operands[0] : CLI_DEFAULT_VARIANT;
    sb_header header = {.has_seed = true};
    sb_opponent opponent = {0};
    sb_session *session = NULL;
    sb_error error;
    if (!cli_seed(call, &header.seed) || !cli_variant(call, variant, &header.variant) ||
        !seat_players(call, services->engine, &opponent, &header)) {
        sb_opponent_free(&opponent);
        return NULL;
    }
    if (cli_fleet(call, &header.variant.rules, fleet, &error) != SB_OK ||
        sb_session_new(&header, services, &session, &error) != SB_OK) {
        cli_report(NULL, &error);
    } else if (start_saving(call, session, &error) != SB_OK) {
        cli_report(cli_value(call, "save"), &error);
        sb_session_free(session);
        session = NULL;
    }
    sb_opponent_free(&opponent);
    return session;
}

static bool check_resume_options(const cli_call *call) {
    static const char *const settled[] = {"vs", "second", "set", "name"};
    for (size_t i = 0; i < SB_COUNT_OF(settled); i++) {
        if (cli_has(call, settled[i])) {
            cli_misuse(call->command, "--%s cannot change a game that is resumed", settled[i]);
            return false;
        }
    }
    if (call->operand_count > 0) {
        cli_misuse(call->command, "a game that is resumed has its variant already");
    }
    return call->operand_count == 0;
}

typedef struct fleet_choice {
    const cli_call *call;
    sb_fleet *fleet;
} fleet_choice;

static sb_status choose_fleet(const sb_referee *game, void *context, sb_error *error) {
    const fleet_choice *choice = context;
    return cli_fleet(choice->call, &game->position.rules, choice->fleet, error);
}

/* Its session is NULL after a refusal. */
static sb_resumed resume_game(const cli_call *call, const sb_services *services, sb_fleet *fleet) {
    sb_sources sources = {0};
    sb_resume_options options = {.path = cli_value(call, "resume"),
                                 .sources = &sources,
                                 .save = save_options(call),
                                 .approve = choose_fleet,
                                 .context = &(fleet_choice){call, fleet}};
    sb_resumed resumed = {0};
    sb_error error;
    if (check_resume_options(call) && cli_seed(call, &options.seed) &&
        cli_budget(call, &options.allowed) && cli_gather_sources(call, &sources) &&
        sb_resume(&options, services, &resumed, &error) != SB_OK) {
        cli_report(options.path, &error);
    }
    sb_sources_free(&sources);
    if (resumed.dropped_line > 0) {
        cli_say("%s: line %ld is torn, so the game goes on without it%s", options.path,
                resumed.dropped_line,
                resumed.moved ? "; a line end may be all that is missing" : "");
    }
    if (resumed.moved) {
        cli_say("%s is left as it is; the game goes on in %s", options.path,
                sb_session_path(resumed.session));
    }
    return resumed;
}

static int play(const cli_call *call, sb_services *services) {
    sb_fleet chosen;
    const sb_resumed begun = cli_has(call, "resume")
                                 ? resume_game(call, services, &chosen)
                                 : (sb_resumed){.session = start_game(call, services, &chosen)};
    sb_session *session = begun.session;
    if (!session) {
        return CLI_UNUSABLE;
    }
    const sb_seating seating = {.fleet = cli_has(call, "fleet") ? &chosen : NULL,
                                .saves_late = true,
                                .no_source = cli_has(call, "no-source")};
    sb_controller *controller = NULL;
    sb_error error;
    sb_status status = sb_controller_new(session, &seating, &controller, &error);
    if (status == SB_OK) {
        status = is_plain(call) ? plain_play(controller, &error)
                                : tui_play(controller, tui_resume_notice(&begun), &error);
    }
    const char *path = status == SB_IO && controller ? sb_controller_path(controller) : NULL;
    const int exit_status = status == SB_OK ? CLI_DONE : cli_report(path, &error);
    sb_controller_free(controller);
    return exit_status;
}

static void log_print(void *log, sb_seat seat, const char *text, size_t size) {
    (void)seat;
    char raw[4096];
    char line[sizeof raw + 1];
    snprintf(raw, sizeof raw, "%.*s", (int)(size < sizeof raw ? size : sizeof raw), text);
    memcpy(line + strlen(sb_printable(raw, line, sizeof raw)), "\n", 2);
    cli_print_log_add(log, line);
}

/* Unasked, nothing that a script prints is shown: it might give its fleet away. */
static int play_with_log(const cli_call *call, sb_services *services) {
    const char *path = cli_value(call, "log");
    if (path && strcmp(path, "-") == 0 && !is_plain(call)) {
        return cli_misuse(call->command,
                          "--log - would spoil the screen; add --plain, or name a file");
    }
    cli_print_log log;
    if (!cli_print_log_open(&log, call)) {
        return CLI_UNUSABLE;
    }
    services->log = (sb_print_log){path ? log_print : NULL, &log};
    const int status = play(call, services);
    services->log = (sb_print_log){0};
    return cli_print_log_close(&log, status == CLI_DONE) ? status : CLI_UNUSABLE;
}

static int run(const cli_call *call) {
    return cli_with_services(call, play_with_log);
}

static const cli_option options[] = {
    {"vs", "BOT|human", "The opponent (default: " SB_DEFAULT_OPPONENT ")"},
    {"second", NULL, "Take seat b, which places and fires second"},
    {"name", "NAME", "Your name in the replay"},
    {"fleet", "auto|SHIPS",
     "Your ships, as \"A1-A4 C1 mines E5\"; what is left out is placed at random"},
    {"plain", NULL, "Plain mode, even on a terminal"},
    {"save", "FILE", "Where to save (default: under $XDG_DATA_HOME/seabattle)"},
    {"resume", "FILE", "Go on with the last game of this file"},
    CLI_OPTION_SET,
    CLI_OPTION_SEED,
    CLI_OPTION_FORCE,
    CLI_OPTION_NO_SOURCE,
    CLI_OPTION_BOT,
    CLI_OPTIONS_BUDGET,
    CLI_OPTION_LOG,
    {0}};

const cli_command cli_play_command = {
    .name = "play",
    .operands = "[VARIANT]",
    .summary = "Play a game against a script or another person",
    .details =
        "The default variant is " CLI_DEFAULT_VARIANT ". Each move is saved as it is made, so a\n"
        "game can be left at any time and resumed. A terminal gets the full screen;\n"
        "anything else gets plain mode, which reads and writes lines.",
    .example = "seabattle play russian --vs hunter\n"
               "seabattle play classic --set salvo=ships --fleet auto --save game.yaml\n"
               "seabattle play --resume game.yaml",
    .options = options,
    .run = run,
};
