#include "formats/replay/record.h"

#include <stdlib.h>

const char *const sb_replay_status_words[6] = {"finished", "unfinished", "torn",
                                               "invalid",  "finished",   "called_off"};

sb_status sb_record_new(sb_record **record, sb_error *error) {
    *record = calloc(1, sizeof **record);
    return *record ? SB_OK : sb_fail_memory(error);
}

void sb_record_free(sb_record *record) {
    if (record) {
        sb_buffer_free(&record->notes.list);
        sb_buffer_free(&record->sources[SB_SEAT_A]);
        sb_buffer_free(&record->sources[SB_SEAT_B]);
        free(record);
    }
}
