/* The commands that start a game: `play`, `invite`, `join` and `menu`. */
#include "base/utf8.h"
#include "cli/command.h"
#include "cli/contest/run.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "cli/services.h"
#include "console/locale.h"
#include "console/notices.h"
#include "game/session.h"
#include "os/files.h"
#include "plain/plain.h"
#include "text/text.h"
#include "tui/tui.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static sb_save_options save_options(const cli_call *call) {
    return (sb_save_options){.path = cli_value(call, "save"),
                             .force = cli_has(call, "force"),
                             .no_source = cli_has(call, "no-source")};
}

static bool says(const cli_call *call, const char *option, const char *word) {
    return cli_has(call, option) && strcasecmp(cli_value(call, option), word) == 0;
}

/* The --vs that names a program, or NULL. */
static const char *program_of(const cli_call *call) {
    const char *against = cli_value(call, "vs");
    return against && cli_is_program(against) ? against : NULL;
}

static bool has_fleet(const cli_call *call) {
    return cli_has(call, "fleet") && !says(call, "fleet", "paper");
}

/* The full screen makes its file at the person's first move, so that a set-up that is left does
 * not linger among the saved games. That it can make one is found out now. */
static sb_status start_saving(const cli_call *call, sb_session *session, sb_error *error) {
    const sb_save_options save = save_options(call);
    if (save.path || cli_is_plain(call)) {
        return sb_session_save_as(session, &save, error);
    }
    sb_stored *trial = NULL;
    SB_TRY(sb_start_save(os_platform(), NULL, false, NULL, &trial, error));
    sb_stored_close(trial);
    return SB_OK;
}

static bool choose_opponent(const cli_call *call, sb_engine *engine, sb_opponent *opponent,
                            sb_setup *setup) {
    if (says(call, "vs", "human") || says(call, "vs", "paper")) {
        return true;
    }
    const char *against = cli_has(call, "vs") ? cli_value(call, "vs") : SB_DEFAULT_OPPONENT;
    if (!cli_insist(call, !cli_has(call, "vs-name"), "--vs-name needs --vs human or --vs paper") ||
        !cli_player(call, against, &setup->variant->rules, engine, opponent)) {
        return false;
    }
    setup->opponent = opponent;
    cli_warn_of_old_script(&opponent->entrant, &setup->variant->rules);
    return true;
}

/* The file is made last, so that a refusal leaves none behind. NULL after one. */
static sb_controller *start_game(const cli_call *call, const sb_services *services) {
    sb_named_rules variant;
    sb_opponent opponent = {0};
    sb_entrant people[2] = {0};
    sb_fleet fleet;
    uint64_t seed = 0;
    sb_error warning = {0};
    sb_setup setup = {.variant = &variant,
                      .names = {people[0].name, people[1].name},
                      .on_paper = {says(call, "fleet", "paper"), says(call, "vs", "paper")},
                      .second = cli_has(call, "second"),
                      .fleet = has_fleet(call) ? &fleet : NULL,
                      .seed = cli_has(call, "seed") ? &seed : NULL,
                      .forget = cli_has(call, "forget"),
                      .no_source = cli_has(call, "no-source"),
                      .warning = &warning};
    sb_controller *controller = NULL;
    if (!(cli_seed(call, &seed) &&
          cli_variant(call, call->operand_count > 0 ? call->operands[0] : CLI_DEFAULT_VARIANT,
                      &variant) &&
          choose_opponent(call, services->engine, &opponent, &setup) &&
          cli_name_person(call, "name", &people[0]) &&
          cli_name_person(call, "vs-name", &people[1]) && cli_fleet(call, &variant.rules, &fleet) &&
          CLI_TRY(NULL, sb_controller_start, &setup, services, &controller) &&
          CLI_TRY(NULL, start_saving, call, sb_controller_session(controller)))) {
        sb_controller_free(controller);
        controller = NULL;
    } else if (warning.status != SB_OK) {
        cli_say("warning: the opponent will not remember this game: %s", warning.message);
    }
    sb_opponent_free(&opponent);
    return controller;
}

static bool check_resume_options(const cli_call *call) {
    static const char *const settled[] = {"vs", "second", "set", "name", "vs-name", "forget"};
    /* No file holds a program's command. */
    size_t i = program_of(call) != NULL;
    while (i < SB_COUNT_OF(settled) && !cli_has(call, settled[i])) {
        i++;
    }
    return cli_insist(call, i == SB_COUNT_OF(settled), "--%s cannot change a game that is resumed",
                      settled[i]) &&
           cli_insist(call, call->operand_count == 0,
                      "a game that is resumed has its variant already");
}

