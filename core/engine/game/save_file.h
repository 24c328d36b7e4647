/* A file that one program at a time appends to. */
#ifndef SB_GAME_SAVE_FILE_H
#define SB_GAME_SAVE_FILE_H

#include "seabattle/status.h"

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

typedef struct sb_save_file sb_save_file;

typedef enum sb_save_mode {
    SB_SAVE_CREATE,  /* SB_INVALID if the file exists */
    SB_SAVE_REPLACE, /* what it holds stays until the first append, even an empty one, takes its
                        place in one step */
    SB_SAVE_REOPEN   /* keeps what it holds; it must exist */
} sb_save_mode;

/* Takes a lock that ends with the process, however that ends. Messages leave out the path. */
sb_status sb_save_file_open(const char *path, sb_save_mode mode, sb_save_file **file,
                            sb_error *error);
/* Opens a file that has these bytes, durably, from the moment that it is there. A failure, or a
 * kill, leaves whatever was there before. `mode` is not SB_SAVE_REOPEN. */
sb_status sb_save_file_start(const char *path, sb_save_mode mode, const char *bytes, size_t size,
                             sb_save_file **file, sb_error *error);
/* The same, and closes it. */
sb_status sb_write_file(const char *path, sb_save_mode mode, const char *bytes, size_t size,
                        sb_error *error);

void sb_save_file_close(sb_save_file *file);
/* Closes it, and removes it if opening created it. */
void sb_save_file_abandon(sb_save_file *file);

const char *sb_save_file_path(const sb_save_file *file);
/* Its disk has no locks. */
bool sb_save_file_is_unlocked(const sb_save_file *file);

/* All or nothing: after a failure the file is as it was, and the call may be repeated. `durable`
 * waits until the bytes would survive a power cut. */
sb_status sb_save_file_append(sb_save_file *file, const char *bytes, size_t size, bool durable,
                              sb_error *error);
/* Keeps the first `kept` bytes, and puts these after them, durably and in one step. A pipe cannot
 * take anything back, so it just gets the bytes. */
sb_status sb_save_file_replace(sb_save_file *file, off_t kept, const char *bytes, size_t size,
                               sb_error *error);
sb_status sb_save_file_truncate(sb_save_file *file, off_t size, sb_error *error);

/* Reads the file from its start. The caller closes the stream. */
sb_status sb_save_file_read(sb_save_file *file, FILE **stream, sb_error *error);

/* Both paths exist, and lead to one file. */
bool sb_is_same_file(const char *first, const char *second);

#endif
