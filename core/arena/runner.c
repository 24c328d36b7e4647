/* The queue of games, and the threads that play them. */
#include "arena/play.h"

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
    sb_played played;
} slot;

typedef struct queue {
    const sb_runner *runner;
    const sb_games *games;
    uint64_t end; /* of the positions */
    slot *slots;  /* a ring */
    uint64_t slot_count;
    atomic_bool stopped;
    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t changed;
    uint64_t next_to_play;
    uint64_t next_to_take;
    bool starved; /* it stopped for want of memory to play in */
    sb_status status;
    sb_error error;
} queue;

static slot *slot_for(const queue *shared, uint64_t position) {
    return &shared->slots[position % shared->slot_count];
}

/* Called with the lock held. With `unplayed`, the failure leaves the game at `next_to_take` to be
 * played again. */
static void stop(queue *shared, sb_status status, const sb_error *error, bool unplayed) {
    if (!shared->stopped && status != SB_OK) {
        shared->status = status;
        shared->error = *error;
        shared->starved = unplayed && status == SB_NO_MEMORY;
    }
    shared->stopped = true;
    pthread_cond_broadcast(&shared->changed);
}

/* Called with the lock held, by whichever thread has just played. */
static void take_ready_games(queue *shared) {
    for (slot *done; !shared->stopped && (done = slot_for(shared, shared->next_to_take))->ready;) {
        if (done->status != SB_OK) {
            stop(shared, done->status, &done->error, true);
            break;
        }
        bool enough = false;
        const sb_status status =
            shared->games->take(shared->games->context, &done->played, &enough, &done->error);
        if (status == SB_OK && shared->runner->watch) {
            shared->runner->watch(shared->runner->context, &done->played);
        }
        done->ready = false;
        shared->next_to_take++;
        pthread_cond_broadcast(&shared->changed);
        if (status != SB_OK || enough) {
            stop(shared, status, &done->error, false);
        }
    }
}

static void play_games(queue *shared, sb_worker *self) {
    const sb_schedule *schedule = &shared->games->schedule;
    uint64_t next = 0; /* of the games that this worker has claimed */
    uint64_t end = 0;
    pthread_mutex_lock(&shared->lock);
    while (!shared->stopped && (next < end || shared->next_to_play < shared->end)) {
        if ((next < end ? next : shared->next_to_play) - shared->next_to_take >=
            shared->slot_count) {
            pthread_cond_wait(&shared->changed, &shared->lock);
            continue;
        }
        if (next == end) {
            next = shared->next_to_play;
            end = shared->next_to_play +=
                schedule->series ? sb_schedule_group_left(schedule, next) : 1;
        }
        const uint64_t position = next++;
        slot *mine = slot_for(shared, position);
        pthread_mutex_unlock(&shared->lock);
        mine->status = sb_play_game(self, position, &mine->played, &mine->error);
        pthread_mutex_lock(&shared->lock);
        if (sb_worker_is_halted(self)) {
            stop(shared, SB_OK, NULL, true);
            break;
        }
        mine->ready = true;
        take_ready_games(shared);
    }
    pthread_mutex_unlock(&shared->lock);
}

static sb_status work(queue *shared, sb_error *error) {
    sb_worker self = {.games = shared->games,
                      .halts = {&shared->stopped, shared->runner->interrupted}};
    SB_TRY(shared->runner->make_services(&self.services, error));
    play_games(shared, &self);
    self.services->free(self.services);
    sb_buffer_free(&self.memories[0]);
    sb_buffer_free(&self.memories[1]);
    return SB_OK;
}

/* One that gets no services leaves the games to the others. */
static void *help(void *shared) {
    work(shared, &(sb_error){0});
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
    const sb_status status = work(shared, error);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
    return status;
}

/* Goes on from `next_to_take`, and leaves there the first position that was not taken. */
static void run_queue(queue *shared, int jobs) {
    const uint64_t count =
        jobs == 1 ? 1 : (uint64_t)jobs * (SLOTS_PER_JOB + shared->games->schedule.series);
    shared->slots = calloc(count, sizeof *shared->slots);
    shared->slot_count = count;
    shared->next_to_play = shared->next_to_take;
    shared->stopped = shared->starved = false;
    shared->status = SB_OK;
    sb_error own;
    const sb_status status = shared->slots ? run_jobs(shared, jobs, &own) : sb_fail_memory(&own);
    if (status != SB_OK && shared->next_to_take < shared->end) {
        stop(shared, status, &own, true);
    }
    for (uint64_t i = 0; shared->slots && i < count; i++) {
        sb_buffer_free(&shared->slots[i].played.prints);
        sb_buffer_free(&shared->slots[i].played.replay);
    }
    free(shared->slots);
}

sb_status sb_run_games(const sb_runner *runner, const sb_games *games, sb_error *error) {
    queue shared = {.runner = runner,
                    .games = games,
                    .end = sb_schedule_length(&games->schedule),
                    .lock = PTHREAD_MUTEX_INITIALIZER,
                    .changed = PTHREAD_COND_INITIALIZER,
                    .next_to_take = games->first,
                    .starved = true};
    const uint64_t left = shared.end - games->first;
    for (int jobs = left < (uint64_t)runner->jobs ? (int)left : runner->jobs;
         jobs > 0 && shared.starved; jobs /= 2) {
        run_queue(&shared, jobs);
    }
    pthread_cond_destroy(&shared.changed);
    pthread_mutex_destroy(&shared.lock);
    if (shared.status != SB_OK && error) {
        *error = shared.error;
    }
    return shared.status;
}
