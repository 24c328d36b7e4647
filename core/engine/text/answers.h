/* Reads the answers that people type in a game on paper, in English or the screen's language. */
#pragma once

#include "base/buffer.h"
#include "rules/hidden/call.h"

typedef struct text_answers {
    int count;
    sb_reply replies[SB_MAX_CELLS];
} text_answers;

/* Reads what sb_controller_answer takes for the call's question: "miss, hit (Cruiser)", "3 miss",
 * "C3 sunk A3-C3", "mine/hit"; the mines' cells, or "none"; a choice. If it cannot, it appends a
 * sentence to `why`. */
bool text_parse_answers(const sb_ruleset *rules, const sb_call *call, const char *text,
                        text_answers *answers, sb_buffer *why);

/* Whether `text` starts with an answer's word. */
bool text_starts_with_answer(const char *text);
/* Passes one, with its count, backfire, label and cells. */
void text_skip_answer(const sb_ruleset *rules, const char **text);

/* Appends a sentence or two on what may be typed for the call's question. */
void text_answer_help(sb_buffer *out, const sb_ruleset *rules, const sb_call *call);
