#include "support/controllers.h"

#include "game/entrants.h"
#include "game/saved_games.h"
#include "support/games.h"
#include "support/puppets.h"
#include "support/unit.h"

sb_services *puppet_services;
memory_store *game_store;
const char game_path[] = "game.yaml";
static sb_buffer spelt;
static sb_entrant script;

int set_up_controllers(void **state) {
    (void)state;
    game_store = memory_store_new();
    script = puppet("random");
    assert_ok(puppet_services_new(&puppet_services, &error));
    puppet_services->platform = &game_store->platform;
    return 0;
}

int tear_down_controllers(void **state) {
    (void)state;
    puppet_services->free(puppet_services);
    sb_buffer_free(&spelt);
    memory_store_free(game_store);
    return 0;
}

sb_status start_controller(const sb_ruleset *rules, sb_seating seating, bool saved,
                           sb_controller **controller, sb_error *error) {
    sb_header header = {.variant = {.name = "Test", .rules = *rules}, .has_seed = true, .seed = 1};
    for (int seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        header.players[seat] =
            seating.roles[seat] == SB_ROLE_SCRIPT ? script : sb_person("Someone");
    }
    sb_session *session = NULL;
    *controller = NULL;
    SB_TRY(sb_session_new(&header, puppet_services, &session, error));
    SB_TRY(sb_controller_new(session, &seating, controller, error));
    const sb_save_options options = {.path = game_path, .force = true};
    return saved ? sb_session_save_as(session, &options, error) : SB_OK;
}

sb_controller *controller_of(const sb_ruleset *rules, sb_seating seating) {
    sb_controller *controller = NULL;
    assert_ok(start_controller(rules, seating, true, &controller, &error));
    return controller;
}

void run_steps(sb_controller *controller) {
    while (sb_controller_task(controller, SB_SEAT_A) == SB_TASK_STEP ||
           sb_controller_task(controller, SB_SEAT_B) == SB_TASK_STEP) {
        assert_ok(sb_controller_step(controller, 0, &error));
    }
}

sb_status place_fleet(sb_controller *controller, sb_seat seat, const char *layout) {
    const sb_move move = {.kind = SB_MOVE_PLACE, .seat = seat, .layout = layout_of(layout)};
    return sb_controller_play(controller, &move, NULL);
}

sb_status fire_at(sb_controller *controller, sb_seat seat, const char *cells) {
    const sb_fleet singles = layout_of(cells);
    for (int i = 0; i < singles.ship_count; i++) {
        SB_TRY(sb_controller_mark(controller, seat, singles.ships[i].corner, NULL));
    }
    return sb_controller_fire(controller, seat, NULL);
}

sb_status answer_with(sb_controller *controller, sb_seat seat, sb_answer answer) {
    return sb_controller_answer(controller, seat, &(sb_reply){.answer = (uint8_t)answer}, 1, NULL);
}

const char *events_from(const sb_controller *controller, int first, int reader) {
    sb_buffer_clear(&spelt);
    for (int i = first; i < sb_controller_position(controller)->log.entry_count; i++) {
        sb_buffer_text(&spelt, i > first ? "|" : "");
        sb_controller_spell(controller, i, reader, &spelt);
    }
    return sb_buffer_string(&spelt);
}

sb_record *saved_game(void) {
    sb_record *record = NULL;
    assert_ok(sb_load_stored_game(&game_store->platform, game_path, SB_LAST_GAME, &record, &error));
    require(record->verdict.status != SB_REPLAY_TORN && record->verdict.status != SB_REPLAY_INVALID,
            "line %ld: %s", record->verdict.fault.line, record->verdict.fault.message);
    return record;
}
