#include "plain/commands.h"

#include "base/nearest.h"
#include "base/utf8.h"
#include "plain/notes.h"
#include "text/figures.h"
#include "text/rulebook.h"
#include "text/text.h"
#include "text/words.h"

#include <string.h>

/* TRANSLATORS: Texts in the context "typed" are lower case, with '|' between spellings. */
static const char random_words[] = NC_("typed", "random|auto");

bool plain_next_is_random(const char **line) {
    return text_next_is(line, random_words);
}

static void tell_progress(plain_game *game) {
    if (plain_phase_of(game)->tell_progress) {
        plain_phase_of(game)->tell_progress(game);
    }
}

static sb_status run_board(plain_game *game, sb_error *error) {
    (void)error;
    plain_draw_game(game);
    return SB_OK;
}

static sb_status run_watch(plain_game *game, sb_error *error) {
    game->always_draw = !game->always_draw;
    plain_say(&game->screen.console, "%s",
              game->always_draw ? _("The grids are now drawn before every turn.")
                                : _("The grids are now drawn only when you type board."));
    return game->always_draw ? run_board(game, error) : SB_OK;
}

static sb_status run_status(plain_game *game, sb_error *error) {
    (void)error;
    plain_screen *screen = &game->screen;
    const sb_seat seat = plain_own_seat(game);
    plain_tell_turn(screen);
    tell_progress(game);
    if (game->task.kind != SB_TASK_PLACE) {
        plain_tell_board(screen, seat);
        plain_tell_board(screen, sb_other_seat(seat));
        plain_tell_open_cells(screen, &screen->position->boards[sb_other_seat(seat)]);
        plain_tell_pencils(game);
    }
    return SB_OK;
}

static sb_status run_fleet(plain_game *game, sb_error *error) {
    (void)error;
    if (plain_phase_of(game) == &plain_placing) {
        tell_progress(game);
    } else {
        plain_tell_own_fleet(game, plain_own_seat(game), true);
    }
    return SB_OK;
}

static sb_status run_rules(plain_game *game, sb_error *error) {
    (void)error;
    text_rules(&game->screen.console.text, game->screen.rules);
    plain_end(&game->screen.console);
    return SB_OK;
}

static sb_status run_volleys(plain_game *game, sb_error *error) {
    (void)error;
    plain_tell_volleys(game);
    return SB_OK;
}

static sb_status run_hint(plain_game *game, sb_error *error) {
    plain_console *console = &game->screen.console;
    if (game->task.kind != SB_TASK_FIRE) {
        plain_say(console, _("Hints are given when it is time to fire."));
        return SB_OK;
    }
    const sb_hint_and_heat *advice = NULL;
    const sb_status status = sb_controller_hint(game->controller, game->task.seat, &advice, error);
    SB_TRY(plain_tell_outcome(game, status, error));
    if (status == SB_ILLEGAL) {
        return SB_OK;
    }
    if (status != SB_OK) {
        /* It has been saved since. */
        SB_TRY(sb_controller_hint(game->controller, game->task.seat, &advice, error));
    }
    const sb_hint *hint = &advice->hint;
    sb_buffer_text(&console->text, hint->exact ? _("Likeliest to hold a ship:")
                                               : _("Likeliest to hold a ship, by an estimate:"));
    for (int i = 0; i < hint->count; i++) {
        sb_buffer_printf(&console->text, "%s %s (%d%%)", i > 0 ? "," : "",
                         text_cell_name(game->screen.rules, hint->cells[i]).text,
                         text_whole_percent(hint->chances[i]));
    }
    plain_say(console, ".");
    return SB_OK;
}

static sb_status run_undo(plain_game *game, sb_error *error) {
    plain_console *console = &game->screen.console;
    sb_undone undone;
    SB_TRY(plain_tell_outcome(
        game, sb_controller_undo(game->controller, game->task.seat, &undone, error), error));
    game->taken_back.count = 0;
    if (undone.kind == SB_UNDID_NOTHING) {
        plain_say(console, _("There is nothing to undo. A finished move stands."));
    } else if (undone.kind == SB_UNDID_ANSWER) {
        plain_say(console, _("The answer is taken back."));
    } else if (undone.volley) {
        game->taken_back = *undone.volley;
        plain_tell_cells(&game->screen, _("Taken back, with any answers:"), undone.volley->cells,
                         undone.volley->count);
    } else if (undone.piece.size > 0) {
        plain_say(console, _("%s is taken back."),
                  text_ship_name(game->screen.rules, undone.piece).text);
    } else {
        plain_say(console, _("The last move is taken back."));
    }
    if (undone.kind == SB_UNDID_PIECE) {
        tell_progress(game);
    }
    return SB_OK;
}

