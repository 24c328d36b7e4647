/* What a server and its clients send each other, a line each: "a fires B7 miss", or "fires B7" and
 * then its answers. Whatever the referee accepts is spelt so that it is read the same. The first
 * byte chooses the variant. */
#include "formats/lookup.h"
#include "formats/replay/reader.h"
#include "formats/replay/writer.h"
#include "formats/variant/variant.h"

#include <stdlib.h>
#include <string.h>

static void insist(bool condition) {
    if (!condition) {
        abort();
    }
}

static const sb_embedded *choose_variant(uint8_t byte) {
    const sb_embedded *shipped = sb_shipped_variants;
    for (; byte > 0; byte--) {
        shipped = shipped[1].name ? shipped + 1 : sb_shipped_variants;
    }
    return shipped;
}

static bool read_move(char **lines, const sb_position *position, sb_played_move *event) {
    const char *line = strtok_r(NULL, "\n", lines);
    const sb_ruleset *rules = &position->rules;
    if (!line || sb_parse_event(line, rules, event, NULL) == SB_OK) {
        return line;
    }
    if (sb_parse_action(line, rules, position->turn, &event->action, NULL) != SB_OK) {
        return false;
    }
    return event->action.kind != SB_MOVE_FIRE ||
           ((line = strtok_r(NULL, "\n", lines)) &&
            sb_parse_answers(line, rules, &event->action.volley, event->shots, NULL) == SB_OK);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static sb_referee games[2];
    static sb_played_move event;
    sb_named_rules variant;
    if (size < 2) {
        return 0;
    }
    insist(sb_variant_shipped(choose_variant(data[0]), &variant, NULL) == SB_OK);
    sb_referee_start(&games[0], &variant.rules, (sb_terms){.format = 2});
    sb_referee_start(&games[1], &variant.rules, (sb_terms){.format = 2});
    sb_buffer text = {0};
    sb_buffer line = {0};
    sb_refusal refusal;
    sb_buffer_add(&text, data + 1, size - 1);
    for (char *lines = text.bytes;
         read_move(&lines, &games[0].position, &event) &&
         sb_referee_accept(&games[0], &event.action, event.shots, &refusal) == SB_OK;) {
        sb_buffer_clear(&line);
        sb_describe_event(&line, &games[0], sb_referee_event_count(&games[0]) - 1);
        insist(sb_parse_event(line.bytes, &variant.rules, &event, NULL) == SB_OK);
        insist(sb_referee_accept(&games[1], &event.action, event.shots, &refusal) == SB_OK);
    }
    sb_buffer_free(&line);
    sb_buffer_free(&text);
    return 0;
}
