/* Plays a match's games, and saves and counts them in order. */
#include "arena/match.h"

#include "formats/writer.h"

/* Each game reaches the system at once, and so survives the program. Waiting for the disk after
 * each would take longer than playing it, so a power cut may cost this many seconds' games. */
static const double SYNC_INTERVAL = 5;

static sb_status play(const void *context, uint64_t position, const sb_worker *worker,
                      sb_bout *bout, sb_error *error) {
    const sb_match *match = context;
    sb_header header;
    sb_session *session;
    sb_match_header(match, position, &header);
    bout->outcome = sb_schedule_game(&match->schedule, position);
    SB_TRY(sb_bout_play(bout, &header, worker, &session, error));
    if (session && match->file) {
        sb_match_saved_header(match, position, &header);
        sb_write_game(&bout->replay, &header, sb_session_game(session));
    }
    sb_session_free(session);
    return sb_buffer_status(&bout->replay, error);
}

static sb_status save(sb_match *match, const sb_buffer *replay, sb_error *error) {
    const double now = sb_seconds();
    const bool durable = now - match->synced_at >= SYNC_INTERVAL;
    if (durable) {
        match->synced_at = now;
    }
    return sb_save_file_append(match->file, replay->bytes, replay->size, durable, error);
}

static sb_status take(void *context, const sb_bout *bout, bool *enough, sb_error *error) {
    sb_match *match = context;
    if (match->file) {
        SB_TRY(save(match, &bout->replay, error));
    }
    sb_tally_add(&match->tally, &bout->outcome);
    *enough = sb_match_is_over(match);
    return SB_OK;
}

sb_status sb_match_run(sb_match *match, const sb_crew *crew, sb_error *error) {
    if (sb_match_is_over(match)) {
        return SB_OK;
    }
    const sb_work work = {.first = match->tally.games,
                          .end = sb_schedule_length(&match->schedule),
                          .play = play,
                          .take = take,
                          .context = match};
    match->synced_at = sb_seconds();
    SB_TRY(sb_pool_run(crew, &work, error));
    return match->file ? sb_save_file_append(match->file, "", 0, true, error) : SB_OK;
}
