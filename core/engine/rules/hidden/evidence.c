#include "rules/hidden/evidence.h"

#include <string.h>

enum { MAY_HIT = 1 << SB_HIT, MAY_SINK = 1 << SB_SUNK };

static void read_marks(const sb_ruleset *rules, const sb_board *board, sb_evidence *evidence) {
    memset(evidence, 0, offsetof(sb_evidence, quotas));
    evidence->rules = rules;
    evidence->no_ship = rules->islands;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_mark mark = sb_board_mark(board, cell);
        if (sb_mark_is_shot(mark)) {
            sb_cells_add(&evidence->shot, cell);
        }
        if (mark == SB_MARK_HIT || mark == SB_MARK_SUNK || mark == SB_MARK_REVEALED) {
            sb_cells_add(&evidence->ship, cell);
        } else if (mark == SB_MARK_MINE) {
            evidence->located.mines[evidence->located.mine_count++] = cell;
        } else if (mark == SB_MARK_MISS || mark == SB_MARK_WATER || mark == SB_MARK_ISLAND) {
            sb_cells_add(&evidence->no_ship, cell);
        }
    }
}

/* Where sunk cells are known, the ships left are those afloat. The sunk share the other kinds. */
static void count_left(const sb_board *board, sb_evidence *evidence) {
    const sb_ruleset *rules = evidence->rules;
    const bool known = sb_sunk_cells_are_known(rules);
    for (int i = 0; i < (known ? board->afloat_count : rules->ship_count); i++) {
        evidence->ships_left[known ? board->afloat_kinds[i] : rules->fleet_kinds[i]]++;
    }
    uint8_t taken[SB_MAX_SHIPS + 1];
    memcpy(taken, evidence->ships_left, sizeof taken);
    for (int i = 0; known && i < board->sunk_count; i++) {
        sb_piece ship = board->sunk[i];
        int found = SB_NO_KIND;
        for (int kind = 1; kind <= rules->kind_count; kind++) {
            if (taken[kind] < rules->kinds[kind].count && sb_kind_allows(rules, kind, ship) &&
                (ship.kind == SB_NO_KIND || ship.kind == rules->kinds[kind].label) &&
                (found == SB_NO_KIND || rules->kinds[kind].shape.size > 0)) {
                found = kind;
            }
        }
        taken[found]++;
        ship.kind = (uint8_t)found;
        evidence->located.ships[evidence->located.ship_count++] = ship;
    }
    evidence->mines_left = rules->mine_count - evidence->located.mine_count;
    evidence->contradictory |= evidence->mines_left < 0;
}

static bool count_answer(const sb_evidence *evidence, sb_cell cell, int answer, int label,
                         sb_quota_share *share) {
    const sb_cell_evidence *told = &evidence->cells[cell];
    if (told->answers >> answer & 1) {
        return told->label == SB_NO_KIND || told->label == label;
    }
    for (int at = told->first_quota; at < told->first_quota + told->quota_count; at++) {
        const sb_quota *quota = &evidence->quotas[at];
        if (quota->answer == answer && (quota->label == SB_NO_KIND || quota->label == label)) {
            int given = 1;
            for (int i = 0; i < share->count; i++) {
                given += share->quotas[i] == at;
            }
            share->quotas[share->count++] = (uint16_t)at;
            return given <= quota->count;
        }
    }
    return false;
}

/* A ship that is shot all over sank at the latest of its cells, and was hit at the others. */
static bool answers_fit(const sb_evidence *evidence, sb_piece ship, sb_quota_share *share) {
    sb_cell struck[SB_MAX_SIDE];
    int count = 0;
    int latest = 0;
    for (int i = 0; i < ship.height; i++) {
        const int row = sb_cell_row(ship.corner) + i;
        for (uint32_t left = sb_piece_row(ship, i) & evidence->shot.rows[row]; left;
             left &= left - 1) {
            struck[count] = sb_cell_at(__builtin_ctz(left), row);
            if (evidence->cells[struck[count]].moment > evidence->cells[struck[latest]].moment) {
                latest = count;
            }
            count++;
        }
    }
    const bool sunk = count == ship.size && evidence->rules->tells != SB_TELLS_NOTHING;
    const int label = evidence->rules->kinds[ship.kind].label;
    share->count = 0;
    for (int i = 0; i < count; i++) {
        if (!count_answer(evidence, struck[i], sunk && i == latest ? SB_SUNK : SB_HIT, label,
                          share)) {
            return false;
        }
    }
    return true;
}

static void take_share(sb_evidence *evidence, const sb_quota_share *share) {
    for (int i = 0; i < share->count; i++) {
        evidence->quotas[share->quotas[i]].count--;
    }
}

