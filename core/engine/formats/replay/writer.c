#include "formats/replay/writer.h"

#include <inttypes.h>
#include <string.h>

/* Events are spelt straight into the buffer. Each put function returns the end of what it wrote. */
enum { LONGEST_SHOT = 2 * sizeof(sb_name) + 32, LONGEST_OTHER = SB_LONGEST_FLEET + 128 };

static char *room_for(sb_buffer *out, int shots) {
    return sb_buffer_room(out, LONGEST_OTHER + (size_t)shots * LONGEST_SHOT);
}

/* As stpcpy, but quicker for a word. */
static char *put(char *end, const char *text) {
    while (*text) {
        *end++ = *text++;
    }
    return end;
}

/* `hidden`: whether the reader lacks the target's fleet, and the shooter's. What follows from a
 * known fleet, or from the marks, is left out. */
static char *put_answer(char *end, const sb_ruleset *rules, const bool hidden[2],
                        const sb_reply *shot) {
    const bool backfires =
        shot->answer == SB_MINE && shot->backfire != SB_UNFIRED && shot->backfire != SB_UNANSWERED;
    const bool cells = shot->ship.size > 0 && hidden[backfires] && sb_sunk_cells_need_saying(rules);
    const bool label =
        shot->label != SB_NO_KIND &&
        (rules->tells != SB_TELLS_CELLS ||
         (hidden[backfires] && sb_size_is_shared(rules, rules->kinds[shot->label].size)));
    end = put(put(end, " "), sb_answer_words[shot->answer]);
    end = backfires ? put(put(end, "/"), sb_answer_words[shot->backfire]) : end;
    end = cells ? sb_spell_piece(put(end, " ("), shot->ship) : end;
    end = label ? put(put(end, cells ? " " : " ("), sb_label_name(rules, shot->label).text) : end;
    return cells || label ? put(end, ")") : end;
}

static char *put_shots(char *end, const sb_ruleset *rules, const bool hidden[2],
                       const sb_reply *shots, int count) {
    for (int i = 0; i < count; i++) {
        end = sb_spell_cell(i > 0 ? put(end, ", ") : end, shots[i].cell);
        end = shots[i].pooled ? end : put_answer(end, rules, hidden, &shots[i]);
    }
    for (int i = 0, pooled = 0; rules->totals && i < count; i++) {
        if (shots[i].pooled) {
            end = put_answer(put(end, pooled++ > 0 ? "," : " ="), rules, hidden, &shots[i]);
        }
    }
    return end;
}

static char *put_move(char *end, const sb_move *move) {
    end = put(end, sb_move_words[move->kind]);
    if (move->kind == SB_MOVE_PLACE && move->secrecy != SB_RECORDED) {
        return move->secrecy == SB_HIDDEN ? put(end, " hidden")
                                          : put(put(end, " sealed "), move->proof.hex);
    }
    if (move->kind == SB_MOVE_PLACE || move->kind == SB_MOVE_SHOW) {
        end = sb_spell_layout(put(end, " "), &move->layout);
        return move->kind == SB_MOVE_SHOW && move->proof.hex[0]
                   ? put(put(end, " salt "), move->proof.hex)
                   : end;
    }
    for (int i = 0; move->kind == SB_MOVE_FIRE && i < move->volley.count; i++) {
        end = sb_spell_cell(put(end, i > 0 ? ", " : " "), move->volley.cells[i]);
    }
    return move->kind == SB_MOVE_REVEAL    ? sb_spell_cell(put(end, " "), move->revealed)
           : move->kind == SB_MOVE_FORFEIT ? put(put(end, " "), sb_forfeit_words[move->forfeit])
                                           : end;
}

static char *put_event(char *end, const sb_referee *game, int index, const bool withheld[2]) {
    const sb_position *position = &game->position;
    const sb_entry *entry = &position->log.entries[index];
    const sb_seat seat = (sb_seat)entry->seat;
    const sb_seat other = sb_other_seat(seat);
    *end++ = sb_seat_words[seat][0];
    if (entry->kind == SB_MOVE_FIRE) {
        const bool hidden[] = {withheld[other] || position->secrecy[other] != SB_RECORDED,
                               withheld[seat] || position->secrecy[seat] != SB_RECORDED};
        static const char verb[] = " fires ";
        memcpy(end, verb, sizeof verb);
        return put_shots(end + strlen(verb), &position->rules, hidden,
                         position->log.shots + entry->first_shot, entry->shot_count);
    }
    sb_played_move event;
    sb_referee_event(game, index, &event);
    if (withheld[seat] && event.action.secrecy == SB_RECORDED) {
        event.action.secrecy = SB_HIDDEN;
    }
    return put_move(put(end, " "), &event.action);
}

static const bool neither[2];

void sb_describe_event_withholding(sb_buffer *out, const sb_referee *game, int index,
                                   const bool withheld[2]) {
    char *end = room_for(out, game->position.log.entries[index].shot_count);
    if (end) {
        sb_buffer_end_at(out, put_event(end, game, index, withheld));
    }
}

void sb_describe_event(sb_buffer *out, const sb_referee *game, int index) {
    sb_describe_event_withholding(out, game, index, neither);
}

/* The events from `first` on, each after `lead`, which is short, and with a line end. */
static void describe_events(sb_buffer *out, const sb_referee *game, int first, const char *lead) {
    const sb_log *log = &game->position.log;
    for (char *end;
         first < log->entry_count && (end = room_for(out, log->entries[first].shot_count));) {
        sb_buffer_end_at(out, put(put_event(put(end, lead), game, first++, neither), "\n"));
    }
}

void sb_describe_action(sb_buffer *out, const sb_move *move) {
    char *end = room_for(out, move->kind == SB_MOVE_FIRE ? move->volley.count : 0);
    if (end) {
        sb_buffer_end_at(out, put_move(end, move));
    }
}

void sb_describe_answers(sb_buffer *out, const sb_ruleset *rules, const sb_reply *claims,
                         int count) {
    char *end = room_for(out, count);
    if (end) {
        sb_buffer_end_at(out, put_shots(end, rules, (bool[]){true, true}, claims, count));
    }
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
    sb_auto_buffer form = {0};
    sb_write_canonical(&form, header, game);
    out->failed |= form.failed;
    sb_write_notes(out, header->notes, &header->variant.rules);
    if (header->report && sb_header_format(header) >= 3) {
        sb_buffer_text(out, "report: ");
        sb_write_block(out, header->report, strlen(header->report), "  ");
    }
    sb_buffer_printf(out, "result: %s\ndigest: %s\n", sb_result_words(&game->position),
                     sb_hash(sb_buffer_string(&form), form.size).hex);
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
