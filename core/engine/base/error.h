/* Filling and passing on an sb_error. */
#pragma once

#include "seabattle/status.h"

#define SB_PRINTF(pattern, first) __attribute__((format(printf, pattern, first)))
#define SB_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* For a local variable, whose address `release` gets when its block ends, as with json_auto_t. */
#define SB_AUTO(release) __attribute__((cleanup(release)))
/* Defines such a function for a pointer that `release` takes, NULL too. */
#define SB_DEFINE_AUTO(release, pointer)                                                           \
    static inline void release##_at(pointer *variable) { /* NOLINT(bugprone-macro-parentheses) */  \
        release(*variable);                                                                        \
    }

/* Marks a text for the message catalogue; whoever shows it translates it. */
#define N_(text) text

/* A thread that sets this gets the errors that the catalogue has in its language. */
extern _Thread_local const char *(*sb_error_translator)(const char *english);

/* For a phrase that goes into an error. The pattern itself is translated without it. */
__attribute__((format_arg(1))) static inline const char *E_(const char *english) {
    return sb_error_translator ? sb_error_translator(english) : english;
}

/* Returns from the calling function if `call` fails. */
#define SB_TRY(call)                                                                               \
    do {                                                                                           \
        const sb_status tried_status = (call);                                                     \
        if (tried_status != SB_OK) {                                                               \
            return tried_status;                                                                   \
        }                                                                                          \
    } while (0)

/* The message is made printable, so it may quote input, and the old error->message too. */
void sb_error_set(sb_error *error, sb_status status, long line, long column, const char *pattern,
                  ...) SB_PRINTF(5, 6);
void sb_error_set_system(sb_error *error, const char *doing);

/* These evaluate to the status. They are macros so that static analysis sees which. */
#define sb_fail_at(error, status, line, column, ...)                                               \
    (sb_error_set(error, status, line, column, __VA_ARGS__), (sb_status)(status))
#define sb_fail(error, status, ...) sb_fail_at(error, status, 0, 0, __VA_ARGS__)
#define sb_fail_memory(error) sb_fail(error, SB_NO_MEMORY, "out of memory")
/* "DOING: what errno means" */
#define sb_fail_system(error, doing) (sb_error_set_system(error, doing), (sb_status)SB_IO)
