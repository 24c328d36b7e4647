/* The command `verify`: a verdict on each game, as text or JSON. */
#include "base/utf8.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "cli/services.h"
#include "formats/json.h"
#include "formats/yaml/quoting.h"
#include "os/files.h"

#include <limits.h>
#include <string.h>

static const struct {
    const char *json;
    const char *words;
} outcomes[] = {
    [SB_RERUN_SAME] = {"same", "the same"},
    [SB_RERUN_NO_SCRIPTS] = {"no_scripts", "no scripts"},
    [SB_RERUN_FORFEIT_ACCEPTED] = {"forfeit_accepted", "forfeit accepted"},
    [SB_RERUN_FLEET_ACCEPTED] = {"fleet_accepted", "fleet accepted"},
    [SB_RERUN_DIFFERS] = {"differs", "different"},
    [SB_RERUN_MISSING_SOURCE] = {"missing_source", "source missing"},
    [SB_RERUN_IMPOSSIBLE] = {"impossible", "impossible"},
};

/* Of one file. */
typedef struct tally {
    const char *path;
    long games;
    long statuses[SB_REPLAY_CALLED_OFF + 1];
    long reruns[SB_COUNT_OF(outcomes)];
    long half_reruns; /* of those that were the same, the ones with a person in a seat */
    char first_game[SB_MAX_NAME + 160]; /* in words, for a file that turns out to hold no other */
} tally;

typedef struct verifier {
    bool json;
    sb_services *services; /* NULL unless games are rerun */
    sb_sources sources;
    sb_budget allowed;
    tally file;
} verifier;

static json_t *number_or_null(long number) {
    return number > 0 ? json_integer(number) : json_null();
}

static const char *text_or_null(const char *text) {
    return *text ? text : NULL;
}

static json_t *seats_as_json(bool first, bool second) {
    return json_pack("[s*s*]", first ? "a" : NULL, second ? "b" : NULL);
}

/* `rerun` is NULL if the game was not run again. */
static json_t *add_rerun(json_t *line, const sb_record *record, const sb_rerun *rerun) {
    const sb_rerun *shown = rerun ? rerun : &(const sb_rerun){0};
    const sb_entrant *players = record->header.players;
    const bool ran = rerun && rerun->outcome <= SB_RERUN_DIFFERS;
    json_t *keys = json_pack(
        "{s:s?, s:o, s:o, s:s?, s:o}", "rerun", rerun ? outcomes[rerun->outcome].json : NULL,
        "rerun_event", number_or_null(shown->event), "rerun_line", number_or_null(shown->note.line),
        "rerun_note", text_or_null(shown->note.message), "rerun_seats",
        seats_as_json(ran && players[SB_SEAT_A].scripted, ran && players[SB_SEAT_B].scripted));
    if (json_object_update_new(line, keys) != 0) {
        json_decref(line);
        return NULL;
    }
    return line;
}

/* A liar's fleet is not among them: what it showed is in the file. */
static bool is_unshown(const sb_record *record, sb_seat seat) {
    const sb_position *position = &record->game.position;
    return record->has_game && sb_position_is_unshown(position, seat) && !position->lied[seat];
}

static sb_status print_json(const verifier *work, const sb_record *record, const sb_rerun *rerun,
                            sb_error *error) {
    const sb_verdict *verdict = &record->verdict;
    const sb_position *position = &record->game.position;
    json_t *unsettled = json_array();
    for (int i = 0; i < verdict->events; i++) {
        if (position->log.entries[i].unsettled) {
            unsettled = sb_json_append(unsettled, json_integer(record->event_lines[i]));
        }
    }
    /* No longer path can have been opened. */
    char mended[PATH_MAX];
    const bool ended =
        verdict->status == SB_REPLAY_FINISHED || verdict->status == SB_REPLAY_CALLED_OFF;
    json_t *line = json_pack(
        "{s:s, s:I, s:s, s:s?, s:s?, s:i, s:o, s:s?, s:o, s:o, s:o}", "file",
        sb_mend_utf8(work->file.path, mended), "game", (json_int_t)verdict->game, "status",
        sb_replay_status_words[verdict->status], "winner",
        ended && sb_position_is_won(position) ? sb_seat_words[position->result] : NULL, "ending",
        ended ? sb_end_words[position->end] : NULL, "events", verdict->events, "line",
        number_or_null(verdict->fault.line), "error", text_or_null(verdict->fault.message),
        "unshown", seats_as_json(is_unshown(record, SB_SEAT_A), is_unshown(record, SB_SEAT_B)),
        "lied",
        seats_as_json(record->has_game && position->lied[SB_SEAT_A],
                      record->has_game && position->lied[SB_SEAT_B]),
        "unsettled", unsettled);
    sb_buffer text = {0};
    sb_json_write(&text, work->services ? add_rerun(line, record, rerun) : line, SB_JSON_LINE);
    const sb_status status = cli_print_text(&text, error);
    sb_buffer_free(&text);
    return status;
}

