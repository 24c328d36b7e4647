#include "arena/bench.h"

#include "game/entrants.h"

#include <math.h>

static sb_status play(const void *context, uint64_t position, sb_worker *worker,
                      sb_scripted_game *played, sb_error *error) {
    const sb_bench *bench = context;
    const sb_header header = {
        .variant = bench->variant,
        .has_seed = true,
        .seed = sb_game_seed(bench->seed, position + 1),
        .players = {bench->script, bench->hider.scripted ? bench->hider : sb_person("target")}};
    sb_session *session;
    played->outcome = (sb_outcome){.number = position + 1, .players = {0, 1}};
    SB_TRY(sb_scripted_game_play(played, &header, (sb_trial){true, bench->fleet, SB_SEAT_B}, worker,
                                 &session, error));
    sb_session_free(session);
    return SB_OK;
}

static sb_status take(void *context, const sb_scripted_game *played, bool *enough,
                      sb_error *error) {
    (void)enough;
    (void)error;
    sb_bench *bench = context;
    const sb_outcome *outcome = &played->outcome;
    bench->played++;
    if (outcome->finish == SB_FINISH_SUNK) {
        bench->cleared++;
        bench->histogram[outcome->shots]++;
        bench->volleys += outcome->volleys;
    } else if (outcome->finish == SB_FINISH_FORFEIT) {
        bench->forfeits[outcome->forfeit]++;
    } else {
        bench->backfired++;
    }
    bench->times.count += played->times.count;
    bench->times.total += played->times.total;
    bench->times.slowest = fmax(bench->times.slowest, played->times.slowest);
    return SB_OK;
}

sb_status sb_bench_run(sb_bench *bench, const sb_pool *pool, sb_error *error) {
    const sb_work work = {.end = bench->games, .play = play, .take = take, .context = bench};
    return sb_pool_run(pool, &work, error);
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
    const double count = (double)bench->cleared;
    sb_mean result = {0};
    double sum = 0;
    double squares = 0;
    if (bench->cleared == 0) {
        return result;
    }
    for (int shots = 0; shots <= SB_MAX_CELLS; shots++) {
        sum += (double)bench->histogram[shots] * shots;
    }
    result.mean = sb_known(sum / count);
    for (int shots = 0; shots <= SB_MAX_CELLS; shots++) {
        squares += (double)bench->histogram[shots] * pow(shots - result.mean.value, 2);
    }
    if (bench->cleared > 1) {
        result.margin = sb_known(student(bench->cleared - 1) * sqrt(squares / (count - 1) / count));
    }
    return result;
}
