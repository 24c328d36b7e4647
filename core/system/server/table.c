/* A thread "has" an entry from try_to_take to release, and only then touches its game. The one lock
 * is held only to move jobs and entries, and never while the service runs. */
#include "server/table.h"

#include "os/system.h"
#include "text/text.h"

#include <errno.h>
#include <microhttpd.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

/* Times are in milliseconds. */
enum {
    BUCKETS = 4096,
    MOST_SPECTATORS = 256, /* waiting requests of one game that have no key */
    MOST_SEAT_WAITS = 16,  /* and those of each seat */
    MOST_BACKLOG = 64,     /* requests that queue for one game, by a seat or by anyone else */
    MOST_SLOW = 5000,      /* queued jobs, past which no game is started */
    MOST_REVIEWS = 16,
    CHECKED_GLANCES = 8, /* later ones in the same half second trust that its file is still there */
    GAME_BYTES = 110000, /* without its script's heap, which the engine counts */
    SCRIPT_WEIGHT = 4,   /* in games */
    CROWDED_PERCENT = 70, /* of the limit on open games */
    BRIEFLY = 1000,
    PRESENT = 10000, /* a seat is, after its last request */
    KEPT = 2000,     /* a view is, likewise; and an idle thread's memory */
    EARLY = 800,     /* a wait ends so early that the next tending is still in time */
    HOUR = 3600000,
    STACK_BYTES = 4 << 20,
    MB_FOR_A_LARGE_THREAD = 400,
    MOST_THREADS = 16 /* for one queue */
};

/* By a job's shortages. Its last try has all the memory that other games and its thread held. */
enum { SMALL_TRY, LARGE_TRY, LAST_TRY };

/* Each queue has threads of its own, so that no kind of job can hold up a quicker one. Only large
 * reviews have none: they get the threads for large jobs when those have nothing else to do. */
typedef enum queue_kind { QUICK, SLOW, REVIEWS, LARGE, LARGE_REVIEWS, QUEUE_COUNT } queue_kind;

static const struct {
    int threads;
    int niceness;
    sb_workload allowed;
} plans[LARGE + 1] = {[QUICK] = {16, 0, SB_WORKLOAD_QUICK},
                      [SLOW] = {16, 5, SB_WORKLOAD_SLOW},
                      [REVIEWS] = {2, 10, SB_WORKLOAD_REVIEW},
                      [LARGE] = {1, 5, SB_WORKLOAD_REVIEW}};

typedef struct job_list {
    server_job *first, *last;
    long length;
} job_list;

/* A game that is open, has requests, or has lately had one. Arrays of three are by reader + 1. */
typedef struct server_entry entry;
struct server_entry {
    sb_served_game game; /* first, so that a game is its entry */

    /* Under the table's lock */
    entry *next;
    atomic_int jobs;   /* that have yet to get it; whoever has it may read this */
    int backlog[2];    /* requests without a key of the game, and with one */
    sb_hex keys[2];    /* as last seen, to tell those apart */
    bool busy;         /* someone has it */
    job_list deferred; /* jobs that found it so */

    /* For whoever has it, as is `game` */
    server_job *waiters;
    int waiting[3];
    int64_t seen_at[3];
    int64_t used_at;
    int glances;       /* at its file, since it was last tended */
    int weight;        /* that the table has counted for it */
    server_job upkeep; /* its script's moves, and its closing */
    bool upkeep_queued;
    entry *next_taken;
};

typedef struct worker {
    queue_kind kind;
    sb_services *services; /* NULL while it holds no memory */
    pthread_t thread;
    pthread_cond_t wake;
    bool started;
    bool idle;
} worker;

static struct {
    const sb_service *service;
    sb_services_maker *make_services;
    atomic_bool closing;
    atomic_int weight;      /* of the open games */
    atomic_long unfinished; /* jobs */
    server_job sweep;
    _Atomic int64_t next_sweep;

    pthread_mutex_t lock;
    pthread_cond_t released; /* an entry has been */
    bool stopped;
    job_list queues[QUEUE_COUNT];
    worker workers[LARGE + 1][MOST_THREADS];
    entry *buckets[BUCKETS];
} table = {.lock = PTHREAD_MUTEX_INITIALIZER, .released = PTHREAD_COND_INITIALIZER};

