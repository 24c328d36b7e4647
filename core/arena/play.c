#include "arena/play.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <time.h>

/* What is kept of one game's prints, and of one line of them, in bytes. */
enum { GAME_PRINTS = 256 << 10, PRINT_LINE = 1024 };

double sb_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void keep_print(void *context, sb_seat seat, const char *text, size_t size) {
    sb_played *played = ((sb_worker *)context)->playing;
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

static sb_status step(sb_session *session, sb_played *played, sb_error *error) {
    const sb_position *game = &sb_session_game(session)->position;
    /* Nobody has the seat of a bench's target, whose fleet is uniform. */
    if (!sb_session_awaits_script(session)) {
        sb_move move = {.kind = SB_MOVE_PLACE, .seat = game->turn};
        SB_TRY(sb_session_complete(session, move.seat, &move.layout, &move.layout, error));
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
static sb_status finish(sb_worker *self, sb_session *session, sb_seat seat, sb_error *error) {
    sb_played *played = self->playing;
    const sb_player *player = sb_session_player(session, seat);
    if (sb_outcome_forfeit(&played->outcome, seat) >= 0) {
        played->report = player->report;
    }
    SB_TRY(sb_session_finish(session, seat, &played->memories[seat], error));
    const sb_memory memory = played->memories[seat];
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

/* Plays to the end unless it is halted. Whatever the status, the caller frees the session. */
static sb_status play(sb_worker *self, uint64_t number, sb_played *played, sb_session **session,
                      sb_error *error) {
    const sb_games *games = self->games;
    const uint64_t series = games->schedule.series;
    self->playing = played;
    sb_buffer_clear(&played->prints);
    sb_buffer_clear(&played->replay);
    played->report.text[0] = '\0';
    played->times = (sb_move_times){0};
    played->outcome = games->one_sided ? (sb_outcome){.number = number, .players = {0, 1}}
                                       : sb_schedule_numbered(&games->schedule, number);
    sb_header header = {.variant = *games->variant,
                        .has_seed = true,
                        .seed = sb_schedule_seed(&games->schedule, games->seed, number)};
    for (int seat = 0; seat < 2; seat++) {
        const sb_buffer *kept = &self->memories[!seat];
        header.players[seat] = games->players[played->outcome.players[seat]];
        played->names[seat] = games->players[played->outcome.players[seat]].name;
        if (series > 0 && (number - 1) % series > 0 && self->has_memory[!seat]) {
            header.players[seat].memory = (sb_memory){sb_buffer_string(kept), kept->size};
        }
    }
    if (games->adjust) {
        games->adjust(games->context, number, &header);
    }
    SB_TRY(sb_session_new(&header, self->services, session, error));
    if (games->one_sided) {
        sb_session_make_one_sided(*session);
    }
    while (sb_session_game(*session)->position.phase != SB_OVER) {
        if (sb_worker_is_halted(self)) {
            return SB_OK;
        }
        for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
            const sb_player *player = sb_session_player(*session, seat);
            played->early_peaks[seat] = player ? player->peak : (sb_budget){0};
        }
        SB_TRY(step(*session, played, error));
    }
    sb_outcome_read(&played->outcome, &sb_session_game(*session)->position);
    SB_TRY(finish(self, *session, SB_SEAT_A, error));
    SB_TRY(finish(self, *session, SB_SEAT_B, error));
    self->remembered = number;
    return sb_buffer_status(&played->prints, error);
}

sb_status sb_play_game(sb_worker *self, uint64_t position, sb_played *played, sb_error *error) {
    const sb_games *games = self->games;
    const uint64_t number = sb_schedule_game(&games->schedule, position).number;
    sb_session *session = NULL;
    sb_status status = SB_OK;
    self->services->keeps_notes = games->keeps_notes;
    self->services->log = (sb_print_log){keep_print, self};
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
    if (status == SB_OK && games->examine && !sb_worker_is_halted(self)) {
        games->examine(games->context, session, again, played);
    }
    sb_session_free(again);
    sb_session_free(session);
    return status == SB_OK ? sb_buffer_status(&played->replay, error) : status;
}
