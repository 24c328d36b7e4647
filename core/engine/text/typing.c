/* One grammar for what is typed:
 *
 *   cell  = letter [dash] number | number letter
 *   ship  = cell {dash cell | dash number | "+" cell}    a dash stands for the cells between
 *
 * and any other sign separates. A ship may also be described: see `description`. */
#include "text/typing.h"

#include "base/utf8.h"
#include "rules/names.h"
#include "text/text.h"
#include "text/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { REPLACEMENT = 0xFFFD };

static const char digits[] = "0123456789";

/* Returns the bytes of the first character: 0 at the end, and 1 for a broken one. */
static size_t peek(const char *text, uint32_t *character) {
    const size_t size = sb_utf8_decode(text, strnlen(text, 4), character);
    *character = size > 0 ? *character : *text ? REPLACEMENT : 0;
    return size > 0 ? size : *text != '\0';
}

static bool is_space(uint32_t character) {
    return character == '\t' || utf8proc_category((int32_t)character) == UTF8PROC_CATEGORY_ZS;
}

static bool is_dash(uint32_t character) {
    return character == U'−' || utf8proc_category((int32_t)character) == UTF8PROC_CATEGORY_PD;
}

/* The bytes of the separator that `text` starts with, or 0. Any space, punctuation or sign is one,
 * but for a question mark, which asks for help, and the dashes and plus that make ships. */
static size_t separator_size(const char *text) {
    uint32_t character = 0;
    const size_t size = peek(text, &character);
    const utf8proc_category_t category = utf8proc_category((int32_t)character);
    const bool sign = category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_SO &&
                      character != '?' && character != '+' && character != REPLACEMENT;
    return is_space(character) || (sign && !is_dash(character)) ? size : 0;
}

/* The bytes of the dash or plus that `text` starts with, or 0. */
static size_t link_size(const char *text) {
    uint32_t character = 0;
    const size_t size = peek(text, &character);
    return is_dash(character) || character == '+' ? size : 0;
}

/* A dash or plus that no piece has taken separates too. */
static const char *skip_separators(const char *text) {
    for (size_t size; (size = separator_size(text) + link_size(text)) > 0;) {
        text += size;
    }
    return text;
}

static const char *end_of_word(const char *text) {
    for (uint32_t character = 0; *text && separator_size(text) == 0;) {
        text += peek(text, &character);
    }
    return text;
}

static bool ends_word(const char *text) {
    return !*text || separator_size(text) + link_size(text) > 0;
}

/* A dash alone is a word, which says "none". */
bool text_is_blank(const char *text) {
    return *skip_separators(text) == '\0' && !(link_size(text) && !text[link_size(text)]);
}

/* Where `word`, which ends at a '|', ends in `text`; NULL if `text` starts with something else. */
static const char *match_word(const char *text, const char *word) {
    while (*word && *word != '|') {
        uint32_t typed = 0;
        uint32_t wanted = 0;
        text += peek(text, &typed);
        word += peek(word, &wanted);
        if (sb_capital(typed == U'’' ? '\'' : typed) !=
            sb_capital(wanted == U'’' ? '\'' : wanted)) {
            return NULL;
        }
    }
    return ends_word(text) ? text : NULL;
}

static bool next_is_among(const char **text, const char *words) {
    const char *start = skip_separators(*text);
    for (const char *word = words; word; word = strchr(word, '|')) {
        word += *word == '|';
        /* A word may itself begin with a sign. */
        const char *end = match_word(ends_word(word) ? *text + strspn(*text, " \t(") : start, word);
        if (end && end > *text) {
            *text = end;
            return true;
        }
    }
    return false;
}

bool text_next_is(const char **text, const char *words) {
    return next_is_among(text, words) || next_is_among(text, text_translate_in("typed", words));
}

int text_next_among(const char **text, const char *const *choices, int count) {
    int index = 0;
    while (index < count && !text_next_is(text, choices[index])) {
        index++;
    }
    return index < count ? index : -1;
}

bool text_next_is_mines(const char **text) {
    /* TRANSLATORS: Texts in the context "typed" are lower case, with '|' between spellings. */
    return text_next_is(text, NC_("typed", "mines|mine")) || next_is_among(text, "мины|мина");
}

