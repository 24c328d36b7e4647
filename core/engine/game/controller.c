/* Each section calls only those above it. */
#include "game/controller.h"

#include "formats/replay/writer.h"

#include <stdlib.h>
#include <string.h>

/* What one seat has begun or noted, and no other may see. */
typedef struct seat_state {
    sb_draft draft;
    sb_volley marked;
    uint8_t pencils[SB_CELL_SLOTS];
    bool offered_showing; /* and that has been dealt with */
    /* What an undo against a script took back with the answer. The person has seen the results, so
     * it is done again. The first `fixed` of the marked cells came from here. */
    sb_volley owed_shots;
    int fixed;
    bool owes_hint;
} seat_state;

struct sb_controller {
    sb_session *session;
    const sb_referee *game;
    const sb_position *position;
    sb_seating seating; /* its `fleet` points to `preset` until that is placed */
    sb_fleet preset;
    seat_state seats[2];
    int viewer;
    bool unsaved;
    sb_refusal refusal;

    sb_call *call;           /* or NULL */
    sb_buffer earlier_calls; /* of sb_call: the call before each answer that was typed */
    bool reopened;           /* an undo against a script has gone as far back as it may */
    sb_volley taken_back;

    sb_hint_and_heat *advice; /* made when first asked for */
    bool advice_is_fresh;
};

static bool has_role(const sb_controller *controller, sb_role role) {
    return sb_controller_role(controller, SB_SEAT_A) == role ||
           sb_controller_role(controller, SB_SEAT_B) == role;
}

static bool is_linked(const sb_controller *controller, sb_seat seat) {
    return controller->seating.link.exchange &&
           sb_controller_role(controller, seat) == SB_ROLE_REMOTE;
}

/* ---- Who is to do what ---- */

static sb_task_kind task_at_the_end(const sb_controller *controller, sb_seat seat) {
    if (!sb_position_is_unshown(controller->position, seat) ||
        controller->seats[seat].offered_showing) {
        return SB_TASK_NONE;
    }
    if (sb_referee_fleet(controller->game, seat)) {
        return SB_TASK_STEP;
    }
    return sb_controller_role(controller, seat) == SB_ROLE_PAPER ||
                   sb_position_owes_showing(controller->position, seat)
               ? SB_TASK_SHOW
               : SB_TASK_NONE;
}

static sb_task_kind own_task(const sb_controller *controller, sb_seat seat) {
    const seat_state *own = &controller->seats[seat];
    const sb_view view = sb_controller_view(controller, seat);
    const sb_role role = sb_controller_role(controller, seat);
    if (controller->call) {
        return controller->call->question.seat == seat ? SB_TASK_ANSWER : SB_TASK_NONE;
    }
    if (view.phase == SB_OVER) {
        return task_at_the_end(controller, seat);
    }
    if (view.turn != seat) {
        return SB_TASK_NONE;
    }
    if (role == SB_ROLE_SCRIPT) {
        return SB_TASK_STEP;
    }
    if (view.phase == SB_PLACING) {
        return controller->seating.fleet && role == SB_ROLE_PERSON ? SB_TASK_STEP : SB_TASK_PLACE;
    }
    if (view.phase == SB_REVEALING) {
        return SB_TASK_REVEAL;
    }
    return own->owes_hint || own->owed_shots.count > 0 ? SB_TASK_STEP : SB_TASK_FIRE;
}

sb_task_kind sb_controller_task(const sb_controller *controller, sb_seat seat) {
    const sb_task_kind task = own_task(controller, seat);
    return controller->unsaved                                   ? SB_TASK_SAVE
           : task != SB_TASK_NONE && is_linked(controller, seat) ? SB_TASK_STEP
                                                                 : task;
}

/* The seat to act, unless it is far away. */
static sb_seat first_to_serve(const sb_controller *controller) {
    const sb_seat turn =
        controller->position->phase == SB_OVER ? SB_SEAT_A : controller->position->turn;
    return is_linked(controller, turn) ? sb_other_seat(turn) : turn;
}

sb_task sb_controller_next(const sb_controller *controller) {
    sb_seat seat = first_to_serve(controller);
    for (int i = 0; i < 2; i++, seat = sb_other_seat(seat)) {
        const sb_task_kind task = sb_controller_task(controller, seat);
        if (task == SB_TASK_SAVE || task == SB_TASK_STEP) {
            return (sb_task){task, seat};
        }
        if (task != SB_TASK_NONE && sb_controller_role(controller, seat) != SB_ROLE_REMOTE) {
            const bool hidden =
                sb_controller_is_shared(controller) && controller->viewer != (int)seat;
            return (sb_task){hidden ? SB_TASK_HAND_OVER : task, seat};
        }
    }
    return (sb_task){SB_TASK_NONE, seat};
}

void sb_controller_hand_over(sb_controller *controller) {
    controller->viewer = (int)sb_controller_next(controller).seat;
}

