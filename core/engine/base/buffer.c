#include "base/buffer.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(sb_buffer *buffer, size_t more) {
    if (buffer->failed || more > SIZE_MAX / 4 - buffer->size) {
        buffer->failed = true;
        return false;
    }
    if (buffer->size + more < buffer->capacity) {
        return true;
    }
    const size_t capacity = 2 * (buffer->size + more) + 64;
    char *bytes = realloc(buffer->bytes, capacity);
    if (!bytes) {
        buffer->failed = true;
        return false;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

void sb_buffer_add(sb_buffer *buffer, const void *bytes, size_t size) {
    if (!make_room(buffer, size)) {
        return;
    }
    if (size > 0) {
        memcpy(buffer->bytes + buffer->size, bytes, size);
    }
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void sb_buffer_text(sb_buffer *buffer, const char *text) {
    sb_buffer_add(buffer, text, strlen(text));
}

void sb_buffer_vprintf(sb_buffer *buffer, const char *pattern, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    const int size = vsnprintf(NULL, 0, pattern, measured);
    va_end(measured);
    if (make_room(buffer, size < 0 ? SIZE_MAX : (size_t)size)) {
        vsnprintf(buffer->bytes + buffer->size, (size_t)size + 1, pattern, arguments);
        buffer->size += (size_t)size;
    }
}

void sb_buffer_printf(sb_buffer *buffer, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    sb_buffer_vprintf(buffer, pattern, arguments);
    va_end(arguments);
}

const char *sb_buffer_string(const sb_buffer *buffer) {
    return buffer->bytes ? buffer->bytes : "";
}

sb_status sb_buffer_status(const sb_buffer *buffer, sb_error *error) {
    return buffer->failed ? sb_fail_memory(error) : SB_OK;
}

void sb_buffer_drop_start(sb_buffer *buffer, size_t size) {
    if (size > 0) {
        buffer->size -= size;
        memmove(buffer->bytes, buffer->bytes + size, buffer->size + 1);
    }
}

void sb_buffer_clear(sb_buffer *buffer) {
    buffer->size = 0;
    buffer->failed = false;
    if (buffer->bytes) {
        buffer->bytes[0] = '\0';
    }
}

void sb_buffer_free(sb_buffer *buffer) {
    free(buffer->bytes);
    *buffer = (sb_buffer){0};
}
