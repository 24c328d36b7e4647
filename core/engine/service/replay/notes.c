#include "service/replay/notes.h"

#include "service/sides.h"
#include "service/values.h"
#include "text/figures.h"
#include "text/review.h"
#include "text/text.h"

int page_reviewed_seat(const sb_record *record) {
    const sb_entrant *players = record->header.players;
    if (players[SB_SEAT_A].scripted == players[SB_SEAT_B].scripted) {
        return SB_EITHER_SEAT;
    }
    return players[SB_SEAT_A].scripted ? SB_SEAT_B : SB_SEAT_A;
}

static json_t *shot_note(const sb_ruleset *rules, const sb_volley_review *volley,
                         const sb_judgement *judged) {
    sb_buffer text = {0};
    text_judgement(&text, rules, volley, judged);
    if (judged->grade == SB_GRADE_BEST) {
        sb_buffer_text(&text, " ");
        sb_buffer_printf(&text, _("Its chance is %s."),
                         text_percent(judged->chance, volley->exact).text);
    }
    return json_pack("{si si ss ss so}", "cell", page_cell(rules, judged->cell), "better",
                     page_cell(rules, judged->better), "grade", sb_grade_words[judged->grade],
                     "gradeName", text_grade(judged->grade), "text", page_take_string(&text));
}

json_t *page_shot_notes(const sb_ruleset *rules, const sb_volley_review *volley) {
    json_t *notes = json_array();
    int failed = 0;
    for (int i = 0; volley && i < volley->shot_count; i++) {
        failed |= json_array_append_new(notes, shot_note(rules, volley, &volley->shots[i].judged));
    }
    return page_unless(failed, notes);
}

json_t *page_second_tries(const sb_ruleset *rules, const sb_volley_review *volley,
                          const sb_board *faced) {
    json_t *tries = json_array();
    int failed = 0;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        sb_buffer text = {0};
        if (sb_mark_is_open(sb_board_mark(faced, cell))) {
            text_second_try(&text, rules, volley, cell);
        }
        failed |= json_array_append_new(tries, page_take_string(&text));
    }
    return page_unless(failed, tries);
}

json_t *page_thought(const sb_ruleset *rules, const sb_note *note) {
    if (!note) {
        return json_null();
    }
    sb_heat heat = {.exact = true};
    for (int cell = 0; note->has_heat && cell < SB_CELL_SLOTS; cell++) {
        heat.chances[cell] = note->heat[cell] / 100.0;
    }
    return json_pack("{ss so}", "text", note->text, "heat",
                     note->has_heat ? page_heat(rules, &heat) : json_null());
}
