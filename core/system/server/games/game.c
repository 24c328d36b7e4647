#include "server/games/game.h"

#include "base/system.h"
#include "formats/replay/writer.h"
#include "game/resume.h"
#include "rules/hidden/seal.h"
#include "rules/notation.h"
#include "server/clock.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static sb_status put_header(const server_store *store, const server_id *id, const sb_header *header,
                            sb_error *error) {
    sb_buffer text = {0};
    sb_write_header(&text, header);
    const sb_status status = server_store_put(store, id, "yaml", &text, error);
    sb_buffer_free(&text);
    return status;
}

/* The game is there once its seats are. */
sb_status server_game_create(const server_setting *setting, const sb_header *header, json_t *facts,
                             server_id *id, sb_error *error) {
    sb_header seeded = *header;
    seeded.has_seed = true;
    sb_status status = sb_fresh_seed(&seeded.seed, error);
    if (status == SB_OK) {
        status = server_store_new_id(setting->store, id, error);
    }
    if (status == SB_OK) {
        status = put_header(setting->store, id, &seeded, error);
    }
    if (status != SB_OK) {
        json_decref(facts);
        return status;
    }
    status = server_seats_create(setting->store, id, facts, error);
    if (status != SB_OK) {
        unlink(server_store_path(setting->store, id, "yaml").text);
    }
    return status;
}

sb_status server_game_rewrite(server_game *game, const sb_header *header, sb_error *error) {
    sb_controller_free(game->controller);
    game->controller = NULL;
    return put_header(game->setting->store, &game->id, header, error);
}

sb_status server_game_note(server_game *game, json_t *facts, sb_error *error) {
    return server_seats_note(&game->seats, game->setting->store, &game->id, facts, error);
}

static sb_status keep_secret(void *game, sb_seat seat, const sb_secret *secret, sb_error *error) {
    char fleet[SB_LONGEST_FLEET + 1];
    *sb_spell_layout(fleet, &secret->fleet) = '\0';
    return server_game_note(game,
                            json_pack("{ssss}", server_fact_of("fleet", seat).name, fleet,
                                      server_fact_of("salt", seat).name, secret->salt.hex),
                            error);
}

static const sb_secret *recall_secret(const server_seats *seats, sb_seat seat, sb_secret *secret) {
    const char *fleet = server_seats_text(seats, server_fact_of("fleet", seat).name);
    sb_fleet_clear(&secret->fleet);
    sb_scan_layout(fleet, strlen(fleet), &secret->fleet);
    secret->salt = server_seats_hex(seats, server_fact_of("salt", seat).name);
    return fleet[0] ? secret : NULL;
}

/* Time in which no server ran is not held against a sealed seat. */
static int64_t last_change(const server_game *game) {
    struct timespec wall;
    clock_gettime(CLOCK_REALTIME, &wall);
    const int64_t now = server_now();
    int64_t latest = game->setting->started;
    static const char *const endings[] = {"yaml", "seats"};
    for (size_t i = 0; i < SB_COUNT_OF(endings); i++) {
        struct stat about;
        if (stat(server_store_path(game->setting->store, &game->id, endings[i]).text, &about) ==
            0) {
            const int64_t age =
                server_milliseconds(wall) - server_milliseconds(sb_time_changed(&about));
            latest = age >= 0 && now - age > latest ? now - age : latest;
        }
    }
    return latest;
}

sb_status server_game_open(server_game *game, const sb_services *services, sb_error *error) {
    const server_path path = server_store_path(game->setting->store, &game->id, "yaml");
    sb_resume_options options = {
        .path = path.text, .allowed = game->setting->options->budget, .lazily = true};
    sb_seating seating = {.unseeded = true,
                          .keep = server_game_has_sealed_seat(game) ? keep_secret : NULL,
                          .context = game};
    sb_secret secrets[2];
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        options.secrets[seat] = recall_secret(&game->seats, seat, &secrets[seat]);
        seating.roles[seat] =
            server_seat_has(&game->seats, "sealed", seat) ? SB_ROLE_REMOTE : SB_ROLE_PERSON;
    }
    game->changed_at = seating.keep ? last_change(game) : 0;
    sb_resumed resumed;
    SB_TRY(sb_resume(&options, services, &resumed, error));
    if (resumed.moved) {
        unlink(sb_session_path(resumed.session));
        sb_session_free(resumed.session);
        return sb_fail(error, SB_INVALID, "the file is read-only, or has been edited");
    }
    return sb_controller_new(resumed.session, &seating, &game->controller, error);
}

void server_game_close(server_game *game) {
    sb_controller_free(game->controller);
    game->controller = NULL;
    server_seats_free(&game->seats);
}

static bool either_has(const server_game *game, const char *fact) {
    return server_seat_has(&game->seats, fact, SB_SEAT_A) ||
           server_seat_has(&game->seats, fact, SB_SEAT_B);
}

bool server_game_has_script(const server_game *game) {
    return either_has(game, "script");
}

bool server_game_has_sealed_seat(const server_game *game) {
    return either_has(game, "sealed");
}

bool server_game_has_joined(const server_game *game, sb_seat seat) {
    return game->seats.keys[seat].hex[0] || server_seat_has(&game->seats, "script", seat);
}

bool server_game_is_full(const server_game *game) {
    return server_game_has_joined(game, SB_SEAT_A) && server_game_has_joined(game, SB_SEAT_B);
}

int server_game_seat_of(const server_game *game, const sb_hex *key_hash) {
    const bool first = server_hashes_equal(key_hash, &game->seats.keys[SB_SEAT_A]);
    const bool second = server_hashes_equal(key_hash, &game->seats.keys[SB_SEAT_B]);
    return first ? SB_SEAT_A : second ? SB_SEAT_B : SB_NOBODY;
}

bool server_game_needs_step(const server_game *game) {
    return sb_controller_task(game->controller, SB_SEAT_A) == SB_TASK_STEP ||
           sb_controller_task(game->controller, SB_SEAT_B) == SB_TASK_STEP;
}

bool server_game_is_finished(const server_game *game) {
    return sb_position_is_finished(server_game_position(game)) && !server_game_needs_step(game);
}

bool server_game_is_claimable(const server_game *game, int seat, int64_t now) {
    if (seat == SB_NOBODY) {
        return false;
    }
    const sb_seat other = sb_other_seat((sb_seat)seat);
    const sb_call *call = sb_controller_call(game->controller);
    const bool owes = call ? call->question.seat == other
                           : sb_position_owes_showing(server_game_position(game), other);
    return owes && sb_controller_role(game->controller, other) == SB_ROLE_REMOTE &&
           now - game->changed_at >= game->setting->options->limits.of[SERVER_LIMIT_CLAIM] * 1000;
}
