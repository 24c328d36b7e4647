#include "arena/bench.h"

int sb_counted_shots(const sb_ruleset *rules, const sb_outcome *outcome) {
    if (sb_outcome_forfeit(outcome, SB_SEAT_B) >= 0) {
        return rules->ship_cells;
    }
    return outcome->end == SB_END_SUNK
               ? outcome->shots
               : rules->width * rules->height - sb_cells_count(&rules->islands);
}

static sb_status take(void *context, const sb_played *played, bool *enough, sb_error *error) {
    (void)enough, (void)error;
    sb_bench *bench = context;
    const sb_outcome *outcome = &played->outcome;
    const int shots = sb_counted_shots(&bench->variant.rules, outcome);
    bench->played++;
    bench->ends[outcome->end]++;
    bench->histogram[shots]++;
    bench->volleys += outcome->end == SB_END_SUNK ? outcome->volleys : (uint64_t)shots;
    bench->times.count += played->times.count;
    bench->times.total += played->times.total;
    bench->times.slowest = fmax(bench->times.slowest, played->times.slowest);
    return SB_OK;
}

sb_games sb_bench_games(sb_bench *bench) {
    return (sb_games){.schedule = sb_single_games(bench->games),
                      .variant = &bench->variant,
                      .players = bench->players,
                      .seed = bench->seed,
                      .one_sided = true,
                      .take = take,
                      .context = bench};
}

/* Student's 97.5th percentile: a table, then the Cornish-Fisher series, good to 0.3% from there. */
static double student(uint64_t freedom) {
    static const double first[] = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447};
    if (freedom <= SB_COUNT_OF(first)) {
        return first[freedom - 1];
    }
    const double z = SB_Z95;
    const double n = (double)freedom;
    return z + (pow(z, 3) + z) / (4 * n) + (5 * pow(z, 5) + 16 * pow(z, 3) + 3 * z) / (96 * n * n);
}

sb_mean sb_bench_shots(const sb_bench *bench) {
    double sum = 0;
    double squares = 0;
    for (int shots = 0; shots <= SB_MAX_CELLS; shots++) {
        sum += (double)bench->histogram[shots] * shots;
    }
    sb_mean result = {.mean = sb_ratio(sum, bench->played)};
    for (int shots = 0; shots <= SB_MAX_CELLS; shots++) {
        squares += (double)bench->histogram[shots] * pow(shots - result.mean.value, 2);
    }
    if (bench->played > 1) {
        const double count = (double)bench->played;
        result.margin = sb_known(student(bench->played - 1) * sqrt(squares / (count - 1) / count));
    }
    return result;
}
