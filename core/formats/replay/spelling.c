#include "formats/replay/spelling.h"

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

static char *put_answer(char *out, const sb_shot *shot) {
    out = put(out, sb_answer_words[shot->answer]);
    if (shot->backfire != SB_UNFIRED) {
        *out++ = '/';
        out = put(out, sb_answer_words[shot->backfire]);
    }
    return out;
}

static char *put_layout(char *out, const sb_layout *layout) {
    for (int i = 0; i < layout->ship_count; i++) {
        out = put_word(out, sb_ship_name(layout->ships[i]).text);
    }
    out = layout->mine_count > 0 ? put_word(out, "mines") : out;
    for (int i = 0; i < layout->mine_count; i++) {
        out = put_word(out, sb_cell_name(layout->mines[i]).text);
    }
    return out;
}

static char *put_volley(char *out, const sb_shot *shots, int count) {
    for (int i = 0; i < count; i++) {
        out = put_word(i > 0 ? put(out, ",") : out, sb_cell_name(shots[i].cell).text);
        *out++ = ' ';
        out = put_answer(out, &shots[i]);
    }
    return out;
}

char *sb_spell_event(char *out, const sb_game *game, int index) {
    const sb_entry *entry = &game->log.entries[index];
    out = put_word(put(out, sb_seat_words[entry->seat]), sb_action_words[entry->kind]);
    switch ((sb_action_kind)entry->kind) {
    case SB_PLACE:
        return put_layout(out, &game->sides[entry->seat].layout);
    case SB_FIRE:
        return put_volley(out, game->log.shots + entry->first_shot, entry->shot_count);
    case SB_REVEAL:
        return put_word(out, sb_cell_name(entry->revealed).text);
    case SB_FORFEIT:
        return put_word(out, sb_forfeit_words[entry->forfeit]);
    case SB_HINT:
    case SB_RESIGN:
        break;
    }
    return out;
}

char *sb_spell_fleet(char *out, const sb_rules *rules, const char *separator) {
    for (int i = 0; i < rules->ship_count; i++) {
        out = put_small_number(put(out, i > 0 ? separator : ""), rules->fleet[i]);
    }
    return out;
}

sb_name sb_answer_name(const sb_shot *shot) {
    sb_name name = {{0}};
    put_answer(name.text, shot);
    return name;
}

sb_name sb_salvo_name(const sb_rules *rules) {
    sb_name name = {{0}};
    if (rules->salvo > 0) {
        snprintf(name.text, sizeof name.text, "%d", rules->salvo);
    } else {
        put(name.text, rules->salvo == SB_SALVO_SHIPS ? "ships" : "false");
    }
    return name;
}
