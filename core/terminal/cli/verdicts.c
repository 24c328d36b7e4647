#include "cli/verdicts.h"

#include "base/utf8.h"
#include "formats/yaml/quoting.h"
#include "rules/notation.h"

#include <jansson.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *json;
    const char *words;
} outcomes[] = {
    [SB_RERUN_SAME] = {"same", "the same"},
    [SB_RERUN_NO_SCRIPTS] = {"no_scripts", "no scripts"},
    [SB_RERUN_FORFEIT_ACCEPTED] = {"forfeit_accepted", "forfeit accepted"},
    [SB_RERUN_DIFFERS] = {"differs", "different"},
    [SB_RERUN_MISSING_SOURCE] = {"missing_source", "source missing"},
    [SB_RERUN_IMPOSSIBLE] = {"impossible", "impossible"},
};

static bool is_faulty(const sb_verdict *verdict) {
    return verdict->status == SB_REPLAY_TORN || verdict->status == SB_REPLAY_INVALID;
}

static json_t *number_or_null(long number) {
    return number > 0 ? json_integer(number) : json_null();
}

static const char *text_or_null(const char *text) {
    return *text ? text : NULL;
}

static json_t *rerun_as_json(const sb_rerun *rerun) {
    const sb_rerun *shown = rerun ? rerun : &(const sb_rerun){0};
    return json_pack("{s:s?, s:o, s:o, s:s?}", "rerun",
                     rerun ? outcomes[rerun->outcome].json : NULL, "rerun_event",
                     number_or_null(shown->event), "rerun_line", number_or_null(shown->note.line),
                     "rerun_note", text_or_null(shown->note.message));
}

/* What the file leaves unproved. */
static json_t *doubts_as_json(const sb_record *record) {
    const sb_position *position = &record->game.position;
    json_t *unshown = json_array();
    json_t *unsettled = json_array();
    int failed = 0;
    for (int seat = SB_SEAT_A; record->has_game && seat <= SB_SEAT_B; seat++) {
        if (sb_position_is_unshown(position, (sb_seat)seat)) {
            failed |= json_array_append_new(unshown, json_string(sb_seat_words[seat]));
        }
    }
    for (int i = 0; i < record->verdict.events; i++) {
        if (position->log.entries[i].unsettled) {
            failed |= json_array_append_new(unsettled, json_integer(record->event_lines[i]));
        }
    }
    json_t *doubts = json_pack("{s:o, s:o}", "unshown", unshown, "unsettled", unsettled);
    if (failed) {
        json_decref(doubts);
    }
    return failed ? NULL : doubts;
}

static sb_status print_json(const cli_verdicts *verdicts, const sb_record *record,
                            const sb_rerun *rerun, sb_error *error) {
    const sb_verdict *verdict = &record->verdict;
    /* No longer path can have been opened. */
    char mended[PATH_MAX];
    const bool won = verdict->status == SB_REPLAY_FINISHED && !record->game.position.drawn;
    json_t *line = json_pack(
        "{s:s, s:I, s:s, s:s?, s:i, s:o, s:s?}", "file", sb_mend_utf8(verdicts->path, mended),
        "game", (json_int_t)verdict->game, "status", sb_replay_status_words[verdict->status],
        "winner", won ? sb_seat_words[verdict->winner] : NULL, "events", verdict->events, "line",
        number_or_null(verdict->fault.line), "error", text_or_null(verdict->fault.message));
    const bool whole =
        line && (!verdicts->rerunning || json_object_update_new(line, rerun_as_json(rerun)) == 0) &&
        json_object_update_new(line, doubts_as_json(record)) == 0;
    char *text = whole ? json_dumps(line, JSON_ENSURE_ASCII) : NULL;
    json_decref(line);
    if (!text) {
        return sb_fail_memory(error);
    }
    puts(text);
    free(text);
    return SB_OK;
}

static void print_path(const cli_verdicts *verdicts) {
    char safe[PATH_MAX];
    printf("%s:", sb_printable(verdicts->path, safe, sizeof safe));
}

