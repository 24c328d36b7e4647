#include "tui/game/play.h"

#include "text/saved.h"
#include "text/text.h"
#include "tui/board/help.h"
#include "tui/game/ending.h"
#include "tui/game/turns.h"

/* Long enough to see one shot land before the next. */
enum { PAUSE_MS = 350 };

/* A key cuts the pause short, and is kept for the person's turn. */
static void pause_for_script(tui_screen *screen) {
    const tui_keys keys = screen->keys;
    const long long deadline = tui_milliseconds() + PAUSE_MS;
    tui_input input = {.key = TUI_NO_KEY};
    tui_input last_hover = input;
    while (!tui_leaving() && input.key != TUI_TIMEOUT && !tui_is_deliberate(input.key)) {
        tui_screen_set(screen);
        if (screen->viewer != TEXT_NOBODY) {
            screen->boards.grids[screen->game->position.turn].cursor =
                screen->seats[screen->viewer].aim.cursor;
        }
        tui_screen_draw(screen, &keys, "", "");
        input = tui_read(tui_milliseconds_until(deadline));
        last_hover = input.key == TUI_HOVER ? input : last_hover;
    }
    if (screen->viewer == TEXT_NOBODY) {
        screen->left = tui_as_command(input.key) == TUI_ESCAPE;
    } else {
        tui_input_unread(tui_is_deliberate(input.key) ? input : last_hover);
    }
}

static sb_status let_script_act(tui_screen *screen, sb_error *error) {
    if (screen->game->position.phase != SB_PLACING) {
        pause_for_script(screen);
    }
    return tui_screen_is_open(screen) ? tui_screen_step(screen, error) : SB_OK;
}

/* Shows only what both may know, until the next person asks for more. It takes Space, since an
 * Enter too many from the last person must not show the next one's fleet. */
static void hand_over(tui_screen *screen) {
    tui_keys keys = {0};
    tui_keys_add(&keys, ' ', _("show my fleet"));
    tui_keys_add(&keys, TUI_HELP, _("help"));
    tui_keys_add(&keys, 'q', _("leave"));
    /* A note would stand in place of the advice, so it waits for the person. */
    const tui_note note = screen->note;
    screen->note = (tui_note){0};
    sb_buffer advice = {0};
    sb_buffer_printf(&advice, _("Hand over the keyboard. %s presses Space when nobody is looking."),
                     screen->boards.players.names[screen->game->position.turn]);
    screen->viewer = TEXT_NOBODY;
    while (tui_screen_is_open(screen) && screen->viewer == TEXT_NOBODY) {
        tui_screen_set(screen);
        tui_screen_draw(screen, &keys, sb_buffer_string(&advice), "");
        const tui_input input = tui_screen_read(screen);
        const int key =
            tui_boards_look(&screen->boards, input) ? TUI_NO_KEY : tui_as_latin(input.key);
        if (key == ' ') {
            screen->viewer = (int)screen->game->position.turn;
        } else if (key == TUI_HELP) {
            tui_help(&screen->boards, TUI_ON_FIRING);
        }
        screen->left = key == 'q';
    }
    sb_buffer_free(&advice);
    sb_buffer_free(&screen->note.text);
    screen->note = note;
}

static sb_status place_as_given(tui_screen *screen, const sb_fleet *fleet, sb_error *error) {
    sb_move action = {.kind = SB_MOVE_PLACE, .seat = screen->game->position.turn};
    SB_TRY(sb_session_complete(screen->session, screen->game->position.turn, fleet, &action.layout,
                               error));
    return tui_screen_submit(screen, &action, error);
}

static sb_status play_out(tui_screen *screen, const sb_fleet *fleet, sb_error *error) {
    const sb_referee *game = screen->game;
    while (tui_screen_is_open(screen) && game->position.phase != SB_OVER) {
        if (sb_session_awaits_script(screen->session)) {
            SB_TRY(let_script_act(screen, error));
        } else if (game->position.phase == SB_PLACING && fleet) {
            SB_TRY(place_as_given(screen, fleet, error));
            fleet = NULL;
        } else if (screen->viewer != (int)game->position.turn) {
            hand_over(screen);
        } else if (game->position.phase == SB_PLACING) {
            SB_TRY(tui_place(screen, error));
        } else {
            SB_TRY(game->position.phase == SB_FIRING ? tui_fire(screen, error)
                                                     : tui_reveal(screen, error));
        }
    }
    return SB_OK;
}

static void say_where_saved(const tui_screen *screen, sb_buffer *farewell) {
    const char *path = sb_session_path(screen->session);
    if (!path) {
        return;
    }
    sb_buffer_clear(farewell);
    if (screen->unsaved) {
        text_saved_before(farewell, path);
    } else {
        text_saved(farewell, path, screen->game->position.phase == SB_OVER);
    }
    sb_buffer_text(farewell, "\n");
}

static const char *note_on(const sb_resumed *resumed) {
    if (resumed && resumed->dropped_line > 0) {
        return _("The file's last line was cut off, and is left out.");
    }
    return resumed && resumed->moved ? _("The game goes on in a new file.") : "";
}

/* `*rematch` becomes a new session if one is asked for: new seed, new scripts, and no file yet. */
static sb_status play_once(const tui_game *game, sb_buffer *farewell, sb_session **rematch,
                           sb_error *error) {
    tui_screen screen;
    tui_screen_start(&screen, game->session);
    screen.no_source = game->no_source;
    sb_buffer_text(tui_note_start(&screen.note, TUI_WARNING), note_on(game->resumed));
    bool again = false;
    sb_status status = play_out(&screen, game->fleet, error);
    if (status == SB_OK && tui_screen_is_open(&screen)) {
        status = tui_ending(&screen, &again, error);
    }
    say_where_saved(&screen, farewell);
    tui_screen_free(&screen);
    if (status != SB_OK || !again) {
        return status;
    }
    sb_header header = *sb_session_header(game->session);
    header.in_match = false;
    SB_TRY(sb_fresh_seed(&header.seed, error));
    return sb_session_new(&header, game->services, rematch, error);
}

sb_status tui_run_game(const tui_game *game, sb_buffer *farewell, sb_error *error) {
    sb_session *next = NULL;
    sb_status status = play_once(game, farewell, &next, error);
    while (next) {
        const tui_game rematch = {
            .session = next, .services = game->services, .no_source = game->no_source};
        next = NULL;
        status = play_once(&rematch, farewell, &next, error);
        sb_session_free(rematch.session);
    }
    return status;
}
