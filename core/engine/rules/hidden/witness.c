/* Mending a witness: keeps most of its pieces, and searches for the rest. */
#include "rules/hidden/witness.h"

/* How many of a witness's pieces a repair frees, besides those that no longer fit. */
typedef struct repair {
    int untouched; /* about so many of those that nothing told has touched */
    int touched;
    int share; /* it may take one in so many of the steps */
} repair;

static void keep_pieces(const sb_fleet *witness, repair freed, sb_random *random,
                        sb_evidence *evidence) {
    const int count = sb_fleet_piece_count(witness);
    int left[2] = {evidence->mines_left + witness->ship_count - evidence->located.ship_count, 0};
    for (int i = 0; i < witness->ship_count; i++) {
        const bool touched = !sb_cells_meet_piece(&evidence->no_ship, witness->ships[i]) &&
                             sb_evidence_touches(evidence, witness->ships[i]);
        left[0] -= touched;
        left[1] += touched;
    }
    for (int i = 0; i < count; i++) {
        const sb_piece piece = sb_fleet_piece(witness, i);
        const bool touched = sb_evidence_touches(evidence, piece);
        if (sb_random_below(random, left[touched] > 0 ? left[touched] : 1) >=
            (touched ? freed.touched : freed.untouched)) {
            sb_evidence_suppose(evidence, piece);
        }
    }
}

sb_status sb_mend_witness(const sb_evidence *evidence, sb_random *random, long *steps,
                          sb_fleet *witness) {
    static const repair repairs[] = {
        {0, 0, 32}, {6, 0, 32}, {12, 4, 16}, {SB_MAX_CELLS, 0, 8}, {SB_MAX_CELLS, SB_MAX_CELLS, 1}};
    const int last = sizeof repairs / sizeof *repairs - 1;
    sb_status status = SB_LIMIT;
    for (int i = witness->ship_count > 0 ? 0 : last;
         i <= last && (status == SB_LIMIT || status == SB_INVALID); i++) {
        sb_evidence supposed = *evidence;
        keep_pieces(witness, repairs[i], random, &supposed);
        long allowed = *steps / repairs[i].share;
        *steps -= allowed;
        sb_fleet rest;
        status = sb_find_layout(&supposed, random, &allowed, &rest);
        *steps += allowed;
        if (status == SB_OK) {
            *witness = supposed.located;
            for (int k = 0; k < sb_fleet_piece_count(&rest); k++) {
                sb_fleet_add(witness, sb_fleet_piece(&rest, k));
            }
        }
    }
    return status;
}
