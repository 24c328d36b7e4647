#include "rules/fleet.h"

#include "base/error.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct matching {
    uint8_t kinds[SB_MAX_SHIPS];    /* of each ship */
    uint8_t left[SB_MAX_SHIPS + 1]; /* by kind */
} matching;

static sb_refusal describe_spare(const sb_ruleset *rules, sb_piece ship) {
    sb_refusal spare = {.kind = SB_REFUSE_NO_SUCH_SHIP, .place = ship, .number = ship.size};
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        if (sb_kind_allows(rules, kind, ship)) {
            spare.kind = SB_REFUSE_SPARE_SHIP;
            break;
        }
        spare.kind = rules->kinds[kind].size == ship.size ? SB_REFUSE_WRONG_SHAPE : spare.kind;
    }
    return spare;
}

static int first_left(const sb_ruleset *rules, const matching *match, sb_piece ship) {
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        if (match->left[kind] > 0 && sb_kind_allows(rules, kind, ship)) {
            return kind;
        }
    }
    return SB_NO_KIND;
}

/* Under `bent`, an earlier ship may have taken a kind of any shape where a declared one would do.
 * Moves it there, and returns the kind that ship `index` can then have. */
static int free_a_kind(const sb_ruleset *rules, const sb_fleet *fleet, int index, matching *match) {
    for (int i = 0; i < index; i++) {
        const int other = first_left(rules, match, fleet->ships[i]);
        if (fleet->ships[i].kind == SB_NO_KIND && other != SB_NO_KIND &&
            sb_kind_allows(rules, match->kinds[i], fleet->ships[index])) {
            const int freed = match->kinds[i];
            match->left[freed]++;
            match->left[other]--;
            match->kinds[i] = (uint8_t)other;
            return freed;
        }
    }
    return SB_NO_KIND;
}

/* Ships that have a kind go first, so that none of the others takes it. */
static bool match_kinds(const sb_ruleset *rules, const sb_fleet *fleet, matching *match,
                        sb_refusal *refusal) {
    for (int kind = 0; kind <= rules->kind_count; kind++) {
        match->left[kind] = rules->kinds[kind].count;
    }
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < fleet->ship_count; i++) {
            const sb_piece ship = fleet->ships[i];
            if ((ship.kind == SB_NO_KIND) != pass) {
                continue;
            }
            int kind = pass ? first_left(rules, match, ship) : ship.kind;
            kind = kind == SB_NO_KIND ? free_a_kind(rules, fleet, i, match) : kind;
            if (kind > rules->kind_count || match->left[kind] == 0 ||
                (!pass && !sb_kind_allows(rules, kind, ship))) {
                return sb_refuse(refusal, describe_spare(rules, ship));
            }
            match->left[kind]--;
            match->kinds[i] = (uint8_t)kind;
        }
    }
    return true;
}

/* Names the earlier piece that piece `index` is too close to; an overlap goes before a touch. */
static sb_refusal describe_clash(const sb_ruleset *rules, const sb_fleet *fleet, int index) {
    sb_refusal clash = {.kind = SB_REFUSE_TOUCHING, .place = sb_fleet_piece(fleet, index)};
    sb_cells body = {{0}};
    sb_cells berth = {{0}};
    sb_cells_add_piece(&body, clash.place);
    sb_cells_add_berth(&berth, rules, clash.place);
    for (int i = 0; i < index && clash.kind != SB_REFUSE_OVERLAP; i++) {
        const sb_piece other = sb_fleet_piece(fleet, i);
        if (sb_cells_meet_piece(&berth, other)) {
            clash.other = other;
            clash.kind = sb_cells_meet_piece(&body, other) ? SB_REFUSE_OVERLAP : SB_REFUSE_TOUCHING;
        }
    }
    return clash;
}

bool sb_fleet_check_part(const sb_ruleset *rules, const sb_fleet *fleet, sb_refusal *refusal) {
    if (fleet->ship_count < 0 || fleet->ship_count > SB_MAX_SHIPS || fleet->mine_count < 0) {
        return sb_refuse(refusal, (sb_refusal){.kind = SB_REFUSE_MALFORMED});
    }
    if (fleet->mine_count > rules->mine_count) {
        return sb_refuse(refusal,
                         (sb_refusal){.kind = SB_REFUSE_SPARE_MINE, .number = rules->mine_count});
    }
    sb_cells berths = {{0}};
    for (int i = 0; i < sb_fleet_piece_count(fleet); i++) {
        const sb_piece piece = sb_fleet_piece(fleet, i);
        if (!sb_piece_on_grid(rules, piece)) {
            return sb_refuse(refusal, sb_refusal_off_grid(rules, piece));
        }
        if (sb_cells_meet_piece(&rules->islands, piece)) {
            return sb_refuse(refusal, (sb_refusal){.kind = SB_REFUSE_ON_ISLAND, .place = piece});
        }
        if (sb_cells_meet_piece(&berths, piece)) {
            return sb_refuse(refusal, describe_clash(rules, fleet, i));
        }
        sb_cells_add_berth(&berths, rules, piece);
    }
    matching match;
    return match_kinds(rules, fleet, &match, refusal);
}

