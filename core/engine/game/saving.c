/* Keeps a session's file level with its game. */
#include "game/session_state.h"

#include "formats/replay/writer.h"
#include "game/saves.h"

#include <string.h>

static void note_saved(sb_session *session) {
    session->saved_events = sb_referee_event_count(&session->game);
    session->saved_ending = sb_position_is_finished(&session->game.position);
    session->rewound = false;
}

sb_status sb_session_save(sb_session *session, sb_error *error) {
    const int events = sb_referee_event_count(&session->game);
    if (!session->file || (session->saved_events == events && !session->rewound)) {
        return SB_OK;
    }
    /* A showing that nobody owed comes after the result was written, and belongs before it. */
    const bool anew = session->rewound || session->saved_ending;
    sb_buffer text = {0};
    sb_buffer_text(&text, anew ? sb_buffer_string(&session->heading) : "");
    for (int i = anew ? 0 : session->saved_events; i < events; i++) {
        sb_write_event(&text, &session->game, i);
    }
    if (sb_position_is_finished(&session->game.position)) {
        sb_write_ending(&text, &session->header, &session->game);
    }
    sb_status status = sb_buffer_status(&text, error);
    if (status == SB_OK) {
        status =
            anew ? sb_save_file_replace(session->file, session->start, text.bytes, text.size, error)
                 : sb_save_file_append(session->file, text.bytes, text.size, true, error);
    }
    sb_buffer_free(&text);
    if (status == SB_OK) {
        note_saved(session);
    }
    return status;
}

sb_status sb_session_use_file(sb_session *session, sb_save_file *file, off_t start,
                              const sb_header *header, sb_error *error) {
    sb_buffer heading = {0};
    sb_write_header(&heading, header);
    if (heading.failed) {
        sb_buffer_free(&heading);
        return sb_fail_memory(error);
    }
    sb_buffer_free(&session->heading);
    sb_save_file_close(session->file);
    session->heading = heading;
    session->file = file;
    session->start = start;
    note_saved(session);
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
    sb_buffer text = {0};
    sb_write_game(&text, &header, &session->game);
    sb_status status = sb_buffer_status(&text, error);
    if (status == SB_OK) {
        status = options->path
                     ? sb_save_file_start(options->path, mode, text.bytes, text.size, &file, error)
                     : sb_saves_create(text.bytes, text.size, &file, error);
    }
    sb_buffer_free(&text);
    status = status == SB_OK ? sb_session_use_file(session, file, 0, &header, error) : status;
    if (status != SB_OK) {
        sb_save_file_abandon(file);
    }
    return status;
}

bool sb_session_is_unlocked(const sb_session *session) {
    return session->file && sb_save_file_is_unlocked(session->file);
}

const char *sb_session_path(const sb_session *session) {
    return session->file ? sb_save_file_path(session->file) : NULL;
}
