/* Typed pieces are respelt in Latin, and left to the scanner that reads files. */
#include "text/typing.h"
#include "rules/notation.h"

#include "base/utf8.h"
#include "rules/grid.h"
#include "rules/letters.h"
#include "text/cells.h"
#include "text/text.h"
#include "text/words.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_PIECE = 160, NO_BREAK_SPACE = 0xA0, REPLACEMENT = 0xFFFD };

/* Returns the bytes of the first character: 0 at the end, and 1 for a broken one. */
static size_t peek(const char *text, uint32_t *character) {
    const size_t size = sb_utf8_decode(text, strnlen(text, 4), character);
    if (size == 0) {
        *character = *text ? REPLACEMENT : 0;
        return *text ? 1 : 0;
    }
    return size;
}

static bool is_space(uint32_t character) {
    return character == ' ' || character == '\t' || character == NO_BREAK_SPACE;
}

/* The bytes of the separator that `text` starts with, or 0. Dictation ends words with a stop. */
static size_t separator_size(const char *text) {
    uint32_t character = 0;
    const size_t size = peek(text, &character);
    const bool full_stop = character == '.' && (text[1] == '\0' || text[1] == ' ');
    const bool mark = character > 0 && character < 0x80 && strchr(",;()=/", (int)character);
    return is_space(character) || mark || full_stop ? size : 0;
}

static const char *skip_separators(const char *text) {
    while (separator_size(text) > 0) {
        text += separator_size(text);
    }
    return text;
}

static const char *end_of_word(const char *text) {
    for (uint32_t character = 0; *text && separator_size(text) == 0;) {
        text += peek(text, &character);
    }
    return text;
}

bool text_is_blank(const char *text) {
    return *skip_separators(text) == '\0';
}

/* Where `word`, which ends at a '|', ends in `text`; NULL if `text` starts with something else. */
static const char *match_word(const char *text, const char *word) {
    while (*word && *word != '|') {
        uint32_t typed = 0;
        uint32_t wanted = 0;
        text += peek(text, &typed);
        word += peek(word, &wanted);
        if (sb_capital(typed) != sb_capital(wanted)) {
            return NULL;
        }
    }
    if (*text == ':') {
        return text + 1;
    }
    return end_of_word(text) == text ? text : NULL;
}

static bool next_is_among(const char **text, const char *words) {
    const char *start = skip_separators(*text);
    for (const char *word = words; word; word = strchr(word, '|')) {
        word += *word == '|';
        const char *end = match_word(start, word);
        if (end) {
            *text = end;
            return true;
        }
    }
    return false;
}

bool text_next_is(const char **text, const char *words) {
    return next_is_among(text, words) || next_is_among(text, text_translate_in("typed", words));
}

bool text_next_is_mines(const char **text) {
    /* TRANSLATORS: Texts in the context "typed" are lower case, with '|' between spellings. */
    return text_next_is(text, NC_("typed", "mines|mine"));
}

/* "3", or "3-палубный". 0 if no size comes next. */
static int next_size(const char **text) {
    static const char *const words[] = {NC_("typed", "one"),   NC_("typed", "two"),
                                        NC_("typed", "three"), NC_("typed", "four"),
                                        NC_("typed", "five"),  NC_("typed", "six")};
    for (size_t i = 0; i < SB_COUNT_OF(words); i++) {
        if (text_next_is(text, words[i])) {
            return (int)i + 1;
        }
    }
    const char *start = skip_separators(*text);
    const size_t digits = strspn(start, "0123456789");
    if (digits == 0 || digits > 2 ||
        (start[digits] != '-' && end_of_word(start) != start + digits)) {
        return 0;
    }
    *text = end_of_word(start);
    return (int)strtol(start, NULL, 10);
}

