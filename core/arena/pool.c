#include "arena/pool.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    /* How far a thread may run ahead of one slow game. */
    SLOTS_PER_JOB = 32,
    /* As much as the main thread usually has, so that a script can go as deep on any. */
    STACK_BYTES = 8 << 20
};

typedef struct slot {
    bool ready; /* under the lock; the rest belongs to whoever plays or takes this position */
    sb_status status;
    sb_error error;
    sb_scripted_game played;
} slot;

typedef struct queue {
    const sb_pool *pool;
    const sb_work *work;
    slot *slots; /* a ring */
    uint64_t slot_count;
    atomic_bool stopped;
    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t changed;
    uint64_t next_to_play;
    uint64_t next_to_take;
    bool taking;  /* a thread is handing games over; there is no thread set aside for that */
    bool starved; /* it stopped for want of memory to play in */
    sb_status status;
    sb_error error;
} queue;

static slot *slot_for(const queue *shared, uint64_t position) {
    return &shared->slots[position % shared->slot_count];
}

/* Called with the lock held. */
static void stop(queue *shared, sb_status status, const sb_error *error) {
    if (!shared->stopped && status != SB_OK) {
        shared->status = status;
        shared->error = *error;
    }
    shared->stopped = true;
    pthread_cond_broadcast(&shared->changed);
}

/* As `stop`, for a failure that leaves the game at `next_to_take` to be played again. */
static void stop_playing(queue *shared, sb_status status, const sb_error *error) {
    shared->starved |= !shared->stopped && status == SB_NO_MEMORY;
    stop(shared, status, error);
}

static sb_status hand_over(const queue *shared, slot *done, bool *enough) {
    const sb_pool *pool = shared->pool;
    SB_TRY(shared->work->take(shared->work->context, &done->played, enough, &done->error));
    return pool->watch ? pool->watch(pool->context, &done->played, &done->error) : SB_OK;
}

/* Called with the lock held, which it lets go while each game is taken. */
static void take_ready_games(queue *shared) {
    shared->taking = true;
    while (!shared->stopped && slot_for(shared, shared->next_to_take)->ready) {
        slot *done = slot_for(shared, shared->next_to_take);
        if (done->status != SB_OK) {
            stop_playing(shared, done->status, &done->error);
            break;
        }
        bool enough = false;
        pthread_mutex_unlock(&shared->lock);
        const sb_status status = hand_over(shared, done, &enough);
        pthread_mutex_lock(&shared->lock);
        done->ready = false;
        shared->next_to_take++;
        pthread_cond_broadcast(&shared->changed);
        if (status != SB_OK || enough) {
            stop(shared, status, &done->error);
        }
    }
    shared->taking = false;
}

static void play_games(queue *shared, sb_worker *worker) {
    const sb_work *work = shared->work;
    uint64_t next = 0; /* of the run that this worker has claimed */
    uint64_t end = 0;
    pthread_mutex_lock(&shared->lock);
    while (!shared->stopped && (next < end || shared->next_to_play < work->end)) {
        if ((next < end ? next : shared->next_to_play) - shared->next_to_take >=
            shared->slot_count) {
            pthread_cond_wait(&shared->changed, &shared->lock);
            continue;
        }
        if (next == end) {
            next = shared->next_to_play;
            end = shared->next_to_play += work->run_from ? work->run_from(work->context, next) : 1;
        }
        const uint64_t position = next++;
        slot *mine = slot_for(shared, position);
        pthread_mutex_unlock(&shared->lock);
        sb_scripted_game_clear(&mine->played);
        mine->status = work->play(work->context, position, worker, &mine->played, &mine->error);
        pthread_mutex_lock(&shared->lock);
        if (sb_worker_halted(worker)) {
            stop(shared, SB_OK, NULL);
            break;
        }
        mine->ready = true;
        if (!shared->taking) {
            take_ready_games(shared);
        }
    }
    pthread_mutex_unlock(&shared->lock);
}

static sb_status work_shift(queue *shared, sb_error *error) {
    sb_worker worker = {.stopped = &shared->stopped, .interrupted = shared->pool->interrupted};
    SB_TRY(shared->pool->make_services(&worker.services, error));
    play_games(shared, &worker);
    worker.services->free(worker.services);
    sb_buffer_free(&worker.memories[0]);
    sb_buffer_free(&worker.memories[1]);
    return SB_OK;
}

/* One that gets no services leaves the games to the others. */
static void *help(void *shared) {
    sb_error ignored;
    work_shift(shared, &ignored);
    return NULL;
}

/* The caller is one of the jobs. If the system refuses a thread, fewer give the same result. */
static sb_status run_jobs(queue *shared, int jobs, sb_error *error) {
    pthread_t threads[SB_MAX_JOBS];
    pthread_attr_t attributes;
    int started = 0;
    if (pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        while (started < jobs - 1 &&
               pthread_create(&threads[started], &attributes, help, shared) == 0) {
            started++;
        }
        pthread_attr_destroy(&attributes);
    }
    const sb_status status = work_shift(shared, error);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
    return status;
}

/* Goes on from `*next`, and leaves there the first position that was not taken. */
static sb_status run_pool(const sb_pool *pool, const sb_work *work, int jobs, uint64_t *next,
                          bool *starved, sb_error *error) {
    queue shared = {.pool = pool,
                    .work = work,
                    .slot_count =
                        jobs == 1 ? 1 : (uint64_t)jobs * (SLOTS_PER_JOB + work->longest_run),
                    .lock = PTHREAD_MUTEX_INITIALIZER,
                    .changed = PTHREAD_COND_INITIALIZER,
                    .next_to_play = *next,
                    .next_to_take = *next};
    shared.slots = calloc(shared.slot_count, sizeof *shared.slots);
    sb_error own;
    const sb_status status = shared.slots ? run_jobs(&shared, jobs, &own) : sb_fail_memory(&own);
    if (status != SB_OK && shared.next_to_take < work->end) {
        stop_playing(&shared, status, &own);
    }
    for (uint64_t i = 0; shared.slots && i < shared.slot_count; i++) {
        sb_scripted_game_free(&shared.slots[i].played);
    }
    free(shared.slots);
    pthread_cond_destroy(&shared.changed);
    pthread_mutex_destroy(&shared.lock);
    *next = shared.next_to_take;
    *starved = shared.starved;
    if (shared.status != SB_OK && error) {
        *error = shared.error;
    }
    return shared.status;
}

sb_status sb_pool_run(const sb_pool *pool, const sb_work *work, sb_error *error) {
    if (pool->jobs < 1 || pool->jobs > SB_MAX_JOBS) {
        return sb_fail(error, SB_LIMIT, "the number of jobs must be 1 to %d", SB_MAX_JOBS);
    }
    if (work->first >= work->end) {
        return SB_OK;
    }
    const uint64_t games = work->end - work->first;
    uint64_t next = work->first;
    sb_status status = SB_OK;
    bool starved = true;
    for (int jobs = games < (uint64_t)pool->jobs ? (int)games : pool->jobs; jobs > 0 && starved;
         jobs /= 2) {
        status = run_pool(pool, work, jobs, &next, &starved, error);
    }
    return status;
}
