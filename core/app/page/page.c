#include "page/page.h"

#include "base/embedded.h"
#include "page/frames.h"
#include "page/template.h"
#include "page/wording.h"

#include <sodium.h>

extern const sb_embedded page_templates[];
extern const sb_embedded page_styles[];
extern const sb_embedded page_scripts[];

/* The name by which the content security policy admits this text, and nothing else. */
static json_t *policy_hash(const sb_buffer *text) {
    unsigned char hash[crypto_hash_sha256_BYTES];
    char base64[sodium_base64_ENCODED_LEN(sizeof hash, sodium_base64_VARIANT_ORIGINAL)];
    crypto_hash_sha256(hash, (const unsigned char *)sb_buffer_string(text), text->size);
    sodium_bin2base64(base64, sizeof base64, hash, sizeof hash, sodium_base64_VARIANT_ORIGINAL);
    return json_sprintf("sha256-%s", base64);
}

/* Joins the files in the order of their names. Browsers hash the text without its CRs. */
static bool set_code(json_t *slots, const char *key, const char *hash_key,
                     const sb_embedded *files) {
    sb_buffer code = {0};
    for (; files->name; files++) {
        sb_buffer_text(&code, "\n");
        for (const char *byte = files->text; *byte; byte++) {
            sb_buffer_add(&code, byte, *byte != '\r');
        }
    }
    const bool hashed = json_object_set_new(slots, hash_key, policy_hash(&code)) == 0;
    return json_object_set_new(slots, key, page_take_string(&code)) == 0 && hashed;
}

static bool set_game(json_t *slots, const sb_record *record, const text_players *players,
                     const sb_analysis *analysis) {
    json_t *game = page_frames(&record->game, players, analysis);
    if (!game) {
        return false;
    }
    sb_buffer text = {0};
    page_add_json(&text, game);
    json_decref(game);
    return json_object_set_new(slots, "game", page_take_string(&text)) == 0;
}

sb_status page_page(const sb_record *record, const sb_analysis *analysis, sb_buffer *page,
                    sb_error *error) {
    const sb_entrant *entrants = record->header.players;
    const text_players players =
        text_players_of(entrants[SB_SEAT_A].name, entrants[SB_SEAT_B].name, TEXT_NOBODY);
    json_t *slots = page_wording(record, &players, analysis);
    const bool ready = slots && set_game(slots, record, &players, analysis) &&
                       set_code(slots, "style", "styleHash", page_styles) &&
                       set_code(slots, "script", "scriptHash", page_scripts);
    const sb_status status =
        ready ? page_fill(sb_embedded_find(page_templates, "page")->text, slots, page, error)
              : sb_fail_memory(error);
    json_decref(slots);
    return status;
}
