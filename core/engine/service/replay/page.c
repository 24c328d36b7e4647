#include "service/replay/page.h"

#include "service/assets.h"
#include "service/replay/bundle.h"
#include "service/replay/frames.h"
#include "service/replay/template.h"
#include "service/replay/wording.h"
#include "service/review.h"
#include "service/texts.h"
#include "service/values.h"

#include <sodium.h>
#include <stdlib.h>

static json_t *base64_of(const void *bytes, size_t size) {
    const size_t capacity = sodium_base64_ENCODED_LEN(size, sodium_base64_VARIANT_ORIGINAL);
    char *text = malloc(capacity);
    json_t *string = NULL;
    if (text) {
        sodium_bin2base64(text, capacity, bytes, size, sodium_base64_VARIANT_ORIGINAL);
        string = json_string(text);
    }
    free(text);
    return string;
}

/* By this the content security policy admits the text, and nothing else. */
static json_t *policy_hash(const sb_buffer *text) {
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)sb_buffer_string(text), text->size);
    return base64_of(hash, sizeof hash);
}

/* Takes over `game`. */
static json_t *code_slots(json_t *game) {
    const sb_embedded *icon = sb_embedded_find(page_files, "assets/icon.svg");
    sb_buffer script = {0};
    sb_buffer style = {0};
    sb_buffer data = {0};
    page_bundle_script(&script);
    page_bundle_style(&style);
    const int failed = json_object_set_new(game, "texts", page_texts_of(sb_buffer_string(&script)));
    page_add_json(&data, game);
    json_decref(game);
    json_t *script_hash = policy_hash(&script);
    json_t *style_hash = policy_hash(&style);
    return page_unless(failed,
                       json_pack("{so so so so so so}", "icon", base64_of(icon->text, icon->size),
                                 "scriptHash", script_hash, "styleHash", style_hash, "script",
                                 page_take_string(&script), "style", page_take_string(&style),
                                 "game", page_take_string(&data)));
}

sb_status page_replay(const sb_record *record, sb_analysis *analysis, sb_buffer *page,
                      sb_error *error) {
    const sb_entrant *entrants = record->header.players;
    const text_players players =
        text_players_of(entrants[SB_SEAT_A].name, entrants[SB_SEAT_B].name, TEXT_NOBODY);
    const char *template = sb_embedded_find(page_files, "assets/replay/page.html")->text;
    json_t *slots = page_wording(record, &players, analysis);
    const sb_status status =
        json_object_update_new(slots, code_slots(page_frames(record, &players, analysis))) == 0
            ? page_fill(template, slots, page, error)
            : sb_fail_memory(error);
    json_decref(slots);
    return status;
}

sb_status sb_review_page(const sb_record *record, sb_buffer *page, sb_error *error) {
    sb_analysis *analysis = NULL;
    SB_TRY(sb_analysis_new(&record->game.position, &analysis, error));
    sb_status status = sb_analysis_finish(analysis, error);
    status = status == SB_OK ? page_replay(record, analysis, page, error) : status;
    sb_analysis_free(analysis);
    return status;
}
