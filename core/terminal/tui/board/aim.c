#include "tui/board/aim.h"

#include "base/utf8.h"
#include "text/typing.h"

#include <string.h>

static const struct {
    int letter;
    tui_command command;
} letters[] = {{'o', TUI_ODDS},    {'p', TUI_PICK_UP}, {'q', TUI_LEAVE}, {'r', TUI_ROTATE},
               {'s', TUI_SHUFFLE}, {'t', TUI_BEND},    {'u', TUI_UNDO},  {'v', TUI_MIRROR}};

/* The Russian column О, which looks like the first of the letters, is the fourteenth. A variant's
 * own columns may have any letter. */
static bool has_letters(const sb_ruleset *rules) {
    bool unused = rules->width < 14;
    for (size_t i = 0; i < SB_COUNT_OF(letters); i++) {
        const int column = text_column_of(rules, (uint32_t)letters[i].letter);
        unused = unused && (column < 0 || column >= rules->width);
    }
    return unused;
}

tui_keys tui_with_letters(const sb_ruleset *rules, tui_keys keys) {
    /* Someone who types Russian columns has no Latin letters at hand. */
    const bool by_letter = has_letters(rules) && !text_column_name(rules, 0).text[1];
    for (tui_key *entry = keys.entries; by_letter && entry->key; entry++) {
        for (size_t i = 0; i < SB_COUNT_OF(letters); i++) {
            entry->key = (int)letters[i].command == entry->key ? letters[i].letter : entry->key;
        }
    }
    return keys;
}

tui_aim tui_aim_at_centre(const sb_ruleset *rules) {
    return (tui_aim){.rules = rules,
                     .cursor = sb_cell_at((rules->width - 1) / 2, (rules->height - 1) / 2)};
}

static bool typed_in_full(const tui_aim *aim, text_piece *piece) {
    const char *rest = aim->typed;
    if (text_next_ship(aim->rules, &rest, piece) && !text_is_blank(rest)) {
        return text_parse_cell(aim->rules, aim->typed, piece);
    }
    return piece->reading == TEXT_READ_WELL;
}

/* Puts the cursor as near as it can to what has been typed so far. */
static void follow_typing(tui_aim *aim) {
    text_piece piece;
    uint32_t first = 0;
    const size_t size = sb_utf8_decode(aim->typed, strlen(aim->typed), &first);
    sb_cell cell = aim->before_typing;
    if (typed_in_full(aim, &piece)) {
        cell = sb_piece_first(piece.ship);
    } else if (size > 0 && !aim->typed[size] && text_column_of(aim->rules, first) >= 0) {
        cell = sb_cell_at(text_column_of(aim->rules, first), sb_cell_row(cell));
    } else if (strpbrk(aim->typed, "-+")) {
        cell = aim->cursor;
    }
    aim->cursor = sb_on_grid(aim->rules, cell) ? cell : aim->before_typing;
}

static void type(tui_aim *aim, int key) {
    if (!aim->typed[0]) {
        aim->before_typing = aim->cursor;
    }
    tui_field_edit(aim->typed, sizeof aim->typed, key);
    follow_typing(aim);
}

int tui_command_of(const sb_ruleset *rules, int key) {
    for (size_t i = 0; has_letters(rules) && i < SB_COUNT_OF(letters); i++) {
        if ((int)text_lower((uint32_t)key) == letters[i].letter) {
            return (int)letters[i].command;
        }
    }
    return key;
}

static bool is_command(int key) {
    bool found = key == TUI_HELP || key == TUI_CLAIM || key == ' ';
    for (size_t i = 0; i < SB_COUNT_OF(letters); i++) {
        found = found || key == (int)letters[i].command;
    }
    return found;
}

static int take_character(tui_aim *aim, const tui_viewport *viewport, int key) {
    text_piece piece;
    const int letter = aim->last_letter;
    const bool in_full = typed_in_full(aim, &piece);
    const bool separates = key == ',' || key == ';' || (key == ' ' && aim->in_list) ||
                           (key == ' ' && in_full && piece.ship.size > 1);
    const bool is_column = text_column_of(aim->rules, (uint32_t)key) >= 0;
    /* "h 7" is a cell too. */
    aim->last_letter = key == ' ' ? letter : 0;
    aim->in_list = aim->takes_lists && separates;
    if (aim->in_list) {
        return aim->typed[0] ? TUI_NEXT : TUI_NO_KEY;
    }
    if (aim->typed[0] && (!in_full || strpbrk(aim->typed, ",;")) && key != TUI_HELP &&
        key != TUI_CLAIM) {
        type(aim, key);
    } else if (tui_as_arrow(key) != key) {
        aim->typed[0] = '\0';
        aim->last_letter = key;
        tui_grid_steer(aim->rules, viewport, (tui_input){.key = tui_as_arrow(key)}, &aim->cursor);
    } else if (is_command(tui_command_of(aim->rules, key))) {
        return tui_command_of(aim->rules, key);
    } else if (in_full && is_column && aim->takes_lists) {
        tui_input_unread((tui_input){.key = key});
        return TUI_NEXT;
    } else {
        if (in_full && is_column) {
            aim->typed[0] = '\0';
        }
        if (letter && key >= '0' && key <= '9') {
            type(aim, letter);
        }
        type(aim, key);
    }
    return TUI_NO_KEY;
}

int tui_aim_input(tui_aim *aim, const tui_viewport *viewport, tui_input input) {
    if (tui_is_character(input.key)) {
        return take_character(aim, viewport, input.key);
    }
    if (tui_is_deliberate(input.key)) {
        aim->last_letter = 0;
        aim->in_list = false;
    }
    if (aim->typed[0] && (input.key == TUI_BACKSPACE || input.key == TUI_ESCAPE)) {
        if (input.key == TUI_ESCAPE) {
            aim->typed[0] = '\0';
        }
        tui_field_edit(aim->typed, sizeof aim->typed, TUI_BACKSPACE);
        follow_typing(aim);
        return TUI_NO_KEY;
    }
    /* A nudged mouse must not take the aim from someone who is typing. */
    if (input.key == TUI_HOVER && aim->typed[0]) {
        return TUI_NO_KEY;
    }
    const bool clicked = input.key == TUI_CLICK || input.key == TUI_RIGHT_CLICK;
    if (tui_grid_steer(aim->rules, viewport, input, &aim->cursor)) {
        aim->typed[0] = '\0';
        return clicked ? input.key : TUI_NO_KEY;
    }
    return clicked ? TUI_NO_KEY : input.key;
}

bool tui_aim_take(tui_aim *aim, bool ships, sb_piece *target, tui_note *note) {
    text_piece piece = {.ship = sb_one_cell(aim->cursor)};
    const bool as_ship = ships && strpbrk(aim->typed, "-+");
    const bool read = !aim->typed[0] || (as_ship ? typed_in_full(aim, &piece)
                                                 : text_parse_cell(aim->rules, aim->typed, &piece));
    aim->typed[0] = '\0';
    *target = piece.ship;
    if (!read) {
        text_misreading(tui_note_start(note, TUI_BAD), &piece, aim->rules);
        return false;
    }
    if (!sb_piece_on_grid(aim->rules, piece.ship)) {
        const sb_refusal refusal = sb_refusal_off_grid(aim->rules, piece.ship);
        text_refusal(tui_note_start(note, TUI_BAD), aim->rules, &refusal);
        return false;
    }
    return true;
}
