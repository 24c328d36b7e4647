#include "os/files.h"

#include "os/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <pthread.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { WRITING = O_RDWR | O_APPEND | O_CLOEXEC, MOST_OUTPUTS = 8 };

typedef struct open_file {
    sb_stored text;
    int descriptor; /* -1 until the first write makes the file */
    bool unwritten; /* it is new or to be replaced, and has had no write */
    bool private;
    char path[];
} open_file;

static struct {
    const char *option;
    const char *path;
    bool is_input;
} outputs[MOST_OUTPUTS];
static size_t output_count;

void os_declare_output(const char *option, const char *path) {
    if (output_count < MOST_OUTPUTS) {
        outputs[output_count].option = option;
        outputs[output_count++].path = path;
    }
}

static bool leads_to(const char *path, const struct stat *file) {
    struct stat about;
    return stat(path, &about) == 0 && about.st_dev == file->st_dev && about.st_ino == file->st_ino;
}

bool os_is_same_file(const char *first, const char *second) {
    struct stat about;
    return stat(first, &about) == 0 && leads_to(second, &about);
}

static int64_t milliseconds(struct timespec time) {
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static sb_status fresh_bytes(const sb_platform *self, void *bytes, size_t size, sb_error *error) {
    (void)self;
    if (sodium_init() < 0) {
        return sb_fail(error, SB_IO, "the system has no source of random numbers");
    }
    randombytes_buf(bytes, size);
    return SB_OK;
}

static sb_status cannot_save(sb_error *error) {
    return sb_fail_system(error, "cannot save");
}

static sb_status refuse_existing(sb_error *error) {
    return sb_fail(error, SB_EXISTS,
                   "the file exists; choose another name, or replace it with --force");
}

static sb_status lock(open_file *file, int descriptor, sb_error *error) {
    const sb_lock outcome = sb_lock_file(descriptor);
    struct stat about;
    file->text.unlocked = outcome == SB_LOCK_UNSUPPORTED;
    if (outcome == SB_LOCK_FAILED || fstat(descriptor, &about) != 0) {
        return sb_fail_system(error, "cannot lock the file");
    }
    /* With no name left, it was replaced by the lock's last holder. */
    return outcome == SB_LOCK_TAKEN || about.st_nlink == 0
               ? sb_fail(error, SB_INVALID, "another program is saving to this file")
               : SB_OK;
}

/* Reading and writing */

static sb_status read_file(void *text, char *bytes, size_t size, size_t *got, sb_error *error) {
    open_file *file = text;
    ssize_t count;
    do {
        count = file->text.stream ? read(file->descriptor, bytes, size)
                                  : pread(file->descriptor, bytes, size, file->text.offset);
    } while (count < 0 && errno == EINTR);
    if (count < 0) {
        return sb_fail_system(error, "cannot read");
    }
    *got = (size_t)count;
    file->text.offset += count;
    return SB_OK;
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
static sb_status publish(const open_file *file, const char *spare, const char *target,
                         sb_error *error) {
    if (file->descriptor < 0 && link(spare, target) == 0) {
        unlink(spare);
        return SB_OK;
    }
    /* A disk without hard links can only be asked whether the name is free. */
    if (file->descriptor < 0 && (errno == EEXIST || access(target, F_OK) == 0)) {
        return refuse_existing(error);
    }
    return rename(spare, target) == 0 ? SB_OK : cannot_save(error);
}

static const char *folder_of(const char *path, char copy[PATH_MAX]) {
    snprintf(copy, PATH_MAX, "%s", path);
    return dirname(copy);
}

/* Writes a spare file, which then takes the name. */
static sb_status write_anew(open_file *file, off_t kept, const char *bytes, size_t size,
                            sb_error *error) {
    /* A symbolic link stays, and what it leads to is replaced. */
    char resolved[PATH_MAX];
    const char *target = realpath(file->path, resolved) ? resolved : file->path;
    char copy[PATH_MAX];
    const char *folder = folder_of(target, copy);
    uint64_t number = 0;
    SB_TRY(fresh_bytes(NULL, &number, sizeof number, error));
    char spare[PATH_MAX + 32];
    snprintf(spare, sizeof spare, "%s/.seabattle-%016" PRIx64, folder, number);
    const int fresh = open(spare, WRITING | O_CREAT | O_EXCL, file->private ? 0600 : 0666);
    if (fresh < 0) {
        return cannot_save(error);
    }
    const bool written =
        (file->descriptor < 0 || file->private || copy_start(file->descriptor, fresh, kept)) &&
        write_all(fresh, bytes, size) && sb_flush_to_disk(fresh);
    sb_status status = written ? lock(file, fresh, error) : cannot_save(error);
    status = status == SB_OK ? publish(file, spare, target, error) : status;
    if (status != SB_OK) {
        unlink(spare);
        close(fresh);
        return status;
    }
    /* The file survives a power cut only once its folder's entry does. Not every disk can. */
    const int entries = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (entries >= 0) {
        fsync(entries);
        close(entries);
    }
    if (file->descriptor >= 0) {
        close(file->descriptor);
    }
    file->descriptor = fresh;
    file->unwritten = false;
    file->text.size = kept + (off_t)size;
    return SB_OK;
}

/* An editor may keep the old file as its backup, and put another under the name. */
static sb_status find_size(const open_file *file, off_t *size, sb_error *error) {
    struct stat about;
    if (fstat(file->descriptor, &about) != 0) {
        return cannot_save(error);
    }
    *size = about.st_size;
    return about.st_nlink > 0 && (leads_to(file->path, &about) || access(file->path, F_OK) != 0)
               ? SB_OK
               : sb_fail(error, SB_IO, "cannot save: the file has been deleted or replaced");
}

static sb_status append(sb_stored *text, const char *bytes, size_t size, sb_error *error) {
    open_file *file = (open_file *)text;
    if (text->stream) {
        return write_all(file->descriptor, bytes, size) ? SB_OK : cannot_save(error);
    }
    if (file->unwritten) {
        return write_anew(file, 0, bytes, size, error);
    }
    off_t before = 0;
    SB_TRY(find_size(file, &before, error));
    if (write_all(file->descriptor, bytes, size) &&
        (text->unsynced || sb_flush_to_disk(file->descriptor))) {
        text->size += (off_t)size;
        return SB_OK;
    }
    const sb_status status = cannot_save(error);
    /* Should this fail too, the reader takes what is left for a torn line. */
    (void)!ftruncate(file->descriptor, before);
    return status;
}

static sb_status replace(sb_stored *text, int64_t kept, const char *bytes, size_t size,
                         sb_error *error) {
    open_file *file = (open_file *)text;
    if (text->stream || file->unwritten) {
        return append(text, bytes, size, error);
    }
    off_t before = 0;
    SB_TRY(find_size(file, &before, error));
    if (before != text->size) {
        return sb_fail(error, SB_IO, "cannot save: another program has changed the file");
    }
    if (kept == before) {
        return append(text, bytes, size, error);
    }
    if (size > 0) {
        return write_anew(file, kept, bytes, size, error);
    }
    if (ftruncate(file->descriptor, kept) != 0) {
        return cannot_save(error);
    }
    text->size = kept;
    return SB_OK;
}

static void close_file(sb_stored *text) {
    open_file *file = (open_file *)text;
    if (file->descriptor >= 0) {
        close(file->descriptor);
    }
    free(file);
}

/* Opening */

static sb_status open_existing(open_file *file, int flags, struct stat *about, sb_error *error) {
    const bool reads = flags == O_RDONLY;
    const bool standard = strcmp(file->path, "-") == 0;
    file->descriptor = standard ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                : open(file->path, flags | O_CLOEXEC | O_NOCTTY);
    if (file->descriptor < 0) {
        const sb_status status = errno == ENOENT ? SB_MISSING : SB_IO;
        return sb_fail(error, status, "cannot %s: %s", reads ? "read" : "save", strerror(errno));
    }
    /* The lock comes first, so that nothing is added once the size is known. */
    SB_TRY(flags == WRITING ? lock(file, file->descriptor, error) : SB_OK);
    if (fstat(file->descriptor, about) != 0) {
        return sb_fail_system(error, "cannot read");
    }
    file->text.stream = standard || !S_ISREG(about->st_mode);
    file->text.size = file->text.stream || file->unwritten ? 0 : about->st_size;
    file->text.changed = milliseconds(sb_time_changed(about));
    return SB_OK;
}

static sb_status refuse_input(size_t output, sb_error *error) {
    outputs[output].is_input = true;
    return sb_fail(error, SB_IO, "--%s names %s, which is also read and would be lost",
                   outputs[output].option, outputs[output].path);
}

static sb_status open_input(open_file *file, sb_error *error) {
    struct stat about;
    SB_TRY(open_existing(file, O_RDONLY, &about, error));
    for (size_t i = 0; S_ISREG(about.st_mode) && i < output_count; i++) {
        SB_TRY(leads_to(outputs[i].path, &about) ? refuse_input(i, error) : SB_OK);
    }
    return SB_OK;
}

/* A command may go on without an input that it was refused, so the output is refused as well. */
static sb_status check_output(const char *path, sb_error *error) {
    const char *option = NULL;
    for (size_t i = 0; i < output_count; i++) {
        if (strcmp(outputs[i].path, path) != 0 && !os_is_same_file(outputs[i].path, path)) {
            continue;
        }
        SB_TRY(outputs[i].is_input ? refuse_input(i, error) : SB_OK);
        if (option) {
            return sb_fail(error, SB_INVALID, "--%s and --%s name the same file", option,
                           outputs[i].option);
        }
        option = outputs[i].option;
    }
    return SB_OK;
}

bool os_make_folders(char *path) {
    bool made = true;
    for (char *slash = path; made && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = access(path, F_OK) == 0 || mkdir(path, 0700) == 0 || errno == EEXIST;
        *slash = '/';
    }
    return made;
}

static bool is_in(const char *path, const char *folder) {
    const size_t size = folder ? strlen(folder) : 0;
    return size > 0 && strncmp(path, folder, size) == 0 &&
           (path[size] == '/' || folder[size - 1] == '/');
}

static sb_status open_output(const sb_platform *self, open_file *file, sb_open_mode mode,
                             sb_error *error) {
    if (strcmp(file->path, "-") == 0) {
        return sb_fail(error, SB_INVALID, "saving needs a file; for one of this name, write ./-");
    }
    struct stat about;
    if (stat(file->path, &about) == 0 && (S_ISCHR(about.st_mode) || S_ISFIFO(about.st_mode))) {
        return mode == SB_OPEN_APPEND
                   ? sb_fail(error, SB_IO, "cannot resume: it is not an ordinary file")
                   : open_existing(file, O_WRONLY, &about, error);
    }
    SB_TRY(check_output(file->path, error));
    file->unwritten = mode != SB_OPEN_APPEND;
    if (mode == SB_OPEN_APPEND || lstat(file->path, &about) == 0) {
        return mode == SB_OPEN_NEW ? refuse_existing(error)
                                   : open_existing(file, WRITING, &about, error);
    }
    /* What would stop the first write is told now, before any work is spent. */
    char copy[PATH_MAX];
    return errno == ENOENT && (!is_in(file->path, self->folder) || os_make_folders(file->path)) &&
                   access(folder_of(file->path, copy), W_OK) == 0
               ? SB_OK
               : cannot_save(error);
}

static sb_status open_text(const sb_platform *self, const char *name, sb_open_mode mode,
                           sb_stored **text, sb_error *error) {
    const size_t name_size = strlen(name) + 1;
    open_file *file = malloc(sizeof *file + name_size);
    *text = NULL;
    if (!file) {
        return sb_fail_memory(error);
    }
    *file = (open_file){.text = {.name = file->path,
                                 .read = read_file,
                                 .append = append,
                                 .replace = replace,
                                 .close = close_file},
                        .descriptor = -1};
    memcpy(file->path, name, name_size);
    const sb_status status =
        mode == SB_OPEN_READ ? open_input(file, error) : open_output(self, file, mode, error);
    if (status != SB_OK) {
        close_file(&file->text);
        return status;
    }
    *text = &file->text;
    return SB_OK;
}

/* The rest of the platform */

static sb_status list(const sb_platform *self, const char *folder, sb_list_handler *handler,
                      void *context, sb_error *error) {
    (void)self;
    DIR *listing = opendir(folder);
    if (!listing) {
        return errno == ENOENT ? SB_OK : sb_fail_system(error, folder);
    }
    sb_status status = SB_OK;
    for (const struct dirent *entry; status == SB_OK && (entry = readdir(listing));) {
        struct stat about;
        if (fstatat(dirfd(listing), entry->d_name, &about, 0) == 0 && S_ISREG(about.st_mode)) {
            const sb_listed text = {entry->d_name, about.st_size,
                                    milliseconds(sb_time_changed(&about))};
            status = handler(&text, context, error);
        }
    }
    closedir(listing);
    return status;
}

static sb_status remove_text(const sb_platform *self, const char *name, sb_error *error) {
    (void)self;
    return unlink(name) == 0 || errno == ENOENT ? SB_OK : sb_fail_system(error, name);
}

static bool leads_out(const sb_platform *self, const char *name, const char *folder) {
    (void)self;
    char file[PATH_MAX];
    char top[PATH_MAX];
    return realpath(name, file) && !(realpath(folder[0] ? folder : ".", top) && is_in(file, top));
}

static int64_t now(const sb_platform *self) {
    (void)self;
    struct timespec time;
    clock_gettime(CLOCK_REALTIME, &time);
    return milliseconds(time);
}

static void local_time(const sb_platform *self, int64_t time, struct tm *local) {
    (void)self;
    *local = (struct tm){0};
    localtime_r(&(time_t){time / 1000}, local);
}

static sb_platform platform = {.open = open_text,
                               .list = list,
                               .remove = remove_text,
                               .leads_out = leads_out,
                               .now = now,
                               .local_time = local_time,
                               .random = fresh_bytes};

static void find_folder(void) {
    static char folder[PATH_MAX];
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    /* The XDG specification has a relative path ignored. */
    if (data && data[0] == '/') {
        snprintf(folder, sizeof folder, "%s/seabattle", data);
    } else if (home && home[0]) {
        snprintf(folder, sizeof folder, "%s/.local/share/seabattle", home);
    }
    platform.folder = folder[0] ? folder : NULL;
}

const sb_platform *os_platform(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_folder);
    return &platform;
}

sb_status os_write_private(const char *path, sb_open_mode mode, const char *bytes, size_t size,
                           sb_error *error) {
    sb_stored *text = NULL;
    SB_TRY(open_text(os_platform(), path, mode, &text, error));
    ((open_file *)text)->private = true;
    const sb_status status = append(text, bytes, size, error);
    close_file(text);
    return status;
}
