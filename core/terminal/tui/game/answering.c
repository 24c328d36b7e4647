/* The screen on which a person gives the answers of a fleet that is on paper. */
#include "tui/game/screen.h"

#include "text/typing.h"

/* The buttons, and the answer that each gives, `times` over. */
typedef struct offer {
    tui_choices choices;
    sb_reply replies[TUI_MOST_CHOICES];
    int times[TUI_MOST_CHOICES];
} offer;

static void add(offer *made, const char *label, sb_reply reply, int times) {
    const int index = tui_choices_add(&made->choices, label);
    if (index >= 0) {
        made->replies[index] = reply;
        made->times[index] = times;
    }
}

static bool asks_for_mines(const sb_call *call) {
    return call->choice_count == 0 && call->question.kind == SB_ASK_MINES;
}

/* The first button ends the list, and each of the others switches a cell. */
static void offer_cells(const tui_screen *screen, const sb_call *call, offer *made) {
    add(made, sb_cells_count(&screen->answer.mines) > 0 ? _("no more mines") : _("no mines"),
        (sb_reply){0}, 0);
    for (int i = 0; i < call->volley.count; i++) {
        const sb_cell cell = call->volley.cells[i];
        add(made,
            console_format("%s%c", text_cell_name(&screen->position->rules, cell).text,
                           sb_cells_has(&screen->answer.mines, cell) ? '*' : ' '),
            (sb_reply){.cell = cell, .answer = SB_MINE}, 1);
    }
}

static void offer_words(const sb_position *position, const sb_call *call, offer *made) {
    const sb_ruleset *rules = &position->rules;
    const sb_question *question = &call->question;
    const bool totals = question->kind == SB_ASK_TOTALS;
    const bool offered[] = {[SB_MISS] = true,
                            [SB_HIT] = true,
                            [SB_SUNK] = sb_sinkings_are_told(rules),
                            [SB_MINE] = rules->mine_count > 0 && question->kind == SB_ASK_SHOT};
    for (int answer = SB_MISS; answer <= SB_MINE; answer++) {
        if (offered[answer]) {
            add(made, text_answer_word((sb_answer)answer), (sb_reply){.answer = (uint8_t)answer},
                1);
        }
    }
    const int left = totals ? question->count : call->volley.count - question->index;
    if (left > 1 && question->kind != SB_ASK_BACKFIRE) {
        add(made, _("the rest miss"), (sb_reply){.answer = SB_MISS}, left);
    }
    if (totals && call->volley.count > 1 &&
        position->boards[question->seat].hit_count + call->volley.count > rules->ship_cells) {
        add(made, text_answer_word(SB_UNFIRED), (sb_reply){.answer = SB_UNFIRED}, 1);
    }
}

static void make_offer(const tui_screen *screen, const sb_call *call, offer *made) {
    for (int i = 0; i < call->choice_count; i++) {
        add(made, CONSOLE_TOLD(text_choice, &screen->position->rules, &call->choices[i]),
            call->choices[i], 1);
    }
    if (asks_for_mines(call)) {
        offer_cells(screen, call, made);
    } else if (call->choice_count == 0) {
        offer_words(screen->position, call, made);
    }
}

/* The call with its answers so far, and the cell or the ship that is asked about. */
static void show_call(tui_screen *screen, const sb_call *call, const offer *made) {
    static const text_state states[] = {
        [SB_UNFIRED] = SB_MARK_UNKNOWN, [SB_MISS] = SB_MARK_MISS,
        [SB_HIT] = SB_MARK_HIT,         [SB_SUNK] = SB_MARK_SUNK,
        [SB_MINE] = SB_MARK_MINE,       [SB_UNANSWERED] = SB_MARK_PENDING};
    tui_screen_set(screen);
    tui_grid *target = &screen->boards.grids[sb_other_seat(call->shooter)];
    tui_grid *asked = &screen->boards.grids[call->question.seat];
    target->latest = (sb_cells){{0}};
    for (const sb_reply *claim = call->claims; claim < call->claims + call->volley.count; claim++) {
        const bool is_mine = sb_cells_has(&screen->answer.mines, claim->cell);
        target->overlay[claim->cell] = (uint8_t)states[is_mine         ? SB_MINE
                                                       : claim->pooled ? SB_UNANSWERED
                                                                       : claim->answer];
    }
    const int index = call->choice_count > 0 ? call->vague : call->question.index;
    asked->in_view = call->volley.cells[index];
    if (!screen->position->rules.totals || call->question.kind == SB_ASK_BACKFIRE) {
        asked->cursor = asked->in_view;
    }
    if (made->choices.selected >= 0) {
        asked->preview = made->replies[made->choices.selected].ship;
        asked->preview_fits = true;
    }
}

