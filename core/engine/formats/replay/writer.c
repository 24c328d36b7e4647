#include "formats/replay/writer.h"

#include "formats/replay/header.h"
#include "formats/variant/variant.h"
#include "formats/yaml/text.h"
#include "rules/fleet.h"

#include <inttypes.h>
#include <string.h>

/* Gathers words, so that the buffer is seldom called. */
typedef struct speller {
    sb_buffer *out;
    const sb_ruleset *rules;
    bool hidden[2]; /* whether the reader lacks the target's fleet, and the shooter's */
    char *end;
    char pending[SB_LONGEST_FLEET + 128];
} speller;

enum { TARGET, SHOOTER, LONGEST_SHOT = 2 * sizeof(sb_name) + 32 };

static void start(speller *line, sb_buffer *out, const sb_ruleset *rules) {
    line->out = out;
    line->rules = rules;
    line->hidden[TARGET] = line->hidden[SHOOTER] = true;
    line->end = line->pending;
    line->pending[0] = '\0';
}

static void flush(speller *line) {
    sb_buffer_add(line->out, line->pending, (size_t)(line->end - line->pending));
    line->end = line->pending;
}

static void put(speller *line, const char *text) {
    char *end = line->end;
    while (*text) {
        *end++ = *text++;
    }
    line->end = end;
}

static void put_word(speller *line, const char *word) {
    *line->end++ = ' ';
    put(line, word);
}

/* Starts an item of a list, with room for the longest. */
static void start_item(speller *line, const char *separator) {
    if (line->end + LONGEST_SHOT > line->pending + sizeof line->pending) {
        flush(line);
    }
    put(line, separator);
}

/* What follows from a known fleet, or from the marks, is left out. */
static void put_ship(speller *line, const sb_reply *shot, bool hidden) {
    const sb_ruleset *rules = line->rules;
    const bool cells = hidden && shot->ship.size > 0 && sb_sunk_cells_need_saying(rules);
    const bool label = shot->label != SB_NO_KIND &&
                       (rules->tells != SB_TELLS_CELLS ||
                        (hidden && sb_size_is_shared(rules, rules->kinds[shot->label].size)));
    if (cells || label) {
        put(line, " (");
        line->end = cells ? sb_spell_piece(line->end, shot->ship) : line->end;
        put(line, cells && label ? " " : "");
        put(line, label ? sb_label_name(rules, shot->label).text : "");
        put(line, ")");
    }
}

static void put_answer(speller *line, const sb_reply *shot) {
    const bool backfires =
        shot->answer == SB_MINE && shot->backfire != SB_UNFIRED && shot->backfire != SB_UNANSWERED;
    put_word(line, shot->answer == SB_UNANSWERED ? "?" : sb_answer_words[shot->answer]);
    if (backfires) {
        put(line, "/");
        put(line, sb_answer_words[shot->backfire]);
    }
    if (shot->label != SB_NO_KIND || shot->ship.size > 0) {
        put_ship(line, shot, line->hidden[backfires ? SHOOTER : TARGET]);
    }
}

static void put_shots(speller *line, const sb_reply *shots, int count) {
    bool pools = false;
    for (int i = 0; i < count; i++) {
        start_item(line, i > 0 ? ", " : "");
        pools |= shots[i].pooled;
        line->end = sb_spell_cell(line->end, shots[i].cell);
        if (!shots[i].pooled) {
            put_answer(line, &shots[i]);
        }
    }
    const char *separator = " =";
    for (int i = 0; pools && i < count; i++) {
        if (shots[i].pooled) {
            start_item(line, separator);
            put_answer(line, &shots[i]);
            separator = ",";
        }
    }
}

/* All but a volley's cells. `proof` is the seal when placing, and the salt when showing. */
static void put_move(speller *line, const sb_entry *entry, const sb_fleet *fleet,
                     const sb_hex *proof) {
    put(line, sb_move_words[entry->kind]);
    if (entry->kind == SB_MOVE_PLACE && entry->secrecy != SB_RECORDED) {
        put(line, entry->secrecy == SB_HIDDEN ? " hidden" : " sealed ");
        put(line, entry->secrecy == SB_HIDDEN ? "" : proof->hex);
    } else if (entry->kind == SB_MOVE_PLACE || entry->kind == SB_MOVE_SHOW) {
        put(line, " ");
        line->end = sb_spell_layout(line->end, fleet);
        if (entry->kind == SB_MOVE_SHOW && proof->hex[0]) {
            put(line, " salt ");
            put(line, proof->hex);
        }
    } else if (entry->kind == SB_MOVE_REVEAL) {
        put_word(line, sb_cell_name(entry->revealed).text);
    } else if (entry->kind == SB_MOVE_FORFEIT) {
        put_word(line, sb_forfeit_words[entry->forfeit]);
    } else if (entry->kind == SB_MOVE_FIRE) {
        put(line, " ");
    }
}