int text_next_label(const sb_ruleset *rules, const char **text) {
    const char *start = *text;
    const char *after_size = start;
    const int size = next_size(&after_size);
    int found = SB_NO_KIND;
    /* The longest name wins, and a size stands for a named ship if it can be no other. */
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        const sb_kind *ship = &rules->kinds[kind];
        const char *end = start;
        if (ship->name[0] && !next_is_among(&end, ship->name)) {
            next_is_among(&end, text_kind_name(rules, kind).text);
        }
        if (end == start && ship->size == size &&
            (!ship->name[0] || !sb_size_is_shared(rules, size))) {
            end = after_size;
        }
        if (end > *text) {
            *text = end;
            found = ship->label;
        }
    }
    return found;
}

/* The start of a text, a byte for each character. */
typedef struct respelling {
    char latin[LONGEST_PIECE + 1];
    const char *source[LONGEST_PIECE + 1]; /* where each character was typed */
    size_t size;
    size_t first_foreign; /* the first letter of the other alphabet, or past `size` */
} respelling;

static bool is_foreign(const sb_ruleset *rules, uint32_t character) {
    const uint32_t letter = text_lower(character);
    const bool cyrillic = letter >= U'а' && letter <= U'ё';
    return text_column_of(rules, letter) < 0 &&
           ((letter >= 'a' && letter <= 'z') ||
            (cyrillic && (rules->columns[0] || text_column_of(rules, 'a') == 0)));
}

static char respell_character(const sb_ruleset *rules, uint32_t character) {
    const int column = text_column_of(rules, character);
    if (column >= 0 || is_foreign(rules, character)) {
        return (char)('a' + (column >= 0 ? column : 0));
    }
    if (character == U'–' || character == U'—') {
        return '-';
    }
    return (char)(is_space(character) ? ' ' : character < 0x80 ? character : '?');
}

/* In "b-8" it joins a letter to its number; in "7b-7d" it joins two ends. */
static void drop_hyphens_within_cells(char *latin) {
    for (char *at = latin; *latin >= 'a' && *at; at++) {
        char *next = at + 1 + strspn(at + 1, " ");
        if (*at >= 'a' && *at <= 'z' && *next == '-') {
            *next = ' ';
        }
    }
}

static void respell(const sb_ruleset *rules, const char *text, respelling *out) {
    *out = (respelling){.first_foreign = LONGEST_PIECE};
    for (; *text && out->size < LONGEST_PIECE; out->size++) {
        uint32_t character = 0;
        out->source[out->size] = text;
        text += peek(text, &character);
        out->latin[out->size] = respell_character(rules, character);
        if (is_foreign(rules, character) && out->size < out->first_foreign) {
            out->first_foreign = out->size;
        }
    }
    out->source[out->size] = text;
    drop_hyphens_within_cells(out->latin);
}

/* The length of two cells with a dash between them, or 0. */
static size_t scan_two_ends(const char *latin) {
    sb_cell cell = 0;
    size_t at = sb_scan_cell(latin, strlen(latin), &cell);
    at += strspn(latin + at, " ");
    if (at == 0 || latin[at] != '-') {
        return 0;
    }
    at += 1 + strspn(latin + at + 1, " ");
    const size_t second = sb_scan_cell(latin + at, strlen(latin + at), &cell);
    return second > 0 ? at + second : 0;
}

/* The length of a letter and any number, in either order, or 0. */
static size_t scan_any_row(const char *latin) {
    static const char digits[] = "0123456789";
    const bool letter_first = *latin >= 'a' && *latin <= 'z';
    const size_t number = letter_first ? 1 + strspn(latin + 1, " ") : 0;
    const size_t end = number + strspn(latin + number, digits);
    if (end == number) {
        return 0;
    }
    return letter_first ? end : latin[end] >= 'a' && latin[end] <= 'z' ? end + 1 : 0;
}

static bool is_whole_words(const respelling *spelt, size_t size) {
    return size > 0 && end_of_word(spelt->source[size]) == spelt->source[size];
}

