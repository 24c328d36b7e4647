/* The screens between a person's moves. */
#include "tui/game/tasks.h"

#include "text/text.h"

/* The first is long enough to see one shot land before the next. Keys wait for the second. */
enum { PAUSE_MS = 350, LINK_MS = 50 };

static void draw(tui_screen *screen, const tui_keys *keys) {
    const int viewer = sb_controller_viewer(screen->controller);
    tui_screen_set(screen, viewer);
    if (viewer != SB_NOBODY) {
        screen->boards.grids[sb_other_seat((sb_seat)viewer)].cursor =
            screen->targets[viewer].cursor;
    }
    const char *notice = sb_controller_link_notice(screen->controller);
    tui_screen_draw(screen, keys, (tui_prompt){.advice = *notice ? notice : NULL});
}

void tui_show_stall(void *screen) {
    draw(screen, &(tui_keys){0});
    tui_show();
}

/* A key cuts the pause short, and is kept for the person's turn. */
static void pause_for_script(tui_screen *screen) {
    const tui_keys keys = screen->keys;
    const long long deadline = tui_milliseconds() + PAUSE_MS;
    tui_input input = {.key = TUI_NO_KEY};
    tui_input last_hover = input;
    while (!tui_leaving() && input.key != TUI_TIMEOUT && !tui_is_deliberate(input.key)) {
        draw(screen, &keys);
        input = tui_read(tui_milliseconds_until(deadline));
        last_hover = input.key == TUI_HOVER ? input : last_hover;
    }
    if (screen->boards.players.you == SB_NOBODY) {
        screen->left = tui_as_command(input.key) == TUI_ESCAPE;
    } else {
        tui_input_unread(tui_is_deliberate(input.key) ? input : last_hover);
    }
}

/* The link is tried whenever no key waits. The person may take aim meanwhile, but not fire. */
static sb_status wait_for_link(tui_screen *screen, sb_seat you, sb_error *error) {
    tui_keys keys = {0};
    tui_screen_add_usual_keys(screen, &keys);
    draw(screen, &keys);
    const int key = tui_screen_aim(screen, &screen->targets[you], sb_other_seat(you), 0);
    return key == TUI_TIMEOUT ? sb_controller_step(screen->controller, LINK_MS, error)
           : key == TUI_UNDO  ? SB_OK
                              : tui_screen_obey(screen, key, TUI_ON_FIRING, error);
}

sb_status tui_wait(tui_screen *screen, sb_error *error) {
    const int you = screen->boards.players.you;
    if (you != SB_NOBODY && tui_has_role(screen->controller, SB_ROLE_REMOTE)) {
        return wait_for_link(screen, (sb_seat)you, error);
    }
    if (screen->position->phase != SB_PLACING &&
        sb_controller_role(screen->controller, screen->task.seat) == SB_ROLE_SCRIPT) {
        pause_for_script(screen);
    }
    return tui_screen_is_open(screen) ? sb_controller_step(screen->controller, 0, error) : SB_OK;
}

/* It takes Space, since an Enter too many from the last person must not show the next one's fleet.
 */
sb_status tui_hand_over(tui_screen *screen, sb_error *error) {
    tui_keys keys = {0};
    tui_keys_add(&keys, ' ', _("show my fleet"));
    tui_keys_add(&keys, TUI_HELP, _("help"));
    tui_keys_add(&keys, 'q', _("leave"));
    sb_buffer advice = {0};
    sb_buffer_printf(&advice, _("Hand over the keyboard. %s presses Space when nobody is looking."),
                     screen->boards.players.names[screen->task.seat]);
    /* A note would stand in place of the advice, so it waits for the person. */
    const size_t noted = screen->note.text.size;
    screen->note.text.size = 0;
    tui_screen_set(screen, SB_NOBODY);
    tui_screen_draw(screen, &keys, (tui_prompt){.advice = sb_buffer_string(&advice)});
    screen->note.text.size = noted;
    sb_buffer_free(&advice);
    const tui_input input = tui_read(TUI_FOREVER);
    const int key = tui_boards_look(&screen->boards, input) ? TUI_NO_KEY : tui_as_latin(input.key);
    if (key == ' ') {
        sb_controller_hand_over(screen->controller);
    }
    screen->left = key == 'q';
    return key == TUI_HELP ? tui_screen_obey(screen, key, TUI_ON_FIRING, error) : SB_OK;
}
