#include "support/naive_referee.h"

#include <stdlib.h>

enum { MINE = -1, SEA = -2 };

#define EACH_CELL(referee, x, y)                                                                   \
    for (int(y) = 0; (y) < (referee)->rules->height; (y)++)                                        \
        for (int(x) = 0; (x) < (referee)->rules->width; (x)++)

static bool is_water(const naive *referee, int x, int y) {
    return x < referee->rules->width && y < referee->rules->height &&
           !sb_cells_has(&referee->rules->islands, sb_cell_at(x, y));
}

/* Of a ship, or of all mines. */
static int unshot_cells(const naive *referee, int seat, int piece) {
    int count = 0;
    EACH_CELL(referee, x, y) {
        const naive_cell *cell = &referee->seats[seat].cells[x][y];
        count += cell->piece == piece && cell->said == SB_MARK_UNKNOWN;
    }
    return count;
}

int naive_afloat(const naive *referee, int seat) {
    int count = 0;
    for (int ship = 0; ship < referee->rules->ship_count; ship++) {
        count += unshot_cells(referee, seat, ship) > 0;
    }
    return count;
}

static bool is_straight(sb_piece piece) {
    return piece.width == 1 || piece.height == 1;
}

static bool sunk_cells_are_marked(const sb_ruleset *rules) {
    return rules->tells == SB_TELLS_CELLS ||
           ((rules->tells == SB_TELLS_SINKINGS || rules->tells == SB_TELLS_HITS) &&
            rules->touching != SB_TOUCHING_ANY && !rules->totals);
}

static bool is_marked_sunk(const naive *referee, int seat, int piece) {
    return piece >= 0 && sunk_cells_are_marked(referee->rules) &&
           unshot_cells(referee, seat, piece) == 0;
}

static bool keeps_clear(const naive *referee, int seat, const naive_cell *cell, bool diagonal) {
    const sb_ruleset *rules = referee->rules;
    bool straight = !rules->bent;
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        straight &= rules->kinds[kind].shape.size == 0 || is_straight(rules->kinds[kind].shape);
    }
    if (cell->said == SB_MARK_MINE || is_marked_sunk(referee, seat, cell->piece)) {
        return rules->touching == SB_TOUCHING_NONE ||
               (rules->touching == SB_TOUCHING_CORNERS && !diagonal);
    }
    return (cell->said == SB_MARK_HIT || cell->said == SB_MARK_SUNK) && !cell->pooled && diagonal &&
           straight && rules->touching == SB_TOUCHING_NONE;
}

sb_mark naive_mark(const naive *referee, int seat, int x, int y) {
    const naive_cell *cell = &referee->seats[seat].cells[x][y];
    if (!is_water(referee, x, y)) {
        return SB_MARK_ISLAND;
    }
    if (cell->said != SB_MARK_UNKNOWN) {
        return is_marked_sunk(referee, seat, cell->piece) ? SB_MARK_SUNK : cell->said;
    }
    EACH_CELL(referee, other_x, other_y) {
        if (abs(other_x - x) <= 1 && abs(other_y - y) <= 1 &&
            keeps_clear(referee, seat, &referee->seats[seat].cells[other_x][other_y],
                        other_x != x && other_y != y)) {
            return SB_MARK_WATER;
        }
    }
    return cell->revealed ? SB_MARK_REVEALED : SB_MARK_UNKNOWN;
}

static int first_allowance(const naive *referee, int seat) {
    const int salvo = sb_salvo(referee->rules, (sb_seat)seat);
    int longest = 0;
    for (int ship = 0; ship < referee->rules->ship_count; ship++) {
        const int size = referee->seats[seat].fleet.ships[ship].size;
        longest = unshot_cells(referee, seat, ship) > 0 && size > longest ? size : longest;
    }
    return salvo == SB_SALVO_SHIPS         ? naive_afloat(referee, seat)
           : salvo == SB_SALVO_ENEMY_SHIPS ? naive_afloat(referee, !seat)
           : salvo == SB_SALVO_LONGEST     ? longest
           : salvo == SB_SALVO_OFF         ? 1
                                           : salvo;
}

static int shots_left(const naive *referee, int seat) {
    const int limit = referee->rules->shots[seat];
    return limit > 0 ? limit - referee->seats[seat].shots_fired : 1000;
}

int naive_allowance(const naive *referee) {
    const int full = referee->extra > 0 ? referee->extra : first_allowance(referee, referee->turn);
    return full < shots_left(referee, referee->turn) ? full : shots_left(referee, referee->turn);
}

int naive_required(const naive *referee) {
    int open = 0;
    EACH_CELL(referee, x, y) {
        const sb_mark mark = naive_mark(referee, !referee->turn, x, y);
        open += mark == SB_MARK_UNKNOWN || mark == SB_MARK_REVEALED;
    }
    return open < naive_allowance(referee) ? open : naive_allowance(referee);
}

