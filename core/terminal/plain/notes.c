#include "plain/notes.h"

#include "text/text.h"
#include "text/typing.h"

static bool next_pencil(const char **line, int *pencil) {
    static const char *const words[] = {[SB_PENCIL_NONE] = NC_("typed", "clear|erase"),
                                        [SB_PENCIL_SHIP] = NC_("typed", "ship"),
                                        [SB_PENCIL_WATER] = NC_("typed", "water")};
    for (size_t i = 0; i < SB_COUNT_OF(words); i++) {
        if (text_next_is(line, words[i])) {
            *pencil = (int)i;
            return true;
        }
    }
    return false;
}

void plain_pencil(plain_game *game, const char *line) {
    int pencil = SB_PENCIL_SHIP;
    if (text_is_blank(line)) {
        plain_say(&game->screen.console,
                  _("After pencil, type ship, water or clear, and then the cells."));
    }
    for (text_piece piece; !text_is_blank(line);) {
        if (next_pencil(&line, &pencil) || !text_next_ship(game->screen.rules, &line, &piece)) {
            continue;
        }
        if (piece.reading != TEXT_READ_WELL) {
            text_misreading(&game->screen.console.text, &piece, game->screen.rules);
            plain_end(&game->screen.console);
            continue;
        }
        for (int i = 0; i < piece.ship.size; i++) {
            if (sb_controller_pencil(game->controller, plain_own_seat(game),
                                     sb_piece_cell(piece.ship, i), (sb_pencil)pencil,
                                     NULL) != SB_OK) {
                plain_tell_refusal(game, sb_controller_refusal(game->controller));
            }
        }
    }
    plain_tell_pencils(game);
}

void plain_tell_pencils(plain_game *game) {
    const sb_view view = sb_controller_view(game->controller, plain_own_seat(game));
    const uint8_t *pencils = sb_controller_pencils(game->controller, view.seat);
    for (int pencil = SB_PENCIL_SHIP; pencil <= SB_PENCIL_WATER; pencil++) {
        sb_cell cells[SB_MAX_CELLS];
        int count = 0;
        for (sb_cell cell = 0; sb_on_grid(view.rules, cell);
             cell = sb_next_cell(view.rules, cell)) {
            cells[count] = cell;
            count += pencils[cell] == pencil && sb_takes_pencil(sb_board_mark(view.enemy, cell));
        }
        plain_tell_cells(&game->screen,
                         pencil == SB_PENCIL_SHIP ? _("Pencilled as ships:")
                                                  : _("Pencilled as water:"),
                         cells, count);
    }
}

void plain_tell_volleys(plain_game *game) {
    const sb_log *log = &game->screen.position->log;
    int number = 0;
    for (int index = 0; index < log->entry_count; index++) {
        if (log->entries[index].shot_count > 0 &&
            log->entries[index].seat == plain_own_seat(game)) {
            sb_buffer_printf(&game->screen.console.text, "%d. ", ++number);
            plain_tell_event(&game->screen, index);
        }
    }
    if (number == 0) {
        plain_say(&game->screen.console, _("You have not fired yet."));
    }
}
