#include "server/api/files.h"

#include "formats/replay/writer.h"
#include "game/game_review.h"
#include "game/load.h"
#include "service/replay/page.h"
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

/* Answers the request from a finished analysis. */
typedef sb_status review_writer(const sb_record *record, sb_analysis *analysis,
                                server_request *request, sb_error *error);

static sb_status write_page(const sb_record *record, sb_analysis *analysis, server_request *request,
                            sb_error *error) {
    request->status = SERVER_OK;
    request->content = SERVER_REVIEW;
    return page_replay(record, analysis, &request->answer, error);
}

static json_t *figures_json(const sb_review *review) {
    return json_pack(
        "{so sf so sb}", "hiding", review->has_hiding ? json_real(review->hiding) : json_null(),
        "aiming", review->aiming, "luck", review->has_luck ? json_real(review->luck) : json_null(),
        "rough", review->rough);
}

static sb_status write_figures(const sb_record *record, sb_analysis *analysis,
                               server_request *request, sb_error *error) {
    sb_review reviews[2];
    SB_TRY(sb_review_game(record, analysis, reviews, error));
    server_answer(request, SERVER_OK,
                  json_pack("{so so}", "a", figures_json(&reviews[SB_SEAT_A]), "b",
                            figures_json(&reviews[SB_SEAT_B])));
    return SB_OK;
}

/* It works from the file, so the game is free in the meantime. */
typedef struct review {
    server_job job;
    const server_setting *setting;
    server_request *request;
    server_path path;
    review_writer *write;
} review;

static sb_status write_review(const sb_record *record, const review *work, sb_error *error) {
    server_request *request = work->request;
    sb_analysis *analysis = NULL;
    sb_status status = sb_analysis_new(&record->game.position, &analysis, error);
    while (status == SB_OK && !sb_analysis_done(analysis) &&
           !request->transport->is_gone(request)) {
        status = sb_analysis_step(analysis, error);
    }
    if (status == SB_OK && sb_analysis_done(analysis)) {
        status = work->write(record, analysis, request, error);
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
        write_review(record, work, &fault) != SB_OK) {
        work->setting->options->report(work->path.text, &fault);
        server_refuse_fault(request, &fault);
    }
    if (record) {
        sb_record_free(record);
    }
    free(work);
    request->transport->deliver(request);
}

static server_outcome start_review(server_visit *visit, review_writer *write) {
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
                     server_store_path(setting->store, &visit->game->id, "yaml"),
                     write};
    server_workers_add(setting->workers, &work->job);
    return SERVER_HANDED_ON;
}

server_outcome server_send_review(server_visit *visit) {
    return start_review(visit, write_page);
}

server_outcome server_send_figures(server_visit *visit) {
    return start_review(visit, write_figures);
}
