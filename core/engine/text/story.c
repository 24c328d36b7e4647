/* Names stand only as subjects of the present tense, where no language bends them or asks for a
 * player's gender. */
#include "text/story.h"

#include "base/utf8.h"
#include "rules/names.h"
#include "text/text.h"
#include "text/words.h"

#include <stdio.h>
#include <string.h>

/* The names that a file gives to people who chose none are shown in the screen's language. */
static const char *shown_name(const char *name) {
    static const char *const unnamed[] = {NC_("name", "Player"), NC_("name", "Player A"),
                                          NC_("name", "Player B")};
    for (size_t i = 0; i < SB_COUNT_OF(unnamed); i++) {
        if (strcmp(name, unnamed[i]) == 0) {
            return text_translate_in("name", unnamed[i]);
        }
    }
    return name;
}

text_players text_players_of(const char *name_a, const char *name_b, int you) {
    text_players players = {.you = you};
    char names[2][SB_MAX_NAME + 1];
    sb_printable(shown_name(name_a), names[SB_SEAT_A], sizeof names[0]);
    sb_printable(shown_name(name_b), names[SB_SEAT_B], sizeof names[0]);
    const bool alike = strcmp(names[0], names[1]) == 0;
    for (int seat = 0; seat < 2; seat++) {
        snprintf(players.names[seat], sizeof players.names[0], alike ? "%s (%d)" : "%s",
                 names[seat], seat + 1);
    }
    return players;
}

text_players text_players_in(const sb_header *header, int you) {
    return text_players_of(header->players[SB_SEAT_A].name, header->players[SB_SEAT_B].name, you);
}

static void add_capitalised(sb_buffer *out, const char *text) {
    uint32_t first = 0;
    const size_t size = sb_utf8_decode(text, strlen(text), &first);
    char capital[4];
    sb_buffer_add(out, capital, (size_t)(sb_utf8_encode(capital, sb_capital(first)) - capital));
    sb_buffer_text(out, text + size);
}

static sb_name name_piece(const void *rules, sb_piece piece) {
    return text_ship_name(rules, piece);
}

void text_refusal(sb_buffer *out, const sb_ruleset *rules, const sb_refusal *refusal) {
    char text[1024];
    sb_refusal_format(refusal, _(sb_refusal_pattern(refusal->kind)),
                      (sb_namer){name_piece, text_answer_word, text_label_name, rules}, text,
                      sizeof text);
    add_capitalised(out, text);
    sb_buffer_text(out, ".");
}

static void tell_consequences(sb_buffer *out, const sb_ruleset *rules, const char *name,
                              const sb_reply *shot) {
    if (shot->backfire != SB_UNFIRED) {
        const sb_reply backfire = sb_backfire_of(shot);
        sb_buffer_text(out, " ");
        sb_buffer_printf(out,
                         name ? _("The mine backfires on the shooter's own %s:")
                              : _("The mine backfires on your own %s:"),
                         text_cell_name(rules, shot->cell).text);
        sb_buffer_text(out, " ");
        text_reply(out, rules, &backfire);
        sb_buffer_text(out, ".");
    }
    if (shot->ship.size > 0) {
        char text[512];
        snprintf(text, sizeof text, _("The %s at %s goes down."),
                 text_kind_name(rules, shot->label).text, text_ship_name(rules, shot->ship).text);
        sb_buffer_text(out, " ");
        add_capitalised(out, text);
    }
}

/* Equal answers lie together, and are counted: "3 x miss, hit". */
static void tell_totals(sb_buffer *out, const sb_ruleset *rules, const sb_reply *shots, int count) {
    sb_reply pool[SB_MAX_CELLS];
    int size = 0;
    for (int i = 0; i < count; i++) {
        pool[size] = shots[i];
        size += shots[i].pooled;
    }
    for (int first = 0, end = 0; first < size; first = end) {
        while (end < size && pool[end].answer == pool[first].answer &&
               pool[end].label == pool[first].label) {
            end++;
        }
        sb_buffer_printf(out, first == 0 ? " %s " : " ", _("In all:"));
        if (end > first + 1) {
            sb_buffer_printf(out, "%d x ", end - first);
        }
        text_reply(out, rules, &pool[first]);
        sb_buffer_text(out, end < size ? "," : ".");
    }
}

