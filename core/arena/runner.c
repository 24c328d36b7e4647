#include "arena/runner.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    /* How far a thread may run ahead of one slow game. */
    SLOTS_PER_JOB = 32,
    /* As much as the main thread usually has, so that a script can go as deep on any. */
    STACK_BYTES = 8 << 20,
    /* What is kept of one game's prints, and of one line of them, in bytes. */
    GAME_PRINTS = 256 << 10,
    PRINT_LINE = 1024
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
    bool taking;  /* a thread is handing games over; there is no thread set aside for that */
    bool starved; /* it stopped for want of memory to play in */
    sb_status status;
    sb_error error;
} queue;

/* What a thread brings to its games. */
typedef struct worker {
    const queue *shared;
    sb_services *services;
    sb_played *playing;
    /* By sb_seat, what the scripts remember of game `remembered` of a series. */
    uint64_t remembered;
    bool has_memory[2];
    sb_buffer memories[2];
} worker;

/* ---- One game ---- */

double sb_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool is_halted(const queue *shared) {
    return shared->stopped || (shared->runner->interrupted && *shared->runner->interrupted);
}

static void keep_print(void *context, sb_seat seat, const char *text, size_t size) {
    sb_played *played = ((worker *)context)->playing;
    sb_buffer *prints = &played->prints;
    const uint64_t number = played->outcome.number;
    if (prints->size >= GAME_PRINTS) {
        return;
    }
    char raw[PRINT_LINE + 8] = ""; /* longer than `safe`, which cuts between characters */
    char safe[PRINT_LINE + 1];
    char name[SB_MAX_NAME + 1];
    for (size_t i = 0; i < size && i < sizeof raw - 1; i++) {
        raw[i] = (char)(text[i] ? text[i] : '?');
    }
    sb_buffer_printf(prints, "game %" PRIu64 " %s: %s%s\n", number,
                     sb_printable(played->names[seat], name, sizeof name),
                     sb_printable(raw, safe, sizeof safe), size >= sizeof safe ? "..." : "");
    if (prints->size >= GAME_PRINTS) {
        sb_buffer_printf(prints, "game %" PRIu64 ": what was printed past %d KiB is left out\n",
                         number, GAME_PRINTS >> 10);
    }
}

/* A fleet that is given goes before a script's own; with neither, it is uniform. */
static sb_status step(sb_session *session, const sb_fleet *given, sb_played *played,
                      sb_error *error) {
    const sb_position *game = &sb_session_game(session)->position;
    given = game->phase == SB_PLACING && played->outcome.players[game->turn] == 1 ? given : NULL;
    if (given || !sb_session_awaits_script(session)) {
        sb_move move = {.kind = SB_MOVE_PLACE, .seat = game->turn};
        if (given) {
            move.layout = *given;
        } else {
            SB_TRY(sb_session_complete(session, move.seat, &move.layout, &move.layout, error));
        }
        return sb_session_submit(session, &move, error);
    }
    if (!game->terms.one_sided || game->turn != SB_SEAT_A) {
        return sb_session_step(session, error);
    }
    const double start = sb_seconds();
    SB_TRY(sb_session_step(session, error));
    const double taken = sb_seconds() - start;
    played->times.count++;
    played->times.total += taken;
    played->times.slowest = fmax(played->times.slowest, taken);
    return SB_OK;
}

/* Tells the seat's script of the end. A fault there changes no result, so it joins the prints. */
static sb_status finish(worker *self, sb_session *session, sb_seat seat, sb_error *error) {
    sb_played *played = self->playing;
    const sb_player *player = sb_session_player(session, seat);
    if (sb_outcome_forfeit(&played->outcome, seat) >= 0) {
        played->report = player->report;
    }
    sb_memory memory;
    SB_TRY(sb_session_finish(session, seat, &memory, error));
    played->peaks[seat] = player ? player->peak : (sb_budget){0};
    played->finish_failed[seat] = player && player->finish_failed;
    if (played->finish_failed[seat]) {
        keep_print(self, seat, player->report.text, strcspn(player->report.text, "\n"));
        played->report = played->report.text[0] ? played->report : player->report;
    }
    self->has_memory[seat] = memory.bytes;
    sb_buffer_clear(&self->memories[seat]);
    if (memory.bytes) {
        sb_buffer_add(&self->memories[seat], memory.bytes, memory.size);
    }
    return sb_buffer_status(&self->memories[seat], error);
}

static bool is_over(const sb_session *session) {
    return sb_session_game(session)->position.phase == SB_OVER;
}

