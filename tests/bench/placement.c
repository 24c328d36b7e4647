/* Prints the microseconds of processor time that one uniform Russian fleet takes. */
#include "rules/placement/placement.h"

#include <stdio.h>
#include <time.h>

int main(void) {
    enum { FLEETS = 100000 };
    sb_ruleset russian = sb_ruleset_default();
    sb_ruleset_set_sizes(&russian, (uint8_t[]){4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, 10);
    const sb_placement placement = {.rules = &russian};
    sb_random random = sb_random_from_seed(1);
    const clock_t start = clock();
    for (int i = 0; i < FLEETS; i++) {
        sb_fleet layout;
        long steps = SB_SCATTER_STEPS;
        if (!sb_scatter(&placement, &random, &steps, &layout)) {
            return 1;
        }
    }
    printf("%.2f\n", (double)(clock() - start) / CLOCKS_PER_SEC * 1e6 / FLEETS);
    return 0;
}
