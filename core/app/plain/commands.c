#include "plain/commands.h"

#include "base/nearest.h"
#include "base/utf8.h"
#include "plain/grids.h"
#include "plain/phase.h"
#include "plain/position.h"
#include "text/rulebook.h"
#include "text/text.h"

#include <string.h>

/* English words work in every language. */
static bool next_is(const char **line, const char *words) {
    return text_next_is(line, words) || text_next_is(line, text_translate_in("typed", words));
}

/* TRANSLATORS: Texts in the context "typed" are lower case, with '|' between spellings. */
static const char random_words[] = NC_("typed", "random|auto");

bool plain_next_is_random(const char **line) {
    return next_is(line, random_words);
}

void plain_draw_table(plain_table *table) {
    const sb_referee *game = table->game;
    const sb_view view = plain_view(table);
    const sb_seat enemy = sb_other_seat(view.seat);
    const bool placing = game->position.phase == SB_PLACING;
    const sb_fleet *own = placing ? &table->draft : table->shared ? NULL : view.layout;
    const plain_grid grids[] = {{view.seat, view.own, own, NULL},
                                {enemy, view.enemy, NULL, &table->pending}};
    plain_draw_grids(&table->console, &table->players, &game->position.rules, grids,
                     placing ? 1 : 2);
    if (!placing) {
        plain_tell_afloat(&table->console, &table->players, game, view.seat);
        plain_tell_afloat(&table->console, &table->players, game, enemy);
    }
}

static sb_status run_board(plain_table *table, sb_error *error) {
    (void)error;
    plain_draw_table(table);
    return SB_OK;
}

static sb_status run_watch(plain_table *table, sb_error *error) {
    (void)error;
    table->always_draw = !table->always_draw;
    plain_say(&table->console, "%s",
              table->always_draw ? _("The grids are now drawn before every turn.")
                                 : _("The grids are now drawn only when you type board."));
    if (table->always_draw) {
        plain_draw_table(table);
    }
    return SB_OK;
}

static sb_status run_status(plain_table *table, sb_error *error) {
    (void)error;
    const sb_view view = plain_view(table);
    text_turn(&table->console.text, &table->players, &table->game->position);
    plain_end(&table->console);
    plain_phase_of(table)->tell_progress(table);
    if (view.phase != SB_PLACING) {
        plain_tell_board(&table->console, &table->players, table->game, view.seat);
        plain_tell_board(&table->console, &table->players, table->game, sb_other_seat(view.seat));
        plain_tell_open_cells(&table->console, view.rules, view.enemy);
    }
    return SB_OK;
}

static sb_status run_fleet(plain_table *table, sb_error *error) {
    (void)error;
    const sb_view view = plain_view(table);
    if (view.phase == SB_PLACING) {
        plain_placing.tell_progress(table);
    } else {
        plain_tell_layout(&table->console, view.layout, view.own);
        plain_hide_secrets(table);
    }
    return SB_OK;
}

static sb_status run_rules(plain_table *table, sb_error *error) {
    (void)error;
    text_rules(&table->console.text, &table->game->position.rules);
    plain_end(&table->console);
    return SB_OK;
}

static sb_status run_undo(plain_table *table, sb_error *error) {
    (void)error;
    if (!plain_phase_of(table)->undo(table)) {
        plain_say(&table->console, _("There is nothing to undo. A finished move stands."));
    }
    return SB_OK;
}

static sb_status run_resign(plain_table *table, sb_error *error) {
    sb_move action = {.kind = SB_MOVE_RESIGN};
    return plain_submit(table, &action, error);
}

static sb_status run_quit(plain_table *table, sb_error *error) {
    (void)error;
    table->leaving = true;
    return SB_OK;
}

static sb_status run_help(plain_table *table, sb_error *error);

typedef struct command {
    const char *words; /* its name, then other spellings */
    const char *help;
    sb_status (*run)(plain_table *table, sb_error *error);
} command;