static bool can_give(const naive *referee, int x, int y) {
    const naive_seat *own = &referee->seats[referee->turn];
    return is_water(referee, x, y) && own->cells[x][y].piece >= 0 &&
           own->cells[x][y].said == SB_MARK_UNKNOWN && !own->cells[x][y].revealed;
}

sb_phase naive_phase(const naive *referee) {
    return referee->winner != NAIVE_NOBODY                          ? SB_OVER
           : !referee->seats[0].placed || !referee->seats[1].placed ? SB_PLACING
           : referee->mines_owed > 0                                ? SB_REVEALING
                                                                    : SB_FIRING;
}

static void finish_turn(naive *referee) {
    referee->extra = 0;
    EACH_CELL(referee, x, y) {
        if (referee->mines_owed > 0 && can_give(referee, x, y)) {
            return;
        }
    }
    referee->mines_owed = 0;
    for (bool passed_over = true; passed_over;) {
        naive_seat *next = &referee->seats[referee->turn ^= 1];
        passed_over = next->turns_owed > 0 || shots_left(referee, referee->turn) == 0;
        next->turns_owed = next->turns_owed > 0 ? next->turns_owed - 1 : 0;
    }
}

static bool pieces_clash(sb_touching touching, sb_piece first, sb_piece second) {
    for (int i = 0; i < first.size * second.size; i++) {
        const sb_cell one = sb_piece_cell(first, i / second.size);
        const sb_cell other = sb_piece_cell(second, i % second.size);
        const int across = abs(sb_cell_column(one) - sb_cell_column(other));
        const int down = abs(sb_cell_row(one) - sb_cell_row(other));
        if (across + down == 0 || (touching != SB_TOUCHING_ANY && across + down == 1) ||
            (touching == SB_TOUCHING_NONE && across == 1 && down == 1)) {
            return true;
        }
    }
    return false;
}

/* Tries the eight ways to flip and swap the axes. `shape` is at A1. */
static bool has_shape(sb_piece ship, sb_piece shape) {
    for (int way = 0; way < 8; way++) {
        int same = 0;
        for (int i = 0; i < shape.size; i++) {
            const sb_cell cell = sb_piece_cell(shape, i);
            const int x = way & 1 ? shape.width - 1 - sb_cell_column(cell) : sb_cell_column(cell);
            const int y = way & 2 ? shape.height - 1 - sb_cell_row(cell) : sb_cell_row(cell);
            same += sb_piece_has(
                ship, (sb_cell)(ship.corner + (way & 4 ? sb_cell_at(y, x) : sb_cell_at(x, y))));
        }
        if (same == ship.size) {
            return true;
        }
    }
    return false;
}

/* The ships come in the fleet's order. */
static bool place(naive *referee, const sb_move *move) {
    const sb_ruleset *rules = referee->rules;
    const sb_fleet *layout = &move->layout;
    naive_seat *seat = &referee->seats[move->seat];
    if (layout->ship_count != rules->ship_count || layout->mine_count != rules->mine_count ||
        (move->secrecy != SB_RECORDED && referee->format < 2)) {
        return false;
    }
    *seat = (naive_seat){.fleet = *layout, .secrecy = move->secrecy, .placed = true};
    EACH_CELL(referee, x, y) {
        seat->cells[x][y].piece = SEA;
    }
    bool legal = true;
    for (int i = 0; legal && i < sb_fleet_piece_count(layout); i++) {
        const sb_piece piece = sb_fleet_piece(layout, i);
        if (i < layout->ship_count) {
            const sb_kind *kind = &rules->kinds[rules->fleet_kinds[i]];
            legal = piece.size == kind->size &&
                    (kind->shape.size > 0 ? has_shape(piece, kind->shape)
                                          : is_straight(piece) || (rules->bent && piece.size <= 6));
        }
        for (int j = 0; j < i; j++) {
            legal &= !pieces_clash(rules->touching, piece, sb_fleet_piece(layout, j));
        }
        for (int j = 0; legal && j < piece.size; j++) {
            const int x = sb_cell_column(sb_piece_cell(piece, j));
            const int y = sb_cell_row(sb_piece_cell(piece, j));
            legal = is_water(referee, x, y);
            seat->cells[legal ? x : 0][legal ? y : 0].piece = i < layout->ship_count ? i : MINE;
        }
    }
    referee->turn = referee->seats[0].placed && !referee->seats[1].placed;
    return legal;
}