bool sb_fleet_check(const sb_ruleset *rules, const sb_fleet *fleet, sb_refusal *refusal) {
    if (!sb_fleet_check_part(rules, fleet, refusal)) {
        return false;
    }
    uint8_t missing[SB_MAX_SHIPS];
    if (fleet->ship_count < rules->ship_count && sb_fleet_missing(rules, fleet, missing) > 0) {
        return sb_refuse(refusal,
                         (sb_refusal){.kind = SB_REFUSE_MISSING_SHIP, .number = missing[0]});
    }
    if (fleet->mine_count < rules->mine_count) {
        return sb_refuse(refusal,
                         (sb_refusal){.kind = SB_REFUSE_MISSING_MINE, .number = rules->mine_count});
    }
    return true;
}

void sb_fleet_fill_kinds(const sb_ruleset *rules, sb_fleet *fleet) {
    matching match = {.kinds = {0}};
    match_kinds(rules, fleet, &match, &(sb_refusal){0});
    for (int i = 0; i < fleet->ship_count; i++) {
        fleet->ships[i].kind = match.kinds[i];
    }
}

int sb_fleet_missing_kinds(const sb_ruleset *rules, const sb_fleet *fleet,
                           uint8_t kinds[SB_MAX_SHIPS]) {
    matching match = {.kinds = {0}};
    match_kinds(rules, fleet, &match, &(sb_refusal){0});
    int count = 0;
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        for (int i = 0; i < match.left[kind]; i++) {
            kinds[count++] = (uint8_t)kind;
        }
    }
    return count;
}

int sb_fleet_missing(const sb_ruleset *rules, const sb_fleet *fleet, uint8_t sizes[SB_MAX_SHIPS]) {
    const int count = sb_fleet_missing_kinds(rules, fleet, sizes);
    for (int i = 0; i < count; i++) {
        sizes[i] = rules->kinds[sizes[i]].size;
    }
    return count;
}

static int compare_ships(const void *first, const void *second) {
    const sb_piece *left = first;
    const sb_piece *right = second;
    return left->size != right->size   ? right->size - left->size
           : left->kind != right->kind ? left->kind - right->kind
                                       : sb_piece_first(*left) - sb_piece_first(*right);
}

static int compare_cells(const void *first, const void *second) {
    return *(const sb_cell *)first - *(const sb_cell *)second;
}

void sb_fleet_sort(sb_fleet *fleet) {
    qsort(fleet->ships, (size_t)fleet->ship_count, sizeof fleet->ships[0], compare_ships);
    qsort(fleet->mines, (size_t)fleet->mine_count, sizeof fleet->mines[0], compare_cells);
}

void sb_fleet_make_canonical(const sb_ruleset *rules, sb_fleet *fleet) {
    sb_fleet_fill_kinds(rules, fleet);
    sb_fleet_sort(fleet);
}

bool sb_fleet_contains(const sb_fleet *whole, const sb_fleet *part) {
    for (int i = 0; i < sb_fleet_piece_count(part); i++) {
        const bool is_ship = i < part->ship_count;
        const int end = is_ship ? whole->ship_count : sb_fleet_piece_count(whole);
        int at = is_ship ? 0 : whole->ship_count;
        while (at < end && !sb_pieces_equal(sb_fleet_piece(whole, at), sb_fleet_piece(part, i))) {
            at++;
        }
        if (at == end) {
            return false;
        }
    }
    return true;
}

sb_cells sb_fleet_ship_cells(const sb_fleet *fleet) {
    sb_cells cells = {{0}};
    for (int i = 0; i < fleet->ship_count; i++) {
        sb_cells_add_piece(&cells, fleet->ships[i]);
    }
    return cells;
}

int sb_fleet_piece_at(const sb_fleet *fleet, sb_cell cell) {
    for (int i = 0; i < fleet->ship_count; i++) {
        if (sb_piece_has(fleet->ships[i], cell)) {
            return i;
        }
    }
    for (int i = 0; i < fleet->mine_count; i++) {
        if (fleet->mines[i] == cell) {
            return fleet->ship_count + i;
        }
    }
    return -1;
}

char *sb_spell_layout(char *out, const sb_fleet *fleet) {
    for (int i = 0; i < sb_fleet_piece_count(fleet); i++) {
        out = stpcpy(out, i > 0 ? " " : "");
        out = stpcpy(out, i == fleet->ship_count ? "mines " : "");
        out = sb_spell_piece(out, sb_fleet_piece(fleet, i));
    }
    return out;
}

static sb_hex seal_as_ordered(sb_seat seat, const sb_hex *salt, const sb_fleet *fleet) {
    char text[SB_LONGEST_FLEET + 100];
    const int lead =
        snprintf(text, sizeof text, "seabattle seal %s %s ", sb_seat_words[seat], salt->hex);
    return sb_hash(text, (size_t)(sb_spell_layout(text + lead, fleet) - text));
}

sb_hex sb_seal(const sb_ruleset *rules, sb_seat seat, const sb_hex *salt, const sb_fleet *fleet) {
    sb_fleet canonical = *fleet;
    sb_fleet_make_canonical(rules, &canonical);
    return seal_as_ordered(seat, salt, &canonical);
}

bool sb_seal_fits(const sb_hex *seal, sb_seat seat, const sb_hex *salt, const sb_fleet *fleet) {
    int cells = fleet->mine_count;
    for (int i = 0; i < fleet->ship_count; i++) {
        cells += fleet->ships[i].size;
    }
    return cells <= SB_MAX_CELLS && strcmp(seal_as_ordered(seat, salt, fleet).hex, seal->hex) == 0;
}
