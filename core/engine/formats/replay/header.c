#include "formats/replay/header.h"

#include "base/utf8.h"
#include "formats/limits.h"
#include "formats/script.h"
#include "formats/yaml/text.h"
#include "rules/names.h"

#include <inttypes.h>
#include <limits.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

/* A script needs the first four. */
enum { NAME, SCRIPT, API, BUDGET, SOURCE, OPTIONS, MODULES, MEMORY, MEMORY_HEX, PROGRAM };
static const char *const keys[] = {"name",    "script",  "api",    "budget",     "source",
                                   "options", "modules", "memory", "memory_hex", "program"};

static sb_status read_options(const sb_node *map, sb_entrant *player, sb_error *error) {
    if (map->kind != SB_MAP) {
        return sb_fail_value(map, "options", "keys and values, such as {depth: 2}", error);
    }
    for (const sb_node *key = NULL; (key = sb_next_key(map, key));) {
        sb_option option;
        SB_TRY(sb_read_text(key, "an option's key", option.key, sizeof option.key, error));
        SB_TRY(sb_read_text(sb_after(key), "an option", option.value, sizeof option.value, error));
        SB_TRY(sb_at_node(key, sb_options_add(player->options, &option, error), error));
    }
    return SB_OK;
}

static sb_status read_script(const sb_node *const *values, sb_entrant *player, sb_error *error) {
    static const char *const parts[] = {"instructions", "memory"};
    const sb_node *budget[2];
    SB_TRY(sb_read_hex(values[SCRIPT], "script", &player->script, error));
    SB_TRY(sb_read_int(values[API], "api", 1, INT_MAX, &player->api, error));
    SB_TRY(sb_read_keys(values[BUDGET], "budget", SB_WORDS(parts), 2, budget, error));
    SB_TRY(sb_read_number(budget[0], parts[0], 1, INT64_MAX, &player->budget.instructions, error));
    SB_TRY(sb_read_number(budget[1], parts[1], 1, INT64_MAX, &player->budget.memory, error));
    return values[OPTIONS] ? read_options(values[OPTIONS], player, error) : SB_OK;
}

static sb_status add_modules(const sb_node *map, sb_buffer *store, sb_error *error) {
    sb_module modules[SB_MAX_MODULES];
    size_t count = 0;
    for (const sb_node *name = NULL; (name = sb_next_key(map, name));) {
        if (!sb_is_module_name(name->text, name->size) || name[1].kind != SB_SCALAR) {
            return sb_fail_node(error, name, "a module is a name such as tools.maps, and its text");
        }
        if (count == SB_MAX_MODULES) {
            return sb_fail_at(error, SB_LIMIT, name->line, name->column,
                              "a script may have %d modules", SB_MAX_MODULES);
        }
        modules[count++] = (sb_module){name->text, name->size, name[1].text, name[1].size};
    }
    sb_append_modules(store, modules, count);
    return SB_OK;
}

static sb_status add_memory(const sb_node *node, bool in_hex, sb_buffer *store, sb_error *error) {
    unsigned char bytes[SB_MAX_MEMORY];
    size_t size = node->size;
    if (size > (in_hex ? 2 : 1) * sizeof bytes) {
        return sb_fail_at(error, SB_LIMIT, node->line, node->column,
                          "the memory is past the limit of %d bytes", SB_MAX_MEMORY);
    }
    if (in_hex &&
        sodium_hex2bin(bytes, sizeof bytes, node->text, node->size, NULL, &size, NULL) != 0) {
        return sb_fail_value(node, "memory_hex", "pairs of hexadecimal digits", error);
    }
    sb_buffer_add(store, in_hex ? (const char *)bytes : node->text, size);
    return SB_OK;
}

/* The game's digest leaves the source out, so the script's own is what guards it. */
static sb_status add_source(const sb_node *const *values, const sb_hex *digest, sb_buffer *store,
                            sb_source *source, sb_error *error) {
    const sb_node *node = values[SOURCE];
    sb_script_normalise(store, node->text, node->size);
    source->size = store->size;
    SB_TRY(values[MODULES] ? add_modules(values[MODULES], store, error) : SB_OK);
    SB_TRY(sb_buffer_status(store, error));
    source->modules_size = store->size - source->size;
    if (store->size > SB_MAX_SCRIPT_BYTES) {
        return sb_fail_at(error, SB_LIMIT, node->line, node->column,
                          "the script is past the limit of %d MiB", SB_MAX_SCRIPT_BYTES / SB_MIB);
    }
    return strcmp(sb_hash(store->bytes, store->size).hex, digest->hex) == 0
               ? SB_OK
               : sb_fail_node(error, node,
                              "this source does not have the digest that 'script' gives; it has "
                              "been changed or cut");
}

