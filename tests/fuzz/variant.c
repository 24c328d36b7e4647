/* Variant files and settings: what is accepted is in range, and is written and read back the same.
 */
#include "formats/variant/variant.h"

#include <stdlib.h>
#include <string.h>

static sb_status read_bytes(const void *bytes, size_t size, sb_named_rules *variant,
                            sb_error *error) {
    return sb_load_variant_from(sb_input_of_text(bytes, size),
                                &(sb_variant_request){.name = "fuzz", .may_not_fit = true}, variant,
                                error);
}

static void check_accepted(const sb_named_rules *variant, bool compare_texts) {
    sb_buffer text = {0};
    sb_named_rules again;
    sb_write_variant(&text, variant, "");
    if (sb_ruleset_check(&variant->rules, NULL) != SB_OK ||
        read_bytes(text.bytes, text.size, &again, NULL) != SB_OK ||
        !sb_ruleset_equal(&variant->rules, &again.rules) ||
        (compare_texts && (strcmp(variant->name, again.name) != 0 ||
                           strcmp(variant->description, again.description) != 0))) {
        abort();
    }
    sb_buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    sb_named_rules variant;
    sb_error error;
    if (read_bytes(data, size, &variant, &error) == SB_OK) {
        check_accepted(&variant, true);
    } else if (error.line < 1 || !error.message[0]) {
        abort();
    }
    sb_buffer setting = {0};
    sb_buffer_add(&setting, data, size);
    sb_variant_start(&variant, "fuzz");
    if (sb_apply_setting(setting.bytes, &variant, &error) == SB_OK &&
        !sb_find_conflict(&variant.rules, NULL).keys[0]) {
        check_accepted(&variant, false);
    }
    sb_buffer_free(&setting);
    return 0;
}