/* NULL on any thread but a worker. Those have no services, and serve only SB_WORKLOAD_NONE. */
static _Thread_local worker *self;

void server_count_job(server_job *job) {
    const size_t size = job->request.body.size + job->request.text.size;
    server_memory_add((ptrdiff_t)size - (ptrdiff_t)job->counted);
    job->counted = size;
}

sb_status server_refuse_too_many(server_job *job, int64_t milliseconds) {
    job->retry_after = (long)((milliseconds + 999) / 1000);
    return sb_respond_no(&job->request, SB_HTTP_TOO_MANY,
                         _("Too many requests. Try again in a while."));
}

static void turn_away(server_job *job) {
    sb_speak_to(&job->request);
    if (table.closing) {
        sb_respond_no(&job->request, SB_HTTP_STOPPING, _("The server is stopping."));
    } else {
        server_refuse_too_many(job, BRIEFLY);
    }
}

/* ---- Queues. All of this is under the lock. ---- */

static void push(job_list *list, server_job *job) {
    job->next = NULL;
    *(list->first ? &list->last->next : &list->first) = job;
    list->last = job;
    list->length++;
}

static server_job *pop(job_list *list) {
    server_job *job = list->first;
    if (job) {
        list->first = job->next;
        list->length--;
    }
    return job;
}

/* Returns the thread to wake: the first that is idle, so that few ever fill their caches. */
static worker *queue(server_job *job) {
    const bool reviews = job->request.workload == SB_WORKLOAD_REVIEW;
    const queue_kind kind = job->shortages > SMALL_TRY                  ? LARGE
                            : reviews                                   ? REVIEWS
                            : job->request.workload == SB_WORKLOAD_SLOW ? SLOW
                                                                        : QUICK;
    push(&table.queues[kind == LARGE && reviews ? LARGE_REVIEWS : kind], job);
    for (worker *it = table.workers[kind]; it < table.workers[kind] + MOST_THREADS; it++) {
        if (it->idle) {
            it->idle = false;
            return it;
        }
    }
    return NULL;
}

static worker *add_job(server_job *job) {
    table.unfinished++;
    if (job->entry) {
        job->entry->jobs++;
    }
    return queue(job);
}

/* Best once the lock is free, or the thread wakes only to wait for that. */
static void wake(worker *thread) {
    if (thread) {
        pthread_cond_signal(&thread->wake);
    }
}

/* Where the entry is, or would go. An id ends in random hex digits. */
static entry **link_to(const sb_game_id *id) {
    entry **link = &table.buckets[strtoul(id->text + strlen(id->text) - 4, NULL, 16) % BUCKETS];
    while (*link && strcmp((*link)->game.id.text, id->text) != 0) {
        link = &(*link)->next;
    }
    return link;
}

/* NULL if memory runs out. */
static entry *find_or_add(const sb_game_id *id) {
    entry **link = link_to(id);
    if (!*link && (*link = calloc(1, sizeof **link))) {
        (*link)->game = (sb_served_game){.service = table.service, .id = *id};
        (*link)->upkeep.entry = *link;
    }
    return *link;
}

static bool try_to_take(entry *own) {
    const bool is_free = own && !own->busy;
    if (is_free) {
        own->busy = true;
    }
    return is_free;
}

/* ---- Serving a request, for whoever has its game ---- */

typedef enum job_end { DONE, WAITS, AGAIN /* in the queue that it now says */ } job_end;

static void note_presence(entry *own, int64_t now) {
    for (int seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const int64_t seen_at = own->seen_at[seat + 1];
        own->game.present[seat] =
            own->waiting[seat + 1] > 0 || (seen_at && now - seen_at < PRESENT);
    }
}

static void hold(server_job *job) {
    if (!job->held) {
        job->held = true;
        MHD_suspend_connection(job->connection);
    }
}

