#include "session/shelf.h"

#include "formats/shipped.h"
#include "rules/error.h"

#include <stdlib.h>
#include <string.h>

static const sb_script *find(const sb_shelf *shelf, const sb_digest *digest) {
    for (size_t i = shelf->count; i-- > 0;) {
        if (strcmp(shelf->scripts[i].digest.hex, digest->hex) == 0) {
            return &shelf->scripts[i];
        }
    }
    return NULL;
}

/* Takes over `script`, whatever the outcome. */
static sb_status shelve(sb_shelf *shelf, sb_script *script, sb_error *error) {
    if (find(shelf, &script->digest)) {
        sb_script_free(script);
        return SB_OK;
    }
    sb_script *scripts = realloc(shelf->scripts, (shelf->count + 1) * sizeof *scripts);
    if (!scripts) {
        sb_script_free(script);
        return sb_fail_memory(error);
    }
    shelf->scripts = scripts;
    scripts[shelf->count++] = *script;
    shelf->bytes += script->source.size;
    return SB_OK;
}

static sb_status shelve_text(sb_shelf *shelf, const char *label, const char *text, size_t size,
                             sb_error *error) {
    sb_script script;
    SB_TRY(sb_script_from_text(label, text, size, &script, error));
    return shelve(shelf, &script, error);
}

sb_status sb_shelf_add_file(sb_shelf *shelf, const char *path, sb_error *error) {
    sb_script script;
    SB_TRY(sb_script_load(path, &script, error));
    return shelve(shelf, &script, error);
}

static void forget_oldest(sb_shelf *shelf) {
    shelf->bytes -= shelf->scripts[0].source.size;
    sb_script_free(&shelf->scripts[0]);
    memmove(shelf->scripts, shelf->scripts + 1, --shelf->count * sizeof *shelf->scripts);
    shelf->has_shipped = false;
}

sb_status sb_shelf_add_game(sb_shelf *shelf, const sb_header *header, sb_error *error) {
    for (int seat = 0; seat < 2; seat++) {
        const sb_entrant *entrant = &header->players[seat];
        if (entrant->scripted && entrant->source.text && !find(shelf, &entrant->script)) {
            SB_TRY(shelve_text(shelf, entrant->name, entrant->source.text, entrant->source.size,
                               error));
        }
    }
    while (shelf->count > SB_SHELF_SCRIPTS || shelf->bytes > SB_SHELF_BYTES) {
        forget_oldest(shelf);
    }
    return SB_OK;
}

sb_status sb_shelf_supply(sb_shelf *shelf, sb_header *header, sb_error *error) {
    for (const sb_embedded *file = sb_shipped_opponents; !shelf->has_shipped && file->name;
         file++) {
        SB_TRY(shelve_text(shelf, file->name, file->text, file->size, error));
    }
    shelf->has_shipped = true;
    for (int seat = 0; seat < 2; seat++) {
        sb_entrant *entrant = &header->players[seat];
        if (!entrant->scripted || entrant->source.text) {
            continue;
        }
        const sb_script *script = find(shelf, &entrant->script);
        if (!script) {
            return sb_fail(error, SB_INVALID,
                           "the source of the script '%s' (%.12s) is missing; name its file with "
                           "--bot FILE",
                           entrant->name, entrant->script.hex);
        }
        entrant->source = script->source;
    }
    return SB_OK;
}

void sb_shelf_free(sb_shelf *shelf) {
    for (size_t i = 0; i < shelf->count; i++) {
        sb_script_free(&shelf->scripts[i]);
    }
    free(shelf->scripts);
    *shelf = (sb_shelf){0};
}
