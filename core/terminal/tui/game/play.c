#include "tui/game/play.h"

#include "console/notices.h"
#include "game/listening.h"
#include "game/session.h"
#include "text/text.h"
#include "tui/game/ending.h"
#include "tui/game/tasks.h"
#include "tui/widgets/page.h"

static sb_status play_out(tui_screen *screen, sb_error *error) {
    static sb_status (*const screens[])(tui_screen *, sb_error *) = {
        [SB_TASK_SAVE] = tui_save,           [SB_TASK_STEP] = tui_wait,
        [SB_TASK_HAND_OVER] = tui_hand_over, [SB_TASK_PLACE] = tui_place,
        [SB_TASK_FIRE] = tui_fire,           [SB_TASK_REVEAL] = tui_reveal,
        [SB_TASK_ANSWER] = tui_answer,       [SB_TASK_SHOW] = tui_show_fleet};
    sb_listening link = {screen->controller, SB_OK, error};
    sb_status status = SB_OK;
    sb_controller_watch_link(screen->controller, tui_show_stall, screen);
    /* A far seat that got no answers while a page is open could claim the game. */
    tui_page_meanwhile(tui_has_role(screen->controller, SB_ROLE_REMOTE) ? sb_listen : NULL, &link);
    while (tui_screen_is_open(screen)) {
        const sb_task task = sb_controller_next(screen->controller);
        if (task.kind == SB_TASK_NONE || (status != SB_OK && task.kind != SB_TASK_SAVE)) {
            break;
        }
        screen->task_is_new = task.kind != screen->task.kind || task.seat != screen->task.seat;
        screen->task = task;
        status = screens[task.kind](screen, error);
        if (status == SB_ILLEGAL) {
            text_refusal(tui_note_start(&screen->note, TUI_BAD), &screen->position->rules,
                         sb_controller_refusal(screen->controller));
            status = SB_OK;
        }
        if (status == SB_OK && link.status == SB_OK) {
            sb_listen(&link);
        }
        status = status == SB_OK ? link.status : status;
        link.status = SB_OK;
    }
    tui_page_meanwhile(NULL, NULL);
    sb_controller_watch_link(screen->controller, NULL, NULL);
    return status;
}

static void say_where_saved(const sb_controller *controller, sb_buffer *farewell) {
    if (sb_controller_path(controller)) {
        sb_buffer_clear(farewell);
        console_tell_saved(farewell, controller);
    }
}

const char *tui_resume_notice(const sb_resumed *resumed) {
    return resumed->dropped_line > 0 ? _("The file's last line was cut off, and is left out.")
           : resumed->moved          ? _("The game goes on in a new file.")
                                     : "";
}

/* Adds to the note what a person should know of a script before the game. */
static void tell_of_script(tui_screen *screen) {
    const sb_header *header = screen->boards.header;
    const int seat = sb_lone_script(header);
    sb_buffer *note = &screen->note.text;
    sb_buffer_text(note, note->size > 0 ? " " : "");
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
    if (sb_controller_conclude(controller, &fault, &error) != SB_OK) {
        fault = error.message;
    }
    if (fault) {
        tui_page page = {.title = _("The script's report")};
        tui_page_add(&page, TUI_WARNING, _("The script will not remember this game."));
        tui_page_add(&page, TUI_PLAIN, "");
        tui_page_add(&page, TUI_PLAIN, fault);
        tui_input_discard();
        tui_page_read(&page);
    }
}

static sb_status play_once(sb_controller *controller, const char *notice, sb_buffer *farewell,
                           sb_controller **rematch, sb_error *error) {
    const sb_position *position = sb_controller_position(controller);
    const tui_aim centre = tui_aim_at_centre(&position->rules);
    tui_screen screen = {
        .controller = controller, .position = position, .targets = {centre, centre}};
    tui_boards_start(&screen.boards, sb_controller_header(controller),
                     sb_controller_you(controller));
    sb_buffer_text(tui_note_start(&screen.note, TUI_WARNING), notice);
    tell_of_script(&screen);
    sb_status status = play_out(&screen, error);
    if (status == SB_OK) {
        conclude(controller);
    }
    if (status == SB_OK && tui_screen_is_open(&screen)) {
        status = tui_ending(&screen, rematch, error);
    }
    say_where_saved(controller, farewell);
    sb_buffer_free(&screen.note.text);
    return status;
}

sb_status tui_run_game(sb_controller *controller, const char *notice, sb_buffer *farewell,
                       sb_error *error) {
    sb_controller *next = NULL;
    sb_status status = play_once(controller, notice, farewell, &next, error);
    while (next) {
        sb_controller *rematch = next;
        next = NULL;
        status = play_once(rematch, "", farewell, &next, error);
        sb_controller_free(rematch);
    }
    return status;
}
