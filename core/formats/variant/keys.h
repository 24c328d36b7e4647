/* The keys of a variant, wherever they stand: in a file, a replay or a setting. */
#ifndef SB_FORMATS_VARIANT_KEYS_H
#define SB_FORMATS_VARIANT_KEYS_H

#include "formats/yaml/document.h"
#include "rules/ruleset.h"

/* The default rules, under that name. */
void sb_variant_start(sb_named_rules *variant, const char *name);

/* These change only the keys that are given, and do not check that the fleet fits. */
sb_status sb_read_variant(const sb_node *map, sb_named_rules *variant, sb_error *error);
/* `setting` is "KEY=VALUE". */
sb_status sb_apply_setting(const char *setting, sb_named_rules *variant, sb_error *error);

#endif