static sb_status refused(sb_controller *controller, sb_error *error) {
    return sb_refusal_fail(&controller->refusal, error);
}

static sb_status refuse(sb_controller *controller, sb_refusal_kind kind, sb_error *error) {
    controller->refusal = (sb_refusal){.kind = kind};
    return refused(controller, error);
}

/* Refuses, with the reason, unless that is the seat's task. */
static sb_status expect(sb_controller *controller, sb_seat seat, sb_task_kind task,
                        sb_error *error) {
    const sb_task_kind due = controller->unsaved ? SB_TASK_SAVE : own_task(controller, seat);
    if (due == task) {
        return SB_OK;
    }
    if (due == SB_TASK_SAVE) {
        return sb_fail(error, SB_IO, "the last move is not saved yet");
    }
    if (controller->call && task != SB_TASK_ANSWER) {
        const sb_call *call = controller->call;
        sb_refuse_cell(&controller->refusal, SB_REFUSE_UNANSWERED,
                       call->volley.cells[call->question.index]);
        return refused(controller, error);
    }
    const bool places_again = task == SB_TASK_PLACE && controller->position->placed[seat];
    return refuse(controller,
                  controller->position->phase == SB_OVER ? SB_REFUSE_GAME_OVER
                  : places_again                         ? SB_REFUSE_PLACED
                  : task == SB_TASK_ANSWER               ? SB_REFUSE_NO_CALL
                  : due == SB_TASK_PLACE                 ? SB_REFUSE_MUST_PLACE
                  : due == SB_TASK_FIRE                  ? SB_REFUSE_MUST_FIRE
                  : due == SB_TASK_REVEAL                ? SB_REFUSE_MUST_REVEAL
                                                         : SB_REFUSE_OUT_OF_TURN,
                  error);
}

/* ---- What may be seen ---- */

const sb_position *sb_controller_position(const sb_controller *controller) {
    return controller->position;
}

sb_view sb_controller_view(const sb_controller *controller, sb_seat seat) {
    return sb_referee_view(controller->game, seat);
}

/* Until a person on paper has had the offer to show, an undo can reopen the game. */
static bool fleets_are_public(const sb_controller *controller) {
    bool may_reopen = false;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        may_reopen |= sb_controller_role(controller, seat) == SB_ROLE_PAPER &&
                      sb_controller_task(controller, seat) == SB_TASK_SHOW;
    }
    return controller->position->phase == SB_OVER && !may_reopen && !controller->unsaved;
}

const sb_fleet *sb_controller_fleet(const sb_controller *controller, sb_seat owner, int reader) {
    return reader == (int)owner || fleets_are_public(controller)
               ? sb_referee_fleet(controller->game, owner)
               : NULL;
}

void sb_controller_spell(const sb_controller *controller, int index, int reader, sb_buffer *out) {
    const bool withheld[2] = {!sb_controller_fleet(controller, SB_SEAT_A, reader),
                              !sb_controller_fleet(controller, SB_SEAT_B, reader)};
    sb_describe_event_withholding(out, controller->game, index, withheld);
}

const sb_referee *sb_controller_ended_game(const sb_controller *controller) {
    return fleets_are_public(controller) ? controller->game : NULL;
}

const sb_header *sb_controller_header(const sb_controller *controller) {
    return sb_session_header(controller->session);
}

sb_role sb_controller_role(const sb_controller *controller, sb_seat seat) {
    const sb_role given = controller->seating.roles[seat];
    const sb_secrecy secrecy = controller->position->secrecy[seat];
    if (!sb_is_person(&controller->session->header.players[seat])) {
        return SB_ROLE_SCRIPT;
    }
    if (given == SB_ROLE_REMOTE ||
        (secrecy == SB_SEALED && !sb_referee_fleet(controller->game, seat))) {
        return SB_ROLE_REMOTE;
    }
    return secrecy == SB_HIDDEN                 ? SB_ROLE_PAPER
           : controller->position->placed[seat] ? SB_ROLE_PERSON
                                                : given;
}

int sb_controller_you(const sb_controller *controller) {
    static const int claims[] = {[SB_ROLE_PERSON] = 2, [SB_ROLE_PAPER] = 1, [SB_ROLE_SCRIPT] = 0};
    const int lead = claims[sb_controller_role(controller, SB_SEAT_A)] -
                     claims[sb_controller_role(controller, SB_SEAT_B)];
    return lead > 0 ? SB_SEAT_A : lead < 0 ? SB_SEAT_B : SB_NOBODY;
}

bool sb_controller_is_shared(const sb_controller *controller) {
    return sb_controller_role(controller, SB_SEAT_A) == SB_ROLE_PERSON &&
           sb_controller_role(controller, SB_SEAT_B) == SB_ROLE_PERSON;
}

int sb_controller_viewer(const sb_controller *controller) {
    if (!sb_controller_is_shared(controller)) {
        return sb_controller_you(controller);
    }
    return controller->viewer == (int)controller->position->turn ? controller->viewer : SB_NOBODY;
}