/* Takes the located pieces out of the conditions. */
static void set_aside_located(sb_evidence *evidence) {
    const sb_fleet *located = &evidence->located;
    for (int i = 0; i < sb_fleet_piece_count(located); i++) {
        const sb_piece piece = sb_fleet_piece(located, i);
        evidence->contradictory |= sb_cells_meet_piece(&evidence->no_ship, piece);
        sb_cells_add_berth(&evidence->no_ship, evidence->rules, piece);
        if (i < located->ship_count) {
            sb_cells_remove_piece(&evidence->ship, piece);
        }
    }
    for (int row = 0; row < evidence->rules->height; row++) {
        const uint32_t ship = evidence->ship.rows[row];
        evidence->contradictory |= (ship & evidence->no_ship.rows[row]) != 0;
        evidence->no_mine.rows[row] = ship | evidence->no_ship.rows[row] | evidence->shot.rows[row];
    }
}

static void add_to_quota(sb_evidence *evidence, int first, int answer, int label, int count) {
    int at = first;
    while (at < evidence->quota_count &&
           (evidence->quotas[at].answer != answer || evidence->quotas[at].label != label)) {
        at++;
    }
    if (at == evidence->quota_count) {
        evidence->quotas[evidence->quota_count++] = (sb_quota){(uint8_t)answer, (uint8_t)label, 0};
    }
    evidence->quotas[at].count = (int16_t)(evidence->quotas[at].count + count);
}

typedef struct history {
    sb_evidence *evidence;
    sb_seat owner;
    uint16_t moment;
    int hits;
} history;

static void read_reply(history *past, const sb_reply *reply) {
    const bool struck = sb_answer_strikes(reply->answer);
    if (reply->answer != SB_UNFIRED) {
        past->evidence->cells[reply->cell] =
            (sb_cell_evidence){.moment = ++past->moment,
                               .answers = (uint8_t)(struck ? 1 << reply->answer : 0),
                               .label = reply->label};
        past->hits += struck;
    }
}

static void read_volley(history *past, const sb_reply *replies, int count) {
    sb_evidence *evidence = past->evidence;
    const int first = evidence->quota_count;
    for (int i = 0; i < count; i++) {
        read_reply(past, &replies[i]);
        if (replies[i].pooled && sb_answer_strikes(replies[i].answer)) {
            add_to_quota(evidence, first, replies[i].answer, replies[i].label, 1);
        }
    }
    sb_cell last = SB_NO_CELL;
    for (int i = 0; i < count; i++) {
        sb_cell_evidence *told = &evidence->cells[replies[i].cell];
        if (replies[i].pooled) {
            last = replies[i].cell;
            *told = (sb_cell_evidence){
                .moment = told->moment,
                .answers = replies[i].answer == SB_UNANSWERED ? MAY_HIT | MAY_SINK : 0,
                .first_quota = (uint16_t)first,
                .quota_count = (uint16_t)(evidence->quota_count - first)};
        }
    }
    /* Had the fleet gone down sooner, this cell would have stayed unfired. */
    if (last != SB_NO_CELL && past->hits == evidence->rules->ship_cells) {
        sb_cells_add(&evidence->ship, last);
    }
}

static void read_entry(history *past, const sb_entry *entry, const sb_reply *replies) {
    if (entry->seat != past->owner) {
        read_volley(past, replies, entry->shot_count);
    } else if (entry->kind == SB_MOVE_REVEAL) {
        sb_cells_add(&past->evidence->ship, entry->revealed);
    } else {
        for (int i = 0; i < entry->shot_count; i++) {
            const sb_reply backfire = sb_backfire_of(&replies[i]);
            read_reply(past, &backfire);
        }
    }
}

void sb_evidence_after(const sb_position *position, sb_seat owner, sb_entry entry,
                       const sb_reply *replies, sb_evidence *evidence) {
    const sb_ruleset *rules = &position->rules;
    sb_board board = position->boards[owner];
    if (entry.seat == owner) {
        sb_board_note_backfires(&board, rules, replies, entry.shot_count);
    } else {
        sb_board_note_volley(&board, rules, replies, entry.shot_count);
    }
    read_marks(rules, &board, evidence);
    count_left(&board, evidence);
    /* The search would find this too, but it may give up, and a game must never run out of cells.
     */
    int chances = board.open_count;
    for (int i = 0; i < entry.shot_count; i++) {
        chances += replies[i].answer == SB_UNANSWERED;
    }
    evidence->contradictory |= board.hit_count + chances < rules->ship_cells;
    history past = {.evidence = evidence, .owner = owner};
    for (int i = 0; i < position->log.entry_count; i++) {
        const sb_entry *earlier = &position->log.entries[i];
        read_entry(&past, earlier, position->log.shots + earlier->first_shot);
    }
    read_entry(&past, &entry, replies);
    for (int i = 0; i < evidence->located.ship_count; i++) {
        sb_quota_share share;
        evidence->contradictory |= !answers_fit(evidence, evidence->located.ships[i], &share);
        take_share(evidence, &share);
    }
    set_aside_located(evidence);
}