/* Whether nobody will read a held job's response. The library does not watch its connection. */
static bool is_gone(const server_job *job) {
    char byte;
    const ssize_t size = recv(job->socket, &byte, 1, MSG_PEEK | MSG_DONTWAIT);
    return size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR);
}

static job_end keep_waiting(entry *own, server_job *job, int64_t now) {
    const int64_t wait = server_limits.wait * 1000;
    if (own->waiting[job->reader + 1] >=
        (job->reader == SB_NOBODY ? MOST_SPECTATORS : MOST_SEAT_WAITS)) {
        server_refuse_too_many(job, wait);
        return DONE;
    }
    hold(job);
    job->shortages = SMALL_TRY;
    job->deadline = job->deadline ? job->deadline : now + wait - EARLY;
    job->next = own->waiters;
    own->waiters = job;
    own->waiting[job->reader + 1]++;
    return WAITS;
}

/* Whether a job that has failed so gets another try, with more memory. */
static bool tries_again(server_job *job, const sb_error *fault) {
    if (fault->status != SB_NO_MEMORY || !server_memory_was_refused()) {
        return false;
    }
    if (job->shortages < LAST_TRY) {
        job->shortages++;
        return true;
    }
    sb_error cause;
    sb_error_set(&cause, SB_NO_MEMORY, 0, 0, "it needs more memory than --limit memory=%ld leaves",
                 server_limits.memory);
    table.service->report(job->entry ? job->entry->game.id.text : NULL, &cause);
    return false;
}

/* Whether the game is open, though somebody has deleted it. */
static bool is_stale(entry *own, bool may_trust) {
    if (!own->game.controller || (may_trust && own->glances >= CHECKED_GLANCES)) {
        return false;
    }
    const bool is_there = server_folder_has(&own->game.id);
    own->glances += is_there;
    return !is_there;
}

static job_end serve(server_job *job) {
    entry *own = job->entry;
    sb_request *request = &job->request;
    const int64_t now = os_steady_milliseconds();
    if (table.closing || server_memory_is_full() ||
        (request->workload == SB_WORKLOAD_REVIEW && is_gone(job))) {
        turn_away(job);
        return DONE;
    }
    if (own && is_stale(own, request->workload == SB_WORKLOAD_NONE)) {
        if (!self) {
            request->workload = SB_WORKLOAD_QUICK;
            return AGAIN;
        }
        sb_served_close(&own->game, self->services);
    }
    if (own) {
        own->used_at = now;
        note_presence(own, now);
    }
    const sb_served served =
        sb_serve(table.service, own ? &own->game : NULL, self ? self->services : NULL,
                 self ? plans[self->kind].allowed : SB_WORKLOAD_NONE, request);
    if (own) {
        job->reader = sb_request_seat(request, own->game.keys);
        own->seen_at[job->reader + 1] = now;
        note_presence(own, now);
    }
    return own && served == SB_UNCHANGED ? keep_waiting(own, job, now)
           : served == SB_TOO_HEAVY || tries_again(job, &request->fault) ? AGAIN
                                                                         : DONE;
}

/* Passes on a held job that is in no queue. It may be gone when this returns. */
static void pass_on(server_job *job, job_end end) {
    if (end == DONE) {
        server_count_job(job);
        MHD_resume_connection(job->connection);
    } else if (end == AGAIN) {
        pthread_mutex_lock(&table.lock);
        wake(add_job(job));
        pthread_mutex_unlock(&table.lock);
    }
}

/* Serves the waiting requests that have news. With a fault, all get that instead. */
static void end_waits(entry *own, const sb_error *fault) {
    server_job *rest = own->waiters;
    own->waiters = NULL;
    for (server_job *job; (job = rest);) {
        rest = job->next;
        if (!fault && !table.closing && sb_served_is_unchanged(&own->game, &job->request)) {
            job->next = own->waiters;
            own->waiters = job;
            continue;
        }
        own->waiting[job->reader + 1]--;
        own->seen_at[job->reader + 1] = os_steady_milliseconds();
        if (fault) {
            sb_speak_to(&job->request);
            sb_respond_fault(&job->request, fault);
        }
        pass_on(job, fault ? DONE : serve(job));
    }
}

