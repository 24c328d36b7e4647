#include "formats/script.h"

#include "base/utf8.h"
#include "formats/limits.h"
#include "formats/lookup.h"
#include "formats/yaml/document.h"
#include "formats/yaml/text.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void sb_script_normalise(sb_buffer *out, const char *text, size_t size) {
    for (; size >= 3 && memcmp(text, SB_BOM, 3) == 0; size -= 3) {
        text += 3;
    }
    sb_buffer_add(out, text, size);
    if (!out->failed) {
        sb_end_lines_with_lf(out, out->size - size);
    }
}

static sb_status read_text(sb_input input, sb_buffer *text, sb_error *error) {
    SB_TRY(sb_input_read_text(input, SB_MAX_SCRIPT_BYTES / SB_MIB, "a script", text, error));
    if (strncmp(text->bytes, "\x1BLua", 4) == 0) {
        return sb_fail(error, SB_INVALID, "this is compiled Lua bytecode; a script must be text");
    }
    const size_t valid = sb_utf8_valid_prefix(text->bytes, text->size);
    return valid < text->size ? sb_fail_character(text->bytes, text->size, valid, 1, error) : SB_OK;
}

/* Takes over the text, whatever the outcome. */
static sb_status make_script(sb_status status, sb_buffer *text, const char *label,
                             sb_script *script, sb_error *error) {
    *script = (sb_script){.source = {.text = text->bytes, .size = text->size}};
    if (status == SB_OK && (text->failed || !(script->source.label = strdup(label)))) {
        status = sb_fail_memory(error);
    }
    if (status != SB_OK) {
        sb_script_free(script);
        return status;
    }
    script->digest = sb_hash(text->bytes, text->size);
    sb_name_from_path(label, script->name);
    return SB_OK;
}

static sb_status read_script(const char *label, sb_input input, sb_script *script,
                             sb_error *error) {
    sb_buffer text = {0};
    return make_script(read_text(input, &text, error), &text, label, script, error);
}

sb_status sb_script_from_text(const char *label, const char *text, size_t size, sb_script *script,
                              sb_error *error) {
    return read_script(label, sb_input_of_text(text, size), script, error);
}

sb_status sb_script_load(const sb_platform *platform, const char *name_or_path, sb_script *script,
                         sb_error *error) {
    sb_found found;
    *script = (sb_script){0};
    SB_TRY(sb_find_named(platform, name_or_path, sb_shipped_opponents, "opponent", &found, error));
    const sb_status status =
        read_script(found.shipped ? found.shipped->name : name_or_path, found.input, script, error);
    script->is_shipped = found.shipped;
    sb_stored_close(found.stored);
    return status;
}

sb_status sb_script_copy(const sb_source *source, sb_script *script, sb_error *error) {
    sb_buffer whole = {0};
    sb_buffer_add(&whole, source->text, source->size + source->modules_size);
    SB_TRY(make_script(SB_OK, &whole, source->label, script, error));
    script->source.size = source->size;
    script->source.modules_size = source->modules_size;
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
                     "this is %s, and scripts are written in Lua; 'seabattle bot new' starts one, "
                     "and a program in another language plays as exec:COMMAND",
                     language);
    }
}

/* ---- Modules ---- */

typedef struct gathering {
    const sb_platform *platform;
    sb_module_folders folders;
    size_t size; /* as an sb_source would hold them all */
    size_t count;
    /* With room for the one that is too many. A name points into the text that requires it. */
    sb_module modules[SB_MAX_MODULES + 1];
    sb_buffer texts[SB_MAX_MODULES + 1];
} gathering;

static void free_texts(gathering *work) {
    for (size_t i = 0; i < SB_COUNT_OF(work->texts); i++) {
        sb_buffer_free(&work->texts[i]);
    }
}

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

static int by_name(const void *first, const void *second) {
    const sb_module *left = first;
    const sb_module *right = second;
    const size_t shared = left->name_size < right->name_size ? left->name_size : right->name_size;
    const int order = memcmp(left->name, right->name, shared);
    return order != 0 ? order : (int)left->name_size - (int)right->name_size;
}

void sb_append_modules(sb_buffer *script, sb_module *modules, size_t count) {
    qsort(modules, count, sizeof *modules, by_name);
    for (const sb_module *module = modules; module < modules + count; module++) {
        sb_buffer_printf(script, "%c%.*s\n", SB_MODULE_START, (int)module->name_size, module->name);
        sb_script_normalise(script, module->text, module->size);
    }
}

static sb_status read_from_folder(const sb_platform *platform, const char *folder, const char *file,
                                  sb_buffer *text, sb_error *error) {
    char path[PATH_MAX + SB_MAX_MODULE_NAME + 8];
    const bool ends_folder = !*folder || folder[strlen(folder) - 1] == '/';
    snprintf(path, sizeof path, "%s%s%s", folder, ends_folder ? "" : "/", file);
    if (platform->leads_out && platform->leads_out(platform, path, folder)) {
        return sb_fail(error, SB_INVALID, "it is a link out of the script's folder");
    }
    sb_auto_stored *stored = NULL;
    SB_TRY(platform->open(platform, path, SB_OPEN_READ, &stored, error));
    return read_text(sb_input_of_stored(stored), text, error);
}

