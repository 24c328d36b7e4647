#include "cli/contest/write_file.h"

#include "base/error.h"

sb_status cli_write_file(const char *path, sb_save_mode mode, const char *bytes, size_t size,
                         sb_error *error) {
    sb_save_file *file;
    SB_TRY(sb_save_file_open(path, mode, &file, error));
    const sb_status status = sb_save_file_append(file, bytes, size, false, error);
    if (status == SB_OK) {
        sb_save_file_close(file);
    } else {
        sb_save_file_abandon(file);
    }
    return status;
}
