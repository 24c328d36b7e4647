#include "console/notices.h"

#include "base/utf8.h"
#include "console/locale.h"
#include "formats/lookup.h"
#include "formats/replay/reader.h"
#include "formats/variant/variant.h"
#include "os/files.h"
#include "text/text.h"
#include "text/words.h"

#include <limits.h>
#include <string.h>
#include <sys/stat.h>

void console_tell_variant(sb_buffer *out, const sb_named_rules *variant) {
    static sb_named_rules own; /* kept, since a screen asks for every picture */
    static bool shipped;
    if (strcmp(own.name, variant->name) != 0) {
        shipped = false;
        for (const sb_embedded *file = sb_shipped_variants; file->name && !shipped; file++) {
            shipped =
                sb_load_variant(&(sb_variant_request){.name = file->name}, &own, NULL) == SB_OK &&
                strcmp(own.name, variant->name) == 0;
        }
        memcpy(own.name, variant->name, sizeof own.name);
    }
    sb_buffer_text(out, text_variant_name(variant).text);
    const uint32_t changed =
        shipped ? sb_rules_that_differ(&own.rules, &variant->rules) : variant->changed;
    const char *separator = " (";
    for (int row = 0; changed >> row; row++) {
        if (changed >> row & 1) {
            sb_buffer_printf(out, "%s%s=", separator, sb_rule_table[row].key);
            sb_write_rule(out, &sb_rule_table[row], &variant->rules);
            separator = ", ";
        }
    }
    sb_buffer_text(out, changed ? ")" : "");
}

void console_quote_path(sb_buffer *out, const char *path) {
    static const char safe[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/._-+,@%=";
    char shown[PATH_MAX];
    sb_printable(
        console_format("%s%s", *path == '-' ? "./" : "", CONSOLE_TOLD(console_decode, path)), shown,
        sizeof shown);
    const char *quote = shown[strspn(shown, safe)] ? "'" : "";
    sb_buffer_text(out, quote);
    for (const char *at = shown; *at; at++) {
        sb_buffer_text(out, *at == '\'' ? "'\\'" : "");
        sb_buffer_add(out, at, 1);
    }
    sb_buffer_text(out, quote);
}

const char *console_program;

void console_tell_saved(sb_buffer *out, const sb_controller *controller) {
    const bool unsaved = sb_controller_next(controller).kind == SB_TASK_SAVE;
    const bool over = !unsaved && sb_position_is_finished(sb_controller_position(controller));
    if (sb_controller_path(controller)) {
        sb_buffer_printf(out, "%s seabattle %s ",
                         unsaved ? _("To go on from the move before, run:")
                         : over  ? _("The game is saved. To see it again, run:")
                                 : _("Every move is saved. To go on later, run:"),
                         over ? "replay" : "play --resume");
        console_quote_path(out, sb_controller_path(controller));
        if (console_program && !over) {
            sb_buffer_text(out, " --vs ");
            console_quote_path(out, console_program);
        }
        sb_buffer_text(out, "\n");
    }
}

void console_tell_memory(sb_buffer *out, const sb_header *header) {
    const int seat = sb_lone_script(header);
    if (seat >= 0 && (header->remembers || header->players[seat].memory.bytes)) {
        sb_buffer_text(
            out, _("Your opponent remembers your games. To clear that, start one with --forget."));
    }
}

sb_status console_refuse_sealed(const sb_referee *game, void *context, sb_error *error) {
    (void)context;
    const sb_secrecy *secrecy = game->position.secrecy;
    return (secrecy[SB_SEAT_A] == SB_SEALED || secrecy[SB_SEAT_B] == SB_SEALED) &&
                   !sb_position_is_finished(&game->position)
               ? sb_fail(error, SB_INVALID,
                         "a fleet is sealed, so the game can go on only where its owner keeps it")
               : SB_OK;
}

const char *console_no_estimate(void) {
    return _("There is no estimate of the chances here.");
}

void console_tell_undone(sb_buffer *out, const sb_ruleset *rules, const sb_undone *undone) {
    if (undone->kind == SB_UNDID_NOTHING) {
        sb_buffer_text(out, _("There is nothing to undo. A finished move stands."));
    } else if (undone->kind == SB_UNDID_ANSWER) {
        sb_buffer_text(out, _("The answer is taken back."));
    } else if (undone->volley) {
        sb_buffer_printf(out, "%s ", _("Taken back, with any answers:"));
        text_cells(out, rules, undone->volley->cells, undone->volley->count);
        sb_buffer_text(out, ".");
    } else if (undone->piece.size > 0) {
        sb_buffer_printf(out, _("%s is taken back."), text_ship_name(rules, undone->piece).text);
    } else {
        sb_buffer_text(out, _("The last move is taken back."));
    }
}

static sb_status count_game(const sb_record *record, void *count, bool *go_on, sb_error *error) {
    (void)go_on;
    (void)error;
    *(long *)count = record->verdict.game;
    return SB_OK;
}

long console_count_games(const char *path) {
    struct stat about;
    sb_auto_stored *file = NULL;
    long count = 0;
    if (strcmp(path, "-") != 0 && stat(path, &about) == 0 && S_ISREG(about.st_mode) &&
        os_platform()->open(os_platform(), path, SB_OPEN_READ, &file, NULL) == SB_OK) {
        sb_read_games(sb_input_of_stored(file), count_game, &count, NULL);
    }
    return count;
}
