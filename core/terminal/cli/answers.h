/* What a program's answers mean. */
#pragma once

#include "formats/json.h"
#include "rules/player.h"

/* Any JSON value, or NULL. Python's integers have no limit. `cause` may be NULL. */
static inline json_t *cli_parse_answer(const char *text, size_t size, json_error_t *cause) {
    return json_loadb(text, size, JSON_DECODE_ANY | JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL,
                      cause);
}

/* The move that the view asks for, with nothing chosen yet. */
void cli_begin_move(const sb_view *view, sb_move *move, sb_note *note);
/* Adds an answer to it. A volley may take several. SB_ILLEGAL says what is wrong. */
sb_status cli_take_answer(json_t *answer, const sb_view *view, sb_move *move, sb_note *note,
                          sb_error *error);
