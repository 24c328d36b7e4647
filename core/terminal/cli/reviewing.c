
#include "arena/play.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "game/game_review.h"
#include "os/system.h"

/* Enough games that threads seldom wait for the last of a batch. */
enum { GAMES_FOR_A_THREAD = 12 };

typedef struct kept_game {
    sb_record record; /* of what it points to, only the notes are kept */
    sb_analysis *analysis;
} kept_game;

typedef struct game_batch {
    const cli_reviewing *how;
    struct stat file;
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

/* Reviews its games, hands them over, and empties it. */
static void finish_batch(game_batch *batch) {
    batch->next = 0;
    sb_run_on_threads(batch->threads, review_games, batch);
    for (kept_game *game = batch->games; game < batch->games + batch->count; game++) {
        cli_need_memory(game->analysis);
        batch->how->take(batch->how->context, &game->record, game->analysis);
        sb_analysis_free(game->analysis);
        sb_buffer_free(&game->record.notes.list);
    }
    batch->taken += batch->count;
    batch->count = 0;
}

static void show_progress(const game_batch *batch, const sb_record *record) {
    const int64_t whole = batch->how->expected ? batch->how->expected : batch->file.st_size;
    const int64_t done = batch->how->expected ? batch->taken : record->start;
    cli_show_progress(whole > done ? "Games reviewed: %ld (%d%%)" : "Games reviewed: %ld",
                      batch->taken, whole > done ? (int)(100 * done / whole) : 0);
}

static sb_status read_game(const sb_record *record, void *context, bool *go_on, sb_error *error) {
    game_batch *batch = context;
    if (!batch->how->wants(batch->how->context, record, go_on)) {
        return SB_OK;
    }
    if (batch->count == 0) {
        show_progress(batch, record);
    }
    kept_game *game = &batch->games[batch->count++];
    game->record = *record;
    game->record.notes = (sb_notes){0};
    game->record.header.notes = &game->record.notes;
    sb_buffer_add(&game->record.notes.list, sb_buffer_string(&record->notes.list),
                  record->notes.list.size);
    SB_TRY(sb_buffer_status(&game->record.notes.list, error));
    if (batch->count == batch->threads * GAMES_FOR_A_THREAD) {
        finish_batch(batch);
    }
    return SB_OK;
}

void cli_review_games(const char *path, const cli_reviewing *how) {
    static game_batch batch;
    batch = (game_batch){.how = how, .threads = sb_processor_count()};
    batch.games = calloc((size_t)batch.threads * GAMES_FOR_A_THREAD, sizeof *batch.games);
    cli_need_memory(batch.games);
    stat(path, &batch.file);
    CLI_MUST(path, cli_read_games, path, false, read_game, &batch);
    finish_batch(&batch);
    free(batch.games);
    cli_hide_progress();
}
