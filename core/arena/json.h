/* Results as `--json` gives them. */
#pragma once

#include "arena/bench.h"
#include "formats/json.h"

/* Rounded to `decimals`, so that the last bits of a machine's libm do not show; null if unknown. */
json_t *sb_figure_json(sb_figure figure, int decimals);
/* A string, since most readers of JSON would round it. */
json_t *sb_seed_json(uint64_t seed);
/* `object` with "forfeits" and "forfeits_by_reason". */
json_t *sb_forfeits_json(json_t *object, const uint64_t forfeits[SB_FORFEIT_KINDS]);
/* {"games", "players"} and any "seed". */
json_t *sb_ranking_json(const sb_ranking *all, const uint64_t *seed, bool with_cost);
/* `measured` is seat b where the fleets are a script's. */
json_t *sb_bench_json(const sb_bench *bench, sb_seat measured);
