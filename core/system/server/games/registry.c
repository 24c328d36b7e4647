#include "server/games/registry.h"

#include "server/clock.h"
#include "server/games/resident.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    BUCKETS = 4096,
    SCRIPT_WEIGHT = 4,    /* in games, for its interpreter */
    CROWDED_PERCENT = 70, /* of the limit on open games */
    BRIEF_MILLISECONDS = 1000
};

typedef struct entry entry;

typedef struct task {
    server_job job;
    entry *entry;
    const server_errand *errand;
    server_request *request; /* NULL for the game's own upkeep */
    int *backlog;            /* the entry's count that the request is in */
} task;

struct entry {
    /* Under the registry's lock */
    entry *next;
    int users;            /* tasks, and whoever has it */
    int backlog[2];       /* requests without a key of the game, and with one */
    sb_hex keys[2];       /* as last seen, to tell those apart */
    bool busy;            /* someone has it */
    server_job *deferred; /* tasks that found it so */

    /* For whoever has it */
    server_registry *registry;
    entry *next_tended;
    task upkeep;
    bool upkeep_queued;
    int weight;
    server_resident resident;
};

struct server_registry {
    const server_setting *setting;
    atomic_bool closing;
    atomic_int weight; /* of the open games */
    pthread_mutex_t lock;
    entry *buckets[BUCKETS];
};

sb_status server_registry_new(const server_setting *setting, server_registry **registry,
                              sb_error *error) {
    *registry = calloc(1, sizeof **registry);
    if (!*registry) {
        return sb_fail_memory(error);
    }
    (*registry)->setting = setting;
    pthread_mutex_init(&(*registry)->lock, NULL);
    return SB_OK;
}

void server_registry_free(server_registry *registry) {
    free(registry);
}

/* Where the entry is, or would go. An id ends in random hex digits. */
static entry **link_to(server_registry *registry, const server_id *id) {
    const unsigned long ending = strtoul(id->text + strlen(id->text) - 4, NULL, 16);
    entry **link = &registry->buckets[ending % BUCKETS];
    while (*link && strcmp((*link)->resident.game.id.text, id->text) != 0) {
        link = &(*link)->next;
    }
    return link;
}

static long open_limit(const server_registry *registry) {
    return registry->setting->options->limits.of[SERVER_LIMIT_OPEN];
}

/* Whether an open game should be closed. Requests can wait for one that is. */
static bool is_idle(const entry *own) {
    const server_registry *registry = own->registry;
    const server_game *game = &own->resident.game;
    const bool brief = registry->weight * 100L > open_limit(registry) * CROWDED_PERCENT ||
                       server_game_is_finished(game);
    const int64_t allowed = brief ? BRIEF_MILLISECONDS
                                  : registry->setting->options->limits.of[SERVER_LIMIT_IDLE] * 1000;
    return registry->closing ||
           (!server_game_needs_step(game) && (registry->weight > open_limit(registry) ||
                                              server_now() - own->resident.used_at >= allowed));
}

static void weigh(entry *own) {
    const server_game *game = &own->resident.game;
    if (!game->controller != !own->weight) {
        const int weight = own->weight ? 0 : server_game_has_script(game) ? SCRIPT_WEIGHT : 1;
        own->registry->weight += weight - own->weight;
        own->weight = weight;
    }
}

/* Whether the game's upkeep is to be queued, in the lane that this sets. */
static bool plan_upkeep(entry *own, bool wanted) {
    const server_registry *registry = own->registry;
    const server_game *game = &own->resident.game;
    const bool steps = game->controller && !registry->closing && server_game_needs_step(game);
    if (own->upkeep_queued || !(wanted || steps)) {
        return false;
    }
    const bool slow = game->controller ? steps : own->resident.slow;
    own->upkeep.job.lane = slow ? SERVER_SLOW : SERVER_QUICK;
    own->upkeep_queued = true;
    return true;
}

/* Ends a turn with the game, and frees it if nothing more needs it. */
static void leave(entry *own, bool wants_upkeep) {
    server_registry *registry = own->registry;
    const server_game *game = &own->resident.game;
    const bool open = game->controller != NULL;
    weigh(own);
    const bool upkeep = plan_upkeep(own, wants_upkeep);

    pthread_mutex_lock(&registry->lock);
    memcpy(own->keys, game->seats.keys, sizeof own->keys);
    server_job *deferred = own->deferred;
    own->deferred = NULL;
    own->busy = false;
    own->users += upkeep - 1;
    const bool unused = own->users == 0 && !open && !own->resident.audience.waiters;
    if (unused) {
        *link_to(registry, &game->id) = own->next;
    }
    pthread_mutex_unlock(&registry->lock);

    while (deferred) {
        server_job *next = deferred->next;
        server_workers_add(registry->setting->workers, deferred);
        deferred = next;
    }
    if (upkeep) {
        server_workers_add(registry->setting->workers, &own->upkeep.job);
    }
    if (unused) {
        free(own);
    }
}