static const command commands[] = {
    {NC_("typed", "board"), N_("Type board to have the grids drawn."), run_board},
    {NC_("typed", "watch"), N_("Type watch to have them drawn before every turn, or to stop that."),
     run_watch},
    {NC_("typed", "status"), N_("Type status for the position in words."), run_status},
    {NC_("typed", "fleet"), N_("Type fleet for where your own ships lie."), run_fleet},
    {NC_("typed", "rules"), N_("Type rules for the rules of this variant."), run_rules},
    {NC_("typed", "hint"), N_("Type hint for the likeliest cell. The replay notes that you did."),
     plain_give_hint},
    {NC_("typed", "undo"), N_("Type undo to take back a ship, or a cell of an unfired volley."),
     run_undo},
    {NC_("typed", "resign"), N_("Type resign to give the game up."), run_resign},
    {NC_("typed", "quit|exit|q"), N_("Type quit to stop, and go on another time."), run_quit},
    {NC_("typed", "help|?"), N_("Type help for this list."), run_help},
};

static sb_status run_help(plain_table *table, sb_error *error) {
    (void)error;
    plain_phase_of(table)->explain(table);
    for (size_t i = 0; i < SB_COUNT_OF(commands); i++) {
        plain_say(&table->console, "%s", _(commands[i].help));
    }
    return SB_OK;
}

static const command *next_command(const char **line) {
    for (size_t i = 0; i < SB_COUNT_OF(commands); i++) {
        if (next_is(line, commands[i].words)) {
            return &commands[i];
        }
    }
    return NULL;
}

bool plain_is_quit(const char *line) {
    const command *found = next_command(&line);
    return found && found->run == run_quit;
}

sb_status plain_obey(plain_table *table, const char *line, sb_error *error) {
    const plain_phase *phase = plain_phase_of(table);
    if (text_is_blank(line)) {
        phase->explain(table);
        return SB_OK;
    }
    /* "q 7" is a cell, though "q" is a command. */
    const char *rest = line;
    text_piece piece;
    text_next_ship(&table->game->position.rules, &rest, &piece);
    rest = line;
    const command *found = piece.reading == TEXT_READ_NONSENSE ? next_command(&rest) : NULL;
    if (!found) {
        return phase->take(table, line, error);
    }
    if (!text_is_blank(rest) && found->run != run_help) {
        plain_say(&table->console, _("Type \"%s\" on a line of its own."), piece.typed);
        return SB_OK;
    }
    return found->run(table, error);
}

/* Names the first of `words` if `typed` is one slip away from it. */
static bool suggest_word(sb_buffer *out, const char *typed, const char *words) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(words, "|"), words);
    /* Distances count bytes, and a letter outside ASCII takes two. */
    const bool near = sb_edit_distance(typed, name) <= ((unsigned char)*name < 0x80 ? 1 : 2);
    if (near) {
        sb_buffer_text(out, " ");
        sb_buffer_printf(out, _("Type \"%s\" on a line of its own."), name);
    }
    return near;
}

static bool suggest(sb_buffer *out, const char *typed, const char *words) {
    return suggest_word(out, typed, words) ||
           suggest_word(out, typed, text_translate_in("typed", words));
}

void plain_tell_misreading(plain_table *table, const text_piece *piece) {
    sb_buffer *out = &table->console.text;
    text_misreading(out, piece, &table->game->position.rules);
    bool settled =
        piece->reading != TEXT_READ_NONSENSE ||
        (table->game->position.phase != SB_FIRING && suggest(out, piece->typed, random_words));
    for (size_t i = 0; !settled && i < SB_COUNT_OF(commands); i++) {
        settled = suggest(out, piece->typed, commands[i].words);
    }
    plain_end(&table->console);
}

void plain_tell_unused(plain_table *table, const char *rest) {
    char shown[128];
    if (!text_is_blank(rest)) {
        plain_say(&table->console, _("The move was whole before \"%s\", which is left out."),
                  sb_printable(rest + strspn(rest, " \t,;"), shown, sizeof shown));
    }
}