/* ---- Letting a game go ---- */

/* Whether an open game should be closed. Requests can wait for one that is. */
static bool is_idle(const entry *own) {
    const bool brief =
        table.weight * 100L > server_limits.open * CROWDED_PERCENT || own->game.finished;
    const int64_t longest = brief ? BRIEFLY : server_limits.idle * 1000;
    return table.closing || server_memory_is_full() ||
           (!own->game.needs_step && own->jobs == 0 &&
            (table.weight > server_limits.open ||
             os_steady_milliseconds() - own->used_at >= longest));
}

static void weigh(entry *own) {
    const int weight = !own->game.controller ? 0 : own->game.scripted ? SCRIPT_WEIGHT : 1;
    if (weight != own->weight) {
        table.weight += weight - own->weight;
        server_memory_add((ptrdiff_t)(weight - own->weight) * GAME_BYTES);
        own->weight = weight;
    }
}

static void close_game(entry *own) {
    sb_served_close(&own->game, self->services);
    weigh(own);
}

/* Does what the game's state now calls for, or queues that, and lets the next have it. */
static void release(entry *own) {
    const sb_served_game *game = &own->game;
    end_waits(own, NULL);
    weigh(own);
    const bool closes = game->controller && is_idle(own);
    if (closes && self) {
        close_game(own);
    }
    const bool steps = game->needs_step && !table.closing;
    const bool unused = !game->controller && !own->waiters &&
                        (table.closing || (!game->present[SB_SEAT_A] && !game->present[SB_SEAT_B]));
    pthread_mutex_lock(&table.lock);
    memcpy(own->keys, game->keys, sizeof own->keys);
    own->busy = false;
    for (server_job *job; (job = pop(&own->deferred));) {
        wake(queue(job));
    }
    if ((steps || (closes && !self)) && !own->upkeep_queued) {
        own->upkeep_queued = true;
        own->upkeep.request.workload = steps ? SB_WORKLOAD_SLOW : SB_WORKLOAD_QUICK;
        own->upkeep.shortages = steps ? own->upkeep.shortages : SMALL_TRY;
        wake(add_job(&own->upkeep));
    }
    if (unused && own->jobs == 0) {
        *link_to(&game->id) = own->next;
        free(own);
    }
    pthread_cond_broadcast(&table.released);
    pthread_mutex_unlock(&table.lock);
}

/* Calls `visit` for each entry that nobody has. Returns whether there is any entry at all. */
static bool visit_entries(void (*visit)(entry *own)) {
    bool any = false;
    for (int i = 0; i < BUCKETS; i++) {
        entry *taken = NULL;
        pthread_mutex_lock(&table.lock);
        for (entry *own = table.buckets[i]; own; own = own->next) {
            any = true;
            if (try_to_take(own)) {
                own->next_taken = taken;
                taken = own;
            }
        }
        pthread_mutex_unlock(&table.lock);
        for (entry *next; taken; taken = next) {
            next = taken->next_taken;
            visit(taken);
            release(taken);
        }
    }
    return any;
}

/* The service's hook. Whoever has the game is at work on it, and never waits for an older one. */
static sb_served_game *borrow(const sb_game_id *id) {
    pthread_mutex_lock(&table.lock);
    entry *own;
    while ((own = find_or_add(id)) && !try_to_take(own)) {
        pthread_cond_wait(&table.released, &table.lock);
    }
    pthread_mutex_unlock(&table.lock);
    if (own && is_stale(own, false)) {
        close_game(own);
    }
    return own ? &own->game : NULL;
}

static void give_back(sb_served_game *game) {
    release((entry *)game);
}

/* ---- Workers ---- */

static void make_services(void) {
    sb_error error;
    /* Nothing can be done without them, not even closing a game. */
    while (!self->services && table.make_services(&self->services, &error) != SB_OK) {
        poll(NULL, 0, BRIEFLY);
    }
}

static void free_services(void) {
    if (self->services) {
        self->services->free(self->services);
        self->services = NULL;
    }
}

