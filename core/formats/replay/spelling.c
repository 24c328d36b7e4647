#include "formats/replay/spelling.h"

#include "rules/seal.h"

#include <stdio.h>

static char *put(char *out, const char *text) {
    while (*text) {
        *out++ = *text++;
    }
    return out;
}

static char *put_small_number(char *out, int number) {
    if (number >= 10) {
        *out++ = (char)('0' + number / 10);
    }
    *out++ = (char)('0' + number % 10);
    return out;
}

static char *put_word(char *out, const char *word) {
    *out++ = ' ';
    return put(out, word);
}

static char *put_answer(char *out, const sb_reply *shot) {
    out = put(out, sb_answer_words[shot->answer]);
    if (shot->backfire != SB_UNFIRED) {
        *out++ = '/';
        out = put(out, sb_answer_words[shot->backfire]);
    }
    return out;
}

static char *put_volley(char *out, const sb_reply *shots, int count) {
    for (int i = 0; i < count; i++) {
        out = sb_spell_cell(put(out, i > 0 ? ", " : " "), shots[i].cell);
        *out++ = ' ';
        out = put_answer(out, &shots[i]);
    }
    return out;
}

char *sb_spell_event(char *out, const sb_referee *game, int index) {
    const sb_entry *entry = &game->position.log.entries[index];
    out = put_word(put(out, sb_seat_words[entry->seat]), sb_move_words[entry->kind]);
    switch ((sb_move_kind)entry->kind) {
    case SB_MOVE_PLACE:
    case SB_MOVE_SHOW:
        return sb_spell_layout(put(out, " "), &game->fleets[entry->seat]);
    case SB_MOVE_FIRE:
        return put_volley(out, game->position.log.shots + entry->first_shot, entry->shot_count);
    case SB_MOVE_REVEAL:
        return put_word(out, sb_cell_name(entry->revealed).text);
    case SB_MOVE_FORFEIT:
        return put_word(out, sb_forfeit_words[entry->forfeit]);
    case SB_MOVE_HINT:
    case SB_MOVE_RESIGN:
        break;
    }
    return out;
}

char *sb_spell_fleet(char *out, const sb_ruleset *rules, const char *separator) {
    for (int i = 0; i < rules->ship_count; i++) {
        out = put_small_number(put(out, i > 0 ? separator : ""), rules->fleet[i]);
    }
    return out;
}

sb_name sb_salvo_name(const sb_ruleset *rules) {
    sb_name name = {{0}};
    if (rules->salvo > 0) {
        snprintf(name.text, sizeof name.text, "%d", rules->salvo);
    } else {
        put(name.text, rules->salvo == SB_SALVO_SHIPS ? "ships" : "false");
    }
    return name;
}