/* Returns where the piece ends. */
static const char *read_piece(const sb_ruleset *rules, const char *text, text_piece *piece) {
    respelling spelt;
    respell(rules, text, &spelt);
    const size_t ship = sb_scan_ship(spelt.latin, spelt.size, &piece->ship);
    const size_t sizes[] = {ship, scan_two_ends(spelt.latin), scan_any_row(spelt.latin)};
    sb_cell cell = 0;
    const text_reading readings[] = {
        TEXT_READ_WELL, TEXT_READ_CROOKED,
        sb_scan_cell(spelt.latin, spelt.size, &cell) ? TEXT_READ_NONSENSE : TEXT_READ_NO_SUCH_ROW};
    for (size_t i = 0; i < SB_COUNT_OF(sizes); i++) {
        if (is_whole_words(&spelt, sizes[i])) {
            piece->reading =
                spelt.first_foreign < sizes[i] ? TEXT_READ_OTHER_ALPHABET : readings[i];
            return spelt.source[sizes[i]];
        }
    }
    const size_t first = sb_scan_cell(spelt.latin, spelt.size, &cell);
    piece->reading =
        first > 0 && spelt.latin[first] == '+' ? TEXT_READ_NOT_JOINED : TEXT_READ_NONSENSE;
    return end_of_word(text);
}

bool text_next_ship(const sb_ruleset *rules, const char **text, text_piece *piece) {
    const char *start = skip_separators(*text);
    *piece = (text_piece){.reading = TEXT_READ_NONSENSE};
    if (!*start) {
        return false;
    }
    *text = read_piece(rules, start, piece);
    /* Longer than piece->typed, so that the cut falls between characters. */
    char typed[sizeof piece->typed + 8] = "";
    const size_t size = (size_t)(*text - start);
    memcpy(typed, start, size < sizeof typed ? size : sizeof typed - 1);
    sb_printable(typed, piece->typed, sizeof piece->typed);
    return true;
}

bool text_next_cell(const sb_ruleset *rules, const char **text, text_piece *piece) {
    if (!text_next_ship(rules, text, piece)) {
        return false;
    }
    if (piece->reading == TEXT_READ_CROOKED ||
        (piece->reading == TEXT_READ_WELL && piece->ship.size > 1)) {
        piece->reading = TEXT_READ_NOT_ONE_CELL;
    }
    return true;
}

/* Neither a boat nor a mine is what a single cell can be. */
bool text_wants_a_longer_ship(const sb_ruleset *rules, const sb_fleet *fleet) {
    uint8_t sizes[SB_MAX_SHIPS];
    const int count = sb_fleet_check_part(rules, fleet, &(sb_refusal){0})
                          ? sb_fleet_missing(rules, fleet, sizes)
                          : 0;
    return count > 0 && sizes[count - 1] > 1;
}

/* Takes the other end, or each cell that follows on from the last. */
static void lengthen(const sb_ruleset *rules, const char **text, sb_piece *ship) {
    const sb_cell start = sb_piece_first(*ship);
    text_piece next;
    sb_piece longer;
    for (const char *rest = *text;
         text_next_cell(rules, &rest, &next) && next.reading == TEXT_READ_WELL &&
         sb_piece_between(start, sb_piece_first(next.ship), &longer) && longer.size > 1 &&
         (ship->size == 1 ||
          (longer.size == ship->size + 1 && (longer.width > 1) == (ship->width > 1)));
         *text = rest) {
        const bool by_its_ends = longer.size > ship->size + 1;
        *ship = longer;
        if (by_its_ends) {
            *text = rest;
            return;
        }
    }
}

