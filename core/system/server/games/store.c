#include "server/games/store.h"

#include "base/system.h"
#include "game/save_file.h"
#include "server/clock.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { RECOUNT_MILLISECONDS = 10000, ROOM_FOR_NAMES = 100 };

struct server_store {
    server_path folder;
    char prefix[SERVER_MAX_NODE + 2];
    /* Locked for as long as the server runs. It holds `count`, so that starting reads no folder.
     * That may be too high, as games can be deleted, and so is taken again at the limit. */
    int count_descriptor;
    long most_games;
    pthread_mutex_t lock; /* over the two below */
    long count;
    int64_t counted_at;
};

static long count_games(const server_store *store) {
    DIR *folder = opendir(store->folder.text);
    long count = 0;
    server_id id;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        const size_t size = strcspn(entry->d_name, ".");
        count += strcmp(entry->d_name + size, ".yaml") == 0 &&
                 server_store_read_id(store, entry->d_name, size, &id);
    }
    if (folder) {
        closedir(folder);
    }
    return count;
}

/* Best effort: a count that is lost is taken again. */
static bool note_count(const server_store *store) {
    char line[24];
    const int size = snprintf(line, sizeof line, "%10ld\n", store->count);
    return pwrite(store->count_descriptor, line, (size_t)size, 0) == size;
}

static sb_status make_folders(server_path path, sb_error *error) {
    for (char *slash = path.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path.text, 0700);
        *slash = '/';
    }
    return mkdir(path.text, 0700) == 0 || errno == EEXIST
               ? SB_OK
               : sb_fail_system(error, "cannot make the folder of games");
}

static sb_status take_folder(server_store *store, sb_error *error) {
    SB_TRY(make_folders(store->folder, error));
    server_path path;
    snprintf(path.text, sizeof path.text, "%s/.%scount", store->folder.text, store->prefix);
    store->count_descriptor = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (store->count_descriptor < 0) {
        return sb_fail_system(error, "cannot use the folder of games");
    }
    if (sb_lock_file(store->count_descriptor) == SB_LOCK_TAKEN) {
        return sb_fail(error, SB_IO,
                       "another server keeps its games in this folder; give this one its own "
                       "with --data, or a name with --node");
    }
    char line[24] = "";
    const bool noted = pread(store->count_descriptor, line, sizeof line - 1, 0) > 0;
    store->count = noted ? strtol(line, NULL, 10) : count_games(store);
    note_count(store);
    return SB_OK;
}

sb_status server_store_open(const char *folder, const char *node, long most_games,
                            server_store **store, sb_error *error) {
    if (node &&
        (!node[0] || strlen(node) > SERVER_MAX_NODE ||
         node[strspn(node, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")])) {
        return sb_fail(error, SB_INVALID, "a node's name is 1 to %d letters and digits",
                       SERVER_MAX_NODE);
    }
    if (!folder[0] || strlen(folder) > PATH_MAX - ROOM_FOR_NAMES) {
        return sb_fail(error, SB_INVALID, "the folder of games has an empty or too long name");
    }
    server_store *made = malloc(sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    *made = (server_store){
        .count_descriptor = -1, .most_games = most_games, .lock = PTHREAD_MUTEX_INITIALIZER};
    snprintf(made->folder.text, sizeof made->folder.text, "%s", folder);
    snprintf(made->prefix, sizeof made->prefix, "%s%s", node ? node : "", node ? "-" : "");
    const sb_status status = take_folder(made, error);
    if (status != SB_OK) {
        server_store_close(made);
        return sb_fail(error, status, "%s: %s", folder, error ? error->message : "");
    }
    *store = made;
    return SB_OK;
}

void server_store_close(server_store *store) {
    if (store && store->count_descriptor >= 0) {
        close(store->count_descriptor);
    }
    free(store);
}

bool server_store_read_id(const server_store *store, const char *text, size_t size, server_id *id) {
    const size_t prefix_size = strlen(store->prefix);
    if (size != prefix_size + SERVER_TOKEN_SIZE || strncmp(text, store->prefix, prefix_size) != 0 ||
        strspn(text + prefix_size, "0123456789abcdef") < SERVER_TOKEN_SIZE) {
        return false;
    }
    *id = (server_id){0};
    memcpy(id->text, text, size);
    return true;
}

sb_status server_store_new_id(server_store *store, server_id *id, sb_error *error) {
    server_token token;
    SB_TRY(server_token_new(&token, error));
    *id = (server_id){0};
    snprintf(id->text, sizeof id->text, "%s%s", store->prefix, token.text);
    pthread_mutex_lock(&store->lock);
    const bool stale =
        !store->counted_at || server_now() - store->counted_at > RECOUNT_MILLISECONDS;
    if (store->count >= store->most_games && stale) {
        store->count = count_games(store);
        store->counted_at = server_now();
    }
    const bool has_room = store->count < store->most_games;
    store->count += has_room;
    note_count(store);
    pthread_mutex_unlock(&store->lock);
    return has_room ? SB_OK
                    : sb_fail(error, SB_LIMIT, "the folder is at its limit of %ld games",
                              store->most_games);
}

server_path server_store_path(const server_store *store, const server_id *id, const char *ending) {
    server_path path;
    snprintf(path.text, sizeof path.text, "%s/%s.%s", store->folder.text, id->text, ending);
    return path;
}

sb_status server_store_put(const server_store *store, const server_id *id, const char *ending,
                           const sb_buffer *text, sb_error *error) {
    SB_TRY(sb_buffer_status(text, error));
    return sb_write_file(server_store_path(store, id, ending).text, SB_SAVE_REPLACE, text->bytes,
                         text->size, error);
}

sb_status server_store_get(const server_store *store, const server_id *id, const char *ending,
                           sb_buffer *text, sb_error *error) {
    const int file = open(server_store_path(store, id, ending).text, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return errno == ENOENT ? sb_fail(error, SB_INVALID, "there is no such game")
                               : sb_fail_system(error, "cannot read");
    }
    char block[16 << 10];
    ssize_t size;
    while ((size = read(file, block, sizeof block)) > 0) {
        sb_buffer_add(text, block, (size_t)size);
    }
    const sb_status status =
        size == 0 ? sb_buffer_status(text, error) : sb_fail_system(error, "cannot read");
    close(file);
    return status;
}
