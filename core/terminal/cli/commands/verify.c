/* The command `verify`: a verdict on each game, as text or JSON. */
#include "game/verify.h"
#include "base/utf8.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "cli/services.h"
#include "formats/yaml/text.h"
#include "os/files.h"

#include <limits.h>
#include <string.h>

static const char *const outcomes[] = {
    [SB_RERUN_SAME] = "the same",
    [SB_RERUN_NO_SCRIPTS] = "no scripts",
    [SB_RERUN_FORFEIT_ACCEPTED] = "forfeit accepted",
    [SB_RERUN_FLEET_ACCEPTED] = "fleet accepted",
    [SB_RERUN_DIFFERS] = "different",
    [SB_RERUN_MISSING_SOURCE] = "source missing",
    [SB_RERUN_IMPOSSIBLE] = "impossible",
};

/* Of one file. */
typedef struct tally {
    const char *path;
    long games;
    long statuses[SB_REPLAY_CALLED_OFF + 1];
    long reruns[SB_COUNT_OF(outcomes)];
    long half_reruns; /* of those that were the same, the ones with only one script */
    bool failed;
    char programs[4 * SB_MAX_NAME];     /* the first few that a rerun left out, each after ", " */
    char first_game[SB_MAX_NAME + 160]; /* in words, for a file that turns out to hold no other */
} tally;

typedef struct verifier {
    bool json;
    sb_verifier engine;
    tally file;
} verifier;

static sb_status print_json(const char *path, json_t *verdict, sb_error *error) {
    /* No longer path can have been opened. */
    char mended[PATH_MAX];
    sb_buffer text = {0};
    sb_json_write(&text,
                  sb_json_merge(json_pack("{ss}", "file", sb_mend_utf8(path, mended)), verdict),
                  SB_JSON_LINE);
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
    snprintf(out, capacity, "%s, %d event%s, %s%s%s%s%s", sb_replay_status_words[verdict->status],
             verdict->events, verdict->events == 1 ? "" : "s", state,
             unshown[finished * (sb_position_is_unshown(position, SB_SEAT_A) +
                                 2 * sb_position_is_unshown(position, SB_SEAT_B))],
             finished && !record->has_digest ? ", no digest" : "", unusual ? ", ending: " : "",
             unusual ? sb_end_words[position->end] : "");
}

static void note_program(tally *file, const sb_entrant *player) {
    char name[SB_MAX_NAME + 1];
    char item[sizeof name + 4];
    const size_t used = strlen(file->programs);
    snprintf(item, sizeof item, ", '%s'", sb_printable(player->name, name, sizeof name));
    if (!strstr(file->programs, item) && used + strlen(item) < sizeof file->programs) {
        stpcpy(file->programs + used, item);
    }
}

static sb_status take_game(const sb_record *record, void *context, bool *go_on, sb_error *error) {
    verifier *work = context;
    tally *file = &work->file;
    const sb_replay_status status = record->verdict.status;
    const sb_entrant *players = record->header.players;
    const sb_rerun *rerun = &work->engine.rerun;
    json_t *json = NULL;
    SB_TRY(sb_verify_record(&work->engine, record, work->json ? &json : NULL, error));
    *go_on = !ferror(stdout);
    file->failed |= !work->engine.passes;
    if (json) {
        return print_json(file->path, json, error);
    }
    file->games++;
    file->statuses[status]++;
    file->reruns[rerun->outcome]++;
    file->half_reruns +=
        rerun->outcome == SB_RERUN_SAME && players[0].scripted != players[1].scripted;
    for (int seat = 0; seat < 2 && rerun->outcome != SB_RERUN_NONE; seat++) {
        if (players[seat].is_program) {
            note_program(file, &players[seat]);
        }
    }
    if (status == SB_REPLAY_TORN || status == SB_REPLAY_INVALID) {
        print_fault(file, sb_replay_status_words[status], &record->verdict.fault);
    } else if (file->games == 1) {
        describe(record, file->first_game, sizeof file->first_game);
    }
    if (rerun->note.message[0]) {
        print_fault(file, "rerun", &rerun->note);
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
    for (size_t i = SB_RERUN_SAME; i < SB_COUNT_OF(outcomes); i++) {
        const long halves = i == SB_RERUN_SAME ? file->half_reruns : 0;
        print_share(file, &lead, file->reruns[i] - halves, outcomes[i]);
        print_share(file, &lead, halves, "the same for the one script");
    }
    printf("%s%s\n", file->programs[0] ? "; programs left out:" : "",
           file->programs + !!file->programs[0]);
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
    sum_up(&work->file);
    return status != SB_OK     ? cli_report(path, &error)
           : work->file.failed ? CLI_CHECK_FAILED
                               : CLI_DONE;
}

static int run(const cli_call *call) {
    const bool reruns = cli_has(call, "rerun");
    if (!reruns &&
        (cli_has(call, "bot") || cli_has(call, "instructions") || cli_has(call, "memory"))) {
        return cli_misuse(call->command, "--bot, --instructions and --memory need --rerun");
    }
    sb_services *services = NULL;
    sb_error error;
    if (reruns && cli_services_new(&services, &error) != SB_OK) {
        return cli_report(NULL, &error);
    }
    verifier work = {.json = cli_has(call, "json"), .engine.services = services};
    const bool ready =
        cli_budget(call, &work.engine.allowed) && cli_gather_sources(call, &work.engine.sources);
    int worst = ready ? CLI_DONE : CLI_UNUSABLE;
    for (int i = 0; ready && i < call->operand_count; i++) {
        const int status = verify_file(call->operands[i], &work);
        worst = status > worst ? status : worst;
    }
    sb_sources_free(&work.engine.sources);
    if (services) {
        services->free(services);
    }
    return worst;
}

const cli_command cli_verify_command = {
    .name = "verify",
    .operands = "FILE...",
    .summary = "Check every game in each replay file",
    .details = "A game is finished, called off, unfinished, torn (its last line is cut off) or\n"
               "invalid. Exits 1 if any is torn or invalid, or if its rerun fails.\n"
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
