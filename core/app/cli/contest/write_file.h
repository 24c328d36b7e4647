#ifndef CLI_CONTEST_WRITE_FILE_H
#define CLI_CONTEST_WRITE_FILE_H

#include "play/save_file.h"

/* Writes a whole file. If that fails, a file that was not there before is not left behind. */
sb_status cli_write_file(const char *path, sb_save_mode mode, const char *bytes, size_t size,
                         sb_error *error);

#endif
