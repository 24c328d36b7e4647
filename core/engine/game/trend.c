/* The file has a line for each game: its digest, then each seat's aiming and hiding in thousandths
 * of a shot, whether the hiding is known, and whether both are rough. */
#include "game/trend.h"

#include "game/load.h"
#include "game/results.h"

#include <stdlib.h>
#include <string.h>

static const char file_name[] = ".reviews";

typedef enum state { AWAITED, KNOWN, LOST } state;

typedef struct entry {
    state state;
    sb_review reviews[2];
} entry;

struct sb_trend {
    const sb_saved_games *saved;
    sb_buffer kept; /* the file, newest first */
    /* The game that is being analysed, if there is an analysis. */
    int index;
    sb_record *record;
    sb_analysis *analysis;
    entry entries[]; /* by saved game */
};

static bool read_line(const char *line, sb_review reviews[2]) {
    long numbers[2][4];
    char *end = NULL;
    for (int i = 0; i < 8; i++, line = end) {
        numbers[i / 4][i % 4] = strtol(line, &end, 10);
        if (end == line || *line != ' ') {
            return false;
        }
    }
    for (int seat = 0; seat < 2; seat++) {
        reviews[seat] = (sb_review){.aiming = (double)numbers[seat][0] / 1000,
                                    .hiding = (double)numbers[seat][1] / 1000,
                                    .has_hiding = numbers[seat][2],
                                    .rough = numbers[seat][3]};
    }
    return *line == '\n';
}

sb_status sb_trend_new(const sb_saved_games *saved, sb_trend **trend, sb_error *error) {
    sb_trend *made = *trend = calloc(1, sizeof *made + (size_t)saved->count * sizeof(entry));
    if (!made) {
        return sb_fail_memory(error);
    }
    made->saved = saved;
    sb_saves_read_aside(file_name, &made->kept);
    for (int i = 0; i < saved->count; i++) {
        const sb_saved_game *game = &saved->games[i];
        const char *line =
            game->finished ? strstr(sb_buffer_string(&made->kept), game->digest.hex) : NULL;
        if (line && read_line(line + strlen(game->digest.hex), made->entries[i].reviews)) {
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
    const sb_status status = sb_load_game(game->path, game->number, NULL, &trend->record, error);
    if (status == SB_OK && strcmp(trend->record->digest.hex, game->digest.hex) == 0) {
        return sb_analysis_new(&trend->record->game.position, &trend->analysis, error);
    }
    trend->entries[index].state = status == SB_NO_MEMORY ? AWAITED : LOST;
    return status == SB_NO_MEMORY ? status : SB_OK;
}

/* A file that cannot be written costs only the time to review again. */
static sb_status finish_game(sb_trend *trend, sb_error *error) {
    const sb_referee *game = &trend->record->game;
    const sb_fleet *const fleets[] = {sb_referee_fleet(game, SB_SEAT_A),
                                      sb_referee_fleet(game, SB_SEAT_B)};
    entry *done = &trend->entries[trend->index];
    SB_TRY(sb_analysis_review(trend->analysis, fleets, done->reviews, error));
    done->state = KNOWN;
    sb_buffer text = {0};
    sb_buffer_text(&text, trend->record->digest.hex);
    for (const sb_review *review = done->reviews; review < done->reviews + 2; review++) {
        sb_buffer_printf(&text, " %.0f %.0f %d %d", review->aiming * 1000, review->hiding * 1000,
                         review->has_hiding, review->rough);
    }
    sb_buffer_printf(&text, "\n%s", sb_buffer_string(&trend->kept));
    sb_saves_write_aside(file_name, &text, NULL);
    sb_buffer_free(&trend->kept);
    trend->kept = text;
    close_game(trend);
    return SB_OK;
}

sb_status sb_trend_step(sb_trend *trend, const char *person, sb_error *error) {
    int indexes[SB_TREND_GAMES];
    const int games = latest_games(trend, person, indexes);
    for (int i = 0; i < games; i++) {
        if (trend->entries[indexes[i]].state == AWAITED) {
            return !trend->analysis || trend->index != indexes[i]
                       ? open_game(trend, indexes[i], error)
                   : sb_analysis_done(trend->analysis) ? finish_game(trend, error)
                                                       : sb_analysis_step(trend->analysis, error);
        }
    }
    return SB_OK;
}
