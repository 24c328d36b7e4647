#include "plain/heading.h"
#include "plain/plain.h"
#include "plain/position.h"
#include "text/text.h"

static void tell_events(plain_console *console, const text_players *players,
                        const sb_referee *game) {
    for (int index = 0; index < sb_referee_event_count(game); index++) {
        const sb_entry *entry = &game->position.log.entries[index];
        sb_buffer_printf(&console->text, "%d. ", index + 1);
        text_event(&console->text, players, &game->position, index);
        plain_end(console);
        if (entry->kind == SB_MOVE_PLACE) {
            plain_tell_layout(console, &game->fleets[entry->seat], NULL);
        }
    }
}

/* A file that is not sound gets no winner announced. */
static void tell_ending(plain_console *console, const text_players *players,
                        const sb_record *record) {
    const sb_verdict *verdict = &record->verdict;
    if (verdict->status == SB_REPLAY_INVALID) {
        plain_say(console, _("The replay is invalid at line %ld, and is shown up to there."),
                  verdict->fault.line);
    } else if (verdict->status == SB_REPLAY_TORN) {
        plain_say(console, _("The replay is cut off at line %ld, and is shown up to there."),
                  verdict->fault.line);
    } else {
        if (verdict->status == SB_REPLAY_UNFINISHED) {
            sb_buffer_printf(&console->text, "%s ", _("The game is not finished."));
        }
        text_turn(&console->text, players, &record->game.position);
        plain_end(console);
    }
}

sb_status plain_replay(const sb_record *record, sb_error *error) {
    plain_console console = {.rules = &record->game.position.rules};
    const sb_entrant *entrants = record->header.players;
    text_players players = {.you = TEXT_NOBODY};
    if (record->has_game) {
        players = text_players_of(entrants[SB_SEAT_A].name, entrants[SB_SEAT_B].name, TEXT_NOBODY);
        plain_tell_heading(&console, &players, &record->header);
        tell_events(&console, &players, &record->game);
        plain_show_fleets(&console, &players, &record->game);
    }
    tell_ending(&console, &players, record);
    const sb_status status = plain_console_status(&console, error);
    plain_console_free(&console);
    return status;
}
