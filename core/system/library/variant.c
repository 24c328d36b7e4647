#include "seabattle/variant.h"

#include "base/error.h"
#include "formats/variant/variant.h"
#include "library/convert.h"

#include <string.h>

sb_status sb_variant_load(const char *name_or_path, sb_variant *variant, sb_error *error) {
    sb_named_rules inner;
    SB_TRY(sb_variant_load_with(name_or_path, NULL, 0, &inner, error));
    if (sb_ruleset_format(&inner.rules) > 1) {
        return sb_fail(error, SB_INVALID, "the variant has house rules that sb_rules cannot hold");
    }
    stpcpy(variant->name, inner.name);
    stpcpy(variant->description, inner.description);
    variant->rules = sb_export_rules(&inner.rules);
    return SB_OK;
}