const sb_refusal *sb_controller_refusal(const sb_controller *controller) {
    return &controller->refusal;
}

const char *sb_controller_path(const sb_controller *controller) {
    return sb_session_path(controller->session);
}

const char *sb_controller_report(const sb_controller *controller) {
    const sb_log *log = &controller->position->log;
    for (int i = log->entry_count - 1; i >= 0 && controller->position->phase == SB_OVER; i--) {
        const sb_player *script = sb_session_player(controller->session, log->entries[i].seat);
        if (log->entries[i].kind == SB_MOVE_FORFEIT && script && script->report.text[0]) {
            return script->report.text;
        }
    }
    return NULL;
}

const sb_call *sb_controller_call(const sb_controller *controller) {
    return controller->call;
}

/* ---- The way of a move: through the seal, the link or a wait for answers, to the file ---- */

sb_status sb_controller_save(sb_controller *controller, const char *path, sb_error *error) {
    const sb_save_options options = {.path = path, .no_source = controller->seating.no_source};
    const bool new_file =
        path || (controller->seating.saves_late && !sb_controller_path(controller));
    const sb_status status = new_file ? sb_session_save_as(controller->session, &options, error)
                                      : sb_session_save(controller->session, error);
    controller->unsaved = status != SB_OK && (controller->unsaved || !path);
    return status;
}

static void forget_move(sb_controller *controller) {
    free(controller->call);
    controller->call = NULL;
    sb_buffer_free(&controller->earlier_calls);
    controller->advice_is_fresh = false;
    for (int seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        controller->seats[seat].marked.count = controller->seats[seat].fixed = 0;
    }
}

static sb_status record(sb_controller *controller, const sb_move *move, const sb_reply *claims,
                        sb_error *error) {
    SB_TRY(sb_session_accept(controller->session, move, claims, &controller->refusal, error));
    if (move->kind != SB_MOVE_HINT) {
        forget_move(controller);
        controller->reopened = false;
    }
    if (move->kind == SB_MOVE_PLACE) {
        sb_draft_start(&controller->seats[move->seat].draft, &controller->position->rules);
    }
    const bool too_early = move->kind == SB_MOVE_PLACE && !sb_controller_path(controller) &&
                           sb_controller_role(controller, move->seat) == SB_ROLE_SCRIPT;
    return too_early ? SB_OK : sb_controller_save(controller, NULL, error);
}

/* Records the call if nothing more is to be asked, and else lets it wait. */
static sb_status settle(sb_controller *controller, const sb_call *call, sb_error *error) {
    if (call->question.kind == SB_ASK_NOTHING) {
        sb_move move;
        sb_call_move(call, &move);
        return record(controller, &move, call->claims, error);
    }
    controller->call = controller->call ? controller->call : malloc(sizeof *call);
    if (!controller->call) {
        return sb_fail_memory(error);
    }
    *controller->call = *call;
    return SB_OK;
}

/* Judges a move here, and saves it or lets it wait for answers. `claims` may be NULL. */
static sb_status judge(sb_controller *controller, const sb_move *move, const sb_reply *claims,
                       sb_error *error) {
    if (controller->unsaved) {
        return expect(controller, move->seat, SB_TASK_NONE, error);
    }
    if (move->kind != SB_MOVE_FIRE) {
        return record(controller, move, NULL, error);
    }
    sb_call call;
    return sb_call_open(&call, controller->game, move, claims, &controller->refusal)
               ? settle(controller, &call, error)
               : refused(controller, error);
}

sb_status sb_controller_accept(sb_controller *controller, const sb_played_move *event,
                               sb_error *error) {
    return judge(controller, &event->action, event->shots, error);
}

/* The secret is on disk before anyone hears of its seal. */
static sb_status seal(sb_controller *controller, sb_move *move, sb_error *error) {
    const sb_seating *seating = &controller->seating;
    sb_secret *secret = &controller->session->secrets[move->seat];
    const sb_platform *platform = controller->session->services->platform;
    unsigned char salt[32];
    SB_TRY(platform->random(platform, salt, sizeof salt, error));
    *secret = (sb_secret){move->layout, sb_hex_of(salt)};
    sb_fleet_make_canonical(&controller->position->rules, &secret->fleet);
    sb_fleet_clear(&move->layout);
    move->secrecy = SB_SEALED;
    move->proof = sb_seal(&controller->position->rules, move->seat, &secret->salt, &secret->fleet);
    return seating->keep(seating->context, move->seat, secret, error);
}

