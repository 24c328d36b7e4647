#include "play/save_file.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct sb_save_file {
    int descriptor;
    bool regular; /* not a pipe or a device, which can be neither locked nor cut */
    bool created;
    char path[];
};

/* A new file survives a power cut only once its folder's entry does. Not every file system can. */
static void sync_folder(const char *path) {
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    const int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static sb_status open_descriptor(sb_save_file *file, sb_save_mode mode, sb_error *error) {
    if (strcmp(file->path, "-") == 0) {
        return sb_fail(error, SB_INVALID, "saving needs a file; for one of this name, write ./-");
    }
    struct stat about;
    if (stat(file->path, &about) == 0 && (S_ISCHR(about.st_mode) || S_ISFIFO(about.st_mode))) {
        file->descriptor = open(file->path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
        return file->descriptor >= 0 ? SB_OK : sb_fail_system(error, "cannot save");
    }
    const int flags = O_RDWR | O_APPEND | O_CLOEXEC;
    file->regular = true;
    if (mode != SB_SAVE_REOPEN) {
        file->descriptor = open(file->path, flags | O_CREAT | O_EXCL, 0666);
        file->created = file->descriptor >= 0;
        if (file->created) {
            sync_folder(file->path);
            return SB_OK;
        }
        if (errno != EEXIST) {
            return sb_fail_system(error, "cannot save");
        }
        if (mode == SB_SAVE_CREATE) {
            return sb_fail(error, SB_INVALID,
                           "the file exists; choose another name, or replace it with --force");
        }
    }
    file->descriptor = open(file->path, flags);
    return file->descriptor >= 0 ? SB_OK : sb_fail_system(error, "cannot save");
}

static sb_status take_over(sb_save_file *file, sb_save_mode mode, sb_error *error) {
    SB_TRY(open_descriptor(file, mode, error));
    if (file->regular && flock(file->descriptor, LOCK_EX | LOCK_NB) != 0) {
        file->created = false;
        return errno == EWOULDBLOCK
                   ? sb_fail(error, SB_INVALID, "another program is saving to this file")
                   : sb_fail_system(error, "cannot lock the file");
    }
    return mode == SB_SAVE_REPLACE ? sb_save_file_truncate(file, 0, error) : SB_OK;
}

sb_status sb_save_file_open(const char *path, sb_save_mode mode, sb_save_file **file,
                            sb_error *error) {
    const size_t path_size = strlen(path) + 1;
    *file = calloc(1, sizeof **file + path_size);
    if (!*file) {
        return sb_fail_memory(error);
    }
    (*file)->descriptor = -1;
    memcpy((*file)->path, path, path_size);
    const sb_status status = take_over(*file, mode, error);
    if (status != SB_OK) {
        sb_save_file_close(*file);
        *file = NULL;
    }
    return status;
}

void sb_save_file_close(sb_save_file *file) {
    if (file && file->descriptor >= 0) {
        close(file->descriptor);
    }
    free(file);
}

void sb_save_file_abandon(sb_save_file *file) {
    if (file && file->created) {
        unlink(file->path);
    }
    sb_save_file_close(file);
}

const char *sb_save_file_path(const sb_save_file *file) {
    return file->path;
}

static bool write_all(int descriptor, const char *bytes, size_t size) {
    while (size > 0) {
        const ssize_t written = write(descriptor, bytes, size);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        }
    }
    return true;
}

sb_status sb_save_file_append(sb_save_file *file, const char *bytes, size_t size, bool durable,
                              sb_error *error) {
    struct stat before;
    if (fstat(file->descriptor, &before) != 0) {
        return sb_fail_system(error, "cannot save");
    }
    if (file->regular && before.st_nlink == 0) {
        return sb_fail(error, SB_IO, "cannot save: the file has been deleted or replaced");
    }
    if (write_all(file->descriptor, bytes, size) &&
        (!durable || !file->regular || fdatasync(file->descriptor) == 0)) {
        return SB_OK;
    }
    const sb_status status = sb_fail_system(error, "cannot save");
    sb_save_file_truncate(file, before.st_size, NULL);
    return status;
}

sb_status sb_save_file_truncate(sb_save_file *file, off_t size, sb_error *error) {
    return !file->regular || ftruncate(file->descriptor, size) == 0
               ? SB_OK
               : sb_fail_system(error, "cannot save");
}

sb_status sb_save_file_read(sb_save_file *file, FILE **stream, sb_error *error) {
    const int copy = fcntl(file->descriptor, F_DUPFD_CLOEXEC, 0);
    *stream = copy >= 0 && lseek(copy, 0, SEEK_SET) == 0 ? fdopen(copy, "rb") : NULL;
    if (*stream) {
        return SB_OK;
    }
    const sb_status status = sb_fail_system(error, "cannot read");
    if (copy >= 0) {
        close(copy);
    }
    return status;
}

bool sb_is_same_file(const char *first, const char *second) {
    struct stat left;
    struct stat right;
    return stat(first, &left) == 0 && stat(second, &right) == 0 && left.st_dev == right.st_dev &&
           left.st_ino == right.st_ino;
}