/* If it is to try again, `needs_step` still says so. */
static void move_script(entry *own) {
    sb_error fault;
    if (sb_served_step(&own->game, self->services, &fault) == SB_OK) {
        /* A script that needed much for a shot will for the next. Its placing says nothing. */
        const bool fires = sb_controller_position(own->game.controller)->log.shot_count > 0;
        own->upkeep.shortages = fires ? MIN(own->upkeep.shortages, LARGE_TRY) : SMALL_TRY;
    } else if (!tries_again(&own->upkeep, &fault)) {
        /* The next request opens the game, and so tries again. */
        own->game.needs_step = false;
        end_waits(own, &fault);
    }
}

static bool expire(const sb_game_id *id) {
    sb_served_game *game = borrow(id);
    if (game) {
        sb_served_expire(game, self->services);
        give_back(game);
    }
    return game && !table.closing;
}

/* `job->entry` has been taken. */
static void run(server_job *job) {
    entry *own = job->entry;
    server_memory_begin_job(self->kind == LARGE);
    make_services();
    if (job->shortages == LAST_TRY) {
        visit_entries(close_game);
        free_services();
        make_services();
    }
    if (job == &table.sweep) {
        server_folder_sweep(expire);
        table.next_sweep = os_steady_milliseconds() + MIN(server_limits.invitation * 100, HOUR);
    } else if (own && job == &own->upkeep) {
        own->upkeep_queued = false;
        if (own->game.needs_step && self->kind != QUICK && !table.closing) {
            move_script(own);
        }
    } else {
        pass_on(job, serve(job));
    }
    if (own) {
        release(own);
    }
    if (self->kind != LARGE && server_memory_is_worth_freeing()) {
        free_services();
    }
    table.unfinished--;
}

/* Under the lock. The next job whose game is free, with that game taken; or NULL. */
static server_job *next_job(void) {
    for (;;) {
        server_job *job = pop(&table.queues[self->kind]);
        job = !job && self->kind == LARGE ? pop(&table.queues[LARGE_REVIEWS]) : job;
        if (!job || !job->entry) {
            return job;
        }
        if (try_to_take(job->entry)) {
            job->entry->jobs--;
            if (job->backlog) {
                --*job->backlog;
                job->backlog = NULL;
            }
            return job;
        }
        push(&job->entry->deferred, job);
    }
}

/* Under the lock. False if the thread was left idle, and so should give its memory back. */
static bool await_job(void) {
    const struct timespec until = {.tv_sec = time(NULL) + (self->services ? KEPT : HOUR) / 1000};
    self->idle = true;
    pthread_cond_timedwait(&self->wake, &table.lock, &until);
    const bool is_wanted = !self->idle;
    self->idle = false;
    return is_wanted;
}

static void *work(void *thread) {
    self = thread;
    sb_lower_thread_priority(plans[self->kind].niceness);
    pthread_mutex_lock(&table.lock);
    while (!table.stopped) {
        server_job *job = next_job();
        if (job || !await_job()) {
            pthread_mutex_unlock(&table.lock);
            job ? run(job) : free_services();
            pthread_mutex_lock(&table.lock);
        }
    }
    pthread_mutex_unlock(&table.lock);
    free_services();
    return NULL;
}

/* ---- From outside ---- */

/* Most often the view of a game that is open and free costs less than handing it to a worker. */
static bool serve_at_once(server_job *job) {
    pthread_mutex_lock(&table.lock);
    entry *own = job->entry = *link_to(&job->request.id);
    const bool taken = try_to_take(own);
    pthread_mutex_unlock(&table.lock);
    if (!taken) {
        return false;
    }
    const bool served = serve(job) != AGAIN;
    release(own);
    return served;
}

/* Under the lock. No one client may fill the queues. */
static bool has_room_for_review(const struct in6_addr *client) {
    const job_list *lists[] = {&table.queues[REVIEWS], &table.queues[LARGE_REVIEWS]};
    int own = 0;
    for (size_t i = 0; i < SB_COUNT_OF(lists) && !IN6_IS_ADDR_UNSPECIFIED(client); i++) {
        for (const server_job *job = lists[i]->first; job; job = job->next) {
            own += IN6_ARE_ADDR_EQUAL(&job->client, client);
        }
    }
    return own < MOST_REVIEWS / 2 && lists[0]->length + lists[1]->length < MOST_REVIEWS;
}