/* As compilers write it, so that editors can jump there. */
static void print_fault(const cli_verdicts *verdicts, const char *label, const sb_error *fault) {
    print_path(verdicts);
    if (fault->line > 0) {
        printf("%ld:", fault->line);
    }
    if (fault->line > 0 && fault->column > 0) {
        printf("%ld:", fault->column);
    }
    printf(" game %ld: %s: %s\n", verdicts->games, label, fault->message);
}

static void describe(const sb_record *record, char *out, size_t capacity) {
    static const char *const unshown[] = {"", ", a's fleet not shown", ", b's fleet not shown",
                                          ", neither fleet shown"};
    const sb_verdict *verdict = &record->verdict;
    const sb_position *position = &record->game.position;
    const bool finished = verdict->status == SB_REPLAY_FINISHED;
    const bool over = position->phase == SB_OVER;
    const sb_seat owing = sb_position_owes_showing(position, SB_SEAT_A) ? SB_SEAT_A : SB_SEAT_B;
    const sb_seat seat = finished ? verdict->winner : over ? owing : position->turn;
    char name[SB_MAX_NAME + 1];
    char state[sizeof name + 32] = "a draw";
    if (verdict->status == SB_REPLAY_CALLED_OFF) {
        strcpy(state, "no result");
    } else if (!finished || !position->drawn) {
        snprintf(state, sizeof state, "%s (%s) %s", sb_seat_words[seat],
                 sb_printable(record->header.players[seat].name, name, sizeof name),
                 finished ? "wins"
                 : over   ? "is to show"
                          : "is to act");
    }
    snprintf(out, capacity, "%s, %d event%s, %s%s%s", sb_replay_status_words[verdict->status],
             verdict->events, verdict->events == 1 ? "" : "s", state,
             unshown[finished * (sb_position_is_unshown(position, SB_SEAT_A) +
                                 2 * sb_position_is_unshown(position, SB_SEAT_B))],
             finished && !record->has_digest ? ", no digest" : "");
}

sb_status cli_verdicts_add(cli_verdicts *verdicts, const sb_record *record, const sb_rerun *rerun,
                           sb_error *error) {
    const sb_verdict *verdict = &record->verdict;
    verdicts->games++;
    verdicts->statuses[verdict->status]++;
    if (rerun) {
        verdicts->reruns[rerun->outcome]++;
    }
    if (verdicts->json) {
        return print_json(verdicts, record, rerun, error);
    }
    if (is_faulty(verdict)) {
        print_fault(verdicts, sb_replay_status_words[verdict->status], &verdict->fault);
    } else if (verdicts->games == 1) {
        describe(record, verdicts->first_game, sizeof verdicts->first_game);
    }
    if (rerun && rerun->note.message[0]) {
        print_fault(verdicts, "rerun", &rerun->note);
    }
    return SB_OK;
}

static void print_share(const cli_verdicts *verdicts, const char **lead, long count,
                        const char *words) {
    if (count == 0) {
        return;
    }
    fputs(*lead, stdout);
    if (verdicts->games > 1) {
        printf("%ld ", count);
    }
    fputs(words, stdout);
    *lead = ", ";
}

void cli_verdicts_sum_up(const cli_verdicts *verdicts) {
    if (verdicts->json || (verdicts->games <= 1 && !verdicts->first_game[0])) {
        return;
    }
    print_path(verdicts);
    const char *lead = ": ";
    if (verdicts->games == 1) {
        printf(" %s", verdicts->first_game);
    } else {
        printf(" %ld games", verdicts->games);
        for (size_t i = 0; i < SB_COUNT_OF(verdicts->statuses); i++) {
            print_share(verdicts, &lead, verdicts->statuses[i], sb_replay_status_words[i]);
        }
    }
    lead = "; rerun: ";
    for (size_t i = 0; i < SB_COUNT_OF(outcomes); i++) {
        print_share(verdicts, &lead, verdicts->reruns[i], outcomes[i].words);
    }
    putchar('\n');
}

bool cli_verdicts_passed(const cli_verdicts *verdicts) {
    const long *reruns = verdicts->reruns;
    return !verdicts->statuses[SB_REPLAY_TORN] && !verdicts->statuses[SB_REPLAY_INVALID] &&
           !reruns[SB_RERUN_DIFFERS] && !reruns[SB_RERUN_MISSING_SOURCE] &&
           !reruns[SB_RERUN_IMPOSSIBLE];
}
