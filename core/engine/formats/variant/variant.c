#include "formats/variant/variant.h"

#include "formats/limits.h"
#include "formats/lookup.h"
#include "formats/shipped.h"
#include "formats/variant/keys.h"
#include "formats/yaml/characters.h"
#include "formats/yaml/fields.h"
#include "formats/yaml/lines.h"
#include "rules/placement/placement.h"

#include <string.h>

/* A block of text ends in a line end that its author did not mean as part of it. */
static void trim_line_ends(char *text) {
    for (size_t size = strlen(text); size > 0 && text[size - 1] == '\n'; size--) {
        text[size - 1] = '\0';
    }
}

/* `fleet` becomes the place at which to report keys that do not go together, or a fleet that does
 * not fit. */
static sb_status read_root(const sb_node *root, sb_named_rules *variant, sb_text_place *fleet,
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
    *fleet = sb_place_of_misfit(root, &variant->rules);
    return SB_OK;
}

static sb_status read_file(sb_input input, const char *name, sb_named_rules *variant,
                           sb_text_place *fleet, sb_error *error) {
    sb_buffer text = {0};
    sb_document document = {0};
    sb_variant_start(variant, name);
    sb_status status =
        sb_input_read_text(input, SB_MAX_VARIANT_BYTES / SB_MIB, "a variant", &text, error);
    if (status == SB_OK) {
        status = sb_document_read(&document, text.bytes, text.size, 1, error);
    }
    const sb_node *root = sb_document_root(&document);
    /* A file of several games fails as YAML, but that is not the mistake. */
    if (status == SB_OK || (status != SB_NO_MEMORY && sb_find_value(root, "seabattle"))) {
        status = read_root(root, variant, fleet, error);
    }
    sb_document_free(&document);
    sb_buffer_free(&text);
    return status;
}

typedef sb_status rules_check(const sb_ruleset *rules, sb_error *error);

/* Comes after the last key. */
static sb_status finish(sb_ruleset *rules, rules_check *check, sb_text_place place,
                        sb_error *error) {
    sb_ruleset_simplify(rules);
    sb_error fault;
    sb_status status = sb_ruleset_check(rules, &fault);
    if (status == SB_OK && check) {
        status = check(rules, &fault);
    }
    return status == SB_OK
               ? SB_OK
               : sb_fail_at(error, status, place.line, place.column, "%s", fault.message);
}

sb_status sb_variant_read(sb_input input, const char *name, sb_named_rules *variant,
                          sb_error *error) {
    sb_text_place place = {0};
    SB_TRY(read_file(input, name, variant, &place, error));
    return finish(&variant->rules, NULL, place, error);
}

sb_status sb_variant_shipped(const sb_embedded *shipped, sb_named_rules *variant, sb_error *error) {
    const sb_node name = {.text = shipped->name, .size = strlen(shipped->name)};
    return sb_read_shipped_variant(&name, variant, error);
}

static sb_status read_named(const char *name_or_path, sb_named_rules *variant, sb_text_place *fleet,
                            sb_error *error) {
    sb_found found;
    SB_TRY(sb_look_up(name_or_path, sb_shipped_variants, "variant", &found, error));
    if (found.shipped) {
        return sb_variant_shipped(found.shipped, variant, error);
    }
    char name[SB_MAX_NAME + 1];
    sb_name_from_path(name_or_path, name);
    const sb_status status = read_file(sb_input_of_file(found.file), name, variant, fleet, error);
    fclose(found.file);
    return status;
}

static sb_status load(const char *name_or_path, const char *const *settings, size_t count,
                      rules_check *check, sb_named_rules *variant, sb_error *error) {
    sb_text_place place = {0};
    SB_TRY(read_named(name_or_path, variant, &place, error));
    SB_TRY(sb_read_settings(settings, count, variant, error));
    return finish(&variant->rules, check, count > 0 ? (sb_text_place){0} : place, error);
}

sb_status sb_variant_load_unfitted(const char *name_or_path, const char *const *settings,
                                   size_t setting_count, sb_named_rules *variant, sb_error *error) {
    return load(name_or_path, settings, setting_count, NULL, variant, error);
}

sb_status sb_variant_load_with(const char *name_or_path, const char *const *settings,
                               size_t setting_count, sb_named_rules *variant, sb_error *error) {
    return load(name_or_path, settings, setting_count, sb_ruleset_fit, variant, error);
}
