#include "game/load.h"

#include <string.h>

static sb_status read_until(sb_reader *reader, long number, sb_sources *sources, sb_record *record,
                            sb_error *error) {
    long games = 0;
    while (number == SB_LAST_GAME || games < number) {
        bool found = false;
        SB_TRY(sb_reader_next(reader, record, &found, error));
        if (!found) {
            break;
        }
        games++;
        if (sources && record->has_game) {
            SB_TRY(sb_sources_add_game(sources, &record->header, error));
        }
    }
    if (games == 0) {
        return sb_fail(error, SB_INVALID, "the file holds no game");
    }
    if (games < number) {
        return sb_fail(error, SB_INVALID, "there is no game %ld: the file holds %ld", number,
                       games);
    }
    const sb_error *fault = &record->verdict.fault;
    return record->has_game
               ? SB_OK
               : sb_fail_at(error, SB_INVALID, fault->line, fault->column, "%s", fault->message);
}

sb_status sb_load_game_from(sb_input input, long number, sb_sources *sources, sb_record **record,
                            sb_error *error) {
    *record = NULL;
    sb_reader *reader = NULL;
    SB_TRY(sb_reader_new(input, &reader, error));
    sb_status status = sb_record_new(record, error);
    if (status == SB_OK) {
        status = read_until(reader, number, sources, *record, error);
        if (status != SB_OK) {
            sb_record_free(*record);
            *record = NULL;
        }
    }
    sb_reader_free(reader);
    return status;
}

sb_status sb_load_game(const char *path, long number, sb_sources *sources, sb_record **record,
                       sb_error *error) {
    *record = NULL;
    if (strcmp(path, "-") == 0) {
        return sb_load_game_from(sb_input_of_file(stdin), number, sources, record, error);
    }
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return sb_fail_system(error, "cannot read");
    }
    const sb_status status =
        sb_load_game_from(sb_input_of_file(file), number, sources, record, error);
    fclose(file);
    return status;
}
