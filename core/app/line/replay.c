#include "line/heading.h"
#include "line/line.h"
#include "line/position.h"
#include "text/text.h"

static void tell_events(line_console *console, const text_players *players, const sb_game *game) {
    for (int index = 0; index < sb_game_event_count(game); index++) {
        const sb_entry *entry = &game->log.entries[index];
        sb_buffer_printf(&console->text, "%d. ", index + 1);
        text_event(&console->text, players, &game->log, index);
        line_end(console);
        if (entry->kind == SB_PLACE) {
            line_tell_layout(console, &game->sides[entry->seat].layout, NULL);
        }
    }
}

/* A file that is not sound gets no winner announced. */
static void tell_ending(line_console *console, const text_players *players,
                        const sb_record *record) {
    const sb_verdict *verdict = &record->verdict;
    if (verdict->status == SB_REPLAY_INVALID) {
        line_say(console, _("The replay is invalid at line %ld, and is shown up to there."),
                 verdict->fault.line);
    } else if (verdict->status == SB_REPLAY_TORN) {
        line_say(console, _("The replay is cut off at line %ld, and is shown up to there."),
                 verdict->fault.line);
    } else {
        if (verdict->status == SB_REPLAY_UNFINISHED) {
            sb_buffer_printf(&console->text, "%s ", _("The game is not finished."));
        }
        text_turn(&console->text, players, &record->game);
        line_end(console);
    }
}

sb_status line_replay(const sb_record *record, sb_error *error) {
    line_console console = {0};
    const sb_entrant *entrants = record->header.players;
    text_players players = {.you = TEXT_NOBODY};
    if (record->has_game) {
        players = text_players_of(entrants[SB_SEAT_A].name, entrants[SB_SEAT_B].name, TEXT_NOBODY);
        line_tell_heading(&console, &players, &record->header);
        tell_events(&console, &players, &record->game);
        line_show_fleets(&console, &players, &record->game);
    }
    tell_ending(&console, &players, record);
    const sb_status status = line_console_status(&console, error);
    line_console_free(&console);
    return status;
}
