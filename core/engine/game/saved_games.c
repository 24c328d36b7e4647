#include "game/saved_games.h"

#include "formats/json.h"

#include <stdlib.h>
#include <string.h>

static sb_status start_file(const sb_platform *platform, const char *name, sb_open_mode mode,
                            const sb_buffer *text, sb_stored **file, sb_error *error) {
    SB_TRY(platform->open(platform, name, mode, file, error));
    const sb_status status = text ? (*file)->append(*file, text->bytes, text->size, error) : SB_OK;
    if (status != SB_OK) {
        sb_stored_close(*file);
        *file = NULL;
    }
    return status;
}

static sb_status start_dated(const sb_platform *platform, const sb_buffer *text, sb_stored **file,
                             sb_error *error) {
    enum { MOST_FILES_A_SECOND = 10000 };
    struct tm at;
    platform->local_time(platform, platform->now(platform), &at);
    sb_buffer name = {0};
    sb_status status = SB_EXISTS;
    for (int number = 1; status == SB_EXISTS && number <= MOST_FILES_A_SECOND; number++) {
        sb_buffer_clear(&name);
        status = sb_own_name(platform, "", &name, error);
        sb_buffer_printf(&name, "%d-%02d-%02d-%02d%02d%02d", at.tm_year + 1900, at.tm_mon + 1,
                         at.tm_mday, at.tm_hour, at.tm_min, at.tm_sec);
        sb_buffer_printf(&name, number > 1 ? "-%d.yaml" : ".yaml", number);
        status = status == SB_OK ? sb_buffer_status(&name, error) : status;
        status = status == SB_OK ? start_file(platform, name.bytes, SB_OPEN_NEW, text, file, error)
                                 : status;
    }
    sb_buffer_free(&name);
    return status;
}

sb_status sb_start_save(const sb_platform *platform, const char *name, bool force,
                        const sb_buffer *text, sb_stored **file, sb_error *error) {
    *file = NULL;
    SB_TRY(text ? sb_buffer_status(text, error) : SB_OK);
    const sb_open_mode mode = force ? SB_OPEN_REPLACE : SB_OPEN_NEW;
    return name ? sb_fail_in(name, start_file(platform, name, mode, text, file, error), error)
                : sb_fail_in(platform->folder, start_dated(platform, text, file, error), error);
}

/* ---- The data folder's games ---- */

typedef struct dated_path {
    char *path;
    int64_t changed;
} dated_path;

typedef struct listing {
    const sb_platform *platform;
    sb_saved_games *list;
    bool (*stop)(void);
    sb_buffer games; /* these two become the list's */
    sb_buffer rows;
    const dated_path *file; /* the one being read */
    bool added;             /* `games` ends with that file's latest game */
} listing;

static sb_status add_file(const sb_listed *text, void *context, sb_error *error) {
    listing *work = context;
    const char *extension = strrchr(text->name, '.');
    if (!extension || strcmp(extension, ".yaml") != 0) {
        return SB_OK;
    }
    sb_buffer path = {0};
    sb_buffer *files = &work->list->files;
    files->failed |= sb_own_name(work->platform, text->name, &path, error) != SB_OK;
    sb_buffer_add(files, &(dated_path){path.bytes, text->changed}, sizeof(dated_path));
    if (files->failed) {
        sb_buffer_free(&path);
    }
    return sb_buffer_status(files, error);
}

static int latest_first(const void *first, const void *second) {
    const dated_path *left = first;
    const dated_path *right = second;
    return left->changed == right->changed  ? strcmp(right->path, left->path)
           : left->changed < right->changed ? 1
                                            : -1;
}

