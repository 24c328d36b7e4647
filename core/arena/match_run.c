/* Plays a match's games, and saves and counts them in order. */
#include "arena/match.h"

#include "formats/replay/writer.h"

/* Each game reaches the system at once, and so survives the program. Waiting for the disk after
 * each would take longer than playing it, so a power cut may cost this many seconds' games. */
static const double SYNC_INTERVAL = 5;

static sb_status play(const void *context, uint64_t position, const sb_worker *worker,
                      sb_scripted_game *played, sb_error *error) {
    const sb_match *match = context;
    sb_header header;
    sb_session *session;
    sb_match_header(match, position, &header);
    played->outcome = sb_schedule_game(&match->schedule, position);
    SB_TRY(sb_scripted_game_play(played, &header, worker, &session, error));
    if (session && match->file) {
        sb_match_saved_header(match, position, &header);
        sb_write_game(&played->replay, &header, sb_session_game(session));
    }
    sb_session_free(session);
    return sb_buffer_status(&played->replay, error);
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
    *enough = sb_match_is_over(match);
    return SB_OK;
}

sb_status sb_match_run(sb_match *match, const sb_pool *pool, sb_error *error) {
    if (sb_match_is_over(match)) {
        return SB_OK;
    }
    const sb_work work = {.first = match->totals.games,
                          .end = sb_schedule_length(&match->schedule),
                          .play = play,
                          .take = take,
                          .context = match};
    match->synced_at = sb_seconds();
    SB_TRY(sb_pool_run(pool, &work, error));
    return match->file ? sb_save_file_append(match->file, "", 0, true, error) : SB_OK;
}
