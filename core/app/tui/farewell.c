#include "tui/farewell.h"

#include "rules/utf8.h"
#include "text/terminal.h"
#include "text/text.h"

#include <limits.h>
#include <string.h>

static void add_quoted_path(sb_buffer *out, const char *path) {
    static const char safe[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/._-+,@%=";
    sb_buffer decoded = {0};
    char shown[PATH_MAX];
    sb_buffer_text(&decoded, *path == '-' ? "./" : "");
    text_from_terminal(&decoded, path);
    sb_printable(sb_buffer_string(&decoded), shown, sizeof shown);
    out->failed |= decoded.failed;
    sb_buffer_free(&decoded);
    const char *quote = shown[strspn(shown, safe)] ? "'" : "";
    sb_buffer_text(out, quote);
    for (const char *at = shown; *at; at++) {
        sb_buffer_text(out, *at == '\'' ? "'\\'" : "");
        sb_buffer_add(out, at, 1);
    }
    sb_buffer_text(out, quote);
}

void tui_saved(sb_buffer *out, const char *path, bool over) {
    sb_buffer_printf(out, "%s seabattle %s ",
                     over ? _("The game is saved. To see it again, run:")
                          : _("Every move is saved. To go on later, run:"),
                     over ? "replay" : "play --resume");
    add_quoted_path(out, path);
}

void tui_saved_before(sb_buffer *out, const char *path) {
    sb_buffer_printf(out, "%s seabattle play --resume ", _("To go on from the move before, run:"));
    add_quoted_path(out, path);
}
