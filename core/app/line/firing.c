#include "line/commands.h"
#include "line/phase.h"
#include "line/position.h"
#include "odds/hint.h"
#include "text/cells.h"
#include "text/figures.h"
#include "text/text.h"

static void prompt(const line_table *table, sb_buffer *out) {
    const int required = line_view(table).required;
    if (required > 1) {
        sb_buffer_printf(out, _("Your shot %d of %d:"), table->pending.count + 1, required);
    } else {
        sb_buffer_text(out, _("Your shot:"));
    }
}

static void explain(line_table *table) {
    const sb_rules *rules = &table->game->rules;
    line_say(&table->console, _("Type a cell to fire at, from %s to %s."), text_cell_name(0).text,
             text_cell_name(sb_cell_at(rules->width - 1, rules->height - 1)).text);
    if (line_view(table).required > 1) {
        line_say(&table->console,
                 _("A volley's cells go on one line or several. It is fired when it is full."));
    }
}

static void tell_progress(line_table *table) {
    line_tell_cells(&table->console, _("Called so far:"), table->pending.cells,
                    table->pending.count);
}

static void call_cell(line_table *table, const sb_view *view, const text_piece *piece) {
    sb_refusal refusal;
    if (piece->reading != TEXT_READ_WELL) {
        line_tell_misreading(table, piece);
    } else if (!sb_view_check_target(view, &table->pending, piece->ship.start, &refusal)) {
        line_tell_refusal(table, &refusal);
    } else {
        table->pending.cells[table->pending.count++] = piece->ship.start;
    }
}

static sb_status take(line_table *table, const char *line, sb_error *error) {
    const sb_view view = line_view(table);
    const int before = table->pending.count;
    text_piece piece;
    while (table->pending.count < view.required && text_next_cell(&line, &piece)) {
        call_cell(table, &view, &piece);
    }
    if (table->pending.count < view.required) {
        if (table->pending.count > before) {
            tell_progress(table);
        }
        return SB_OK;
    }
    line_tell_unused(table, line);
    sb_action action = {.kind = SB_FIRE, .volley = table->pending};
    table->pending.count = 0;
    return line_submit(table, &action, error);
}

static bool undo(line_table *table) {
    if (table->pending.count == 0) {
        return false;
    }
    line_say(&table->console, _("%s is taken back."),
             text_cell_name(table->pending.cells[--table->pending.count]).text);
    return true;
}

const line_phase line_firing = {prompt, explain, tell_progress, take, undo};

sb_status line_give_hint(line_table *table, sb_error *error) {
    line_console *console = &table->console;
    if (table->game->phase != SB_FIRING) {
        line_say(console, _("Hints are given when it is time to fire."));
        return SB_OK;
    }
    const sb_view view = line_view(table);
    sb_random random = sb_session_stream(table->session, SB_FOR_HINT);
    sb_hint hint;
    SB_TRY(sb_hint_find(&view, &table->pending, &random, &hint, error));
    const int hints_before = table->game->log.hint_count;
    sb_action action = {.kind = SB_HINT};
    SB_TRY(line_submit(table, &action, error));
    if (table->game->log.hint_count == hints_before) {
        return SB_OK;
    }
    sb_buffer_text(&console->text, hint.exact ? _("Likeliest to hold a ship:")
                                              : _("Likeliest to hold a ship, by an estimate:"));
    for (int i = 0; i < hint.count; i++) {
        sb_buffer_printf(&console->text, "%s %s (%d%%)", i > 0 ? "," : "",
                         text_cell_name(hint.cells[i]).text, text_whole_percent(hint.chances[i]));
    }
    line_say(console, ".");
    return SB_OK;
}
