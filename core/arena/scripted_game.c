#include "arena/scripted_game.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <time.h>

typedef struct listener {
    sb_scripted_game *played;
    const sb_header *header;
} listener;

double sb_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool sb_worker_halted(const sb_worker *worker) {
    return *worker->stopped || (worker->interrupted && *worker->interrupted);
}

static void keep_print(void *context, sb_seat seat, const char *text, size_t size) {
    const listener *from = context;
    sb_buffer *prints = &from->played->prints;
    const uint64_t number = from->played->outcome.number;
    if (prints->size >= SB_GAME_PRINTS) {
        return;
    }
    char raw[SB_GAME_PRINT_LINE + 8] = ""; /* longer than `safe`, which cuts between characters */
    char safe[SB_GAME_PRINT_LINE + 1];
    char name[SB_MAX_NAME + 1];
    for (size_t i = 0; i < size && i < sizeof raw - 1; i++) {
        raw[i] = (char)(text[i] ? text[i] : '?');
    }
    sb_buffer_printf(prints, "game %" PRIu64 " %s: %s%s\n", number,
                     sb_printable(from->header->players[seat].name, name, sizeof name),
                     sb_printable(raw, safe, sizeof safe), size >= sizeof safe ? "..." : "");
    if (prints->size >= SB_GAME_PRINTS) {
        sb_buffer_printf(prints, "game %" PRIu64 ": what was printed past %d KiB is left out\n",
                         number, SB_GAME_PRINTS >> 10);
    }
}

/* A fleet that is given goes before a script's own; with neither, it is uniform. */
static sb_status step(sb_session *session, sb_trial trial, sb_move_times *times, sb_error *error) {
    const sb_position *game = &sb_session_game(session)->position;
    const bool given = trial.fleet && game->phase == SB_PLACING && game->turn == trial.fleet_seat;
    if (given || !sb_session_awaits_script(session)) {
        sb_move move = {.kind = SB_MOVE_PLACE, .seat = game->turn};
        if (given) {
            move.layout = *trial.fleet;
        } else {
            SB_TRY(sb_session_complete(session, move.seat, &move.layout, &move.layout, error));
        }
        return sb_session_submit(session, &move, error);
    }
    if (!trial.one_sided || game->turn != SB_SEAT_A) {
        return sb_session_step(session, error);
    }
    const double start = sb_seconds();
    SB_TRY(sb_session_step(session, error));
    const double taken = sb_seconds() - start;
    times->count++;
    times->total += taken;
    times->slowest = fmax(times->slowest, taken);
    return SB_OK;
}

static void note_ending(sb_scripted_game *played, const sb_session *session) {
    const sb_referee *game = sb_session_game(session);
    sb_outcome_read(&played->outcome, &game->position);
    for (int seat = 0; seat < 2; seat++) {
        const sb_player *player = sb_session_player(session, (sb_seat)seat);
        played->peaks[seat] = player ? player->peak : (sb_budget){0};
        if (player && played->outcome.finish == SB_FINISH_FORFEIT &&
            (sb_seat)seat != game->position.winner) {
            played->report = player->report;
        }
    }
}

/* A fault changes no result, so it is told among the prints. */
static sb_status tell_scripts(sb_scripted_game *played, sb_session *session, listener *prints,
                              sb_error *error) {
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const sb_player *player = sb_session_player(session, seat);
        SB_TRY(sb_session_finish(session, seat, &played->memories[seat], error));
        played->finish_failed[seat] = player && player->finish_failed;
        if (played->finish_failed[seat]) {
            keep_print(prints, seat, player->report.text, strcspn(player->report.text, "\n"));
            played->report = played->report.text[0] ? played->report : player->report;
        }
    }
    return sb_buffer_status(&played->prints, error);
}

static sb_status play_out(sb_scripted_game *played, sb_session *session, sb_trial trial,
                          const sb_worker *worker, sb_error *error) {
    if (trial.one_sided) {
        sb_session_make_one_sided(session);
    }
    while (sb_session_game(session)->position.phase != SB_OVER && !sb_worker_halted(worker)) {
        SB_TRY(step(session, trial, &played->times, error));
    }
    return sb_buffer_status(&played->prints, error);
}

sb_status sb_scripted_game_play(sb_scripted_game *played, const sb_header *header, sb_trial trial,
                                const sb_worker *worker, sb_session **session, sb_error *error) {
    listener prints = {played, header};
    worker->services->log = (sb_print_log){keep_print, &prints};
    sb_status status = sb_session_new(header, worker->services, session, error);
    if (status == SB_OK) {
        status = play_out(played, *session, trial, worker, error);
    }
    const bool over = status == SB_OK && sb_session_game(*session)->position.phase == SB_OVER;
    if (over) {
        note_ending(played, *session);
        status = tell_scripts(played, *session, &prints, error);
    }
    worker->services->log = (sb_print_log){0};
    if (!over || status != SB_OK) {
        sb_session_free(*session);
        *session = NULL;
    }
    return status;
}

void sb_scripted_game_clear(sb_scripted_game *played) {
    played->outcome = (sb_outcome){0};
    played->report.text[0] = '\0';
    played->times = (sb_move_times){0};
    played->divergence = 0;
    sb_buffer_clear(&played->prints);
    sb_buffer_clear(&played->replay);
}

void sb_scripted_game_free(sb_scripted_game *played) {
    sb_buffer_free(&played->prints);
    sb_buffer_free(&played->replay);
}
