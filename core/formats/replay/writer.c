#include "formats/replay/writer.h"

#include "formats/replay/digest.h"
#include "formats/replay/spelling.h"
#include "formats/yaml/quoting.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void start_line(sb_buffer *out, const char *indent, const char *key) {
    sb_buffer_text(out, indent);
    sb_buffer_text(out, key);
}

static void write_line(sb_buffer *out, const char *indent, const char *key, const char *value) {
    start_line(out, indent, key);
    sb_buffer_text(out, value);
    sb_buffer_text(out, "\n");
}

void sb_write_variant(sb_buffer *out, const sb_named_rules *variant, const char *indent) {
    const sb_ruleset *rules = &variant->rules;
    char value[4 * SB_MAX_SHIPS + 8];
    start_line(out, indent, "name: ");
    sb_write_text(out, variant->name);
    sb_buffer_text(out, "\n");
    start_line(out, indent, "description: ");
    sb_write_text(out, variant->description);
    sb_buffer_text(out, "\n");
    snprintf(value, sizeof value, "%dx%d", rules->width, rules->height);
    write_line(out, indent, "grid: ", value);
    stpcpy(sb_spell_fleet(value, rules, ", "), "]");
    write_line(out, indent, "fleet: [", value);
    write_line(out, indent, "touching: ", sb_touching_words[rules->touching]);
    write_line(out, indent, "salvo: ", sb_salvo_name(rules).text);
    write_line(out, indent, "shoot_again: ", rules->shoot_again ? "true" : "false");
    snprintf(value, sizeof value, "{count: %d, effect: %s}", rules->mine_count,
             sb_mine_effect_words[rules->mine_effect]);
    write_line(out, indent, "mines: ", value);
}

/* One line in braces, unless there is a source to hold. */
static void write_player(sb_buffer *out, sb_seat seat, const sb_entrant *player) {
    const bool embeds = player->scripted && player->source.text;
    const char *gap = embeds ? "\n    " : ", ";
    start_line(out, "  ", sb_seat_words[seat]);
    sb_buffer_text(out, embeds ? ":\n    name: " : ": {name: ");
    sb_write_text(out, player->name);
    if (player->scripted) {
        sb_buffer_printf(
            out, "%sscript: %s%sapi: %d%sbudget: {instructions: %" PRIu64 ", memory: %" PRIu64 "}",
            gap, player->script.hex, gap, player->api, gap, player->budget.instructions,
            player->budget.memory);
    }
    sb_buffer_text(out, embeds ? "\n    source: " : "}\n");
    if (embeds) {
        sb_write_block(out, player->source.text, player->source.size, "      ");
    }
}

void sb_write_header(sb_buffer *out, const sb_header *header) {
    sb_buffer_printf(out, "---\nseabattle: %d\nvariant:\n", SB_FORMAT_VERSION);
    sb_write_variant(out, &header->variant, "  ");
    if (header->has_seed) {
        sb_buffer_printf(out, "seed: %" PRIu64 "\n", header->seed);
    }
    if (header->in_match) {
        sb_buffer_text(out, "match: {id: ");
        sb_write_text(out, header->match_id);
        sb_buffer_printf(out, ", game: %" PRIu64 "}\n", header->match_game);
    }
    sb_buffer_text(out, "players:\n");
    write_player(out, SB_SEAT_A, &header->players[SB_SEAT_A]);
    write_player(out, SB_SEAT_B, &header->players[SB_SEAT_B]);
    sb_buffer_text(out, "events:\n");
}

void sb_write_event(sb_buffer *out, const sb_referee *game, int index) {
    char line[SB_LONGEST_EVENT];
    char *end = sb_spell_event(stpcpy(line, "  - "), game, index);
    *end++ = '\n';
    sb_buffer_add(out, line, (size_t)(end - line));
}

void sb_write_ending(sb_buffer *out, const sb_header *header, const sb_referee *game) {
    write_line(out, "result: ", sb_seat_words[game->position.winner], " wins");
    write_line(out, "", "digest: ", sb_game_digest(header, game).hex);
}

void sb_write_game(sb_buffer *out, const sb_header *header, const sb_referee *game) {
    sb_write_header(out, header);
    for (int i = 0; i < sb_referee_event_count(game); i++) {
        sb_write_event(out, game, i);
    }
    if (game->position.phase == SB_OVER) {
        sb_write_ending(out, header, game);
    }
}

void sb_describe_event(sb_buffer *out, const sb_referee *game, int index) {
    char words[SB_LONGEST_EVENT];
    sb_buffer_add(out, words, (size_t)(sb_spell_event(words, game, index) - words));
}