static sb_reply shoot(naive *referee, int seat, sb_cell where) {
    const sb_ruleset *rules = referee->rules;
    naive_cell *cell = &referee->seats[seat].cells[sb_cell_column(where)][sb_cell_row(where)];
    if (cell->piece < 0) {
        cell->said = cell->piece == SEA ? SB_MARK_MISS : SB_MARK_MINE;
        return (sb_reply){.cell = where, .answer = cell->piece == SEA ? SB_MISS : SB_MINE};
    }
    const bool sunk =
        unshot_cells(referee, seat, cell->piece) == 1 && rules->tells != SB_TELLS_NOTHING;
    sb_reply reply = {.cell = where, .answer = sunk ? SB_SUNK : SB_HIT};
    cell->said = sunk ? SB_MARK_SUNK : SB_MARK_HIT;
    if (sunk || rules->tells == SB_TELLS_HITS) {
        reply.label = rules->kinds[rules->fleet_kinds[cell->piece]].label;
    }
    if (sunk && sunk_cells_are_marked(rules)) {
        reply.ship = referee->seats[seat].fleet.ships[cell->piece];
    }
    return reply;
}

static int rank_of(const sb_reply *reply) {
    return (reply->answer * 256 + reply->label) * 1024 + sb_piece_first(reply->ship);
}

static void pool(naive *referee, sb_reply *told, int count) {
    int misses = 0;
    int strikes = 0;
    for (int i = 0; i < count; i++) {
        told[i].pooled = told[i].answer != SB_MINE && told[i].answer != SB_UNFIRED;
        misses += told[i].answer == SB_MISS;
        strikes += told[i].pooled && told[i].answer != SB_MISS;
    }
    for (int i = 0; i < count; i++) {
        const sb_cell where = told[i].cell;
        naive_cell *cell =
            &referee->seats[!referee->turn].cells[sb_cell_column(where)][sb_cell_row(where)];
        for (int j = i; told[i].pooled && j < count; j++) {
            cell->pooled = true;
            cell->said = strikes == 0 ? SB_MARK_MISS : misses == 0 ? SB_MARK_HIT : SB_MARK_SHOT;
            if (told[j].pooled && rank_of(&told[j]) < rank_of(&told[i])) {
                const sb_reply later = told[i];
                told[i] = told[j];
                told[j] = later;
                told[j].cell = told[i].cell;
                told[i].cell = where;
            }
        }
    }
}

static bool is_legal_call(const naive *referee, const sb_volley *volley) {
    bool legal =
        volley->count <= naive_allowance(referee) && volley->count >= naive_required(referee);
    for (int i = 0; i < volley->count; i++) {
        const int x = sb_cell_column(volley->cells[i]);
        const int y = sb_cell_row(volley->cells[i]);
        legal &= is_water(referee, x, y) &&
                 referee->seats[!referee->turn].cells[x][y].said == SB_MARK_UNKNOWN;
        for (int j = 0; j < i; j++) {
            legal &= volley->cells[j] != volley->cells[i];
        }
    }
    return legal;
}

static void fire(naive *referee, const sb_volley *volley, sb_reply *told) {
    const sb_ruleset *rules = referee->rules;
    const int me = referee->turn;
    const int allowance_of_b = first_allowance(referee, 1);
    int hits = 0;
    int mines = 0;
    bool scuttled = false;
    for (int i = 0; i < volley->count; i++) {
        const sb_cell where = volley->cells[i];
        const bool over = scuttled || naive_afloat(referee, !me) == 0;
        told[i] = over ? (sb_reply){.cell = where} : shoot(referee, !me, where);
        referee->seats[me].shots_fired += !over;
        hits += told[i].answer == SB_HIT || told[i].answer == SB_SUNK;
        mines += told[i].answer == SB_MINE;
        if (told[i].answer == SB_MINE && rules->mine_effect == SB_MINE_BACKFIRE &&
            !referee->last_turn &&
            referee->seats[me].cells[sb_cell_column(where)][sb_cell_row(where)].said ==
                SB_MARK_UNKNOWN) {
            told[i] = shoot(referee, me, where);
            told[i].backfire = told[i].answer;
            told[i].answer = SB_MINE;
            scuttled = naive_afloat(referee, me) == 0;
        }
    }
    if (rules->totals) {
        pool(referee, told, volley->count);
    }
    const bool sank = naive_afloat(referee, !me) == 0;
    if (sank && me == 0 && rules->equal_turns && referee->seats[1].turns_owed == 0 &&
        shots_left(referee, 1) > 0) {
        referee->last_turn = true;
        referee->turn = 1;
        referee->extra = allowance_of_b;
    } else if (sank || scuttled) {
        referee->winner = referee->last_turn ? NAIVE_DRAW : sank ? me : !me;
        referee->end = sank ? SB_END_SUNK : SB_END_BACKFIRE;
    } else if (sb_shoots_again(rules, (sb_seat)me) && mines == 0 && hits > 0 &&
               shots_left(referee, me) > 0) {
        referee->extra = hits;
    } else if (referee->last_turn) {
        referee->winner = 0;
        referee->end = SB_END_SUNK;
    } else if (shots_left(referee, 0) + shots_left(referee, 1) == 0) {
        const int sank_by_a = rules->ship_count - naive_afloat(referee, 1);
        const int sank_by_b = rules->ship_count - naive_afloat(referee, 0);
        referee->winner = sank_by_a == sank_by_b ? NAIVE_DRAW : sank_by_b > sank_by_a;
        referee->end = SB_END_OUT_OF_SHOTS;
    } else {
        referee->mines_owed = rules->mine_effect == SB_MINE_REVEAL ? mines : 0;
        referee->seats[me].turns_owed += rules->mine_effect == SB_MINE_SKIP_TURN ? mines : 0;
        finish_turn(referee);
    }
}