/* An answer that is still to come is left out. */
static void tell_volley(sb_buffer *out, const sb_ruleset *rules, const char *name,
                        const sb_reply *shots, int count) {
    if (count == 1) {
        TEXT_SAYF(out, name, _("You fire at %s"), _("%s fires at %s"),
                  text_cell_name(rules, shots->cell).text);
    } else {
        TEXT_SAY(out, name, _("You fire a volley:"), _("%s fires a volley:"));
    }
    for (int i = 0; i < count; i++) {
        if (count > 1) {
            sb_buffer_printf(out, " %s", text_cell_name(rules, shots[i].cell).text);
        }
        if (shots[i].answer != SB_UNANSWERED && (count == 1 || !shots[i].pooled)) {
            const sb_reply own = {.answer = shots[i].answer};
            sb_buffer_text(out, count == 1 ? ": " : " ");
            text_reply(out, rules, own.answer == SB_MINE ? &own : &shots[i]);
        }
        sb_buffer_text(out, i + 1 < count ? "," : ".");
    }
}

void text_event(sb_buffer *out, const text_players *players, const sb_position *position,
                int index) {
    const sb_ruleset *rules = &position->rules;
    const sb_entry *entry = &position->log.entries[index];
    const sb_reply *shots = &position->log.shots[entry->first_shot];
    const char *name = text_name_of(players, entry->seat);
    switch ((sb_move_kind)entry->kind) {
    case SB_MOVE_PLACE:
        if (entry->secrecy == SB_HIDDEN) {
            TEXT_SAY(out, name, _("Your fleet is on paper."), _("%s has a fleet on paper."));
        } else if (entry->secrecy == SB_SEALED) {
            TEXT_SAY(out, name, _("You place and seal your fleet."),
                     _("%s places and seals a fleet."));
        } else {
            TEXT_SAY(out, name, _("You place your fleet."), _("%s places a fleet."));
        }
        break;
    case SB_MOVE_FIRE:
        tell_volley(out, rules, name, shots, entry->shot_count);
        tell_totals(out, rules, shots, entry->shot_count > 1 ? entry->shot_count : 0);
        for (int i = 0; i < entry->shot_count; i++) {
            tell_consequences(out, rules, name, &shots[i]);
        }
        break;
    case SB_MOVE_REVEAL:
        TEXT_SAYF(out, name, _("You reveal a ship's cell: %s."), _("%s reveals a ship's cell: %s."),
                  text_cell_name(rules, entry->revealed).text);
        break;
    case SB_MOVE_SHOW:
        TEXT_SAY(out, name,
                 entry->lie ? _("You show a fleet that proves a lie.")
                            : _("You show your fleet, and every answer was true."),
                 entry->lie ? _("%s shows a fleet that proves a lie.")
                            : _("%s shows the fleet, and every answer was true."));
        break;
    case SB_MOVE_HINT:
        TEXT_SAY(out, name, _("You take a hint."), _("%s takes a hint."));
        break;
    case SB_MOVE_RESIGN:
        TEXT_SAY(out, name, _("You resign."), _("%s resigns."));
        break;
    case SB_MOVE_FORFEIT:
        if (entry->forfeit == SB_FORFEIT_ABSENT) {
            TEXT_SAY(out, name, _("You let the time for a move run out."),
                     _("%s lets the time for a move run out."));
        } else {
            TEXT_SAYF(out, name, _("You forfeit: %s."), _("%s forfeits: %s."),
                      text_forfeit_words((sb_forfeit)entry->forfeit));
        }
        break;
    }
}

