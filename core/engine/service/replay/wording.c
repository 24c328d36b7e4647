#include "service/replay/wording.h"

#include "game/game_review.h"
#include "service/replay/notes.h"
#include "service/replay/template.h"
#include "service/values.h"
#include "text/review.h"
#include "text/rulebook.h"
#include "text/scores.h"
#include "text/text.h"
#include "text/words.h"

static const struct {
    const char *badge;
    const char *explanation;
} verdicts[] = {
    [SB_REPLAY_FINISHED] = {N_("Verified"),
                            N_("Every move and answer was checked against the rules when this page "
                               "was made.")},
    [SB_REPLAY_UNFINISHED] = {N_("Verified so far"),
                              N_("Every move and answer was checked against the rules when this "
                                 "page was made.")},
    [SB_REPLAY_TORN] =
        {N_("Cut off"),
         N_("The file ends in the middle of a line. The moves before it are shown.")},
    [SB_REPLAY_INVALID] = {N_("Invalid"),
                           N_("The file failed verification. The moves before the fault are "
                              "shown.")}};

/* Each set_ function returns 0 unless memory ran out, as jansson's do. */

static int set_headings(json_t *slots, const sb_named_rules *variant, const text_players *players) {
    sb_buffer rules = {0};
    text_rules(&rules, &variant->rules);
    return json_object_update_new(
        slots,
        json_pack("{ss ss ss ss ss ss ss ss ss so}", "language", text_language(), "nameA",
                  players->names[SB_SEAT_A], "nameB", players->names[SB_SEAT_B], "versus",
                  _("against"), "noScript",
                  _("To see the grids and the moves, open this page in a browser with JavaScript."),
                  "scoresTitle", _("Shooting"), "rulesTitle", _("Rules"), "variant",
                  text_variant_name(variant).text, "description",
                  text_variant_description(variant).text, "rules", page_take_string(&rules)));
}

static int set_verdict(json_t *slots, const sb_record *record, const text_players *players) {
    const sb_replay_status status = record->verdict.status;
    const char *explanation = _(verdicts[status].explanation);
    const bool sound = status == SB_REPLAY_FINISHED || status == SB_REPLAY_UNFINISHED;
    sb_buffer result = {0};
    if (record->game.position.phase == SB_OVER) {
        text_turn(&result, players, &record->game.position);
    } else if (sound) {
        sb_buffer_text(&result, _("The game is not finished."));
    }
    sb_buffer fault = {0};
    if (!sound) {
        sb_buffer_printf(&fault, "%s ", explanation);
        sb_buffer_printf(&fault, _("Line %ld: %s"), record->verdict.fault.line,
                         record->verdict.fault.message);
    }
    sb_buffer digest = {0};
    if (status == SB_REPLAY_FINISHED) {
        sb_buffer_printf(&digest, _("Digest: %s"), record->digest.hex);
    }
    return json_object_update_new(
        slots, json_pack("{ss ss ss so so so}", "status", sb_replay_status_words[status], "verdict",
                         _(verdicts[status].badge), "checked", sound ? explanation : "", "result",
                         page_take_string(&result), "fault", page_take_string(&fault), "digest",
                         page_take_string(&digest)));
}

static void add_row(sb_buffer *rows, const char *label, sb_name figure_a, sb_name figure_b) {
    sb_buffer_text(rows, "<tr><th scope=\"row\">");
    page_add_escaped(rows, label);
    sb_buffer_text(rows, "</th><td>");
    page_add_escaped(rows, figure_a.text);
    sb_buffer_text(rows, "</td><td>");
    page_add_escaped(rows, figure_b.text);
    sb_buffer_text(rows, "</td></tr>");
}

/* The costliest shots are links to their moves. */
static int set_summary(json_t *slots, const sb_record *record, const text_players *players,
                       const sb_analysis *analysis, const sb_review reviews[2]) {
    const sb_position *game = &record->game.position;
    sb_costly_shot costliest[SB_COSTLIEST];
    const int count = sb_costliest_shots(analysis, page_reviewed_seat(record), costliest);
    sb_buffer items = {0};
    for (int i = 0; i < count; i++) {
        sb_buffer text = {0};
        text_costly_shot(&text, players, &game->rules, analysis, &costliest[i]);
        sb_buffer_printf(&items, "<li><a href=\"#%d-heat\">", costliest[i].event + 1);
        page_add_escaped(&items, sb_buffer_string(&text));
        sb_buffer_text(&items, "</a></li>");
        items.failed |= text.failed;
        sb_buffer_free(&text);
    }
    sb_buffer decided = {0};
    text_what_decided(&decided, players, game, analysis, reviews);
    return json_object_update_new(slots, json_pack("{so ss so}", "decided",
                                                   page_take_string(&decided), "costliestTitle",
                                                   count ? _("The costliest shots:") : "",
                                                   "costliest", page_take_string(&items)));
}

static int set_scores(json_t *slots, const sb_analysis *analysis, const sb_review reviews[2]) {
    const sb_score scores[] = {sb_analysis_score(analysis, SB_SEAT_A),
                               sb_analysis_score(analysis, SB_SEAT_B)};
    sb_buffer rows = {0};
    for (text_review_row row = 0; row < TEXT_REVIEW_ROWS; row++) {
        add_row(&rows, text_review_label(row), text_review_figure(&reviews[SB_SEAT_A], row),
                text_review_figure(&reviews[SB_SEAT_B], row));
    }
    for (text_score_row row = 0; row < TEXT_SCORE_ROWS; row++) {
        add_row(&rows, text_score_label(row), text_score_figure(&scores[SB_SEAT_A], row),
                text_score_figure(&scores[SB_SEAT_B], row));
    }
    sb_buffer note = {0};
    sb_buffer_printf(&note, "%s ", text_review_note());
    const bool exact = scores[SB_SEAT_A].exact && scores[SB_SEAT_B].exact;
    for (int i = 0; text_score_note(i, exact); i++) {
        sb_buffer_printf(&note, "%s ", text_score_note(i, exact));
    }
    return json_object_update_new(slots, json_pack("{so so}", "scores", page_take_string(&rows),
                                                   "scoresNote", page_take_string(&note)));
}

json_t *page_wording(const sb_record *record, const text_players *players, sb_analysis *analysis) {
    const sb_fleet *fleets[] = {sb_fleet_to_show(record, SB_SEAT_A),
                                sb_fleet_to_show(record, SB_SEAT_B)};
    sb_review reviews[2];
    if (sb_analysis_review(analysis, fleets, reviews, NULL) != SB_OK) {
        return NULL;
    }
    json_t *slots = json_object();
    return page_unless(set_headings(slots, &record->header.variant, players) ||
                           set_verdict(slots, record, players) ||
                           set_scores(slots, analysis, reviews) ||
                           set_summary(slots, record, players, analysis, reviews),
                       slots);
}
