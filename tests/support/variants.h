#pragma once

#include "formats/variant/variant.h"

/* A shipped variant, with settings. */
static inline sb_status sb_variant_load_with(const char *name, const char *const *settings,
                                             size_t count, sb_named_rules *variant,
                                             sb_error *error) {
    return sb_load_variant(&(sb_variant_request){name, NULL, settings, count, false}, variant,
                           error);
}
