#include "plain/table.h"

#include "plain/commands.h"
#include "plain/position.h"
#include "text/saved.h"
#include "text/text.h"
#include "text/typing.h"

void plain_tell_refusal(plain_table *table, const sb_refusal *refusal) {
    text_refusal(&table->console.text, &table->game->position.rules, refusal);
    plain_end(&table->console);
}

void plain_hide_secrets(plain_table *table) {
    plain_console *console = &table->console;
    if (!table->shared || !plain_is_interactive()) {
        return;
    }
    sb_buffer_text(&console->text, _("Press Enter to hide your fleet:"));
    table->leaving = !plain_ask(console);
    console->read_again = !table->leaving && !text_is_blank(sb_buffer_string(&console->input));
    plain_clear();
}

void plain_tell_save(plain_table *table) {
    const char *path = sb_session_path(table->session);
    if (path) {
        text_saved(&table->console.text, path, table->game->position.phase == SB_OVER);
        plain_end(&table->console);
    }
}

/* A person at a terminal may free some space and go on. Piped moves must not be taken for that. */
static sb_status retry_saving(plain_table *table, sb_error *error) {
    plain_console *console = &table->console;
    sb_status status = SB_IO;
    while (status == SB_IO) {
        sb_buffer_text(&console->text, _("The last move could not be saved, so it is not shown."));
        if (!plain_is_interactive()) {
            plain_end_as_error(console);
            break;
        }
        sb_buffer_printf(&console->text, " (%s)", error->message);
        plain_end_as_error(console);
        sb_buffer_text(&console->text, _("Press Enter to try again, or type quit:"));
        if (!plain_ask(console) || plain_is_quit(sb_buffer_string(&console->input))) {
            break;
        }
        status = sb_session_save(table->session, error);
    }
    if (status != SB_OK && sb_session_path(table->session)) {
        text_saved_before(&console->text, sb_session_path(table->session));
        plain_end(console);
    }
    return status;
}

static void tell_losses(plain_table *table, const sb_entry *entry) {
    const sb_reply *shots = &table->game->position.log.shots[entry->first_shot];
    bool sank = false;
    bool sank_own = false;
    for (int i = 0; i < entry->shot_count; i++) {
        sank |= shots[i].answer == SB_SUNK;
        sank_own |= shots[i].backfire == SB_SUNK;
    }
    const sb_seat shooter = (sb_seat)entry->seat;
    if (sank) {
        plain_tell_afloat(&table->console, &table->players, table->game, sb_other_seat(shooter));
    }
    if (sank_own) {
        plain_tell_afloat(&table->console, &table->players, table->game, shooter);
    }
}

/* `status` is that of the call which played the move. */
static sb_status tell_once_saved(plain_table *table, sb_status status, sb_error *error) {
    SB_TRY(status == SB_IO ? retry_saving(table, error) : status);
    const int index = sb_referee_event_count(table->game) - 1;
    const sb_entry *entry = &table->game->position.log.entries[index];
    text_event(&table->console.text, &table->players, &table->game->position, index);
    plain_end(&table->console);
    if (entry->kind == SB_MOVE_FIRE && table->game->position.phase != SB_OVER) {
        tell_losses(table, entry);
    }
    const sb_player *script = sb_session_player(table->session, (sb_seat)entry->seat);
    if (entry->kind == SB_MOVE_FORFEIT && script && script->report.text[0]) {
        sb_buffer_text(&table->console.text, script->report.text);
        plain_end_as_error(&table->console);
    }
    return SB_OK;
}

sb_status plain_submit(plain_table *table, sb_move *action, sb_error *error) {
    const sb_view view = plain_view(table);
    sb_refusal refusal;
    action->seat = view.seat;
    if (!sb_view_check(&view, action, &refusal)) {
        plain_tell_refusal(table, &refusal);
        return SB_OK;
    }
    return tell_once_saved(table, sb_session_submit(table->session, action, error), error);
}

sb_status plain_step(plain_table *table, sb_error *error) {
    /* A script may think for a while, and the answer before it should not wait. */
    fflush(stdout);
    return tell_once_saved(table, sb_session_step(table->session, error), error);
}
