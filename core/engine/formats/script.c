#include "formats/script.h"

#include "base/utf8.h"
#include "formats/limits.h"
#include "formats/lookup.h"
#include "formats/yaml/text.h"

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

static sb_status read_text(sb_input input, sb_buffer *text, sb_error *error) {
    sb_buffer_text(text, "");
    SB_TRY(sb_input_read_text(input, SB_MAX_SCRIPT_BYTES / SB_MIB, "a script", text, error));
    SB_TRY(sb_buffer_status(text, error));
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

sb_status sb_script_read(const sb_platform *platform, const char *path, sb_script *script,
                         sb_error *error) {
    sb_stored *file;
    *script = (sb_script){0};
    SB_TRY(platform->open(platform, path, SB_OPEN_READ, &file, error));
    const sb_status status = read_script(path, sb_input_of_stored(file), script, error);
    sb_stored_close(file);
    return status;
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
                     "this is %s, and opponents are written in Lua; 'seabattle bot new' starts one",
                     language);
    }
}

/* ---- Modules ---- */

typedef struct found_module {
    char name[SB_MAX_MODULE_NAME + 1];
    sb_script script;
} found_module;

typedef struct gathering {
    const sb_platform *platform;
    sb_module_folders folders;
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

static sb_status read_module(const sb_platform *platform, const char *folder, const char *file,
                             sb_script *script, sb_error *error) {
    sb_buffer path = {0};
    const bool ends_folder = !*folder || folder[strlen(folder) - 1] == '/';
    sb_buffer_printf(&path, "%s%s%s", folder, ends_folder ? "" : "/", file);
    sb_status status = sb_buffer_status(&path, error);
    if (status == SB_OK) {
        status = platform->leads_out && platform->leads_out(platform, path.bytes, folder)
                     ? sb_fail(error, SB_INVALID, "it is a link out of the script's folder")
                     : sb_script_read(platform, path.bytes, script, error);
    }
    sb_buffer_free(&path);
    return status;
}

/* Leaves the script empty if there is no such module. */
static sb_status load_module(const gathering *work, found_module *module, sb_error *error) {
    char file[sizeof module->name + sizeof ".lua"];
    char *end = stpcpy(file, module->name);
    for (char *dot = file; (dot = strchr(dot, '.'));) {
        *dot = '/';
    }
    stpcpy(end, ".lua");
    const char *const folders[] = {work->folders.own, work->folders.shared};
    sb_status status = SB_MISSING;
    sb_error cause;
    for (size_t i = 0; i < SB_COUNT_OF(folders) && status == SB_MISSING; i++) {
        if (folders[i]) {
            status = read_module(work->platform, folders[i], file, &module->script, &cause);
        }
    }
    const char *text = json_string_value(json_object_get(work->folders.texts, file));
    if (status == SB_MISSING && text) {
        status = sb_script_from_text(file, text, strlen(text), &module->script, &cause);
    } else if (status == SB_MISSING) {
        const sb_embedded *shipped = sb_embedded_find(sb_shipped_modules, file);
        return shipped
                   ? sb_script_from_text(file, shipped->text, shipped->size, &module->script, error)
                   : SB_OK;
    }
    if (status != SB_OK && cause.line > 0) {
        return sb_fail(error, status, "%s:%ld: %s", file, cause.line, cause.message);
    }
    return status == SB_OK ? SB_OK : sb_fail(error, status, "%s: %s", file, cause.message);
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

sb_status sb_script_add_modules(sb_script *script, const sb_platform *platform,
                                sb_module_folders folders, sb_error *error) {
    gathering *work = calloc(1, sizeof *work);
    if (!work) {
        return sb_fail_memory(error);
    }
    work->platform = platform;
    work->folders = folders;
    work->bytes = script->source.size;
    const sb_status status = gather(work, script, error);
    while (work->count > 0) {
        sb_script_free(&work->modules[--work->count].script);
    }
    free(work);
    return status;
}

sb_status sb_script_add_modules_beside(sb_script *script, const sb_platform *platform,
                                       sb_error *error) {
    const char *path = script->source.label;
    const char *slash = strrchr(path, '/');
    sb_buffer folder = {0};
    sb_buffer_add(&folder, path, slash ? (size_t)(slash + 1 - path) : 0);
    sb_status status = sb_buffer_status(&folder, error);
    if (status == SB_OK && !script->is_shipped) {
        const sb_module_folders folders = {.own = sb_buffer_string(&folder)};
        status = sb_script_add_modules(script, platform, folders, error);
    }
    sb_buffer_free(&folder);
    return status;
}

void sb_script_drop_modules(sb_script *script) {
    script->source.modules_size = 0;
    script->digest = sb_hash(script->source.text, script->source.size);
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

/* A decimal, with a sign, a fraction and an exponent if it likes. It is finite. */
static bool is_number(const char *text) {
    static const char digits[] = "0123456789";
    text += *text == '-' || *text == '+';
    size_t count = strspn(text, digits);
    text += count;
    if (*text == '.') {
        count += strspn(text + 1, digits);
        text += 1 + strspn(text + 1, digits);
    }
    if (*text == 'e' || *text == 'E') {
        text += 1 + (text[1] == '-' || text[1] == '+');
        count = strspn(text, digits) > 0 && strspn(text, digits) < 3 ? count : 0;
        text += strspn(text, digits);
    }
    return count > 0 && !*text;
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
