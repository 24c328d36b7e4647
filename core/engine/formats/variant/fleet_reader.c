/* The value of `fleet`, in each of its spellings but a shipped variant's name. */
#include "formats/variant/variant.h"

#include "base/utf8.h"
#include "rules/names.h"
#include "rules/notation.h"

#include <stdio.h>
#include <string.h>

typedef struct fleet_reader {
    sb_ruleset *rules;
    /* People write "2x3" both ways round. By size, how many ships such terms give if the count
     * comes first, and if it comes last. */
    int products[2][SB_MAX_SHIPS + 1];
    const sb_node *first_product;
} fleet_reader;

static sb_status add_ships(const sb_node *node, const sb_kind *ship, int count, sb_ruleset *rules,
                           sb_error *error) {
    for (; count > 0; count--) {
        SB_TRY(sb_at_node(node, sb_ruleset_add_ship(rules, ship, error), error));
    }
    return SB_OK;
}

static sb_status read_size(const sb_node *node, sb_kind *ship, sb_error *error) {
    int size = 0;
    SB_TRY(sb_read_int(node, E_("a ship's length"), 1, SB_MAX_SIDE, &size, error));
    ship->size = (uint8_t)size;
    return SB_OK;
}

/* Two names that differ only by these would look the same. */
static bool is_unseen(uint32_t character) {
    return (character >= 0x2000 && character <= 0x200B) ||
           (character >= 0x205F && character <= 0x206F) || character == 0xFEFF;
}

static bool may_be_in_name(uint32_t character) {
    return character < 0xC0 ? sb_is_any_letter(character) || character == '-' ||
                                  character == '\'' || (character >= '0' && character <= '9')
                            : !sb_is_control(character) && !is_unseen(character) &&
                                  character != 0xFFFE && character != 0xFFFF;
}

static sb_status read_name(const sb_node *node, char name[SB_MAX_SHIP_NAME + 1], sb_error *error) {
    size_t used = 0;
    bool gap = false;
    for (size_t at = 0, size; at < node->size; at += size) {
        uint32_t character = 0;
        size = sb_utf8_decode(node->text + at, node->size - at, &character);
        if (sb_is_blank(node->text[at])) {
            gap = used > 0;
            continue;
        }
        if (!(used == 0 ? sb_is_any_letter(character) : may_be_in_name(character))) {
            return sb_fail_node(error, node,
                                "a ship's name starts with a letter, and has only letters, digits, "
                                "spaces, hyphens and apostrophes; '%.80s' has '%.*s'%s",
                                node->text, (int)size, node->text + at,
                                used == 0 ? E_(" first") : "");
        }
        if (used + gap + size > SB_MAX_SHIP_NAME) {
            return sb_fail_at(error, SB_LIMIT, node->line, node->column,
                              "a ship's name is past the limit of %d bytes", SB_MAX_SHIP_NAME);
        }
        name[used] = ' ';
        memcpy(name + used + gap, node->text + at, size);
        used += gap + size;
        gap = false;
    }
    name[used] = '\0';
    const size_t word = strcspn(name, " ");
    if (used == 0) {
        return sb_fail_value(node, E_("a ship's name"), E_("a word such as Cruiser"), error);
    }
    return sb_notation_ship(&(sb_notation){0}, name, word, &(sb_piece){0}) < word
               ? SB_OK
               : sb_fail_node(error, node,
                              "a ship cannot be named '%s', since '%.*s' reads as a cell or a ship",
                              name, (int)word, name);
}

/* Adds the rows of one text. A line end, '/' or ',' starts the next. */
static sb_status add_rows(const sb_node *node, sb_cells *cells, int *row, sb_error *error) {
    if (node->kind != SB_SCALAR) {
        return sb_fail_value(node, E_("a row of a shape"), E_("made of X and ."), error);
    }
    int column = 0;
    for (size_t at = 0, size; at < node->size; at += size) {
        uint32_t sign = 0;
        size = sb_utf8_decode(node->text + at, node->size - at, &sign);
        const bool filled = sb_capital(sign) == 'X' || sb_capital(sign) == U'Х' || sign == '#';
        if (sign == '\n' || sign == '/' || sign == ',') {
            ++*row;
            column = 0;
        } else if (!filled && sign != '.' && sign != ' ') {
            return sb_fail_value(node, E_("a row of a shape"), E_("made of X and ., such as XX."),
                                 error);
        } else if (filled && (column >= SB_MAX_SIDE || *row >= SB_MAX_SIDE)) {
            return sb_fail_node(error, node, "the shape is larger than any grid");
        } else if (filled) {
            sb_cells_add(cells, sb_cell_at(column++, *row));
        } else {
            column += sign == '.';
        }
    }
    ++*row;
    return SB_OK;
}

