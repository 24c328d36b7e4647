#include "base/utf8.h"
#include "cli/arguments.h"
#include "cli/contest/print_log.h"
#include "cli/fleet_option.h"
#include "cli/inputs.h"
#include "cli/remote.h"
#include "cli/report.h"
#include "cli/screens.h"
#include "cli/services.h"
#include "game/memory.h"
#include "game/resume.h"
#include "game/saves.h"
#include "tui/tui.h"

#include <string.h>
#include <strings.h>

static sb_save_options save_options(const cli_call *call) {
    return (sb_save_options){.path = cli_value(call, "save"),
                             .force = cli_has(call, "force"),
                             .no_source = cli_has(call, "no-source")};
}

static bool says(const cli_call *call, const char *option, const char *word) {
    return cli_has(call, option) && strcasecmp(cli_value(call, option), word) == 0;
}

static sb_seat own_seat(const cli_call *call) {
    return cli_has(call, "second") ? SB_SEAT_B : SB_SEAT_A;
}

static bool seat_players(const cli_call *call, sb_engine *engine, sb_opponent *opponent,
                         sb_header *header) {
    const sb_seat seat = own_seat(call);
    const char *against = cli_has(call, "vs") ? cli_value(call, "vs") : SB_DEFAULT_OPPONENT;
    if (says(call, "vs", "human") || says(call, "vs", "paper")) {
        sb_seat_people(header);
    } else if (cli_has(call, "vs-name")) {
        cli_misuse(call->command, "--vs-name needs --vs human or --vs paper");
        return false;
    } else if (cli_opponent(call, against, engine, opponent)) {
        sb_seat_person_against(header, seat, opponent);
        cli_warn_of_old_script(&opponent->entrant, &header->variant.rules);
    } else {
        return false;
    }
    return cli_name_person(call, "name", &header->players[seat]) &&
           cli_name_person(call, "vs-name", &header->players[sb_other_seat(seat)]);
}

/* The full screen makes its file at the person's first move, so that a set-up that is left does
 * not linger among the saved games. That it can make one is found out now. */
static sb_status start_saving(const cli_call *call, sb_session *session, sb_error *error) {
    const sb_save_options save = save_options(call);
    if (save.path || cli_is_plain(call)) {
        return sb_session_save_as(session, &save, error);
    }
    sb_save_file *trial = NULL;
    SB_TRY(sb_saves_create("", 0, &trial, error));
    sb_save_file_abandon(trial);
    return SB_OK;
}

static sb_status take_seats(const cli_call *call, sb_session *session, const sb_fleet *fleet,
                            sb_controller **controller, sb_error *error) {
    sb_seating seating = {.saves_late = true, .no_source = cli_has(call, "no-source")};
    if (says(call, "fleet", "paper")) {
        seating.roles[own_seat(call)] = SB_ROLE_PAPER;
    } else if (cli_has(call, "fleet")) {
        seating.fleet = fleet;
    }
    if (says(call, "vs", "paper")) {
        seating.roles[sb_other_seat(own_seat(call))] = SB_ROLE_PAPER;
    }
    return sb_controller_new(session, &seating, controller, error);
}

static void warn_if_unlocked(const sb_session *session) {
    if (sb_session_is_unlocked(session)) {
        cli_warn_of_no_lock(sb_session_path(session));
    }
}

/* A data folder that cannot be used costs the script its memory, and not the person the game. */
static sb_status open_session(const cli_call *call, sb_header *header, const sb_services *services,
                              sb_session **session, sb_error *error) {
    if (cli_has(call, "forget") && sb_lone_script(header) >= 0) {
        SB_TRY(sb_memory_forget(header, error));
    }
    const sb_status status = sb_session_new(header, services, session, error);
    if (status != SB_IO || !header->remembers) {
        return status;
    }
    cli_say("warning: the opponent will not remember this game: %s", error->message);
    header->remembers = false;
    return sb_session_new(header, services, session, error);
}

/* The file is made last, so that a refusal leaves none behind. */
static sb_controller *start_game(const cli_call *call, const sb_services *services) {
    const char *variant = call->operand_count > 0 ? call->operands[0] : CLI_DEFAULT_VARIANT;
    sb_header header = {.has_seed = true, .remembers = !cli_has(call, "seed")};
    sb_opponent opponent = {0};
    sb_fleet fleet;
    sb_session *session = NULL;
    sb_controller *controller = NULL;
    sb_error error;
    if (!cli_seed(call, &header.seed) || !cli_variant(call, variant, &header.variant) ||
        !seat_players(call, services->engine, &opponent, &header) ||
        !cli_fleet(call, &header.variant.rules, &fleet)) {
        sb_opponent_free(&opponent);
        return NULL;
    }
    if (open_session(call, &header, services, &session, &error) != SB_OK ||
        take_seats(call, session, &fleet, &controller, &error) != SB_OK) {
        cli_report(NULL, &error);
    } else if (start_saving(call, session, &error) != SB_OK) {
        cli_report(cli_value(call, "save"), &error);
        sb_controller_free(controller);
        controller = NULL;
    } else {
        warn_if_unlocked(session);
    }
    sb_opponent_free(&opponent);
    return controller;
}