void sb_evidence_of(const sb_position *position, sb_seat owner, sb_evidence *evidence) {
    sb_evidence_after(position, owner, (sb_entry){.kind = SB_MOVE_HINT}, NULL, evidence);
}

/* One quota for each label, of the ships that sank somewhere. */
static void count_sinkings(const sb_board *board, sb_evidence *evidence) {
    const sb_ruleset *rules = evidence->rules;
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        add_to_quota(evidence, 0, SB_SUNK, rules->kinds[kind].label, rules->kinds[kind].count);
    }
    for (int i = 0; i < board->afloat_count; i++) {
        add_to_quota(evidence, 0, SB_SUNK, rules->kinds[board->afloat_kinds[i]].label, -1);
    }
}

void sb_evidence_of_marks(const sb_ruleset *rules, const sb_board *board, sb_evidence *evidence) {
    const bool known = sb_sunk_cells_are_known(rules);
    read_marks(rules, board, evidence);
    count_left(board, evidence);
    if (!known && rules->tells != SB_TELLS_NOTHING) {
        count_sinkings(board, evidence);
    }
    sb_cells wrecks = {{0}};
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_mark mark = sb_board_mark(board, cell);
        const uint16_t quotas = (uint16_t)evidence->quota_count;
        /* The moments let a ship sink wherever the marks allow it. */
        if (mark == SB_MARK_HIT || mark == SB_MARK_SHOT) {
            evidence->cells[cell] = (sb_cell_evidence){
                .moment = 1, .answers = MAY_HIT, .quota_count = rules->totals ? quotas : 0};
        } else if (mark == SB_MARK_SUNK && !known) {
            evidence->cells[cell] = (sb_cell_evidence){.moment = 2, .quota_count = quotas};
        } else if (mark == SB_MARK_SUNK) {
            sb_cells_remove_piece(&evidence->ship, sb_one_cell(cell));
            sb_cells_add_berth(&wrecks, rules, sb_one_cell(cell));
        }
    }
    set_aside_located(evidence);
    for (int row = 0; row < rules->height; row++) {
        evidence->contradictory |= (evidence->ship.rows[row] & wrecks.rows[row]) != 0;
        evidence->no_ship.rows[row] |= wrecks.rows[row];
        evidence->no_mine.rows[row] |= wrecks.rows[row];
    }
}

bool sb_evidence_admits(const sb_evidence *evidence, sb_piece ship, sb_quota_share *share) {
    return !sb_cells_meet_piece(&evidence->no_ship, ship) &&
           !sb_piece_crowds(evidence->rules->touching, ship, &evidence->ship) &&
           answers_fit(evidence, ship, share);
}

int sb_evidence_places(const sb_evidence *evidence, sb_piece form, sb_piece places[SB_MAX_CELLS]) {
    const sb_cells corners = sb_form_corners(evidence->rules, &evidence->no_ship, form);
    sb_cell list[SB_MAX_CELLS];
    int count = 0;
    for (int i = 0, corner_count = sb_cells_list(&corners, list); i < corner_count; i++) {
        sb_quota_share share;
        form.corner = list[i];
        places[count] = form;
        count += !sb_piece_crowds(evidence->rules->touching, form, &evidence->ship) &&
                 answers_fit(evidence, form, &share);
    }
    return count;
}

sb_cells sb_evidence_mine_cells(const sb_evidence *evidence) {
    const sb_ruleset *rules = evidence->rules;
    sb_cells blocked = evidence->no_mine;
    sb_cell struck[SB_MAX_CELLS];
    for (int i = sb_cells_list(&evidence->ship, struck); i-- > 0;) {
        sb_cells_add_berth(&blocked, rules, sb_one_cell(struck[i]));
    }
    return sb_form_corners(rules, &blocked, sb_one_cell(0));
}

bool sb_evidence_suppose(sb_evidence *evidence, sb_piece piece) {
    sb_quota_share share;
    if (piece.kind != SB_NO_KIND) {
        if (evidence->ships_left[piece.kind] == 0 || !sb_evidence_admits(evidence, piece, &share)) {
            return false;
        }
        evidence->ships_left[piece.kind]--;
        take_share(evidence, &share);
        sb_cells_remove_piece(&evidence->ship, piece);
    } else {
        if (evidence->mines_left <= 0 || sb_cells_has(&evidence->no_mine, piece.corner) ||
            sb_piece_crowds(evidence->rules->touching, piece, &evidence->ship)) {
            return false;
        }
        evidence->mines_left--;
    }
    sb_fleet_add(&evidence->located, piece);
    sb_cells_add_berth(&evidence->no_ship, evidence->rules, piece);
    sb_cells_add_berth(&evidence->no_mine, evidence->rules, piece);
    return true;
}
