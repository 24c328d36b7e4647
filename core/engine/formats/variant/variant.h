/* Variant files, with changes from the command line. */
#ifndef SB_FORMATS_VARIANT_VARIANT_H
#define SB_FORMATS_VARIANT_VARIANT_H

#include "base/embedded.h"
#include "base/input.h"
#include "formats/variant/keys.h"

#include <stddef.h>
#include <stdio.h>

/* Reads a shipped variant or a file, then applies each "KEY=VALUE" of `settings`, and only then
 * checks that the fleet fits. error->line is 0 for a fault in a setting, which it names. SB_IO
 * means that there is nothing to read, and any other failure that the variant is at fault. */
sb_status sb_variant_load_with(const char *name_or_path, const char *const *settings,
                               size_t setting_count, sb_named_rules *variant, sb_error *error);

/* The rest check that the keys go together, but not that the fleet fits. */
sb_status sb_variant_load_unfitted(const char *name_or_path, const char *const *settings,
                                   size_t setting_count, sb_named_rules *variant, sb_error *error);
/* `name` is for a file that gives none. */
sb_status sb_variant_read(sb_input input, const char *name, sb_named_rules *variant,
                          sb_error *error);
sb_status sb_variant_shipped(const sb_embedded *shipped, sb_named_rules *variant, sb_error *error);

#endif
