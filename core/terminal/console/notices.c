#include "console/notices.h"

#include "base/utf8.h"
#include "console/locale.h"
#include "game/memory.h"
#include "text/text.h"

#include <limits.h>
#include <string.h>

static void add_quoted_path(sb_buffer *out, const char *path) {
    static const char safe[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/._-+,@%=";
    sb_buffer decoded = {0};
    char shown[PATH_MAX];
    sb_buffer_text(&decoded, *path == '-' ? "./" : "");
    console_decode(&decoded, path);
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

static void add_command(sb_buffer *out, const char *purpose, const char *command,
                        const char *path) {
    sb_buffer_printf(out, "%s seabattle %s ", purpose, command);
    add_quoted_path(out, path);
}

void text_saved(sb_buffer *out, const char *path, bool over) {
    if (over) {
        add_command(out, _("The game is saved. To see it again, run:"), "replay", path);
    } else {
        add_command(out, _("Every move is saved. To go on later, run:"), "play --resume", path);
    }
}

void text_saved_before(sb_buffer *out, const char *path) {
    add_command(out, _("To go on from the move before, run:"), "play --resume", path);
}

void text_remembers(sb_buffer *out, const sb_header *header) {
    const int seat = sb_lone_script(header);
    if (seat >= 0 && (header->remembers || header->players[seat].memory.bytes)) {
        sb_buffer_text(
            out, _("Your opponent remembers your games. To clear that, start one with --forget."));
    }
}