bool text_next_is_and(const char **text) {
    const char *rest = *text;
    const bool found = text_next_is(&rest, NC_("typed", "and|then")) && !text_is_blank(rest);
    *text = found ? rest : *text;
    return found;
}

/* "3", or "3-палубный". 0 if no size comes next. */
static int next_size(const char **text) {
    static const char *const words[] = {NC_("typed", "one"),   NC_("typed", "two"),
                                        NC_("typed", "three"), NC_("typed", "four"),
                                        NC_("typed", "five"),  NC_("typed", "six")};
    const char *start = skip_separators(*text);
    const size_t size = strspn(start, digits);
    if (size == 0 || size > 2 || (start[size] != '-' && end_of_word(start) != start + size)) {
        return 1 + text_next_among(text, words, SB_COUNT_OF(words));
    }
    *text = end_of_word(start);
    return (int)strtol(start, NULL, 10);
}

int text_next_label(const sb_ruleset *rules, const char **text) {
    const char *start = skip_separators(*text);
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
        if (end > start && end > *text) {
            *text = end;
            found = ship->label;
        }
    }
    return found;
}

static const char *skip_spaces(const char *text) {
    uint32_t character = 0;
    for (size_t size; (size = peek(text, &character)) > 0 && is_space(character);) {
        text += size;
    }
    return text;
}

/* What follows the dash or plus that comes next; NULL if none does. */
static const char *after_link(const char *text) {
    text = skip_spaces(text);
    return link_size(text) ? skip_spaces(text + link_size(text)) : NULL;
}

static const char *after_dash(const char *text) {
    return *skip_spaces(text) == '+' ? NULL : after_link(text);
}

/* A letter of the alphabet that the columns do not have. */
static bool is_foreign(const sb_ruleset *rules, uint32_t character) {
    const uint32_t letter = text_lower(character);
    const bool cyrillic = letter >= U'а' && letter <= U'ё';
    return (letter >= 'a' && letter <= 'z') ||
           (cyrillic && (rules->columns[0] || text_column_of(rules, 'a') == 0));
}

/* Returns where the cell ends, or NULL if `text` is NULL or starts with none. One that is spelt
 * like a cell but can be none is A1, and sets `*reading`. */
static const char *read_cell(const sb_ruleset *rules, const char *text, sb_cell *cell,
                             text_reading *reading) {
    if (!text) {
        return NULL;
    }
    uint32_t letter = 0;
    const bool number_first = strspn(text, digits) > 0;
    const char *at = number_first ? skip_spaces(text + strspn(text, digits)) : text;
    at += peek(at, &letter);
    const char *number = number_first ? text : after_dash(at) ? after_dash(at) : skip_spaces(at);
    const char *end = number_first ? at : number + strspn(number, digits);
    const int column = text_column_of(rules, letter);
    const long row = strtol(number, NULL, 10);
    if (end == number || !ends_word(end) || (column < 0 && !is_foreign(rules, letter))) {
        return NULL;
    }
    const bool exists = column >= 0 && row >= 1 && row <= SB_MAX_SIDE;
    *cell = exists ? sb_cell_at(column, (int)row - 1) : 0;
    *reading = exists ? *reading : column < 0 ? TEXT_READ_OTHER_ALPHABET : TEXT_READ_NO_SUCH_ROW;
    return end;
}

/* Goes on from the ship's first cell, which ends at `text`. Returns where the ship ends. After two
 * ends, a dash with a space before it separates. */
