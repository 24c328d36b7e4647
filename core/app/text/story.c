/* Names stand only as subjects of the present tense, where no language bends them or asks for a
 * player's gender. */
#include "text/story.h"

#include "base/utf8.h"
#include "text/cells.h"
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
        if (alike) {
            snprintf(players.names[seat], sizeof players.names[0], "%s (%d)", names[seat],
                     seat + 1);
        } else {
            memcpy(players.names[seat], names[seat], strlen(names[seat]) + 1);
        }
    }
    return players;
}

/* For the letters of the three languages, whose capitals lie 32 before them. */
static void add_capitalised(sb_buffer *out, const char *text) {
    uint32_t first = 0;
    const size_t size = sb_utf8_decode(text, strlen(text), &first);
    const uint32_t capital = text_lower(first - 32) == first ? first - 32 : first;
    const char two_bytes[] = {(char)(0xC0 | capital >> 6), (char)(0x80 | (capital & 0x3F))};
    const char one_byte = (char)capital;
    sb_buffer_add(out, size == 1 ? &one_byte : size == 2 ? two_bytes : text, size);
    sb_buffer_text(out, text + size);
}

void text_refusal(sb_buffer *out, const sb_refusal *refusal) {
    char text[256];
    sb_refusal_format(refusal, _(sb_refusal_pattern(refusal->kind)),
                      (sb_namer){text_ship_name, text_answer_word}, text, sizeof text);
    add_capitalised(out, text);
    sb_buffer_text(out, ".");
}

void text_lengths(sb_buffer *out, const uint8_t *lengths, int count) {
    for (int i = 0; i < count; i++) {
        sb_buffer_printf(out, "%s%d", i > 0 ? ", " : "", lengths[i]);
    }
}

/* One who acts: `name` is NULL for "you". */
static const char *name_of(const text_players *players, int seat) {
    return players->you == seat ? NULL : players->names[seat];
}

/* A macro, so that the compiler checks both patterns against their arguments. */
#define TELL(out, name, to_you, of_other, ...)                                                     \
    ((name) ? sb_buffer_printf(out, of_other, name, __VA_ARGS__)                                   \
            : sb_buffer_printf(out, to_you, __VA_ARGS__))
#define TELL_PLAIN(out, name, to_you, of_other)                                                    \
    ((name) ? sb_buffer_printf(out, of_other, name) : sb_buffer_text(out, to_you))

static void tell_consequences(sb_buffer *out, const char *name, const sb_reply *shot) {
    const sb_name cell = text_cell_name(shot->cell);
    if (shot->backfire != SB_UNFIRED) {
        sb_buffer_text(out, " ");
        const char *answer = text_answer_word((sb_answer)shot->backfire);
        if (name) {
            sb_buffer_printf(out, _("The mine backfires on the shooter's own %s: %s."), cell.text,
                             answer);
        } else {
            sb_buffer_printf(out, _("The mine backfires on your own %s: %s."), cell.text, answer);
        }
    }
    if (shot->ship.size > 0) {
        sb_buffer_text(out, " ");
        sb_buffer_printf(out, _("The ship of length %d at %s goes down."), shot->ship.size,
                         text_ship_name(shot->ship).text);
    }
}

static void tell_volley(sb_buffer *out, const char *name, const sb_reply *shots, int count) {
    if (count == 1) {
        TELL(out, name, _("You fire at %s: %s."), _("%s fires at %s: %s."),
             text_cell_name(shots->cell).text, text_answer_word((sb_answer)shots->answer));
    } else {
        TELL_PLAIN(out, name, _("You fire a volley:"), _("%s fires a volley:"));
        for (int i = 0; i < count; i++) {
            sb_buffer_printf(out, " %s %s%s", text_cell_name(shots[i].cell).text,
                             text_answer_word((sb_answer)shots[i].answer),
                             i + 1 < count ? "," : ".");
        }
    }
    for (int i = 0; i < count; i++) {
        tell_consequences(out, name, &shots[i]);
    }
}

void text_event(sb_buffer *out, const text_players *players, const sb_log *log, int index) {
    const sb_entry *entry = &log->entries[index];
    const char *name = name_of(players, entry->seat);
    switch ((sb_move_kind)entry->kind) {
    case SB_MOVE_PLACE:
        TELL_PLAIN(out, name, _("You place your fleet."), _("%s places a fleet."));
        break;
    case SB_MOVE_FIRE:
        tell_volley(out, name, &log->shots[entry->first_shot], entry->shot_count);
        break;
    case SB_MOVE_REVEAL:
        TELL(out, name, _("You reveal a ship's cell: %s."), _("%s reveals a ship's cell: %s."),
             text_cell_name(entry->revealed).text);
        break;
    case SB_MOVE_SHOW:
        TELL_PLAIN(out, name, _("You show your fleet."), _("%s shows the fleet."));
        break;
    case SB_MOVE_HINT:
        TELL_PLAIN(out, name, _("You take a hint."), _("%s takes a hint."));
        break;
    case SB_MOVE_RESIGN:
        TELL_PLAIN(out, name, _("You resign."), _("%s resigns."));
        break;
    case SB_MOVE_FORFEIT:
        TELL(out, name, _("You forfeit: %s."), _("%s forfeits: %s."),
             text_forfeit_words((sb_forfeit)entry->forfeit));
        break;
    }
}

static void tell_firing(sb_buffer *out, const text_players *players, const sb_referee *game) {
    const char *name = name_of(players, (int)game->position.turn);
    if (game->position.reason == SB_TURN_ENEMY_SKIPPED) {
        TELL_PLAIN(out, name_of(players, (int)sb_other_seat(game->position.turn)),
                   _("You lose a turn for a mine."), _("%s loses a turn for a mine."));
        sb_buffer_text(out, " ");
    }
    if (game->position.reason == SB_TURN_SHOOT_AGAIN) {
        TELL_PLAIN(out, name, _("You hit, so you fire again."), _("%s hit, and so fires again."));
    } else {
        TELL_PLAIN(out, name, _("It is your turn to fire."), _("%s is to fire."));
    }
    const int shots = sb_referee_view(game, game->position.turn).required;
    if (shots > 1) {
        sb_buffer_text(out, " ");
        sb_buffer_printf(
            out, text_plural("The volley has %d shot.", "The volley has %d shots.", shots), shots);
    }
}

void text_turn(sb_buffer *out, const text_players *players, const sb_referee *game) {
    const char *name = name_of(players, (int)game->position.turn);
    const int owed = game->position.reveals_owed;
    switch (game->position.phase) {
    case SB_PLACING:
        TELL_PLAIN(out, name, _("It is your turn to place your fleet."),
                   _("%s is to place a fleet."));
        break;
    case SB_FIRING:
        tell_firing(out, players, game);
        break;
    case SB_REVEALING:
        TELL(out, name,
             text_plural("You struck a mine, and must reveal %d cell of your ships.",
                         "You struck mines, and must reveal %d cells of your ships.", owed),
             text_plural("%s struck a mine, and must reveal %d cell of a ship.",
                         "%s struck mines, and must reveal %d cells of ships.", owed),
             owed);
        break;
    case SB_OVER:
        TELL_PLAIN(out, name_of(players, (int)game->position.winner), _("You win."), _("%s wins."));
        break;
    }
}
