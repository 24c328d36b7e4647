/* The commands that start a game: `play`, `invite`, `join` and `menu`. */
#include "base/utf8.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "cli/print_log.h"
#include "cli/programs.h"
#include "cli/services.h"
#include "console/locale.h"
#include "console/notices.h"
#include "game/saved_games.h"
#include "os/files.h"
#include "plain/plain.h"
#include "text/text.h"
#include "tui/tui.h"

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

/* The full screen makes its file at the person's first move, so that a set-up that is left does
 * not linger among the saved games. That it can make one is found out now. */
static sb_status start_saving(const cli_call *call, sb_session *session, sb_error *error) {
    const sb_save_options save = save_options(call);
    if (save.path || cli_is_plain(call)) {
        return sb_session_save_as(session, &save, error);
    }
    sb_auto_stored *trial = NULL;
    return sb_start_save(os_platform(), NULL, false, NULL, &trial, error);
}

/* NULL for a person. */
static const sb_opponent *choose_opponent(const cli_call *call, const sb_ruleset *rules) {
    static sb_opponent opponent;
    if (says(call, "vs", "human") || says(call, "vs", "paper")) {
        return NULL;
    }
    cli_insist(call, !cli_has(call, "vs-name"), "--vs-name needs --vs human or --vs paper");
    cli_player(call, cli_has(call, "vs") ? cli_value(call, "vs") : SB_DEFAULT_OPPONENT, rules,
               &opponent);
    return &opponent;
}

/* The file is made last, so that a refusal leaves none behind. */
static void start_game(const cli_call *call, sb_controller **controller) {
    const uint64_t seed = cli_seed(call);
    const sb_entrant people[] = {cli_person(call, "name"), cli_person(call, "vs-name")};
    sb_named_rules variant;
    cli_variant(call, 0, &variant);
    sb_error warning = {0};
    const sb_setup setup = {.variant = &variant,
                            .opponent = choose_opponent(call, &variant.rules),
                            .names = {people[0].name, people[1].name},
                            .on_paper = {says(call, "fleet", "paper"), says(call, "vs", "paper")},
                            .second = cli_has(call, "second"),
                            .fleet = cli_fleet(call, &variant.rules),
                            .seed = cli_has(call, "seed") ? &seed : NULL,
                            .forget = cli_has(call, "forget"),
                            .no_source = cli_has(call, "no-source"),
                            .warning = &warning};
    CLI_MUST(NULL, sb_controller_start, &setup, cli_services(), controller);
    CLI_MUST(NULL, start_saving, call, sb_controller_session(*controller));
    if (warning.status != SB_OK) {
        cli_say("warning: the opponent will not remember this game: %s", warning.message);
    }
}

static void check_resume_options(const cli_call *call) {
    static const char *const settled[] = {"vs", "second", "set", "name", "vs-name", "forget"};
    /* No file holds a program's command. */
    for (size_t i = program_of(call) != NULL; i < SB_COUNT_OF(settled); i++) {
        cli_insist(call, !cli_has(call, settled[i]), "--%s cannot change a game that is resumed",
                   settled[i]);
    }
    cli_insist(call, call->operand_count == 0, "a game that is resumed has its variant already");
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
    const sb_fleet *fleet;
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
    work->fleet = cli_fleet(work->call, &position->rules);
    return SB_OK;
}

/* One that fails to start is refused, since its forfeit would end the game. */
static sb_engine *start_program_again(const cli_call *call, const char *path) {
    static sb_record *record;
    static sb_opponent program;
    CLI_MUST(path, sb_load_stored_game, os_platform(), path, SB_LAST_GAME, &record);
    const sb_entrant *players = record->header.players;
    cli_insist(call, players[SB_SEAT_A].is_program || players[SB_SEAT_B].is_program,
               "--vs cannot change a game that is resumed");
    cli_player(call, program_of(call), &record->header.variant.rules, &program);
    if (program.fault.status != SB_OK) {
        exit(CLI_UNUSABLE);
    }
    return program.entrant.launcher;
}

static void resume_game(const cli_call *call, sb_resumed *resumed, sb_controller **controller) {
    static sb_sources sources;
    resumption work = {.call = call};
    sb_resume_options options = {.path = cli_value(call, "resume"),
                                 .sources = &sources,
                                 .save = save_options(call),
                                 .seed = cli_seed(call),
                                 .allowed = cli_budget(call),
                                 .progress = {tell_resuming, &(resuming){0}},
                                 .approve = approve,
                                 .context = &work};
    if (options.save.path && os_is_same_file(options.save.path, options.path)) {
        options.save.path = NULL;
    }
    options.launcher = program_of(call) ? start_program_again(call, options.path) : NULL;
    cli_gather_sources(call, &sources);
    CLI_MUST(options.path, sb_resume, &options, cli_services(), resumed);
    if (resumed->dropped_line > 0) {
        cli_say("%s: line %ld is torn, so the game goes on without it%s", options.path,
                resumed->dropped_line,
                resumed->moved ? "; a line end may be all that is missing" : "");
    }
    if (resumed->moved) {
        cli_say("%s is left as it is; the game goes on in %s", options.path,
                sb_session_path(resumed->session));
    }
    const sb_seating seating = {
        .fleet = work.fleet, .saves_late = true, .no_source = cli_has(call, "no-source")};
    CLI_MUST(NULL, sb_controller_new, resumed->session, &seating, controller);
}