typedef struct resuming {
    clock_t started;
    int columns; /* shown so far */
} resuming;

/* An sb_progress. It says nothing of a game that resumes at once. */
static void tell_resuming(void *context, int done, int total) {
    resuming *shown = context;
    const bool terminal = isatty(STDERR_FILENO);
    shown->started = shown->started ? shown->started : clock() + 1;
    /* A log gets one line, and a terminal one that counts up and then goes. */
    if (done == total && terminal && shown->columns > 0) {
        fprintf(stderr, "\r%*s\r", shown->columns, "");
    } else if (done < total && clock() - shown->started > CLOCKS_PER_SEC / 2 &&
               (terminal || shown->columns == 0)) {
        const char *line =
            console_format(_("Resuming: the opponent is at move %d of %d"), done, total);
        console_print(stderr, console_format(terminal ? "\r%s" : "%s\n", line));
        shown->columns = console_width(line);
    }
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
    SB_TRY(console_refuse_sealed(game, NULL, error));
    if (says(work->call, "fleet", "paper") && secrecy[SB_SEAT_A] != SB_HIDDEN &&
        secrecy[SB_SEAT_B] != SB_HIDDEN) {
        return sb_fail(error, SB_INVALID, "--fleet paper cannot change a game that is resumed");
    }
    work->refused = !cli_fleet(work->call, &position->rules, &work->fleet);
    return work->refused ? SB_INVALID : SB_OK;
}

/* One that fails to start is refused, since its forfeit would end the game. */
static bool start_program_again(const cli_call *call, sb_resume_options *options) {
    sb_record *record = NULL;
    sb_opponent program = {0};
    const bool started =
        !cli_has(call, "vs") ||
        (CLI_TRY(options->path, sb_load_stored_game, os_platform(), options->path, SB_LAST_GAME,
                 &record) &&
         cli_insist(call,
                    record->has_game && (record->header.players[SB_SEAT_A].is_program ||
                                         record->header.players[SB_SEAT_B].is_program),
                    "--vs cannot change a game that is resumed") &&
         cli_player(call, cli_value(call, "vs"), &record->header.variant.rules, NULL, &program));
    sb_record_free(record);
    options->launcher = program.entrant.launcher;
    return started && program.fault.status == SB_OK;
}

