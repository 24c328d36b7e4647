/* A file that one program at a time appends to. */
#ifndef SB_PLAY_SAVE_FILE_H
#define SB_PLAY_SAVE_FILE_H

#include "seabattle/status.h"

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

typedef struct sb_save_file sb_save_file;

typedef enum sb_save_mode {
    SB_SAVE_CREATE,  /* SB_INVALID if the file exists */
    SB_SAVE_REPLACE, /* empties it, once it is sure that no other program has it */
    SB_SAVE_REOPEN   /* keeps what it holds; it must exist */
} sb_save_mode;

/* Takes a lock that ends with the process, however that ends. Messages leave out the path. */
sb_status sb_save_file_open(const char *path, sb_save_mode mode, sb_save_file **file,
                            sb_error *error);
void sb_save_file_close(sb_save_file *file);
/* Closes it, and removes it if opening created it. */
void sb_save_file_abandon(sb_save_file *file);

const char *sb_save_file_path(const sb_save_file *file);

/* All or nothing: after a failure the file is as it was, and the call may be repeated. `durable`
 * waits until the bytes would survive a power cut. */
sb_status sb_save_file_append(sb_save_file *file, const char *bytes, size_t size, bool durable,
                              sb_error *error);
sb_status sb_save_file_truncate(sb_save_file *file, off_t size, sb_error *error);

/* Reads the file from its start. The caller closes the stream. */
sb_status sb_save_file_read(sb_save_file *file, FILE **stream, sb_error *error);

/* Both paths exist, and lead to one file. */
bool sb_is_same_file(const char *first, const char *second);

#endif