/* SB_MISSING if it is nowhere. */
static sb_status read_module(const gathering *work, const char *file, sb_buffer *out,
                             sb_error *error) {
    const char *const folders[] = {work->folders.own, work->folders.shared};
    sb_status status = SB_MISSING;
    for (size_t i = 0; i < SB_COUNT_OF(folders) && status == SB_MISSING; i++) {
        status =
            folders[i] ? read_from_folder(work->platform, folders[i], file, out, error) : status;
    }
    const char *text = json_string_value(json_object_get(work->folders.texts, file));
    const sb_embedded *shipped = sb_embedded_find(sb_shipped_modules, file);
    text = !text && shipped ? shipped->text : text;
    return status == SB_MISSING && text
               ? read_text(sb_input_of_text(text, strlen(text)), out, error)
               : status;
}

static sb_status add_module(gathering *work, const char *name, size_t size, sb_error *error) {
    for (size_t i = 0; i < work->count; i++) {
        if (by_name(&work->modules[i], &(sb_module){.name = name, .name_size = size}) == 0) {
            return SB_OK;
        }
    }
    char file[SB_MAX_MODULE_NAME + sizeof ".lua"];
    snprintf(file, sizeof file, "%.*s.lua", (int)size, name);
    for (char *dot = file; (dot = strchr(dot, '.')) < file + size;) {
        *dot = '/';
    }
    sb_buffer *text = &work->texts[work->count];
    sb_error cause;
    const sb_status status = read_module(work, file, text, &cause);
    if (status != SB_OK) {
        return status == SB_MISSING ? SB_OK
               : cause.line > 0
                   ? sb_fail(error, status, "%s:%ld: %s", file, cause.line, cause.message)
                   : sb_fail(error, status, "%s: %s", file, cause.message);
    }
    work->modules[work->count++] = (sb_module){name, size, text->bytes, text->size};
    work->size += size + 2 + text->size;
    return work->count > SB_MAX_MODULES || work->size > SB_MAX_SCRIPT_BYTES
               ? sb_fail(error, SB_LIMIT, "a script may have %d modules, and %d MiB with them",
                         SB_MAX_MODULES, SB_MAX_SCRIPT_BYTES / SB_MIB)
               : SB_OK;
}

/* A name too many, as in a long comment, only embeds a module more. */
static sb_status add_required(gathering *work, const char *text, size_t size, sb_error *error) {
    static const char word[] = "require";
    bool quoted = false; /* a string or a long comment has begun on this line, and may go on */
    for (const char *at = text; at < text + size; at++) {
        quoted = *at != '\n' && (quoted || *at == '"' || *at == '\'' || *at == '[');
        if (at[0] == '-' && at[1] == '-' && at[2] != '[' && !quoted) {
            at += strcspn(at, "\n") - 1;
        } else if (strncmp(at, word, strlen(word)) == 0 &&
                   (at == text || !is_name_letter(at[-1]))) {
            /* The comma is that of pcall(require, "name"). */
            const char *quote = at + strlen(word) + strspn(at + strlen(word), " \t\n(,");
            const char *name =
                quote + (strncmp(quote, "[[", 2) == 0 ? 2 : *quote == '"' || *quote == '\'');
            /* It stops at the next opening too, so that no text is searched twice. */
            const size_t length = name > quote ? strcspn(name, "\"'[]\n") : 0;
            if (name[length] != '[' && sb_is_module_name(name, length)) {
                SB_TRY(add_module(work, name, length, error));
            }
        }
    }
    return SB_OK;
}

sb_status sb_script_add_modules(sb_script *script, const sb_platform *platform,
                                sb_module_folders folders, sb_error *error) {
    sb_source *source = &script->source;
    SB_AUTO(free_texts)
    gathering work = {.platform = platform, .folders = folders, .size = source->size};
    SB_TRY(add_required(&work, source->text, source->size, error));
    for (size_t i = 0; i < work.count; i++) {
        SB_TRY(add_required(&work, work.modules[i].text, work.modules[i].size, error));
    }
    sb_auto_buffer whole = {0};
    sb_buffer_add(&whole, source->text, source->size);
    sb_append_modules(&whole, work.modules, work.count);
    SB_TRY(sb_buffer_status(&whole, error));
    free((void *)source->text);
    *source = (sb_source){whole.bytes, source->size, source->label, whole.size - source->size};
    script->digest = sb_hash(whole.bytes, whole.size);
    whole = (sb_buffer){0};
    return SB_OK;
}

sb_status sb_script_add_modules_beside(sb_script *script, const sb_platform *platform,
                                       sb_error *error) {
    const char *path = script->source.label;
    const char *slash = strrchr(path, '/');
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s", slash ? (int)(slash + 1 - path) : 0, path);
    return script->is_shipped
               ? SB_OK
               : sb_script_add_modules(script, platform, (sb_module_folders){.own = folder}, error);
}

