#include "server/table.h"

#include "os/system.h"
#include "server/folder.h"
#include "text/text.h"

#include <errno.h>
#include <microhttpd.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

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
    PRESENT = 10000,   /* a seat is, after its last request */
    KEPT = 2000,       /* a view is, likewise */
    IDLE_TENDINGS = 4, /* until a thread gives its memory back */
    EARLY = 800,       /* a wait ends so early that the next tending is still in time */
    LONGEST_SWEEP_GAP = 3600000,
    STACK_BYTES = 4 << 20,
    MB_FOR_A_LARGE_THREAD = 400,
    MOST_THREADS = 16 /* for one queue */
};

/* Each queue has threads of its own, so that no kind of job can hold up a quicker one. Only large
 * reviews have none: they get the threads for large jobs when those have nothing else to do. */
typedef enum queue_kind { QUICK, SLOW, REVIEWS, LARGE, LARGE_REVIEWS, QUEUE_COUNT } queue_kind;

static const struct {
    int threads;
    int niceness;
} plans[LARGE + 1] = {[QUICK] = {16, 0}, [SLOW] = {16, 5}, [REVIEWS] = {2, 10}, [LARGE] = {1, 5}};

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
    int users;         /* jobs, and whoever has it */
    int backlog[2];    /* requests without a key of the game, and with one */
    sb_hex keys[2];    /* as last seen, to tell those apart */
    bool busy;         /* someone has it */
    job_list deferred; /* jobs that found it so */

    /* For whoever has it, as is `game` */
    server_job *waiters;
    int waiting[3];
    int64_t seen_at[3];
    int64_t used_at;
    int glances;       /* views served at once since it was last tended */
    int weight;        /* that the table has counted for it */
    server_job upkeep; /* its script's moves, waits that are over, and its closing */
    bool upkeep_queued;
    entry *next_taken;
};

typedef struct worker {
    server_table *table;
    queue_kind kind;
    sb_services *services; /* NULL while it holds no memory */
    pthread_t thread;
    pthread_cond_t wake;
    bool idle;
    int tended; /* times since it was last woken */
} worker;

struct server_table {
    sb_service service;
    const long *limits;
    sb_services_maker *make_services;
    server_folder *folder;
    atomic_bool closing;
    atomic_int weight; /* of the open games */
    server_job sweep;
    atomic_bool sweep_queued;
    int64_t next_sweep;

    pthread_mutex_t lock;
    pthread_cond_t released; /* an entry has been, that somebody waits to borrow */
    int borrowers;
    long unfinished; /* jobs */
    bool stopped;
    job_list queues[QUEUE_COUNT];
    worker workers[LARGE + 1][MOST_THREADS];
    entry *buckets[BUCKETS];
};

/* NULL on any thread but a worker. */
static _Thread_local worker *self;

