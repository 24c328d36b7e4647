#include "support/allocations.h"

#include "support/unit.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>

/* Counts down to the allocation that fails; at 0 or below none does. */
static atomic_long countdown;

static bool must_fail(void) {
    if (countdown <= 0 || atomic_fetch_sub(&countdown, 1) != 1) {
        return false;
    }
    errno = ENOMEM;
    return true;
}

/* The linker's --wrap dictates these names. */
// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses)
#define WRAP(type, name, parameters, arguments)                                                    \
    type *__real_##name parameters;                                                                \
    type *__wrap_##name parameters;                                                                \
    type *__wrap_##name parameters {                                                               \
        return must_fail() ? NULL : __real_##name arguments;                                       \
    }

WRAP(void, malloc, (size_t size), (size))
WRAP(void, calloc, (size_t count, size_t size), (count, size))
WRAP(void, realloc, (void *block, size_t size), (block, size))
WRAP(char, strdup, (const char *text), (text))
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses)

long fail_each_allocation(sb_status (*work)(void *context, sb_error *error), void *context) {
    for (long failing = 1;; failing++) {
        sb_error error = {0};
        countdown = failing;
        const sb_status status = work(context, &error);
        const bool failed = countdown <= 0;
        countdown = 0;
        require(status == SB_OK || (failed && status == SB_NO_MEMORY),
                "allocation %ld: status %d: %s", failing, status, error.message);
        if (!failed) {
            return failing - 1;
        }
    }
}
