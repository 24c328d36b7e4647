/* The words that a person may type in place of a move. */
#include "plain/game.h"

#include "base/words.h"
#include "console/notices.h"
#include "text/story.h"
#include "text/words.h"

#include <string.h>

static void tell_progress(plain_game *game) {
    if (plain_phase_of(game)->tell_progress) {
        plain_phase_of(game)->tell_progress(game);
    }
}

/* Takes what follows the command: "ship B2 C3 water D4". */
static void pencil_in(plain_game *game, const char *line) {
    static const char *const words[] = {[SB_PENCIL_NONE] = NC_("typed", "clear|erase"),
                                        [SB_PENCIL_SHIP] = NC_("typed", "ship"),
                                        [SB_PENCIL_WATER] = NC_("typed", "water")};
    sb_pencil pencil = SB_PENCIL_SHIP;
    if (text_is_blank(line)) {
        plain_say(_("After pencil, type ship, water or clear, and then the cells."));
    }
    while (!text_is_blank(line)) {
        const int named = text_next_among(&line, words, SB_COUNT_OF(words));
        text_piece piece = {0};
        if (named >= 0) {
            pencil = (sb_pencil)named;
        } else if (text_next_ship(game->rules, &line, &piece)) {
            PLAIN_TELL(text_misreading, &piece, game->rules);
        }
        for (int i = 0; piece.reading == TEXT_READ_WELL && i < piece.ship.size; i++) {
            if (sb_controller_pencil(game->controller, plain_own_seat(game),
                                     sb_piece_cell(piece.ship, i), pencil, NULL) != SB_OK) {
                plain_tell_refusal(game);
            }
        }
    }
    plain_tell_pencils(game);
}

/* Each volley of the player's, by the number that the grid shows. */
static void tell_volleys(plain_game *game) {
    const sb_log *log = &game->position->log;
    int number = 0;
    for (int index = 0; index < log->entry_count; index++) {
        if (log->entries[index].shot_count > 0 &&
            log->entries[index].seat == plain_own_seat(game)) {
            plain_add("%d. ", ++number);
            plain_tell_event(game, index);
        }
    }
    if (number == 0) {
        plain_say(_("You have not fired yet."));
    }
}

static void tell_status(plain_game *game) {
    const sb_seat seat = plain_own_seat(game);
    plain_tell_state(game);
    tell_progress(game);
    if (game->position->phase != SB_PLACING) {
        plain_tell_board(game, seat);
        plain_tell_board(game, sb_other_seat(seat));
        plain_tell_open_cells(game);
        plain_tell_pencils(game);
    }
}

static sb_status give_hint(plain_game *game, sb_error *error) {
    if (game->task.kind != SB_TASK_FIRE) {
        plain_say(_("Hints are given when it is time to fire."));
        return SB_OK;
    }
    const sb_hint_and_heat *advice = NULL;
    const sb_status status = sb_controller_hint(game->controller, game->task.seat, &advice, error);
    SB_TRY(plain_tell_outcome(game, status, error));
    if (status == SB_ILLEGAL) {
        return SB_OK;
    }
    /* If only saving it failed, that has been mended since. */
    SB_TRY(status == SB_OK ? SB_OK
                           : sb_controller_hint(game->controller, game->task.seat, &advice, error));
    const sb_hint *hint = &advice->hint;
    plain_add("%s", !advice->heat.known ? console_no_estimate()
                    : hint->exact       ? _("Likeliest to hold a ship:")
                                        : _("Likeliest to hold a ship, by an estimate:"));
    for (int i = 0; i < hint->count; i++) {
        plain_add("%s %s (%d%%)", i > 0 ? "," : "",
                  text_cell_name(game->rules, hint->cells[i]).text,
                  text_whole_percent(hint->chances[i]));
    }
    plain_say("%s", hint->count > 0 ? "." : "");
    return SB_OK;
}

static sb_status undo(plain_game *game, sb_error *error) {
    sb_undone undone = {.kind = SB_UNDID_NOTHING};
    SB_TRY(plain_tell_outcome(
        game, sb_controller_undo(game->controller, game->task.seat, &undone, error), error));
    game->taken_back =
        undone.volley && undone.kind != SB_UNDID_ANSWER ? *undone.volley : (sb_volley){0};
    PLAIN_TELL(console_tell_undone, game->rules, &undone);
    if (undone.kind == SB_UNDID_PIECE) {
        tell_progress(game);
    }
    return SB_OK;
}

/* Those from CLAIM on are for a game on a server. */
typedef enum command {
    BOARD,
    WATCH,
    STATUS,
    FLEET,
    RULES,
    HINT,
    VOLLEYS,
    PENCIL,
    UNDO,
    RESIGN,
    QUIT,
    HELP,
    CLAIM,
    REMATCH,
    WITHDRAW,
    COMMAND_COUNT
} command;