static void tell_firing(sb_buffer *out, const text_players *players, const sb_position *position) {
    const char *name = text_name_of(players, position->turn);
    if (position->reason == SB_TURN_ENEMY_SKIPPED) {
        TEXT_SAY(out, text_name_of(players, sb_other_seat(position->turn)),
                 _("You lose a turn for a mine."), _("%s loses a turn for a mine."));
        sb_buffer_text(out, " ");
    }
    if (position->reason == SB_TURN_SHOOT_AGAIN) {
        TEXT_SAY(out, name, _("You hit, so you fire again."), _("%s hit, and so fires again."));
    } else if (position->reason == SB_TURN_LAST) {
        TEXT_SAY(out, name, _("Your fleet is sunk, but you have one last turn to draw."),
                 _("%s has no ship left, but has one last turn to draw."));
    } else {
        TEXT_SAY(out, name, _("It is your turn to fire."), _("%s is to fire."));
    }
    const int shots = sb_position_view(position, position->turn, NULL).required;
    if (shots > 1) {
        sb_buffer_text(out, " ");
        sb_buffer_printf(
            out, text_plural("The volley has %d shot.", "The volley has %d shots.", shots), shots);
    }
}

static void tell_result(sb_buffer *out, const text_players *players, const sb_position *position) {
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        if (sb_position_owes_showing(position, seat)) {
            TEXT_SAY(out, text_name_of(players, seat), _("You have yet to show your sealed fleet."),
                     _("%s has yet to show the sealed fleet."));
            return;
        }
    }
    if (sb_position_is_won(position)) {
        TEXT_SAY(out, text_name_of(players, (sb_seat)position->result), _("You win."),
                 _("%s wins."));
    } else {
        sb_buffer_text(out, position->result == SB_DRAW
                                ? _("The game is drawn.")
                                : _("The game is called off, and has no result."));
    }
}

void text_why_ended(sb_buffer *out, const text_players *players, const sb_position *position) {
    const char *loser = text_name_of(players, position->result == SB_A_WINS);
    const int ships = position->rules.ship_count;
    if (position->end == SB_END_OUT_OF_SHOTS) {
        sb_buffer_printf(
            out, _("The shots have run out. Ships sunk: %s %d, %s %d."), players->names[SB_SEAT_A],
            ships - position->boards[SB_SEAT_B].afloat_count, players->names[SB_SEAT_B],
            ships - position->boards[SB_SEAT_A].afloat_count);
    } else if (position->result == SB_DRAW) {
        sb_buffer_text(out, _("Both fleets are sunk."));
    } else if (position->end == SB_END_SUNK) {
        TEXT_SAY(out, loser, _("You lose your last ship."), _("%s loses the last ship."));
    } else if (position->end == SB_END_BACKFIRE) {
        TEXT_SAY(out, loser, _("You lose your last ship to a mine's backfire."),
                 _("%s loses the last ship to a mine's backfire."));
    } else if (position->end != SB_END_NONE) {
        /* The event that ended it says why. Only true showings can follow that. */
        int last = position->log.entry_count - 1;
        while (position->log.entries[last].kind == SB_MOVE_SHOW &&
               !position->log.entries[last].lie) {
            last--;
        }
        if (position->lied[SB_SEAT_A] && position->lied[SB_SEAT_B]) {
            text_event(out, players, position, last - 1);
            sb_buffer_text(out, " ");
        }
        text_event(out, players, position, last);
    }
}

void text_turn(sb_buffer *out, const text_players *players, const sb_position *position) {
    const bool you_place =
        players->you != TEXT_NOBODY && position->phase == SB_PLACING &&
        (int)sb_position_view(position, (sb_seat)players->you, NULL).turn == players->you;
    const char *name = you_place ? NULL : text_name_of(players, position->turn);
    const int owed = position->reveals_owed;
    switch (position->phase) {
    case SB_PLACING:
        TEXT_SAY(out, name, _("It is your turn to place your fleet."),
                 _("%s is to place a fleet."));
        break;
    case SB_FIRING:
        tell_firing(out, players, position);
        break;
    case SB_REVEALING:
        TEXT_SAYF(out, name,
                  text_plural("You struck a mine, and must reveal %d cell of your ships.",
                              "You struck mines, and must reveal %d cells of your ships.", owed),
                  text_plural("%s struck a mine, and must reveal %d cell of a ship.",
                              "%s struck mines, and must reveal %d cells of ships.", owed),
                  owed);
        break;
    case SB_OVER:
        tell_result(out, players, position);
        break;
    }
}

