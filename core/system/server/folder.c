#include "server/folder.h"

#include "os/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Times are in milliseconds. */
enum {
    ROOM_FOR_NAMES = 100,
    MOST_OUTAGES = 200,
    BEAT = 5000,           /* how often the disk is told that the server runs */
    LONGEST_PAUSE = 10000, /* a longer one is an outage: the machine slept, or its clock was set */
    GRACE = 60000          /* to come back in after an outage */
};

typedef struct outage {
    int64_t from, to;
} outage;

struct server_folder {
    const sb_service *service;
    int descriptor;
    int64_t swept_up_to;

    int lock_descriptor; /* of ".count", which is locked for as long as the server runs */

    /* Games are counted for the first new one, so that starting reads no folder, and again at the
     * limit, since some may have been deleted. */
    long most_games;
    pthread_mutex_t count_lock; /* over the two below */
    long count;
    int64_t next_recount;

    /* ".outages" has a line for each, and was last touched when a server was last known to run. */
    char outages_path[PATH_MAX];
    int64_t touched;
    _Atomic int64_t last_beat;
    pthread_mutex_t outage_lock; /* over the two below */
    size_t outage_count;
    outage outages[MOST_OUTAGES]; /* the oldest first */
};

static int64_t now(const server_folder *folder) {
    return folder->service->platform->now(folder->service->platform);
}

/* What follows the id and its dot, if the file is one of a game of this server's; else NULL. */
static const char *ending_of(const server_folder *folder, const char *name, sb_game_id *id) {
    const size_t size = strcspn(name, ".");
    return name[size] && sb_game_id_read(folder->service, name, size, id) ? name + size + 1 : NULL;
}

bool server_folder_has(const server_folder *folder, const sb_game_id *id) {
    char name[sizeof id->text + sizeof ".yaml"];
    stpcpy(stpcpy(name, id->text), ".yaml");
    return faccessat(folder->descriptor, name, F_OK, 0) == 0 || errno != ENOENT;
}

/* ---- The count of games ---- */

static long count_games(const server_folder *folder) {
    DIR *listing = opendir(folder->service->platform->folder);
    long count = 0;
    sb_game_id id;
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        const char *ending = ending_of(folder, entry->d_name, &id);
        count += ending && strcmp(ending, "yaml") == 0;
    }
    if (listing) {
        closedir(listing);
    }
    return count;
}

sb_status server_folder_admit(server_folder *folder, sb_error *error) {
    pthread_mutex_lock(&folder->count_lock);
    const int64_t start = os_steady_milliseconds();
    if (folder->count >= folder->most_games && start >= folder->next_recount) {
        folder->count = count_games(folder);
        /* A large folder is counted for a tenth of the time at most. */
        const int64_t taken = os_steady_milliseconds() - start;
        folder->next_recount = taken > 100 ? start + 10 * taken : 0;
    }
    const bool has_room = folder->count < folder->most_games;
    folder->count += has_room;
    pthread_mutex_unlock(&folder->count_lock);
    return has_room ? SB_OK
                    : sb_fail(error, SB_LIMIT, "the folder is at its limit of %ld games",
                              folder->most_games);
}

/* ---- Outages ---- */

/* Of the time before the oldest that is kept nothing is known, so none of it is held against
 * anyone. */
static void add_outage(server_folder *folder, outage latest) {
    pthread_mutex_lock(&folder->outage_lock);
    if (folder->outage_count == MOST_OUTAGES) {
        memmove(folder->outages, folder->outages + 1, --folder->outage_count * sizeof latest);
    }
    folder->outages[folder->outage_count++] = latest;
    folder->outages[0].from = 0;
    folder->last_beat = latest.to;
    pthread_mutex_unlock(&folder->outage_lock);
}

/* Until this has succeeded the file is not touched, so a later server sees a longer outage. */
static void store_outages(server_folder *folder) {
    sb_buffer text = {0};
    for (size_t i = 0; i < folder->outage_count; i++) {
        sb_buffer_printf(&text, "%" PRId64 " %" PRId64 "\n", folder->outages[i].from,
                         folder->outages[i].to);
    }
    const bool stored =
        !text.failed && sb_store_write(folder->service->platform, folder->outages_path,
                                       SB_OPEN_REPLACE, text.bytes, text.size, NULL) == SB_OK;
    folder->touched = stored ? now(folder) : 0;
    sb_buffer_free(&text);
}

static void read_outages(server_folder *folder) {
    FILE *file = fopen(folder->outages_path, "re");
    struct stat about;
    int64_t stopped = 0;
    if (file && fstat(fileno(file), &about) == 0) {
        const struct timespec changed = sb_time_changed(&about);
        stopped = (int64_t)changed.tv_sec * 1000 + changed.tv_nsec / 1000000;
        for (char line[64]; fgets(line, sizeof line, file);) {
            char *rest = NULL;
            const int64_t from = strtoll(line, &rest, 10);
            add_outage(folder, (outage){from, strtoll(rest, NULL, 10)});
        }
    }
    if (file) {
        fclose(file);
    }
    add_outage(folder, (outage){stopped, now(folder)});
}

