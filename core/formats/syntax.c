#include "formats/syntax.h"

#include "formats/characters.h"
#include "rules/error.h"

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

static bool starts_with(const char *at, const char *end, const char *part) {
    return (size_t)(end - at) >= strlen(part) && memcmp(at, part, strlen(part)) == 0;
}

/* A cause that shows on the line itself, or NULL. */
static const char *diagnose_line(const char *text, size_t size, size_t line) {
    const char *at = text + sb_line_offset(text, size, (long)line);
    const char *end = text + sb_line_offset(text, size, (long)line + 1);
    while (at < end && *at == ' ') {
        at++;
    }
    if (starts_with(at, end, "\t")) {
        return "indent with spaces, not tabs";
    }
    if (starts_with(at, end, "```")) {
        return "remove the ``` lines around the text";
    }
    for (const char *first = at; at < end; at++) {
        if (starts_with(at, end, SB_NO_BREAK_SPACE) &&
            (at == first || at[-1] == ':' || at[-1] == '-')) {
            return SB_NO_BREAK_ADVICE;
        }
    }
    return NULL;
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
    const char *seen = diagnose_line(text, size, mark.line);
    /* A key with no plain space after it is noticed only at the next key. */
    if (!seen && mark.line > 0 && strstr(parser->problem, "mapping values")) {
        seen = diagnose_line(text, size, mark.line - 1);
        mark = seen ? (yaml_mark_t){.line = mark.line - 1} : mark;
    }
    cause = seen ? seen : cause;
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