/* The source and then the memory go into `store`, which may move until both are there. */
static sb_status keep_texts(const sb_node *const *values, sb_entrant *player, sb_buffer *store,
                            sb_error *error) {
    const sb_node *memory = values[MEMORY] ? values[MEMORY] : values[MEMORY_HEX];
    sb_source source = {.label = player->name};
    if (values[MEMORY] && values[MEMORY_HEX]) {
        return sb_fail_node(error, memory, "give 'memory' or 'memory_hex', not both");
    }
    if (values[MODULES] && !values[SOURCE]) {
        return sb_fail_node(error, values[MODULES], "there are modules, but no 'source'");
    }
    sb_buffer_clear(store);
    SB_TRY(values[SOURCE] ? add_source(values, &player->script, store, &source, error) : SB_OK);
    const size_t start = store->size;
    SB_TRY(memory ? add_memory(memory, !values[MEMORY], store, error) : SB_OK);
    SB_TRY(sb_buffer_status(store, error));
    source.text = sb_buffer_string(store);
    player->source = values[SOURCE] ? source : (sb_source){0};
    player->memory =
        memory ? (sb_memory){source.text + start, store->size - start} : (sb_memory){0};
    return SB_OK;
}

static sb_status check_key(int key, const sb_node *value, int format, sb_error *error) {
    if (format < (key == PROGRAM ? 3 : key >= OPTIONS ? 2 : 1)) {
        return sb_fail_node(error, value - 1, "format %d has no '%s'; write 'seabattle: 3'", format,
                            keys[key]);
    }
    const bool is_text = key == SOURCE || key == MEMORY || key == MEMORY_HEX;
    const char *wanted = key == PROGRAM && sb_truth_of(value) != true ? "true"
                         : key == MODULES && value->kind != SB_MAP    ? "names and texts"
                         : is_text && value->kind != SB_SCALAR        ? "text"
                                                                      : NULL;
    return wanted ? sb_fail_value(value, keys[key], wanted, error) : SB_OK;
}

sb_status sb_read_player(const sb_node *node, sb_seat seat, sb_header *header, sb_buffer *store,
                         sb_error *error) {
    const char *what = seat == SB_SEAT_A ? "player a" : "player b";
    const sb_node *values[SB_COUNT_OF(keys)] = {node};
    sb_entrant *player = &header->players[seat];
    *player = (sb_entrant){0};
    if (node->kind != SB_SCALAR) {
        SB_TRY(sb_read_keys(node, what, SB_WORDS(keys), 1, values, error));
    }
    SB_TRY(sb_read_text(values[NAME], "name", player->name, sizeof player->name, error));
    player->is_program = values[PROGRAM];
    const sb_node *of_api_2 = NULL;
    for (int key = SCRIPT; key <= PROGRAM; key++) {
        SB_TRY(values[key] ? check_key(key, values[key], header->format, error) : SB_OK);
        player->scripted |= values[key] && (key < MEMORY || !player->is_program);
        of_api_2 = values[key] && key >= OPTIONS ? values[key] : of_api_2;
    }
    if (player->scripted && player->is_program) {
        return sb_fail_node(error, node, "a program has only a name and a memory");
    }
    for (int key = SCRIPT; player->scripted && key <= BUDGET; key++) {
        if (!values[key]) {
            return sb_fail_node(error, node, "the key '%s' is missing from %s", keys[key], what);
        }
    }
    SB_TRY(player->scripted ? read_script(values, player, error) : SB_OK);
    return player->api == 1 && of_api_2
               ? sb_fail_node(error, of_api_2, "options, modules and memory need api 2")
               : keep_texts(values, player, store, error);
}

static void write_options(sb_buffer *out, const char *options) {
    sb_option option;
    for (const char *gap = "options: {"; sb_next_option(&options, &option); gap = ", ") {
        sb_buffer_text(out, gap);
        sb_write_text(out, option.key);
        sb_buffer_text(out, ": ");
        sb_write_text(out, option.value);
    }
    sb_buffer_text(out, "}");
}

/* As text where that is plain ASCII, so that an author can read it. */
static void write_memory(sb_buffer *out, sb_memory memory) {
    size_t plain = 0;
    while (plain < memory.size && ((memory.bytes[plain] >= ' ' && memory.bytes[plain] <= '~') ||
                                   memory.bytes[plain] == '\n')) {
        plain++;
    }
    sb_buffer_text(out, plain == memory.size ? "memory: \"" : "memory_hex: \"");
    for (size_t i = 0; i < memory.size; i++) {
        const char byte = memory.bytes[i];
        /* A long run of spaces is past a limit of the reader's. */
        if (plain < memory.size || byte == '\n' || byte == '"' || byte == '\\' ||
            (byte == ' ' && i % 256 == 255)) {
            sb_buffer_printf(out, "%s%02x", plain < memory.size ? "" : "\\x", (unsigned char)byte);
        } else {
            sb_buffer_add(out, &byte, 1);
        }
    }
    sb_buffer_text(out, "\"");
}

