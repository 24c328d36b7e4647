#include "game/save_file.h"

#include "base/error.h"
#include "base/hash.h"
#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FLAGS = O_RDWR | O_APPEND | O_CLOEXEC };

struct sb_save_file {
    int descriptor;
    bool regular; /* not a pipe or a device, which can be neither locked nor cut */
    bool created;
    bool unlocked;
    bool to_be_replaced;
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

static sb_status refuse_existing(sb_error *error) {
    return sb_fail(error, SB_INVALID,
                   "the file exists; choose another name, or replace it with --force");
}

/* With `deferred`, a file that is not there is not made, and its descriptor stays -1. */
static sb_status open_descriptor(sb_save_file *file, sb_save_mode mode, bool deferred,
                                 sb_error *error) {
    if (strcmp(file->path, "-") == 0) {
        return sb_fail(error, SB_INVALID, "saving needs a file; for one of this name, write ./-");
    }
    struct stat about;
    if (stat(file->path, &about) == 0 && (S_ISCHR(about.st_mode) || S_ISFIFO(about.st_mode))) {
        file->descriptor = open(file->path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
        return file->descriptor >= 0 ? SB_OK : sb_fail_system(error, "cannot save");
    }
    file->regular = true;
    if (mode != SB_SAVE_REOPEN && lstat(file->path, &about) != 0) {
        if (deferred) {
            return SB_OK;
        }
        file->descriptor = open(file->path, FLAGS | O_CREAT | O_EXCL, 0666);
        file->created = file->descriptor >= 0;
        if (!file->created) {
            return errno == EEXIST ? refuse_existing(error) : sb_fail_system(error, "cannot save");
        }
        sync_folder(file->path);
        return SB_OK;
    }
    if (mode == SB_SAVE_CREATE) {
        return refuse_existing(error);
    }
    file->descriptor = open(file->path, FLAGS);
    return file->descriptor >= 0 ? SB_OK : sb_fail_system(error, "cannot save");
}

static sb_status lock(sb_save_file *file, int descriptor, sb_error *error) {
    const sb_lock outcome = sb_lock_file(descriptor);
    struct stat about;
    file->unlocked = outcome == SB_LOCK_UNSUPPORTED;
    if (outcome == SB_LOCK_FAILED || fstat(descriptor, &about) != 0) {
        return sb_fail_system(error, "cannot lock the file");
    }
    /* With no name left, it was replaced by the lock's last holder. */
    return outcome == SB_LOCK_TAKEN || about.st_nlink == 0
               ? sb_fail(error, SB_INVALID, "another program is saving to this file")
               : SB_OK;
}

static sb_status open_file(const char *path, sb_save_mode mode, bool deferred, sb_save_file **file,
                           sb_error *error) {
    const size_t path_size = strlen(path) + 1;
    sb_save_file *made = calloc(1, sizeof *made + path_size);
    *file = NULL;
    if (!made) {
        return sb_fail_memory(error);
    }
    made->descriptor = -1;
    memcpy(made->path, path, path_size);
    sb_status status = open_descriptor(made, mode, deferred, error);
    if (status == SB_OK && made->regular && made->descriptor >= 0) {
        status = lock(made, made->descriptor, error);
    }
    if (status != SB_OK) {
        sb_save_file_close(made);
        return status;
    }
    made->to_be_replaced = made->regular && !made->created && mode != SB_SAVE_REOPEN;
    *file = made;
    return SB_OK;
}

sb_status sb_save_file_open(const char *path, sb_save_mode mode, sb_save_file **file,
                            sb_error *error) {
    return open_file(path, mode, false, file, error);
}

sb_status sb_save_file_start(const char *path, sb_save_mode mode, const char *bytes, size_t size,
                             sb_save_file **file, sb_error *error) {
    SB_TRY(open_file(path, mode, true, file, error));
    const sb_status status = sb_save_file_append(*file, bytes, size, true, error);
    if (status != SB_OK) {
        sb_save_file_abandon(*file);
        *file = NULL;
    }
    return status;
}

sb_status sb_write_file(const char *path, sb_save_mode mode, const char *bytes, size_t size,
                        sb_error *error) {
    sb_save_file *file = NULL;
    SB_TRY(sb_save_file_start(path, mode, bytes, size, &file, error));
    sb_save_file_close(file);
    return SB_OK;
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

bool sb_save_file_is_unlocked(const sb_save_file *file) {
    return file->unlocked;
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
    if (file->to_be_replaced) {
        return sb_save_file_replace(file, 0, bytes, size, error);
    }
    if (fstat(file->descriptor, &before) != 0) {
        return sb_fail_system(error, "cannot save");
    }
    if (file->regular && before.st_nlink == 0) {
        return sb_fail(error, SB_IO, "cannot save: the file has been deleted or replaced");
    }
    if (write_all(file->descriptor, bytes, size) &&
        (!durable || !file->regular || sb_flush_to_disk(file->descriptor))) {
        return SB_OK;
    }
    const sb_status status = sb_fail_system(error, "cannot save");
    sb_save_file_truncate(file, before.st_size, NULL);
    return status;
}

/* The file's permissions, and its first `size` bytes. */
static bool copy_start(int from, int to, off_t size) {
    struct stat about;
    if (fstat(from, &about) != 0) {
        return false;
    }
    /* Some disks have no permissions. */
    (void)fchmod(to, about.st_mode & 0777);
    char chunk[16384];
    for (off_t done = 0; done < size;) {
        const off_t left = size - done;
        const ssize_t got =
            pread(from, chunk, left < (off_t)sizeof chunk ? (size_t)left : sizeof chunk, done);
        errno = got == 0 ? EIO : errno;
        if (got <= 0 || !write_all(to, chunk, (size_t)got)) {
            return false;
        }
        done += got;
    }
    return true;
}

/* Gives the spare file the name `target`, which must be free unless the file is open. */
static sb_status publish(sb_save_file *file, const char *spare, const char *target,
                         sb_error *error) {
    if (file->descriptor < 0 && link(spare, target) == 0) {
        unlink(spare);
        return SB_OK;
    }
    /* A disk without hard links can only be asked whether the name is free. */
    if (file->descriptor < 0 && (errno == EEXIST || access(target, F_OK) == 0)) {
        return refuse_existing(error);
    }
    return rename(spare, target) == 0 ? SB_OK : sb_fail_system(error, "cannot save");
}

sb_status sb_save_file_replace(sb_save_file *file, off_t kept, const char *bytes, size_t size,
                               sb_error *error) {
    if (!file->regular) {
        return write_all(file->descriptor, bytes, size) ? SB_OK
                                                        : sb_fail_system(error, "cannot save");
    }
    /* A symbolic link stays, and what it leads to is replaced. */
    char resolved[PATH_MAX];
    const char *target = realpath(file->path, resolved) ? resolved : file->path;
    const char *slash = strrchr(target, '/');
    uint64_t number = 0;
    SB_TRY(sb_fresh_bytes(&number, sizeof number, error));
    char spare[PATH_MAX + 32];
    snprintf(spare, sizeof spare, "%.*s.seabattle-%016" PRIx64,
             slash ? (int)(slash + 1 - target) : 0, target, number);
    const int fresh = open(spare, FLAGS | O_CREAT | O_EXCL, 0666);
    if (fresh < 0) {
        return sb_fail_system(error, "cannot save");
    }
    const bool written = (file->descriptor < 0 || copy_start(file->descriptor, fresh, kept)) &&
                         write_all(fresh, bytes, size) && sb_flush_to_disk(fresh);
    sb_status status = written ? lock(file, fresh, error) : sb_fail_system(error, "cannot save");
    status = status == SB_OK ? publish(file, spare, target, error) : status;
    if (status != SB_OK) {
        unlink(spare);
        close(fresh);
        return status;
    }
    sync_folder(target);
    file->created |= file->descriptor < 0;
    if (file->descriptor >= 0) {
        close(file->descriptor);
    }
    file->descriptor = fresh;
    file->to_be_replaced = false;
    return SB_OK;
}

sb_status sb_save_file_truncate(sb_save_file *file, off_t size, sb_error *error) {
    file->to_be_replaced = false;
    /* Cutting nothing off would still count as a change of the file. */
    return !file->regular || lseek(file->descriptor, 0, SEEK_END) == size ||
                   ftruncate(file->descriptor, size) == 0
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