void server_refuse_too_many(server_job *job, int64_t milliseconds) {
    job->retry_after = (long)((milliseconds + 999) / 1000);
    sb_speak_to(&job->request);
    sb_respond_no(&job->request, SB_HTTP_TOO_MANY, _("Too many requests. Try again in a while."));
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

static queue_kind queue_of(const server_job *job) {
    const sb_workload workload = job->request.workload;
    if (job->large) {
        return workload == SB_WORKLOAD_REVIEW ? LARGE_REVIEWS : LARGE;
    }
    return workload == SB_WORKLOAD_REVIEW ? REVIEWS : workload == SB_WORKLOAD_SLOW ? SLOW : QUICK;
}

/* Returns the thread to wake, or NULL: the first that is idle, so that few ever fill their caches.
 */
static worker *queue(server_table *table, server_job *job) {
    push(&table->queues[queue_of(job)], job);
    worker *workers = table->workers[job->large ? LARGE : queue_of(job)];
    for (int i = 0; i < MOST_THREADS; i++) {
        if (workers[i].idle) {
            workers[i].idle = false;
            return &workers[i];
        }
    }
    return NULL;
}

static worker *add_job(server_table *table, server_job *job) {
    table->unfinished++;
    if (job->entry) {
        job->entry->users++;
    }
    return queue(table, job);
}

/* Best once the lock is free, or the thread wakes only to wait for that. */
static void wake(worker *thread) {
    if (thread) {
        pthread_cond_signal(&thread->wake);
    }
}

/* Where the entry is, or would go. An id ends in random hex digits. */
static entry **link_to(server_table *table, const sb_game_id *id) {
    const unsigned long ending = strtoul(id->text + strlen(id->text) - 4, NULL, 16);
    entry **link = &table->buckets[ending % BUCKETS];
    while (*link && strcmp((*link)->game.id.text, id->text) != 0) {
        link = &(*link)->next;
    }
    return link;
}

/* NULL if memory runs out. */
static entry *find_or_add(server_table *table, const sb_game_id *id) {
    entry **link = link_to(table, id);
    if (!*link && (*link = calloc(1, sizeof **link))) {
        (*link)->game = (sb_served_game){.service = &table->service, .id = *id};
        (*link)->upkeep.entry = *link;
    }
    return *link;
}

static bool try_to_take(entry *own) {
    const bool is_free = own && !own->busy;
    if (is_free) {
        own->busy = true;
        own->users++;
    }
    return is_free;
}

/* ---- A game, for whoever has it ---- */

static void note_presence(entry *own, int64_t now) {
    for (int seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const int64_t seen_at = own->seen_at[seat + 1];
        own->game.present[seat] =
            own->waiting[seat + 1] > 0 || (seen_at && now - seen_at < PRESENT);
    }
}

/* Whether an open game should be closed. Requests can wait for one that is. */
static bool is_idle(const server_table *table, const entry *own) {
    const long most = table->limits[SERVER_LIMIT_OPEN];
    const bool brief = table->weight * 100L > most * CROWDED_PERCENT || own->game.finished;
    return table->closing || server_memory_is_full() ||
           (!own->game.needs_step &&
            (table->weight > most ||
             os_steady_milliseconds() - own->used_at >=
                 (brief ? BRIEFLY : table->limits[SERVER_LIMIT_IDLE] * 1000)));
}

static void weigh(server_table *table, entry *own) {
    const int weight = !own->game.controller ? 0 : own->game.scripted ? SCRIPT_WEIGHT : 1;
    if (weight != own->weight) {
        table->weight += weight - own->weight;
        server_memory_add((ptrdiff_t)(weight - own->weight) * GAME_BYTES);
        own->weight = weight;
    }
}

/* Lets the next have it. Its upkeep is queued if that is `wanted`, or a script is to move. */
static void release(server_table *table, entry *own, bool wanted) {
    const sb_served_game *game = &own->game;
    weigh(table, own);
    const bool steps = game->needs_step && !table->closing;
    const bool upkeep = (wanted || steps) && !own->upkeep_queued;
    const bool unused =
        !game->controller && !own->waiters && !upkeep &&
        (table->closing || (!game->present[SB_SEAT_A] && !game->present[SB_SEAT_B]));
    pthread_mutex_lock(&table->lock);
    memcpy(own->keys, game->keys, sizeof own->keys);
    own->busy = false;
    for (server_job *job; (job = pop(&own->deferred));) {
        wake(queue(table, job));
    }
    if (upkeep) {
        own->upkeep_queued = true;
        own->upkeep.request.workload = steps ? SB_WORKLOAD_SLOW : SB_WORKLOAD_QUICK;
        own->upkeep.large &= steps;
        wake(add_job(table, &own->upkeep));
    }
    if (--own->users == 0 && unused) {
        *link_to(table, &game->id) = own->next;
        free(own);
    }
    if (table->borrowers > 0) {
        pthread_cond_broadcast(&table->released);
    }
    pthread_mutex_unlock(&table->lock);
}

/* Calls `visit` for each entry that nobody has, and queues its upkeep if that gives true. Returns
 * whether there is any entry at all. */
static bool visit_entries(server_table *table, bool (*visit)(server_table *table, entry *own)) {
    bool any = false;
    for (int i = 0; i < BUCKETS; i++) {
        entry *taken = NULL;
        pthread_mutex_lock(&table->lock);
        for (entry *own = table->buckets[i]; own; own = own->next) {
            any = true;
            if (try_to_take(own)) {
                own->next_taken = taken;
                taken = own;
            }
        }
        pthread_mutex_unlock(&table->lock);
        for (entry *next; taken; taken = next) {
            next = taken->next_taken;
            release(table, taken, visit(table, taken));
        }
    }
    return any;
}

/* ---- Waiting requests ---- */

static void hold(server_job *job) {
    if (!job->held) {
        job->held = true;
        MHD_suspend_connection(job->connection);
    }
}

static void deliver(server_job *job) {
    server_memory_add((ptrdiff_t)job->request.text.size);
    MHD_resume_connection(job->connection);
}

/* Whether nobody will read a held job's response. The library does not watch its connection. */
static bool is_gone(const server_table *table, const server_job *job) {
    char byte;
    const ssize_t size = recv(job->socket, &byte, 1, MSG_PEEK | MSG_DONTWAIT);
    return table->closing || size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR);
}

