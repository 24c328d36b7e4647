#include "arena/bout.h"

#include "rules/utf8.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <time.h>

typedef struct listener {
    sb_bout *bout;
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
    sb_buffer *prints = &from->bout->prints;
    const uint64_t number = from->bout->outcome.number;
    if (prints->size >= SB_BOUT_PRINTS) {
        return;
    }
    char raw[SB_BOUT_PRINT_LINE + 8] = ""; /* longer than `safe`, which cuts between characters */
    char safe[SB_BOUT_PRINT_LINE + 1];
    char name[SB_MAX_NAME + 1];
    for (size_t i = 0; i < size && i < sizeof raw - 1; i++) {
        raw[i] = (char)(text[i] ? text[i] : '?');
    }
    sb_buffer_printf(prints, "game %" PRIu64 " %s: %s%s\n", number,
                     sb_printable(from->header->players[seat].name, name, sizeof name),
                     sb_printable(raw, safe, sizeof safe), size >= sizeof safe ? "..." : "");
    if (prints->size >= SB_BOUT_PRINTS) {
        sb_buffer_printf(prints, "game %" PRIu64 ": what was printed past %d KiB is left out\n",
                         number, SB_BOUT_PRINTS >> 10);
    }
}

static sb_status hide_fleet(sb_session *session, sb_error *error) {
    const sb_layout nothing = {0};
    sb_action action = {.kind = SB_PLACE, .seat = SB_SEAT_B};
    SB_TRY(sb_session_complete(session, &nothing, &action.layout, error));
    return sb_session_submit(session, &action, error);
}

static sb_status step_solo(sb_session *session, sb_move_times *times, sb_error *error) {
    if (!sb_session_awaits_script(session)) {
        return hide_fleet(session, error);
    }
    const bool firing = sb_session_game(session)->phase == SB_FIRING;
    const double start = sb_seconds();
    SB_TRY(sb_session_step(session, error));
    if (firing) {
        const double taken = sb_seconds() - start;
        times->count++;
        times->total += taken;
        times->slowest = fmax(times->slowest, taken);
    }
    return SB_OK;
}

static void note_ending(sb_bout *bout, const sb_session *session) {
    const sb_game *game = sb_session_game(session);
    sb_outcome_read(&bout->outcome, game);
    for (int seat = 0; seat < 2; seat++) {
        const sb_player *player = sb_session_player(session, (sb_seat)seat);
        bout->peaks[seat] = player ? player->peak : (sb_budget){0};
        if (player && bout->outcome.finish == SB_FINISH_FORFEIT && (sb_seat)seat != game->winner) {
            bout->report = player->report;
        }
    }
}

static sb_status play_out(sb_bout *bout, sb_session *session, const sb_worker *worker,
                          sb_error *error) {
    const bool solo = !sb_session_player(session, SB_SEAT_B);
    if (solo) {
        sb_session_sideline(session, SB_SEAT_B);
    }
    while (sb_session_game(session)->phase != SB_OVER && !sb_worker_halted(worker)) {
        SB_TRY(solo ? step_solo(session, &bout->times, error) : sb_session_step(session, error));
    }
    return sb_buffer_status(&bout->prints, error);
}

sb_status sb_bout_play(sb_bout *bout, const sb_header *header, const sb_worker *worker,
                       sb_session **session, sb_error *error) {
    listener prints = {bout, header};
    worker->toolkit->log = (sb_print_log){keep_print, &prints};
    sb_status status = sb_session_new(header, worker->toolkit, session, error);
    if (status == SB_OK) {
        status = play_out(bout, *session, worker, error);
    }
    worker->toolkit->log = (sb_print_log){0};
    if (status == SB_OK && sb_session_game(*session)->phase == SB_OVER) {
        note_ending(bout, *session);
    } else {
        sb_session_free(*session);
        *session = NULL;
    }
    return status;
}

void sb_bout_clear(sb_bout *bout) {
    bout->outcome = (sb_outcome){0};
    bout->report.text[0] = '\0';
    bout->times = (sb_move_times){0};
    bout->divergence = 0;
    sb_buffer_clear(&bout->prints);
    sb_buffer_clear(&bout->replay);
}

void sb_bout_free(sb_bout *bout) {
    sb_buffer_free(&bout->prints);
    sb_buffer_free(&bout->replay);
}
