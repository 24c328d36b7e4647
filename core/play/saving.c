/* Keeps a session's file level with its game. */
#include "play/session_state.h"

#include "formats/replay/writer.h"
#include "play/saves.h"

#include <string.h>

/* Frees `text`. */
static sb_status write_out(sb_save_file *file, sb_buffer *text, sb_error *error) {
    sb_status status = sb_buffer_status(text, error);
    if (status == SB_OK) {
        status = sb_save_file_append(file, text->bytes, text->size, true, error);
    }
    sb_buffer_free(text);
    return status;
}

sb_status sb_session_save(sb_session *session, sb_error *error) {
    const int events = sb_referee_event_count(&session->game);
    if (!session->file || session->saved_events == events) {
        return SB_OK;
    }
    sb_buffer text = {0};
    for (int i = session->saved_events; i < events; i++) {
        sb_write_event(&text, &session->game, i);
    }
    if (session->game.position.phase == SB_OVER) {
        sb_write_ending(&text, &session->header, &session->game);
    }
    SB_TRY(write_out(session->file, &text, error));
    session->saved_events = events;
    return SB_OK;
}

sb_status sb_session_save_as(sb_session *session, const sb_save_options *options, sb_error *error) {
    sb_header header = session->header;
    const bool same_script =
        header.players[SB_SEAT_A].scripted &&
        strcmp(header.players[SB_SEAT_A].script.hex, header.players[SB_SEAT_B].script.hex) == 0;
    if (options->no_source) {
        header.players[SB_SEAT_A].source.text = NULL;
    }
    if (options->no_source || same_script) {
        header.players[SB_SEAT_B].source.text = NULL;
    }
    sb_save_file *file = NULL;
    const sb_save_mode mode = options->force ? SB_SAVE_REPLACE : SB_SAVE_CREATE;
    SB_TRY(options->path ? sb_save_file_open(options->path, mode, &file, error)
                         : sb_saves_create(&file, error));
    sb_buffer text = {0};
    sb_write_game(&text, &header, &session->game);
    const sb_status status = write_out(file, &text, error);
    if (status != SB_OK) {
        sb_save_file_abandon(file);
        return status;
    }
    sb_save_file_close(session->file);
    session->file = file;
    session->saved_events = sb_referee_event_count(&session->game);
    return SB_OK;
}

const char *sb_session_path(const sb_session *session) {
    return session->file ? sb_save_file_path(session->file) : NULL;
}
