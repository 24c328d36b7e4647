#include "odds/review/hint.h"
#include "plain/commands.h"
#include "plain/phase.h"
#include "plain/position.h"
#include "text/cells.h"
#include "text/figures.h"
#include "text/text.h"

static void prompt(const plain_table *table, sb_buffer *out) {
    const int required = plain_view(table).required;
    if (required > 1) {
        sb_buffer_printf(out, _("Your shot %d of %d:"), table->pending.count + 1, required);
    } else {
        sb_buffer_text(out, _("Your shot:"));
    }
}

static void explain(plain_table *table) {
    const sb_ruleset *rules = &table->game->position.rules;
    plain_say(&table->console, _("Type a cell to fire at, from %s to %s."),
              text_cell_name(&table->game->position.rules, 0).text,
              text_cell_name(&table->game->position.rules,
                             sb_cell_at(rules->width - 1, rules->height - 1))
                  .text);
    if (plain_view(table).required > 1) {
        plain_say(&table->console,
                  _("A volley's cells go on one line or several. It is fired when it is full."));
    }
}

static void tell_progress(plain_table *table) {
    plain_tell_cells(&table->console, _("Called so far:"), table->pending.cells,
                     table->pending.count);
}

static void call_cell(plain_table *table, const sb_view *view, const text_piece *piece) {
    sb_refusal refusal;
    if (piece->reading != TEXT_READ_WELL) {
        plain_tell_misreading(table, piece);
    } else if (!sb_view_check_target(view, &table->pending, sb_piece_first(piece->ship),
                                     &refusal)) {
        plain_tell_refusal(table, &refusal);
    } else {
        table->pending.cells[table->pending.count++] = sb_piece_first(piece->ship);
    }
}

static sb_status take(plain_table *table, const char *line, sb_error *error) {
    const sb_view view = plain_view(table);
    const int before = table->pending.count;
    text_piece piece;
    while (table->pending.count < view.required &&
           text_next_cell(&table->game->position.rules, &line, &piece)) {
        call_cell(table, &view, &piece);
    }
    if (table->pending.count < view.required) {
        if (table->pending.count > before) {
            tell_progress(table);
        }
        return SB_OK;
    }
    plain_tell_unused(table, line);
    sb_move action = {.kind = SB_MOVE_FIRE, .volley = table->pending};
    table->pending.count = 0;
    return plain_submit(table, &action, error);
}

static bool undo(plain_table *table) {
    if (table->pending.count == 0) {
        return false;
    }
    plain_say(
        &table->console, _("%s is taken back."),
        text_cell_name(&table->game->position.rules, table->pending.cells[--table->pending.count])
            .text);
    return true;
}

const plain_phase plain_firing = {prompt, explain, tell_progress, take, undo};

sb_status plain_give_hint(plain_table *table, sb_error *error) {
    plain_console *console = &table->console;
    if (table->game->position.phase != SB_FIRING) {
        plain_say(console, _("Hints are given when it is time to fire."));
        return SB_OK;
    }
    const sb_view view = plain_view(table);
    sb_random random = sb_session_stream(table->session, SB_FOR_HINT);
    sb_hint hint;
    SB_TRY(sb_hint_find(&view, &table->pending, &random, &hint, error));
    const int hints_before = table->game->position.log.hint_count;
    sb_move action = {.kind = SB_MOVE_HINT};
    SB_TRY(plain_submit(table, &action, error));
    if (table->game->position.log.hint_count == hints_before) {
        return SB_OK;
    }
    sb_buffer_text(&console->text, hint.exact ? _("Likeliest to hold a ship:")
                                              : _("Likeliest to hold a ship, by an estimate:"));
    for (int i = 0; i < hint.count; i++) {
        sb_buffer_printf(&console->text, "%s %s (%d%%)", i > 0 ? "," : "",
                         text_cell_name(&table->game->position.rules, hint.cells[i]).text,
                         text_whole_percent(hint.chances[i]));
    }
    plain_say(console, ".");
    return SB_OK;
}
