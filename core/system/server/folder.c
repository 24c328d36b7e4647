#include "server/table.h"

#include "os/files.h"
#include "os/system.h"
#include "server/limits.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

/* Times are in milliseconds. */
enum {
    ROOM_FOR_NAMES = 100,
    MOST_OUTAGES = 200,
    LONGEST_PAUSE = 10000, /* a longer one is an outage: the machine slept, or its clock was set */
    GRACE = 60000          /* to come back in after an outage */
};

static const sb_service *owner;
static int folder;

static int64_t now(void) {
    return owner->platform->now(owner->platform);
}

bool server_folder_has(const sb_game_id *id) {
    char name[sizeof id->text + sizeof ".yaml"];
    stpcpy(stpcpy(name, id->text), ".yaml");
    return faccessat(folder, name, F_OK, 0) == 0 || errno != ENOENT;
}

/* ---- Counting and sweeping ---- */

/* Calls `visit`, until that gives false, for each file ID.ENDING of this server's games. */
static bool each_file(bool (*visit)(const sb_game_id *id, const char *name, const char *ending)) {
    DIR *listing = opendir(owner->platform->folder);
    bool goes_on = listing;
    for (const struct dirent *file; goes_on && (file = readdir(listing));) {
        const char *name = file->d_name;
        const size_t size = strcspn(name, ".");
        sb_game_id id;
        goes_on = !name[size] || !sb_game_id_read(owner, name, size, &id) ||
                  visit(&id, name, name + size + 1);
    }
    if (listing) {
        closedir(listing);
    }
    return goes_on;
}

static pthread_mutex_t count_lock = PTHREAD_MUTEX_INITIALIZER;
static long game_count = LONG_MAX;
static int64_t next_recount;

static bool count_file(const sb_game_id *id, const char *name, const char *ending) {
    (void)id, (void)name;
    game_count += strcmp(ending, "yaml") == 0;
    return true;
}

/* Games are counted for the first new one, so that starting reads no folder, and again at the
 * limit, since some may have been deleted. */
static sb_status admit(sb_error *error) {
    pthread_mutex_lock(&count_lock);
    const int64_t start = os_steady_milliseconds();
    if (game_count >= server_limits.games && start >= next_recount) {
        game_count = 0;
        each_file(count_file);
        /* A large folder is counted for a tenth of the time at most. */
        const int64_t taken = os_steady_milliseconds() - start;
        next_recount = taken > 100 ? start + 10 * taken : 0;
    }
    const bool has_room = game_count < server_limits.games;
    game_count += has_room;
    pthread_mutex_unlock(&count_lock);
    return has_room ? SB_OK
                    : sb_fail(error, SB_LIMIT, "the folder is at its limit of %ld games",
                              server_limits.games);
}

/* It looks at seats that were last changed in these seconds. */
static struct {
    int64_t after, until;
    bool (*found)(const sb_game_id *id);
} sweep;

static bool sweep_file(const sb_game_id *id, const char *name, const char *ending) {
    struct stat about;
    if (strcmp(ending, "yaml") == 0 || fstatat(folder, name, &about, 0) != 0 ||
        about.st_mtime >= sweep.until) {
        return true;
    }
    if (strncmp(ending, SB_REVIEW_ENDING, strlen(SB_REVIEW_ENDING)) == 0 ||
        (strcmp(ending, "figures") == 0 && !server_folder_has(id))) {
        unlinkat(folder, name, 0);
    }
    return strcmp(ending, "seats") != 0 || about.st_mtime < sweep.after || sweep.found(id);
}

void server_folder_sweep(bool (*found)(const sb_game_id *id)) {
    sweep.until = now() / 1000 - server_limits.invitation;
    sweep.found = found;
    if (each_file(sweep_file)) {
        sweep.after = sweep.until;
    }
}

/* ---- Outages ---- */

typedef struct outage {
    int64_t from, to;
} outage;

/* The latest first, and before those the one that would begin if the server stopped now. The file
 * ".outages" holds these bytes. If it is behind, the next server only sees a longer outage. */
static outage outages[MOST_OUTAGES];
static pthread_mutex_t outage_lock = PTHREAD_MUTEX_INITIALIZER;
static int outage_file; /* locked for as long as the server runs */

static void note_running(int64_t longest_pause) {
    outages[0].to = now();
    if (outages[0].to - outages[0].from > longest_pause) {
        memmove(outages + 1, outages, sizeof outages - sizeof *outages);
        /* Nothing is known of the time before the oldest, so none of it counts against anyone. */
        outages[MOST_OUTAGES - 1].from = 0;
    }
    outages[0].from = outages[0].to;
}

void server_folder_beat(void) {
    outage copy[MOST_OUTAGES];
    pthread_mutex_lock(&outage_lock);
    note_running(LONGEST_PAUSE);
    memcpy(copy, outages, sizeof copy);
    pthread_mutex_unlock(&outage_lock);
    (void)!pwrite(outage_file, copy, sizeof copy, 0);
}

/* A clock that was running stands still in an outage, and has some time left after it. */
static int64_t find_deadline(int64_t start, int64_t pace) {
    int64_t deadline = start + pace;
    pthread_mutex_lock(&outage_lock);
    /* A request may be the first to run after the machine has slept. */
    note_running(LONGEST_PAUSE);
    int oldest = 0;
    while (oldest + 1 < MOST_OUTAGES && outages[oldest + 1].to > start) {
        oldest++;
    }
    for (const outage *down = &outages[oldest]; down > outages && down->from < deadline; down--) {
        deadline = MAX(deadline + down->to - MAX(down->from, start), down->to + MIN(pace, GRACE));
    }
    pthread_mutex_unlock(&outage_lock);
    return deadline;
}

static void read_outages(void) {
    bool sound = read(outage_file, outages, sizeof outages) == sizeof outages;
    for (const outage *down = outages; down < outages + MOST_OUTAGES; down++) {
        sound &= down->from >= 0 && down->from <= down->to && down->to <= now();
    }
    if (!sound) {
        memset(outages, 0, sizeof outages);
    }
    note_running(-1);
}

/* ---- Opening ---- */

sb_status server_folder_open(sb_service *service, sb_error *error) {
    const char *path = service->platform->folder;
    if (!path[0] || strlen(path) > PATH_MAX - ROOM_FOR_NAMES) {
        return sb_fail(error, SB_INVALID, "the folder of games has an empty or too long name");
    }
    char name[PATH_MAX];
    snprintf(name, sizeof name, "%s/.%soutages", path, service->id_prefix);
    if (!os_make_folders(name) ||
        (outage_file = open(name, O_RDWR | O_CREAT | O_CLOEXEC, 0600)) < 0 ||
        (folder = open(path, O_RDONLY | O_CLOEXEC)) < 0) {
        return sb_fail_in(path, sb_fail_system(error, "cannot use the folder of games"), error);
    }
    if (sb_lock_file(outage_file) == SB_LOCK_TAKEN) {
        return sb_fail(error, SB_IO,
                       "%s: another server keeps its games in this folder; give this one its own "
                       "with --data, or a name with --node",
                       path);
    }
    owner = service;
    service->admit = admit;
    service->deadline = find_deadline;
    read_outages();
    return SB_OK;
}