/* False, with a refusal, if too many wait already. */
static bool keep_waiting(const server_table *table, entry *own, server_job *job, int64_t now) {
    const int64_t wait = table->limits[SERVER_LIMIT_WAIT] * 1000;
    if (own->waiting[job->reader + 1] >=
        (job->reader == SB_NOBODY ? MOST_SPECTATORS : MOST_SEAT_WAITS)) {
        server_refuse_too_many(job, wait);
        return false;
    }
    hold(job);
    job->deadline = job->deadline ? job->deadline : now + wait - EARLY;
    job->next = own->waiters;
    own->waiters = job;
    own->waiting[job->reader + 1]++;
    return true;
}

static server_job *end_wait(entry *own, server_job **link) {
    server_job *job = *link;
    *link = job->next;
    own->waiting[job->reader + 1]--;
    own->seen_at[job->reader + 1] = os_steady_milliseconds();
    return job;
}

/* With no fault, because the server is stopping. */
static void turn_waiters_away(entry *own, const sb_error *fault) {
    while (own->waiters) {
        server_job *job = end_wait(own, &own->waiters);
        sb_speak_to(&job->request);
        if (fault) {
            sb_respond_fault(&job->request, fault);
        } else {
            sb_respond_no(&job->request, SB_HTTP_STOPPING, _(SERVER_IS_STOPPING));
        }
        deliver(job);
    }
}

/* ---- Running jobs ---- */

typedef enum job_end { DONE, WAITS, AGAIN /* in the queue that it now says */ } job_end;

static bool close_game(server_table *table, entry *own) {
    (void)table;
    sb_served_close(&own->game, self->services);
    return false;
}

static void free_services(worker *thread) {
    if (thread->services) {
        thread->services->free(thread->services);
        thread->services = NULL;
    }
}

/* After a job has failed for want of memory: whether it gets another try. A small one does as a
 * large one, and that once more with all that other games and this thread held. */
static bool make_room(server_table *table, server_job *job, int *tries, sb_error *error) {
    sb_services *fresh = NULL;
    if (self->kind != LARGE) {
        job->large = true;
        return true;
    }
    if (++*tries == 1 && table->make_services(&fresh, error) == SB_OK) {
        visit_entries(table, close_game);
        free_services(self);
        self->services = fresh;
        server_memory_begin_job(true);
        return true;
    }
    if (table->service.report) {
        sb_error_set(error, SB_NO_MEMORY, 0, 0,
                     "it needs more memory than --limit memory=%ld leaves",
                     table->limits[SERVER_LIMIT_MEMORY]);
        table->service.report(job->entry ? job->entry->game.id.text : NULL, error);
    }
    return false;
}

