/* What a person can do about a move that could not be saved. */
#include "tui/game/tasks.h"

#include "text/text.h"
#include "tui/widgets/field.h"
#include "tui/widgets/page.h"

#include <limits.h>

sb_status tui_save(tui_screen *screen, sb_error *error) {
    const char *path = sb_controller_path(screen->controller);
    tui_page page = {.title = _("The game could not be saved")};
    tui_page_add(&page, TUI_BAD, error->message);
    if (path) {
        tui_page_add(&page, TUI_FAINT, path);
    }
    tui_page_add(&page, TUI_PLAIN, "");
    tui_page_add(&page, TUI_PLAIN,
                 _("The last move is not shown until it is saved. Make room and try again, or save "
                   "the game somewhere else. If you leave now, that one move is lost."));
    tui_keys_add(&page.keys, TUI_ENTER, _("try again"));
    tui_keys_add(&page.keys, 's', _("save elsewhere"));
    tui_keys_add(&page.keys, TUI_ESCAPE, _("leave"));
    tui_input_discard();
    const int key = tui_page_run(&page);
    char typed[PATH_MAX] = "";
    sb_buffer other = {0};
    sb_status status = SB_IO;
    screen->left = key == TUI_ESCAPE;
    if (key == TUI_ENTER ||
        (key == 's' && tui_ask_path(_("Save as"), typed, sizeof typed, &other))) {
        status = sb_controller_save(screen->controller, other.bytes, error);
    }
    sb_buffer_free(&other);
    return status;
}
