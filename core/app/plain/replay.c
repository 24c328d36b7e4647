#include "plain/plain.h"
#include "plain/position.h"
#include "text/text.h"

static void tell_game(plain_screen *screen, const sb_record *record) {
    const sb_fleet *const fleets[2] = {sb_referee_fleet(&record->game, SB_SEAT_A),
                                       sb_referee_fleet(&record->game, SB_SEAT_B)};
    plain_tell_heading(screen, &record->header.variant);
    for (int index = 0; index < screen->position->log.entry_count; index++) {
        const sb_entry *entry = &screen->position->log.entries[index];
        sb_buffer_printf(&screen->console.text, "%d. ", index + 1);
        plain_tell_event(screen, index);
        const sb_note *note = sb_notes_find(&record->notes, index);
        if (note && note->text[0]) {
            plain_say(&screen->console, "   \"%s\"", note->text);
        }
        if (entry->kind == SB_MOVE_PLACE && fleets[entry->seat]) {
            plain_tell_layout(screen, fleets[entry->seat], NULL);
        }
    }
    plain_show_fleets(screen, fleets);
}

/* A file that is not sound gets no winner announced. */
static void tell_ending(plain_screen *screen, const sb_record *record) {
    plain_console *console = &screen->console;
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
        plain_tell_turn(screen);
    }
}

sb_status plain_replay(const sb_record *record, sb_error *error) {
    const sb_entrant *entrants = record->header.players;
    plain_screen screen = {.position = &record->game.position,
                           .rules = &record->game.position.rules};
    if (record->has_game) {
        screen.players =
            text_players_of(entrants[SB_SEAT_A].name, entrants[SB_SEAT_B].name, TEXT_NOBODY);
        tell_game(&screen, record);
    }
    tell_ending(&screen, record);
    const sb_status status = plain_console_status(&screen.console, error);
    plain_console_free(&screen.console);
    return status;
}
