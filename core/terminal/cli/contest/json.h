/* Results as JSON. Each maker gives NULL when memory runs out, and json_pack passes that on. */
#ifndef CLI_CONTEST_JSON_H
#define CLI_CONTEST_JSON_H

#include "arena/ratings.h"

#include <jansson.h>

/* Rounded to `decimals`, so that the last bits of a machine's libm do not show; null if unknown. */
json_t *cli_json_figure(sb_figure figure, int decimals);
/* A string, since most readers of JSON would round it. */
json_t *cli_json_seed(uint64_t seed);
/* {"illegal": 0, ...} */
json_t *cli_json_forfeits(const uint64_t forfeits[SB_FORFEIT_KINDS]);

/* Both take over their arguments, and give NULL if either is. */
json_t *cli_json_append(json_t *array, json_t *item);
json_t *cli_json_merge(json_t *object, json_t *more);

/* Prints it on one line, and frees it. False, having said so, for NULL. */
bool cli_json_print(json_t *value);

#endif
