#include "plain/game.h"

#include "plain/grids.h"
#include "console/notices.h"
#include "text/text.h"
#include "text/typing.h"

void plain_tell_refusal(plain_game *game, const sb_refusal *refusal) {
    text_refusal(&game->screen.console.text, game->screen.rules, refusal);
    plain_end(&game->screen.console);
}

void plain_tell_own_fleet(plain_game *game, sb_seat seat, bool with_damage) {
    plain_console *console = &game->screen.console;
    const sb_view view = sb_controller_view(game->controller, seat);
    if (sb_controller_role(game->controller, seat) == SB_ROLE_PAPER) {
        plain_say(console, _("The fleet is on paper. This is what has been told of it."));
        plain_tell_board(&game->screen, seat);
        return;
    }
    plain_tell_layout(&game->screen, view.layout, with_damage ? view.own : NULL);
    if (sb_controller_is_shared(game->controller) && plain_is_interactive()) {
        sb_buffer_text(&console->text, _("Press Enter to hide your fleet:"));
        game->leaving = !plain_ask(console);
        console->read_again = !game->leaving && !text_is_blank(sb_buffer_string(&console->input));
        plain_clear();
    }
}

const char *plain_other_name(const plain_game *game) {
    const bool reads = game->screen.players.you == (int)game->task.seat ||
                       sb_controller_is_shared(game->controller);
    return reads ? NULL : game->screen.players.names[game->task.seat];
}

static plain_grid grid_of(const plain_game *game, sb_seat owner) {
    const sb_seat shooter = sb_other_seat(owner);
    const sb_call *call = sb_controller_call(game->controller);
    return (plain_grid){.owner = owner,
                        .layout =
                            sb_controller_fleet(game->controller, owner, game->screen.players.you),
                        .pending = call && call->shooter == shooter
                                       ? &call->volley
                                       : sb_controller_marked(game->controller, shooter),
                        .pencils = shooter == plain_own_seat(game)
                                       ? sb_controller_pencils(game->controller, shooter)
                                       : NULL};
}

void plain_draw_game(plain_game *game) {
    if (plain_phase_of(game) == &plain_placing) {
        const sb_seat owner = game->task.seat;
        const sb_fleet *draft = &sb_controller_draft(game->controller, owner)->now.layout;
        plain_draw_grids(&game->screen, &(plain_grid){.owner = owner, .layout = draft}, 1);
        return;
    }
    const sb_seat seat = plain_own_seat(game);
    const plain_grid grids[] = {grid_of(game, seat), grid_of(game, sb_other_seat(seat))};
    plain_draw_grids(&game->screen, grids, 2);
    plain_tell_afloat(&game->screen, grids[0].owner);
    plain_tell_afloat(&game->screen, grids[1].owner);
}

/* A person at a terminal may free some space and go on. Piped moves must not be taken for that. */
static sb_status retry_saving(plain_game *game, sb_status status, sb_error *error) {
    plain_console *console = &game->screen.console;
    while (status == SB_IO) {
        sb_buffer_text(&console->text, _("The last move could not be saved, so it is not shown."));
        if (!plain_is_interactive()) {
            plain_end_as_error(console);
            break;
        }
        sb_buffer_printf(&console->text, " (%s)", error->message);
        plain_end_as_error(console);
        sb_buffer_text(&console->text, _("Press Enter to try again, or type quit:"));
        if (!plain_ask(console) ||
            text_next_is(&(const char *){sb_buffer_string(&console->input)}, PLAIN_QUIT_WORDS)) {
            break;
        }
        status = sb_controller_save(game->controller, NULL, error);
    }
    if (status != SB_OK && sb_controller_path(game->controller)) {
        text_saved_before(&console->text, sb_controller_path(game->controller));
        plain_end(console);
    }
    return status;
}

static void tell_losses(plain_screen *screen, const sb_entry *entry) {
    const sb_reply *shots = &screen->position->log.shots[entry->first_shot];
    bool lost[2] = {false, false};
    for (int i = 0; i < entry->shot_count; i++) {
        lost[sb_other_seat(entry->seat)] |=
            shots[i].answer == SB_SUNK || shots[i].answer == SB_MINE;
        lost[entry->seat] |= shots[i].backfire == SB_SUNK;
    }
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        if (lost[seat] && screen->position->phase != SB_OVER) {
            plain_tell_afloat(screen, seat);
        }
    }
}

static void tell_event(plain_game *game, int index) {
    const sb_entry *entry = &game->screen.position->log.entries[index];
    const char *report = sb_controller_report(game->controller);
    plain_tell_event(&game->screen, index);
    tell_losses(&game->screen, entry);
    /* Two people who read one stream cannot have it cleared. */
    if (entry->kind == SB_MOVE_PLACE &&
        sb_controller_role(game->controller, entry->seat) == SB_ROLE_PERSON &&
        (!sb_controller_is_shared(game->controller) || plain_is_interactive())) {
        plain_tell_own_fleet(game, entry->seat, false);
    }
    if (entry->kind == SB_MOVE_FORFEIT && report) {
        sb_buffer_text(&game->screen.console.text, report);
        plain_end_as_error(&game->screen.console);
    }
}

sb_status plain_tell_outcome(plain_game *game, sb_status status, sb_error *error) {
    if (status == SB_ILLEGAL) {
        plain_tell_refusal(game, sb_controller_refusal(game->controller));
    } else if (sb_controller_next(game->controller).kind == SB_TASK_SAVE) {
        SB_TRY(retry_saving(game, status, error));
    } else {
        SB_TRY(status);
    }
    const int events = game->screen.position->log.entry_count;
    while (game->told < events) {
        tell_event(game, game->told++);
    }
    game->told = events;
    return SB_OK;
}