/* Under the lock. */
static int *backlog_of(entry *own, const server_request *request) {
    return &own->backlog[request->has_key &&
                         (server_hashes_equal(&request->key_hash, &own->keys[SB_SEAT_A]) ||
                          server_hashes_equal(&request->key_hash, &own->keys[SB_SEAT_B]))];
}

static void run_task(server_job *job, const server_worker *worker) {
    task *work = (task *)job;
    entry *own = work->entry;
    server_registry *registry = own->registry;
    pthread_mutex_lock(&registry->lock);
    const bool taken = own->busy;
    if (taken) {
        job->next = own->deferred;
        own->deferred = job;
    }
    own->busy = true;
    pthread_mutex_unlock(&registry->lock);
    if (taken) {
        return;
    }
    const bool is_upkeep = !work->request;
    bool done = true;
    if (is_upkeep) {
        own->upkeep_queued = false;
        server_resident_keep_up(&own->resident, worker);
    } else {
        done = server_resident_serve(&own->resident, work->errand, work->request, worker);
        pthread_mutex_lock(&registry->lock);
        own->users += !done;
        *work->backlog -= done;
        pthread_mutex_unlock(&registry->lock);
    }
    weigh(own);
    if (own->resident.game.controller && is_idle(own)) {
        server_resident_close(&own->resident);
    }
    leave(own, false);
    if (!done) {
        job->lane = SERVER_SLOW;
        server_workers_add(registry->setting->workers, job);
    } else if (!is_upkeep) {
        free(work);
    }
}

/* Under the lock. NULL if memory runs out. */
static entry *find_or_add(server_registry *registry, const server_id *id) {
    entry **link = link_to(registry, id);
    if (!*link && (*link = calloc(1, sizeof **link))) {
        (*link)->registry = registry;
        (*link)->upkeep = (task){.job.run = run_task, .entry = *link};
        (*link)->resident.game = (server_game){.setting = registry->setting, .id = *id};
    }
    return *link;
}

/* Most often the view of a game that is open and free costs less than handing it to a worker. */
static bool serve_at_once(server_registry *registry, const server_id *id,
                          const server_errand *errand, server_request *request) {
    pthread_mutex_lock(&registry->lock);
    entry *own = *link_to(registry, id);
    const bool ready = own && !own->busy && own->resident.game.controller;
    if (ready) {
        own->busy = true;
        own->users++;
    }
    pthread_mutex_unlock(&registry->lock);
    const bool served = ready && server_resident_serve(&own->resident, errand, request, NULL);
    if (ready) {
        leave(own, false);
    }
    return served;
}

void server_registry_visit(server_registry *registry, const server_id *id,
                           const server_errand *errand, server_request *request) {
    if (!errand->handler && serve_at_once(registry, id, errand, request)) {
        return;
    }
    task *work = server_workers_are_swamped(registry->setting->workers, errand->lane)
                     ? NULL
                     : malloc(sizeof *work);
    pthread_mutex_lock(&registry->lock);
    entry *own = work ? find_or_add(registry, id) : NULL;
    int *backlog = own ? backlog_of(own, request) : NULL;
    const bool admitted = backlog && *backlog < SERVER_MAX_GAME_BACKLOG;
    if (admitted) {
        own->users++;
        ++*backlog;
    }
    pthread_mutex_unlock(&registry->lock);
    if (!admitted) {
        free(work);
        server_refuse_too_many(request, 1000);
        return;
    }
    *work = (task){{.lane = errand->lane, .run = run_task}, own, errand, request, backlog};
    server_hold(request);
    server_workers_add(registry->setting->workers, &work->job);
}

static void tend(entry *own, bool closing) {
    server_resident *resident = &own->resident;
    if (closing) {
        server_audience_dismiss(&resident->audience, SERVER_STOPPING, SERVER_IS_STOPPING);
    }
    if (resident->game.controller) {
        server_audience_wake(&resident->audience, &resident->game, true, server_now());
    }
    leave(own, resident->game.controller
                   ? is_idle(own)
                   : (resident->failed && resident->audience.waiters) ||
                         server_audience_is_due(&resident->audience, server_now()));
}

bool server_registry_tend(server_registry *registry, bool closing) {
    registry->closing = closing;
    bool any = false;
    for (int i = 0; i < BUCKETS; i++) {
        entry *tended = NULL;
        pthread_mutex_lock(&registry->lock);
        for (entry *own = registry->buckets[i]; own; own = own->next) {
            any = true;
            if (!own->busy) {
                own->busy = true;
                own->users++;
                own->next_tended = tended;
                tended = own;
            }
        }
        pthread_mutex_unlock(&registry->lock);
        for (entry *next; tended; tended = next) {
            next = tended->next_tended;
            tend(tended, closing);
        }
    }
    return any;
}
