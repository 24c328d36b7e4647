#include "game/game_review.h"
#include "plain/game.h"
#include "text/review.h"

static void tell_game(const plain_game *game, const sb_record *record) {
    const sb_fleet *const fleets[2] = {sb_fleet_to_show(record, SB_SEAT_A),
                                       sb_fleet_to_show(record, SB_SEAT_B)};
    plain_tell_heading(game, &record->header.variant);
    for (int index = 0; index < game->position->log.entry_count; index++) {
        const sb_entry *entry = &game->position->log.entries[index];
        plain_add("%d. ", index + 1);
        plain_tell_event(game, index);
        const sb_note *note = sb_note_to_show(record, index);
        if (note && note->text[0]) {
            plain_say("   \"%s\"", note->text);
        }
        if (entry->kind == SB_MOVE_PLACE && fleets[entry->seat]) {
            plain_tell_layout(game, fleets[entry->seat], NULL);
        }
    }
    plain_show_fleets(game, fleets);
}

/* A file that is not sound gets no winner announced. */
static void tell_ending(const plain_game *game, const sb_record *record) {
    const sb_verdict *verdict = &record->verdict;
    if (verdict->status == SB_REPLAY_INVALID) {
        plain_say(_("The replay is invalid at line %ld, and is shown up to there."),
                  verdict->fault.line);
    } else if (verdict->status == SB_REPLAY_TORN) {
        plain_say(_("The replay is cut off at line %ld, and is shown up to there."),
                  verdict->fault.line);
    } else {
        if (verdict->status == SB_REPLAY_UNFINISHED) {
            plain_add("%s ", _("The game is not finished."));
        }
        plain_tell_turn(game);
    }
}

static sb_status tell_review(const plain_game *game, const sb_record *record, sb_error *error) {
    fflush(stdout); /* the game can be read meanwhile */
    sb_auto_analysis *analysis = sb_review_game(record);
    if (!analysis) {
        return sb_fail_memory(error);
    }
    PLAIN_TELL(text_figures, &game->players, analysis);
    PLAIN_TELL(text_summary, &game->players, analysis);
    return SB_OK;
}

sb_status plain_replay(const sb_record *record, sb_error *error) {
    plain_game game = {.position = &record->game.position, .rules = &record->game.position.rules};
    if (record->has_game) {
        game.players = text_players_in(&record->header, TEXT_NOBODY);
        tell_game(&game, record);
    }
    const sb_status status = record->has_game && game.position->log.shot_count > 0
                                 ? tell_review(&game, record, error)
                                 : SB_OK;
    tell_ending(&game, record);
    return plain_finish(status, error);
}