static bool has_pooled_answer(const sb_call *call) {
    bool found = false;
    for (int i = 0; i < call->volley.count; i++) {
        found |= call->claims[i].pooled && call->claims[i].answer != SB_UNANSWERED;
    }
    return found;
}

static void draw(tui_screen *screen, const sb_call *call, const offer *made) {
    const sb_ruleset *rules = &screen->position->rules;
    const tui_keys keys = {
        {{TUI_DIGITS, _("answer")}, {TUI_LEFT_RIGHT, _("choose")}, {TUI_UNDO, _("undo")}}};
    sb_buffer *question = console_text();
    sb_buffer *so_far = console_text();
    text_call(call->volley.count == 1 ? question : so_far, &screen->boards.players, rules, call);
    sb_buffer_text(call->volley.count == 1 ? question : so_far, " ");
    text_question(question, rules, call);
    if (call->question.kind == SB_ASK_TOTALS && has_pooled_answer(call)) {
        sb_buffer_printf(so_far, "%s ", _("So far:"));
        tui_log_tell_briefly(so_far, rules, call->claims, call->volley.count);
    } else if (call->volley.count == 1 && screen->position->log.shot_count < 2) {
        sb_buffer_text(so_far, _("Press its number, click on it, or type it."));
    }
    show_call(screen, call, made);
    tui_screen_draw(screen, tui_screen_keys(screen, keys),
                    (tui_prompt){.headline = sb_buffer_string(question),
                                 .typed = screen->answer.typed,
                                 .advice = sb_buffer_string(so_far),
                                 .choices = &made->choices});
}

static void start_afresh(tui_screen *screen) {
    screen->answer.typed[0] = '\0';
    screen->answer.selected = -1;
    screen->answer.mines = (sb_cells){{0}};
}

static sb_status give(tui_screen *screen, const text_answers *answers, sb_error *error) {
    start_afresh(screen);
    return sb_controller_answer(screen->controller, screen->task.seat, answers->replies,
                                answers->count, error);
}

static sb_status press(tui_screen *screen, const sb_call *call, const offer *made, int index,
                       sb_error *error) {
    const sb_reply *reply = &made->replies[index];
    if (asks_for_mines(call) && index > 0) {
        screen->answer.mines.rows[sb_cell_row(reply->cell)] ^= 1U << sb_cell_column(reply->cell);
        return SB_OK;
    }
    text_answers answers = {0};
    while (answers.count < made->times[index]) {
        answers.replies[answers.count++] = *reply;
    }
    for (int i = 0; i < call->volley.count; i++) {
        if (sb_cells_has(&screen->answer.mines, call->volley.cells[i])) {
            answers.replies[answers.count++] =
                (sb_reply){.cell = call->volley.cells[i], .answer = SB_MINE};
        }
    }
    return give(screen, &answers, error);
}

/* What cannot be read stays, to be corrected with Backspace or typed over. */
static sb_status type(tui_screen *screen, const sb_call *call, int key, sb_error *error) {
    char *typed = screen->answer.typed;
    text_answers answers;
    tui_field_edit(typed, sizeof screen->answer.typed, key);
    if (key == TUI_ESCAPE) {
        typed[0] = '\0';
    }
    return key == TUI_ENTER && text_parse_answers(&screen->position->rules, call, typed, &answers,
                                                  tui_note_start(TUI_BAD))
               ? give(screen, &answers, error)
               : SB_OK;
}

sb_status tui_answer(tui_screen *screen, sb_error *error) {
    const sb_call *call = sb_controller_call(screen->controller);
    if (screen->task_is_new) {
        start_afresh(screen);
    }
    offer made = {.choices.selected = screen->answer.selected};
    make_offer(screen, call, &made);
    draw(screen, call, &made);
    const bool refused = tui_note.text.size > 0;
    const int key = tui_boards_look(&screen->boards, tui_screen_read(screen, TUI_FOREVER)).key;
    if (refused && tui_is_character(key)) {
        screen->answer.typed[0] = '\0';
    }
    const int command = tui_command_of(&screen->position->rules, key);
    if (screen->answer.typed[0] && key < TUI_UP) {
        return type(screen, call, key, error);
    }
    const int chosen = tui_choices_take(&made.choices, key);
    screen->answer.selected = made.choices.selected;
    if (chosen >= 0) {
        return press(screen, call, &made, chosen, error);
    }
    if (command == TUI_UNDO || command == TUI_LEAVE || command == TUI_HELP) {
        start_afresh(screen);
        return tui_screen_obey(screen, command, TUI_ON_ANSWERING, error);
    }
    return key > '9' && key < TUI_UP ? type(screen, call, key, error) : SB_OK;
}
