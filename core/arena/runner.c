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

void sb_run_on_threads(int count, void *(*work)(void *), void *context) {
    pthread_t threads[SB_MAX_JOBS];
    pthread_attr_t attributes;
    int started = 0;
    if (pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        while (started + 1 < (count < SB_MAX_JOBS ? count : SB_MAX_JOBS) &&
               pthread_create(&threads[started], &attributes, work, context) == 0) {
            started++;
        }
        pthread_attr_destroy(&attributes);
    }
    work(context);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
}

typedef struct slot {
    bool ready; /* under the lock; the rest belongs to whoever plays or takes this position */
    sb_status status;
    sb_error error;
    sb_played played;
} slot;

typedef struct queue {
    const sb_runner *runner;
    const sb_games *games;
    slot *slots; /* a ring */
    uint64_t slot_count;
    atomic_bool stopped;
    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t changed;
    uint64_t next_to_play;
    uint64_t next_to_take;
    uint64_t end; /* of the positions; no later one is wanted */
    sb_status status;
    sb_error *error;
} queue;

/* Called with the lock held, by whichever thread has just played. */
static void take_ready_games(queue *shared) {
    slot *done;
    while (!shared->stopped &&
           (done = &shared->slots[shared->next_to_take % shared->slot_count])->ready) {
        done->ready = false;
        bool enough = false;
        sb_status status = done->status;
        if (status == SB_OK) {
            status =
                shared->games->take(shared->games->context, &done->played, &enough, &done->error);
            shared->next_to_take++;
            shared->end = enough || status != SB_OK ? shared->next_to_take : shared->end;
        }
        if (status == SB_OK && shared->runner->watch) {
            shared->runner->watch(shared->runner->context, &done->played);
        }
        shared->status = status;
        shared->stopped = enough || status != SB_OK;
        if (status != SB_OK && shared->error) {
            *shared->error = done->error;
        }
    }
}

/* One that gets no services leaves the games to the others. */
static void *play_games(void *context) {
    queue *shared = context;
    const sb_schedule *schedule = &shared->games->schedule;
    sb_worker self = {.games = shared->games,
                      .halts = {&shared->stopped, shared->runner->interrupted}};
    if (shared->runner->make_services(&self.services, NULL) != SB_OK) {
        return NULL;
    }
    pthread_mutex_lock(&shared->lock);
    for (uint64_t position = 0, claimed = 0; !shared->stopped; position++) {
        /* One thread plays all of a series. */
        if (position == claimed && (position = shared->next_to_play) < shared->end) {
            claimed = shared->next_to_play +=
                schedule->series ? sb_schedule_group_left(schedule, position) : 1;
        }
        while (!shared->stopped && position < shared->end &&
               position - shared->next_to_take >= shared->slot_count) {
            pthread_cond_wait(&shared->changed, &shared->lock);
        }
        if (shared->stopped || position >= shared->end) {
            break;
        }
        slot *mine = &shared->slots[position % shared->slot_count];
        pthread_mutex_unlock(&shared->lock);
        mine->status = sb_play_game(&self, position, &mine->played, &mine->error);
        pthread_mutex_lock(&shared->lock);
        mine->ready = true;
        shared->stopped = sb_worker_is_halted(&self);
        take_ready_games(shared);
        pthread_cond_broadcast(&shared->changed);
    }
    pthread_mutex_unlock(&shared->lock);
    self.services->free(self.services);
    sb_buffer_free(&self.memories[0]);
    sb_buffer_free(&self.memories[1]);
    return NULL;
}

sb_status sb_run_games(const sb_runner *runner, const sb_games *games, sb_error *error) {
    queue shared = {.runner = runner,
                    .games = games,
                    .lock = PTHREAD_MUTEX_INITIALIZER,
                    .changed = PTHREAD_COND_INITIALIZER,
                    .next_to_take = games->first,
                    .end = sb_schedule_length(&games->schedule),
                    .error = error};
    const uint64_t left = shared.end - games->first;
    if (left == 0) {
        return SB_OK;
    }
    for (int jobs = left < (uint64_t)runner->jobs ? (int)left : runner->jobs; jobs > 0; jobs /= 2) {
        const uint64_t wanted =
            jobs == 1 ? 1 : (uint64_t)jobs * (SLOTS_PER_JOB + games->schedule.series);
        shared.slot_count = wanted < left ? wanted : left;
        shared.slots = calloc(shared.slot_count, sizeof *shared.slots);
        shared.next_to_play = shared.next_to_take;
        shared.stopped = false;
        shared.status = SB_OK;
        if (shared.slots) {
            sb_run_on_threads(jobs, play_games, &shared);
            for (uint64_t i = 0; i < shared.slot_count; i++) {
                sb_buffer_free(&shared.slots[i].played.prints);
                sb_buffer_free(&shared.slots[i].played.replay);
            }
            free(shared.slots);
        }
        const bool is_unfinished = shared.next_to_take < shared.end;
        shared.status = is_unfinished && !shared.stopped ? sb_fail_memory(error) : shared.status;
        if (!is_unfinished || shared.status != SB_NO_MEMORY) {
            break;
        }
    }
    pthread_cond_destroy(&shared.changed);
    pthread_mutex_destroy(&shared.lock);
    return shared.status;
}
