/* bench-review figures FILE   each player's mean hiding, aiming and luck over the file's games, and
 *                             how often each tenth of the win chance won
 * bench-review grades FILE    each player's costs and grades
 *
 * The figures take a sixth of the usual work, which widens their spread. */
#include "base/error.h"
#include "formats/replay/reader.h"
#include "review/analysis.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HIDING, AIMING, LUCK, COST, FIGURES, TENTHS = 10 };

typedef struct player_sums {
    char name[SB_MAX_NAME + 1];
    int games;
    double sums[FIGURES];
    double squares[FIGURES];
    int shots;
    int grades[SB_GRADE_BLUNDER + 1];
} player_sums;

typedef struct sums {
    player_sums players[2];
    long volleys[TENTHS];
    double promised[TENTHS];
    double won[TENTHS];
} sums;

static player_sums *player_of(sums *all, const sb_record *record, sb_seat seat) {
    const char *name = record->header.players[seat].name;
    player_sums *player =
        &all->players[all->players[0].name[0] && strcmp(all->players[0].name, name) != 0];
    memcpy(player->name, name, sizeof player->name);
    return player;
}

static void add(player_sums *player, int figure, double value) {
    player->sums[figure] += value;
    player->squares[figure] += value * value;
}

static void add_win(sums *all, const sb_position *game, sb_seat seat, double win) {
    const int tenth = win < 1 ? (int)(win * TENTHS) : TENTHS - 1;
    all->volleys[tenth]++;
    all->promised[tenth] += win;
    all->won[tenth] += game->drawn ? 0.5 : game->winner == seat;
}

static sb_status add_figures(const sb_record *record, void *context, bool *go_on, sb_error *error) {
    static sb_position past;
    const sb_position *game = &record->game.position;
    sb_position_start(&past, &game->rules, game->terms);
    sb_forecast *forecast = sb_forecast_new(&past.rules, SB_WORK_FORECAST / 6);
    *go_on = forecast != NULL;
    for (int i = 0; *go_on && i < game->log.entry_count; i++) {
        const sb_entry entry = game->log.entries[i];
        *go_on = sb_forecast_advance(forecast, &past, entry, game->log.shots + entry.first_shot);
        if (entry.kind == SB_MOVE_FIRE) {
            add_win(context, game, entry.seat, sb_forecast_win(forecast, &past, entry.seat));
        }
    }
    const sb_fleet *fleets[] = {&record->game.fleets[0], &record->game.fleets[1]};
    sb_review reviews[2];
    *go_on = *go_on && sb_forecast_review(forecast, &past, fleets, (sb_shot_sums[2]){{0}}, reviews);
    for (sb_seat seat = SB_SEAT_A; *go_on && seat <= SB_SEAT_B; seat++) {
        player_sums *player = player_of(context, record, seat);
        player->games++;
        add(player, HIDING, reviews[seat].hiding);
        add(player, AIMING, reviews[seat].aiming);
        add(player, LUCK, reviews[seat].luck);
    }
    sb_forecast_free(forecast);
    return *go_on ? SB_OK : sb_fail_memory(error);
}

static sb_status add_grades(const sb_record *record, void *context, bool *go_on, sb_error *error) {
    sb_analysis *analysis = NULL;
    SB_TRY(sb_analysis_new(&record->game.position, &analysis, error));
    const sb_status status = sb_analysis_finish(analysis, error);
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        player_sums *player = player_of(context, record, seat);
        double cost = 0;
        for (int event = 0; event < sb_analysis_progress(analysis); event++) {
            const sb_volley_review *volley = sb_analysis_volley(analysis, event);
            for (int i = 0; volley && volley->seat == seat && i < volley->shot_count; i++) {
                cost += volley->shots[i].judged.cost;
                player->grades[volley->shots[i].judged.grade]++;
                player->shots++;
            }
        }
        player->games++;
        add(player, COST, cost);
    }
    sb_analysis_free(analysis);
    *go_on = status == SB_OK;
    return status;
}

static void print_sums(const sums *all, bool grades) {
    static const char *const names[FIGURES] = {"hiding", "aiming", "luck", "cost"};
    for (const player_sums *player = all->players; player < all->players + 2; player++) {
        printf("%-12s %d games:", player->name, player->games);
        for (int figure = grades ? COST : 0; figure < (grades ? FIGURES : COST); figure++) {
            const double mean = player->sums[figure] / player->games;
            const double spread = sqrt(player->squares[figure] / player->games - mean * mean);
            printf(" %s %+.2f ± %.2f (sd %.1f);", names[figure], mean, spread / sqrt(player->games),
                   spread);
        }
        for (int grade = 0; grades && grade <= SB_GRADE_BLUNDER; grade++) {
            printf(" %s %.0f%%", sb_grade_words[grade],
                   100.0 * player->grades[grade] / player->shots);
        }
        putchar('\n');
    }
    for (int tenth = 0; tenth < TENTHS && !grades; tenth++) {
        const double volleys = fmax((double)all->volleys[tenth], 1);
        printf("%s%.0f/%.0f%s", tenth == 0 ? "win chance/won: " : "",
               100 * all->promised[tenth] / volleys, 100 * all->won[tenth] / volleys,
               tenth < TENTHS - 1 ? " " : "\n");
    }
}

int main(int count, char **words) {
    static sums all;
    const bool grades = count == 3 && strcmp(words[1], "grades") == 0;
    FILE *file = count == 3 ? fopen(words[2], "rb") : NULL;
    if (!file) {
        fputs("usage: bench-review figures|grades FILE\n", stderr);
        return 2;
    }
    sb_error error;
    const sb_status status =
        sb_read_games(sb_input_of_file(file), grades ? add_grades : add_figures, &all, &error);
    fclose(file);
    if (status != SB_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    print_sums(&all, grades);
    return 0;
}
