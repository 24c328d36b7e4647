#include "game/saves.h"

#include "os/system.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum { MOST_FILES_A_SECOND = 10000 };

sb_status sb_saves_folder(sb_buffer *path, sb_error *error) {
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    /* The XDG specification has a relative path ignored. */
    if (data && data[0] == '/') {
        sb_buffer_printf(path, "%s/seabattle", data);
    } else if (home && home[0]) {
        sb_buffer_printf(path, "%s/.local/share/seabattle", home);
    } else {
        return sb_fail(error, SB_IO, "cannot save: neither XDG_DATA_HOME nor HOME is set");
    }
    return sb_buffer_status(path, error);
}

sb_status sb_make_folders(char *path, sb_error *error) {
    for (char *end = path + 1;; end++) {
        const char ending = *end;
        if (ending != '/' && ending != '\0') {
            continue;
        }
        *end = '\0';
        struct stat about;
        const bool exists = stat(path, &about) == 0 || mkdir(path, 0700) == 0 || errno == EEXIST;
        *end = ending;
        if (!exists) {
            return sb_fail_system(error, "cannot save");
        }
        if (ending == '\0') {
            return SB_OK;
        }
    }
}

static sb_status create_in(const char *folder, const char *bytes, size_t size, sb_save_file **file,
                           sb_error *error) {
    const time_t now = time(NULL);
    struct tm local = {0};
    char stamp[32];
    localtime_r(&now, &local);
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", &local);
    sb_buffer path = {0};
    sb_status status = SB_INVALID;
    for (int number = 1; status == SB_INVALID && number <= MOST_FILES_A_SECOND; number++) {
        sb_buffer_clear(&path);
        sb_buffer_printf(&path, "%s/%s", folder, stamp);
        if (number > 1) {
            sb_buffer_printf(&path, "-%d", number);
        }
        sb_buffer_text(&path, ".yaml");
        status = path.failed
                     ? sb_fail_memory(error)
                     : sb_save_file_start(path.bytes, SB_SAVE_CREATE, bytes, size, file, error);
    }
    sb_buffer_free(&path);
    return status;
}

sb_status sb_saves_create(const char *bytes, size_t size, sb_save_file **file, sb_error *error) {
    sb_buffer folder = {0};
    sb_status status = sb_saves_folder(&folder, error);
    if (status == SB_OK) {
        status = sb_make_folders(folder.bytes, error);
        if (status == SB_OK) {
            status = create_in(folder.bytes, bytes, size, file, error);
        }
        if (status != SB_OK && error) {
            sb_error_set(error, status, 0, 0, "%s: %s", folder.bytes, error->message);
        }
    }
    sb_buffer_free(&folder);
    return status;
}

void sb_saves_read_aside(const char *name, sb_buffer *text) {
    enum { LARGEST = 1 << 20 };
    sb_buffer path = {0};
    const bool has_folder = sb_saves_folder(&path, NULL) == SB_OK;
    sb_buffer_printf(&path, "/%s", name);
    FILE *file = has_folder && !path.failed ? fopen(path.bytes, "rbe") : NULL;
    sb_buffer_free(&path);
    if (!file) {
        return;
    }
    char bytes[4096];
    for (size_t size = 0, left = LARGEST;
         left >= sizeof bytes && (size = fread(bytes, 1, sizeof bytes, file)) > 0; left -= size) {
        sb_buffer_add(text, bytes, size);
    }
    fclose(file);
}

sb_status sb_saves_write_aside(const char *name, const sb_buffer *text, sb_error *error) {
    sb_buffer path = {0};
    SB_TRY(sb_buffer_status(text, error));
    sb_status status = sb_saves_folder(&path, error);
    status = status == SB_OK ? sb_make_folders(path.bytes, error) : status;
    sb_buffer_printf(&path, "/%s", name);
    status = status == SB_OK ? sb_buffer_status(&path, error) : status;
    if (status == SB_OK) {
        status = sb_write_file(path.bytes, SB_SAVE_REPLACE, text->bytes, text->size, error);
    }
    sb_buffer_free(&path);
    return status;
}
