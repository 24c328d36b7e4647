/* Controllers for tests, with puppets for scripts and a store in memory. */
#pragma once

#include "formats/replay/reader.h"
#include "game/controller.h"
#include "support/memory_store.h"

extern sb_services *puppet_services;
extern memory_store *game_store;
extern const char game_path[];

/* For cmocka_run_group_tests. */
int set_up_controllers(void **state);
int tear_down_controllers(void **state);

/* A game, saved in game_path if `saved`. A seat of SB_ROLE_SCRIPT is the puppet `random`. */
sb_status start_controller(const sb_ruleset *rules, sb_seating seating, bool saved,
                           sb_controller **controller, sb_error *error);
sb_controller *controller_of(const sb_ruleset *rules, sb_seating seating);

/* Takes every step that needs no person. */
void run_steps(sb_controller *controller);

/* `cells` is "A1 B2". These return the command's status. */
sb_status place_fleet(sb_controller *controller, sb_seat seat, const char *layout);
sb_status fire_at(sb_controller *controller, sb_seat seat, const char *cells);
sb_status answer_with(sb_controller *controller, sb_seat seat, sb_answer answer);

/* The events from `first` on as `reader` may see them, with "|" between. Good until the next call.
 */
const char *events_from(const sb_controller *controller, int first, int reader);

/* The game in game_path, which must be sound. The caller frees it. */
sb_record *saved_game(void);
