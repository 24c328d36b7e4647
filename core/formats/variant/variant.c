#include "formats/variant/variant.h"

#include "formats/limits.h"
#include "formats/lookup.h"
#include "formats/shipped.h"
#include "formats/variant/keys.h"
#include "formats/yaml/characters.h"
#include "formats/yaml/fields.h"
#include "formats/yaml/lines.h"
#include "formats/yaml/respacing.h"
#include "rules/placement/placement.h"

#include <string.h>

/* A block of text ends in a line end that its author did not mean as part of it. */
static void trim_line_ends(char *text) {
    for (size_t size = strlen(text); size > 0 && text[size - 1] == '\n'; size--) {
        text[size - 1] = '\0';
    }
}

/* `fleet` becomes the place at which to report a fleet that does not fit. */
static sb_status read_root(const sb_node *root, sb_named_rules *variant, sb_place *fleet,
                           sb_error *error) {
    if (!root || sb_is_null(root)) {
        return SB_OK;
    }
    if (sb_find_value(root, "seabattle")) {
        return sb_fail_node(error, root,
                            "this is a replay, not a variant; play --resume goes on with one");
    }
    SB_TRY(sb_read_variant(root, variant, error));
    trim_line_ends(variant->name);
    trim_line_ends(variant->description);
    static const char *const suspects[] = {"grid", "mines", "fleet"};
    for (size_t i = 0; i < SB_COUNT_OF(suspects); i++) {
        const sb_node *value = sb_find_value(root, suspects[i]);
        *fleet = value ? (sb_place){value->line, value->column} : *fleet;
    }
    return SB_OK;
}

typedef struct reading {
    const char *default_name;
    sb_named_rules *variant;
    sb_place *fleet;
} reading;

static sb_status read_yaml(void *target, const char *text, size_t size, sb_error *error) {
    const reading *into = target;
    sb_variant_start(into->variant, into->default_name);
    sb_document document = {0};
    sb_status status = sb_document_read(&document, text, size, 1, error);
    const sb_node *root = sb_document_root(&document);
    /* A file of several games fails as YAML, but that is not the mistake. */
    if (status == SB_OK || (status != SB_NO_MEMORY && sb_find_value(root, "seabattle"))) {
        status = read_root(root, into->variant, into->fleet, error);
    }
    sb_document_free(&document);
    return status;
}

static sb_status read_text(const char *text, size_t size, const char *name, sb_named_rules *variant,
                           sb_place *fleet, sb_error *error) {
    return sb_read_respacing(read_yaml, &(reading){name, variant, fleet}, text, size, error);
}

static sb_status gather_lines(FILE *file, sb_buffer *text, sb_error *error) {
    sb_lines lines;
    sb_lines_start(&lines, file);
    do {
        SB_TRY(sb_lines_next(&lines, text, error));
        if (lines.end > SB_MAX_VARIANT_BYTES) {
            return sb_fail_at(error, SB_LIMIT, lines.number, 0,
                              "the file is past the limit of %d MiB for a variant",
                              SB_MAX_VARIANT_BYTES / SB_MIB);
        }
    } while (lines.ending != SB_LINE_NONE);
    return SB_OK;
}

static sb_status read_file(FILE *file, const char *name, sb_named_rules *variant, sb_place *fleet,
                           sb_error *error) {
    sb_buffer text = {0};
    sb_status status = gather_lines(file, &text, error);
    if (status == SB_OK) {
        status = read_text(sb_buffer_string(&text), text.size, name, variant, fleet, error);
    }
    sb_buffer_free(&text);
    return status;
}

sb_status sb_variant_read(FILE *file, const char *name, sb_named_rules *variant, sb_error *error) {
    return read_file(file, name, variant, &(sb_place){0}, error);
}

sb_status sb_variant_shipped(const sb_embedded *shipped, sb_named_rules *variant, sb_error *error) {
    return read_text(shipped->text, shipped->size, shipped->name, variant, &(sb_place){0}, error);
}

static sb_status read_named(const char *name_or_path, sb_named_rules *variant, sb_place *fleet,
                            sb_error *error) {
    sb_found found;
    SB_TRY(sb_look_up(name_or_path, sb_shipped_variants, "variant", &found, error));
    if (found.shipped) {
        return sb_variant_shipped(found.shipped, variant, error);
    }
    char name[SB_MAX_NAME + 1];
    sb_name_from_path(name_or_path, name);
    const sb_status status = read_file(found.file, name, variant, fleet, error);
    fclose(found.file);
    return status;
}

static sb_status apply_settings(const char *const *settings, size_t count, sb_named_rules *variant,
                                sb_error *error) {
    for (size_t i = 0; i < count; i++) {
        sb_error fault;
        const sb_status status = sb_apply_setting(settings[i], variant, &fault);
        if (status != SB_OK) {
            return sb_fail(error, status, "--set %.60s: %s", settings[i], fault.message);
        }
    }
    return SB_OK;
}

sb_status sb_variant_load_unfitted(const char *name_or_path, const char *const *settings,
                                   size_t setting_count, sb_named_rules *variant, sb_error *error) {
    SB_TRY(read_named(name_or_path, variant, &(sb_place){0}, error));
    return apply_settings(settings, setting_count, variant, error);
}

sb_status sb_variant_load_with(const char *name_or_path, const char *const *settings,
                               size_t setting_count, sb_named_rules *variant, sb_error *error) {
    sb_place fleet = {0};
    SB_TRY(read_named(name_or_path, variant, &fleet, error));
    SB_TRY(apply_settings(settings, setting_count, variant, error));
    fleet = setting_count > 0 ? (sb_place){0} : fleet;
    sb_error fault;
    const sb_status status = sb_ruleset_fit(&variant->rules, &fault);
    return status == SB_OK
               ? SB_OK
               : sb_fail_at(error, status, fleet.line, fleet.column, "%s", fault.message);
}
