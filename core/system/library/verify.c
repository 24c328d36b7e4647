#include "seabattle/verify.h"

#include "formats/replay/reader.h"

typedef struct forwarding {
    sb_verdict_handler *handler;
    void *context;
} forwarding;

static sb_status forward_verdict(const sb_record *record, void *context, bool *go_on,
                                 sb_error *error) {
    (void)error;
    const forwarding *to = context;
    sb_verdict verdict = record->verdict;
    if (verdict.status == SB_REPLAY_FINISHED && record->game.position.drawn) {
        verdict.status = SB_REPLAY_DRAWN;
    }
    *go_on = to->handler(&verdict, to->context);
    return SB_OK;
}

sb_status sb_verify(FILE *file, sb_verdict_handler *handler, void *context, sb_error *error) {
    return sb_read_games(sb_input_of_file(file), forward_verdict, &(forwarding){handler, context},
                         error);
}
