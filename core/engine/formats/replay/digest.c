#include "formats/replay/digest.h"

#include "formats/replay/spelling.h"
#include "formats/variant/spelling.h"
#include "formats/yaml/quoting.h"

#include <string.h>

static void add_number(sb_buffer *out, const char *before, uint64_t number) {
    sb_buffer_text(out, before);
    sb_write_number(out, number);
}

/* The length comes first, so that no text can pass for the lines after it. */
static void add_text(sb_buffer *out, const char *before, const char *text) {
    char mended[SB_MAX_DESCRIPTION + 1];
    add_number(out, before, strlen(text));
    sb_buffer_text(out, ":");
    sb_buffer_text(out, sb_mend_utf8(text, mended));
    sb_buffer_text(out, "\n");
}

static void add_player(sb_buffer *out, const char *before, const sb_entrant *player) {
    add_text(out, before, player->name);
    if (player->scripted) {
        sb_buffer_text(out, "script ");
        sb_buffer_text(out, player->script.hex);
        add_number(out, " ", (uint64_t)player->api);
        add_number(out, " ", player->budget.instructions);
        add_number(out, " ", player->budget.memory);
        sb_buffer_text(out, "\n");
    }
    if (player->options[0]) {
        add_text(out, "options ", player->options);
    }
    if (player->memory.bytes) {
        sb_buffer_printf(out, "memory %s\n",
                         sb_hash(player->memory.bytes, player->memory.size).hex);
    }
}

void sb_write_canonical(sb_buffer *out, const sb_header *header, const sb_referee *game) {
    add_number(out, "seabattle ", (uint64_t)sb_header_format(header));
    add_text(out, "\nname ", header->variant.name);
    add_text(out, "description ", header->variant.description);
    sb_write_canonical_rules(out, &header->variant.rules);
    if (header->has_seed) {
        add_number(out, "seed ", header->seed);
        sb_buffer_text(out, "\n");
    }
    if (header->in_match) {
        add_text(out, "match ", header->match_id);
        add_number(out, "game ", header->match_game);
        sb_buffer_text(out, "\n");
    }
    add_player(out, "player a ", &header->players[SB_SEAT_A]);
    add_player(out, "player b ", &header->players[SB_SEAT_B]);
    sb_describe_events(out, game, "");
    sb_buffer_text(out, "result ");
    sb_buffer_text(out, sb_result_words(&game->position));
    sb_buffer_text(out, "\n");
}
