#include "page/wording.h"

#include "page/template.h"
#include "text/figures.h"
#include "text/rulebook.h"
#include "text/text.h"
#include "text/words.h"

#include <stdio.h>

static const struct {
    const char *key;
    const char *text;
} labels[] = {
    {"versus", N_("against")},
    {"darkTheme", N_("Dark theme")},
    {"noScript",
     N_("To see the grids and the moves, open this page in a browser with JavaScript.")},
    {"estimate", N_("estimate")},
    {"afloat", N_("Ships afloat:")},
    {"move", N_("Move")},
    {"first", N_("To the start")},
    {"back", N_("One move back")},
    {"play", N_("Play or pause")},
    {"forward", N_("One move on")},
    {"last", N_("To the end")},
    {"speed", N_("Speed")},
    {"fleets", N_("Fleets")},
    {"heat", N_("Heat map")},
    {"moves", N_("Moves")},
    {"course", N_("The course of the game")},
    {"chartLabel", N_("A chart of each player's hits and expected hits, move by move.")},
    {"expected", N_("Expected hits")},
    {"shipSunk", N_("A ship sunk")},
    {"scores", N_("Shooting")},
    {"shots", N_("Shots")},
    {"hits", N_("Hits")},
    {"accuracy", N_("Accuracy")},
    {"luck", N_("Luck")},
    {"wastedShots", N_("Wasted shots")},
    {"hints", N_("Hints")},
    {"accuracyNote", N_("Accuracy compares each shot's chance with the best one's.")},
    {"luckNote", N_("Luck is hits beyond those expected.")},
    {"rulesTitle", N_("Rules")},
    {"legend", N_("Symbols")},
    {"lastShot", N_("this move")},
    {"bestShot", N_("the best shot, on the heat map")},
    {"heatKey", N_("chance of a ship, in per cent")},
    {"keys", N_("Keys")},
    {"space", N_("Space")},
    {"step", N_("One move")},
    {"leap", N_("Ten moves")},
};

static const struct {
    const char *key;
    text_state state;
} symbols[] = {{"ship", TEXT_SHIP},      {"miss", SB_MARK_MISS},
               {"hit", SB_MARK_HIT},     {"sunk", SB_MARK_SUNK},
               {"water", SB_MARK_WATER}, {"hiddenMine", TEXT_HIDDEN_MINE},
               {"mine", SB_MARK_MINE},   {"revealed", SB_MARK_REVEALED}};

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

static int set_labels(json_t *slots) {
    int failed = json_object_set_new(slots, "language", json_string(text_language()));
    for (size_t i = 0; i < SB_COUNT_OF(labels); i++) {
        failed |= json_object_set_new(slots, labels[i].key, json_string(_(labels[i].text)));
    }
    for (size_t i = 0; i < SB_COUNT_OF(symbols); i++) {
        failed |= json_object_set_new(slots, symbols[i].key,
                                      json_string(text_state_word(symbols[i].state)));
    }
    return failed;
}

static int set_variant(json_t *slots, const sb_named_rules *variant) {
    const bool mines = variant->rules.mine_count > 0;
    const bool reveals = mines && variant->rules.mine_effect == SB_MINE_REVEAL;
    sb_buffer rules = {0};
    text_rules(&rules, &variant->rules);
    return json_object_update_new(
        slots,
        json_pack("{ss ss so ss ss}", "variant", text_variant_name(variant).text, "description",
                  text_variant_description(variant).text, "rules", page_take_string(&rules),
                  "mineKey", mines ? "" : "hidden", "revealKey", reveals ? "" : "hidden"));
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

/* "shots" becomes the slot "shotsA" or "shotsB". */
static int set_for_seat(json_t *slots, const char *name, sb_seat seat, json_t *value) {
    char key[32];
    snprintf(key, sizeof key, "%s%c", name, seat == SB_SEAT_A ? 'A' : 'B');
    return json_object_set_new(slots, key, value);
}

static int set_scores(json_t *slots, const text_players *players, const sb_analysis *analysis) {
    int failed = 0;
    bool exact = true;
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const sb_score score = sb_analysis_score(analysis, seat);
        const sb_name accuracy = text_percent(score.accuracy, score.exact);
        const sb_name luck = text_luck(score.luck, score.exact);
        exact = exact && score.exact;
        failed |= set_for_seat(slots, "name", seat, json_string(players->names[seat]));
        failed |= set_for_seat(slots, "shots", seat, json_sprintf("%d", score.shots));
        failed |= set_for_seat(slots, "hits", seat, json_sprintf("%d", score.hits));
        failed |= set_for_seat(slots, "wasted", seat, json_sprintf("%d", score.wasted));
        failed |= set_for_seat(slots, "hints", seat, json_sprintf("%d", score.hints));
        failed |=
            set_for_seat(slots, "accuracy", seat, json_string(score.shots ? accuracy.text : "-"));
        failed |= set_for_seat(slots, "luck", seat, json_string(score.shots ? luck.text : "-"));
    }
    const char *note = exact ? "" : _("Figures with ~ are estimates.");
    return failed | json_object_set_new(slots, "estimateNote", json_string(note));
}

json_t *page_wording(const sb_record *record, const text_players *players,
                     const sb_analysis *analysis) {
    json_t *slots = json_object();
    if (set_labels(slots) || set_variant(slots, &record->header.variant) ||
        set_verdict(slots, record, players) || set_scores(slots, players, analysis)) {
        json_decref(slots);
        return NULL;
    }
    return slots;
}