static void print_path(const tally *file) {
    char safe[PATH_MAX];
    printf("%s:", sb_printable(file->path, safe, sizeof safe));
}

/* As compilers write it, so that editors can jump there. */
static void print_fault(const tally *file, const char *label, const sb_error *fault) {
    print_path(file);
    if (fault->line > 0) {
        printf("%ld:", fault->line);
    }
    if (fault->line > 0 && fault->column > 0) {
        printf("%ld:", fault->column);
    }
    printf(" game %ld: %s: %s\n", file->games, label, fault->message);
}

static void describe(const sb_record *record, char *out, size_t capacity) {
    static const char *const unshown[] = {"", ", a's fleet not shown", ", b's fleet not shown",
                                          ", neither fleet shown"};
    const sb_verdict *verdict = &record->verdict;
    const sb_position *position = &record->game.position;
    const bool finished = sb_position_is_finished(position);
    const bool over = position->phase == SB_OVER;
    const sb_seat owing = sb_position_owes_showing(position, SB_SEAT_A) ? SB_SEAT_A : SB_SEAT_B;
    const sb_seat seat = finished ? (sb_seat)position->result : over ? owing : position->turn;
    char name[SB_MAX_NAME + 1];
    char state[sizeof name + 32];
    if (finished && !sb_position_is_won(position)) {
        snprintf(state, sizeof state, "%s", position->result == SB_DRAW ? "a draw" : "no result");
    } else {
        snprintf(state, sizeof state, "%s (%s) %s", sb_seat_words[seat],
                 sb_printable(record->header.players[seat].name, name, sizeof name),
                 finished ? "wins"
                 : over   ? "is to show"
                          : "is to act");
    }
    const bool unusual = finished && position->end != SB_END_SUNK;
    snprintf(
        out, capacity, "%s, %d event%s, %s%s%s%s%s", sb_replay_status_words[verdict->status],
        verdict->events, verdict->events == 1 ? "" : "s", state,
        unshown[finished * (is_unshown(record, SB_SEAT_A) + 2 * is_unshown(record, SB_SEAT_B))],
        finished && !record->has_digest ? ", no digest" : "", unusual ? ", ending: " : "",
        unusual ? sb_end_words[position->end] : "");
}

static sb_status take_game(const sb_record *record, void *context, bool *go_on, sb_error *error) {
    verifier *work = context;
    tally *file = &work->file;
    const sb_replay_status status = record->verdict.status;
    const bool reruns = work->services && status != SB_REPLAY_INVALID;
    sb_rerun rerun;
    /* An invalid game's source has its own digest, and may be the only copy. */
    SB_TRY(work->services ? sb_sources_add_game(record, &work->sources, go_on, error) : SB_OK);
    if (reruns) {
        SB_TRY(sb_rerun_game(record, &work->sources, work->services, work->allowed, &rerun, error));
        file->reruns[rerun.outcome]++;
        file->half_reruns += rerun.outcome == SB_RERUN_SAME && sb_lone_script(&record->header) >= 0;
    }
    *go_on = !ferror(stdout);
    file->games++;
    file->statuses[status]++;
    if (work->json) {
        return print_json(work, record, reruns ? &rerun : NULL, error);
    }
    if (status == SB_REPLAY_TORN || status == SB_REPLAY_INVALID) {
        print_fault(file, sb_replay_status_words[status], &record->verdict.fault);
    } else if (file->games == 1) {
        describe(record, file->first_game, sizeof file->first_game);
    }
    if (reruns && rerun.note.message[0]) {
        print_fault(file, "rerun", &rerun.note);
    }
    return SB_OK;
}

