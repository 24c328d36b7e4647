/* Reads and writes variants. */
#pragma once

#include "base/embedded.h"
#include "base/platform.h"
#include "formats/yaml/document.h"
#include "formats/yaml/text.h"
#include "rules/ruleset.h"

typedef struct sb_variant_request {
    const char *name;            /* a shipped variant's, or a path */
    const sb_platform *platform; /* NULL where no file may be read, not even as a `base` */
    const char *const *settings; /* each "KEY=VALUE" */
    size_t setting_count;
    bool may_not_fit; /* skips the check that the fleet fits */
} sb_variant_request;

/* Reads it, applies the settings, and only then checks the rules. error->line is 0 for a fault in a
 * setting, which it names. SB_IO means that there is nothing to read, and any other failure that
 * the variant is at fault. */
sb_status sb_load_variant(const sb_variant_request *request, sb_named_rules *variant,
                          sb_error *error);

/* The same of `input`, which the request's `name` only names. */
sb_status sb_load_variant_from(sb_input input, const sb_variant_request *request,
                               sb_named_rules *variant, sb_error *error);

/* The same of a shipped variant, as it is. */
static inline sb_status sb_variant_shipped(const sb_embedded *shipped, sb_named_rules *variant,
                                           sb_error *error) {
    return sb_load_variant(&(sb_variant_request){.name = shipped->name, .may_not_fit = true},
                           variant, error);
}

/* ---- Keys in a file, a replay or a setting. These do not check that they go together ---- */

/* The default rules, under that name. */
void sb_variant_start(sb_named_rules *variant, const char *name);

/* Changes only the keys that are given. sb_ruleset_simplify must follow. */
sb_status sb_read_variant(const sb_node *map, sb_named_rules *variant, sb_error *error);
/* One "KEY=VALUE", with nothing to follow. */
sb_status sb_apply_setting(const char *setting, sb_named_rules *variant, sb_error *error);

/* The shipped variant that `node` names. */
sb_status sb_read_shipped_variant(const sb_node *node, sb_named_rules *variant, sb_error *error);

/* Where in `map` to report that its rules do not go together, or that its fleet does not fit. */
const sb_node *sb_find_misfit(const sb_node *map, const sb_ruleset *rules);

/* The KEY of settings with that index, from 0; NULL after the last. */
const char *sb_setting_key(size_t index);

/* Replaces the rules' fleet with the value of `fleet`. */
sb_status sb_read_variant_fleet(const sb_node *node, sb_ruleset *rules, sb_error *error);

/* ---- Writing. Each function appends; check the buffer afterwards ---- */

/* One rule's value on one line, as a setting takes it: "10x10", "[C3, E5]", "true". */
void sb_write_rule(sb_buffer *out, const sb_rule *rule, const sb_ruleset *rules);

/* A variant file with every key resolved, each line indented by `indent`. */
void sb_write_variant(sb_buffer *out, const sb_named_rules *variant, const char *indent);

/* The rules' lines of a game's canonical form. */
void sb_write_canonical_rules(sb_buffer *out, const sb_ruleset *rules);

/* The JSON Schema of variant files, for editors. */
void sb_write_variant_schema(sb_buffer *out);
