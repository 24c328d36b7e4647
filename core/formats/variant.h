/* Variant files, with changes from the command line. */
#ifndef SB_FORMATS_VARIANT_H
#define SB_FORMATS_VARIANT_H

#include "seabattle/variant.h"

#include <stddef.h>

/* Reads a shipped variant or a file, then applies each "KEY=VALUE" of `settings`, and only then
 * checks that the fleet fits. error->line is 0 for a fault in a setting, which it names. */
sb_status sb_variant_load_with(const char *name_or_path, const char *const *settings,
                               size_t setting_count, sb_variant *variant, sb_error *error);

#endif