static sb_workload allowed_workload(void) {
    return !self                 ? SB_WORKLOAD_NONE
           : self->kind == QUICK ? SB_WORKLOAD_QUICK
           : self->kind == SLOW  ? SB_WORKLOAD_SLOW
                                 : SB_WORKLOAD_REVIEW;
}

/* On a worker, or with no workload on the thread that brought the job. */
static job_end serve(server_table *table, server_job *job) {
    entry *own = job->entry;
    sb_request *request = &job->request;
    const int64_t now = os_steady_milliseconds();
    if (server_memory_is_full()) {
        server_refuse_too_many(job, BRIEFLY);
        return DONE;
    }
    if (own) {
        own->used_at = now;
        note_presence(own, now);
    }
    sb_served served = SB_RESPONDED;
    for (int tries = 0;;) {
        served = sb_serve(&table->service, own ? &own->game : NULL, self ? self->services : NULL,
                          allowed_workload(), request);
        if (served != SB_RESPONDED || request->fault.status != SB_NO_MEMORY ||
            !server_memory_was_refused() || !make_room(table, job, &tries, &request->fault)) {
            break;
        }
        if (tries == 0) {
            return AGAIN;
        }
    }
    if (own) {
        job->reader = sb_request_seat(request, own->game.keys);
        own->seen_at[job->reader + 1] = now;
        note_presence(own, now);
    }
    return served == SB_TOO_HEAVY                                         ? AGAIN
           : served == SB_UNCHANGED && keep_waiting(table, own, job, now) ? WAITS
                                                                          : DONE;
}

/* Passes on a held job that is in no queue. */
static void pass_on(server_table *table, server_job *job, job_end end) {
    if (end == DONE) {
        deliver(job);
    } else if (end == AGAIN) {
        pthread_mutex_lock(&table->lock);
        wake(add_job(table, job));
        pthread_mutex_unlock(&table->lock);
    }
}

static bool is_over(const entry *own, const server_job *waiter) {
    return !sb_served_is_unchanged(&own->game, &waiter->request);
}

static void end_waits(server_table *table, entry *own) {
    server_job *ended = NULL;
    for (server_job **link = &own->waiters; *link;) {
        if (is_over(own, *link)) {
            server_job *job = end_wait(own, link);
            job->next = ended;
            ended = job;
        } else {
            link = &(*link)->next;
        }
    }
    for (server_job *next; ended; ended = next) {
        next = ended->next;
        pass_on(table, ended, serve(table, ended));
    }
}

static void move_script(server_table *table, entry *own) {
    sb_error fault;
    for (int tries = 0; sb_served_step(&own->game, self->services, &fault) != SB_OK;) {
        if (fault.status != SB_NO_MEMORY || !server_memory_was_refused() ||
            !make_room(table, &own->upkeep, &tries, &fault)) {
            /* The next request opens the game, and so tries again. */
            own->game.needs_step = false;
            turn_waiters_away(own, &fault);
            return;
        }
        if (tries == 0) {
            return;
        }
    }
    /* A script that needed much for a shot will for the next. Its placing says nothing of that. */
    own->upkeep.large &= sb_controller_position(own->game.controller)->log.shot_count > 0;
}

/* A game that has been deleted is closed, so that whoever asks for it is told. */
static void check_files(server_table *table, entry *own) {
    if ((own->game.controller || own->waiters) &&
        !server_folder_has(table->folder, &own->game.id)) {
        sb_served_close(&own->game, self->services);
        own->game.needs_step = false;
        turn_waiters_away(own, &(sb_error){.status = SB_MISSING});
    }
}

static sb_served_game *borrow(void *context, const sb_game_id *id);
static void give_back(void *table, sb_served_game *game);

static bool expire(void *context, const sb_game_id *id) {
    server_table *table = context;
    sb_served_game *game = borrow(table, id);
    if (game) {
        sb_served_expire(game, self->services);
        give_back(table, game);
    }
    return game && !table->closing;
}

