/* The command `verify`: a verdict on each game, as text or JSON. */
#include "game/verify.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "cli/services.h"
#include "console/locale.h"
#include "formats/yaml/text.h"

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

static void print_fault(const tally *file, const char *label, const sb_error *fault) {
    cli_print_line("%s: game %ld: %s: %s", cli_place_of(file->path, fault).text, file->games, label,
                   fault->message);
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
    const char *state =
        finished && !sb_position_is_won(position)
            ? (position->result == SB_DRAW ? "a draw" : "no result")
            : console_format("%s (%s) %s", sb_seat_words[seat], record->header.players[seat].name,
                             finished ? "wins"
                             : over   ? "is to show"
                                      : "is to act");
    const bool unusual = finished && position->end != SB_END_SUNK;
    snprintf(out, capacity, "%s, %d event%s, %s%s%s%s%s", sb_replay_status_words[verdict->status],
             verdict->events, cli_plural((uint64_t)verdict->events), state,
             unshown[finished * (sb_position_is_unshown(position, SB_SEAT_A) +
                                 2 * sb_position_is_unshown(position, SB_SEAT_B))],
             finished && !record->has_digest ? ", no digest" : "", unusual ? ", ending: " : "",
             unusual ? sb_end_words[position->end] : "");
}

static void note_program(tally *file, const sb_entrant *player) {
    const char *item = console_format(", '%s'", player->name);
    const size_t used = strlen(file->programs);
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
        char mended[PATH_MAX]; /* no longer path can have been opened */
        cli_print_json(
            sb_json_merge(json_pack("{ss}", "file", sb_mend_utf8(file->path, mended)), json));
        return SB_OK;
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
    if (cli_is_faulty(record)) {
        print_fault(file, sb_replay_status_words[status], &record->verdict.fault);
    } else if (file->games == 1) {
        describe(record, file->first_game, sizeof file->first_game);
    }
    if (rerun->note.message[0]) {
        print_fault(file, "rerun", &rerun->note);
    }
    return SB_OK;
}

static void add_share(sb_buffer *shares, const tally *file, long count, const char *words) {
    if (count > 0) {
        sb_buffer_printf(shares, "%s%s%s", shares->size > 0 ? ", " : "",
                         file->games > 1 ? console_format("%ld ", count) : "", words);
    }
}

static void sum_up(const tally *file) {
    sb_buffer *statuses = console_text();
    sb_buffer *reruns = console_text();
    for (size_t i = 0; i < SB_COUNT_OF(file->statuses); i++) {
        add_share(statuses, file, file->statuses[i], sb_replay_status_words[i]);
    }
    for (size_t i = SB_RERUN_SAME; i < SB_COUNT_OF(outcomes); i++) {
        const long halves = i == SB_RERUN_SAME ? file->half_reruns : 0;
        add_share(reruns, file, file->reruns[i] - halves, outcomes[i]);
        add_share(reruns, file, halves, "the same for the one script");
    }
    cli_print_line(
        "%s: %s%s%s%s%s", file->path,
        file->games == 1 ? file->first_game
                         : console_format("%ld games: %s", file->games, sb_buffer_string(statuses)),
        reruns->size > 0 ? "; rerun: " : "", sb_buffer_string(reruns),
        file->programs[0] ? "; programs left out:" : "", file->programs + !!file->programs[0]);
}

static int verify_file(const char *path, verifier *work) {
    sb_error error;
    work->file = (tally){.path = path};
    const sb_status status = cli_read_games(path, false, take_game, work, &error);
    if (work->file.games > 1 || work->file.first_game[0]) {
        sum_up(&work->file);
    }
    if (status != SB_OK) {
        cli_report(path, &error);
    }
    return status != SB_OK ? CLI_UNUSABLE : work->file.failed ? CLI_CHECK_FAILED : CLI_DONE;
}

static int run(const cli_call *call) {
    static verifier work;
    const bool reruns = cli_has(call, "rerun");
    cli_insist(call,
               reruns || !(cli_has(call, "bot") || cli_has(call, "instructions") ||
                           cli_has(call, "memory")),
               "--bot, --instructions and --memory need --rerun");
    work.json = cli_has(call, "json");
    work.engine.services = reruns ? cli_services() : NULL;
    work.engine.allowed = cli_budget(call);
    cli_gather_sources(call, &work.engine.sources);
    int worst = CLI_DONE;
    for (int i = 0; i < call->operand_count; i++) {
        const int status = verify_file(call->operands[i], &work);
        worst = status > worst ? status : worst;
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
