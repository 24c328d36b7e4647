/* Replay files: verdicts are in order and in place, and what is accepted is written and read back
 * as the same game. */
#include "formats/replay/reader.h"
#include "formats/replay/writer.h"
#include "shortcut.h"

#include <stdlib.h>
#include <string.h>

typedef struct progress {
    off_t size;
    off_t end;
    long line;
} progress;

static void insist(bool condition) {
    if (!condition) {
        abort();
    }
}

static void read_games(const void *bytes, size_t size, sb_record_handler *handler, void *context) {
    const sb_status status = sb_read_games(sb_input_of_text(bytes, size), handler, context, NULL);
    insist(status == SB_OK || status == SB_INVALID);
}

static sb_status write_again(const sb_record *record, void *out, bool *go_on, sb_error *error) {
    insist(record->verdict.status <= SB_REPLAY_UNFINISHED && *go_on);
    sb_write_game(out, &record->header, &record->game);
    return sb_buffer_status(out, error);
}

static sb_status check_record(const sb_record *record, void *context, bool *go_on,
                              sb_error *error) {
    progress *file = context;
    const sb_verdict *verdict = &record->verdict;
    const bool faulty = verdict->status >= SB_REPLAY_TORN;
    insist(*go_on && file->end <= record->start && record->start <= record->end &&
           record->end <= file->size && file->line <= record->first_line);
    insist(faulty ? verdict->fault.line >= record->first_line && verdict->fault.message[0]
                  : verdict->fault.line == 0 && !verdict->fault.message[0]);
    insist(record->has_game || verdict->status == SB_REPLAY_INVALID);
    file->end = record->end;
    file->line = record->first_line;
    if (!record->has_game) {
        return SB_OK;
    }
    sb_buffer first = {0};
    sb_buffer second = {0};
    sb_write_game(&first, &record->header, &record->game);
    read_games(first.bytes, first.size, write_again, &second);
    insist(strcmp(first.bytes, sb_buffer_string(&second)) == 0);
    const sb_status status = sb_buffer_status(&first, error);
    sb_buffer_free(&first);
    sb_buffer_free(&second);
    return status;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size > 0) {
        insist(shortcut_agrees((const char *)data, size, &(bool){false}));
        read_games(data, size, check_record, &(progress){.size = (off_t)size});
    }
    return 0;
}