sb_status sb_controller_play(sb_controller *controller, const sb_move *move, sb_error *error) {
    const bool ends_it = move->kind == SB_MOVE_RESIGN || move->kind == SB_MOVE_FORFEIT;
    if (controller->unsaved || (controller->call && !ends_it)) {
        return expect(controller, move->seat, SB_TASK_FIRE, error);
    }
    if (move->kind == SB_MOVE_PLACE && controller->position->placed[move->seat]) {
        return expect(controller, move->seat, SB_TASK_PLACE, error);
    }
    /* The referee knows of no call, and so not which of two sealed seats the game waits for. */
    if (move->kind == SB_MOVE_FORFEIT && move->forfeit == SB_FORFEIT_ABSENT &&
        sb_controller_task(controller, move->seat) == SB_TASK_NONE) {
        return refuse(controller, SB_REFUSE_NOT_AWAITED, error);
    }
    const sb_view view = sb_controller_view(controller, move->seat);
    if (!sb_view_check(&view, move, &controller->refusal)) {
        return refused(controller, error);
    }
    sb_move made = *move;
    if (move->kind == SB_MOVE_PLACE && move->secrecy == SB_RECORDED && controller->seating.keep) {
        SB_TRY(seal(controller, &made, error));
    }
    const sb_link *link = &controller->seating.link;
    /* A volley at a far fleet can only wait here; all else is put in order at the far end. */
    if (!link->exchange || move->kind == SB_MOVE_FIRE) {
        SB_TRY(judge(controller, &made, NULL, error));
    }
    return link->exchange ? link->exchange(link->context, controller, &made, 0, error) : SB_OK;
}

sb_status sb_controller_resign(sb_controller *controller, sb_seat seat, sb_error *error) {
    return sb_controller_play(controller, &(sb_move){.kind = SB_MOVE_RESIGN, .seat = seat}, error);
}

sb_status sb_controller_reveal(sb_controller *controller, sb_seat seat, sb_cell cell,
                               sb_error *error) {
    SB_TRY(expect(controller, seat, SB_TASK_REVEAL, error));
    sb_move move = {.kind = SB_MOVE_REVEAL, .seat = seat, .revealed = cell};
    if (cell == SB_NO_CELL && !sb_referee_fleet(controller->game, seat)) {
        return refuse(controller, SB_REFUSE_ON_PAPER, error);
    }
    SB_TRY(sb_session_fill_in(controller->session, &move, error));
    return sb_controller_play(controller, &move, error);
}

sb_status sb_controller_answer(sb_controller *controller, sb_seat seat, const sb_reply *answers,
                               int count, sb_error *error) {
    SB_TRY(expect(controller, seat, SB_TASK_ANSWER, error));
    const sb_call before = *controller->call;
    sb_call call = before;
    if (!sb_call_answer(&call, controller->game, answers, count, &controller->refusal)) {
        return refused(controller, error);
    }
    SB_TRY(settle(controller, &call, error));
    if (controller->call && sb_controller_role(controller, seat) == SB_ROLE_PAPER) {
        sb_buffer_add(&controller->earlier_calls, &before, sizeof before);
    }
    return SB_OK;
}

/* ---- Placing ---- */

sb_draft *sb_controller_draft(sb_controller *controller, sb_seat seat) {
    return &controller->seats[seat].draft;
}

static sb_status complete(sb_controller *controller, sb_seat seat, const sb_fleet *kept,
                          sb_fleet *whole, sb_error *error) {
    if (sb_controller_task(controller, seat) == SB_TASK_SHOW) {
        return refuse(controller, SB_REFUSE_ON_PAPER, error);
    }
    SB_TRY(expect(controller, seat, SB_TASK_PLACE, error));
    const sb_status status = sb_session_complete(controller->session, seat, kept, whole, error);
    return status == SB_INVALID || status == SB_LIMIT
               ? refuse(controller, SB_REFUSE_DEAD_END, error)
               : status;
}

sb_status sb_controller_shuffle(sb_controller *controller, sb_seat seat, sb_error *error) {
    sb_draft *draft = sb_controller_draft(controller, seat);
    sb_fleet whole;
    SB_TRY(complete(controller, seat, sb_draft_kept(draft), &whole, error));
    sb_draft_fill(draft, &whole);
    return SB_OK;
}

sb_status sb_controller_place(sb_controller *controller, sb_seat seat, sb_error *error) {
    const sb_draft *draft = sb_controller_draft(controller, seat);
    const bool shows = sb_controller_task(controller, seat) == SB_TASK_SHOW;
    sb_move move = {
        .kind = shows ? SB_MOVE_SHOW : SB_MOVE_PLACE, .seat = seat, .layout = draft->now.layout};
    if (!shows && !sb_draft_is_whole(draft)) {
        SB_TRY(complete(controller, seat, &draft->now.layout, &move.layout, error));
    }
    return sb_controller_play(controller, &move, error);
}

void sb_controller_skip_showing(sb_controller *controller, sb_seat seat) {
    controller->seats[seat].offered_showing |=
        controller->position->phase == SB_OVER &&
        sb_controller_role(controller, seat) == SB_ROLE_PAPER;
}

/* ---- The volley that is being marked, and the aids to choosing it ---- */

const sb_volley *sb_controller_marked(const sb_controller *controller, sb_seat seat) {
    return &controller->seats[seat].marked;
}

