#include "game/sources.h"

#include "base/error.h"
#include "formats/modules.h"
#include "formats/shipped.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

static const sb_script *find(const sb_sources *sources, const sb_hex *digest) {
    for (size_t i = sources->count; i-- > 0;) {
        if (strcmp(sources->scripts[i].digest.hex, digest->hex) == 0) {
            return &sources->scripts[i];
        }
    }
    return NULL;
}

/* Takes over `script`, whatever the outcome. */
static sb_status keep(sb_sources *sources, sb_script *script, sb_error *error) {
    if (find(sources, &script->digest)) {
        sb_script_free(script);
        return SB_OK;
    }
    sb_script *scripts = realloc(sources->scripts, (sources->count + 1) * sizeof *scripts);
    if (!scripts) {
        sb_script_free(script);
        return sb_fail_memory(error);
    }
    sources->scripts = scripts;
    scripts[sources->count++] = *script;
    sources->bytes += script->source.size + script->source.modules_size;
    return SB_OK;
}

static sb_status keep_text(sb_sources *sources, const char *label, const char *text, size_t size,
                           sb_error *error) {
    sb_script script;
    SB_TRY(sb_script_from_text(label, text, size, &script, error));
    return keep(sources, &script, error);
}

sb_status sb_sources_add_file(sb_sources *sources, const char *path, sb_error *error) {
    sb_script script;
    SB_TRY(sb_script_load(path, &script, error));
    SB_TRY(keep(sources, &script, error));
    /* With its modules it has another digest. Whatever is wrong with them leaves that one missing.
     */
    SB_TRY(sb_script_load(path, &script, error));
    if (sb_script_add_modules_beside(&script, os_platform(), NULL) == SB_NO_MEMORY) {
        sb_script_free(&script);
        return sb_fail_memory(error);
    }
    return keep(sources, &script, error);
}

static void forget_oldest(sb_sources *sources) {
    sources->bytes -= sources->scripts[0].source.size + sources->scripts[0].source.modules_size;
    sb_script_free(&sources->scripts[0]);
    memmove(sources->scripts, sources->scripts + 1, --sources->count * sizeof *sources->scripts);
    sources->has_shipped = false;
}

sb_status sb_sources_add_game(sb_sources *sources, const sb_header *header, sb_error *error) {
    for (int seat = 0; seat < 2; seat++) {
        const sb_entrant *entrant = &header->players[seat];
        if (entrant->scripted && entrant->source.text && !find(sources, &entrant->script)) {
            sb_source source = entrant->source;
            sb_script script;
            source.label = entrant->name;
            SB_TRY(sb_script_copy(&source, &script, error));
            SB_TRY(keep(sources, &script, error));
        }
    }
    while (sources->count > SB_SOURCES_SCRIPTS || sources->bytes > SB_SOURCES_BYTES) {
        forget_oldest(sources);
    }
    return SB_OK;
}

sb_status sb_sources_supply(sb_sources *sources, sb_header *header, sb_error *error) {
    for (const sb_embedded *file = sb_shipped_opponents; !sources->has_shipped && file->name;
         file++) {
        SB_TRY(keep_text(sources, file->name, file->text, file->size, error));
    }
    sources->has_shipped = true;
    for (int seat = 0; seat < 2; seat++) {
        sb_entrant *entrant = &header->players[seat];
        if (!entrant->scripted || entrant->source.text) {
            continue;
        }
        const sb_script *script = find(sources, &entrant->script);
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

void sb_sources_free(sb_sources *sources) {
    for (size_t i = 0; i < sources->count; i++) {
        sb_script_free(&sources->scripts[i]);
    }
    free(sources->scripts);
    *sources = (sb_sources){0};
}