static void write_sources(sb_buffer *out, const sb_source *source) {
    sb_buffer_text(out, "\n    source: ");
    sb_write_block(out, source->text, source->size, "      ");
    sb_buffer_text(out, source->modules_size > 0 ? "    modules:\n" : "");
    sb_module module;
    for (size_t offset = 0; sb_next_module(source, &offset, &module);) {
        sb_buffer_printf(out, "      \"%.*s\": ", (int)module.name_size, module.name);
        sb_write_block(out, module.text, module.size, "        ");
    }
}

/* One line in braces, unless there is a source to hold. */
void sb_write_player(sb_buffer *out, sb_seat seat, const sb_entrant *player) {
    const bool embeds = player->scripted && player->source.text;
    const char *gap = embeds ? "\n    " : ", ";
    sb_buffer_text(out, seat == SB_SEAT_A ? "  a" : "  b");
    sb_buffer_text(out, embeds ? ":\n    name: " : ": {name: ");
    sb_write_text(out, player->name);
    sb_buffer_text(out, player->is_program ? ", program: true" : "");
    if (player->scripted) {
        sb_buffer_printf(
            out, "%sscript: %s%sapi: %d%sbudget: {instructions: %" PRIu64 ", memory: %" PRIu64 "}",
            gap, player->script.hex, gap, player->api, gap, player->budget.instructions,
            player->budget.memory);
    }
    if (player->options[0]) {
        sb_buffer_text(out, gap);
        write_options(out, player->options);
    }
    if (player->memory.bytes) {
        sb_buffer_text(out, gap);
        write_memory(out, player->memory);
    }
    if (embeds) {
        write_sources(out, &player->source);
    } else {
        sb_buffer_text(out, "}\n");
    }
}

/* ---- The notes ---- */

static const sb_note *first_of(const sb_notes *notes) {
    return (const void *)sb_buffer_string(&notes->list);
}

static size_t count_of(const sb_notes *notes) {
    return notes ? notes->list.size / sizeof(sb_note) : 0;
}

void sb_notes_add(sb_notes *notes, const sb_note *note) {
    while (count_of(notes) > 0 && first_of(notes)[count_of(notes) - 1].event >= note->event) {
        notes->list.size -= sizeof *note;
    }
    sb_buffer_add(&notes->list, note, sizeof *note);
}

const sb_note *sb_notes_find(const sb_notes *notes, int event) {
    for (size_t i = 0; i < count_of(notes); i++) {
        if (first_of(notes)[i].event == event) {
            return &first_of(notes)[i];
        }
    }
    return NULL;
}

void sb_write_notes(sb_buffer *out, const sb_notes *notes, const sb_ruleset *rules) {
    for (size_t i = 0; i < count_of(notes); i++) {
        const sb_note *note = &first_of(notes)[i];
        sb_buffer_printf(out, "%s  - {event: %d", i == 0 ? "notes:\n" : "", note->event + 1);
        if (note->text[0]) {
            sb_buffer_text(out, ", text: ");
            sb_write_text(out, note->text);
        }
        for (sb_cell cell = 0; note->has_heat && sb_on_grid(rules, cell);
             cell = sb_next_cell(rules, cell)) {
            sb_buffer_text(out, cell == 0 ? ", heat: \"" : " ");
            sb_write_number(out, note->heat[cell]);
        }
        sb_buffer_text(out, note->has_heat ? "\"}\n" : "}\n");
    }
}

static bool read_heat(const char *text, const sb_ruleset *rules, sb_note *note) {
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        char *end = NULL;
        const long value = strtol(text, &end, 10);
        if (end == text || value < 0 || value > SB_HOTTEST) {
            return false;
        }
        note->heat[cell] = (uint8_t)value;
        text = end;
    }
    return true;
}

sb_status sb_read_notes(const sb_node *node, const sb_position *game, sb_notes *notes,
                        sb_error *error) {
    for (const sb_node *item = node + 1; node->kind == SB_LIST && item < sb_after(node);
         item = sb_after(item)) {
        const sb_node *event = sb_find_value(item, "event");
        const sb_node *text = sb_find_value(item, "text");
        const sb_node *heat = sb_find_value(item, "heat");
        int number = 0;
        if (event &&
            sb_read_int(event, "event", 1, game->log.entry_count, &number, NULL) == SB_OK) {
            sb_note note = {.event = number - 1};
            sb_printable(text ? text->text : "", note.text, sizeof note.text);
            note.has_heat = heat && read_heat(heat->text, &game->rules, &note);
            sb_notes_add(notes, &note);
        }
    }
    return sb_buffer_status(&notes->list, error);
}
