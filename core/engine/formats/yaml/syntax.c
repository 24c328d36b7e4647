#include "formats/yaml/syntax.h"

#include "base/error.h"
#include "formats/yaml/characters.h"

#include <stdbool.h>
#include <string.h>

typedef struct advice {
    const char *problem; /* part of libyaml's words */
    bool at_start;       /* libyaml notices only later than the construct that is at fault */
    const char *cause;
} advice;

static const advice advices[] = {
    {"could not find expected ':'", true,
     "expected 'key: value', with a space after the colon, or a list item after '- '"},
    {"unexpected end of stream", true, "this quote is never closed"},
    {"unexpected document indicator", true, "this quote is never closed"},
    {"expected ',' or ']'", true, "this '[' is not closed, or a comma is missing after it"},
    {"expected ',' or '}'", true, "this '{' is not closed, or a comma is missing after it"},
    {"mapping values are not allowed", false,
     "unexpected ':'; put a text that holds one in quotes, or check the indentation and the "
     "space after the colon before"},
    {"expected key", false, "this is not indented like the keys before it, or follows a quote"},
    {"expected '-' indicator", false, "expected '- ', indented like the list's other items"},
    {"cannot start any token", false, "a text that starts with this character needs quotes"},
};

static bool is_indented_by_tab(const char *text, size_t size, size_t line) {
    size_t at = sb_line_offset(text, size, (long)line);
    while (at < size && text[at] == ' ') {
        at++;
    }
    return at < size && text[at] == '\t';
}

sb_status sb_fail_syntax(const yaml_parser_t *parser, const char *text, size_t size,
                         long first_line, sb_error *error) {
    /* Some of libyaml's failed allocations leave no error code, but none leaves a problem. */
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem) {
        return sb_fail_memory(error);
    }
    yaml_mark_t mark = parser->problem_mark;
    const char *cause = parser->problem;
    for (size_t i = 0; i < SB_COUNT_OF(advices); i++) {
        if (strstr(parser->problem, advices[i].problem)) {
            cause = advices[i].cause;
            mark = advices[i].at_start ? parser->context_mark : mark;
        }
    }
    cause = is_indented_by_tab(text, size, mark.line) ? "indent with spaces, not tabs" : cause;
    /* At the end of the text libyaml stands on a line that is not there. */
    if (mark.line > 0 && sb_line_offset(text, size, (long)mark.line) == size) {
        mark = (yaml_mark_t){.line = mark.line - 1};
    }
    char noticed[48] = "";
    if (parser->problem_mark.line > mark.line + 1 &&
        sb_line_offset(text, size, (long)parser->problem_mark.line) < size) {
        snprintf(noticed, sizeof noticed, " (noticed on line %ld)",
                 first_line + (long)parser->problem_mark.line);
    }
    return sb_fail_at(error, SB_INVALID, first_line + (long)mark.line, 1 + (long)mark.column,
                      "not valid YAML: %s%s", cause, noticed);
}
