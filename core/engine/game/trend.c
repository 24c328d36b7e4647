/* The file has a line for each game: its digest, the review's method, whether the figures are
 * rough, and each seat's hiding and aiming in thousandths of a shot, or "nan". */
#include "game/saved_games.h"

#include "game/game_review.h"

#include <math.h>
#include <stdio.h>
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
    sb_buffer kept;  /* the file, newest first */
    entry entries[]; /* by saved game */
};

/* What a game's line starts with. Those of other methods differ from it. */
#define LINE_START "%s method %d"

static bool read_line(const char *kept, const sb_hex *digest, sb_review reviews[2]) {
    char start[sizeof digest->hex + 32];
    snprintf(start, sizeof start, LINE_START, digest->hex, SB_REVIEW_METHOD);
    const char *line = strstr(kept, start);
    line = line ? line + strlen(start) : "";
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

void sb_trend_free(sb_trend *trend) {
    if (trend) {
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

/* A file that cannot be written costs only the time to review again. */
static void keep(sb_trend *trend, int index, const sb_review reviews[2]) {
    sb_buffer text = {0};
    sb_buffer_printf(&text, LINE_START " %d", trend->saved->games[index].digest.hex,
                     SB_REVIEW_METHOD, reviews->rough);
    for (const sb_review *review = reviews; review < reviews + 2; review++) {
        sb_buffer_printf(&text, " %.0f %.0f", review->lines[SB_HIDING] * 1000,
                         review->lines[SB_AIMING] * 1000);
    }
    sb_buffer_printf(&text, "\n%s", sb_buffer_string(&trend->kept));
    sb_own_write(trend->platform, file_name, &text, NULL);
    trend->entries[index] = (entry){KNOWN, {reviews[0], reviews[1]}};
    sb_buffer_free(&trend->kept);
    trend->kept = text;
}

static sb_status review_game(sb_trend *trend, int index, sb_error *error) {
    const sb_saved_game *game = &trend->saved->games[index];
    sb_auto_record *record = NULL;
    const sb_status status =
        sb_load_stored_game(trend->platform, game->path, game->number, &record, error);
    const bool same = status == SB_OK && strcmp(record->digest.hex, game->digest.hex) == 0;
    sb_auto_analysis *analysis = same ? sb_review_game(record) : NULL;
    if (analysis) {
        keep(trend, index, analysis->ledger.reviews);
    } else if (!same && status != SB_NO_MEMORY) {
        trend->entries[index].state = LOST;
    }
    return trend->entries[index].state == AWAITED ? sb_fail_memory(error) : SB_OK;
}

sb_status sb_trend_step(sb_trend *trend, const char *person, sb_error *error) {
    int indexes[SB_TREND_GAMES];
    for (int i = 0, games = latest_games(trend, person, indexes); i < games; i++) {
        if (trend->entries[indexes[i]].state == AWAITED) {
            return review_game(trend, indexes[i], error);
        }
    }
    return SB_OK;
}
