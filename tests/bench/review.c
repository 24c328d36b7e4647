/* bench-review FILE [GAMES]: each player's mean ledger over the file's games, what is named as
 * deciding its wins, and how often each tenth of the win chance won. */
#include "formats/replay/reader.h"
#include "os/files.h"
#include "review/analysis.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TENTHS = 10 };

typedef struct player_sums {
    char name[SB_MAX_NAME + 1];
    int games;
    double sums[SB_LEDGER_LINES];
    double squares[SB_LEDGER_LINES];
    int wins;
    int decided_by[SB_LEDGER_LINES + 1];
    int shots;
    int exact;
    int grades[SB_GRADES];
} player_sums;

typedef struct sums {
    int games_left;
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

static void add_volleys(sums *all, const sb_record *record, const sb_analysis *analysis) {
    const sb_position *game = &record->game.position;
    for (int event = 0; event + 1 < game->log.entry_count; event++) {
        const sb_volley_review *volley = sb_analysis_volley(analysis, event);
        if (!volley || !volley->graded) {
            continue;
        }
        player_sums *player = player_of(all, record, volley->seat);
        for (int i = 0; i < volley->shot_count; i++) {
            player->grades[volley->shots[i].grade]++;
            player->shots++;
            player->exact += volley->exact;
        }
        const double win = sb_analysis_win(analysis, volley->seat, event + 1);
        const int tenth = win < 1 ? (int)(win * TENTHS) : TENTHS - 1;
        all->volleys[tenth]++;
        all->promised[tenth] += win;
        all->won[tenth] += game->result == SB_DRAW ? 0.5 : (int)game->result == (int)volley->seat;
    }
}

static sb_status add_game(const sb_record *record, void *context, bool *go_on, sb_error *error) {
    sums *all = context;
    const sb_fleet *fleets[] = {&record->game.fleets[0], &record->game.fleets[1]};
    sb_analysis *analysis = NULL;
    SB_TRY(sb_analysis_new(&record->game.position, fleets, &analysis, error));
    const sb_status status = sb_analysis_finish(analysis, error);
    const sb_ledger *ledger = sb_analysis_ledger(analysis);
    for (sb_seat seat = SB_SEAT_A; ledger && seat <= SB_SEAT_B; seat++) {
        player_sums *player = player_of(all, record, seat);
        const bool won = (int)record->game.position.result == (int)seat;
        player->games++;
        player->wins += won;
        player->decided_by[ledger->decided_by] += won;
        for (int line = 0; line < SB_LEDGER_LINES; line++) {
            const double figure = ledger->reviews[seat].lines[line];
            player->sums[line] += figure;
            player->squares[line] += figure * figure;
        }
    }
    add_volleys(all, record, analysis);
    sb_analysis_free(analysis);
    *go_on = --all->games_left != 0;
    return status;
}

static void print_player(const player_sums *player) {
    printf("%-10s", player->name);
    for (int line = 0; line < SB_LEDGER_LINES; line++) {
        const double mean = player->sums[line] / player->games;
        const double variance = fmax(player->squares[line] / player->games - mean * mean, 0);
        printf(" %s %+.2f ± %.2f;", sb_ledger_line_words[line], mean,
               1.96 * sqrt(variance / player->games));
    }
    printf("\n           %d wins in %d games, by", player->wins, player->games);
    for (int line = 0; line <= SB_LEDGER_LINES; line++) {
        printf(" %s %d", line < SB_LEDGER_LINES ? sb_ledger_line_words[line] : "none",
               player->decided_by[line]);
    }
    printf("; counted %.0f%%;", 100.0 * player->exact / player->shots);
    for (int grade = 0; grade < SB_GRADES; grade++) {
        printf(" %s %.0f%%", sb_grade_words[grade], 100.0 * player->grades[grade] / player->shots);
    }
    putchar('\n');
}

int main(int count, char **words) {
    static sums all;
    FILE *file = count == 2 || count == 3 ? fopen(words[1], "rb") : NULL;
    if (!file) {
        fputs("usage: bench-review FILE [GAMES]\n", stderr);
        return 2;
    }
    all.games_left = count == 3 ? (int)strtol(words[2], NULL, 10) : -1;
    sb_error error;
    const sb_status status = sb_read_games(sb_input_of_file(file), add_game, &all, &error);
    fclose(file);
    if (status != SB_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    for (int i = 0; i < 2 && all.players[i].games > 0; i++) {
        print_player(&all.players[i]);
    }
    printf("win chance/won:");
    for (int tenth = 0; tenth < TENTHS; tenth++) {
        const double volleys = fmax((double)all.volleys[tenth], 1);
        printf(" %.0f/%.0f", 100 * all.promised[tenth] / volleys, 100 * all.won[tenth] / volleys);
    }
    putchar('\n');
    return 0;
}
