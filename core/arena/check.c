#include "arena/check.h"

#include "formats/replay/writer.h"
#include "rules/notation.h"

#include <stdio.h>
#include <string.h>

int sb_check_variant(const sb_check *check, const sb_scripted_game *played) {
    return (int)((played->outcome.number - 1) / check->games);
}

sb_seat sb_check_seat(const sb_scripted_game *played) {
    return played->outcome.players[SB_SEAT_A] == 0 ? SB_SEAT_A : SB_SEAT_B;
}

const char *sb_check_fault(const sb_scripted_game *played) {
    if (played->outcome.finish == SB_FINISH_FORFEIT && sb_outcome_loser(&played->outcome) == 0) {
        return sb_forfeit_words[played->outcome.forfeit];
    }
    if (played->finish_failed[sb_check_seat(played)]) {
        return sb_forfeit_words[SB_FORFEIT_ERROR];
    }
    return played->divergence ? "nondeterministic" : NULL;
}

static sb_status compare_games(const sb_header *header, const sb_referee *const games[2],
                               sb_scripted_game *played, sb_error *error) {
    sb_buffer words[2] = {{0}, {0}};
    sb_status status = SB_OK;
    /* Both are over, so neither can end before they differ. */
    for (int event = 0; event < sb_referee_event_count(games[0]) && !played->divergence; event++) {
        for (int run = 0; run < 2; run++) {
            sb_buffer_clear(&words[run]);
            sb_describe_event(&words[run], games[run], event);
        }
        if (words[0].failed || words[1].failed) {
            status = sb_fail_memory(error);
            break;
        }
        if (strcmp(words[0].bytes, words[1].bytes) != 0) {
            played->divergence = event + 1;
            snprintf(played->report.text, sizeof played->report.text,
                     "%s: from the same seed, event %d was '%s' and then '%s'",
                     header->players[sb_check_seat(played)].source.label, event + 1, words[0].bytes,
                     words[1].bytes);
        }
    }
    sb_buffer_free(&words[0]);
    sb_buffer_free(&words[1]);
    return status;
}

/* The first game's states are still alive, so the second one's lie at other addresses. */
static sb_status play_again(const sb_session *first, const sb_worker *worker,
                            sb_scripted_game *played, sb_error *error) {
    const sb_header *header = sb_session_header(first);
    sb_scripted_game scratch = {0};
    sb_session *second;
    sb_status status =
        sb_scripted_game_play(&scratch, header, (sb_trial){0}, worker, &second, error);
    if (second) {
        const sb_referee *const games[] = {sb_session_game(first), sb_session_game(second)};
        status = compare_games(header, games, played, error);
    }
    sb_session_free(second);
    sb_scripted_game_free(&scratch);
    return status;
}

static sb_status play(const void *context, uint64_t position, sb_worker *worker,
                      sb_scripted_game *played, sb_error *error) {
    const sb_check *check = context;
    const sb_seat seat = position % check->games % 2 ? SB_SEAT_B : SB_SEAT_A;
    played->outcome.number = position + 1;
    played->outcome.players[sb_other_seat(seat)] = 1;
    sb_header header = {.variant = check->variants[sb_check_variant(check, played)],
                        .has_seed = true,
                        .seed = sb_game_seed(check->seed, position + 1)};
    header.players[seat] = check->script;
    header.players[sb_other_seat(seat)] = check->partner;
    sb_session *session;
    SB_TRY(sb_scripted_game_play(played, &header, (sb_trial){0}, worker, &session, error));
    if (!session) {
        return SB_OK;
    }
    sb_write_game(&played->replay, &header, sb_session_game(session));
    sb_status status = sb_buffer_status(&played->replay, error);
    if (status == SB_OK && !sb_check_fault(played)) {
        status = play_again(session, worker, played, error);
    }
    sb_session_free(session);
    return status;
}

static sb_status take(void *context, const sb_scripted_game *played, bool *enough,
                      sb_error *error) {
    (void)error;
    sb_check *check = context;
    check->played++;
    check->faults += sb_check_fault(played) != NULL;
    *enough = check->faults == SB_CHECK_MOST_FAULTS;
    return SB_OK;
}

sb_status sb_check_run(sb_check *check, const sb_pool *pool, sb_error *error) {
    const sb_work work = {.end = (uint64_t)check->variant_count * check->games,
                          .play = play,
                          .take = take,
                          .context = check};
    return sb_pool_run(pool, &work, error);
}