/* `job->entry` has been taken. */
static void run(server_table *table, server_job *job) {
    entry *own = job->entry;
    sb_error error;
    server_memory_begin_job(self->kind == LARGE);
    if (!self->services && table->make_services(&self->services, &error) != SB_OK) {
        /* Nothing can be done without them, not even closing a game. */
        poll(NULL, 0, BRIEFLY);
        pass_on(table, job, AGAIN);
        return;
    }
    if (own) {
        check_files(table, own);
    }
    if (job == &table->sweep) {
        server_folder_sweep(table->folder, table->limits[SERVER_LIMIT_INVITATION] * 1000, expire,
                            table);
        table->sweep_queued = false;
    } else if (own && job == &own->upkeep) {
        own->upkeep_queued = false;
        if (own->game.needs_step && self->kind != QUICK && !table->closing) {
            move_script(table, own);
        }
    } else if (job->request.workload == SB_WORKLOAD_REVIEW && is_gone(table, job)) {
        sb_respond_no(&job->request, SB_HTTP_STOPPING, SERVER_IS_STOPPING);
        pass_on(table, job, DONE);
    } else {
        pass_on(table, job, serve(table, job));
    }
    if (own) {
        end_waits(table, own);
        weigh(table, own);
        if (own->game.controller && is_idle(table, own)) {
            sb_served_close(&own->game, self->services);
        }
    }
}

/* Under the lock. The next job whose game is free, with that game taken; or NULL. */
static server_job *next_job(server_table *table) {
    for (;;) {
        server_job *job = pop(&table->queues[self->kind]);
        job = !job && self->kind == LARGE ? pop(&table->queues[LARGE_REVIEWS]) : job;
        if (!job || !job->entry) {
            return job;
        }
        if (try_to_take(job->entry)) {
            job->entry->users--;
            if (job->backlog) {
                --*job->backlog;
                job->backlog = NULL;
            }
            return job;
        }
        push(&job->entry->deferred, job);
    }
}

/* Under the lock. A thread that is woken with no job for it gives its memory back. */
static void await_job(server_table *table) {
    self->idle = true;
    pthread_cond_wait(&self->wake, &table->lock);
    const bool needless = self->idle;
    self->idle = false;
    self->tended = 0;
    if (needless) {
        pthread_mutex_unlock(&table->lock);
        free_services(self);
        pthread_mutex_lock(&table->lock);
    }
}

static void *work(void *thread) {
    self = thread;
    server_table *table = self->table;
    sb_lower_thread_priority(plans[self->kind].niceness);
    pthread_mutex_lock(&table->lock);
    while (!table->stopped) {
        server_job *job = next_job(table);
        if (!job) {
            await_job(table);
            continue;
        }
        entry *own = job->entry;
        pthread_mutex_unlock(&table->lock);
        run(table, job);
        if (own) {
            release(table, own, false);
        }
        if (self->kind != LARGE && server_memory_is_worth_freeing()) {
            free_services(self);
        }
        pthread_mutex_lock(&table->lock);
        table->unfinished--;
    }
    pthread_mutex_unlock(&table->lock);
    free_services(self);
    return NULL;
}

/* ---- The service's hooks ---- */

/* Whoever has the game is at work on it, and never waits for an older one. */
static sb_served_game *borrow(void *context, const sb_game_id *id) {
    server_table *table = context;
    pthread_mutex_lock(&table->lock);
    table->borrowers++;
    entry *own;
    while ((own = find_or_add(table, id)) && !try_to_take(own)) {
        pthread_cond_wait(&table->released, &table->lock);
    }
    table->borrowers--;
    pthread_mutex_unlock(&table->lock);
    if (own) {
        check_files(table, own);
    }
    return own ? &own->game : NULL;
}

static void give_back(void *table, sb_served_game *game) {
    release(table, (entry *)game, ((entry *)game)->waiters);
}

