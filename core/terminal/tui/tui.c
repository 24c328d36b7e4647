#include "tui/tui.h"

#include "console/locale.h"
#include "tui/game/play.h"
#include "tui/menu/menu.h"
#include "tui/review/replay.h"

static sb_status take_over(sb_error *error) {
    SB_TRY(tui_terminal_open(error));
    tui_style_start();
    tui_input_start();
    return SB_OK;
}

static sb_status give_back(sb_status status, sb_buffer *farewell) {
    sb_buffer converted = {0};
    console_encode(&converted, sb_buffer_string(farewell));
    sb_buffer_free(farewell);
    tui_terminal_close(sb_buffer_string(&converted));
    sb_buffer_free(&converted);
    return status;
}

sb_status tui_menu(const sb_services *services, sb_error *error) {
    SB_TRY(take_over(error));
    sb_buffer farewell = {0};
    return give_back(tui_run_menu(services, &farewell, error), &farewell);
}

sb_status tui_play(sb_controller *controller, client_link *link, const char *notice,
                   sb_error *error) {
    (void)link;
    SB_TRY(take_over(error));
    sb_buffer farewell = {0};
    return give_back(tui_run_game(controller, notice, &farewell, error), &farewell);
}

sb_status tui_replay(const sb_record *record, sb_error *error) {
    SB_TRY(take_over(error));
    sb_buffer farewell = {0};
    return give_back(tui_watch(record, error), &farewell);
}
