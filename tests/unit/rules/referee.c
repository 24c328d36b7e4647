/* The referee against a naive one, under all rules, with recorded, hidden and sealed fleets. */
#include "rules/fleet.h"
#include "rules/placement/placement.h"
#include "support/games.h"
#include "support/naive_referee.h"
#include "support/unit.h"

typedef struct tally {
    long refused;
    long answers[5];
    long backfires[5];
    long questions[5];
    long reveals;
    long results[SB_CALLED_OFF + 1];
    long ends[SB_END_UNPROVEN + 1];
    long showings[2]; /* false, true */
} tally;

typedef struct pair {
    naive referee;
    sb_referee *game;
    sb_fleet sealed[2]; /* now and then not the fleet that answers */
    sb_random *random;
    tally *seen;
} pair;

static const sb_hex salt = {"00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff"};

static bool one_in(const pair *both, int chances) {
    return sb_random_below(both->random, chances) == 0;
}

static void assert_same_position(const naive *referee, const sb_referee *game) {
    const sb_position *position = &game->position;
    assert_int_equal(position->phase, naive_phase(referee));
    if (position->phase == SB_OVER) {
        assert_int_equal(position->result, referee->winner);
        assert_int_equal(position->end, referee->end);
    } else {
        assert_int_equal(position->turn, referee->turn);
    }
    if (position->phase == SB_FIRING) {
        assert_int_equal(position->allowance, naive_allowance(referee));
        assert_int_equal(sb_referee_view(game, position->turn).required, naive_required(referee));
    }
    const sb_ruleset *rules = referee->rules;
    for (int seat = 0; seat < 2; seat++) {
        assert_int_equal(sb_position_owes_showing(position, (sb_seat)seat),
                         naive_owes_showing(referee, seat));
        if (!referee->seats[seat].placed) {
            continue;
        }
        assert_int_equal(position->boards[seat].afloat_count, rules->tells == SB_TELLS_NOTHING
                                                                  ? rules->ship_count
                                                                  : naive_afloat(referee, seat));
        for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
            assert_int_equal(sb_board_mark(&position->boards[seat], cell),
                             naive_mark(referee, seat, sb_cell_column(cell), sb_cell_row(cell)));
        }
    }
}

static bool same_replies(const sb_reply *first, const sb_reply *second, int count) {
    bool same = true;
    for (; count > 0; count--, first++, second++) {
        same &= first->cell == second->cell && first->answer == second->answer &&
                first->backfire == second->backfire && first->label == second->label &&
                first->pooled == second->pooled && sb_pieces_equal(first->ship, second->ship);
    }
    return same;
}

/* In the fleet's order, and with no kinds, as in a file. */
static void draw_fleet(const pair *both, sb_fleet *fleet) {
    const sb_placement placement = {.rules = both->referee.rules};
    assert_ok(sb_plain_placer().complete(NULL, &placement, both->random, fleet, &error));
    sb_fleet_sort(fleet);
    for (int i = 0; i < fleet->ship_count; i++) {
        fleet->ships[i].kind = SB_NO_KIND;
    }
}

/* Changes one thing in a legal move, which mostly makes it illegal. */
static void tamper(const pair *both, sb_move *move) {
    const sb_ruleset *rules = both->referee.rules;
    const int column = sb_random_below(both->random, rules->width + 1);
    const sb_cell cell = sb_cell_at(column, sb_random_below(both->random, rules->height + 1));
    const int choice = sb_random_below(both->random, 6);
    if (choice == 0) {
        move->seat = sb_other_seat(move->seat);
    } else if (choice == 1 || move->kind == SB_MOVE_REVEAL) {
        /* A lie about a hidden grid may pass; hidden.c tests those. */
        if (sb_referee_fleet(both->game, move->seat)) {
            move->kind = SB_MOVE_REVEAL;
            move->revealed = cell;
        }
    } else if (move->kind == SB_MOVE_FIRE) {
        move->volley.count += choice == 2 ? -1 : choice == 3;
        if (choice > 2) {
            move->volley.cells[move->volley.count - 1] = cell;
        }
    } else if (move->kind == SB_MOVE_PLACE) {
        const int index = sb_random_below(both->random, move->layout.ship_count);
        sb_piece *ship = &move->layout.ships[index];
        if (choice == 2) {
            const sb_cell corner = ship->corner;
            *ship = layout_of(cell % 2 ? "A1+A2+B2" : "A1-A3+B1").ships[0];
            ship->corner = corner;
            ship->kind = rules->fleet_kinds[index];
        }
        ship->corner = choice > 3 ? cell : ship->corner;
        move->layout.ship_count -= choice == 3;
        move->secrecy = SB_RECORDED;
    }
}

