#include "game/resume.h"

#include "formats/replay/writer.h"
#include "game/saved_games.h"

#include <string.h>

typedef struct resumption {
    sb_stored *file;
    bool writable;
    sb_record *record;
    sb_buffer text; /* the game as the program would have written it */
} resumption;

/* The lock comes before the reading, so that nothing is added in between. */
static sb_status open_game(resumption *work, const sb_resume_options *options,
                           const sb_platform *platform, sb_error *error) {
    const sb_status status =
        options->save.path
            ? SB_IO
            : platform->open(platform, options->path, SB_OPEN_APPEND, &work->file, error);
    work->writable = status == SB_OK;
    return status == SB_IO || status == SB_MISSING
               ? platform->open(platform, options->path, SB_OPEN_READ, &work->file, error)
               : status;
}

static bool starts_as(const char *text, const char *start) {
    const size_t size = strlen(text) < strlen(start) ? strlen(text) : strlen(start);
    return strncmp(text, start, size) == 0;
}

/* Whether this could be an event's line that a crash cut off. A power cut can leave zeros. */
static bool is_torn_event(const char *line) {
    char start[32];
    bool fits = false;
    for (size_t i = 0; i < 2 * SB_COUNT_OF(sb_move_words); i++) {
        snprintf(start, sizeof start, "  - %s %s ", sb_seat_words[i % 2], sb_move_words[i / 2]);
        fits |= starts_as(line, start);
    }
    return fits && !strpbrk(line, "#\n");
}

/* Whether the file ends with the very bytes that the program writes, or with a part of them, and
 * perhaps a torn line. Anything else there is somebody's, and must not be dropped. */
static sb_status is_own_writing(const resumption *work, bool *own, sb_error *error) {
    const sb_record *record = work->record;
    sb_stored *file = work->file;
    const size_t whole = (size_t)(record->end - record->start);
    const size_t size = (size_t)(file->size - record->start);
    if (!work->writable || !record->header.has_seed || whole > work->text.size ||
        size > work->text.size + SB_MAX_LINE_BYTES) {
        return SB_OK;
    }
    sb_auto_buffer held = {0};
    file->offset = record->start;
    const sb_status status = sb_stored_read(file, size, &held, error);
    *own = status == SB_OK && held.size == size &&
           memcmp(held.bytes, work->text.bytes, whole) == 0 &&
           (is_torn_event(held.bytes + whole) ||
            strncmp(held.bytes + whole, work->text.bytes + whole, strlen(held.bytes + whole)) == 0);
    return status;
}

static sb_status go_on_in_place(resumption *work, bool upgrades, sb_session *session,
                                sb_error *error) {
    sb_record *record = work->record;
    int64_t kept = record->end;
    if (upgrades && sb_header_format(&record->header) < SB_LATEST_FORMAT &&
        !sb_position_is_finished(&record->game.position) &&
        sb_is_person(&record->header.players[SB_SEAT_A]) &&
        sb_is_person(&record->header.players[SB_SEAT_B])) {
        /* It may now be finished, if all that it lacked was a showing that is no longer owed. */
        session->game.position.terms.format = SB_LATEST_FORMAT;
        record->header.format = session->header.format = SB_LATEST_FORMAT;
        sb_buffer_clear(&work->text);
        sb_write_game(&work->text, &record->header, &session->game);
        SB_TRY(sb_buffer_status(&work->text, error));
        kept = record->start;
    }
    const size_t done = (size_t)(kept - record->start);
    if (kept < work->file->size || done < work->text.size) {
        SB_TRY(work->file->replace(work->file, kept, work->text.bytes + done,
                                   work->text.size - done, error));
    }
    sb_session_use_file(session, work->file, record->start, &record->header);
    work->file = NULL;
    return SB_OK;
}

static sb_status resume(resumption *work, const sb_resume_options *options,
                        const sb_services *services, sb_resumed *resumed, sb_error *error) {
    SB_TRY(open_game(work, options, services->platform, error));
    SB_TRY(sb_read_game(sb_input_of_stored(work->file), SB_LAST_GAME, sb_sources_add_game,
                        options->sources, &work->record, error));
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
    for (int seat = 0; seat < 2 && record->game.position.phase != SB_OVER; seat++) {
        if (record->header.players[seat].is_program && !options->launcher) {
            return sb_fail(error, SB_INVALID, "%s is a program; give it again with --vs 'exec:...'",
                           record->header.players[seat].name);
        }
    }
    const sb_following how = {options->sources,  options->allowed,  options->secrets,
                              options->launcher, options->progress, .lazily = options->lazily};
    sb_rerun rerun;
    SB_TRY(sb_follow_record(record, &how, services, &resumed->session, &rerun, error));
    sb_session *session = resumed->session;
    if (!session) {
        return sb_fail_at(error, SB_INVALID, rerun.note.line, 0, "%s", rerun.note.message);
    }
    /* An ending that is written anew keeps its report and its notes. */
    session->report = record->report;
    session->header.report = record->header.report;
    work->record->report = (sb_buffer){0};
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
    bool own = false;
    SB_TRY(is_own_writing(work, &own, error));
    if (own) {
        return go_on_in_place(work, options->upgrades, session, error);
    }
    resumed->moved = options->save.path || !sb_position_is_finished(&record->game.position);
    if (resumed->moved && options->in_place) {
        return sb_fail(error, SB_INVALID, "the file is read-only, or has been edited");
    }
    return resumed->moved ? sb_session_save_as(session, &options->save, error) : SB_OK;
}

sb_status sb_resume(const sb_resume_options *options, const sb_services *services,
                    sb_resumed *resumed, sb_error *error) {
    *resumed = (sb_resumed){0};
    resumption work = {0};
    SB_AUTO(sb_sources_free) sb_sources own_sources = {0};
    sb_resume_options given = *options;
    given.sources = given.sources ? given.sources : &own_sources;
    const sb_status status = resume(&work, &given, services, resumed, error);
    if (status != SB_OK) {
        sb_session_free(resumed->session);
        *resumed = (sb_resumed){0};
    }
    sb_record_free(work.record);
    sb_stored_close(work.file);
    sb_buffer_free(&work.text);
    return status;
}