/* Under the lock. Gives the job its entry, and a place in that one's backlog. */
static bool has_room_for(server_job *job) {
    const sb_request *request = &job->request;
    const long slow = table.queues[SLOW].length + table.queues[LARGE].length;
    const bool swamped = request->workload == SB_WORKLOAD_REVIEW
                             ? !has_room_for_review(&job->client)
                             : request->route->creates && slow >= MOST_SLOW;
    if (swamped || !request->id.text[0]) {
        return !swamped;
    }
    entry *own = job->entry = find_or_add(&request->id);
    job->backlog = own ? &own->backlog[sb_request_seat(request, own->keys) != SB_NOBODY] : NULL;
    return own && *job->backlog < MOST_BACKLOG && ++*job->backlog;
}

void server_table_take(server_job *job) {
    if (job->request.workload == SB_WORKLOAD_NONE && serve_at_once(job)) {
        return;
    }
    worker *thread = NULL;
    pthread_mutex_lock(&table.lock);
    if (!table.closing && has_room_for(job)) {
        hold(job);
        thread = add_job(job);
    }
    pthread_mutex_unlock(&table.lock);
    wake(thread);
    if (!job->held) {
        turn_away(job);
    }
}

static void tend_entry(entry *own) {
    const int64_t now = os_steady_milliseconds();
    const bool is_deleted = own->waiters && !server_folder_has(&own->game.id);
    for (server_job *waiter = own->waiters; waiter; waiter = waiter->next) {
        if (is_deleted || now >= waiter->deadline || is_gone(waiter)) {
            waiter->request.version = SB_NOT_GIVEN;
        }
    }
    if (now - own->used_at > KEPT) {
        sb_served_forget_views(&own->game);
    }
    own->glances = 0;
    note_presence(own, now);
}

void server_table_tend(void) {
    visit_entries(tend_entry);
    server_memory_give_back();
    if (os_steady_milliseconds() >= table.next_sweep) {
        table.next_sweep = INT64_MAX;
        pass_on(&table.sweep, AGAIN);
    }
}

sb_status server_table_start(sb_service *service, sb_services_maker *maker, sb_error *error) {
    table.service = service;
    table.make_services = maker;
    table.sweep.request.workload = SB_WORKLOAD_REVIEW;
    table.next_sweep = os_steady_milliseconds() + BRIEFLY;
    service->borrow = borrow;
    service->give_back = give_back;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const long large = server_limits.memory / MB_FOR_A_LARGE_THREAD;
    bool started = true;
    for (queue_kind kind = QUICK; kind <= LARGE; kind++) {
        const long count = kind == LARGE && large > 1 ? large : plans[kind].threads;
        for (int i = 0; started && i < count && i < MOST_THREADS; i++) {
            worker *it = &table.workers[kind][i];
            *it = (worker){.kind = kind, .wake = PTHREAD_COND_INITIALIZER};
            started = it->started = pthread_create(&it->thread, &attributes, work, it) == 0;
        }
    }
    pthread_attr_destroy(&attributes);
    return started ? SB_OK : sb_fail(error, SB_IO, "cannot start a thread");
}

/* The library must not be stopped while a connection is suspended, so none is after this. */
void server_table_stop(void) {
    pthread_mutex_lock(&table.lock);
    table.closing = true;
    pthread_mutex_unlock(&table.lock);
    for (bool at_work = true; at_work; poll(NULL, 0, 2)) {
        at_work = table.unfinished > 0;
        at_work |= visit_entries(tend_entry);
    }
    pthread_mutex_lock(&table.lock);
    table.stopped = true;
    pthread_mutex_unlock(&table.lock);
    for (queue_kind kind = QUICK; kind <= LARGE; kind++) {
        for (int i = 0; i < MOST_THREADS && table.workers[kind][i].started; i++) {
            wake(&table.workers[kind][i]);
            pthread_join(table.workers[kind][i].thread, NULL);
        }
    }
}