static bool check_resume_options(const cli_call *call) {
    static const char *const settled[] = {"vs", "second", "set", "name", "vs-name", "forget"};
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

typedef struct resumption {
    const cli_call *call;
    sb_fleet fleet;
    bool refused; /* and has said why */
} resumption;

static sb_status approve(const sb_referee *game, void *context, sb_error *error) {
    resumption *work = context;
    const sb_position *position = &game->position;
    const sb_secrecy *secrecy = position->secrecy;
    if ((secrecy[SB_SEAT_A] == SB_SEALED || secrecy[SB_SEAT_B] == SB_SEALED) &&
        !sb_position_is_finished(position)) {
        return sb_fail(error, SB_INVALID,
                       "a fleet is sealed, so the game can go on only where its owner keeps it");
    }
    if (says(work->call, "fleet", "paper") && secrecy[SB_SEAT_A] != SB_HIDDEN &&
        secrecy[SB_SEAT_B] != SB_HIDDEN) {
        return sb_fail(error, SB_INVALID, "--fleet paper cannot change a game that is resumed");
    }
    work->refused = !cli_fleet(work->call, &position->rules, &work->fleet);
    return work->refused ? SB_INVALID : SB_OK;
}

/* NULL after a refusal. */
static sb_controller *resume_game(const cli_call *call, const sb_services *services,
                                  sb_resumed *resumed) {
    sb_sources sources = {0};
    resumption work = {.call = call};
    sb_resume_options options = {.path = cli_value(call, "resume"),
                                 .sources = &sources,
                                 .save = save_options(call),
                                 .progress = {cli_tell_resuming, &(cli_resuming){0}},
                                 .approve = approve,
                                 .context = &work};
    sb_error error;
    if (check_resume_options(call) && cli_seed(call, &options.seed) &&
        cli_budget(call, &options.allowed) && cli_gather_sources(call, &sources) &&
        sb_resume(&options, services, resumed, &error) != SB_OK && !work.refused) {
        cli_report(options.path, &error);
    }
    sb_sources_free(&sources);
    if (!resumed->session) {
        return NULL;
    }
    if (resumed->dropped_line > 0) {
        cli_say("%s: line %ld is torn, so the game goes on without it%s", options.path,
                resumed->dropped_line,
                resumed->moved ? "; a line end may be all that is missing" : "");
    }
    if (resumed->moved) {
        cli_say("%s is left as it is; the game goes on in %s", options.path,
                sb_session_path(resumed->session));
    }
    warn_if_unlocked(resumed->session);
    const bool chosen = cli_has(call, "fleet") && !says(call, "fleet", "paper");
    const sb_seating seating = {.fleet = chosen ? &work.fleet : NULL,
                                .saves_late = true,
                                .no_source = cli_has(call, "no-source")};
    sb_controller *controller = NULL;
    if (sb_controller_new(resumed->session, &seating, &controller, &error) != SB_OK) {
        cli_report(NULL, &error);
    }
    return controller;
}

static int play(const cli_call *call, sb_services *services) {
    sb_resumed resumed = {0};
    sb_controller *controller = cli_has(call, "resume") ? resume_game(call, services, &resumed)
                                                        : start_game(call, services);
    return controller ? cli_play_on_screen(call, controller, tui_resume_notice(&resumed))
                      : CLI_UNUSABLE;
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
    if (path && strcmp(path, "-") == 0 && !cli_is_plain(call)) {
        return cli_misuse(call->command,
                          "--log - would spoil the screen; add --plain, or name a file");
    }
    cli_print_log log;
    if (!cli_print_log_open(&log, call)) {
        return CLI_UNUSABLE;
    }
    services->keeps_notes = cli_has(call, "notes");
    services->log = (sb_print_log){path ? log_print : NULL, &log};
    const int status = play(call, services);
    services->log = (sb_print_log){0};
    return cli_print_log_close(&log, status == CLI_DONE) ? status : CLI_UNUSABLE;
}

static sb_status return_to_server(const cli_call *call, client_seat *seat, const void *context,
                                  sb_error *error) {
    (void)context;
    return cli_has(call, "save") ? sb_fail(error, SB_INVALID,
                                           "a game on a server goes on in its own file, not --save")
                                 : client_return(seat, cli_value(call, "resume"), error);
}

static int run(const cli_call *call) {
    if (cli_has(call, "resume") && client_has_ticket(cli_value(call, "resume"))) {
        return check_resume_options(call) ? cli_play_remote(call, return_to_server, NULL)
                                          : CLI_UNUSABLE;
    }
    if (cli_has(call, "claim")) {
        return cli_misuse(call->command, "--claim needs --resume and a game on a server");
    }
    return cli_with_services(call, play_with_log);
}

static const cli_option options[] = {
    {"vs", "BOT|human|paper",
     "The opponent (default: " SB_DEFAULT_OPPONENT "); paper is someone across the table"},
    {"second", NULL, "Take seat b, which places and fires second"},
    {"name", "NAME", "Your name in the replay"},
    {"vs-name", "NAME", "The other person's name"},
    {"fleet", "auto|paper|SHIPS|FILE",
     "Your ships: \"A1-A4 C1 mines E5\" or a drawn grid, with the rest at random; or on paper"},
    {"plain", NULL, "Plain mode, even on a terminal"},
    {"save", "FILE", "Where to save (default: under $XDG_DATA_HOME/seabattle)"},
    {"resume", "FILE", "Go on with the last game of this file"},
    {"claim", NULL, "On a server, take the forfeit of a seat that has gone silent"},
    {"forget", NULL, "Clear what the opponent remembers of you under these rules"},
    CLI_OPTION_SET,
    CLI_OPTION_SEED,
    CLI_OPTION_FORCE,
    CLI_OPTION_NO_SOURCE,
    CLI_OPTION_NOTES,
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
               "seabattle play morskoj-boj --vs admiral --fleet paper\n"
               "seabattle play --resume game.yaml",
    .options = options,
    .run = run,
};