bool sb_controller_volley_is_ready(const sb_controller *controller, sb_seat seat) {
    const int count = controller->seats[seat].marked.count;
    return count > 0 && count >= sb_controller_view(controller, seat).required;
}

sb_status sb_controller_mark(sb_controller *controller, sb_seat seat, sb_cell cell,
                             sb_error *error) {
    SB_TRY(expect(controller, seat, SB_TASK_FIRE, error));
    sb_volley *marked = &controller->seats[seat].marked;
    const sb_view view = sb_controller_view(controller, seat);
    if (!sb_view_check_target(&view, marked, cell, &controller->refusal)) {
        return refused(controller, error);
    }
    marked->cells[marked->count++] = cell;
    return SB_OK;
}

static void take_out(sb_volley *volley, int first, int count) {
    volley->count -= count;
    memmove(&volley->cells[first], &volley->cells[first + count],
            (size_t)(volley->count - first) * sizeof(sb_cell));
}

bool sb_controller_unmark(sb_controller *controller, sb_seat seat, sb_cell cell) {
    seat_state *own = &controller->seats[seat];
    for (int i = own->fixed; i < own->marked.count && !controller->call; i++) {
        if (own->marked.cells[i] == cell) {
            take_out(&own->marked, i, 1);
            return true;
        }
    }
    return false;
}

sb_status sb_controller_mark_at_random(sb_controller *controller, sb_seat seat, sb_error *error) {
    SB_TRY(expect(controller, seat, SB_TASK_FIRE, error));
    const sb_view view = sb_controller_view(controller, seat);
    sb_volley *marked = &controller->seats[seat].marked;
    sb_cell cells[SB_MAX_CELLS];
    int count = 0;
    for (sb_cell cell = 0; sb_on_grid(view.rules, cell); cell = sb_next_cell(view.rules, cell)) {
        if (sb_mark_is_open(sb_board_mark(view.enemy, cell)) &&
            sb_view_check_target(&view, marked, cell, &(sb_refusal){0})) {
            cells[count++] = cell;
        }
    }
    sb_random random;
    SB_TRY(sb_session_random(controller->session, seat, SB_FOR_HELPERS, &random, error));
    while (!sb_controller_volley_is_ready(controller, seat) && count > 0) {
        const int drawn = sb_random_below(&random, count);
        marked->cells[marked->count++] = cells[drawn];
        cells[drawn] = cells[--count];
    }
    return SB_OK;
}

sb_status sb_controller_fire(sb_controller *controller, sb_seat seat, sb_error *error) {
    const sb_move move = {
        .kind = SB_MOVE_FIRE, .seat = seat, .volley = controller->seats[seat].marked};
    return sb_controller_play(controller, &move, error);
}

/* One hint pays for a volley's odds. */
static sb_status record_hint(sb_controller *controller, sb_seat seat, sb_error *error) {
    const sb_log *log = &controller->position->log;
    return log->entries[log->entry_count - 1].kind == SB_MOVE_HINT
               ? SB_OK
               : sb_controller_play(controller, &(sb_move){.kind = SB_MOVE_HINT, .seat = seat},
                                    error);
}

/* Marks the shots that are owed, and fires them if they make a volley. */
static sb_status fire_owed(sb_controller *controller, sb_seat seat, sb_error *error) {
    seat_state *own = &controller->seats[seat];
    if (own->owes_hint) {
        own->owes_hint = false;
        return record_hint(controller, seat, error);
    }
    const sb_view view = sb_controller_view(controller, seat);
    int used = 0;
    for (; used < own->owed_shots.count && own->marked.count < view.allowance; used++) {
        /* The new answer may have been a mine that backfired on this cell. */
        const sb_cell cell = own->owed_shots.cells[used];
        own->marked.cells[own->marked.count] = cell;
        own->marked.count += sb_view_check_target(&view, &own->marked, cell, &(sb_refusal){0});
    }
    own->fixed = own->marked.count;
    take_out(&own->owed_shots, 0, used);
    return sb_controller_volley_is_ready(controller, seat)
               ? sb_controller_fire(controller, seat, error)
               : SB_OK;
}

static sb_status find_heat(sb_controller *controller, sb_seat seat, sb_error *error) {
    controller->advice = controller->advice ? controller->advice : malloc(sizeof(sb_hint_and_heat));
    if (!controller->advice) {
        return sb_fail_memory(error);
    }
    const sb_view view = sb_controller_view(controller, seat);
    sb_random random;
    sb_odds *odds = NULL;
    SB_TRY(sb_session_random(controller->session, seat, SB_FOR_HINT, &random, error));
    SB_TRY(sb_odds_new(&odds, error));
    const sb_status status =
        sb_heat_find(odds, view.position, sb_other_seat(seat), SB_EFFORT_PLAY,
                     sb_random_next(&random), &controller->advice->heat, error);
    sb_odds_free(odds);
    controller->advice_is_fresh = status == SB_OK;
    return status;
}