static sb_status read_shape(const sb_node *node, sb_piece *shape, sb_error *error) {
    sb_cells cells = {{0}};
    int row = 0;
    for (const sb_node *item = node + (node->kind == SB_LIST); item < sb_after(node);
         item = sb_after(item)) {
        SB_TRY(add_rows(item, &cells, &row, error));
    }
    const int size = sb_cells_count(&cells);
    if (size == 0 || size > SB_MAX_SHAPE) {
        return sb_fail_node(error, node, "a shape has 1 to %d cells marked X, and this has %d",
                            SB_MAX_SHAPE, size);
    }
    return sb_piece_of_cells(&cells, shape)
               ? SB_OK
               : sb_fail_node(error, node, "a shape's cells must be joined by their sides");
}

static sb_status add_described_ship(const sb_node *map, sb_ruleset *rules, sb_error *error) {
    enum { NAME, SIZE, SHAPE, COUNT };
    static const char *const keys[] = {"name", "size", "shape", "count"};
    const sb_node *values[SB_COUNT_OF(keys)];
    sb_kind ship = {0};
    int count = 1;
    SB_TRY(sb_read_keys(map, E_("a ship"), SB_WORDS(keys), 0, values, error));
    SB_TRY(values[NAME] ? read_name(values[NAME], ship.name, error) : SB_OK);
    SB_TRY(values[SHAPE] ? read_shape(values[SHAPE], &ship.shape, error) : SB_OK);
    ship.size = ship.shape.size;
    SB_TRY(values[SIZE] ? read_size(values[SIZE], &ship, error) : SB_OK);
    SB_TRY(values[COUNT] ? sb_read_int(values[COUNT], "count", 0, SB_MAX_SHIPS, &count, error)
                         : SB_OK);
    if (ship.size == 0) {
        return sb_fail_node(error, map,
                            "a ship needs a size or a shape, as in {name: Cruiser, size: 3}");
    }
    if (values[SHAPE] && ship.size != ship.shape.size) {
        return sb_fail_node(error, map, "this ship's size is %d, but its shape has %d cells",
                            ship.size, ship.shape.size);
    }
    return add_ships(map, &ship, count, rules, error);
}

/* "{4: 1, 3: 2}" gives each size its number, and "{Carrier: 5}" each name its size. */
static sb_status add_pairs(const sb_node *map, sb_ruleset *rules, sb_error *error) {
    unsigned sizes = 0;
    for (const sb_node *key = NULL; (key = sb_next_key(map, key));) {
        sb_kind ship = {0};
        int count = 1;
        if (key->text[0] >= '0' && key->text[0] <= '9') {
            SB_TRY(read_size(key, &ship, error));
            SB_TRY(sb_read_int(sb_after(key), E_("the number of ships"), 0, SB_MAX_SHIPS, &count,
                               error));
            if (sizes >> ship.size & 1) {
                return sb_fail_node(error, key, "the size %d is repeated", ship.size);
            }
            sizes |= 1U << ship.size;
        } else {
            SB_TRY(read_name(key, ship.name, error));
            SB_TRY(read_size(sb_after(key), &ship, error));
        }
        SB_TRY(add_ships(key, &ship, count, rules, error));
    }
    return SB_OK;
}

/* Notes "2x3" if that is what `text` starts with. Returns the bytes it took, or 0. */
static size_t take_product(fleet_reader *reader, const char *text) {
    uint64_t first = 0;
    uint64_t second = 0;
    const char *after = sb_after_times_sign(text + sb_scan_number(text, SIZE_MAX, &first));
    const size_t digits = after ? sb_scan_number(after, SIZE_MAX, &second) : 0;
    if (digits == 0 || first < 1 || first > SB_MAX_SHIPS || second < 1 || second > SB_MAX_SHIPS) {
        return 0;
    }
    reader->products[0][second] += (int)first;
    reader->products[1][first] += (int)second;
    return (size_t)(after - text) + digits;
}

