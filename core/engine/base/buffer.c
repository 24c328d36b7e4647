#include "base/buffer.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *sb_buffer_room(sb_buffer *buffer, size_t more) {
    buffer->failed |= more > SIZE_MAX / 4 - buffer->size;
    if (!buffer->failed && buffer->size + more >= buffer->capacity) {
        const size_t capacity = 2 * (buffer->size + more) + 64;
        char *bytes = realloc(buffer->bytes, capacity);
        buffer->failed = !bytes;
        buffer->bytes = bytes ? bytes : buffer->bytes;
        buffer->capacity = bytes ? capacity : buffer->capacity;
    }
    return buffer->failed ? NULL : buffer->bytes + buffer->size;
}

void sb_buffer_add(sb_buffer *buffer, const void *bytes, size_t size) {
    char *room = sb_buffer_room(buffer, size);
    if (room) {
        sb_buffer_end_at(buffer, size > 0 ? (char *)memcpy(room, bytes, size) + size : room);
    }
}

void sb_buffer_text(sb_buffer *buffer, const char *text) {
    sb_buffer_add(buffer, text, strlen(text));
}

void sb_buffer_vprintf(sb_buffer *buffer, const char *pattern, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    const int size = vsnprintf(NULL, 0, pattern, measured);
    va_end(measured);
    char *room = sb_buffer_room(buffer, size < 0 ? SIZE_MAX : (size_t)size);
    if (room) {
        buffer->size += (size_t)vsnprintf(room, (size_t)size + 1, pattern, arguments);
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
