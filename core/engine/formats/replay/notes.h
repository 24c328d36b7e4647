/* Scripts' thinking, as a replay's `notes` holds it. */
#ifndef SB_FORMATS_REPLAY_NOTES_H
#define SB_FORMATS_REPLAY_NOTES_H

#include "formats/yaml/document.h"
#include "rules/player.h"

/* In the order of their events. Starts as {0}. */
typedef struct sb_notes {
    sb_buffer list; /* of sb_note */
} sb_notes;

/* Notes of this event and later ones give way to it. Check `list` afterwards. */
void sb_notes_add(sb_notes *notes, const sb_note *note);
/* The note on event `event`, from 0, or NULL. `notes` may be NULL. */
const sb_note *sb_notes_find(const sb_notes *notes, int event);

/* Writes nothing if there are none. */
void sb_write_notes(sb_buffer *out, const sb_notes *notes, const sb_ruleset *rules);
/* `notes` may hold anything, so whatever is not such a note is passed over. */
sb_status sb_read_notes(const sb_node *node, const sb_position *game, sb_notes *notes,
                        sb_error *error);

#endif
