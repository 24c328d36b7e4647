#include "cli/reviewing.h"

#include "arena/play.h"
#include "game/game_review.h"
#include "os/files.h"
#include "os/system.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Enough games that threads seldom wait for the last of a batch. */
enum { GAMES_FOR_A_THREAD = 12 };

typedef struct kept_game {
    sb_record record; /* of what it points to, only the notes are kept */
    sb_analysis *analysis;
} kept_game;

typedef struct game_batch {
    const cli_reviewing *how;
    int64_t file_size;
    int threads;
    long taken;
    kept_game *games;
    int count;
    atomic_int next;
} game_batch;

static void *review_games(void *context) {
    game_batch *batch = context;
    for (int index = 0; (index = batch->next++) < batch->count;) {
        batch->games[index].analysis = sb_review_game(&batch->games[index].record);
    }
    return NULL;
}

/* Empties it, and hands its games over unless `status` is already a failure. */
static sb_status finish_batch(game_batch *batch, sb_status status, sb_error *error) {
    if (status == SB_OK) {
        batch->next = 0;
        sb_run_on_threads(batch->threads, review_games, batch);
    }
    for (kept_game *game = batch->games; game < batch->games + batch->count; game++) {
        if (status == SB_OK) {
            status = game->analysis ? batch->how->take(batch->how->context, &game->record,
                                                       game->analysis, error)
                                    : sb_fail_memory(error);
        }
        sb_analysis_free(game->analysis);
        sb_buffer_free(&game->record.notes.list);
    }
    batch->taken += batch->count;
    batch->count = 0;
    return status;
}

static void show_progress(const game_batch *batch, const sb_record *record) {
    const int64_t whole = batch->how->expected ? batch->how->expected : batch->file_size;
    const int64_t done = batch->how->expected ? batch->taken : record->start;
    fprintf(stderr, "\rGames reviewed: %ld", batch->taken);
    if (whole > done) {
        fprintf(stderr, " (%d%%)", (int)(100 * done / whole));
    }
}

static sb_status read_game(const sb_record *record, void *context, bool *go_on, sb_error *error) {
    game_batch *batch = context;
    if (!batch->how->wants(batch->how->context, record, go_on)) {
        return SB_OK;
    }
    if (batch->count == 0 && isatty(STDERR_FILENO)) {
        show_progress(batch, record);
    }
    kept_game *game = &batch->games[batch->count++];
    game->analysis = NULL;
    game->record = *record;
    game->record.notes = (sb_notes){0};
    game->record.header.notes = &game->record.notes;
    sb_buffer_add(&game->record.notes.list, sb_buffer_string(&record->notes.list),
                  record->notes.list.size);
    SB_TRY(sb_buffer_status(&game->record.notes.list, error));
    return batch->count < batch->threads * GAMES_FOR_A_THREAD ? SB_OK
                                                              : finish_batch(batch, SB_OK, error);
}

sb_status cli_review_games(const char *path, const cli_reviewing *how, sb_error *error) {
    sb_stored *file = NULL;
    SB_TRY(os_platform()->open(os_platform(), path, SB_OPEN_READ, &file, error));
    const int threads = sb_processor_count();
    game_batch batch = {.how = how,
                        .file_size = file->size,
                        .threads = threads,
                        .games = calloc((size_t)threads * GAMES_FOR_A_THREAD, sizeof(kept_game))};
    const sb_status status =
        batch.games
            ? finish_batch(&batch,
                           sb_read_games(sb_input_of_stored(file), read_game, &batch, error), error)
            : sb_fail_memory(error);
    if (batch.taken > 0 && isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r%40s\r", "");
    }
    free(batch.games);
    sb_stored_close(file);
    return status;
}
