/* What a person's lines mean while placing, firing or revealing. */
#ifndef LINE_PHASE_H
#define LINE_PHASE_H

#include "line/table.h"

typedef struct line_phase {
    /* Appends the prompt, which ends in a colon. */
    void (*prompt)(const line_table *table, sb_buffer *out);
    /* Says what to type. */
    void (*explain)(line_table *table);
    /* Says how far the move has come. */
    void (*tell_progress)(line_table *table);
    /* Takes a line that is neither blank nor a command. */
    sb_status (*take)(line_table *table, const char *line, sb_error *error);
    /* Takes back a piece of the move. False if there is none. */
    bool (*undo)(line_table *table);
} line_phase;

extern const line_phase line_placing;
extern const line_phase line_firing;
extern const line_phase line_revealing;

/* For a game that is not over. */
static inline const line_phase *line_phase_of(const line_table *table) {
    const sb_phase phase = table->game->phase;
    return phase == SB_PLACING  ? &line_placing
           : phase == SB_FIRING ? &line_firing
                                : &line_revealing;
}

/* Places `kept`, legal so far, with the rest at random. */
sb_status line_place_rest(line_table *table, const sb_layout *kept, sb_error *error);

sb_status line_give_hint(line_table *table, sb_error *error);

#endif
