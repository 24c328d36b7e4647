#include "rules/hidden/seal.h"

#include "base/error.h"

#include <stdio.h>
#include <string.h>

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
    sb_fleet_fill_kinds(rules, &canonical);
    sb_fleet_sort(&canonical);
    return seal_as_ordered(seat, salt, &canonical);
}

bool sb_seal_fits(const sb_hex *seal, sb_seat seat, const sb_hex *salt, const sb_fleet *fleet) {
    int cells = fleet->mine_count;
    for (int i = 0; i < fleet->ship_count; i++) {
        cells += fleet->ships[i].size;
    }
    return cells <= SB_MAX_CELLS && strcmp(seal_as_ordered(seat, salt, fleet).hex, seal->hex) == 0;
}

sb_status sb_fresh_salt(sb_hex *salt, sb_error *error) {
    unsigned char bytes[32];
    SB_TRY(sb_fresh_bytes(bytes, sizeof bytes, error));
    *salt = sb_hex_of(bytes);
    return SB_OK;
}
