#include "formats/script.h"

#include "base/utf8.h"
#include "formats/limits.h"
#include "formats/lookup.h"
#include "formats/shipped.h"
#include "formats/yaml/characters.h"
#include "formats/yaml/lines.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

void sb_script_normalise(sb_buffer *out, const char *text, size_t size) {
    const char *end = text + size;
    while (end - text >= 3 && memcmp(text, SB_BOM, 3) == 0) {
        text += 3;
    }
    for (const char *cr; (cr = memchr(text, '\r', (size_t)(end - text)));) {
        sb_buffer_add(out, text, (size_t)(cr - text));
        sb_buffer_text(out, "\n");
        text = cr + 1 < end && cr[1] == '\n' ? cr + 2 : cr + 1;
    }
    sb_buffer_add(out, text, (size_t)(end - text));
}

static sb_status refuse_size(sb_error *error) {
    return sb_fail(error, SB_LIMIT, "the script is past the limit of %d MiB",
                   SB_MAX_SCRIPT_BYTES / SB_MIB);
}

static sb_status check_text(const sb_buffer *text, sb_error *error) {
    SB_TRY(sb_buffer_status(text, error));
    if (text->size > SB_MAX_SCRIPT_BYTES) {
        return refuse_size(error);
    }
    if (strncmp(text->bytes, "\x1BLua", 4) == 0) {
        return sb_fail(error, SB_INVALID, "this is compiled Lua bytecode; a script must be text");
    }
    if (strncmp(text->bytes, "\xFF\xFE", 2) == 0 || strncmp(text->bytes, "\xFE\xFF", 2) == 0) {
        return sb_fail(error, SB_INVALID, "the script is UTF-16; save it as UTF-8");
    }
    const size_t valid = sb_utf8_valid_prefix(text->bytes, text->size);
    return valid < text->size ? sb_fail_character(text->bytes, text->size, valid, 1, error) : SB_OK;
}

sb_status sb_script_from_text(const char *label, const char *text, size_t size, sb_script *script,
                              sb_error *error) {
    sb_buffer normal = {0};
    sb_script_normalise(&normal, text, size);
    *script =
        (sb_script){.source = {.text = normal.bytes, .size = normal.size, .label = strdup(label)}};
    const sb_status status =
        script->source.label ? check_text(&normal, error) : sb_fail_memory(error);
    if (status != SB_OK) {
        sb_script_free(script);
        return status;
    }
    script->digest = sb_hash(normal.bytes, normal.size);
    sb_name_from_path(label, script->name);
    return SB_OK;
}

/* The limit is on the normal form, which CRLF can make half the size of the file. */
static sb_status read_bytes(FILE *file, sb_buffer *bytes, sb_error *error) {
    while (!feof(file)) {
        char block[4096];
        sb_buffer_add(bytes, block, fread(block, 1, sizeof block, file));
        if (ferror(file)) {
            return sb_fail_system(error, "cannot read");
        }
        SB_TRY(sb_buffer_status(bytes, error));
        if (bytes->size > 2 * SB_MAX_SCRIPT_BYTES + sizeof SB_BOM) {
            return refuse_size(error);
        }
    }
    return SB_OK;
}

sb_status sb_script_load(const char *name_or_path, sb_script *script, sb_error *error) {
    sb_found found;
    *script = (sb_script){0};
    SB_TRY(sb_look_up(name_or_path, sb_shipped_opponents, "opponent", &found, error));
    if (found.shipped) {
        SB_TRY(sb_script_from_text(found.shipped->name, found.shipped->text, found.shipped->size,
                                   script, error));
        script->is_shipped = true;
        return SB_OK;
    }
    sb_buffer bytes = {0};
    sb_status status = read_bytes(found.file, &bytes, error);
    fclose(found.file);
    if (status == SB_OK) {
        status =
            sb_script_from_text(name_or_path, sb_buffer_string(&bytes), bytes.size, script, error);
    }
    sb_buffer_free(&bytes);
    return status;
}

sb_status sb_script_copy(const sb_source *source, sb_script *script, sb_error *error) {
    sb_buffer whole = {0};
    sb_buffer_add(&whole, source->text, source->size + source->modules_size);
    *script = (sb_script){
        .source = {whole.bytes, source->size, strdup(source->label), source->modules_size}};
    if (whole.failed || !script->source.label) {
        sb_script_free(script);
        return sb_fail_memory(error);
    }
    script->digest = sb_hash(whole.bytes, whole.size);
    sb_name_from_path(source->label, script->name);
    return SB_OK;
}

void sb_script_free(sb_script *script) {
    free((void *)script->source.text);
    free((void *)script->source.label);
    *script = (sb_script){0};
}

/* By the file's extension, or its first line's "#!". */
static const char *other_language(const sb_source *source) {
    static const struct {
        const char *extension;
        const char *interpreter;
        const char *name;
    } languages[] = {
        {".py", "python", "Python"}, {".js", "node", "JavaScript"}, {".ts", "deno", "TypeScript"},
        {".rb", "ruby", "Ruby"},     {".pl", "perl", "Perl"},       {".sh", "sh", "a shell script"},
        {".c", NULL, "C"},           {".cpp", NULL, "C++"},         {".java", NULL, "Java"},
        {".rs", NULL, "Rust"},       {".go", NULL, "Go"},           {".yaml", NULL, "YAML"},
        {".yml", NULL, "YAML"},      {".json", NULL, "JSON"}};
    const char *extension = strrchr(source->label, '.');
    char first[128] = "";
    if (strncmp(source->text, "#!", 2) == 0) {
        snprintf(first, sizeof first, "%s", source->text);
        first[strcspn(first, "\n")] = '\0';
    }
    for (size_t i = 0; i < SB_COUNT_OF(languages); i++) {
        if ((extension && strcasecmp(extension, languages[i].extension) == 0) ||
            (languages[i].interpreter && strstr(first, languages[i].interpreter))) {
            return languages[i].name;
        }
    }
    return NULL;
}

void sb_script_explain(const sb_script *script, sb_error *error) {
    const char *language = other_language(&script->source);
    if (language) {
        sb_error_set(error, SB_INVALID, 0, 0,
                     "this is %s, and opponents are written in Lua; 'seabattle bot new' starts one",
                     language);
    }
}
