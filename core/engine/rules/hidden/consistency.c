/* Whether an answer about a hidden fleet fits any layout, and if not, the plainest reason. */
#include "rules/hidden/layout_search.h"

/* The hits that join `told` are too many for a ship that is still afloat. */
static bool explain_length(const sb_evidence *evidence, const sb_reply *told, sb_refusal *refusal) {
    const sb_ruleset *rules = evidence->rules;
    const sb_cells joined = sb_cells_joined(&evidence->ship, told->cell);
    sb_piece ship;
    if (rules->touching == SB_TOUCHING_ANY || !sb_cells_has(&evidence->ship, told->cell) ||
        !sb_piece_of_cells(&joined, &ship)) {
        return false;
    }
    int kind = 1;
    while (kind < rules->kind_count && evidence->ships_left[kind] == 0) {
        kind++;
    }
    const int longest = rules->kinds[kind].size;
    *refusal = (sb_refusal){.kind = ship.size > longest ? SB_REFUSE_TOO_LONG : SB_REFUSE_MUST_SINK,
                            .place = ship};
    return ship.size > longest ||
           (ship.size == longest && told->answer == SB_HIT && rules->tells != SB_TELLS_NOTHING &&
            sb_cells_cover_piece(&evidence->shot, ship));
}

/* Adds the cells where a ship of `kind` can lie, if given then through `cell`. Counts its places.
 */
static int add_room(const sb_evidence *evidence, int kind, const sb_cell *cell, sb_cells *room) {
    sb_piece forms[SB_MAX_FORMS];
    int count = 0;
    for (int i = sb_kind_forms(evidence->rules, kind, forms); i-- > 0;) {
        sb_piece places[SB_MAX_CELLS];
        for (int k = sb_evidence_places(evidence, forms[i], places); k-- > 0;) {
            if (!cell || sb_piece_has(places[k], *cell)) {
                sb_cells_add_piece(room, places[k]);
                count++;
            }
        }
    }
    return count;
}

/* Finds the cells where a ship can lie, and the largest kind with too few places. */
static int find_room(const sb_evidence *evidence, sb_cells *room) {
    int cramped = SB_NO_KIND;
    for (int kind = evidence->rules->kind_count; kind > 0; kind--) {
        const int left = evidence->ships_left[kind];
        cramped = left > 0 && add_room(evidence, kind, NULL, room) < left ? kind : cramped;
    }
    return cramped;
}

/* `told` names the last ship of its name, which has been named too far away. */
static bool explain_reach(const sb_evidence *evidence, const sb_reply *told, sb_refusal *refusal) {
    const int kind = told->label;
    sb_cells reach = {{0}};
    if (!evidence->rules->kinds[kind].name[0] || evidence->ships_left[kind] != 1 ||
        add_room(evidence, kind, &told->cell, &reach) == 0) {
        return false;
    }
    sb_cell struck[SB_MAX_CELLS];
    for (int i = sb_cells_list(&evidence->ship, struck); i-- > 0;) {
        if (evidence->cells[struck[i]].label == kind && !sb_cells_has(&reach, struck[i])) {
            *refusal = (sb_refusal){.kind = SB_REFUSE_OUT_OF_REACH,
                                    .place = sb_one_cell(told->cell),
                                    .other = sb_one_cell(struck[i]),
                                    .rules = evidence->rules,
                                    .claim = *told};
            return true;
        }
    }
    return false;
}

