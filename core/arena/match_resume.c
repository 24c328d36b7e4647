#include "arena/match_resume.h"

#include "formats/replay/reader.h"
#include "formats/replay/writer.h"
#include "rules/ruleset.h"

#include <inttypes.h>
#include <string.h>

typedef struct scan {
    sb_match *match;
    bool has_seed;
    FILE *stream;
    sb_reader *reader;
    sb_record *record;
    sb_record *next; /* read ahead, since only the last game may be cut off */
    sb_buffer expected;
} scan;

#define refuse(record, error, ...)                                                                 \
    sb_fail_at(error, SB_INVALID, (record)->first_line, 0, "cannot resume: " __VA_ARGS__)

static sb_status compare_entrants(const sb_record *record, const sb_entrant *saved,
                                  const sb_entrant *wanted, sb_error *error) {
    if (strcmp(saved->name, wanted->name) != 0) {
        return refuse(record, error, "a different match: it has '%s' where this one has '%s'",
                      saved->name, wanted->name);
    }
    if (strcmp(saved->script.hex, wanted->script.hex) != 0) {
        return refuse(record, error, "a different match: the script of '%s' has changed since",
                      saved->name);
    }
    if (saved->budget.instructions != wanted->budget.instructions ||
        saved->budget.memory != wanted->budget.memory) {
        return refuse(record, error,
                      "a different match: it has --instructions %" PRIu64 " --memory %" PRIu64,
                      saved->budget.instructions, saved->budget.memory);
    }
    if (!saved->source.text != !wanted->source.text) {
        return refuse(record, error, "it was saved %s --no-source",
                      saved->source.text ? "without" : "with");
    }
    return SB_OK;
}

static sb_status compare_seeds(scan *at, sb_error *error) {
    const sb_header *saved = &at->record->header;
    uint64_t seed;
    if (!saved->in_match || !sb_match_id_seed(saved->match_id, &seed)) {
        return refuse(at->record, error, "this game is not from a match");
    }
    if (!at->has_seed) {
        sb_match_reseed(at->match, seed);
        at->has_seed = true;
    }
    return seed == at->match->seed
               ? SB_OK
               : refuse(at->record, error, "a different match: it has --seed %" PRIu64, seed);
}

/* The id alone would tell another match; the rest is to say what differs. */
static sb_status compare_headers(scan *at, sb_error *error) {
    const sb_record *record = at->record;
    const sb_header *saved = &record->header;
    sb_header wanted;
    SB_TRY(compare_seeds(at, error));
    sb_match_saved_header(at->match, at->match->totals.games, &wanted);
    if (!sb_ruleset_equal(&saved->variant.rules, &wanted.variant.rules)) {
        return refuse(record, error, "a different match: its rules, named '%s', are not these",
                      saved->variant.name);
    }
    if (saved->match_game != wanted.match_game) {
        return refuse(record, error,
                      "it has game %" PRIu64 " where this run has game %" PRIu64
                      "; give the same --shard and --games as before",
                      saved->match_game, wanted.match_game);
    }
    for (int seat = 0; seat < 2; seat++) {
        SB_TRY(compare_entrants(record, &saved->players[seat], &wanted.players[seat], error));
    }
    if (strcmp(saved->match_id, wanted.match_id) != 0 || saved->seed != wanted.seed) {
        return refuse(record, error,
                      "a different match: its list of players, --series, --gauntlet or its "
                      "variant's name is not this");
    }
    return SB_OK;
}

static sb_status refuse_damage(const sb_record *record, sb_error *error) {
    const sb_error *fault = &record->verdict.fault;
    const bool has_fault = record->verdict.status >= SB_REPLAY_TORN;
    return sb_fail_at(error, SB_INVALID, has_fault ? fault->line : record->first_line, 0,
                      "cannot resume: %s", has_fault ? fault->message : "this game is not whole");
}

/* Only what this run would have written may be dropped: the file could be anything. */
static sb_status check_stump(scan *at, sb_error *error) {
    sb_header wanted;
    sb_match_saved_header(at->match, at->match->totals.games, &wanted);
    sb_write_header(&at->expected, &wanted);
    SB_TRY(sb_buffer_status(&at->expected, error));
    if (fseeko(at->stream, at->record->start, SEEK_SET) != 0) {
        return sb_fail_system(error, "cannot read");
    }
    /* Memories are not known yet, so in a series only what comes before the players is compared. */
    if (at->match->schedule.series) {
        at->expected.size =
            (size_t)(strstr(at->expected.bytes, "\nplayers:\n") - at->expected.bytes);
    }
    size_t same = 0;
    int byte = getc(at->stream);
    while (same < at->expected.size && byte == (unsigned char)at->expected.bytes[same]) {
        byte = getc(at->stream);
        same++;
    }
    /* After a power cut, what was never written may read as zeros. */
    while (byte == 0 && (same > 0 || at->record->start > 0)) {
        byte = getc(at->stream);
    }
    if (ferror(at->stream)) {
        return sb_fail_system(error, "cannot read");
    }
    if (byte == EOF || same == at->expected.size) {
        return SB_OK;
    }
    return refuse(at->record, error, "%s",
                  at->has_seed ? "what starts here is not this match's next game"
                               : "it has no game to take the seed from; give --seed, or start "
                                 "again with --force in place of --resume");
}

static sb_status take_game(scan *at, bool is_last, sb_error *error) {
    const sb_record *record = at->record;
    sb_match *match = at->match;
    const bool is_whole = record->verdict.status == SB_REPLAY_FINISHED && record->has_digest &&
                          !record->lacks_line_end;
    if (!is_whole && !is_last) {
        return refuse_damage(record, error);
    }
    if (sb_match_is_over(match)) {
        return refuse(record, error,
                      "it goes on past the %" PRIu64
                      " games of this run; give the same --games and --sprt as before",
                      match->totals.games);
    }
    SB_TRY(record->has_game ? compare_headers(at, error) : check_stump(at, error));
    if (!is_whole) {
        return sb_save_file_truncate(match->file, record->start, error);
    }
    sb_outcome outcome = sb_schedule_game(&match->schedule, match->totals.games);
    sb_outcome_read(&outcome, &record->game.position);
    sb_totals_add(&match->totals, &outcome);
    return SB_OK;
}

static sb_status take_games(scan *at, sb_error *error) {
    bool found;
    SB_TRY(sb_save_file_read(at->match->file, &at->stream, error));
    SB_TRY(sb_record_new(&at->record, error));
    SB_TRY(sb_record_new(&at->next, error));
    SB_TRY(sb_reader_new(sb_input_of_file(at->stream), &at->reader, error));
    SB_TRY(sb_reader_next(at->reader, at->next, &found, error));
    if (!found && ftello(at->stream) > 0) {
        return sb_fail(error, SB_INVALID, "cannot resume: it holds something, but no game");
    }
    while (found) {
        sb_record *spare = at->record;
        at->record = at->next;
        at->next = spare;
        SB_TRY(sb_reader_next(at->reader, at->next, &found, error));
        SB_TRY(take_game(at, !found, error));
    }
    return SB_OK;
}

sb_status sb_match_resume(sb_match *match, bool seed_is_given, sb_error *error) {
    scan at = {.match = match, .has_seed = seed_is_given};
    const sb_status status = take_games(&at, error);
    sb_reader_free(at.reader);
    sb_record_free(at.record);
    sb_record_free(at.next);
    sb_buffer_free(&at.expected);
    if (at.stream) {
        fclose(at.stream);
    }
    return status;
}
