#include "server/api/files.h"

#include "formats/replay/writer.h"
#include "page/replay/page.h"
#include "play/load.h"
#include "text/text.h"

#include <stdlib.h>

/* Only what is listed here, so that nothing that a header comes to hold can leak. */
server_outcome server_send_header(server_visit *visit) {
    const sb_header *whole = sb_controller_header(visit->game->controller);
    sb_header header = {.format = whole->format, .variant = whole->variant};
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        header.players[seat] = sb_person(whole->players[seat].name);
    }
    visit->request->status = SERVER_OK;
    visit->request->content = SERVER_HEADER;
    sb_write_header(&visit->request->answer, &header);
    return SERVER_ANSWERED;
}

server_outcome server_send_replay(server_visit *visit) {
    const server_game *game = visit->game;
    if (!server_game_is_finished(game)) {
        return server_turn_down(visit, SERVER_CONFLICT, _(SERVER_NOT_FINISHED));
    }
    visit->request->status = SERVER_OK;
    visit->request->content = SERVER_REPLAY;
    return server_store_get(game->setting->store, &game->id, "yaml", &visit->request->answer,
                            &visit->fault) == SB_OK
               ? SERVER_ANSWERED
               : SERVER_FAILED;
}

/* It works from the file, so the game is free in the meantime. */
typedef struct review {
    server_job job;
    const server_setting *setting;
    server_request *request;
    server_path path;
} review;

static sb_status write_review(const sb_record *record, server_request *request, sb_error *error) {
    sb_analysis *analysis = NULL;
    sb_status status = sb_analysis_new(&record->game.position, &analysis, error);
    while (status == SB_OK && !sb_analysis_done(analysis) &&
           !request->transport->is_gone(request)) {
        status = sb_analysis_step(analysis, error);
    }
    if (status == SB_OK && sb_analysis_done(analysis)) {
        request->status = SERVER_OK;
        request->content = SERVER_REVIEW;
        status = page_replay(record, analysis, &request->answer, error);
    } else {
        server_refuse(request, SERVER_STOPPING, _(SERVER_IS_STOPPING));
    }
    sb_analysis_free(analysis);
    return status;
}

static void run_review(server_job *job, const server_worker *worker) {
    (void)worker;
    review *work = (review *)job;
    server_request *request = work->request;
    sb_record *record = NULL;
    sb_error fault;
    server_speak_to(request);
    if (sb_load_game(work->path.text, SB_LAST_GAME, NULL, &record, &fault) != SB_OK ||
        write_review(record, request, &fault) != SB_OK) {
        work->setting->options->report(work->path.text, &fault);
        server_refuse_fault(request, &fault);
    }
    if (record) {
        sb_record_free(record);
    }
    free(work);
    request->transport->deliver(request);
}

server_outcome server_send_review(server_visit *visit) {
    const server_setting *setting = visit->game->setting;
    if (!server_game_is_finished(visit->game)) {
        return server_turn_down(visit, SERVER_CONFLICT, _(SERVER_NOT_FINISHED));
    }
    review *work =
        server_workers_are_swamped(setting->workers, SERVER_REVIEWS) ? NULL : malloc(sizeof *work);
    if (!work) {
        server_refuse_too_many(visit->request, 10000);
        return SERVER_ANSWERED;
    }
    *work = (review){{.lane = SERVER_REVIEWS, .run = run_review},
                     setting,
                     visit->request,
                     server_store_path(setting->store, &visit->game->id, "yaml")};
    server_workers_add(setting->workers, &work->job);
    return SERVER_HANDED_ON;
}