/* No layout fits, and `told` is the last thing that was told. */
static sb_refusal explain(const sb_evidence *evidence, const sb_reply *told) {
    const sb_ruleset *rules = evidence->rules;
    sb_refusal refusal;
    if (!told->pooled && (explain_length(evidence, told, &refusal) ||
                          (told->label != SB_NO_KIND && explain_reach(evidence, told, &refusal)))) {
        return refusal;
    }
    refusal = (sb_refusal){.kind = SB_REFUSE_NO_LAYOUT, .rules = rules};
    sb_cells room = {{0}};
    const int cramped = find_room(evidence, &room);
    sb_cell struck[SB_MAX_CELLS];
    for (int i = sb_cells_list(&evidence->ship, struck); i-- > 0;) {
        if (!sb_cells_has(&room, struck[i]) && refusal.kind != SB_REFUSE_NO_SHIP_THERE) {
            refusal.kind =
                struck[i] == told->cell ? SB_REFUSE_NO_SHIP_THERE : SB_REFUSE_CRAMPED_HIT;
            refusal.place = sb_one_cell(struck[i]);
        }
    }
    const sb_cells mine_cells = sb_evidence_mine_cells(evidence);
    if (refusal.kind != SB_REFUSE_NO_LAYOUT) {
        return refusal;
    }
    if (cramped != SB_NO_KIND) {
        refusal.kind = rules->kinds[cramped].name[0] ? SB_REFUSE_NO_ROOM_NAMED : SB_REFUSE_NO_ROOM;
        refusal.number = rules->kinds[cramped].size;
        refusal.claim.label = (uint8_t)cramped;
    } else if (sb_cells_count(&mine_cells) < evidence->mines_left) {
        refusal.kind = SB_REFUSE_NO_ROOM_FOR_MINES;
    } else if (told->answer == SB_MISS && !told->pooled) {
        refusal.kind = SB_REFUSE_NO_ROOM_FOR_ALL;
    }
    return refusal;
}

typedef struct check {
    const sb_position *position;
    sb_seat owner;
    sb_entry entry;
    const sb_reply *replies;
    sb_fitting_layouts *fitting;
    sb_evidence evidence;
} check;

/* With only the first `shots` of a volley. */
static sb_status seek_layout(check *work, int shots) {
    sb_entry entry = work->entry;
    entry.shot_count = (uint16_t)shots;
    sb_evidence_after(work->position, work->owner, entry, work->replies, &work->evidence);
    sb_random random = sb_random_from_seed((uint64_t)work->position->log.shot_count);
    long *steps = &work->fitting->steps;
    *steps = (*steps > 0 ? *steps : 0) + SB_EVENT_STEPS;
    long allowed = *steps < SB_ANSWER_STEPS ? *steps : SB_ANSWER_STEPS;
    *steps -= allowed;
    const sb_status status =
        sb_repair_layout(&work->evidence, &random, &allowed, &work->fitting->layouts[work->owner]);
    *steps += allowed;
    return status;
}

/* Blames the first answer of the volley that can be shown not to fit. */
static sb_refusal find_fault(check *work) {
    sb_reply told = {.cell = work->entry.revealed};
    if (work->entry.kind == SB_MOVE_FIRE) {
        const bool backfires = work->owner == work->entry.seat;
        int refuted = work->entry.shot_count;
        int passed = work->position->rules.totals && !backfires ? refuted - 1 : 0;
        while (passed + 1 < refuted) {
            const int middle = (passed + refuted) / 2;
            *(seek_layout(work, middle) == SB_INVALID ? &refuted : &passed) = middle;
        }
        work->entry.shot_count = (uint16_t)refuted;
        told = backfires ? sb_backfire_of(&work->replies[refuted - 1]) : work->replies[refuted - 1];
    }
    sb_evidence_after(work->position, work->owner, work->entry, work->replies, &work->evidence);
    return explain(&work->evidence, &told);
}

static bool speaks_of(sb_entry entry, const sb_reply *replies, sb_seat owner) {
    bool speaks = entry.kind == SB_MOVE_REVEAL && entry.seat == owner;
    for (int i = 0; i < entry.shot_count; i++) {
        speaks |= entry.seat != owner || replies[i].backfire != SB_UNFIRED;
    }
    return speaks;
}

sb_status sb_check_consistency(const sb_position *position, const sb_fleet *const fleets[2],
                               sb_entry entry, const sb_reply *replies, sb_fitting_layouts *fitting,
                               sb_refusal *refusal) {
    sb_status verdict = SB_OK;
    for (int own = 0; own < 2; own++) {
        const sb_seat owner = own ? (sb_seat)entry.seat : sb_other_seat((sb_seat)entry.seat);
        if (fleets[owner] || !speaks_of(entry, replies, owner)) {
            continue;
        }
        check work = {position, owner, entry, replies, fitting, {0}};
        const sb_status status = seek_layout(&work, entry.shot_count);
        if (status == SB_INVALID && refusal) {
            *refusal = find_fault(&work);
        }
        if (status == SB_INVALID || status == SB_NO_MEMORY) {
            return status == SB_INVALID ? SB_ILLEGAL : status;
        }
        verdict = status == SB_LIMIT ? status : verdict;
    }
    return verdict;
}
