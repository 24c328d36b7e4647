/* A game from wherever it stands to its end, with the screens between a person's moves. */
#include "tui/game/screen.h"

#include "console/notices.h"
#include "tui/review/review.h"

/* The first is long enough to see one shot land before the next. Keys wait for the second. */
enum { PAUSE_MS = 350, LINK_MS = 50 };

static void draw_waiting(tui_screen *screen, tui_keys keys) {
    const int viewer = sb_controller_viewer(screen->controller);
    tui_screen_set(screen);
    if (viewer != SB_NOBODY) {
        screen->boards.grids[sb_other_seat((sb_seat)viewer)].cursor =
            screen->targets[viewer].cursor;
    }
    tui_screen_draw(screen, keys, (tui_prompt){0});
}

static void show_link(const tui_screen *screen) {
    const bool urgent = client_news(screen->link) || screen->position->phase == SB_OVER;
    tui_status_line.role = urgent ? TUI_WARNING : TUI_FAINT;
    sb_buffer_clear(&tui_status_line.text);
    client_tell_state(screen->link, &tui_status_line.text);
}

static void show_wait(void *screen) {
    show_link(screen);
    draw_waiting(screen, (tui_keys){0});
    tui_show();
}

/* A key cuts the pause short, and is kept for the person's turn. */
static void pause_for_script(tui_screen *screen) {
    const int64_t deadline = os_steady_milliseconds() + PAUSE_MS;
    tui_input input = {.key = TUI_NO_KEY};
    tui_input last_hover = input;
    while (!tui_leaving() && input.key != TUI_TIMEOUT && !tui_is_deliberate(input.key)) {
        draw_waiting(screen, screen->keys);
        input = tui_read_keeping_note(tui_milliseconds_until(deadline));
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
    draw_waiting(screen, tui_screen_keys(screen, (tui_keys){0}));
    const int key = tui_screen_aim(screen, &screen->targets[you], sb_other_seat(you), 0);
    return key == TUI_TIMEOUT ? sb_controller_step(screen->controller, LINK_MS, error)
           : key == TUI_UNDO  ? SB_OK
                              : tui_screen_obey(screen, key, TUI_ON_FIRING, error);
}

static sb_status wait_for_step(tui_screen *screen, sb_error *error) {
    if (screen->link) {
        return wait_for_link(screen, (sb_seat)screen->boards.players.you, error);
    }
    if (screen->position->phase != SB_PLACING &&
        sb_controller_role(screen->controller, screen->task.seat) == SB_ROLE_SCRIPT) {
        pause_for_script(screen);
    }
    return tui_screen_is_open(screen) ? sb_controller_step(screen->controller, 0, error) : SB_OK;
}

/* It takes Space, since an Enter too many from the last person must not show the next one's fleet.
 */
static sb_status hand_over(tui_screen *screen, sb_error *error) {
    const tui_keys keys = {{{' ', _("show my fleet")}, {TUI_HELP, _("help")}, {'q', _("leave")}}};
    const char *advice =
        console_format(_("Hand over the keyboard. %s presses Space when nobody is looking."),
                       screen->boards.players.names[screen->task.seat]);
    tui_screen_set_for(screen, SB_NOBODY);
    /* A note would stand in place of the advice, so it waits for the person. */
    tui_screen_draw(screen, keys, (tui_prompt){.advice = advice, .hides_note = true});
    const int key =
        tui_as_latin(tui_boards_look(&screen->boards, tui_read_keeping_note(TUI_FOREVER)).key);
    if (key == ' ') {
        sb_controller_hand_over(screen->controller);
    }
    screen->left = key == 'q';
    return key == TUI_HELP ? tui_screen_obey(screen, key, TUI_ON_FIRING, error) : SB_OK;
}

/* `error` says why the last move is not on disk. It fails if the person leaves it so. */
static sb_status save_again(tui_screen *screen, sb_error *error) {
    const char *path = sb_controller_path(screen->controller);
    tui_page page = {_("The game could not be saved"), .keys = {{{TUI_ENTER, _("try again")},
                                                                 {'s', _("save elsewhere")},
                                                                 {TUI_ESCAPE, _("leave")}}}};
    tui_page_add(&page, TUI_BAD, error->message);
    tui_page_add(&page, TUI_FAINT, console_format("%s\n\n", path ? path : ""));
    tui_page_add(&page, TUI_PLAIN,
                 _("The last move is not shown until it is saved. Make room and try again, or save "
                   "the game somewhere else. If you leave now, that one move is lost."));
    tui_input_discard();
    const int key = tui_page_run(&page);
    const char *other = key == 's' ? tui_ask_path(_("Save as")) : NULL;
    screen->left = key == TUI_ESCAPE;
    return key == TUI_ENTER || other ? sb_controller_save(screen->controller, other, error) : SB_IO;
}

/* ---- The game ---- */

/* On every screen and page, since a far seat that got no answers could claim the game. */
static bool listen_to_link(void *context) {
    tui_screen *screen = context;
    screen->heard =
        screen->heard == SB_OK ? client_listen(screen->link, 0, screen->error) : screen->heard;
    show_link(screen);
    screen->overtaken =
        screen->heard != SB_OK || (screen->task.kind == SB_TASK_NONE
                                       ? client_rematch_offer(screen->link) == CLIENT_OFFER_TAKEN
                                       : sb_position_is_finished(screen->position));
    return !screen->overtaken;
}

static sb_status play_out(tui_screen *screen, sb_error *error) {
    static sb_status (*const screens[])(tui_screen *, sb_error *) = {
        [SB_TASK_SAVE] = save_again,     [SB_TASK_STEP] = wait_for_step,
        [SB_TASK_HAND_OVER] = hand_over, [SB_TASK_PLACE] = tui_place,
        [SB_TASK_FIRE] = tui_fire,       [SB_TASK_REVEAL] = tui_reveal,
        [SB_TASK_ANSWER] = tui_answer,   [SB_TASK_SHOW] = tui_show_fleet};
    sb_status status = SB_OK;
    while (tui_screen_is_open(screen)) {
        const sb_task task = sb_controller_next(screen->controller);
        if (task.kind == SB_TASK_NONE || (status != SB_OK && task.kind != SB_TASK_SAVE)) {
            break;
        }
        screen->task_is_new = task.kind != screen->task.kind || task.seat != screen->task.seat;
        screen->shows_fleet &= !screen->task_is_new;
        screen->task = task;
        status = screens[task.kind](screen, error);
        if (status == SB_ILLEGAL) {
            text_refusal(tui_note_start(TUI_BAD), &screen->position->rules,
                         sb_controller_refusal(screen->controller));
            status = SB_OK;
        }
        if (status == SB_OK && screen->link) {
            listen_to_link(screen);
            status = screen->heard;
        }
        screen->heard = SB_OK;
        screen->overtaken = false;
    }
    screen->task.kind = SB_TASK_NONE;
    /* A volley that is on its way is not left behind. */
    return status == SB_OK && screen->link && !tui_leaving() ? client_catch_up(screen->link, error)
                                                             : status;
}

/* What a person should know before the game. */
static void tell_opening(tui_screen *screen, const sb_resumed *resumed) {
    const sb_header *header = screen->boards.header;
    const int seat = sb_lone_script(header);
    sb_buffer *note = tui_note_start(TUI_WARNING);
    if (resumed && (resumed->dropped_line > 0 || resumed->moved)) {
        sb_buffer_printf(note, "%s ",
                         resumed->dropped_line > 0
                             ? _("The file's last line was cut off, and is left out.")
                             : _("The game goes on in a new file."));
    }
    if (seat >= 0 && !sb_api_knows(header->players[seat].api, &header->variant.rules)) {
        sb_buffer_printf(note, _("%s declares an older api, so it may not know these house rules."),
                         screen->boards.players.names[seat]);
        sb_buffer_text(note, " ");
    }
    console_tell_memory(note, header);
}

/* The game stands, whatever goes wrong with what a script keeps of it. */
static void conclude(sb_controller *controller) {
    const char *fault = NULL;
    sb_error error;
    if (sb_controller_conclude(controller, &fault, &error) != SB_OK || fault) {
        tui_input_discard();
        tui_page_tell(_("The script's report"), TUI_BAD,
                      _("The script will not remember this game."), fault ? fault : error.message);
    }
}

static sb_status play_once(sb_controller *controller, client_link *link, const sb_resumed *resumed,
                           sb_controller **rematch, sb_error *error) {
    const sb_position *position = sb_controller_position(controller);
    const tui_aim centre = tui_aim_at_centre(&position->rules);
    tui_screen screen = {.controller = controller,
                         .link = link,
                         .error = error,
                         .position = position,
                         .targets = {centre, centre}};
    tui_boards_start(&screen.boards, sb_controller_header(controller),
                     sb_controller_you(controller));
    tell_opening(&screen, resumed);
    if (link) {
        link->show_wait = show_wait;
        link->screen = &screen;
        tui_listener = (struct tui_listener){listen_to_link, &screen};
        show_link(&screen);
    }
    sb_status status = play_out(&screen, error);
    if (status == SB_OK) {
        conclude(controller);
    }
    if (status == SB_OK && tui_screen_is_open(&screen)) {
        status = tui_ending(&screen, rematch, error);
    }
    if (sb_controller_path(controller)) {
        sb_buffer_clear(&tui_farewell);
        console_tell_saved(&tui_farewell, controller);
    }
    if (link) {
        link->show_wait = NULL;
        tui_listener.work = NULL;
        client_tell_deadline(&tui_farewell, link);
    }

    return status;
}

sb_status tui_run_game(sb_controller *controller, client_link *link, const sb_resumed *resumed,
                       sb_error *error) {
    sb_controller *next = NULL;
    sb_status status = play_once(controller, link, resumed, &next, error);
    while (next) {
        sb_controller *rematch = next;
        next = NULL;
        status = play_once(rematch, NULL, NULL, &next, error);
        sb_controller_free(rematch);
    }
    return status;
}

sb_status tui_play(sb_controller *controller, client_link *link, const sb_resumed *resumed,
                   sb_error *error) {
    SB_TRY(tui_open(error));
    return tui_close(tui_run_game(controller, link, resumed, error));
}

sb_status tui_replay(const sb_record *record, const char *path, long games, sb_error *error) {
    SB_TRY(tui_open(error));
    return tui_close(tui_watch(record, path, games, error));
}