static void choose_move(pair *both, sb_move *move) {
    const naive *referee = &both->referee;
    const sb_seat anyone = (sb_seat)sb_random_below(both->random, 2);
    const bool over = naive_phase(referee) == SB_OVER;
    if (over ? !one_in(both, 4) : one_in(both, 100)) {
        sb_move_start(move, SB_MOVE_SHOW, anyone);
        const bool sealed = referee->seats[anyone].secrecy == SB_SEALED;
        move->layout = sealed ? both->sealed[anyone] : referee->seats[anyone].fleet;
        move->proof = sealed ? salt : (sb_hex){""};
        if (!sealed && one_in(both, 2)) {
            draw_fleet(both, &move->layout);
        }
    } else if (over || one_in(both, naive_phase(referee) == SB_PLACING ? 20 : 150)) {
        sb_move_start(move, one_in(both, 4) ? SB_MOVE_RESIGN : SB_MOVE_FORFEIT, anyone);
        move->forfeit = (sb_forfeit)(SB_FORFEIT_TIME + sb_random_below(both->random, 3));
    } else {
        const sb_view view = sb_position_view(&both->game->position, (sb_seat)referee->turn,
                                              &referee->seats[referee->turn].fleet);
        random_action(&view, both->random, move);
        if (move->kind == SB_MOVE_PLACE) {
            draw_fleet(both, &move->layout);
            move->secrecy = (sb_secrecy)sb_random_below(both->random, 3);
        }
        if (one_in(both, 3)) {
            tamper(both, move);
        }
    }
}

/* The owner knows when their own fleet goes down, but not when a backfire sinks the shooter's. */
static bool is_named_a_mine(const pair *both, const sb_move *move, const sb_reply *told,
                            int index) {
    const sb_fleet *fleet = &both->referee.seats[sb_other_seat(move->seat)].fleet;
    int last = index;
    while (told[last].answer == SB_UNFIRED) {
        last--;
    }
    return told[last].answer == SB_MINE &&
           sb_fleet_piece_at(fleet, told[index].cell) >= fleet->ship_count;
}

/* Gives the naive referee's answers, each only when it is asked for. */
static void answer_questions(pair *both, const sb_move *move, const sb_reply *told,
                             sb_reply *claims) {
    sb_claims_start(&move->volley, claims);
    sb_question question = {.kind = SB_ASK_SHOT};
    for (int asked = 0; question.kind != SB_ASK_NOTHING; asked++) {
        sb_refusal refusal = {0};
        require(sb_referee_ask(both->game, move, claims, &question, &refusal), "%s",
                sb_refusal_pattern(refusal.kind));
        assert_in_range(asked, 0, 2 * move->volley.count + 2);
        assert_true(question.kind == SB_ASK_NOTHING ||
                    !sb_referee_fleet(both->game, question.seat));
        both->seen->questions[question.kind]++;
        for (int i = 0; i < move->volley.count; i++) {
            const bool own = i == question.index;
            if ((question.kind == SB_ASK_BACKFIRE && own) ||
                (question.kind == SB_ASK_SHOT && own && told[i].answer != SB_MINE) ||
                (question.kind == SB_ASK_TOTALS && claims[i].answer != SB_MINE)) {
                claims[i] = told[i];
                claims[i].ship =
                    sb_sunk_cells_need_saying(both->referee.rules) ? told[i].ship : (sb_piece){0};
            } else if (question.kind == SB_ASK_MINES || (question.kind == SB_ASK_SHOT && own)) {
                claims[i].pooled = !is_named_a_mine(both, move, told, i);
                claims[i].answer = claims[i].pooled ? SB_UNANSWERED : SB_MINE;
            }
        }
    }
}

/* Plays the game again with the shown fleet. -1 if all that was told is true of it. */
static int first_false_event(const pair *both, const sb_move *showing) {
    naive again = {both->referee.rules, both->referee.format, .winner = NAIVE_NOBODY};
    for (int i = 0; i < sb_referee_event_count(both->game); i++) {
        sb_played_move event;
        sb_reply told[SB_MAX_CELLS];
        sb_referee_event(both->game, i, &event);
        sb_move *move = &event.action;
        if (move->kind == SB_MOVE_PLACE) {
            move->layout = move->seat == showing->seat ? showing->layout
                                                       : both->referee.seats[move->seat].fleet;
        }
        if (!naive_act(&again, move, told) ||
            (move->kind == SB_MOVE_FIRE && !same_replies(told, event.shots, move->volley.count))) {
            return i;
        }
    }
    return -1;
}

static void seal_fleet(pair *both, sb_move *move) {
    both->sealed[move->seat] = move->layout;
    if (one_in(both, 4)) {
        draw_fleet(both, &both->sealed[move->seat]);
    }
    move->proof = sb_seal(both->referee.rules, move->seat, &salt, &both->sealed[move->seat]);
}

