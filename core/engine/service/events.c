#include "service/events.h"

#include "rules/answer.h"
#include "service/values.h"

static sb_name label_of(const sb_ruleset *rules, const sb_reply *reply) {
    const bool plain_to_see = rules->tells == SB_TELLS_CELLS && !rules->kinds[reply->label].name[0];
    if (reply->label == SB_NO_KIND || plain_to_see) {
        return (sb_name){""};
    }
    return rules->kinds[reply->label].name[0] ? text_kind_name(rules, reply->label)
                                              : sb_label_name(rules, reply->label);
}

static json_t *shot_of(const sb_ruleset *rules, const sb_reply *reply, sb_mark pooled) {
    return json_pack("{si ss ss ss?}", "cell", page_cell(rules, reply->cell), "answer",
                     reply->pooled ? sb_mark_words[pooled] : sb_answer_words[reply->answer],
                     "label", reply->pooled ? "" : label_of(rules, reply).text, "backfire",
                     reply->backfire == SB_UNFIRED ? NULL : sb_answer_words[reply->backfire]);
}

json_t *page_event(const sb_position *position, const text_players *players, int index) {
    const sb_ruleset *rules = &position->rules;
    const sb_entry *entry = &position->log.entries[index];
    const sb_reply *replies = &position->log.shots[entry->first_shot];
    const sb_mark mark = sb_pooled_mark(replies, entry->shot_count);
    json_t *shots = json_array();
    json_t *pooled = json_array();
    int failed = 0;
    for (const sb_reply *reply = replies; reply < replies + entry->shot_count; reply++) {
        failed |= json_array_append_new(shots, shot_of(rules, reply, mark));
        if (reply->pooled) {
            failed |= json_array_append_new(
                pooled, json_pack("{ss ss}", "answer", sb_answer_words[reply->answer], "label",
                                  label_of(rules, reply).text));
        }
    }
    sb_buffer text = {0};
    text_event(&text, players, position, index);
    json_t *revealed = entry->kind == SB_MOVE_REVEAL
                           ? json_integer(page_cell(rules, entry->revealed))
                           : json_null();
    return page_unless(failed, json_pack("{ss so so so so}", "seat", sb_seat_words[entry->seat],
                                         "text", page_take_string(&text), "shots", shots, "pooled",
                                         pooled, "revealed", revealed));
}