static const char *read_ship(const sb_ruleset *rules, const char *text, text_piece *piece) {
    sb_cells cells = {{0}};
    sb_cell last = piece->ship.corner;
    sb_cell next = 0;
    int count = 1;
    bool crooked = false;
    sb_cells_add(&cells, last);
    for (bool dash = false; after_link(text) && !(dash && after_dash(text) && !link_size(text));
         last = next) {
        const char *end = read_cell(rules, after_link(text), &next, &piece->reading);
        /* "A1-4" keeps its column. */
        char *digits_end = NULL;
        const long row = strtol(after_link(text), &digits_end, 10);
        if (!end && after_dash(text) && strchr(digits, text[-1]) && row >= 1 &&
            row <= SB_MAX_SIDE && ends_word(digits_end)) {
            next = sb_cell_at(sb_cell_column(last), (int)row - 1);
            end = digits_end;
        }
        if (!end) {
            piece->reading = *text == '+' ? TEXT_READ_NOT_JOINED : TEXT_READ_NONSENSE;
            return end_of_word(text);
        }
        sb_piece part = sb_one_cell(next);
        dash = after_dash(text) != NULL;
        crooked |= dash && !sb_piece_between(last, next, &part);
        sb_cells_add_piece(&cells, part);
        count += part.size - dash;
        text = end;
    }
    const bool joined = sb_piece_of_cells(&cells, &piece->ship) && piece->ship.size == count;
    if (piece->reading == TEXT_READ_WELL && (crooked || !joined)) {
        piece->reading = crooked ? TEXT_READ_CROOKED : TEXT_READ_NOT_JOINED;
    }
    return text;
}

/* Returns where the piece ends. Where single cells are wanted, dashes only separate them, unless
 * they join two cells in one line and no more: that may be meant as all the cells between. */
static const char *read_piece(const sb_ruleset *rules, const char *text, bool one_cell,
                              bool follows_dash, text_piece *piece) {
    sb_cell first = 0;
    sb_cell last = 0;
    piece->reading = TEXT_READ_WELL;
    const char *end = read_cell(rules, text, &first, &piece->reading);
    piece->ship = sb_one_cell(first);
    if (!end) {
        piece->reading = TEXT_READ_NONSENSE;
        return end_of_word(text);
    }
    if (!one_cell) {
        return read_ship(rules, end, piece);
    }
    text_reading both = piece->reading;
    const char *far_end = read_cell(rules, after_dash(end), &last, &both);
    if (far_end && both == TEXT_READ_WELL && !follows_dash && !after_dash(far_end) &&
        sb_piece_between(first, last, &piece->ship)) {
        piece->reading = first == last ? TEXT_READ_WELL : TEXT_READ_NOT_ONE_CELL;
        return far_end;
    }
    return end;
}

static void note_typed(text_piece *piece, const char *start, const char *end) {
    /* Longer than piece->typed, so that the cut falls between characters. */
    char typed[sizeof piece->typed + 8];
    snprintf(typed, sizeof typed, "%.*s", (int)(end - start), start);
    sb_printable(typed, piece->typed, sizeof piece->typed);
}

static bool next_piece(const sb_ruleset *rules, const char **text, bool one_cell,
                       text_piece *piece) {
    *piece = (text_piece){.reading = TEXT_READ_NONSENSE};
    if (text_is_blank(*text)) {
        return false;
    }
    /* Words such as "and" are passed only where they are no cell: Russian has a column of that
     * name. */
    const char *start = *text;
    for (const char *rest = start; !text_is_blank(rest);) {
        start = rest;
        if (read_cell(rules, skip_separators(rest), &(sb_cell){0}, &piece->reading) ||
            !(text_next_is_and(&rest) || text_next_is(&rest, NC_("typed", "fire|shoot|at|from")))) {
            break;
        }
    }
    const bool follows_dash = link_size(start + strspn(start, " \t"));
    start = *skip_separators(start) ? skip_separators(start) : start;
    *text = read_piece(rules, start, one_cell, follows_dash, piece);
    note_typed(piece, start, *text);
    return true;
}

bool text_next_ship(const sb_ruleset *rules, const char **text, text_piece *piece) {
    return next_piece(rules, text, false, piece);
}

bool text_next_cell(const sb_ruleset *rules, const char **text, text_piece *piece) {
    return next_piece(rules, text, true, piece);
}

/* The size of the smallest ship that `fleet` lacks, or of the largest; 0 if it lacks none. */
static int size_left(const sb_ruleset *rules, const sb_fleet *fleet, bool smallest) {
    uint8_t sizes[SB_MAX_SHIPS];
    const int count = sb_fleet_check_part(rules, fleet, &(sb_refusal){0})
                          ? sb_fleet_missing(rules, fleet, sizes)
                          : 0;
    return count > 0 ? sizes[smallest ? count - 1 : 0] : 0;
}

