#include "line/commands.h"

#include "line/grids.h"
#include "line/phase.h"
#include "line/position.h"
#include "rules/nearest.h"
#include "rules/utf8.h"
#include "text/rulebook.h"
#include "text/text.h"

#include <string.h>

/* English words work in every language. */
static bool next_is(const char **line, const char *words) {
    return text_next_is(line, words) || text_next_is(line, text_translate_in("typed", words));
}

/* TRANSLATORS: Texts in the context "typed" are lower case, with '|' between spellings. */
static const char random_words[] = NC_("typed", "random|auto");

bool line_next_is_random(const char **line) {
    return next_is(line, random_words);
}

void line_draw_table(line_table *table) {
    const sb_game *game = table->game;
    const sb_view view = line_view(table);
    const sb_seat enemy = sb_other_seat(view.seat);
    const bool placing = game->phase == SB_PLACING;
    const sb_layout *own = placing ? &table->draft : table->shared ? NULL : view.layout;
    const line_grid grids[] = {{view.seat, view.own, own, NULL},
                               {enemy, view.enemy, NULL, &table->pending}};
    line_draw_grids(&table->console, &table->players, &game->rules, grids, placing ? 1 : 2);
    if (!placing) {
        line_tell_afloat(&table->console, &table->players, game, view.seat);
        line_tell_afloat(&table->console, &table->players, game, enemy);
    }
}

static sb_status run_board(line_table *table, sb_error *error) {
    (void)error;
    line_draw_table(table);
    return SB_OK;
}

static sb_status run_watch(line_table *table, sb_error *error) {
    (void)error;
    table->always_draw = !table->always_draw;
    line_say(&table->console, "%s",
             table->always_draw ? _("The grids are now drawn before every turn.")
                                : _("The grids are now drawn only when you type board."));
    if (table->always_draw) {
        line_draw_table(table);
    }
    return SB_OK;
}

static sb_status run_status(line_table *table, sb_error *error) {
    (void)error;
    const sb_view view = line_view(table);
    text_turn(&table->console.text, &table->players, table->game);
    line_end(&table->console);
    line_phase_of(table)->tell_progress(table);
    if (view.phase != SB_PLACING) {
        line_tell_board(&table->console, &table->players, table->game, view.seat);
        line_tell_board(&table->console, &table->players, table->game, sb_other_seat(view.seat));
        line_tell_open_cells(&table->console, view.rules, view.enemy);
    }
    return SB_OK;
}

static sb_status run_fleet(line_table *table, sb_error *error) {
    (void)error;
    const sb_view view = line_view(table);
    if (view.phase == SB_PLACING) {
        line_placing.tell_progress(table);
    } else {
        line_tell_layout(&table->console, view.layout, view.own);
        line_hide_secrets(table);
    }
    return SB_OK;
}

static sb_status run_rules(line_table *table, sb_error *error) {
    (void)error;
    text_rules(&table->console.text, &table->game->rules);
    line_end(&table->console);
    return SB_OK;
}

static sb_status run_undo(line_table *table, sb_error *error) {
    (void)error;
    if (!line_phase_of(table)->undo(table)) {
        line_say(&table->console, _("There is nothing to undo. A finished move stands."));
    }
    return SB_OK;
}

static sb_status run_resign(line_table *table, sb_error *error) {
    sb_action action = {.kind = SB_RESIGN};
    return line_submit(table, &action, error);
}

static sb_status run_quit(line_table *table, sb_error *error) {
    (void)error;
    table->leaving = true;
    return SB_OK;
}

static sb_status run_help(line_table *table, sb_error *error);

typedef struct command {
    const char *words; /* its name, then other spellings */
    const char *help;
    sb_status (*run)(line_table *table, sb_error *error);
} command;

static const command commands[] = {
    {NC_("typed", "board"), N_("Type board to have the grids drawn."), run_board},
    {NC_("typed", "watch"), N_("Type watch to have them drawn before every turn, or to stop that."),
     run_watch},
    {NC_("typed", "status"), N_("Type status for the position in words."), run_status},
    {NC_("typed", "fleet"), N_("Type fleet for where your own ships lie."), run_fleet},
    {NC_("typed", "rules"), N_("Type rules for the rules of this variant."), run_rules},
    {NC_("typed", "hint"), N_("Type hint for the likeliest cell. The replay notes that you did."),
     line_give_hint},
    {NC_("typed", "undo"), N_("Type undo to take back a ship, or a cell of an unfired volley."),
     run_undo},
    {NC_("typed", "resign"), N_("Type resign to give the game up."), run_resign},
    {NC_("typed", "quit|exit|q"), N_("Type quit to stop, and go on another time."), run_quit},
    {NC_("typed", "help|?"), N_("Type help for this list."), run_help},
};

static sb_status run_help(line_table *table, sb_error *error) {
    (void)error;
    line_phase_of(table)->explain(table);
    for (size_t i = 0; i < SB_COUNT_OF(commands); i++) {
        line_say(&table->console, "%s", _(commands[i].help));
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

bool line_is_quit(const char *line) {
    const command *found = next_command(&line);
    return found && found->run == run_quit;
}

sb_status line_obey(line_table *table, const char *line, sb_error *error) {
    const line_phase *phase = line_phase_of(table);
    if (text_is_blank(line)) {
        phase->explain(table);
        return SB_OK;
    }
    /* "q 7" is a cell, though "q" is a command. */
    const char *rest = line;
    text_piece piece;
    text_next_ship(&rest, &piece);
    rest = line;
    const command *found = piece.reading == TEXT_READ_NONSENSE ? next_command(&rest) : NULL;
    if (!found) {
        return phase->take(table, line, error);
    }
    if (!text_is_blank(rest) && found->run != run_help) {
        line_say(&table->console, _("Type \"%s\" on a line of its own."), piece.typed);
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

void line_tell_misreading(line_table *table, const text_piece *piece) {
    sb_buffer *out = &table->console.text;
    text_misreading(out, piece, &table->game->rules);
    bool settled = piece->reading != TEXT_READ_NONSENSE ||
                   (table->game->phase != SB_FIRING && suggest(out, piece->typed, random_words));
    for (size_t i = 0; !settled && i < SB_COUNT_OF(commands); i++) {
        settled = suggest(out, piece->typed, commands[i].words);
    }
    line_end(&table->console);
}

void line_tell_unused(line_table *table, const char *rest) {
    char shown[128];
    if (!text_is_blank(rest)) {
        line_say(&table->console, _("The move was whole before \"%s\", which is left out."),
                 sb_printable(rest + strspn(rest, " \t,;"), shown, sizeof shown));
    }
}