static void compare_move(pair *both, sb_move *move) {
    sb_referee *game = both->game;
    naive after = both->referee;
    sb_reply told[SB_MAX_CELLS];
    sb_reply claims[SB_MAX_CELLS];
    bool legal = naive_act(&after, move, told);
    const bool fires = legal && move->kind == SB_MOVE_FIRE;
    const int lie = legal && move->kind == SB_MOVE_SHOW ? first_false_event(both, move) : -1;
    both->seen->showings[lie < 0] += legal && move->kind == SB_MOVE_SHOW;
    if (lie >= 0 && after.format >= 3 && after.seats[move->seat].secrecy == SB_SEALED) {
        naive_note_lie(&after, (int)move->seat);
    } else {
        legal &= lie < 0;
    }
    if (fires) {
        answer_questions(both, move, told, claims);
    } else if (legal && move->kind == SB_MOVE_PLACE && move->secrecy == SB_SEALED) {
        seal_fleet(both, move);
    }
    const int events = sb_referee_event_count(game);
    sb_refusal refusal = {0};
    const sb_status status = sb_referee_accept(game, move,
                                               !fires            ? NULL
                                               : one_in(both, 2) ? claims
                                                                 : told,
                                               &refusal);
    require(status == (legal ? SB_OK : SB_ILLEGAL), "%s: %s", sb_move_words[move->kind],
            legal ? sb_refusal_pattern(refusal.kind) : "accepted");
    assert_int_equal(sb_referee_event_count(game), events + legal);
    assert_true(lie < 0 || refusal.event == lie);
    if (legal) {
        both->referee = after;
    }
    for (int i = 0; fires && i < move->volley.count; i++) {
        const sb_log *log = &game->position.log;
        assert_true(same_replies(&log->shots[log->entries[events].first_shot + i], &told[i], 1));
        both->seen->answers[told[i].answer]++;
        both->seen->backfires[told[i].backfire]++;
    }
    both->seen->refused += !legal;
    both->seen->reveals += legal && move->kind == SB_MOVE_REVEAL;
    assert_same_position(&both->referee, game);
}

static void compare_game(const sb_ruleset *rules, sb_random *random, tally *seen) {
    pair both = {
        .referee = {.rules = rules, .winner = NAIVE_NOBODY}, .random = random, .seen = seen};
    assert_ok(sb_referee_new(rules, &both.game, &error));
    sb_referee_start(both.game, rules, (sb_terms){.format = 1 + sb_random_below(random, 3)});
    both.referee.format = both.game->position.terms.format;
    for (int afterwards = 0; afterwards < 4;) {
        sb_move move;
        choose_move(&both, &move);
        compare_move(&both, &move);
        afterwards += both.referee.winner != NAIVE_NOBODY;
    }
    seen->results[both.referee.winner]++;
    seen->ends[both.referee.end]++;
    sb_referee_free(both.game);
}

static void assert_all_seen(const tally *seen) {
    assert_true(seen->refused > 1000 && seen->reveals > 100);
    assert_true(seen->ends[SB_END_UNPROVEN] > 5 && seen->ends[SB_END_ABSENT] > 5);
    assert_true(seen->showings[0] > 50 && seen->showings[1] > 50);
    for (int answer = 0; answer < 5; answer++) {
        assert_true(seen->answers[answer] > 100 && seen->backfires[answer] > 10);
    }
}

TEST(both_referees_agree_under_the_rules_of_format_1) {
    sb_random random = sb_random_from_seed(2026);
    tally seen = {0};
    for (int i = 0; i < 8 * OPTION_COMBINATIONS; i++) {
        const sb_ruleset rules = random_rules(i % OPTION_COMBINATIONS, &random);
        compare_game(&rules, &random, &seen);
    }
    assert_all_seen(&seen);
}

TEST(both_referees_agree_under_house_rules) {
    sb_random random = sb_random_from_seed(2027);
    tally seen = {0};
    for (int i = 0; i < 4000; i++) {
        sb_ruleset rules = random_house_rules(3 + i % 5, &random);
        if (i % 2) {
            add_random_handicap(&rules, &random);
        }
        compare_game(&rules, &random, &seen);
    }
    assert_all_seen(&seen);
    assert_true(seen.results[SB_DRAW] > 50 && seen.results[SB_CALLED_OFF] > 5);
    assert_true(seen.ends[SB_END_OUT_OF_SHOTS] > 50 && seen.ends[SB_END_LIED] > 20);
    for (int kind = 0; kind < 5; kind++) {
        assert_true(seen.questions[kind] > 100);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_referees_agree_under_the_rules_of_format_1),
        cmocka_unit_test(both_referees_agree_under_house_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
