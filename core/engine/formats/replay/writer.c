#include "formats/replay/writer.h"

#include "formats/replay/digest.h"
#include "formats/replay/players.h"
#include "formats/yaml/quoting.h"

#include <inttypes.h>

void sb_write_header(sb_buffer *out, const sb_header *header) {
    const int format = sb_header_format(header);
    sb_buffer_printf(out, "---\nseabattle: %d\nvariant:\n", format);
    sb_write_variant(out, &header->variant, "  ");
    if (header->has_seed) {
        /* Tools that hold numbers as doubles would round it. */
        const char *quote = format >= 2 ? "\"" : "";
        sb_buffer_printf(out, "seed: %s%" PRIu64 "%s\n", quote, header->seed, quote);
    }
    if (header->in_match) {
        sb_buffer_text(out, "match: {id: ");
        sb_write_text(out, header->match_id);
        sb_buffer_printf(out, ", game: %" PRIu64 "}\n", header->match_game);
    }
    sb_buffer_text(out, "players:\n");
    sb_write_player(out, SB_SEAT_A, &header->players[SB_SEAT_A]);
    sb_write_player(out, SB_SEAT_B, &header->players[SB_SEAT_B]);
    sb_buffer_text(out, "events:\n");
}

void sb_write_event(sb_buffer *out, const sb_referee *game, int index) {
    sb_buffer_add(out, "  - ", 4);
    sb_describe_event(out, game, index);
    sb_buffer_add(out, "\n", 1);
}

void sb_write_ending(sb_buffer *out, const sb_header *header, const sb_referee *game) {
    sb_buffer form = {0};
    sb_write_canonical(&form, header, game);
    out->failed |= form.failed;
    sb_write_notes(out, header->notes, &header->variant.rules);
    sb_buffer_printf(out, "result: %s\ndigest: %s\n", sb_result_words(&game->position),
                     sb_hash(sb_buffer_string(&form), form.size).hex);
    sb_buffer_free(&form);
}

void sb_write_game(sb_buffer *out, const sb_header *header, const sb_referee *game) {
    sb_write_header(out, header);
    sb_describe_events(out, game, "  - ");
    if (sb_position_is_finished(&game->position)) {
        sb_write_ending(out, header, game);
    }
}
