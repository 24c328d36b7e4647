#include "formats/replay/digest.h"

#include "base/error.h"
#include "formats/replay/spelling.h"
#include "formats/yaml/quoting.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { DIGEST_BYTES = 32, BATCH = 4096 };

/* Hashes in batches. Between lines there is always room for the longest. */
typedef struct hasher {
    crypto_generichash_state state;
    char *end;
    char pending[BATCH + SB_LONGEST_EVENT];
} hasher;

static void flush(hasher *form) {
    crypto_generichash_update(&form->state, (const unsigned char *)form->pending,
                              (size_t)(form->end - form->pending));
    form->end = form->pending;
}

static void end_line(hasher *form) {
    *form->end++ = '\n';
    if (form->end - form->pending >= BATCH) {
        flush(form);
    }
}

static void add_line(hasher *form, const char *pattern, ...) SB_PRINTF(2, 3);
static void add_line(hasher *form, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    form->end += vsnprintf(form->end, SB_LONGEST_EVENT, pattern, arguments);
    va_end(arguments);
    end_line(form);
}

/* The length comes first, so that no text can pass for the lines after it. */
static void add_text(hasher *form, const char *key, const char *text) {
    char mended[SB_MAX_DESCRIPTION + 1];
    add_line(form, "%s %zu:%s", key, strlen(text), sb_mend_utf8(text, mended));
}

static void add_variant(hasher *form, const sb_named_rules *variant) {
    const sb_ruleset *rules = &variant->rules;
    add_text(form, "name", variant->name);
    add_text(form, "description", variant->description);
    add_line(form, "grid %dx%d", rules->width, rules->height);
    form->end = sb_spell_fleet(stpcpy(form->end, "fleet "), rules, " ");
    end_line(form);
    add_line(form, "touching %s\nsalvo %s\nshoot_again %s\nmines %d %s",
             sb_touching_words[rules->touching], sb_salvo_name(rules).text,
             rules->shoot_again ? "true" : "false", rules->mine_count,
             sb_mine_effect_words[rules->mine_effect]);
}

static void add_header(hasher *form, const sb_header *header) {
    add_line(form, "seabattle %d", SB_FORMAT_VERSION);
    add_variant(form, &header->variant);
    if (header->has_seed) {
        add_line(form, "seed %" PRIu64, header->seed);
    }
    if (header->in_match) {
        add_text(form, "match", header->match_id);
        add_line(form, "game %" PRIu64, header->match_game);
    }
    for (int seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const sb_entrant *player = &header->players[seat];
        add_text(form, seat == SB_SEAT_A ? "player a" : "player b", player->name);
        if (player->scripted) {
            add_line(form, "script %s %d %" PRIu64 " %" PRIu64, player->script.hex, player->api,
                     player->budget.instructions, player->budget.memory);
        }
    }
}

sb_hex sb_game_digest(const sb_header *header, const sb_referee *game) {
    hasher form;
    form.end = form.pending;
    crypto_generichash_init(&form.state, NULL, 0, DIGEST_BYTES);
    add_header(&form, header);
    for (int i = 0; i < sb_referee_event_count(game); i++) {
        form.end = sb_spell_event(form.end, game, i);
        end_line(&form);
    }
    add_line(&form, "result %s wins", sb_seat_words[game->position.winner]);
    flush(&form);
    unsigned char hash[DIGEST_BYTES];
    crypto_generichash_final(&form.state, hash, sizeof hash);
    return sb_hex_of(hash);
}
