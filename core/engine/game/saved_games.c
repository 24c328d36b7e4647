#include "game/saved_games.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct reading {
    sb_saved_games *list;
    bool (*stop)(void);
    const char *path;
    time_t changed;
    bool added; /* the list ends with this file's latest game */
} reading;

static void summarise(const sb_record *record, sb_saved_game *game) {
    const sb_position *position = &record->game.position;
    game->number = record->verdict.game;
    game->finished = record->verdict.status == SB_REPLAY_FINISHED;
    game->drawn = position->drawn;
    game->winner = position->winner;
    game->shots = position->log.shot_count;
    game->width = position->rules.width;
    game->height = position->rules.height;
    game->digest = record->digest;
    memcpy(game->variant, record->header.variant.name, sizeof game->variant);
    for (int i = 0; i < 2; i++) {
        sb_saved_seat *seat = &game->seats[i];
        memcpy(seat->name, record->header.players[i].name, sizeof seat->name);
        seat->scripted = record->header.players[i].scripted;
        seat->recorded = position->secrecy[i] == SB_RECORDED;
        seat->ships = sb_fleet_ship_cells(&record->game.fleets[i]);
    }
    for (int i = 0; i < position->log.entry_count; i++) {
        const sb_entry *entry = &position->log.entries[i];
        game->seats[entry->seat].hinted |= entry->kind == SB_MOVE_HINT;
    }
}

static sb_status add_game(const sb_record *record, void *context, bool *go_on, sb_error *error) {
    reading *work = context;
    sb_saved_games *list = work->list;
    *go_on = !work->stop || !work->stop();
    if (work->added) {
        sb_saved_game *before = &list->games[list->count - 1];
        before->last = false;
        list->count -= before->seats[0].scripted && before->seats[1].scripted;
    }
    work->added = record->verdict.status != SB_REPLAY_INVALID;
    if (!work->added) {
        list->faults++;
        return SB_OK;
    }
    if (list->count == list->capacity) {
        const int capacity = 2 * list->capacity + 16;
        sb_saved_game *games = realloc(list->games, (size_t)capacity * sizeof *games);
        if (!games) {
            return sb_fail_memory(error);
        }
        list->games = games;
        list->capacity = capacity;
    }
    sb_saved_game *game = &list->games[list->count++];
    *game = (sb_saved_game){.path = work->path, .changed = work->changed, .last = true};
    summarise(record, game);
    return SB_OK;
}

static sb_status read_file(reading *work, sb_error *error) {
    struct stat about;
    FILE *file =
        stat(work->path, &about) == 0 && S_ISREG(about.st_mode) ? fopen(work->path, "rbe") : NULL;
    if (!file) {
        return sb_fail_system(error, "cannot read");
    }
    work->changed = about.st_mtime;
    const sb_status status = sb_read_games(sb_input_of_file(file), add_game, work, error);
    fclose(file);
    return status;
}

typedef struct fingerprint {
    sb_hex digest;
    int index;
} fingerprint;

/* The oldest of equal games comes first. */
static int compare_fingerprints(const void *first, const void *second) {
    const fingerprint *left = first;
    const fingerprint *right = second;
    const int order = strcmp(left->digest.hex, right->digest.hex);
    return order != 0 ? order : right->index - left->index;
}

static sb_status mark_copies(sb_saved_games *list, sb_error *error) {
    fingerprint *sorted = calloc((size_t)list->count + 1, sizeof *sorted);
    if (!sorted) {
        return sb_fail_memory(error);
    }
    size_t count = 0;
    for (int i = 0; i < list->count; i++) {
        if (list->games[i].finished) {
            sorted[count++] = (fingerprint){list->games[i].digest, i};
        }
    }
    qsort(sorted, count, sizeof *sorted, compare_fingerprints);
    for (size_t i = 1; i < count; i++) {
        list->games[sorted[i].index].copy =
            strcmp(sorted[i].digest.hex, sorted[i - 1].digest.hex) == 0;
    }
    free(sorted);
    return SB_OK;
}

sb_status sb_saved_games_read(sb_saved_games *list, bool (*stop)(void), sb_error *error) {
    *list = (sb_saved_games){0};
    SB_TRY(sb_saves_list(&list->files, error));
    for (size_t i = 0; i < list->files.count && !(stop && stop()); i++) {
        const sb_status status =
            read_file(&(reading){.list = list, .stop = stop, .path = list->files.paths[i]}, error);
        if (status == SB_NO_MEMORY) {
            return status;
        }
        list->faults += status != SB_OK;
    }
    return mark_copies(list, error);
}

void sb_saved_games_free(sb_saved_games *list) {
    sb_saves_free(&list->files);
    free(list->games);
}
