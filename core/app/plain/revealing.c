#include "plain/commands.h"
#include "plain/phase.h"
#include "plain/position.h"
#include "text/text.h"

static void prompt(const plain_table *table, sb_buffer *out) {
    (void)table;
    sb_buffer_text(out, _("Reveal a cell, or type random:"));
}

static void explain(plain_table *table) {
    plain_say(&table->console, _("Type a cell of your own ships that is neither hit nor revealed. "
                                 "Type fleet to hear where they lie."));
}

static void tell_progress(plain_table *table) {
    (void)table;
}

static sb_status reveal(plain_table *table, sb_cell cell, sb_error *error) {
    sb_move action = {.kind = SB_MOVE_REVEAL, .revealed = cell};
    return plain_submit(table, &action, error);
}

static sb_status reveal_at_random(plain_table *table, sb_error *error) {
    const sb_view view = plain_view(table);
    sb_cell cells[SB_MAX_CELLS];
    sb_random random = sb_session_stream(table->session, SB_FOR_REVEAL);
    return reveal(table, cells[sb_random_below(&random, sb_view_revealable(&view, cells))], error);
}

/* Each reveal is a move of its own, so a line may hold as many as are owed. */
static sb_status take(plain_table *table, const char *line, sb_error *error) {
    text_piece piece;
    while (table->game->position.phase == SB_REVEALING && !text_is_blank(line)) {
        if (plain_next_is_random(&line)) {
            SB_TRY(reveal_at_random(table, error));
        } else if (text_next_cell(&table->game->position.rules, &line, &piece) &&
                   piece.reading == TEXT_READ_WELL) {
            SB_TRY(reveal(table, sb_piece_first(piece.ship), error));
        } else {
            plain_tell_misreading(table, &piece);
        }
    }
    plain_tell_unused(table, line);
    return SB_OK;
}

static bool undo(plain_table *table) {
    (void)table;
    return false;
}

const plain_phase plain_revealing = {prompt, explain, tell_progress, take, undo};
