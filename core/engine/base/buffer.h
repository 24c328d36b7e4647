/* A growing string. A failed allocation sticks, so one check at the end is enough. */
#pragma once

#include "base/error.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/* Starts as {0}. */
typedef struct sb_buffer {
    char *bytes; /* NUL-terminated once anything has been added */
    size_t size;
    size_t capacity;
    bool failed;
} sb_buffer;

void sb_buffer_add(sb_buffer *buffer, const void *bytes, size_t size);
void sb_buffer_text(sb_buffer *buffer, const char *text);
void sb_buffer_printf(sb_buffer *buffer, const char *pattern, ...) SB_PRINTF(2, 3);
void sb_buffer_vprintf(sb_buffer *buffer, const char *pattern, va_list arguments) SB_PRINTF(2, 0);

/* Where that many more bytes may be written, or NULL. sb_buffer_end_at then takes them in. */
char *sb_buffer_room(sb_buffer *buffer, size_t more);

static inline void sb_buffer_end_at(sb_buffer *buffer, char *end) {
    *end = '\0';
    buffer->size = (size_t)(end - buffer->bytes);
}

/* The contents; never NULL. */
const char *sb_buffer_string(const sb_buffer *buffer);
sb_status sb_buffer_status(const sb_buffer *buffer, sb_error *error);

void sb_buffer_drop_start(sb_buffer *buffer, size_t size);
/* Empties the buffer and forgets a failure, but keeps the memory. */
void sb_buffer_clear(sb_buffer *buffer);
void sb_buffer_free(sb_buffer *buffer);
#define sb_auto_buffer SB_AUTO(sb_buffer_free) sb_buffer
