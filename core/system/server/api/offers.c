#include "server/api/offers.h"

#include "formats/variant/keys.h"
#include "formats/variant/variant.h"
#include "rules/placement/placement.h"
#include "service/setup.h"
#include "service/texts.h"
#include "text/text.h"

#include <string.h>
#include <strings.h>

enum { MOST_SETTINGS = 64 };

void server_describe_offers(const server_options *options, server_request *request) {
    json_t *variants = json_array();
    json_t *opponents = json_array();
    int failed = 0;
    for (size_t i = 0; i < options->variant_count; i++) {
        const server_variant *offer = &options->variants[i];
        failed |= json_array_append_new(variants, page_variant(offer->id, &offer->variant));
    }
    for (size_t i = 0; i < options->opponent_count; i++) {
        const server_opponent *offer = &options->opponents[i];
        failed |=
            json_array_append_new(opponents, json_pack("{ssss}", "id", offer->id, "description",
                                                       C_("opponent", offer->description)));
    }
    server_answer(request, SERVER_OK,
                  json_pack("{ss so so so so ss}", "language", text_language(), "texts",
                            page_texts(), "variants", variants, "options", page_options(),
                            "opponents", opponents, "opponent", SB_DEFAULT_OPPONENT));
    request->answer.failed |= failed != 0;
}

bool server_asks_own_rules(const json_t *body) {
    return json_is_object(json_object_get(body, "variant")) ||
           json_object_size(json_object_get(body, "set")) > 0;
}

/* JSON is YAML, so the keys take the very path that a file's do. */
static sb_status read_keys(const json_t *keys, sb_named_rules *variant, sb_error *error) {
    sb_buffer text = {0};
    server_write_json(&text, keys);
    FILE *file = text.failed ? NULL : fmemopen(text.bytes, text.size, "r");
    const sb_status status = file
                                 ? sb_variant_read(sb_input_of_file(file), "custom", variant, error)
                                 : sb_fail_memory(error);
    if (file) {
        fclose(file);
    }
    sb_buffer_free(&text);
    return status;
}

static sb_status apply_settings(const json_t *settings, sb_named_rules *variant, sb_error *error) {
    if (settings && !json_is_object(settings)) {
        return sb_fail(error, SB_INVALID, "'set' must be an object");
    }
    if (json_object_size(settings) > MOST_SETTINGS) {
        return sb_fail(error, SB_INVALID, "'set' has more keys than a variant");
    }
    sb_buffer texts[MOST_SETTINGS] = {0};
    const char *list[MOST_SETTINGS];
    size_t count = 0;
    bool failed = false;
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)settings, key, value) {
        sb_buffer *text = &texts[count];
        sb_buffer_printf(text, "%s=", key);
        if (json_is_string(value)) {
            sb_buffer_text(text, json_string_value(value));
        } else {
            server_write_json(text, value);
        }
        failed |= text->failed;
        list[count++] = text->bytes;
    }
    const sb_status status =
        failed ? sb_fail_memory(error) : sb_read_settings(list, count, variant, error);
    for (size_t i = 0; i < count; i++) {
        sb_buffer_free(&texts[i]);
    }
    return status;
}

static sb_status find_variant(const server_options *options, const json_t *given,
                              sb_named_rules *variant, sb_error *error) {
    if (json_is_object(given)) {
        return read_keys(given, variant, error);
    }
    const char *id = given ? json_string_value(given) : options->variants[0].id;
    for (size_t i = 0; id && i < options->variant_count; i++) {
        if (strcasecmp(options->variants[i].id, id) == 0) {
            *variant = options->variants[i].variant;
            return SB_OK;
        }
    }
    return id ? sb_fail(error, SB_INVALID, "this server offers no variant '%.80s'", id)
              : sb_fail(error, SB_INVALID, "'variant' must be a name, or an object of keys");
}

static sb_status read_variant(const server_options *options, const json_t *body,
                              sb_named_rules *variant, sb_error *error) {
    SB_TRY(find_variant(options, server_given(body, "variant"), variant, error));
    SB_TRY(apply_settings(server_given(body, "set"), variant, error));
    if (!server_asks_own_rules(body)) {
        return SB_OK;
    }
    SB_TRY(sb_ruleset_check(&variant->rules, error));
    return sb_ruleset_fit(&variant->rules, error);
}

bool server_choose_variant(const server_options *options, server_request *request,
                           const json_t *body, sb_named_rules *variant) {
    sb_error error;
    const sb_status status = read_variant(options, body, variant, &error);
    return status == SB_OK ||
           (status == SB_NO_MEMORY ? server_refuse_fault(request, &error)
                                   : server_refuse_for(request, SERVER_UNPROCESSABLE, &error));
}

bool server_choose_opponent(const server_options *options, server_request *request,
                            const json_t *body, const sb_opponent **opponent) {
    const json_t *given = server_given(body, "opponent");
    const char *id = given ? json_string_value(given) : SB_DEFAULT_OPPONENT;
    *opponent = NULL;
    for (size_t i = 0; id && i < options->opponent_count; i++) {
        if (strcasecmp(options->opponents[i].id, id) == 0) {
            *opponent = &options->opponents[i].opponent;
        }
    }
    return *opponent || (id && strcasecmp(id, SERVER_FRIEND) == 0) ||
           server_refuse(request, SERVER_UNPROCESSABLE, _("This server offers no such opponent."));
}