/* "4, 3, 3", "4 3 3", "4-3-3" or "1x4, 2x3": a list without its brackets. */
static sb_status add_terms(const sb_node *node, fleet_reader *reader, sb_error *error) {
    static const char separators[] = " \t\n,;+";
    for (size_t at = strspn(node->text, separators); at < node->size;) {
        const char *term = node->text + at;
        size_t size = take_product(reader, term);
        if (size > 0) {
            reader->first_product = reader->first_product ? reader->first_product : node;
        } else {
            const size_t digits = strspn(term, "0123456789");
            size = digits > 0 && term[digits] == '-' ? digits : strcspn(term, separators);
            char word[72] = "";
            strncat(word, term, size < sizeof word ? size : sizeof word - 1);
            const sb_node length = {.line = node->line,
                                    .column = node->column + (long)at,
                                    .text = word,
                                    .size = strlen(word)};
            sb_kind ship = {0};
            SB_TRY(read_size(&length, &ship, error));
            SB_TRY(add_ships(&length, &ship, 1, reader->rules, error));
        }
        at += size + (term[size] == '-' && term[size + 1] != '\0');
        at += strspn(node->text + at, separators);
    }
    return SB_OK;
}

static void spell_reading(const fleet_reader *reader, int reading, char *out, size_t capacity) {
    size_t used = 0;
    for (int size = SB_MAX_SHIPS; size > 0 && used < capacity; size--) {
        int count = reader->products[reading][size];
        for (int i = 0; i < reader->rules->ship_count; i++) {
            count += reader->rules->fleet[i] == size;
        }
        if (count > 0) {
            used += (size_t)snprintf(out + used, capacity - used, "%s%d: %d", used > 0 ? ", " : "",
                                     size, count);
        }
    }
}

static sb_status add_products(const fleet_reader *reader, sb_error *error) {
    const sb_node *node = reader->first_product;
    if (memcmp(reader->products[0], reader->products[1], sizeof reader->products[0]) != 0) {
        char readings[2][160];
        spell_reading(reader, 0, readings[0], sizeof readings[0]);
        spell_reading(reader, 1, readings[1], sizeof readings[1]);
        return sb_fail_node(error, node,
                            "this fleet can be read in two ways; give each size with its number of "
                            "ships, as {%s} or as {%s}",
                            readings[0], readings[1]);
    }
    for (int size = 1; size <= SB_MAX_SHIPS; size++) {
        if (reader->products[0][size] > 0 && size > SB_MAX_SIDE) {
            return sb_fail_node(error, node, "a ship's length must be from 1 to %d, not %d",
                                SB_MAX_SIDE, size);
        }
        SB_TRY(add_ships(node, &(sb_kind){.size = (uint8_t)size}, reader->products[0][size],
                         reader->rules, error));
    }
    return SB_OK;
}

sb_status sb_read_variant_fleet(const sb_node *node, sb_ruleset *rules, sb_error *error) {
    fleet_reader reader = {.rules = rules};
    sb_ruleset_set_sizes(rules, NULL, 0);
    if (node->kind == SB_MAP) {
        const bool one_ship = sb_find_value(node, "name") || sb_find_value(node, "size") ||
                              sb_find_value(node, "shape");
        SB_TRY(one_ship ? add_described_ship(node, rules, error) : add_pairs(node, rules, error));
    } else {
        SB_TRY(add_terms(node, &reader, error));
        for (const sb_node *item = node + 1; item < sb_after(node); item = sb_after(item)) {
            SB_TRY(item->kind == SB_MAP ? add_described_ship(item, rules, error)
                   : item->size > 0     ? add_terms(item, &reader, error)
                                        : read_size(item, &(sb_kind){0}, error));
        }
    }
    SB_TRY(reader.first_product ? add_products(&reader, error) : SB_OK);
    return rules->ship_count > 0
               ? SB_OK
               : sb_fail_node(error, node, "the fleet needs at least one ship, as in [4, 3, 3]");
}
