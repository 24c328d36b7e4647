/* The time that a Russian game spends in the Lua host, with one script in both seats.
 * Usage: bench-host SCRIPT GAMES */
#include "host/host.h"
#include "formats/script.h"
#include "os/files.h"
#include "rules/placement/placement.h"
#include "rules/referee.h"
#include "support/referees.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void check(sb_status status, const sb_error *error) {
    if (status != SB_OK) {
        fprintf(stderr, "bench-host: %s\n", error->message);
        exit(2);
    }
}

/* One layout serves every game, so that drawing fleets is not what is measured. */
static void play(sb_engine *engine, sb_launch *launch, const sb_fleet *layout, sb_referee *game,
                 sb_budget *peak) {
    sb_error error;
    sb_player *players[2];
    sb_referee_start(game, launch->rules, (sb_terms){0});
    for (int seat = 0; seat < 2; seat++) {
        launch->seat = (sb_seat)seat;
        launch->script_random = sb_random_from_seed(sb_random_next(&launch->helper_random));
        check(engine->launch(engine, launch, &players[seat], &error), &error);
    }
    while (game->position.phase != SB_OVER) {
        const sb_view view = sb_referee_view(game, game->position.turn);
        sb_player *player = players[game->position.turn];
        sb_move action;
        check(player->act(player, &view, &action, &error), &error);
        if (action.kind == SB_MOVE_FORFEIT) {
            check(sb_fail(&error, SB_INVALID, "%s", player->report.text), &error);
        } else if (action.kind == SB_MOVE_PLACE) {
            action.layout = *layout;
        }
        check(sb_referee_apply(game, &action, NULL, &error), &error);
    }
    for (int seat = 0; seat < 2; seat++) {
        const sb_budget used = players[seat]->peak;
        peak->instructions =
            used.instructions > peak->instructions ? used.instructions : peak->instructions;
        peak->memory = used.memory > peak->memory ? used.memory : peak->memory;
        players[seat]->free(players[seat]);
    }
}

int main(int count, char **arguments) {
    const long games = count == 3 ? strtol(arguments[2], NULL, 10) : 0;
    if (games < 1) {
        fputs("usage: bench-host SCRIPT GAMES\n", stderr);
        return 2;
    }
    sb_ruleset rules = sb_ruleset_default();
    rules.ship_count = 10;
    memcpy(rules.fleet, (uint8_t[]){4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, 10);
    sb_ruleset_set_sizes(&rules, rules.fleet, rules.ship_count);
    sb_error error;
    sb_script script;
    sb_engine *engine;
    sb_referee *game;
    sb_fleet layout;
    check(sb_script_load(os_platform(), arguments[1], &script, &error), &error);
    check(sb_host_new(&engine, &error), &error);
    check(sb_referee_new(&rules, &game, &error), &error);
    sb_launch launch = {.source = script.source,
                        .api = SB_API,
                        .budget = SB_DEFAULT_BUDGET,
                        .rules = &rules,
                        .helper_random = sb_random_from_seed(1)};
    const sb_placer placer = sb_plain_placer();
    check(placer.complete(placer.context, &(sb_placement){.rules = &rules}, &launch.helper_random,
                          &layout, &error),
          &error);

    long events = 0;
    sb_budget peak = {0};
    const clock_t start = clock();
    for (long i = 0; i < games; i++) {
        play(engine, &launch, &layout, game, &peak);
        events += sb_referee_event_count(game);
    }
    const double microseconds = (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC;
    printf("%-8s %9.1f us a game, %7.2f us a move; at most %llu instructions and %llu bytes\n",
           script.name, microseconds / (double)games, microseconds / (double)events,
           (unsigned long long)peak.instructions, (unsigned long long)peak.memory);
    sb_referee_free(game);
    engine->free(engine);
    sb_script_free(&script);
    return 0;
}
