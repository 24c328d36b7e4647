/* The keys of a variant, wherever they stand: in a file, a replay or a setting. Nothing here checks
 * that the keys go together, or that the fleet fits. */
#ifndef SB_FORMATS_VARIANT_KEYS_H
#define SB_FORMATS_VARIANT_KEYS_H

#include "formats/yaml/characters.h"
#include "formats/yaml/document.h"
#include "rules/ruleset.h"

/* The default rules, under that name. */
void sb_variant_start(sb_named_rules *variant, const char *name);

/* These change only the keys that are given. sb_ruleset_simplify must follow the last of them. */
sb_status sb_read_variant(const sb_node *map, sb_named_rules *variant, sb_error *error);
/* Each is "KEY=VALUE". A failure names the setting. */
sb_status sb_read_settings(const char *const *settings, size_t count, sb_named_rules *variant,
                           sb_error *error);

/* One setting, with nothing to follow. */
sb_status sb_apply_setting(const char *setting, sb_named_rules *variant, sb_error *error);

/* The shipped variant that `node` names. */
sb_status sb_read_shipped_variant(const sb_node *node, sb_named_rules *variant, sb_error *error);

/* Where in `map` to report that its rules do not go together, or else that its fleet does not fit.
 */
sb_text_place sb_place_of_misfit(const sb_node *map, const sb_ruleset *rules);

/* The KEY of settings with that index, from 0; NULL after the last. */
const char *sb_setting_key(size_t index);

#endif