static int play(const cli_call *call) {
    static sb_resumed resumed;
    static sb_controller *controller;
    console_program = program_of(call);
    if (cli_has(call, "resume")) {
        resume_game(call, &resumed, &controller);
    } else {
        start_game(call, &controller);
    }
    if (sb_session_is_unlocked(sb_controller_session(controller))) {
        cli_warn_of_no_lock(sb_controller_path(controller));
    }
    sb_error error;
    const char *fault = NULL;
    int status = CLI_DONE;
    if ((cli_is_plain(call) ? plain_play(controller, NULL, &error)
                            : tui_play(controller, NULL, &resumed, &error)) != SB_OK) {
        status = CLI_UNUSABLE;
        cli_report(sb_controller_next(controller).kind == SB_TASK_SAVE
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

static void log_print(void *context, sb_seat seat, const char *text, size_t size) {
    (void)context, (void)seat;
    char raw[4096];
    char line[sizeof raw + 1];
    snprintf(raw, sizeof raw, "%.*s", (int)(size < sizeof raw ? size : sizeof raw), text);
    memcpy(line + strlen(sb_printable(raw, line, sizeof raw)), "\n", 2);
    cli_log_add(line);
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

/* The rules come first, so that a fleet that does not fit them costs no seat. */
static sb_status play_on_server(const cli_call *call, client_link *link, int pace,
                                sb_error *error) {
    const bool invites = call->command == &cli_invite_command;
    const char *resumed = cli_value(call, "resume");
    if (invites) {
        cli_variant(call, 1, &link->variant);
    } else {
        SB_TRY(resumed ? client_return(link, resumed, error)
                       : client_read_invitation(link, call->operands[0], error));
    }
    const sb_fleet *fleet = cli_fleet(call, &link->variant.rules);
    if (!resumed) {
        SB_TRY(invites ? client_invite(link, call->operands[0], pace, error)
                       : client_join(link, call->operands[0], error));
    }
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

static int run_on_server(const cli_call *call) {
    static client_link link;
    const int pace = cli_has(call, "pace") ? read_pace(cli_value(call, "pace")) : 0;
    const sb_entrant person = cli_person(call, "name");
    cli_insist(call, pace > 0 || !cli_has(call, "pace"),
               "--pace takes 1 second to 30 days, as 90, 10m, 2h or 3d, not '%s'",
               cli_value(call, "pace"));
    cli_insist(call, !says(call, "fleet", "paper"), "a fleet on paper cannot be sealed");
    cli_insist(call, !cli_has(call, "resume") || !cli_has(call, "save"),
               "a game on a server goes on in its own file, not --save");
    link = (client_link){.services = cli_services(),
                         .save = save_options(call),
                         .name = person.name,
                         .claims = cli_has(call, "claim")};
    sb_error error;
    const sb_status status = play_on_server(call, &link, pace, &error);
    if (status != SB_OK) {
        cli_report(error.line > 0 || status == SB_IO ? link.path : NULL, &error);
    }
    client_free(&link);
    return status == SB_OK ? CLI_DONE : CLI_UNUSABLE;
}

/* ---- The commands ---- */

static int run(const cli_call *call) {
    if (cli_has(call, "resume")) {
        check_resume_options(call);
        if (client_has_seat(cli_value(call, "resume"))) {
            return run_on_server(call);
        }
    }
    cli_insist(call, !cli_has(call, "claim"), "--claim needs --resume and a game on a server");
    cli_insist(call, !says(call, "log", "-") || cli_is_plain(call),
               "--log - would spoil the screen; add --plain, or name a file");
    cli_log_open(call);
    cli_services()->keeps_notes = cli_has(call, "notes");
    /* Unasked, nothing that a script prints is shown: it might give its fleet away. */
    cli_services()->log.line = cli_has(call, "log") ? log_print : NULL;
    return cli_log_close(play(call));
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

static int run_menu(const cli_call *call) {
    (void)call;
    sb_error error;
    if (tui_terminal_check(&error) != SB_OK) {
        cli_say("%s; without the menu, name a command", error.message);
        cli_print_overview(stderr, "");
        return CLI_UNUSABLE;
    }
    CLI_MUST(NULL, tui_menu, cli_services());
    return CLI_DONE;
}

const cli_command cli_menu_command = {
    .name = "menu",
    .operands = "",
    .summary = "Start, continue or watch a game from a menu (the default)",
    .example = "seabattle\nseabattle --lang nb",
    .run = run_menu,
};
