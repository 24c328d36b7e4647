/* Fits one of admiral's mixes, and prints it as an entry of tactics/fitted.lua. */
#include "training.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RUSSIAN "4332221111"
#define CLASSIC "54332"

// clang-format off
static const lesson lessons[] = {
    {{"boats", RUSSIAN, .crowding = 1.6F, .odds = 1},
     .rounds = 240, .variety = 0.018F, .searches = 3,
     .games = {180, 100, 280, 40}, .care = {1.1F, 1.1F, 1, 1}},
    {{"boats_mines", RUSSIAN, .mines = 3, .crowding = 2.2F, .odds = 1},
     .rounds = 520, .variety = 0.012F, .searches = 5,
     .games = {170, 170, 250, 60}, .care = {0.7F, 1.4F, 1, 1}},
    {{"boats_salvo", RUSSIAN, .salvo = true, .crowding = 1.6F, .covered = 0.8F, .probed = 1.1F},
     .rounds = 240, .variety = 0.005F, .searches = 3,
     .games = {180, 120, 300}, .care = {0.88F, 0.88F, 1}},
    {{"apart", CLASSIC, .crowding = 1.2F},
     .rounds = 120, .variety = 0.02F, .searches = 3,
     .games = {180, 120, 300}, .care = {0.5F, 0.5F, 1}},
    {{"salvo", CLASSIC, .salvo = true, .crowding = 1.2F, .covered = 0.7F, .probed = 1},
     .rounds = 120, .variety = 0.012F, .searches = 3,
     .games = {180, 120, 300}, .care = {0.9F, 0.9F, 1}},
    {{"touching", CLASSIC, .may_touch = true},
     .rounds = 160, .variety = 0.025F, .searches = 3,
     .games = {180, 120, 300}, .care = {0.55F, 0.55F, 1}},
};
// clang-format on

static void print_rows(const char *title, const char *const *names, const weights *rows, int count,
                       float unit) {
    printf("    %s = {\n", title);
    for (int row = 0; names[row]; row++) {
        printf("      %s = {", names[row]);
        for (int k = 0; k < count; k++) {
            const float value = rows[row].of[k] * unit;
            const char *gap = k == 0 ? " " : k == LATTICE ? ",\n        " : ", ";
            printf("%s%d", gap, (int)(value < 0 ? value - 0.5F : value + 0.5F));
        }
        printf(" },\n");
    }
    printf("    },\n");
}

static void print_mix(const family *rules, const mix *fitted) {
    static const char *const situations[SITUATIONS + 1] = {"wounded", "many",  "two",
                                                           "one",     "boats", "last_boat"};
    static const char *const likings[LIKINGS + 1] = {"long", "short", "boat", "last", "mine"};
    printf("  %s = {\n    sharpness = 10, crowding = %g, odds = %g, covered = %g, probed = %g,\n",
           rules->name, (double)rules->crowding, (double)rules->odds, (double)rules->covered,
           (double)rules->probed);
    print_rows("rows", situations, fitted->shooter.rows, TERMS, 10);
    print_rows("habit", likings, fitted->hider.likings, TRAITS, 100);
    printf("  },\n");
}

int main(int count, char **arguments) {
    const long percent = count == 4 ? strtol(arguments[2], NULL, 10) : 0;
    for (size_t i = 0; percent > 0 && percent <= 10000 && i < sizeof lessons / sizeof *lessons;
         i++) {
        if (strcmp(lessons[i].rules.name, arguments[1]) == 0) {
            static mix fitted;
            lesson plan = lessons[i];
            plan.rounds = plan.rounds * (int)percent / 100;
            train(&plan, strtoull(arguments[3], NULL, 10), &fitted);
            print_mix(&plan.rules, &fitted);
            return 0;
        }
    }
    fputs("Usage: fit-mix MIX PERCENT SEED. tools/fit-admiral runs it for every mix.\n", stderr);
    return 2;
}