sb_status sb_controller_hint(sb_controller *controller, sb_seat seat,
                             const sb_hint_and_heat **advice, sb_error *error) {
    if (has_role(controller, SB_ROLE_REMOTE)) {
        return refuse(controller, SB_REFUSE_NO_HINTS, error);
    }
    SB_TRY(expect(controller, seat, SB_TASK_FIRE, error));
    if (!controller->advice_is_fresh) {
        SB_TRY(find_heat(controller, seat, error));
    }
    SB_TRY(controller->advice->heat.known ? record_hint(controller, seat, error) : SB_OK);
    const sb_view view = sb_controller_view(controller, seat);
    sb_hint_of_heat(&view, &controller->seats[seat].marked, &controller->advice->heat,
                    &controller->advice->hint);
    *advice = controller->advice;
    return SB_OK;
}

const uint8_t *sb_controller_pencils(const sb_controller *controller, sb_seat seat) {
    return controller->seats[seat].pencils;
}

sb_status sb_controller_pencil(sb_controller *controller, sb_seat seat, sb_cell cell,
                               sb_pencil pencil, sb_error *error) {
    const sb_view view = sb_controller_view(controller, seat);
    if (!sb_on_grid(view.rules, cell)) {
        controller->refusal = sb_refusal_off_grid(view.rules, sb_one_cell(cell));
        return refused(controller, error);
    }
    if (pencil != SB_PENCIL_NONE && !sb_takes_pencil(sb_board_mark(view.enemy, cell))) {
        sb_refuse_cell(&controller->refusal, SB_REFUSE_NO_PENCIL, cell);
        return refused(controller, error);
    }
    controller->seats[seat].pencils[cell] = (uint8_t)pencil;
    return SB_OK;
}

/* ---- A controller's life ---- */

static sb_status place_on_paper(sb_controller *controller, sb_error *error) {
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        if (sb_controller_role(controller, seat) == SB_ROLE_PAPER &&
            controller->position->phase == SB_PLACING && !controller->position->placed[seat]) {
            const sb_move move = {.kind = SB_MOVE_PLACE, .seat = seat, .secrecy = SB_HIDDEN};
            SB_TRY(sb_session_submit(controller->session, &move, error));
        }
    }
    return SB_OK;
}

sb_status sb_controller_new(sb_session *session, const sb_seating *seating,
                            sb_controller **controller, sb_error *error) {
    sb_controller *made = calloc(1, sizeof *made);
    *controller = NULL;
    if (!made) {
        sb_session_free(session);
        return sb_fail_memory(error);
    }
    made->session = session;
    made->game = sb_session_game(session);
    made->position = &made->game->position;
    made->seating = *seating;
    session->unseeded = seating->keep || seating->unseeded;
    made->viewer = SB_NOBODY;
    if (seating->fleet) {
        made->preset = *seating->fleet;
        made->seating.fleet = &made->preset;
    }
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        sb_draft_start(&made->seats[seat].draft, &made->position->rules);
    }
    const sb_status status = place_on_paper(made, error);
    if (status != SB_OK) {
        sb_controller_free(made);
        return status;
    }
    *controller = made;
    return SB_OK;
}

/* A data folder that cannot be used costs the script its memory, and not the person the game. */
static sb_status open_session(sb_header *header, const sb_services *services, sb_session **session,
                              sb_error *warning, sb_error *error) {
    const sb_platform *platform = services->platform;
    SB_TRY(header->has_seed
               ? SB_OK
               : platform->random(platform, &header->seed, sizeof header->seed, error));
    header->has_seed = true;
    const sb_status status = sb_session_new(header, services, session, error);
    if (status != SB_IO || !header->remembers) {
        return status;
    }
    sb_error_set(warning, status, 0, 0, "%s", error ? error->message : "");
    header->remembers = false;
    return sb_session_new(header, services, session, error);
}

sb_status sb_controller_start(const sb_setup *setup, const sb_services *services,
                              sb_controller **controller, sb_error *error) {
    *controller = NULL;
    const sb_seat seats[] = {(sb_seat)setup->second, (sb_seat)!setup->second};
    sb_header header = {.variant = *setup->variant,
                        .has_seed = setup->seed,
                        .seed = setup->seed ? *setup->seed : 0,
                        .remembers = !setup->seed};
    sb_seating seating = {.fleet = setup->fleet, .saves_late = true, .no_source = setup->no_source};
    if (setup->opponent) {
        sb_seat_person_against(&header, seats[0], setup->opponent);
    } else {
        sb_seat_people(&header);
    }
    for (int i = 0; i < (setup->opponent ? 1 : 2); i++) {
        seating.roles[seats[i]] = setup->on_paper[i] ? SB_ROLE_PAPER : SB_ROLE_PERSON;
        if (setup->names[i] && setup->names[i][0]) {
            header.players[seats[i]] = sb_person(setup->names[i]);
        }
    }
    SB_TRY(setup->opponent && setup->forget ? sb_memory_forget(services->platform, &header, error)
                                            : SB_OK);
    sb_session *session = NULL;
    SB_TRY(open_session(&header, services, &session, setup->warning, error));
    return sb_controller_new(session, &seating, controller, error);
}

