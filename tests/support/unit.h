/* cmocka, with what it needs included first. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "support/referees.h"

#include <stdlib.h>
#include <string.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Like cmocka's assertions, but static analysis can see that a failure ends the test. */
#define require(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg(__VA_ARGS__);                                                                 \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

/* `call` passes `&error` where it needs an sb_error. */
#define assert_ok(call)                                                                            \
    do {                                                                                           \
        sb_error error = {0};                                                                      \
        require((call) == SB_OK, "%s: line %ld: %s", #call, error.line, error.message);            \
    } while (0)

#define assert_contains(text, part)                                                                \
    require(strstr(text, part), "\"%s\" is not in \"%s\"", part, text)

#define assert_fails(call, expected, part)                                                         \
    do {                                                                                           \
        sb_error error = {0};                                                                      \
        assert_int_equal(call, expected);                                                          \
        assert_contains(error.message, part);                                                      \
    } while (0)