void text_call(sb_buffer *out, const text_players *players, const sb_ruleset *rules,
               const sb_call *call) {
    tell_volley(out, rules, text_name_of(players, call->shooter), call->claims, call->volley.count);
}

void text_question(sb_buffer *out, const sb_ruleset *rules, const sb_call *call) {
    const sb_question *question = &call->question;
    const sb_name cell = text_cell_name(rules, call->volley.cells[question->index]);
    if (call->choice_count > 0) {
        sb_buffer_text(out, _("Which ship is it?"));
    } else if (question->kind == SB_ASK_BACKFIRE) {
        sb_buffer_printf(
            out, _("The mine at %s backfires. What is the answer on the shooter's own grid?"),
            cell.text);
    } else if (question->kind == SB_ASK_MINES) {
        sb_buffer_text(out, _("Which of those cells are mines?"));
    } else if (question->kind == SB_ASK_TOTALS && call->volley.count > 1) {
        sb_buffer_printf(out,
                         text_plural("The totals lack %d answer.",
                                     "The totals lack %d answers, in any order.", question->count),
                         question->count);
    } else {
        sb_buffer_printf(out, _("What is the answer at %s?"), cell.text);
    }
}

void text_choice(sb_buffer *out, const sb_ruleset *rules, const sb_reply *choice) {
    const sb_kind *ship = &rules->kinds[choice->label];
    const bool placed = choice->ship.size > 0;
    sb_buffer_text(out, placed ? text_ship_name(rules, choice->ship).text : "");
    if (ship->name[0] || !placed || sb_size_is_shared(rules, ship->size)) {
        sb_buffer_printf(out, "%s%s", placed ? " " : "",
                         text_label_name(rules, choice->label).text);
    }
}

sb_name text_shots_left(const sb_position *position, sb_seat seat, int called) {
    const int left = sb_shots_left(&position->turns, &position->rules, seat) - called;
    sb_name words;
    snprintf(words.text, sizeof words.text, text_plural("%d shot left", "%d shots left", left),
             left);
    return words;
}

void text_afloat(sb_buffer *out, const text_players *players, const sb_position *position,
                 sb_seat owner) {
    const sb_ruleset *rules = &position->rules;
    const sb_board *board = &position->boards[owner];
    const char *name = text_name_of(players, owner);
    const int cells = rules->ship_cells - board->hit_count;
    const int ships = board->afloat_count;
    const int mines = rules->mine_count - board->mines_found;
    if (!sb_sinkings_are_told(rules)) {
        TEXT_SAYF(out, name,
                  text_plural("You have %d ship's cell left unhit",
                              "You have %d ships' cells left unhit", cells),
                  text_plural("%s has %d ship's cell left unhit",
                              "%s has %d ships' cells left unhit", cells),
                  cells);
    } else if (ships == 0) {
        TEXT_SAY(out, name, _("You have no ship afloat"), _("%s has no ship afloat"));
    } else {
        TEXT_SAYF(out, name,
                  text_plural("You have %d ship afloat, of length",
                              "You have %d ships afloat, of lengths", ships),
                  text_plural("%s has %d ship afloat, of length",
                              "%s has %d ships afloat, of lengths", ships),
                  ships);
        sb_buffer_text(out, " ");
        text_kinds(out, rules, board->afloat_kinds, ships);
    }
    if (mines > 0) {
        sb_buffer_text(out, "; ");
        sb_buffer_printf(
            out, text_plural("%d mine is not yet found", "%d mines are not yet found", mines),
            mines);
    }
    if (sb_shot_limit(rules, owner) > 0 && position->phase != SB_OVER) {
        sb_buffer_printf(out, "; %s", text_shots_left(position, owner, 0).text);
    }
    sb_buffer_text(out, ".");
}
