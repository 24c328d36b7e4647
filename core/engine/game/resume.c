#include "game/resume.h"

#include "formats/replay/writer.h"
#include "game/load.h"
#include "game/session_state.h"

#include <sys/stat.h>

typedef struct resumption {
    sb_save_file *file; /* NULL if the game cannot go on where it is */
    FILE *stream;
    sb_record *record;
    sb_sources own_sources;
    sb_buffer text; /* the game as the program would have written it */
} resumption;

/* The lock comes before the reading, so that nothing is added in between. */
static sb_status open_game(resumption *work, const char *path, bool stay, sb_error *error) {
    struct stat about;
    if (stay && stat(path, &about) == 0 && S_ISREG(about.st_mode)) {
        const sb_status status = sb_save_file_open(path, SB_SAVE_REOPEN, &work->file, error);
        if (status != SB_IO) {
            return status == SB_OK ? sb_save_file_read(work->file, &work->stream, error) : status;
        }
    }
    work->stream = fopen(path, "rbe");
    return work->stream ? SB_OK : sb_fail_system(error, "cannot read");
}

/* Whether the file holds the very bytes that the program writes, as far as it goes. */
static bool is_own_writing(const resumption *work) {
    const sb_record *record = work->record;
    const size_t size = (size_t)(record->end - record->start);
    if (!work->file || !record->header.has_seed || size > work->text.size ||
        fseeko(work->stream, record->start, SEEK_SET) != 0) {
        return false;
    }
    for (size_t i = 0; i < size; i++) {
        if (getc(work->stream) != (unsigned char)work->text.bytes[i]) {
            return false;
        }
    }
    return true;
}

static sb_status go_on_in_place(resumption *work, sb_session *session, sb_error *error) {
    const size_t kept = (size_t)(work->record->end - work->record->start);
    SB_TRY(sb_save_file_truncate(work->file, work->record->end, error));
    SB_TRY(sb_save_file_append(work->file, work->text.bytes + kept, work->text.size - kept, true,
                               error));
    SB_TRY(sb_session_use_file(session, work->file, work->record->start, &work->record->header,
                               error));
    work->file = NULL;
    return SB_OK;
}

static sb_status resume(resumption *work, const sb_resume_options *options,
                        const sb_services *services, sb_resumed *resumed, sb_error *error) {
    sb_save_options save = options->save;
    if (save.path && sb_is_same_file(save.path, options->path)) {
        save.path = NULL;
    }
    sb_sources *sources = options->sources ? options->sources : &work->own_sources;
    SB_TRY(open_game(work, options->path, !save.path, error));
    SB_TRY(sb_load_game_from(sb_input_of_file(work->stream), SB_LAST_GAME, sources, &work->record,
                             error));
    const sb_record *record = work->record;
    const sb_error *fault = &record->verdict.fault;
    if (record->verdict.status == SB_REPLAY_INVALID) {
        return sb_fail_at(error, SB_INVALID, fault->line, fault->column, "%s", fault->message);
    }
    resumed->dropped_line = record->verdict.status == SB_REPLAY_TORN ? fault->line : 0;
    if (record->game.position.phase == SB_PLACING) {
        SB_TRY(sb_ruleset_fit(&record->game.position.rules, error));
    }
    if (options->approve) {
        SB_TRY(options->approve(&record->game, options->context, error));
    }
    sb_rerun rerun;
    const sb_following following = {sources,
                                    options->allowed,
                                    {options->secrets[SB_SEAT_A], options->secrets[SB_SEAT_B]},
                                    options->progress,
                                    options->lazily};
    SB_TRY(sb_session_follow(record, &following, services, &resumed->session, &rerun, error));
    sb_session *session = resumed->session;
    if (!session) {
        return sb_fail_at(error, SB_INVALID, rerun.note.line, 0, "%s", rerun.note.message);
    }
    /* An ending that is written anew keeps its notes. */
    if (record->notes.list.size > 0) {
        sb_buffer_clear(&session->notes.list);
        sb_buffer_add(&session->notes.list, record->notes.list.bytes, record->notes.list.size);
        SB_TRY(sb_buffer_status(&session->notes.list, error));
    }
    if (!session->header.has_seed) {
        session->header.has_seed = true;
        session->header.seed = options->seed;
    }
    sb_write_game(&work->text, &record->header, &record->game);
    SB_TRY(sb_buffer_status(&work->text, error));
    if (is_own_writing(work)) {
        return go_on_in_place(work, session, error);
    }
    resumed->moved = save.path || !sb_position_is_finished(&record->game.position);
    const sb_status status = resumed->moved ? sb_session_save_as(session, &save, error) : SB_OK;
    if (status != SB_OK && save.path && error) {
        sb_error_set(error, status, 0, 0, "%s: %s", save.path, error->message);
    }
    return status;
}

sb_status sb_resume(const sb_resume_options *options, const sb_services *services,
                    sb_resumed *resumed, sb_error *error) {
    *resumed = (sb_resumed){0};
    resumption work = {0};
    const sb_status status = resume(&work, options, services, resumed, error);
    if (status != SB_OK) {
        sb_session_free(resumed->session);
        *resumed = (sb_resumed){0};
    }
    if (work.stream) {
        fclose(work.stream);
    }
    if (work.record) {
        sb_record_free(work.record);
    }
    sb_save_file_close(work.file);
    sb_sources_free(&work.own_sources);
    sb_buffer_free(&work.text);
    return status;
}