static sb_status admit(void *table, sb_error *error) {
    return server_folder_admit(((server_table *)table)->folder, error);
}

static int64_t deadline(void *table, int64_t start, int64_t pace) {
    return server_folder_deadline(((server_table *)table)->folder, start, pace);
}

/* ---- From outside ---- */

static bool any_wait_is_over(const entry *own) {
    const server_job *waiter = own->waiters;
    while (waiter && !is_over(own, waiter)) {
        waiter = waiter->next;
    }
    return waiter;
}

/* Most often the view of a game that is open and free costs less than handing it to a worker. */
static bool serve_at_once(server_table *table, server_job *job) {
    pthread_mutex_lock(&table->lock);
    entry *own = job->entry = *link_to(table, &job->request.id);
    const bool taken = try_to_take(own);
    pthread_mutex_unlock(&table->lock);
    if (!taken) {
        return false;
    }
    const bool is_there =
        ++own->glances > CHECKED_GLANCES || server_folder_has(table->folder, &own->game.id);
    const bool served = is_there && serve(table, job) != AGAIN;
    release(table, own, any_wait_is_over(own));
    return served;
}

/* Under the lock. No one client may fill the queues. */
static bool has_room_for_review(const server_table *table, const struct in6_addr *client) {
    const job_list *lists[] = {&table->queues[REVIEWS], &table->queues[LARGE_REVIEWS]};
    int own = 0;
    for (size_t i = 0; i < SB_COUNT_OF(lists) && !IN6_IS_ADDR_UNSPECIFIED(client); i++) {
        for (const server_job *job = lists[i]->first; job; job = job->next) {
            own += IN6_ARE_ADDR_EQUAL(&job->client, client);
        }
    }
    return own < MOST_REVIEWS / 2 && lists[0]->length + lists[1]->length < MOST_REVIEWS;
}

/* Under the lock. Gives the job its entry, and a place in that one's backlog. */
static bool has_room_for(server_table *table, server_job *job) {
    const sb_request *request = &job->request;
    const job_list *queues = table->queues;
    const bool swamped =
        request->workload == SB_WORKLOAD_REVIEW
            ? !has_room_for_review(table, &job->client)
            : request->route->creates && queues[SLOW].length + queues[LARGE].length >= MOST_SLOW;
    if (swamped || !request->id.text[0]) {
        return !swamped;
    }
    entry *own = job->entry = find_or_add(table, &request->id);
    job->backlog = own ? &own->backlog[sb_request_seat(request, own->keys) != SB_NOBODY] : NULL;
    return own && *job->backlog < MOST_BACKLOG && ++*job->backlog;
}

void server_table_take(server_table *table, server_job *job) {
    if (job->request.workload == SB_WORKLOAD_NONE && serve_at_once(table, job)) {
        return;
    }
    hold(job);
    pthread_mutex_lock(&table->lock);
    const bool admitted = has_room_for(table, job);
    worker *thread = admitted ? add_job(table, job) : NULL;
    pthread_mutex_unlock(&table->lock);
    wake(thread);
    if (!admitted) {
        server_refuse_too_many(job, BRIEFLY);
        deliver(job);
    }
}

static bool tend_entry(server_table *table, entry *own) {
    const int64_t now = os_steady_milliseconds();
    if (table->closing) {
        turn_waiters_away(own, NULL);
    }
    for (server_job *waiter = own->waiters; waiter; waiter = waiter->next) {
        if (now >= waiter->deadline || is_gone(table, waiter)) {
            waiter->request.version = SB_NOT_GIVEN;
        }
    }
    if (now - own->used_at > KEPT) {
        sb_served_forget_views(&own->game);
    }
    own->glances = 0;
    note_presence(own, now);
    return any_wait_is_over(own) || (own->game.controller && is_idle(table, own)) ||
           (own->waiters && !server_folder_has(table->folder, &own->game.id));
}

