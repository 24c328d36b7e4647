#include "formats/modules.h"

#include "formats/limits.h"
#include "formats/shipped.h"
#include "formats/yaml/characters.h"

#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct found_module {
    char name[SB_MAX_MODULE_NAME + 1];
    sb_script script;
} found_module;

typedef struct gathering {
    char folder[PATH_MAX]; /* with no links in it, and a slash at its end */
    size_t bytes;
    int count;
    found_module modules[SB_MAX_MODULES];
} gathering;

static bool is_name_letter(char byte) {
    return sb_is_letter(byte) || (byte >= '0' && byte <= '9') || byte == '_';
}

bool sb_is_module_name(const char *name, size_t size) {
    bool in_part = false;
    for (size_t i = 0; i < size; i++) {
        const bool divides = in_part && (name[i] == '.' || name[i] == '/');
        in_part = is_name_letter(name[i]) || name[i] == '-';
        if (!in_part && !divides) {
            return false;
        }
    }
    return in_part && size <= SB_MAX_MODULE_NAME;
}

sb_module_file sb_file_of_module(const char *name, size_t size) {
    sb_module_file file = {""};
    for (size_t i = 0; i < size && i < SB_MAX_MODULE_NAME; i++) {
        file.stem[i] = (char)(name[i] == '.' ? '/' : name[i]);
    }
    return file;
}

/* Leaves the script empty if there is no such module. */
static sb_status load_module(const gathering *work, found_module *module, sb_error *error) {
    const sb_module_file named = sb_file_of_module(module->name, strlen(module->name));
    const char *file = named.stem;
    char path[PATH_MAX + sizeof named.stem + sizeof ".lua"];
    char real[PATH_MAX];
    snprintf(path, sizeof path, "%s%s.lua", work->folder, file);
    const sb_embedded *shipped = sb_embedded_find(sb_shipped_modules, path + strlen(work->folder));
    if (!realpath(path, real)) {
        return shipped
                   ? sb_script_from_text(file, shipped->text, shipped->size, &module->script, error)
                   : SB_OK;
    }
    sb_error cause;
    const sb_status status =
        strncmp(real, work->folder, strlen(work->folder)) == 0
            ? sb_script_load(real, &module->script, &cause)
            : sb_fail(&cause, SB_INVALID, "it is a link out of the script's folder");
    if (status != SB_OK && cause.line > 0) {
        return sb_fail(error, status, "%s.lua:%ld: %s", file, cause.line, cause.message);
    }
    return status == SB_OK ? SB_OK : sb_fail(error, status, "%s.lua: %s", file, cause.message);
}

static sb_status add_module(gathering *work, const char *name, size_t size, sb_error *error) {
    found_module module = {.name = ""};
    memcpy(module.name, name, size);
    for (int i = 0; i < work->count; i++) {
        if (strcmp(work->modules[i].name, module.name) == 0) {
            return SB_OK;
        }
    }
    SB_TRY(load_module(work, &module, error));
    if (!module.script.source.label) {
        return SB_OK;
    }
    work->bytes += module.script.source.size + size + 2;
    if (work->count == SB_MAX_MODULES || work->bytes > SB_MAX_SCRIPT_BYTES) {
        sb_script_free(&module.script);
        return sb_fail(error, SB_LIMIT, "a script may have %d modules, and %d MiB with them",
                       SB_MAX_MODULES, SB_MAX_SCRIPT_BYTES / SB_MIB);
    }
    work->modules[work->count++] = module;
    return SB_OK;
}

/* The text ends with a NUL. A name too many, as in a long comment, only embeds a module more. */
static sb_status add_required(gathering *work, const sb_source *source, sb_error *error) {
    static const char word[] = "require";
    bool quoted = false; /* a string or a long comment has begun on this line, and may go on */
    for (const char *at = source->text; at < source->text + source->size; at++) {
        quoted = *at != '\n' && (quoted || *at == '"' || *at == '\'' || *at == '[');
        if (at[0] == '-' && at[1] == '-' && at[2] != '[' && !quoted) {
            at += strcspn(at, "\n");
        } else if (strncmp(at, word, strlen(word)) == 0 &&
                   (at == source->text || !is_name_letter(at[-1]))) {
            /* The comma is that of pcall(require, "name"). */
            const char *quote = at + strlen(word) + strspn(at + strlen(word), " \t\n(,");
            const size_t opening =
                strncmp(quote, "[[", 2) == 0 ? 2 : *quote == '"' || *quote == '\'';
            const size_t size = opening > 0 ? strcspn(quote + opening, "\"']\n") : 0;
            if (sb_is_module_name(quote + opening, size)) {
                SB_TRY(add_module(work, quote + opening, size, error));
            }
        }
    }
    return SB_OK;
}

static int by_name(const void *first, const void *second) {
    return strcmp(((const found_module *)first)->name, ((const found_module *)second)->name);
}

static sb_status gather(gathering *work, sb_script *script, sb_error *error) {
    SB_TRY(add_required(work, &script->source, error));
    for (int i = 0; i < work->count; i++) {
        SB_TRY(add_required(work, &work->modules[i].script.source, error));
    }
    if (work->count == 0) {
        return SB_OK;
    }
    qsort(work->modules, (size_t)work->count, sizeof *work->modules, by_name);
    sb_buffer whole = {0};
    sb_buffer_add(&whole, script->source.text, script->source.size);
    for (int i = 0; i < work->count; i++) {
        const sb_source *module = &work->modules[i].script.source;
        sb_buffer_printf(&whole, "%c%s\n", SB_MODULE_START, work->modules[i].name);
        sb_buffer_add(&whole, module->text, module->size);
    }
    if (whole.failed) {
        sb_buffer_free(&whole);
        return sb_fail_memory(error);
    }
    free((void *)script->source.text);
    script->source.text = whole.bytes;
    script->source.modules_size = whole.size - script->source.size;
    script->digest = sb_hash(whole.bytes, whole.size);
    return SB_OK;
}

sb_status sb_script_gather_modules(sb_script *script, const char *path, sb_error *error) {
    char copy[PATH_MAX];
    char folder[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    if (!realpath(dirname(copy), folder)) {
        return sb_fail_system(error, "cannot read the script's folder");
    }
    gathering *work = calloc(1, sizeof *work);
    if (!work) {
        return sb_fail_memory(error);
    }
    snprintf(work->folder, sizeof work->folder, "%s%s", folder, folder[1] ? "/" : "");
    work->bytes = script->source.size;
    const sb_status status = gather(work, script, error);
    while (work->count > 0) {
        sb_script_free(&work->modules[--work->count].script);
    }
    free(work);
    return status;
}

void sb_script_drop_modules(sb_script *script) {
    script->source.modules_size = 0;
    script->digest = sb_hash(script->source.text, script->source.size);
}