sb_status sb_controller_rematch(const sb_controller *controller, sb_controller **rematch,
                                sb_error *error) {
    *rematch = NULL;
    sb_seating seating = controller->seating;
    seating.fleet = NULL;
    seating.saves_late = true;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        seating.roles[seat] = sb_controller_role(controller, seat);
    }
    sb_session *session = NULL;
    sb_header header = controller->session->header;
    header.format = 0;
    header.has_seed = header.in_match = false;
    header.players[SB_SEAT_A].memory = header.players[SB_SEAT_B].memory = (sb_memory){0};
    SB_TRY(open_session(&header, controller->session->services, &session, NULL, error));
    return sb_controller_new(session, &seating, rematch, error);
}

void sb_controller_free(sb_controller *controller) {
    if (controller) {
        forget_move(controller);
        sb_draft_free(&controller->seats[SB_SEAT_A].draft);
        sb_draft_free(&controller->seats[SB_SEAT_B].draft);
        sb_session_free(controller->session);
        free(controller->advice);
        free(controller);
    }
}

sb_session *sb_controller_session(const sb_controller *controller) {
    return controller->session;
}

sb_status sb_controller_conclude(sb_controller *controller, const char **fault, sb_error *error) {
    return sb_session_conclude(controller->session, fault, error);
}

/* ---- Steps ---- */

static sb_status show_held_fleet(sb_controller *controller, sb_seat seat, sb_error *error) {
    const sb_move move = {.kind = SB_MOVE_SHOW,
                          .seat = seat,
                          .proof = controller->game->salts[seat],
                          .layout = controller->game->fleets[seat]};
    SB_TRY(sb_controller_play(controller, &move, error));
    controller->seats[seat].offered_showing = true;
    return SB_OK;
}

static sb_status step_seat(sb_controller *controller, sb_seat seat, int milliseconds,
                           sb_error *error) {
    const sb_link *link = &controller->seating.link;
    if (is_linked(controller, seat)) {
        return link->exchange(link->context, controller, NULL, milliseconds, error);
    }
    if (controller->position->phase == SB_OVER) {
        return show_held_fleet(controller, seat, error);
    }
    sb_move move;
    if (sb_controller_role(controller, seat) == SB_ROLE_SCRIPT) {
        SB_TRY(sb_session_decide(controller->session, seat, &move, error));
        return sb_controller_play(controller, &move, error);
    }
    if (controller->position->phase != SB_PLACING) {
        return fire_owed(controller, seat, error);
    }
    controller->seating.fleet = NULL;
    sb_move_start(&move, SB_MOVE_PLACE, seat);
    SB_TRY(
        sb_session_complete(controller->session, seat, &controller->preset, &move.layout, error));
    return sb_controller_play(controller, &move, error);
}

sb_status sb_controller_step(sb_controller *controller, int milliseconds, sb_error *error) {
    sb_seat seat = first_to_serve(controller);
    seat = sb_controller_task(controller, seat) == SB_TASK_STEP ? seat : sb_other_seat(seat);
    return sb_controller_task(controller, seat) == SB_TASK_STEP
               ? step_seat(controller, seat, milliseconds, error)
               : SB_OK;
}

/* ---- Taking back ---- */

static bool undo_piece(sb_controller *controller, sb_seat seat, sb_undone *undone) {
    const sb_task_kind task = sb_controller_task(controller, seat);
    seat_state *own = &controller->seats[seat];
    if (task == SB_TASK_FIRE && own->marked.count > own->fixed) {
        undone->piece = sb_one_cell(own->marked.cells[--own->marked.count]);
        return true;
    }
    return (task == SB_TASK_PLACE || task == SB_TASK_SHOW) &&
           sb_draft_undo(&own->draft, &undone->piece);
}

static bool undo_part_of_answer(sb_controller *controller) {
    sb_buffer *earlier = &controller->earlier_calls;
    if (earlier->size == 0) {
        return false;
    }
    earlier->size -= sizeof(sb_call);
    memcpy(controller->call, earlier->bytes + earlier->size, sizeof(sb_call));
    return true;
}

static void describe(sb_controller *controller, const sb_move *move, sb_undone *undone) {
    undone->kind = SB_UNDID_MOVE;
    undone->seat = move->seat;
    if (move->kind == SB_MOVE_FIRE) {
        controller->taken_back = move->volley;
        undone->volley = &controller->taken_back;
        undone->piece = sb_one_cell(move->volley.cells[0]);
    } else if (move->kind == SB_MOVE_REVEAL) {
        undone->piece = sb_one_cell(move->revealed);
    }
}