static sb_status run_resign(plain_game *game, sb_error *error) {
    return plain_tell_outcome(game, sb_controller_resign(game->controller, game->task.seat, error),
                              error);
}

static sb_status run_quit(plain_game *game, sb_error *error) {
    (void)error;
    game->leaving = true;
    return SB_OK;
}

static sb_status run_help(plain_game *game, sb_error *error);

typedef struct command {
    const char *words; /* its name, then other spellings */
    const char *help;
    sb_status (*run)(plain_game *game, sb_error *error); /* NULL for the one that takes cells */
} command;

static const command commands[] = {
    {NC_("typed", "board"), N_("Type board to have the grids drawn."), run_board},
    {NC_("typed", "watch"), N_("Type watch to have them drawn before every turn, or to stop that."),
     run_watch},
    {NC_("typed", "status"), N_("Type status for the position in words."), run_status},
    {NC_("typed", "fleet"), N_("Type fleet for where your own ships lie."), run_fleet},
    {NC_("typed", "rules"), N_("Type rules for the rules of this variant."), run_rules},
    {NC_("typed", "hint"), N_("Type hint for the likeliest cell. The replay notes that you did."),
     run_hint},
    {NC_("typed", "volleys|shots"), N_("Type volleys for what each of yours was answered."),
     run_volleys},
    {NC_("typed", "pencil"),
     N_("Type pencil, then ship, water or clear, and cells, to note a guess on the enemy's grid."),
     NULL},
    {NC_("typed", "undo"),
     N_("Type undo to take back a ship, a cell of an unfired volley, or a slip on paper."),
     run_undo},
    {NC_("typed", "resign"), N_("Type resign to give the game up."), run_resign},
    {PLAIN_QUIT_WORDS, N_("Type quit to stop, and go on another time."), run_quit},
    {NC_("typed", "help|?"), N_("Type help for this list."), run_help},
};

static sb_status run_help(plain_game *game, sb_error *error) {
    (void)error;
    plain_phase_of(game)->explain(game);
    for (size_t i = 0; i < SB_COUNT_OF(commands); i++) {
        plain_say(&game->screen.console, "%s", _(commands[i].help));
    }
    return SB_OK;
}

static const command *next_command(const char **line) {
    for (size_t i = 0; i < SB_COUNT_OF(commands); i++) {
        if (text_next_is(line, commands[i].words)) {
            return &commands[i];
        }
    }
    return NULL;
}

sb_status plain_obey(plain_game *game, const char *line, sb_error *error) {
    const plain_phase *phase = plain_phase_of(game);
    const sb_call *call = sb_controller_call(game->controller);
    const bool blank_says_no =
        game->task.kind == SB_TASK_SHOW || (call && call->question.kind == SB_ASK_MINES);
    if (text_is_blank(line) && !blank_says_no) {
        phase->explain(game);
        return SB_OK;
    }
    /* "q 7" is a cell, though "q" is a command. */
    const char *rest = line;
    text_piece piece;
    text_next_ship(game->screen.rules, &rest, &piece);
    rest = line;
    const command *found = piece.reading == TEXT_READ_NONSENSE ? next_command(&rest) : NULL;
    if (!found) {
        return phase->take(game, line, error);
    }
    if (!found->run) {
        plain_pencil(game, rest);
        return SB_OK;
    }
    if (!text_is_blank(rest) && found->run != run_help) {
        plain_say(&game->screen.console, _("Type \"%s\" on a line of its own."), piece.typed);
        return SB_OK;
    }
    return found->run(game, error);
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

void plain_tell_misreading(plain_game *game, const text_piece *piece) {
    sb_buffer *out = &game->screen.console.text;
    text_misreading(out, piece, game->screen.rules);
    bool settled = piece->reading != TEXT_READ_NONSENSE ||
                   (game->task.kind != SB_TASK_FIRE && suggest(out, piece->typed, random_words));
    for (size_t i = 0; !settled && i < SB_COUNT_OF(commands); i++) {
        settled = suggest(out, piece->typed, commands[i].words);
    }
    plain_end(&game->screen.console);
}

void plain_tell_unused(plain_game *game, const char *rest) {
    char shown[128];
    if (!text_is_blank(rest)) {
        plain_say(&game->screen.console, _("The move was whole before \"%s\", which is left out."),
                  sb_printable(rest + strspn(rest, " \t,;"), shown, sizeof shown));
    }
}
