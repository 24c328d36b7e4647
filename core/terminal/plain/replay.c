#include "game/game_review.h"
#include "plain/plain.h"
#include "plain/position.h"
#include "text/review.h"
#include "text/text.h"

static void tell_game(plain_screen *screen, const sb_record *record) {
    const sb_fleet *const fleets[2] = {sb_fleet_to_show(record, SB_SEAT_A),
                                       sb_fleet_to_show(record, SB_SEAT_B)};
    plain_tell_heading(screen, &record->header.variant);
    for (int index = 0; index < screen->position->log.entry_count; index++) {
        const sb_entry *entry = &screen->position->log.entries[index];
        sb_buffer_printf(&screen->console.text, "%d. ", index + 1);
        plain_tell_event(screen, index);
        const sb_note *note = sb_note_to_show(record, index);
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

static sb_status tell_review(plain_screen *screen, const sb_record *record, sb_error *error) {
    const sb_referee *game = &record->game;
    plain_console *console = &screen->console;
    sb_analysis *analysis = NULL;
    sb_review reviews[2];
    SB_TRY(plain_console_status(console, error)); /* the game can be read meanwhile */
    SB_TRY(sb_analysis_new(&game->position, &analysis, error));
    const sb_status status = sb_review_game(record, analysis, reviews, error);
    for (int seat = 0; status == SB_OK && seat < 2; seat++) {
        sb_buffer_printf(&console->text, "%s:", screen->players.names[seat]);
        for (text_review_row row = 0; row < TEXT_REVIEW_ROWS; row++) {
            sb_buffer_printf(&console->text, " %s %s%s", text_review_label(row),
                             text_review_figure(&reviews[seat], row).text,
                             row + 1 < TEXT_REVIEW_ROWS ? ";" : ".\n");
        }
    }
    if (status == SB_OK) {
        plain_say(console, "%s", text_review_note());
        text_summary(&console->text, &screen->players, &game->position, analysis, reviews,
                     SB_EITHER_SEAT);
        plain_end(console);
    }
    sb_analysis_free(analysis);
    return status;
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
    sb_status status = record->has_game && screen.position->log.shot_count > 0
                           ? tell_review(&screen, record, error)
                           : SB_OK;
    tell_ending(&screen, record);
    status = status == SB_OK ? plain_console_status(&screen.console, error) : status;
    plain_console_free(&screen.console);
    return status;
}
