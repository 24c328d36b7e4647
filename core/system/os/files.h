/* The engine's platform on files, the system's clock and its randomness. Every file that the
 * program reads or writes for its user is opened here. */
#pragma once

#include "base/platform.h"

/* Its folder is $XDG_DATA_HOME/seabattle, or ~/.local/share/seabattle; a copy may be given another.
 * To read "-" is to read standard input. A pipe or a device is written to in any mode. */
const sb_platform *os_platform(void);

/* Says that the option, such as "save", will write to that path. From then on the file cannot be
 * opened as an input, under any name, so that not even --force replaces what a command reads. Both
 * strings must last. For a few outputs, before any thread starts. */
void os_declare_output(const char *option, const char *path);

/* As sb_store_write, of a new or replaced file that only its owner can read. */
sb_status os_write_private(const char *path, sb_open_mode mode, const char *bytes, size_t size,
                           sb_error *error);

/* Makes those above the file, for their owner alone. False with errno set. */
bool os_make_folders(char *path);

/* Both paths exist, and lead to one file. */
bool os_is_same_file(const char *first, const char *second);