bool text_wants_a_longer_ship(const sb_ruleset *rules, const sb_fleet *fleet) {
    return size_left(rules, fleet, true) > 1;
}

/* Takes the other end, or each cell that follows on from the last. */
static void lengthen(const sb_ruleset *rules, const char **text, sb_piece *ship) {
    const sb_cell start = sb_piece_first(*ship);
    text_piece next;
    sb_piece longer;
    const char *rest = *text;
    text_next_is(&rest, NC_("typed", "to"));
    for (; text_next_ship(rules, &rest, &next) && next.reading == TEXT_READ_WELL &&
           next.ship.size == 1 && sb_piece_between(start, sb_piece_first(next.ship), &longer) &&
           longer.size > 1 &&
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

/* A ship as it may be described, in any order: "Ferry B1 across", "B1 down 3", "3 v B1". */
typedef struct description {
    int label;
    int size;
    int direction; /* from 1, in `directions` */
    text_piece start;
} description;

static const char *const directions[] = {
    NC_("typed", "across|right|horizontal|horizontally|east|h"),
    NC_("typed", "down|vertical|vertically|south|v"), NC_("typed", "left|west"),
    NC_("typed", "up|north")};

/* Takes one more part, if one that it lacks comes next. "h 3" is a direction and a size here, so
 * the cell must be written without a space. */
static bool next_part(const sb_ruleset *rules, const char **text, description *ship) {
    const char *rest = *text;
    text_piece cell;
    if (text_next_ship(rules, &rest, &cell) && cell.reading == TEXT_READ_WELL &&
        (cell.ship.size > 1 || !strchr(cell.typed, ' '))) {
        if (ship->start.ship.size > 0) {
            return false;
        }
        ship->start = cell;
        *text = rest;
        return true;
    }
    rest = *text;
    const int direction = 1 + text_next_among(&rest, directions, SB_COUNT_OF(directions));
    const int size = direction ? 0 : next_size(&rest);
    const int label = direction || size ? SB_NO_KIND : text_next_label(rules, &rest);
    /* What follows a whole description belongs to the next ship. */
    const bool whole = ship->start.ship.size > 0 && ship->direction && (ship->size || ship->label);
    if (rest == *text || (direction && ship->direction) || (size && ship->size) ||
        (label && ship->label) || (whole && !text_is_blank(rest))) {
        return false;
    }
    *ship = (description){ship->label + label, ship->size + size, ship->direction + direction,
                          ship->start};
    *text = rest;
    return true;
}

static text_reading lay_described(const description *ship, int size, sb_piece *piece) {
    const bool down = ship->direction % 2 == 0;
    const sb_cell start = sb_piece_first(ship->start.ship);
    const int along =
        (down ? sb_cell_row(start) : sb_cell_column(start)) - (ship->direction > 2 ? size - 1 : 0);
    if (size == 0) {
        return TEXT_READ_NO_LENGTH;
    }
    if (along < 0 || along + size > SB_MAX_SIDE) {
        return TEXT_READ_NO_SUCH_ROW;
    }
    *piece = sb_straight_piece(down ? sb_cell_at(sb_cell_column(start), along)
                                    : sb_cell_at(along, sb_cell_row(start)),
                               size, down);
    return TEXT_READ_WELL;
}

bool text_next_ship_for(const sb_ruleset *rules, const sb_fleet *fleet, const char **text,
                        text_piece *piece) {
    const char *const start = *text;
    description ship = {0};
    const char *rest = start;
    while (next_part(rules, &rest, &ship) && ship.start.ship.size <= 1) {
    }
    if (ship.direction && ship.start.ship.size == 1) {
        const int smallest = size_left(rules, fleet, true);
        const int size = ship.size    ? ship.size
                         : ship.label ? rules->kinds[ship.label].size
                         : smallest == size_left(rules, fleet, false) ? smallest
                                                                      : 0;
        *piece = (text_piece){0};
        piece->reading = lay_described(&ship, size, &piece->ship);
        note_typed(piece, skip_separators(start), *text = rest);
    } else if (ship.start.ship.size > 1 && (!ship.size || ship.size == ship.start.ship.size)) {
        *piece = ship.start;
        *text = rest;
    } else {
        if (!text_next_ship(rules, text, piece)) {
            return false;
        }
        rest = start;
        ship.label = piece->reading == TEXT_READ_NONSENSE ? text_next_label(rules, &rest) : 0;
        if (ship.label && !text_is_blank(rest)) {
            *text = rest;
            text_next_ship(rules, text, piece);
        }
        if (piece->reading == TEXT_READ_WELL && piece->ship.size == 1 &&
            (text_next_is(&(const char *){*text}, NC_("typed", "to")) ||
             (ship.label ? rules->kinds[ship.label].size > 1
                         : text_wants_a_longer_ship(rules, fleet)))) {
            lengthen(rules, text, &piece->ship);
        }
    }
    /* A name at the end of a line is its last ship's. */
    rest = *text;
    const int last =
        ship.label || piece->reading != TEXT_READ_WELL ? 0 : text_next_label(rules, &rest);
    if (last && text_is_blank(rest)) {
        ship.label = last;
        *text = rest;
    }
    const sb_kind *kind = &rules->kinds[ship.label];
    piece->ship.kind =
        (uint8_t)(kind->name[0] || kind->size != piece->ship.size ? ship.label : SB_NO_KIND);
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

bool text_parse_layout(const sb_ruleset *rules, const char *text, bool *mines, sb_fleet *layout,
                       text_piece *fault) {
    while (!text_is_blank(text)) {
        *mines |= text_next_is_mines(&text);
        if (!(*mines ? text_next_cell(rules, &text, fault)
                     : text_next_ship_for(rules, layout, &text, fault))) {
            break;
        }
        if (*mines ? layout->mine_count == SB_MAX_CELLS : layout->ship_count == SB_MAX_SHIPS) {
            fault->reading = TEXT_READ_TOO_MANY;
        }
        if (fault->reading != TEXT_READ_WELL) {
            return false;
        }
        if (*mines) {
            layout->mines[layout->mine_count++] = sb_piece_first(fault->ship);
        } else {
            layout->ships[layout->ship_count++] = fault->ship;
        }
    }
    return true;
}

void text_misreading(sb_buffer *out, const text_piece *piece, const sb_ruleset *rules) {
    const char *typed = piece->typed;
    const sb_name last = text_cell_name(rules, sb_cell_at(rules->width - 1, rules->height - 1));
    switch (piece->reading) {
    case TEXT_READ_WELL:
        break;
    case TEXT_READ_NONSENSE:
        sb_buffer_printf(out, _("\"%s\" is not a cell: cells run from %s to %s."), typed,
                         text_cell_name(rules, 0).text, last.text);
        break;
    case TEXT_READ_OTHER_ALPHABET:
        if (rules->columns[0]) {
            sb_buffer_printf(out, _("\"%s\" is not a cell: the columns are"), typed);
            text_columns(out, rules);
            break;
        }
        /* TRANSLATORS: Name the other alphabet first, and then that of this language's columns. */
        sb_buffer_printf(
            out, _("\"%s\" has a Cyrillic letter, but the columns are the Latin letters %s to %s."),
            typed, text_column_name(rules, 0).text, text_column_name(rules, rules->width - 1).text);
        break;
    case TEXT_READ_NO_SUCH_ROW:
        sb_buffer_printf(out, _("%s is off the grid, which ends at %s."), typed, last.text);
        break;
    default:
        sb_buffer_printf(
            out,
            piece->reading == TEXT_READ_CROOKED
                ? _("%s is not straight: a ship's ends share a row or a column.")
            : piece->reading == TEXT_READ_NOT_JOINED
                ? _("%s is not a ship: its cells must differ, and join by their sides.")
            : piece->reading == TEXT_READ_NOT_ONE_CELL ? _("%s is more than one cell.")
            : piece->reading == TEXT_READ_NO_LENGTH ? _("\"%s\" needs the ship's length or name.")
                                                    : _("%s is more than any fleet can hold."),
            typed);
    }
}