static void print_share(const tally *file, const char **lead, long count, const char *words) {
    if (count == 0) {
        return;
    }
    fputs(*lead, stdout);
    if (file->games > 1) {
        printf("%ld ", count);
    }
    fputs(words, stdout);
    *lead = ", ";
}

static void sum_up(const tally *file) {
    if (file->games <= 1 && !file->first_game[0]) {
        return;
    }
    print_path(file);
    const char *lead = ": ";
    if (file->games == 1) {
        printf(" %s", file->first_game);
    } else {
        printf(" %ld games", file->games);
        for (size_t i = 0; i < SB_COUNT_OF(file->statuses); i++) {
            print_share(file, &lead, file->statuses[i], sb_replay_status_words[i]);
        }
    }
    lead = "; rerun: ";
    for (size_t i = 0; i < SB_COUNT_OF(outcomes); i++) {
        const long halves = i == SB_RERUN_SAME ? file->half_reruns : 0;
        print_share(file, &lead, file->reruns[i] - halves, outcomes[i].words);
        print_share(file, &lead, halves, "the same for the one script");
    }
    putchar('\n');
}

static int verify_file(const char *path, verifier *work) {
    sb_stored *text = NULL;
    sb_error error;
    if (os_platform()->open(os_platform(), path, SB_OPEN_READ, &text, &error) != SB_OK) {
        return cli_report(path, &error);
    }
    work->file = (tally){.path = path};
    const sb_status status = sb_read_games(sb_input_of_stored(text), take_game, work, &error);
    sb_stored_close(text);
    if (!work->json) {
        sum_up(&work->file);
    }
    long faults = work->file.statuses[SB_REPLAY_TORN] + work->file.statuses[SB_REPLAY_INVALID];
    for (size_t i = SB_RERUN_DIFFERS; i < SB_COUNT_OF(outcomes); i++) {
        faults += work->file.reruns[i];
    }
    return status != SB_OK ? cli_report(path, &error) : faults > 0 ? CLI_CHECK_FAILED : CLI_DONE;
}

static bool prepare(const cli_call *call, verifier *work) {
    if (!cli_has(call, "rerun")) {
        const bool idle =
            cli_has(call, "bot") || cli_has(call, "instructions") || cli_has(call, "memory");
        if (idle) {
            cli_misuse(call->command, "--bot, --instructions and --memory need --rerun");
        }
        return !idle;
    }
    sb_error error;
    if (cli_services_new(&work->services, &error) != SB_OK) {
        cli_report(NULL, &error);
        return false;
    }
    return cli_budget(call, &work->allowed) && cli_gather_sources(call, &work->sources);
}

static int run(const cli_call *call) {
    verifier work = {.json = cli_has(call, "json")};
    const bool ready = prepare(call, &work);
    int worst = ready ? CLI_DONE : CLI_UNUSABLE;
    for (int i = 0; ready && i < call->operand_count; i++) {
        const int status = verify_file(call->operands[i], &work);
        worst = status > worst ? status : worst;
    }
    sb_sources_free(&work.sources);
    if (work.services) {
        work.services->free(work.services);
    }
    return worst;
}

const cli_command cli_verify_command = {
    .name = "verify",
    .operands = "FILE...",
    .summary = "Check every game in each replay file",
    .details = "A game is finished, unfinished, torn (its last line is cut off) or invalid.\n"
               "Exits 1 if any is torn or invalid, or if a rerun differs or cannot be made.\n"
               "The file - is standard input. No script runs without --rerun.",
    .example = "seabattle verify game.yaml\n"
               "cat shard-*.yaml | seabattle verify - --rerun --json",
    .options =
        (const cli_option[]){
            {"rerun", NULL, "Also run the scripts again, and name the first action that differs"},
            CLI_OPTION_BOT,
            {"instructions", "N", "The largest budget for each action that a file may ask for"},
            {"memory", "BYTES", "The largest budget of memory that a file may ask for"},
            {"json", NULL, "Write a line of JSON for each game"},
            {0}},
    .run = run,
};
