#include "base/platform.h"

void sb_stored_close(sb_stored *text) {
    if (text) {
        text->close(text);
    }
}

sb_status sb_stored_read(sb_stored *text, size_t most, sb_buffer *out, sb_error *error) {
    char block[16 << 10];
    size_t got = 1;
    for (size_t left = most; got > 0; left -= got) {
        SB_TRY(text->read(text, block, sizeof block, &got, error));
        if (got > left) {
            return sb_fail(error, SB_LIMIT, "the file is past the limit of %zu bytes", most);
        }
        sb_buffer_add(out, block, got);
        SB_TRY(sb_buffer_status(out, error));
    }
    return SB_OK;
}

sb_status sb_store_read(const sb_platform *platform, const char *name, size_t most, sb_buffer *out,
                        sb_error *error) {
    sb_auto_stored *text = NULL;
    SB_TRY(platform->open(platform, name, SB_OPEN_READ, &text, error));
    return sb_stored_read(text, most, out, error);
}

sb_status sb_store_write(const sb_platform *platform, const char *name, sb_open_mode mode,
                         const char *bytes, size_t size, sb_error *error) {
    sb_auto_stored *text = NULL;
    SB_TRY(platform->open(platform, name, mode, &text, error));
    return text->append(text, bytes, size, error);
}

bool sb_store_has(const sb_platform *platform, const char *name) {
    sb_auto_stored *text = NULL;
    return platform->open(platform, name, SB_OPEN_READ, &text, NULL) == SB_OK;
}

sb_status sb_own_name(const sb_platform *platform, const char *name, sb_buffer *out,
                      sb_error *error) {
    if (!platform->folder) {
        return sb_fail(error, SB_IO, "cannot save: neither XDG_DATA_HOME nor HOME is set");
    }
    sb_buffer_printf(out, "%s/%s", platform->folder, name);
    return sb_buffer_status(out, error);
}

void sb_own_read(const sb_platform *platform, const char *name, sb_buffer *out) {
    enum { LARGEST = 1 << 20 };
    sb_auto_buffer path = {0};
    if (sb_own_name(platform, name, &path, NULL) == SB_OK) {
        sb_store_read(platform, path.bytes, LARGEST, out, NULL);
    }
}

sb_status sb_own_write(const sb_platform *platform, const char *name, const sb_buffer *text,
                       sb_error *error) {
    SB_TRY(sb_buffer_status(text, error));
    sb_auto_buffer path = {0};
    SB_TRY(sb_own_name(platform, name, &path, error));
    return sb_store_write(platform, path.bytes, SB_OPEN_REPLACE, sb_buffer_string(text), text->size,
                          error);
}
