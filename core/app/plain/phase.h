/* What a person's lines mean while placing, firing or revealing. */
#ifndef PLAIN_PHASE_H
#define PLAIN_PHASE_H

#include "plain/table.h"

typedef struct plain_phase {
    /* Appends the prompt, which ends in a colon. */
    void (*prompt)(const plain_table *table, sb_buffer *out);
    /* Says what to type. */
    void (*explain)(plain_table *table);
    /* Says how far the move has come. */
    void (*tell_progress)(plain_table *table);
    /* Takes a line that is neither blank nor a command. */
    sb_status (*take)(plain_table *table, const char *line, sb_error *error);
    /* Takes back a piece of the move. False if there is none. */
    bool (*undo)(plain_table *table);
} plain_phase;

extern const plain_phase plain_placing;
extern const plain_phase plain_firing;
extern const plain_phase plain_revealing;

/* For a game that is not over. */
static inline const plain_phase *plain_phase_of(const plain_table *table) {
    const sb_phase phase = table->game->position.phase;
    return phase == SB_PLACING  ? &plain_placing
           : phase == SB_FIRING ? &plain_firing
                                : &plain_revealing;
}

/* Places `kept`, legal so far, with the rest at random. */
sb_status plain_place_rest(plain_table *table, const sb_fleet *kept, sb_error *error);

sb_status plain_give_hint(plain_table *table, sb_error *error);

#endif
