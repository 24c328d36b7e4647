#include "tui/board/aim.h"

#include "base/utf8.h"
#include "text/typing.h"

#include <string.h>

/* The first commands have these letters. */
static const char letters[] = "opqrstuv";
static const char commands[] = {TUI_ODDS, TUI_PICK_UP, TUI_LEAVE, TUI_ROTATE, TUI_SHUFFLE, TUI_BEND,
                                TUI_UNDO, TUI_MIRROR,  TUI_HELP,  TUI_CLAIM,  ' '};

/* The Russian column О, which looks like the first of the letters, is the fourteenth. A variant's
 * own columns may have any letter. */
static bool has_letters(const sb_ruleset *rules) {
    bool unused = rules->width < 14;
    for (const char *letter = letters; *letter; letter++) {
        const int column = text_column_of(rules, (uint32_t)*letter);
        unused = unused && (column < 0 || column >= rules->width);
    }
    return unused;
}

/* Where `key` is among the first `count` of `keys`; or NULL. */
static const char *find_key(const char *keys, size_t count, int key) {
    return key < 0x80 ? memchr(keys, key, count) : NULL;
}

tui_keys tui_with_letters(const sb_ruleset *rules, tui_keys keys) {
    /* Someone who types Russian columns has no Latin letters at hand. */
    const bool by_letter = has_letters(rules) && !text_column_name(rules, 0).text[1];
    for (tui_key *entry = keys.entries; by_letter && entry->key; entry++) {
        const char *command = find_key(commands, strlen(letters), entry->key);
        entry->key = command ? letters[command - commands] : entry->key;
    }
    return keys;
}

int tui_command_of(const sb_ruleset *rules, int key) {
    const char *letter = find_key(letters, strlen(letters), (int)text_lower((uint32_t)key));
    return letter && has_letters(rules) ? commands[letter - letters] : key;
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

/* Edits what is typed, and puts the cursor as near as it can to that. */
static void type(tui_aim *aim, int key) {
    aim->before_typing = aim->typed[0] ? aim->before_typing : aim->cursor;
    tui_field_edit(aim->typed, sizeof aim->typed, key);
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
    } else if (find_key(commands, sizeof commands, tui_command_of(aim->rules, key))) {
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
        type(aim, input.key == TUI_ESCAPE ? TUI_CONTROL_U : TUI_BACKSPACE);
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

bool tui_aim_take(tui_aim *aim, bool ships, sb_piece *target) {
    text_piece piece = {.ship = sb_one_cell(aim->cursor)};
    const bool as_ship = ships && strpbrk(aim->typed, "-+");
    const bool read = !aim->typed[0] || (as_ship ? typed_in_full(aim, &piece)
                                                 : text_parse_cell(aim->rules, aim->typed, &piece));
    aim->typed[0] = '\0';
    *target = piece.ship;
    if (!read) {
        text_misreading(tui_note_start(TUI_BAD), &piece, aim->rules);
        return false;
    }
    if (!sb_piece_on_grid(aim->rules, piece.ship)) {
        const sb_refusal refusal = sb_refusal_off_grid(aim->rules, piece.ship);
        text_refusal(tui_note_start(TUI_BAD), aim->rules, &refusal);
        return false;
    }
    return true;
}