/* ---- Options, as a person types them and a replay holds them ---- */

sb_status sb_options_add(char options[SB_MAX_OPTIONS + 1], const sb_option *option,
                         sb_error *error) {
    char printable[sizeof option->value];
    if (!option->key[0] || option->key[strspn(option->key, SB_OPTION_KEY_LETTERS)]) {
        return sb_fail(error, SB_INVALID, "'%s' cannot be an option's key", option->key);
    }
    if (strchr(option->value, ',') ||
        strcmp(sb_printable(option->value, printable, sizeof printable), option->value) != 0) {
        return sb_fail(error, SB_INVALID, "the option '%s' has a comma or a control character",
                       option->key);
    }
    const char *after = options;
    sb_option other;
    for (const char *at = options;
         sb_next_option(&at, &other) && strcmp(other.key, option->key) <= 0; after = at) {
        if (strcmp(other.key, option->key) == 0) {
            return sb_fail(error, SB_INVALID, "the option '%s' is given twice", option->key);
        }
    }
    char joined[SB_MAX_OPTIONS + 1];
    if (snprintf(joined, sizeof joined, "%.*s%s%s=%s%s%s", (int)(after - options), options,
                 after > options && !*after ? "," : "", option->key, option->value,
                 *after ? "," : "", after) > SB_MAX_OPTIONS) {
        return sb_fail(error, SB_LIMIT, "the options are past the limit of %d bytes",
                       SB_MAX_OPTIONS);
    }
    memcpy(options, joined, sizeof joined);
    return SB_OK;
}

static bool is_number(const char *text) {
    char *end = NULL;
    return !text[strspn(text, "0123456789+-.eE")] && isfinite(strtod(text, &end)) && end > text &&
           !*end;
}

/* Lua reads a longer one as a float. */
static bool is_integer(const char *text) {
    text += *text == '-' || *text == '+';
    const size_t digits = strspn(text, "0123456789");
    return digits > 0 && digits <= 18 && !text[digits];
}

static sb_status check_declared(sb_option *option, const sb_declared *declared, sb_error *error) {
    const char *keys[SB_MAX_DECLARED_OPTIONS];
    const size_t count = (size_t)declared->option_count;
    size_t found = count;
    for (size_t i = 0; i < count; i++) {
        keys[i] = declared->options[i].key;
        found = strcmp(keys[i], option->key) == 0 ? i : found;
    }
    if (count == 0) {
        return sb_fail(error, SB_INVALID, "the script declares no options%s",
                       declared->api == 1 ? "; api 1 has none" : "");
    }
    if (found == count) {
        return sb_fail(error, SB_INVALID, "the script has no option '%s'; %s", option->key,
                       sb_suggest(option->key, strlen(option->key), (sb_words){keys, count}).text);
    }
    const char *choices = declared->options[found].choices;
    bool offered = !*choices;
    for (const char *at = choices; *at; at += strcspn(at, ",") + 1) {
        offered |= strcspn(at, ",") == strlen(option->value) &&
                   strncmp(at, option->value, strlen(option->value)) == 0;
    }
    if (!offered) {
        return sb_fail(error, SB_INVALID, "the option '%s' must be one of %.*s, not '%s'",
                       option->key, (int)strlen(choices) - 1, choices, option->value);
    }
    const sb_option_type type = declared->options[found].type;
    const int truth =
        sb_truth_of(&(sb_node){.text = option->value, .size = strlen(option->value), .bare = true});
    const char *wanted = NULL;
    if (type == SB_OPTION_TRUTH && truth != SB_NO_WORD) {
        snprintf(option->value, sizeof option->value, "%s", truth ? "true" : "false");
    } else if (type == SB_OPTION_TRUTH) {
        wanted = "true or false";
    } else if (type == SB_OPTION_NUMBER && !is_number(option->value)) {
        wanted = "a number";
    } else if (type == SB_OPTION_INTEGER && !is_integer(option->value)) {
        wanted = "a whole number, as its default is";
    }
    return wanted ? sb_fail(error, SB_INVALID, "the option '%s' must be %s, not '%s'", option->key,
                            wanted, option->value)
                  : SB_OK;
}

sb_status sb_options_parse(const char *typed, const sb_declared *declared,
                           char options[SB_MAX_OPTIONS + 1], sb_error *error) {
    options[0] = '\0';
    if (strlen(typed) > SB_MAX_OPTIONS) {
        return sb_fail(error, SB_LIMIT, "the options are past the limit of %d bytes",
                       SB_MAX_OPTIONS);
    }
    while (*(typed += strspn(typed, ", "))) {
        sb_option option;
        const bool has_value = typed[strcspn(typed, "=,")] == '=';
        sb_next_option(&typed, &option);
        if (!has_value) {
            return sb_fail(error, SB_INVALID, "an option is KEY=VALUE, not '%s'", option.key);
        }
        SB_TRY(check_declared(&option, declared, error));
        SB_TRY(sb_options_add(options, &option, error));
    }
    return SB_OK;
}