/* Plays to the end unless it is halted. Whatever the status, the caller frees the session. */
static sb_status play(worker *self, uint64_t number, sb_played *played, sb_session **session,
                      sb_error *error) {
    const sb_games *games = self->shared->games;
    const uint64_t series = games->schedule.series;
    self->playing = played;
    sb_buffer_clear(&played->prints);
    sb_buffer_clear(&played->replay);
    played->report.text[0] = '\0';
    played->times = (sb_move_times){0};
    played->outcome = games->one_sided ? (sb_outcome){.number = number, .players = {0, 1}}
                                       : sb_schedule_numbered(&games->schedule, number);
    sb_game_setup setup = {
        .fleet = games->fleet,
        .header = {.variant = *games->variant,
                   .has_seed = true,
                   .seed = sb_schedule_seed(&games->schedule, games->seed, number)}};
    for (int seat = 0; seat < 2; seat++) {
        const sb_buffer *kept = &self->memories[!seat];
        setup.header.players[seat] = games->players[played->outcome.players[seat]];
        played->names[seat] = games->players[played->outcome.players[seat]].name;
        if (series > 0 && (number - 1) % series > 0 && self->has_memory[!seat]) {
            setup.header.players[seat].memory = (sb_memory){sb_buffer_string(kept), kept->size};
        }
    }
    if (games->adjust) {
        games->adjust(games->context, number, &setup);
    }
    SB_TRY(sb_session_new(&setup.header, self->services, session, error));
    if (games->one_sided) {
        sb_session_make_one_sided(*session);
    }
    while (!is_over(*session)) {
        if (is_halted(self->shared)) {
            return SB_OK;
        }
        for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
            const sb_player *player = sb_session_player(*session, seat);
            played->early_peaks[seat] = player ? player->peak : (sb_budget){0};
        }
        SB_TRY(step(*session, setup.fleet, played, error));
    }
    sb_outcome_read(&played->outcome, &sb_session_game(*session)->position);
    SB_TRY(finish(self, *session, SB_SEAT_A, error));
    SB_TRY(finish(self, *session, SB_SEAT_B, error));
    self->remembered = number;
    return sb_buffer_status(&played->prints, error);
}

static sb_status play_position(worker *self, uint64_t position, sb_played *played,
                               sb_error *error) {
    const sb_games *games = self->shared->games;
    const uint64_t number = sb_schedule_game(&games->schedule, position).number;
    sb_session *session = NULL;
    sb_status status = SB_OK;
    /* A run that begins within a series first plays its earlier games again, for the memories. */
    const bool catches_up = games->schedule.series > 0 && self->remembered != number - 1;
    for (uint64_t each = catches_up ? number - (number - 1) % games->schedule.series : number;
         each <= number && status == SB_OK; each++) {
        sb_session_free(session);
        status = play(self, each, played, &session, error);
    }
    sb_session *again = NULL;
    if (status == SB_OK && games->twice && played->outcome.end < SB_END_ILLEGAL) {
        /* The first game's states are still alive, so the second one's lie at other addresses. */
        sb_played scratch = {0};
        status = play(self, number, &scratch, &again, error);
        sb_buffer_free(&scratch.prints);
        self->playing = played;
    }
    if (status == SB_OK && games->examine && !is_halted(self->shared)) {
        games->examine(games->context, session, again, played);
    }
    sb_session_free(again);
    sb_session_free(session);
    return status == SB_OK ? sb_buffer_status(&played->replay, error) : status;
}

/* ---- The queue ---- */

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

/* Called with the lock held, which it lets go while each game is taken. */
static void take_ready_games(queue *shared) {
    shared->taking = true;
    while (!shared->stopped && slot_for(shared, shared->next_to_take)->ready) {
        slot *done = slot_for(shared, shared->next_to_take);
        if (done->status != SB_OK) {
            stop(shared, done->status, &done->error, true);
            break;
        }
        bool enough = false;
        pthread_mutex_unlock(&shared->lock);
        const sb_status status =
            shared->games->take(shared->games->context, &done->played, &enough, &done->error);
        if (status == SB_OK && shared->runner->watch) {
            shared->runner->watch(shared->runner->context, &done->played);
        }
        pthread_mutex_lock(&shared->lock);
        done->ready = false;
        shared->next_to_take++;
        pthread_cond_broadcast(&shared->changed);
        if (status != SB_OK || enough) {
            stop(shared, status, &done->error, false);
        }
    }
    shared->taking = false;
}

static void play_games(queue *shared, worker *self) {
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
        mine->status = play_position(self, position, &mine->played, &mine->error);
        pthread_mutex_lock(&shared->lock);
        if (is_halted(shared)) {
            stop(shared, SB_OK, NULL, true);
            break;
        }
        mine->ready = true;
        if (!shared->taking) {
            take_ready_games(shared);
        }
    }
    pthread_mutex_unlock(&shared->lock);
}

static sb_status work(queue *shared, sb_error *error) {
    worker self = {.shared = shared};
    SB_TRY(shared->runner->make_services(&self.services, error));
    self.services->keeps_notes = shared->games->keeps_notes;
    self.services->log = (sb_print_log){keep_print, &self};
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
