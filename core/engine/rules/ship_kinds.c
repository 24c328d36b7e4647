/* The fleet of an sb_ruleset: its kinds, labels and shapes. */
#include "rules/ruleset.h"

#include "base/error.h"
#include "base/utf8.h"
#include "rules/names.h"

#include <string.h>

/* `name` has single spaces, and none at its ends. */
static bool spells_name(const char *text, size_t size, const char *name) {
    const char *start = name;
    bool gap = false;
    for (size_t i = 0; i < size; i++) {
        if (text[i] == ' ' || text[i] == '\t') {
            gap = name > start;
        } else if ((gap && *name++ != ' ') || !*name ||
                   sb_ascii_lower(*name++) != sb_ascii_lower(text[i])) {
            return false;
        } else {
            gap = false;
        }
    }
    return !*name;
}

static bool same_label(const sb_kind *first, const sb_kind *second) {
    return spells_name(first->name, strlen(first->name), second->name) &&
           (first->name[0] || first->size == second->size);
}

static void derive_fleet(sb_ruleset *rules) {
    rules->ship_count = rules->ship_cells = 0;
    for (int index = 1; index <= rules->kind_count; index++) {
        sb_kind *kind = &rules->kinds[index];
        for (kind->label = 1; !same_label(&rules->kinds[kind->label], kind);) {
            kind->label++;
        }
        memset(rules->fleet + rules->ship_count, kind->size, kind->count);
        memset(rules->fleet_kinds + rules->ship_count, index, kind->count);
        rules->ship_count += kind->count;
        rules->ship_cells += kind->count * kind->size;
    }
}

static bool same_shape(const sb_kind *first, const sb_kind *second) {
    return first->size == second->size && sb_pieces_congruent(first->shape, second->shape);
}

/* Adds `count` ships to their kind, or puts a new kind after all that are as large. */
static void add_ships(sb_ruleset *rules, const sb_kind *ship, int count) {
    int at = 1;
    for (; at <= rules->kind_count && rules->kinds[at].size >= ship->size; at++) {
        sb_kind *kind = &rules->kinds[at];
        if (same_label(kind, ship) && same_shape(kind, ship)) {
            kind->count = (uint8_t)(kind->count + count);
            return;
        }
    }
    memmove(rules->kinds + at + 1, rules->kinds + at,
            (size_t)(++rules->kind_count - at) * sizeof *rules->kinds);
    rules->kinds[at] = *ship;
    rules->kinds[at].shape.corner = 0;
    rules->kinds[at].count = (uint8_t)count;
}

void sb_ruleset_set_sizes(sb_ruleset *rules, const uint8_t *sizes, int count) {
    rules->kind_count = 0;
    for (int i = 0; i < count; i++) {
        add_ships(rules, &(sb_kind){.size = sizes[i]}, 1);
    }
    derive_fleet(rules);
}

sb_status sb_ruleset_add_ship(sb_ruleset *rules, const sb_kind *ship, sb_error *error) {
    if (rules->ship_count == SB_MAX_SHIPS) {
        return sb_fail(error, SB_LIMIT, "the fleet is past the limit of %d ships", SB_MAX_SHIPS);
    }
    for (int i = 1; ship->name[0] && i <= rules->kind_count; i++) {
        if (same_label(&rules->kinds[i], ship) && !same_shape(&rules->kinds[i], ship)) {
            return sb_fail(error, SB_INVALID,
                           "two ships are named '%s', so they must have the same size and shape",
                           ship->name);
        }
    }
    add_ships(rules, ship, 1);
    derive_fleet(rules);
    return SB_OK;
}

static bool may_bend(const sb_ruleset *rules, int size) {
    return rules->bent && size >= 3 && size <= SB_MAX_BENT;
}

void sb_ruleset_simplify(sb_ruleset *rules) {
    const int count = rules->kind_count;
    rules->kind_count = 0;
    /* In place: kinds come in order, so none is written past the one being read. */
    for (int i = 1; i <= count; i++) {
        sb_kind kind = rules->kinds[i];
        if (sb_piece_is_straight(kind.shape) && !may_bend(rules, kind.size)) {
            kind.shape = (sb_piece){0};
        }
        add_ships(rules, &kind, kind.count);
    }
    derive_fleet(rules);
}