void server_table_tend(server_table *table) {
    server_folder_beat(table->folder);
    visit_entries(table, tend_entry);
    server_memory_give_back();
    const int64_t now = os_steady_milliseconds();
    pthread_mutex_lock(&table->lock);
    for (queue_kind kind = QUICK; kind <= LARGE; kind++) {
        for (worker *it = table->workers[kind]; it < table->workers[kind] + MOST_THREADS; it++) {
            if (it->idle && it->services && ++it->tended == IDLE_TENDINGS) {
                wake(it);
            }
        }
    }
    if (now >= table->next_sweep && !table->sweep_queued) {
        const int64_t gap = table->limits[SERVER_LIMIT_INVITATION] * 1000 / 10;
        table->next_sweep = now + (gap < LONGEST_SWEEP_GAP ? gap : LONGEST_SWEEP_GAP);
        table->sweep_queued = true;
        wake(add_job(table, &table->sweep));
    }
    pthread_mutex_unlock(&table->lock);
}

static sb_status start_threads(server_table *table, sb_error *error) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const long large = table->limits[SERVER_LIMIT_MEMORY] / MB_FOR_A_LARGE_THREAD;
    bool started = true;
    for (queue_kind kind = QUICK; kind <= LARGE; kind++) {
        const long count = kind == LARGE && large > 1 ? large : plans[kind].threads;
        for (int i = 0; started && i < count && i < MOST_THREADS; i++) {
            worker *thread = &table->workers[kind][i];
            *thread = (worker){.table = table, .kind = kind, .wake = PTHREAD_COND_INITIALIZER};
            started = pthread_create(&thread->thread, &attributes, work, thread) == 0;
            thread->table = started ? table : NULL;
        }
    }
    pthread_attr_destroy(&attributes);
    return started ? SB_OK : sb_fail(error, SB_IO, "cannot start a thread");
}

sb_status server_table_start(const sb_service *service, const long limits[SERVER_LIMIT_COUNT],
                             sb_services_maker *make_services, server_table **table,
                             sb_error *error) {
    server_table *made = *table = malloc(sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    *made = (server_table){.service = *service,
                           .limits = limits,
                           .make_services = make_services,
                           .sweep.request.workload = SB_WORKLOAD_REVIEW,
                           .next_sweep = os_steady_milliseconds() + BRIEFLY,
                           .lock = PTHREAD_MUTEX_INITIALIZER,
                           .released = PTHREAD_COND_INITIALIZER};
    made->service.pace = limits[SERVER_LIMIT_CLAIM];
    made->service.context = made;
    made->service.admit = admit;
    made->service.deadline = deadline;
    made->service.borrow = borrow;
    made->service.give_back = give_back;
    SB_TRY(server_folder_open(&made->service, limits[SERVER_LIMIT_GAMES], &made->folder, error));
    server_memory_start(limits[SERVER_LIMIT_MEMORY]);
    pthread_mutex_lock(&made->lock);
    const sb_status status = start_threads(made, error);
    pthread_mutex_unlock(&made->lock);
    return status;
}

void server_table_stop(server_table *table) {
    if (!table) {
        return;
    }
    table->closing = true;
    while (!table->stopped) {
        pthread_mutex_lock(&table->lock);
        const bool at_work = table->unfinished > 0;
        pthread_mutex_unlock(&table->lock);
        if (visit_entries(table, tend_entry) || at_work) {
            poll(NULL, 0, 2);
            continue;
        }
        pthread_mutex_lock(&table->lock);
        table->stopped = true;
        pthread_mutex_unlock(&table->lock);
    }
    for (queue_kind kind = QUICK; kind <= LARGE; kind++) {
        for (int i = 0; i < MOST_THREADS && table->workers[kind][i].table; i++) {
            wake(&table->workers[kind][i]);
            pthread_join(table->workers[kind][i].thread, NULL);
        }
    }
    server_memory_start(0);
    server_folder_close(table->folder);
    free(table);
}
