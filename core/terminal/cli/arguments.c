#include "cli/arguments.h"

#include "base/utf8.h"
#include "cli/report.h"
#include "formats/yaml/words.h"
#include "game/streams.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

/* Returns the rest of the text, or NULL if there are no digits or too many. */
static const char *read_digits(const char *text, uint64_t *number) {
    const size_t digits = sb_scan_number(text, strlen(text), number);
    return digits > 0 ? text + digits : NULL;
}

bool cli_number(const cli_call *call, const char *name, uint64_t lowest, uint64_t highest,
                uint64_t *number) {
    const char *text = cli_value(call, name);
    if (!text) {
        return true;
    }
    const char *rest = read_digits(text, number);
    if (rest && !*rest && *number >= lowest && *number <= highest) {
        return true;
    }
    cli_misuse(call->command, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
               name, lowest, highest, text);
    return false;
}

bool cli_seed(const cli_call *call, uint64_t *seed) {
    sb_error error;
    if (!cli_has(call, "seed") && sb_fresh_seed(seed, &error) != SB_OK) {
        cli_report(NULL, &error);
        return false;
    }
    return cli_number(call, "seed", 0, UINT64_MAX, seed);
}

/* A number with an optional K, M or G, each `step` times the one before. */
static bool read_amount(const cli_call *call, const char *name, uint64_t step, uint64_t *amount) {
    static const char prefixes[] = "kmg";
    const char *text = cli_value(call, name);
    if (!text) {
        return true;
    }
    const char *rest = read_digits(text, amount);
    const char *prefix = rest && *rest ? strchr(prefixes, sb_ascii_lower(*rest)) : NULL;
    bool overflow = false;
    for (const char *each = prefixes; prefix && each <= prefix; each++) {
        overflow |= __builtin_mul_overflow(*amount, step, amount);
    }
    rest = prefix ? rest + 1 : rest;
    const bool in_bytes =
        step == 1024 && rest && (!strcasecmp(rest, "b") || !strcasecmp(rest, "ib"));
    if (rest && (!*rest || in_bytes) && !overflow && *amount > 0 && *amount <= INT64_MAX) {
        return true;
    }
    cli_misuse(call->command, "--%s takes a positive whole number, such as 500000 or 64M, not '%s'",
               name, text);
    return false;
}

bool cli_budget(const cli_call *call, sb_budget *budget) {
    *budget = SB_DEFAULT_BUDGET;
    return read_amount(call, "instructions", 1000, &budget->instructions) &&
           read_amount(call, "memory", 1024, &budget->memory);
}