bool sb_ships_are_straight(const sb_ruleset *rules) {
    bool straight = !rules->bent;
    for (int i = 1; i <= rules->kind_count; i++) {
        straight &= rules->kinds[i].shape.size == 0 || sb_piece_is_straight(rules->kinds[i].shape);
    }
    return straight;
}

bool sb_size_is_shared(const sb_ruleset *rules, int size) {
    int kinds = 0;
    for (int i = 1; i <= rules->kind_count; i++) {
        kinds += rules->kinds[i].size == size;
    }
    return kinds > 1;
}

int sb_find_label(const sb_ruleset *rules, const char *text, size_t size) {
    for (int i = 1; i <= rules->kind_count; i++) {
        if (spells_name(text, size, sb_label_name(rules, i).text)) {
            return rules->kinds[i].label;
        }
    }
    return SB_NO_KIND;
}

bool sb_kind_is_straight(const sb_ruleset *rules, int kind) {
    const sb_kind *ship = &rules->kinds[kind];
    return ship->shape.size > 0 ? sb_piece_is_straight(ship->shape) : !may_bend(rules, ship->size);
}

int sb_kind_least_blocks(const sb_ruleset *rules, int kind) {
    const int size = rules->kinds[kind].size;
    return sb_kind_is_straight(rules, kind) ? (size + 1) / 2 : (size + 3) / 4;
}

bool sb_kinds_are_alike(const sb_ruleset *rules, int first, int second) {
    return first == second || same_shape(&rules->kinds[first], &rules->kinds[second]);
}

bool sb_kind_allows(const sb_ruleset *rules, int kind, sb_piece piece) {
    const sb_kind *ship = &rules->kinds[kind];
    return ship->size == piece.size &&
           (ship->shape.size > 0 ? sb_pieces_congruent(ship->shape, piece)
                                 : sb_piece_is_straight(piece) || may_bend(rules, piece.size));
}

/* Lists each way to add a cell to `stem`, unless it is listed. Returns the new count. */
static int grow(sb_piece stem, sb_piece *forms, int count) {
    static const int sides[] = {-32, -1, 1, 32};
    stem.corner = sb_cell_at(1, 1);
    for (int i = 0; i < 4 * stem.size; i++) {
        sb_cells cells = {{0}};
        sb_cells_add_piece(&cells, stem);
        sb_cells_add(&cells, (sb_cell)(sb_piece_cell(stem, i / 4) + sides[i % 4]));
        sb_piece form = stem;
        sb_piece_of_cells(&cells, &form);
        form.corner = 0;
        int at = 0;
        while (at < count && !sb_pieces_equal(forms[at], form)) {
            at++;
        }
        if (at == count && form.size > stem.size) {
            forms[count++] = form;
        }
    }
    return count;
}

int sb_kind_forms(const sb_ruleset *rules, int kind, sb_piece forms[SB_MAX_FORMS]) {
    const sb_kind *ship = &rules->kinds[kind];
    const bool shaped = ship->shape.size > 0 && !sb_piece_is_straight(ship->shape);
    const bool bends = ship->shape.size == 0 && may_bend(rules, ship->size);
    int count = sb_piece_orientations(
        shaped ? ship->shape : sb_straight_piece(0, bends ? 2 : ship->size, false), forms);
    for (int size = 3; bends && size <= ship->size; size++) {
        sb_piece stems[SB_MAX_FORMS];
        const int stem_count = count;
        memcpy(stems, forms, (size_t)count * sizeof *forms);
        count = sb_piece_orientations(sb_straight_piece(0, size, false), forms);
        for (int i = 0; i < stem_count; i++) {
            count = grow(stems[i], forms, count);
        }
    }
    for (int i = 0; i < count; i++) {
        forms[i].kind = (uint8_t)kind;
    }
    return count;
}
