/* Plays a match's games, and saves and counts them in order. */
#include "arena/match.h"

#include "formats/replay/writer.h"

/* Each game reaches the system at once, and so survives the program. Waiting for the disk after
 * each would take longer than playing it, so a power cut may cost this many seconds' games. */
static const double SYNC_INTERVAL = 5;

static bool starts_series(const sb_match *match, uint64_t number) {
    return match->schedule.series == 0 || (number - 1) % match->schedule.series == 0;
}

/* Plays one game, with the worker's memories if it goes on with a series. Seats alternate. */
static sb_status play_numbered(const sb_match *match, uint64_t number, sb_worker *worker,
                               sb_scripted_game *played, sb_session **session, sb_error *error) {
    sb_header header;
    sb_match_header(match, number, &header);
    for (int seat = 0; seat < 2 && !starts_series(match, number); seat++) {
        const sb_buffer *kept = &worker->memories[!seat];
        header.players[seat].memory = worker->has_memory[!seat]
                                          ? (sb_memory){sb_buffer_string(kept), kept->size}
                                          : (sb_memory){0};
    }
    played->outcome = sb_schedule_numbered(&match->schedule, number);
    worker->services->keeps_notes = match->keeps_notes;
    SB_TRY(sb_scripted_game_play(played, &header, (sb_trial){0}, worker, session, error));
    for (int seat = 0; seat < 2 && *session && match->schedule.series; seat++) {
        const sb_memory memory = played->memories[seat];
        worker->remembered = number;
        worker->has_memory[seat] = memory.bytes;
        sb_buffer_clear(&worker->memories[seat]);
        sb_buffer_add(&worker->memories[seat], memory.bytes ? memory.bytes : "", memory.size);
        SB_TRY(sb_buffer_status(&worker->memories[seat], error));
    }
    return SB_OK;
}

/* A run that begins within a series first plays its earlier games again, for the memories. */
static sb_status catch_up(const sb_match *match, uint64_t number, sb_worker *worker,
                          sb_error *error) {
    if (starts_series(match, number) || worker->remembered == number - 1) {
        return SB_OK;
    }
    sb_status status = SB_OK;
    for (uint64_t earlier = number - (number - 1) % match->schedule.series;
         earlier < number && status == SB_OK; earlier++) {
        sb_scripted_game scratch = {0};
        sb_session *session = NULL;
        status = play_numbered(match, earlier, worker, &scratch, &session, error);
        sb_session_free(session);
        sb_scripted_game_free(&scratch);
    }
    return status;
}

static sb_status play(const void *context, uint64_t position, sb_worker *worker,
                      sb_scripted_game *played, sb_error *error) {
    const sb_match *match = context;
    const uint64_t number = sb_schedule_game(&match->schedule, position).number;
    sb_session *session = NULL;
    SB_TRY(catch_up(match, number, worker, error));
    const sb_status status = play_numbered(match, number, worker, played, &session, error);
    if (status == SB_OK && session && match->file) {
        sb_header header = *sb_session_header(session);
        sb_match_drop_sources(match, position, &header);
        sb_write_game(&played->replay, &header, sb_session_game(session));
    }
    sb_session_free(session);
    return status == SB_OK ? sb_buffer_status(&played->replay, error) : status;
}

static sb_status save(sb_match *match, const sb_buffer *replay, sb_error *error) {
    const double now = sb_seconds();
    const bool durable = now - match->synced_at >= SYNC_INTERVAL;
    if (durable) {
        match->synced_at = now;
    }
    return sb_save_file_append(match->file, replay->bytes, replay->size, durable, error);
}

static sb_status take(void *context, const sb_scripted_game *played, bool *enough,
                      sb_error *error) {
    sb_match *match = context;
    if (match->file) {
        SB_TRY(save(match, &played->replay, error));
    }
    sb_totals_add(&match->totals, &played->outcome);
    for (int seat = 0; seat < 2; seat++) {
        sb_budget *peak = &match->totals.scores[played->outcome.players[seat]].peak;
        const sb_budget used = played->peaks[seat];
        peak->instructions =
            used.instructions > peak->instructions ? used.instructions : peak->instructions;
        peak->memory = used.memory > peak->memory ? used.memory : peak->memory;
    }
    *enough = sb_match_is_over(match);
    return SB_OK;
}

static uint64_t series_left(const void *context, uint64_t position) {
    const sb_match *match = context;
    return sb_schedule_group_left(&match->schedule, position);
}

sb_status sb_match_run(sb_match *match, const sb_pool *pool, sb_error *error) {
    if (sb_match_is_over(match)) {
        return SB_OK;
    }
    const sb_work work = {.first = match->totals.games,
                          .end = sb_schedule_length(&match->schedule),
                          .play = play,
                          .take = take,
                          .run_from = match->schedule.series ? series_left : NULL,
                          .longest_run = match->schedule.series,
                          .context = match};
    match->synced_at = sb_seconds();
    SB_TRY(sb_pool_run(pool, &work, error));
    return match->file ? sb_save_file_append(match->file, "", 0, true, error) : SB_OK;
}
