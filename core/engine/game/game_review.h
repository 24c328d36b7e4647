/* The review of a game whose record may be shown in full. */
#pragma once

#include "base/error.h"
#include "formats/replay/reader.h"
#include "game/session.h"
#include "review/analysis.h"
#include "rules/referee.h"

/* Whether a person who may go on with the game must not learn `seat`'s fleet. */
static inline bool sb_fleet_is_secret(const sb_record *record, sb_seat seat) {
    return record->game.position.phase != SB_OVER &&
           sb_is_person(&record->header.players[sb_other_seat(seat)]);
}

/* NULL if it is secret, or the record lacks it. */
static inline const sb_fleet *sb_fleet_to_show(const sb_record *record, sb_seat seat) {
    return sb_fleet_is_secret(record, seat) ? NULL : sb_referee_fleet(&record->game, seat);
}

/* A script's note on an event, or NULL. One on where it placed or what it revealed is as secret as
 * its fleet. */
static inline const sb_note *sb_note_to_show(const sb_record *record, int index) {
    const sb_note *note = sb_notes_find(record->header.notes, index);
    const sb_entry *entry = note ? &record->game.position.log.entries[index] : NULL;
    return entry && entry->kind != SB_MOVE_FIRE && sb_fleet_is_secret(record, (sb_seat)entry->seat)
               ? NULL
               : note;
}

/* The seat whose mistakes a viewer dwells on: a person's against a script; else SB_EITHER_SEAT. */
static inline int sb_reviewed_seat(const sb_header *header) {
    const int script = sb_lone_script(header);
    return script < 0 ? SB_EITHER_SEAT : !script;
}

/* As sb_analyse, with the fleets that may be shown. */
static inline sb_analysis *sb_review_game(const sb_record *record) {
    const sb_fleet *const fleets[2] = {sb_fleet_to_show(record, SB_SEAT_A),
                                       sb_fleet_to_show(record, SB_SEAT_B)};
    return sb_analyse(&record->game.position, fleets);
}
