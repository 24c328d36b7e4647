#include "rules/fleet.h"

#include <stdlib.h>

static bool check_ship_counts(const sb_rules *rules, const sb_layout *layout, sb_refusal *refusal) {
    int wanted[SB_MAX_SIDE + 1] = {0};
    int placed[SB_MAX_SIDE + 1] = {0};
    for (int i = 0; i < rules->ship_count; i++) {
        wanted[rules->fleet[i]]++;
    }
    for (int i = 0; i < layout->ship_count; i++) {
        const sb_ship ship = layout->ships[i];
        if (++placed[ship.length] > wanted[ship.length]) {
            const sb_refusal_kind kind =
                wanted[ship.length] ? SB_REFUSE_SPARE_SHIP : SB_REFUSE_NO_SUCH_SHIP;
            return sb_refuse(refusal,
                             (sb_refusal){.kind = kind, .place = ship, .number = ship.length});
        }
    }
    return true;
}

/* Names the earlier piece that piece `index` is too close to; an overlap goes before a touch. */
static sb_refusal describe_clash(const sb_rules *rules, const sb_layout *layout, int index) {
    sb_refusal clash = {.kind = SB_REFUSE_TOUCHING, .place = sb_layout_piece(layout, index)};
    sb_cells body = {{0}};
    sb_cells berth = {{0}};
    sb_cells_add_ship(&body, clash.place);
    sb_cells_add_berth(&berth, rules, clash.place);
    for (int i = 0; i < index && clash.kind != SB_REFUSE_OVERLAP; i++) {
        const sb_ship other = sb_layout_piece(layout, i);
        if (sb_cells_meet_ship(&berth, other)) {
            clash.other = other;
            clash.kind = sb_cells_meet_ship(&body, other) ? SB_REFUSE_OVERLAP : SB_REFUSE_TOUCHING;
        }
    }
    return clash;
}

bool sb_layout_check_part(const sb_rules *rules, const sb_layout *layout, sb_refusal *refusal) {
    if (layout->ship_count < 0 || layout->ship_count > SB_MAX_SHIPS || layout->mine_count < 0) {
        return sb_refuse(refusal, (sb_refusal){.kind = SB_REFUSE_MALFORMED});
    }
    if (layout->mine_count > rules->mine_count) {
        return sb_refuse(refusal,
                         (sb_refusal){.kind = SB_REFUSE_SPARE_MINE, .number = rules->mine_count});
    }
    sb_cells berths = {{0}};
    for (int i = 0; i < sb_layout_piece_count(layout); i++) {
        const sb_ship piece = sb_layout_piece(layout, i);
        if (!sb_ship_on_grid(rules, piece)) {
            return sb_refuse(refusal, sb_refusal_off_grid(rules, piece));
        }
        if (sb_cells_meet_ship(&berths, piece)) {
            return sb_refuse(refusal, describe_clash(rules, layout, i));
        }
        sb_cells_add_berth(&berths, rules, piece);
    }
    return check_ship_counts(rules, layout, refusal);
}

bool sb_layout_check(const sb_rules *rules, const sb_layout *layout, sb_refusal *refusal) {
    if (!sb_layout_check_part(rules, layout, refusal)) {
        return false;
    }
    uint8_t missing[SB_MAX_SHIPS];
    if (sb_layout_missing(rules, layout, missing) > 0) {
        return sb_refuse(refusal,
                         (sb_refusal){.kind = SB_REFUSE_MISSING_SHIP, .number = missing[0]});
    }
    if (layout->mine_count < rules->mine_count) {
        return sb_refuse(refusal,
                         (sb_refusal){.kind = SB_REFUSE_MISSING_MINE, .number = rules->mine_count});
    }
    return true;
}

int sb_layout_missing(const sb_rules *rules, const sb_layout *layout,
                      uint8_t lengths[SB_MAX_SHIPS]) {
    int placed[SB_MAX_SIDE + 1] = {0};
    for (int i = 0; i < layout->ship_count; i++) {
        placed[layout->ships[i].length]++;
    }
    int count = 0;
    for (int i = 0; i < rules->ship_count; i++) {
        if (placed[rules->fleet[i]]-- <= 0) {
            lengths[count++] = rules->fleet[i];
        }
    }
    return count;
}

static int compare_ships(const void *first, const void *second) {
    const sb_ship *left = first;
    const sb_ship *right = second;
    return left->length != right->length ? right->length - left->length
                                         : left->start - right->start;
}

static int compare_cells(const void *first, const void *second) {
    return *(const sb_cell *)first - *(const sb_cell *)second;
}

void sb_layout_sort(sb_layout *layout) {
    for (int i = 0; i < layout->ship_count; i++) {
        layout->ships[i].down = layout->ships[i].down && layout->ships[i].length > 1;
    }
    qsort(layout->ships, (size_t)layout->ship_count, sizeof layout->ships[0], compare_ships);
    qsort(layout->mines, (size_t)layout->mine_count, sizeof layout->mines[0], compare_cells);
}

bool sb_layout_contains(const sb_layout *whole, const sb_layout *part) {
    for (int i = 0; i < sb_layout_piece_count(part); i++) {
        const bool is_ship = i < part->ship_count;
        const int end = is_ship ? whole->ship_count : sb_layout_piece_count(whole);
        int at = is_ship ? 0 : whole->ship_count;
        while (at < end && !sb_ships_equal(sb_layout_piece(whole, at), sb_layout_piece(part, i))) {
            at++;
        }
        if (at == end) {
            return false;
        }
    }
    return true;
}

sb_cells sb_layout_ship_cells(const sb_layout *layout) {
    sb_cells cells = {{0}};
    for (int i = 0; i < layout->ship_count; i++) {
        sb_cells_add_ship(&cells, layout->ships[i]);
    }
    return cells;
}
