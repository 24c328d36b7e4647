#include "tui/menu/history.h"

#include "tui/board/boards.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static sb_status append(tui_history *history, const tui_saved_game *game, sb_error *error) {
    if (history->count == history->capacity) {
        const int capacity = 2 * history->capacity + 16;
        tui_saved_game *games = realloc(history->games, (size_t)capacity * sizeof *games);
        if (!games) {
            return sb_fail_memory(error);
        }
        history->games = games;
        history->capacity = capacity;
    }
    history->games[history->count++] = *game;
    return SB_OK;
}

static void summarise(const sb_record *record, tui_saved_game *game) {
    game->number = record->verdict.game;
    game->status = record->verdict.status;
    game->winner = record->verdict.winner;

    game->shots = record->game.position.log.shot_count;
    game->digest = record->digest;
    const sb_entrant *players = record->header.players;
    game->players =
        text_players_of(players[0].name, players[1].name, tui_only_person(&record->header));
    snprintf(game->variant, sizeof game->variant, "%s",
             text_variant_name(&record->header.variant).text);
}

/* A game is held back until it is known whether another follows. */
static sb_status read_games(tui_history *history, sb_reader *reader, sb_record *record,
                            tui_saved_game *game, sb_error *error) {
    bool held = false;
    bool has_person = false;
    for (bool found = true; found && !tui_leaving();) {
        SB_TRY(sb_reader_next(reader, record, &found, error));
        game->last = !found;
        if (held && (has_person || game->last)) {
            SB_TRY(append(history, game, error));
        }
        held = found && record->verdict.status != SB_REPLAY_INVALID;
        history->faults += found && !held;
        if (held) {
            summarise(record, game);
            has_person = !record->header.players[0].scripted || !record->header.players[1].scripted;
        }
    }
    return SB_OK;
}

static sb_status read_file(tui_history *history, const char *path, sb_record *record,
                           sb_error *error) {
    struct stat about;
    FILE *file = stat(path, &about) == 0 && S_ISREG(about.st_mode) ? fopen(path, "rbe") : NULL;
    if (!file) {
        return sb_fail_system(error, "cannot read");
    }
    tui_saved_game game = {.path = path, .changed = about.st_mtime};
    sb_reader *reader = NULL;
    sb_status status = sb_reader_new(file, &reader, error);
    if (status == SB_OK) {
        status = read_games(history, reader, record, &game, error);
        sb_reader_free(reader);
    }
    fclose(file);
    return status;
}

sb_status tui_history_read(tui_history *history, sb_error *error) {
    *history = (tui_history){0};
    sb_record *record = NULL;
    SB_TRY(sb_saves_list(&history->files, error));
    SB_TRY(sb_record_new(&record, error));
    sb_status status = SB_OK;
    for (size_t i = 0; i < history->files.count && status != SB_NO_MEMORY; i++) {
        status = read_file(history, history->files.paths[i], record, error);
        history->faults += status != SB_OK;
    }
    sb_record_free(record);
    return status == SB_NO_MEMORY ? status : SB_OK;
}

void tui_history_free(tui_history *history) {
    sb_saves_free(&history->files);
    free(history->games);
}

typedef struct result {
    const char *opponent;
    const char *digest;
    bool won;
} result;

static int compare_results(const void *first, const void *second) {
    const result *left = first;
    const result *right = second;
    const int order = strcmp(left->opponent, right->opponent);
    return order != 0 ? order : strcmp(left->digest, right->digest);
}

static size_t collect_results(const tui_history *history, result *results) {
    size_t count = 0;
    for (int i = 0; i < history->count; i++) {
        const tui_saved_game *game = &history->games[i];
        if (game->status == SB_REPLAY_FINISHED && game->players.you != TEXT_NOBODY) {
            results[count++] =
                (result){game->players.names[sb_other_seat((sb_seat)game->players.you)],
                         game->digest.hex, (int)game->winner == game->players.you};
        }
    }
    qsort(results, count, sizeof *results, compare_results);
    return count;
}

sb_status tui_history_tally(const tui_history *history, tui_tally **tallies, int *count,
                            sb_error *error) {
    result *results = calloc((size_t)history->count + 1, sizeof *results);
    *tallies = results ? calloc((size_t)history->count + 1, sizeof **tallies) : NULL;
    *count = 0;
    const size_t games = *tallies ? collect_results(history, results) : 0;
    for (size_t i = 0; i < games; i++) {
        if (i > 0 && compare_results(&results[i - 1], &results[i]) == 0) {
            continue;
        }
        *count += i == 0 || strcmp(results[i - 1].opponent, results[i].opponent) != 0;
        tui_tally *tally = &(*tallies)[*count - 1];
        tally->opponent = results[i].opponent;
        tally->won += results[i].won;
        tally->lost += !results[i].won;
    }
    free(results);
    return *tallies ? SB_OK : sb_fail_memory(error);
}