bool text_next_ship_for(const sb_ruleset *rules, const sb_fleet *fleet, const char **text,
                        text_piece *piece) {
    const char *start = *text;
    if (!text_next_ship(rules, text, piece)) {
        return false;
    }
    const int label = piece->reading == TEXT_READ_NONSENSE ? text_next_label(rules, &start) : 0;
    if (rules->kinds[label].name[0] && !text_is_blank(start)) {
        *text = start;
        text_next_ship(rules, text, piece);
    }
    if (piece->reading == TEXT_READ_WELL && piece->ship.size == 1 &&
        text_wants_a_longer_ship(rules, fleet)) {
        lengthen(rules, text, &piece->ship);
    }
    piece->ship.kind = (uint8_t)(rules->kinds[label].name[0] ? label : SB_NO_KIND);
    return true;
}

bool text_parse_cell(const sb_ruleset *rules, const char *text, text_piece *piece) {
    const char *rest = text;
    if (text_next_cell(rules, &rest, piece) && piece->reading == TEXT_READ_WELL &&
        !text_is_blank(rest)) {
        piece->reading = TEXT_READ_NOT_ONE_CELL;
        sb_printable(text, piece->typed, sizeof piece->typed);
    }
    return piece->reading == TEXT_READ_WELL;
}

bool text_parse_layout(const sb_ruleset *rules, const char *text, sb_fleet *layout,
                       text_piece *fault) {
    for (bool mines = false;;) {
        mines = text_next_is_mines(&text) || mines;
        if (!(mines ? text_next_cell(rules, &text, fault)
                    : text_next_ship_for(rules, layout, &text, fault))) {
            return true;
        }
        if (mines ? layout->mine_count == SB_MAX_CELLS : layout->ship_count == SB_MAX_SHIPS) {
            fault->reading = TEXT_READ_TOO_MANY;
        }
        if (fault->reading != TEXT_READ_WELL) {
            return false;
        }
        if (mines) {
            layout->mines[layout->mine_count++] = sb_piece_first(fault->ship);
        } else {
            layout->ships[layout->ship_count++] = fault->ship;
        }
    }
}

void text_misreading(sb_buffer *out, const text_piece *piece, const sb_ruleset *rules) {
    const sb_name last = text_cell_name(rules, sb_cell_at(rules->width - 1, rules->height - 1));
    switch (piece->reading) {
    case TEXT_READ_WELL:
        break;
    case TEXT_READ_NONSENSE:
        sb_buffer_printf(out, _("\"%s\" is not a cell: cells run from %s to %s."), piece->typed,
                         text_cell_name(rules, 0).text, last.text);
        break;
    case TEXT_READ_OTHER_ALPHABET:
        if (rules->columns[0]) {
            sb_buffer_printf(out, _("\"%s\" is not a cell: the columns are"), piece->typed);
            for (int column = 0; column < rules->width; column++) {
                sb_buffer_printf(out, " %s", text_column_name(rules, column).text);
            }
            sb_buffer_text(out, ".");
            break;
        }
        /* TRANSLATORS: Name the other alphabet first, and then that of this language's columns. */
        sb_buffer_printf(out,
                         _("\"%s\" has a Cyrillic letter, but the columns are the Latin "
                           "letters %s to %s."),
                         piece->typed, text_column_name(rules, 0).text,
                         text_column_name(rules, rules->width - 1).text);
        break;
    case TEXT_READ_NO_SUCH_ROW:
        sb_buffer_printf(out, _("%s is off the grid, which ends at %s."), piece->typed, last.text);
        break;
    case TEXT_READ_CROOKED:
        sb_buffer_printf(out, _("%s is not straight: a ship's ends share a row or a column."),
                         piece->typed);
        break;
    case TEXT_READ_NOT_JOINED:
        sb_buffer_printf(out,
                         _("%s is not a ship: its cells must differ, and join by their sides."),
                         piece->typed);
        break;
    case TEXT_READ_NOT_ONE_CELL:
        sb_buffer_printf(out, _("%s is more than one cell."), piece->typed);
        break;
    case TEXT_READ_TOO_MANY:
        sb_buffer_printf(out, _("%s is more than any fleet can hold."), piece->typed);
        break;
    }
}
