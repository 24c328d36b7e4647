/* The file has a line for each game: its digest, the review's method, whether the figures are rough,
 * and each seat's hiding and aiming in thousandths of a shot, or "nan". */
#include "game/trend.h"

#include "game/game_review.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char file_name[] = ".reviews";

typedef enum state { AWAITED, KNOWN, LOST } state;

typedef struct entry {
    state state;
    sb_review reviews[2];
} entry;

struct sb_trend {
    const sb_platform *platform;
    const sb_saved_games *saved;
    sb_buffer kept; /* the file, newest first */
    /* The game that is being analysed, if there is an analysis. */
    int index;
    sb_record *record;
    sb_analysis *analysis;
    entry entries[]; /* by saved game */
};

/* What a game's line starts with. Those of other methods differ from it. */
static void start_line(sb_buffer *line, const sb_hex *digest) {
    sb_buffer_printf(line, "%s method %d", digest->hex, SB_REVIEW_METHOD);
}

static bool read_line(const char *kept, const sb_hex *digest, sb_review reviews[2]) {
    sb_buffer start = {0};
    start_line(&start, digest);
    const char *line = start.failed ? NULL : strstr(kept, start.bytes);
    line = line ? line + start.size : "";
    sb_buffer_free(&start);
    double numbers[5];
    char *end = NULL;
    for (int i = 0; i < 5; i++, line = end) {
        numbers[i] = strtod(line, &end);
        if (end == line || *line != ' ') {
            return false;
        }
    }
    for (int seat = 0; seat < 2; seat++) {
        reviews[seat] =
            (sb_review){{numbers[1 + 2 * seat] / 1000, numbers[2 + 2 * seat] / 1000, NAN, NAN},
                        numbers[0] != 0};
    }
    return *line == '\n';
}

sb_status sb_trend_new(const sb_platform *platform, const sb_saved_games *saved, sb_trend **trend,
                       sb_error *error) {
    sb_trend *made = *trend = calloc(1, sizeof *made + (size_t)saved->count * sizeof(entry));
    if (!made) {
        return sb_fail_memory(error);
    }
    made->platform = platform;
    made->saved = saved;
    sb_own_read(platform, file_name, &made->kept);
    for (int i = 0; i < saved->count; i++) {
        const sb_saved_game *game = &saved->games[i];
        if (game->finished &&
            read_line(sb_buffer_string(&made->kept), &game->digest, made->entries[i].reviews)) {
            made->entries[i].state = KNOWN;
        }
    }
    return SB_OK;
}

static void close_game(sb_trend *trend) {
    sb_analysis_free(trend->analysis);
    sb_record_free(trend->record);
    trend->analysis = NULL;
    trend->record = NULL;
}

void sb_trend_free(sb_trend *trend) {
    if (trend) {
        close_game(trend);
        sb_buffer_free(&trend->kept);
        free(trend);
    }
}

/* The indexes of the person's latest games with any shots, newest first. Returns how many. */
static int latest_games(const sb_trend *trend, const char *person, int indexes[SB_TREND_GAMES]) {
    int count = 0;
    for (int i = 0; i < trend->saved->count && count < SB_TREND_GAMES; i++) {
        const sb_saved_game *game = &trend->saved->games[i];
        if (game->shots > 0 && sb_counted_seat(game, person) >= 0 &&
            trend->entries[i].state != LOST) {
            indexes[count++] = i;
        }
    }
    return count;
}

int sb_trend_list(const sb_trend *trend, const char *person, sb_review reviews[SB_TREND_GAMES],
                  int *awaited) {
    int indexes[SB_TREND_GAMES];
    const int games = latest_games(trend, person, indexes);
    int count = 0;
    for (int i = games - 1; i >= 0; i--) {
        const entry *game = &trend->entries[indexes[i]];
        if (game->state == KNOWN) {
            reviews[count++] =
                game->reviews[sb_counted_seat(&trend->saved->games[indexes[i]], person)];
        }
    }
    *awaited = games - count;
    return count;
}

static sb_status open_game(sb_trend *trend, int index, sb_error *error) {
    const sb_saved_game *game = &trend->saved->games[index];
    close_game(trend);
    trend->index = index;
    const sb_status status = sb_load_stored_game(trend->platform, game->path, game->number, &trend->record, error);
    if (status == SB_OK && strcmp(trend->record->digest.hex, game->digest.hex) == 0) {
        return sb_start_review(trend->record, &trend->analysis, error);
    }
    trend->entries[index].state = status == SB_NO_MEMORY ? AWAITED : LOST;
    return status == SB_NO_MEMORY ? status : SB_OK;
}

/* A file that cannot be written costs only the time to review again. */
static void finish_game(sb_trend *trend, const sb_ledger *ledger) {
    sb_buffer text = {0};
    start_line(&text, &trend->record->digest);
    sb_buffer_printf(&text, " %d", ledger->reviews[0].rough);
    for (const sb_review *review = ledger->reviews; review < ledger->reviews + 2; review++) {
        sb_buffer_printf(&text, " %.0f %.0f", review->lines[SB_HIDING] * 1000,
                         review->lines[SB_AIMING] * 1000);
    }
    sb_buffer_printf(&text, "\n%s", sb_buffer_string(&trend->kept));
    sb_own_write(trend->platform, file_name, &text, NULL);
    trend->entries[trend->index] = (entry){KNOWN, {ledger->reviews[0], ledger->reviews[1]}};
    sb_buffer_free(&trend->kept);
    trend->kept = text;
    close_game(trend);
}

static sb_status step_game(sb_trend *trend, sb_error *error) {
    SB_TRY(sb_analysis_step(trend->analysis, error));
    if (sb_analysis_ledger(trend->analysis)) {
        finish_game(trend, sb_analysis_ledger(trend->analysis));
    }
    return SB_OK;
}

sb_status sb_trend_step(sb_trend *trend, const char *person, sb_error *error) {
    int indexes[SB_TREND_GAMES];
    const int games = latest_games(trend, person, indexes);
    for (int i = 0; i < games; i++) {
        if (trend->entries[indexes[i]].state == AWAITED) {
            return !trend->analysis || trend->index != indexes[i]
                       ? open_game(trend, indexes[i], error)
                       : step_game(trend, error);
        }
    }
    return SB_OK;
}
