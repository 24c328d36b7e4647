#include "formats/replay/reader.h"

#include "formats/replay/audit.h"
#include "formats/replay/splitter.h"
#include "formats/yaml/fields.h"
#include "formats/yaml/text.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

struct sb_reader {
    sb_splitter splitter;
    sb_auditor auditor;
    long games;
};

sb_status sb_reader_new(sb_input input, sb_reader **reader, sb_error *error) {
    *reader = NULL;
    if (sodium_init() < 0) {
        return sb_fail(error, SB_IO, "libsodium could not start");
    }
    *reader = calloc(1, sizeof **reader);
    if (!*reader) {
        return sb_fail_memory(error);
    }
    sb_splitter_start(&(*reader)->splitter, input);
    return SB_OK;
}

void sb_reader_free(sb_reader *reader) {
    if (reader) {
        sb_splitter_free(&reader->splitter);
        sb_auditor_free(&reader->auditor);
        free(reader);
    }
}

/* Gives the verdict on the passage as far as `end`. */
static sb_status judge(sb_reader *reader, const sb_passage *passage, sb_file_place end,
                       sb_record *record, sb_error *error) {
    const sb_audit_text text = {passage->text + passage->start.at, end.at - passage->start.at,
                                passage->start.line,
                                passage->excess.status == SB_OK ? NULL : &passage->excess};
    sb_verdict *verdict = &record->verdict;
    *verdict = (sb_verdict){.game = reader->games};
    const sb_status status = sb_audit(&reader->auditor, text, record, &verdict->fault);
    if (status == SB_NO_MEMORY) {
        return sb_fail_memory(error);
    }
    const bool over = record->has_game && sb_position_is_finished(&record->game.position);
    verdict->status = status != SB_OK                                 ? SB_REPLAY_INVALID
                      : !over                                         ? SB_REPLAY_UNFINISHED
                      : record->game.position.result == SB_CALLED_OFF ? SB_REPLAY_CALLED_OFF
                                                                      : SB_REPLAY_FINISHED;
    verdict->winner = over ? record->game.position.winner : SB_SEAT_A;
    verdict->events = record->has_game ? sb_referee_event_count(&record->game) : 0;
    record->first_line = passage->start.line;
    record->start = passage->start.offset;
    record->end = end.offset;
    return SB_OK;
}

/* "a fires C1 sunk" may be what is left of "a fires C1 sunk, D4 unfired". */
static bool last_volley_could_go_on(const sb_referee *game) {
    const sb_entry *entry = &game->position.log.entries[game->position.log.entry_count - 1];
    if (entry->kind != SB_MOVE_FIRE || entry->shot_count == game->position.allowance) {
        return false;
    }
    const sb_board *enemy = &game->position.boards[sb_other_seat((sb_seat)entry->seat)];
    int uncalled = 0;
    for (sb_cell cell = 0; sb_on_grid(&game->position.rules, cell);
         cell = sb_next_cell(&game->position.rules, cell)) {
        uncalled += !sb_mark_is_shot(sb_board_mark(enemy, cell));
    }
    for (int i = 0; i < entry->shot_count; i++) {
        uncalled -= game->position.log.shots[entry->first_shot + i].answer == SB_UNFIRED;
    }
    return uncalled > 0;
}

/* Whether a last line with no line end cannot have been cut from another. The record is of the game
 * with that line. */
static bool last_line_counts(const sb_reader *reader, const sb_record *record, const char *line) {
    const sb_node *root = sb_document_root(&reader->auditor.document);
    if (record->verdict.status == SB_REPLAY_INVALID) {
        return false;
    }
    /* A closing brace shows that the game is whole, and a comment is no part of it. */
    if (!root->bare || line[strspn(line, " \t")] == '#' || sb_is_yaml_trimming(line)) {
        return true;
    }
    if (record->verdict.status == SB_REPLAY_UNFINISHED) {
        return false;
    }
    const sb_node *last = sb_after(root) - 1;
    if (last == sb_find_value(root, "result") || last == sb_find_value(root, "digest")) {
        return true;
    }
    const sb_node *events = sb_find_value(root, "events");
    if (last == sb_after(events) - 1) {
        return record->header.format == 1 && !last_volley_could_go_on(&record->game);
    }
    /* Only another tool puts the variant last, and such a file is written in one go. */
    const sb_node *variant = sb_find_value(root, "variant");
    return variant && variant > events;
}

static sb_status judge_unended(sb_reader *reader, const sb_passage *passage, sb_record *record,
                               sb_error *error) {
    const long line = passage->whole_end.line;
    sb_verdict *verdict = &record->verdict;
    SB_TRY(judge(reader, passage, passage->end, record, error));
    record->lacks_line_end =
        last_line_counts(reader, record, passage->text + passage->whole_end.at);
    const bool bad_header = !record->has_game && verdict->fault.line < line;
    if (record->lacks_line_end || bad_header || line == passage->start.line) {
        return SB_OK;
    }
    SB_TRY(judge(reader, passage, passage->whole_end, record, error));
    if (verdict->status != SB_REPLAY_INVALID || !record->has_game) {
        verdict->status = record->has_game ? SB_REPLAY_TORN : SB_REPLAY_INVALID;
        sb_error_set(&verdict->fault, SB_INVALID, line, 0,
                     "the last line is cut off; a line end may be all that is missing");
    }
    return SB_OK;
}

sb_status sb_reader_next(sb_reader *reader, sb_record *record, bool *found, sb_error *error) {
    sb_passage passage;
    SB_TRY(sb_splitter_next(&reader->splitter, &passage, found, error));
    if (!*found) {
        return SB_OK;
    }
    reader->games++;
    record->lacks_line_end = false;
    return passage.whole_end.at < passage.end.at
               ? judge_unended(reader, &passage, record, error)
               : judge(reader, &passage, passage.end, record, error);
}

static sb_status visit_games(sb_reader *reader, sb_record *record, sb_record_handler *handler,
                             void *context, sb_error *error) {
    for (bool go_on = true; go_on;) {
        SB_TRY(sb_reader_next(reader, record, &go_on, error));
        if (go_on) {
            SB_TRY(handler(record, context, &go_on, error));
        }
    }
    return reader->games > 0 ? SB_OK : sb_fail(error, SB_INVALID, "the file holds no game");
}

sb_status sb_read_games(sb_input input, sb_record_handler *handler, void *context,
                        sb_error *error) {
    sb_reader *reader = NULL;
    sb_record *record = NULL;
    SB_TRY(sb_reader_new(input, &reader, error));
    sb_status status = sb_record_new(&record, error);
    if (status == SB_OK) {
        status = visit_games(reader, record, handler, context, error);
    }
    sb_record_free(record);
    sb_reader_free(reader);
    return status;
}