/* NULL after a refusal. */
static sb_controller *resume_game(const cli_call *call, const sb_services *services,
                                  sb_resumed *resumed) {
    sb_sources sources = {0};
    resumption work = {.call = call};
    sb_resume_options options = {.path = cli_value(call, "resume"),
                                 .sources = &sources,
                                 .save = save_options(call),
                                 .progress = {tell_resuming, &(resuming){0}},
                                 .approve = approve,
                                 .context = &work};
    if (options.save.path && os_is_same_file(options.save.path, options.path)) {
        options.save.path = NULL;
    }
    sb_error error;
    if (check_resume_options(call) && start_program_again(call, &options) &&
        cli_seed(call, &options.seed) && cli_budget(call, &options.allowed) &&
        cli_gather_sources(call, &sources) &&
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
    const sb_seating seating = {.fleet = has_fleet(call) ? &work.fleet : NULL,
                                .saves_late = true,
                                .no_source = cli_has(call, "no-source")};
    sb_controller *controller = NULL;
    return CLI_TRY(NULL, sb_controller_new, resumed->session, &seating, &controller) ? controller
                                                                                     : NULL;
}

static int play(const cli_call *call, sb_services *services) {
    sb_resumed resumed = {0};
    console_program = program_of(call);
    sb_controller *controller = cli_has(call, "resume") ? resume_game(call, services, &resumed)
                                                        : start_game(call, services);
    if (!controller) {
        return CLI_UNUSABLE;
    }
    if (sb_session_is_unlocked(sb_controller_session(controller))) {
        cli_warn_of_no_lock(sb_controller_path(controller));
    }
    sb_error error;
    const char *fault = NULL;
    int status = CLI_DONE;
    if ((cli_is_plain(call) ? plain_play(controller, NULL, &error)
                            : tui_play(controller, NULL, &resumed, &error)) != SB_OK) {
        status = cli_report(sb_controller_next(controller).kind == SB_TASK_SAVE
                                ? sb_controller_path(controller)
                                : NULL,
                            &error);
    } else if (sb_controller_conclude(controller, &fault, &error) != SB_OK) {
        cli_say("warning: the opponent will not remember this game: %s", error.message);
    } else if (fault) {
        fprintf(stderr, "%s\n", fault);
    }
    sb_controller_free(controller);
    return status;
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

/* ---- Games on a server ---- */

extern const cli_command cli_invite_command;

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
static sb_status play_on_server(const cli_call *call, client_link *link, const sb_fleet *fleet,
                                sb_error *error) {
    for (;; fleet = NULL) {
        SB_TRY(client_open(link, fleet, error));
        SB_TRY(cli_is_plain(call) ? plain_play(link->controller, link, error)
                                  : tui_play(link->controller, link, NULL, error));
        if (client_rematch_offer(link) != CLIENT_OFFER_TAKEN) {
            return SB_OK;
        }
        SB_TRY(client_go_to_rematch(link, error));
    }
}

/* The rules come first, so that a fleet that does not fit them costs no seat. */
static int take_seat(const cli_call *call, client_link *link, int pace) {
    const bool invites = call->command == &cli_invite_command;
    const char *resumed = cli_value(call, "resume");
    sb_fleet fleet;
    sb_error error;
    sb_status status = SB_OK;
    if (!invites) {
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
    status = status == SB_OK
                 ? play_on_server(call, link, cli_has(call, "fleet") ? &fleet : NULL, &error)
                 : status;
    return status == SB_OK
               ? CLI_DONE
               : cli_report(error.line > 0 || status == SB_IO ? link->path : NULL, &error);
}

static int sit_down(const cli_call *call, sb_services *services) {
    const int pace = cli_has(call, "pace") ? read_pace(cli_value(call, "pace")) : 0;
    sb_entrant person = {.name = ""};
    client_link link = {.services = services,
                        .save = save_options(call),
                        .name = person.name,
                        .claims = cli_has(call, "claim")};
    if (!cli_insist(call, pace > 0 || !cli_has(call, "pace"),
                    "--pace takes 1 second to 30 days, as 90, 10m, 2h or 3d, not '%s'",
                    cli_value(call, "pace")) ||
        !cli_insist(call, !says(call, "fleet", "paper"), "a fleet on paper cannot be sealed") ||
        !cli_insist(call, !cli_has(call, "resume") || !link.save.path,
                    "a game on a server goes on in its own file, not --save") ||
        !cli_name_person(call, "name", &person) ||
        (call->command == &cli_invite_command &&
         !cli_variant(call, call->operand_count > 1 ? call->operands[1] : CLI_DEFAULT_VARIANT,
                      &link.variant))) {
        return CLI_UNUSABLE;
    }
    const int status = take_seat(call, &link, pace);
    client_free(&link);
    return status;
}

static int run_on_server(const cli_call *call) {
    return cli_with_services(call, sit_down);
}

/* ---- The commands ---- */

static int run(const cli_call *call) {
    if (cli_has(call, "resume") && client_has_seat(cli_value(call, "resume"))) {
        return check_resume_options(call) ? run_on_server(call) : CLI_UNUSABLE;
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
    {"claim", NULL, "On a server, claim the game as soon as the other seat is out of time"},
    {"forget", NULL, "Clear what the opponent remembers of you under these rules"},
    CLI_OPTION_SET,
    CLI_OPTION_SEED,
    CLI_OPTION_FORCE,
    CLI_OPTION_NO_SOURCE,
    CLI_OPTION_NOTES,
    CLI_OPTION_BOT,
    CLI_OPTIONS_BUDGET,
    CLI_OPTION_MOVE_TIME,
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
    .run = run_on_server,
};

const cli_command cli_join_command = {
    .name = "join",
    .operands = "LINK",
    .summary = "Take the seat that an invitation link offers",
    .details = "Your fleet stays on this machine: the server gets only its seal, and every\n"
               "event is checked here. Go on later with `play --resume`.",
    .example = "seabattle join 'http://localhost:8642/?game=ID#INVITATION' --name South",
    .options = (const cli_option[]){SEAT_OPTIONS, {0}},
    .run = run_on_server,
};

static int open_menu(const cli_call *call, sb_services *services) {
    (void)call;
    return CLI_TRY(NULL, tui_menu, services) ? CLI_DONE : CLI_UNUSABLE;
}

static int run_menu(const cli_call *call) {
    sb_error error;
    if (tui_terminal_check(&error) != SB_OK) {
        cli_say("%s; without the menu, name a command", error.message);
        cli_print_overview(stderr, "");
        return CLI_UNUSABLE;
    }
    return cli_with_services(call, open_menu);
}

const cli_command cli_menu_command = {
    .name = "menu",
    .operands = "",
    .summary = "Start, continue or watch a game from a menu (the default)",
    .example = "seabattle\nseabattle --lang nb",
    .run = run_menu,
};