static const struct {
    const char *words; /* its name, then other spellings */
    const char *help;
} commands[COMMAND_COUNT] = {
    {NC_("typed", "board"), N_("Type board to have the grids drawn.")},
    {NC_("typed", "watch"),
     N_("Type watch to have them drawn before every turn, or to stop that.")},
    {NC_("typed", "status"), N_("Type status for the position in words.")},
    {NC_("typed", "fleet"), N_("Type fleet for where your own ships lie.")},
    {NC_("typed", "rules"), N_("Type rules for the rules of this variant.")},
    {NC_("typed", "hint"), N_("Type hint for the likeliest cell. The replay notes that you did.")},
    {NC_("typed", "volleys|shots"), N_("Type volleys for what each of yours was answered.")},
    {NC_("typed", "pencil"),
     N_("Type pencil, then ship, water or clear, and cells, to note a guess on the enemy's grid.")},
    {NC_("typed", "undo"),
     N_("Type undo to take back a ship, a cell of an unfired volley, or a slip on paper.")},
    {NC_("typed", "resign"), N_("Type resign to give the game up.")},
    {PLAIN_QUIT_WORDS, N_("Type quit to stop, and go on another time.")},
    {NC_("typed", "help|?"), N_("Type help for this list.")},
    {NC_("typed", "claim"), N_("Type claim to end the game when the other player is out of time.")},
    {NC_("typed", "rematch"),
     N_("Type rematch after the game to offer another, or to take an offer.")},
    {NC_("typed", "withdraw|decline"),
     N_("Type withdraw to take that offer back, or to decline one.")},
};

static int command_count(const plain_game *game) {
    return game->link ? COMMAND_COUNT : CLAIM;
}

static sb_status run_on_server(plain_game *game, command wanted, sb_error *error) {
    const bool allowed = wanted == CLAIM ? client_news(game->link) & CLIENT_MAY_CLAIM
                                         : game->task.kind == SB_TASK_NONE;
    if (!allowed) {
        plain_say("%s %s", _("That cannot be done now."), _(commands[wanted].help));
        return SB_OK;
    }
    return plain_tell_outcome(game,
                              wanted == CLAIM
                                  ? client_claim(game->link, error)
                                  : client_ask_rematch(game->link, wanted == REMATCH, error),
                              error);
}

static sb_status run(plain_game *game, command wanted, const char *rest, sb_error *error) {
    switch (wanted) {
    case WATCH:
        game->always_draw = !game->always_draw;
        plain_say("%s", game->always_draw ? _("The grids are now drawn before every turn.")
                                          : _("The grids are now drawn only when you type board."));
        __attribute__((fallthrough));
    case BOARD:
        if (wanted == BOARD || game->always_draw) {
            plain_draw_game(game);
        }
        return SB_OK;
    case STATUS:
        tell_status(game);
        return SB_OK;
    case FLEET:
        plain_is_placing(game) ? tell_progress(game)
                               : plain_tell_own_fleet(game, plain_own_seat(game), true);
        return SB_OK;
    case RULES:
        PLAIN_TELL(text_rules, game->rules);
        return SB_OK;
    case HINT:
        return give_hint(game, error);
    case VOLLEYS:
        tell_volleys(game);
        return SB_OK;
    case PENCIL:
        pencil_in(game, rest);
        return SB_OK;
    case UNDO:
        return undo(game, error);
    case RESIGN:
        return plain_tell_outcome(
            game, sb_controller_resign(game->controller, game->task.seat, error), error);
    case QUIT:
        game->leaving = true;
        return SB_OK;
    case HELP:
        plain_phase_of(game)->explain(game);
        for (int i = 0; i < command_count(game); i++) {
            plain_say("%s", _(commands[i].help));
        }
        return SB_OK;
    default:
        return run_on_server(game, wanted, error);
    }
}

sb_status plain_obey(plain_game *game, const char *line, sb_error *error) {
    const sb_call *call = sb_controller_call(game->controller);
    const bool blank_says_no =
        game->task.kind == SB_TASK_SHOW ||
        (game->task.kind == SB_TASK_ANSWER && call->question.kind == SB_ASK_MINES);
    if (text_is_blank(line) && !blank_says_no) {
        plain_phase_of(game)->explain(game);
        return SB_OK;
    }
    /* "q 7" is a cell, though "q" is a command. */
    text_piece piece;
    text_next_ship(game->rules, &(const char *){line}, &piece);
    for (int i = 0; piece.reading == TEXT_READ_NONSENSE && i < command_count(game); i++) {
        if (!text_next_is(&line, commands[i].words)) {
            continue;
        }
        if (text_is_blank(line) || i == HELP || i == PENCIL) {
            return run(game, (command)i, line, error);
        }
        plain_say(_("Type \"%s\" on a line of its own."), piece.typed);
        return SB_OK;
    }
    return plain_phase_of(game)->take(game, line, error);
}

/* Names the first of `words` if `typed` is one slip away from it. */
static bool suggest_word(const char *typed, const char *words) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(words, "|"), words);
    /* Distances count bytes, and a letter outside ASCII takes two. */
    const bool near = sb_edit_distance(typed, name) <= ((unsigned char)*name < 0x80 ? 1 : 2);
    if (near) {
        plain_add(" ");
        plain_add(_("Type \"%s\" on a line of its own."), name);
    }
    return near;
}

static bool suggest(const char *typed, const char *words) {
    return suggest_word(typed, words) || suggest_word(typed, text_translate_in("typed", words));
}

void plain_tell_misreading(const plain_game *game, const text_piece *piece) {
    text_misreading(&plain_text, piece, game->rules);
    bool settled = piece->reading != TEXT_READ_NONSENSE ||
                   (game->task.kind != SB_TASK_FIRE && suggest(piece->typed, PLAIN_RANDOM_WORDS));
    for (int i = 0; !settled && i < command_count(game); i++) {
        settled = suggest(piece->typed, commands[i].words);
    }
    plain_end();
}