static void touch_outages(server_folder *folder) {
    if (folder->touched > 0 && utimensat(AT_FDCWD, folder->outages_path, NULL, 0) == 0) {
        folder->touched = now(folder);
    } else {
        store_outages(folder);
    }
}

void server_folder_beat(server_folder *folder) {
    const int64_t time = now(folder);
    if (time - folder->last_beat > LONGEST_PAUSE) {
        add_outage(folder, (outage){folder->last_beat, time});
        folder->touched = 0;
    }
    folder->last_beat = time;
    if (llabs(time - folder->touched) >= BEAT) {
        touch_outages(folder);
    }
}

/* A clock that was running stands still in an outage, and has some time left after it. */
static int64_t extend(int64_t deadline, int64_t start, int64_t pace, outage down) {
    if (down.to <= start || down.from >= deadline) {
        return deadline;
    }
    const int64_t resumed = deadline + down.to - (down.from > start ? down.from : start);
    const int64_t graced = down.to + (pace < GRACE ? pace : GRACE);
    return resumed > graced ? resumed : graced;
}

int64_t server_folder_deadline(server_folder *folder, int64_t start, int64_t pace) {
    int64_t deadline = start + pace;
    pthread_mutex_lock(&folder->outage_lock);
    for (size_t i = 0; i < folder->outage_count; i++) {
        deadline = extend(deadline, start, pace, folder->outages[i]);
    }
    /* A request may be the first to run after the machine has slept. */
    const outage unnoted = {folder->last_beat, now(folder)};
    pthread_mutex_unlock(&folder->outage_lock);
    return unnoted.to - unnoted.from > LONGEST_PAUSE ? extend(deadline, start, pace, unnoted)
                                                     : deadline;
}

/* ---- Sweeping ---- */

typedef struct sweep {
    server_folder *folder;
    int64_t up_to;
    bool (*found)(void *context, const sb_game_id *id);
    void *context;
} sweep;

static sb_status sweep_file(const sb_listed *file, void *context, sb_error *error) {
    const sweep *work = context;
    const server_folder *folder = work->folder;
    sb_game_id id;
    const char *ending = ending_of(folder, file->name, &id);
    (void)error;
    if (!ending || file->changed > work->up_to) {
        return SB_OK;
    }
    if (strncmp(ending, SB_REVIEW_ENDING, strlen(SB_REVIEW_ENDING)) == 0 ||
        (strcmp(ending, "figures") == 0 && !server_folder_has(folder, &id))) {
        unlinkat(folder->descriptor, file->name, 0);
    }
    const bool is_due = strcmp(ending, "seats") == 0 && file->changed > folder->swept_up_to;
    return !is_due || work->found(work->context, &id) ? SB_OK : SB_LIMIT;
}

void server_folder_sweep(server_folder *folder, int64_t age,
                         bool (*found)(void *context, const sb_game_id *id), void *context) {
    const sb_platform *platform = folder->service->platform;
    sweep work = {folder, now(folder) - age, found, context};
    if (platform->list(platform, platform->folder, sweep_file, &work, NULL) == SB_OK) {
        folder->swept_up_to = work.up_to;
    }
}

/* ---- Opening and closing ---- */

static sb_status take(server_folder *folder, sb_error *error) {
    const sb_service *service = folder->service;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/.%scount", service->platform->folder, service->id_prefix);
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    folder->lock_descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (folder->lock_descriptor < 0 ||
        (folder->descriptor = open(service->platform->folder, O_RDONLY | O_CLOEXEC)) < 0) {
        return sb_fail_system(error, "cannot use the folder of games");
    }
    if (sb_lock_file(folder->lock_descriptor) == SB_LOCK_TAKEN) {
        return sb_fail(error, SB_IO,
                       "another server keeps its games in this folder; give this one its own "
                       "with --data, or a name with --node");
    }
    snprintf(folder->outages_path, sizeof folder->outages_path, "%s/.%soutages",
             service->platform->folder, service->id_prefix);
    read_outages(folder);
    return SB_OK;
}

sb_status server_folder_open(const sb_service *service, long most_games, server_folder **folder,
                             sb_error *error) {
    const char *path = service->platform->folder;
    if (!path[0] || strlen(path) > PATH_MAX - ROOM_FOR_NAMES) {
        return sb_fail(error, SB_INVALID, "the folder of games has an empty or too long name");
    }
    server_folder *made = *folder = malloc(sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    *made = (server_folder){.service = service,
                            .descriptor = -1,
                            .lock_descriptor = -1,
                            .most_games = most_games,
                            .count = most_games,
                            .count_lock = PTHREAD_MUTEX_INITIALIZER,
                            .outage_lock = PTHREAD_MUTEX_INITIALIZER};
    const sb_status status = take(made, error);
    return status == SB_OK ? SB_OK : sb_fail(error, status, "%s: %s", path, error->message);
}

void server_folder_close(server_folder *folder) {
    if (folder) {
        if (folder->touched > 0) {
            touch_outages(folder);
        }
        close(folder->descriptor);
        close(folder->lock_descriptor);
        free(folder);
    }
}
