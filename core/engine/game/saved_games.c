#include "game/saved_games.h"

#include <limits.h>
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
    sb_auto_buffer name = {0};
    sb_status status = SB_EXISTS;
    for (int number = 1; status == SB_EXISTS && number <= MOST_FILES_A_SECOND; number++) {
        sb_buffer_clear(&name);
        SB_TRY(sb_own_name(platform, "", &name, error));
        sb_buffer_printf(&name, "%d-%02d-%02d-%02d%02d%02d", at.tm_year + 1900, at.tm_mon + 1,
                         at.tm_mday, at.tm_hour, at.tm_min, at.tm_sec);
        sb_buffer_printf(&name, number > 1 ? "-%d.yaml" : ".yaml", number);
        SB_TRY(sb_buffer_status(&name, error));
        status = start_file(platform, name.bytes, SB_OPEN_NEW, text, file, error);
    }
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

typedef struct listing {
    const sb_platform *platform;
    sb_saved_games *list;
    bool (*stop)(void);
    sb_buffer games; /* becomes the list's */
    /* Of the file being read. */
    const char *path;
    int64_t changed;
    bool added; /* `games` ends with its latest game */
} listing;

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
    sb_saved_game game = {
        .path = work->path,
        .changed = (time_t)(work->changed / 1000),
        .milliseconds = (int)(work->changed % 1000),
        .number = record->verdict.game,
        .last = true,
        .finished = sb_position_is_finished(position),
        .result = position->result,
        .shots = position->log.shot_count,
    };
    game.finished &= record->verdict.status != SB_REPLAY_TORN;
    game.digest = game.finished ? record->digest : game.digest;
    memcpy(game.variant, record->header.variant.name, sizeof game.variant);
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        sb_saved_seat *taken = &game.seats[seat];
        memcpy(taken->name, record->header.players[seat].name, sizeof taken->name);
        taken->scripted = !sb_is_person(&record->header.players[seat]);
        taken->recorded = position->secrecy[seat] == SB_RECORDED;
        taken->counts =
            game.finished && sb_result_row_of(&record->header, &record->game, seat, &taken->row);
    }
    sb_buffer_add(&work->games, &game, sizeof game);
    return sb_buffer_status(&work->games, error);
}

static sb_status add_file(const sb_listed *text, void *context, sb_error *error) {
    listing *work = context;
    const char *extension = strrchr(text->name, '.');
    if (!extension || strcmp(extension, ".yaml") != 0 || (work->stop && work->stop())) {
        return SB_OK;
    }
    char name[PATH_MAX];
    snprintf(name, sizeof name, "%s/%s", work->platform->folder, text->name);
    json_t *path = json_string_nocheck(name);
    if (json_array_append_new(work->list->paths, path) != 0) {
        return sb_fail_memory(error);
    }
    work->path = json_string_value(path);
    work->changed = text->changed;
    work->added = false;
    sb_auto_stored *file = NULL;
    sb_status status = work->platform->open(work->platform, name, SB_OPEN_READ, &file, error);
    status =
        status == SB_OK ? sb_read_games(sb_input_of_stored(file), add_game, work, error) : status;
    work->list->faults += status != SB_OK;
    return status == SB_NO_MEMORY ? status : SB_OK;
}

static int latest_first(const void *first, const void *second) {
    const sb_saved_game *left = first;
    const sb_saved_game *right = second;
    return left->changed != right->changed             ? (left->changed < right->changed ? 1 : -1)
           : left->milliseconds != right->milliseconds ? right->milliseconds - left->milliseconds
           : left->path != right->path                 ? strcmp(right->path, left->path)
                                                       : (int)(left->number - right->number);
}

sb_status sb_list_saved_games(const sb_platform *platform, sb_saved_games *list, bool (*stop)(void),
                              sb_error *error) {
    *list = (sb_saved_games){.paths = json_array()};
    listing work = {.platform = platform, .list = list, .stop = stop};
    const sb_status status =
        platform->folder ? platform->list(platform, platform->folder, add_file, &work, error)
                         : SB_OK;
    list->games = (void *)work.games.bytes;
    const size_t count = work.games.size / sizeof *list->games;
    if (status != SB_OK || count == 0) {
        return status;
    }
    qsort(list->games, count, sizeof *list->games, latest_first);
    list->rows = malloc(2 * count * sizeof *list->rows);
    /* The oldest of equal games is the one that counts. */
    json_auto_t *oldest = json_object();
    for (size_t i = 0; i < count; i++) {
        oldest = sb_json_set(oldest, list->games[i].digest.hex, json_integer((json_int_t)i));
    }
    for (int i = 0; oldest && list->rows && i < (int)count; list->count = ++i) {
        sb_saved_game *game = &list->games[i];
        for (sb_saved_seat *seat = game->seats; seat < game->seats + 2; seat++) {
            seat->counts &= json_integer_value(json_object_get(oldest, game->digest.hex)) == i;
            list->rows[list->row_count] = seat->row;
            list->row_count += seat->counts;
        }
    }
    return list->count > 0 ? SB_OK : sb_fail_memory(error);
}

void sb_saved_games_free(sb_saved_games *list) {
    json_decref(list->paths);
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
