#include "server/workers.h"

#include "base/error.h"
#include "base/system.h"

#include <pthread.h>
#include <stdlib.h>

enum { LANES = SERVER_REVIEWS + 1, MOST_THREADS = 16 + 16 + 2, STACK_BYTES = 8 << 20 };

static const struct {
    int threads;
    int niceness;
    long backlog;
} plans[LANES] = {
    [SERVER_QUICK] = {16, 0, 20000},
    [SERVER_SLOW] = {16, 5, 5000},
    [SERVER_REVIEWS] = {2, 10, 16},
};

typedef struct worker_thread {
    server_worker worker;
    server_workers *all;
    pthread_t thread;
    pthread_cond_t wake;
    struct worker_thread *next_idle;
    bool idle;
} worker_thread;

typedef struct job_queue {
    server_job *first;
    server_job *last;
    long length;
    /* The last to have worked comes first, so that few threads ever fill their caches. */
    worker_thread *idle;
} job_queue;

struct server_workers {
    sb_services_maker *make_services;
    pthread_mutex_t lock;
    pthread_cond_t settled; /* `unfinished` has reached 0 */
    long unfinished;        /* jobs, and threads that are still starting */
    bool stopping;
    sb_error fault; /* of a thread that could not start */
    job_queue queues[LANES];
    int thread_count;
    worker_thread threads[MOST_THREADS];
};

/* Called with the lock held. NULL when it is time to stop. */
static server_job *finish_and_take_next(worker_thread *self) {
    server_workers *all = self->all;
    job_queue *queue = &all->queues[self->worker.lane];
    if (--all->unfinished == 0) {
        pthread_cond_signal(&all->settled);
    }
    while (!queue->first && !all->stopping) {
        if (!self->idle) {
            self->idle = true;
            self->next_idle = queue->idle;
            queue->idle = self;
        }
        do {
            pthread_cond_wait(&self->wake, &all->lock);
        } while (self->idle && !all->stopping);
    }
    server_job *job = queue->first;
    if (job) {
        queue->first = job->next;
        queue->length--;
    }
    return job;
}

static void *work(void *argument) {
    worker_thread *self = argument;
    server_workers *all = self->all;
    sb_lower_thread_priority(plans[self->worker.lane].niceness);
    sb_error error;
    const sb_status status = all->make_services(&self->worker.services, &error);
    pthread_mutex_lock(&all->lock);
    if (status != SB_OK) {
        all->fault = error;
    }
    for (server_job *job; (job = finish_and_take_next(self));) {
        pthread_mutex_unlock(&all->lock);
        job->run(job, &self->worker);
        pthread_mutex_lock(&all->lock);
    }
    pthread_mutex_unlock(&all->lock);
    if (status == SB_OK) {
        self->worker.services->free(self->worker.services);
    }
    return NULL;
}

static void await_settling(server_workers *all) {
    while (all->unfinished > 0) {
        pthread_cond_wait(&all->settled, &all->lock);
    }
}

static bool start_thread(server_workers *all, server_lane lane) {
    worker_thread *thread = &all->threads[all->thread_count];
    *thread = (worker_thread){.worker.lane = lane, .all = all, .wake = PTHREAD_COND_INITIALIZER};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const bool started = pthread_create(&thread->thread, &attributes, work, thread) == 0;
    pthread_attr_destroy(&attributes);
    all->thread_count += started;
    all->unfinished += started;
    return started;
}

sb_status server_workers_start(sb_services_maker *make_services, server_workers **workers,
                               sb_error *error) {
    server_workers *all = malloc(sizeof *all);
    if (!all) {
        return sb_fail_memory(error);
    }
    *all = (server_workers){.make_services = make_services,
                            .lock = PTHREAD_MUTEX_INITIALIZER,
                            .settled = PTHREAD_COND_INITIALIZER};
    pthread_mutex_lock(&all->lock);
    for (int lane = 0; lane < LANES; lane++) {
        for (int i = 0; i < plans[lane].threads; i++) {
            if (!start_thread(all, (server_lane)lane)) {
                sb_error_set(&all->fault, SB_IO, 0, 0, "cannot start a thread");
            }
        }
    }
    await_settling(all);
    const sb_error fault = all->fault;
    pthread_mutex_unlock(&all->lock);
    if (fault.status != SB_OK) {
        server_workers_stop(all);
        return sb_fail(error, fault.status, "%s", fault.message);
    }
    *workers = all;
    return SB_OK;
}

void server_workers_stop(server_workers *workers) {
    if (!workers) {
        return;
    }
    pthread_mutex_lock(&workers->lock);
    await_settling(workers);
    workers->stopping = true;
    pthread_mutex_unlock(&workers->lock);
    for (int i = 0; i < workers->thread_count; i++) {
        pthread_cond_signal(&workers->threads[i].wake);
        pthread_join(workers->threads[i].thread, NULL);
    }
    free(workers);
}

void server_workers_add(server_workers *workers, server_job *job) {
    job_queue *queue = &workers->queues[job->lane];
    job->next = NULL;
    pthread_mutex_lock(&workers->lock);
    *(queue->first ? &queue->last->next : &queue->first) = job;
    queue->last = job;
    queue->length++;
    workers->unfinished++;
    worker_thread *woken = queue->idle;
    if (woken) {
        queue->idle = woken->next_idle;
        woken->idle = false;
    }
    pthread_mutex_unlock(&workers->lock);
    if (woken) {
        pthread_cond_signal(&woken->wake);
    }
}

bool server_workers_are_swamped(server_workers *workers, server_lane lane) {
    pthread_mutex_lock(&workers->lock);
    const bool swamped = workers->queues[lane].length >= plans[lane].backlog;
    pthread_mutex_unlock(&workers->lock);
    return swamped;
}