/* To just before event `index`. The file is not touched. */
static void rewind_to(sb_controller *controller, int index, sb_undone *undone) {
    sb_played_move event;
    sb_referee_event(controller->game, index, &event);
    sb_session_go_to(controller->session, controller->game, index);
    forget_move(controller);
    for (int seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        controller->seats[seat].offered_showing = false;
    }
    describe(controller, &event.action, undone);
}

/* Between people nothing is gained by going back, so a whole move goes at a time. */
static sb_status undo_between_people(sb_controller *controller, sb_undone *undone,
                                     sb_error *error) {
    const sb_log *log = &controller->position->log;
    if (controller->call) {
        sb_move move;
        sb_call_move(controller->call, &move);
        describe(controller, &move, undone);
        forget_move(controller);
        return SB_OK;
    }
    int index = log->entry_count - 1;
    while (index >= 0 && log->entries[index].kind == SB_MOVE_HINT) {
        index--;
    }
    if (index < 0 || log->entries[index].kind == SB_MOVE_PLACE ||
        controller->position->shown[SB_SEAT_A] || controller->position->shown[SB_SEAT_B]) {
        return SB_OK;
    }
    rewind_to(controller, index, undone);
    return sb_controller_save(controller, NULL, error);
}

static bool has_backfire(const sb_log *log, const sb_entry *entry) {
    bool found = false;
    for (int i = 0; i < entry->shot_count; i++) {
        found |= log->shots[entry->first_shot + i].backfire != SB_UNFIRED;
    }
    return found;
}

/* The latest event in which `person` told of the sheet. -1 if there is none, or if it has brought
 * out something of the script's fleet: a backfire or a reveal. */
static int latest_answer(const sb_log *log, sb_seat person) {
    for (int index = log->entry_count - 1; index >= 0; index--) {
        const sb_entry *entry = &log->entries[index];
        const bool own = entry->seat == person;
        if (entry->kind == SB_MOVE_FIRE && own == has_backfire(log, entry)) {
            return index;
        }
        if (entry->kind == SB_MOVE_REVEAL && own) {
            return index;
        }
        if (!own || (entry->kind != SB_MOVE_FIRE && entry->kind != SB_MOVE_HINT)) {
            break;
        }
    }
    return -1;
}

static sb_status undo_against_script(sb_controller *controller, sb_seat person, sb_undone *undone,
                                     sb_error *error) {
    const sb_log *log = &controller->position->log;
    seat_state *own = &controller->seats[person];
    const int index = latest_answer(log, person);
    if (index < 0 || controller->reopened || own->offered_showing) {
        return SB_OK;
    }
    sb_volley owed = {0};
    bool hinted = false;
    for (const sb_entry *entry = &log->entries[index + 1]; entry < log->entries + log->entry_count;
         entry++) {
        hinted |= entry->kind == SB_MOVE_HINT;
        for (int i = 0; i < entry->shot_count; i++) {
            owed.cells[owed.count++] = log->shots[entry->first_shot + i].cell;
        }
    }
    /* A call of the person's own that waits has told of a mine. */
    const bool own_call = controller->call && controller->call->shooter == person;
    for (int i = 0; i < (own_call ? controller->call->volley.count : own->fixed); i++) {
        owed.cells[owed.count++] = (own_call ? &controller->call->volley : &own->marked)->cells[i];
    }
    for (int i = 0; i < own->owed_shots.count; i++) {
        owed.cells[owed.count++] = own->owed_shots.cells[i];
    }
    rewind_to(controller, index, undone);
    own->owed_shots = owed;
    own->owes_hint |= hinted;
    controller->reopened = true;
    if (undone->volley) {
        undone->kind = SB_UNDID_ANSWER;
        sb_move move = {.kind = SB_MOVE_FIRE, .seat = undone->seat, .volley = *undone->volley};
        SB_TRY(undone->seat == person ? judge(controller, &move, NULL, error)
                                      : sb_controller_step(controller, 0, error));
    }
    /* The file keeps shots that are owed until the new answer comes, so that quitting frees none.
     */
    return owed.count > 0 ? SB_OK : sb_controller_save(controller, NULL, error);
}

sb_status sb_controller_undo(sb_controller *controller, sb_seat seat, sb_undone *undone,
                             sb_error *error) {
    *undone = (sb_undone){.seat = seat};
    if (controller->unsaved) {
        return expect(controller, seat, SB_TASK_NONE, error);
    }
    if (undo_piece(controller, seat, undone)) {
        undone->kind = SB_UNDID_PIECE;
        return SB_OK;
    }
    if (!has_role(controller, SB_ROLE_PAPER) || has_role(controller, SB_ROLE_REMOTE)) {
        return SB_OK;
    }
    if (undo_part_of_answer(controller)) {
        undone->kind = SB_UNDID_ANSWER;
        return SB_OK;
    }
    return has_role(controller, SB_ROLE_SCRIPT)
               ? undo_against_script(controller, (sb_seat)sb_controller_you(controller), undone,
                                     error)
               : undo_between_people(controller, undone, error);
}
