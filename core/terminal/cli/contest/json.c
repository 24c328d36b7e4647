#include "cli/contest/json.h"

#include "cli/report.h"
#include "rules/notation.h"

#include <inttypes.h>
#include <math.h>

json_t *cli_json_figure(sb_figure figure, int decimals) {
    const double scale = pow(10, decimals);
    /* Adding 0 turns -0 into 0. */
    return figure.known ? json_real(round(figure.value * scale) / scale + 0.0) : json_null();
}

json_t *cli_json_seed(uint64_t seed) {
    return json_sprintf("%" PRIu64, seed);
}

json_t *cli_json_forfeits(const uint64_t forfeits[SB_FORFEIT_KINDS]) {
    json_t *counts = json_object();
    for (int kind = 0; kind < SB_FORFEIT_KINDS; kind++) {
        counts = cli_json_merge(
            counts, json_pack("{sI}", sb_forfeit_words[kind], (json_int_t)forfeits[kind]));
    }
    return counts;
}

json_t *cli_json_append(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) == 0) {
        return array;
    }
    json_decref(array);
    return NULL;
}

json_t *cli_json_merge(json_t *object, json_t *more) {
    if (json_object_update_new(object, more) == 0) {
        return object;
    }
    json_decref(object);
    return NULL;
}

bool cli_json_print(json_t *value) {
    if (!value) {
        cli_say("out of memory");
        return false;
    }
    json_dumpf(value, stdout, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(12));
    putchar('\n');
    json_decref(value);
    return true;
}