static void put_event(speller *line, const sb_referee *game, int index, const bool withheld[2]) {
    const sb_position *position = &game->position;
    const sb_entry *entry = &position->log.entries[index];
    const sb_seat seat = (sb_seat)entry->seat;
    const sb_seat other = sb_other_seat(seat);
    if (entry->kind == SB_MOVE_FIRE) {
        line->hidden[TARGET] = withheld[other] || position->secrecy[other] != SB_RECORDED;
        line->hidden[SHOOTER] = withheld[seat] || position->secrecy[seat] != SB_RECORDED;
        line->end = (char *)memcpy(line->end, seat == SB_SEAT_A ? "a fires " : "b fires ", 8) + 8;
        put_shots(line, position->log.shots + entry->first_shot, entry->shot_count);
        return;
    }
    sb_entry told = *entry;
    told.secrecy = withheld[seat] && told.secrecy == SB_RECORDED ? SB_HIDDEN : told.secrecy;
    flush(line);
    put(line, seat == SB_SEAT_A ? "a " : "b ");
    put_move(line, &told, sb_referee_layout(game, entry),
             told.kind == SB_MOVE_SHOW ? &game->salts[seat] : &game->seals[seat]);
}

static const bool neither[2];

void sb_describe_event_withholding(sb_buffer *out, const sb_referee *game, int index,
                                   const bool withheld[2]) {
    speller line;
    start(&line, out, &game->position.rules);
    put_event(&line, game, index, withheld);
    flush(&line);
}

void sb_describe_event(sb_buffer *out, const sb_referee *game, int index) {
    sb_describe_event_withholding(out, game, index, neither);
}

/* The events from `first` on, each after `lead`, which is short, and with a line end. */
static void describe_events(sb_buffer *out, const sb_referee *game, int first, const char *lead) {
    speller line;
    start(&line, out, &game->position.rules);
    for (int i = first; i < sb_referee_event_count(game); i++) {
        start_item(&line, lead);
        put_event(&line, game, i, neither);
        *line.end++ = '\n';
    }
    flush(&line);
}

void sb_describe_action(sb_buffer *out, const sb_move *move) {
    const sb_entry entry = {.kind = (uint8_t)move->kind,
                            .secrecy = (uint8_t)move->secrecy,
                            .forfeit = move->kind == SB_MOVE_FORFEIT ? (uint8_t)move->forfeit : 0,
                            .revealed = move->kind == SB_MOVE_REVEAL ? move->revealed : 0};
    speller line;
    start(&line, out, NULL);
    put_move(&line, &entry, &move->layout, &move->proof);
    for (int i = 0; move->kind == SB_MOVE_FIRE && i < move->volley.count; i++) {
        start_item(&line, i > 0 ? ", " : "");
        line.end = sb_spell_cell(line.end, move->volley.cells[i]);
    }
    flush(&line);
}

void sb_describe_answers(sb_buffer *out, const sb_ruleset *rules, const sb_reply *claims,
                         int count) {
    speller line;
    start(&line, out, rules);
    put_shots(&line, claims, count);
    flush(&line);
}

const char *sb_result_words(const sb_position *position) {
    return sb_result_names[position->result];
}

/* ---- The canonical form, as docs/replay-format.md defines it ---- */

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
    sb_buffer_text(out, player->is_program ? "program\n" : "");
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
    describe_events(out, game, 0, "");
    sb_buffer_text(out, "result ");
    sb_buffer_text(out, sb_result_words(&game->position));
    sb_buffer_text(out, "\n");
}

/* ---- The file ---- */

void sb_write_events(sb_buffer *out, const sb_header *header, const sb_referee *game, int first) {
    describe_events(out, game, first, "  - ");
    if (!sb_position_is_finished(&game->position)) {
        return;
    }
    sb_buffer form = {0};
    sb_write_canonical(&form, header, game);
    out->failed |= form.failed;
    sb_write_notes(out, header->notes, &header->variant.rules);
    if (header->report && sb_header_format(header) >= 3) {
        sb_buffer_text(out, "report: ");
        sb_write_block(out, header->report, strlen(header->report), "  ");
    }
    sb_buffer_printf(out, "result: %s\ndigest: %s\n", sb_result_words(&game->position),
                     sb_hash(sb_buffer_string(&form), form.size).hex);
    sb_buffer_free(&form);
}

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

void sb_write_game(sb_buffer *out, const sb_header *header, const sb_referee *game) {
    sb_write_header(out, header);
    sb_write_events(out, header, game, 0);
}