static bool reveal(naive *referee, int x, int y) {
    if (!can_give(referee, x, y)) {
        return false;
    }
    referee->seats[referee->turn].cells[x][y].revealed = true;
    referee->mines_owed--;
    finish_turn(referee);
    return true;
}

bool naive_owes_showing(const naive *referee, int seat) {
    const bool shot_out = referee->end == SB_END_SUNK || referee->end == SB_END_BACKFIRE ||
                          referee->end == SB_END_OUT_OF_SHOTS;
    return referee->seats[seat].secrecy == SB_SEALED && !referee->seats[seat].shown &&
           (shot_out || (referee->format < 3 && referee->end != SB_END_UNPROVEN)) &&
           (referee->winner == seat || referee->winner == NAIVE_DRAW);
}

/* A call that waits is not recorded, so it is enough that one could be waiting. */
static bool may_owe_an_answer(const naive *referee, int seat) {
    const bool may_backfire = referee->rules->mine_effect == SB_MINE_BACKFIRE &&
                              !referee->last_turn && unshot_cells(referee, !seat, MINE) > 0;
    return referee->seats[seat].secrecy == SB_SEALED &&
           ((naive_phase(referee) == SB_FIRING && (referee->turn != seat || may_backfire)) ||
            (naive_phase(referee) == SB_REVEALING && referee->turn == seat));
}

void naive_note_lie(naive *referee, int seat) {
    referee->seats[seat].lied = true;
    if (referee->winner != NAIVE_CALLED_OFF) {
        referee->winner = referee->seats[!seat].lied ? NAIVE_CALLED_OFF : !seat;
        referee->end = SB_END_LIED;
    }
}

bool naive_act(naive *referee, const sb_move *move, sb_reply *told) {
    const sb_phase phase = naive_phase(referee);
    const int me = (int)move->seat;
    naive_seat *seat = &referee->seats[me];
    if (move->kind == SB_MOVE_SHOW) {
        const bool may = phase == SB_OVER && seat->secrecy != SB_RECORDED && !seat->shown;
        seat->shown = true;
        return may;
    }
    if (move->kind == SB_MOVE_FORFEIT && move->forfeit == SB_FORFEIT_UNPROVEN) {
        const bool owes = naive_owes_showing(referee, me) || may_owe_an_answer(referee, me);
        referee->winner = !me;
        referee->end = SB_END_UNPROVEN;
        return owes;
    }
    if (move->kind == SB_MOVE_FORFEIT && move->forfeit == SB_FORFEIT_ABSENT) {
        const bool to_act =
            phase == SB_PLACING ? !seat->placed : phase != SB_OVER && referee->turn == me;
        const bool owes =
            to_act || naive_owes_showing(referee, me) || may_owe_an_answer(referee, me);
        referee->winner = referee->seats[0].shots_fired > 0 ? !me : NAIVE_CALLED_OFF;
        referee->end = SB_END_ABSENT;
        return owes && referee->format >= 3;
    }
    const bool at_will = referee->format >= 2 &&
                         (move->kind == SB_MOVE_RESIGN || (phase == SB_PLACING && !seat->placed));
    if (phase == SB_OVER || (me != referee->turn && !at_will)) {
        return false;
    }
    switch (move->kind) {
    case SB_MOVE_PLACE:
        return phase == SB_PLACING && place(referee, move);
    case SB_MOVE_FIRE:
        if (phase != SB_FIRING || !is_legal_call(referee, &move->volley)) {
            return false;
        }
        fire(referee, &move->volley, told);
        return true;
    case SB_MOVE_REVEAL:
        return phase == SB_REVEALING &&
               reveal(referee, sb_cell_column(move->revealed), sb_cell_row(move->revealed));
    case SB_MOVE_HINT:
        return true;
    default:
        referee->winner = !me;
        referee->end = move->kind == SB_MOVE_RESIGN ? SB_END_RESIGNED
                                                    : (sb_end)(SB_END_ILLEGAL + move->forfeit);
        return referee->end != SB_END_TIME || referee->format >= 3;
    }
}