static sb_status add_game(const sb_record *record, void *context, bool *go_on, sb_error *error) {
    listing *work = context;
    *go_on = !work->stop || !work->stop();
    if (work->added) {
        sb_saved_game *before = (sb_saved_game *)(void *)(work->games.bytes + work->games.size) - 1;
        before->last = false;
        work->games.size -=
            (before->seats[0].scripted && before->seats[1].scripted) * sizeof *before;
    }
    work->added = record->verdict.status != SB_REPLAY_INVALID;
    if (!work->added) {
        work->list->faults++;
        return SB_OK;
    }
    const sb_position *position = &record->game.position;
    sb_saved_game game = {.path = work->file->path,
                          .changed = (time_t)(work->file->changed / 1000),
                          .number = record->verdict.game,
                          .last = true,
                          .finished = sb_position_is_finished(position),
                          .result = position->result,
                          .shots = position->log.shot_count,
                          .digest = record->digest};
    game.finished &= record->verdict.status != SB_REPLAY_TORN;
    memcpy(game.variant, record->header.variant.name, sizeof game.variant);
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        sb_saved_seat *taken = &game.seats[seat];
        sb_result_row row;
        memcpy(taken->name, record->header.players[seat].name, sizeof taken->name);
        taken->scripted = !sb_is_person(&record->header.players[seat]);
        taken->recorded = position->secrecy[seat] == SB_RECORDED;
        taken->counts =
            game.finished && sb_result_row_of(&record->header, &record->game, seat, &row);
        sb_buffer_add(&work->rows, &row, taken->counts * sizeof row);
    }
    sb_buffer_add(&work->games, &game, sizeof game);
    SB_TRY(sb_buffer_status(&work->rows, error));
    return sb_buffer_status(&work->games, error);
}

static sb_status read_files(listing *work, sb_error *error) {
    const sb_platform *platform = work->platform;
    SB_TRY(platform->folder ? platform->list(platform, platform->folder, add_file, work, error)
                            : SB_OK);
    dated_path *files = (void *)work->list->files.bytes;
    const size_t count = work->list->files.size / sizeof *files;
    if (count > 0) {
        qsort(files, count, sizeof *files, latest_first);
    }
    for (size_t i = 0; i < count && !(work->stop && work->stop()); i++) {
        sb_stored *file = NULL;
        work->file = &files[i];
        work->added = false;
        sb_status status = platform->open(platform, files[i].path, SB_OPEN_READ, &file, error);
        status = status == SB_OK ? sb_read_games(sb_input_of_stored(file), add_game, work, error)
                                 : status;
        sb_stored_close(file);
        SB_TRY(status == SB_NO_MEMORY ? status : SB_OK);
        work->list->faults += status != SB_OK;
    }
    return SB_OK;
}

/* The oldest of equal games is the one that counts. */
static sb_status discount_copies(sb_saved_games *list, sb_error *error) {
    json_t *digests = json_object();
    for (int i = list->count; i-- > 0;) {
        sb_saved_game *game = &list->games[i];
        game->copy = game->finished && json_object_get(digests, game->digest.hex);
        digests = game->finished ? sb_json_set(digests, game->digest.hex, json_null()) : digests;
    }
    for (int i = 0, row = 0; i < 2 * list->count; i++) {
        bool *counts = &list->games[i / 2].seats[i % 2].counts;
        row += *counts;
        *counts &= !list->games[i / 2].copy;
        if (*counts) {
            list->rows[list->row_count++] = list->rows[row - 1];
        }
    }
    const sb_status status = digests ? SB_OK : sb_fail_memory(error);
    json_decref(digests);
    return status;
}

sb_status sb_list_saved_games(const sb_platform *platform, sb_saved_games *list, bool (*stop)(void),
                              sb_error *error) {
    *list = (sb_saved_games){0};
    listing work = {.platform = platform, .list = list, .stop = stop};
    const sb_status status = read_files(&work, error);
    list->games = (void *)work.games.bytes;
    list->rows = (void *)work.rows.bytes;
    SB_TRY(status);
    list->count = (int)(work.games.size / sizeof *list->games);
    return discount_copies(list, error);
}

void sb_saved_games_free(sb_saved_games *list) {
    const dated_path *files = (void *)list->files.bytes;
    for (size_t i = 0; i < list->files.size / sizeof *files; i++) {
        free(files[i].path);
    }
    sb_buffer_free(&list->files);
    free(list->games);
    free(list->rows);
}

int sb_counted_seat(const sb_saved_game *game, const char *person) {
    for (int seat = 0; seat < 2; seat++) {
        if (game->seats[seat].counts && strcmp(game->seats[seat].name, person) == 0) {
            return seat;
        }
    }
    return -1;
}
