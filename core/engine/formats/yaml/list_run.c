#include "formats/yaml/list_run.h"

#include "formats/yaml/characters.h"

#include <string.h>

/* None of these means anything to YAML inside a text. */
static bool is_inert(char byte) {
    return sb_is_letter(byte) || byte == ' ' || (byte >= ',' && byte <= '9');
}

/* Where the line at `at` ends, if it starts as `model` does and then holds only inert words; or 0.
 */
static size_t after_item(const char *text, size_t size, size_t at, const char *model,
                         size_t column) {
    if (size - at <= column || memcmp(text + at, model, column) != 0 ||
        !sb_is_letter(text[at + column])) {
        return 0;
    }
    at += column;
    while (at < size && is_inert(text[at])) {
        at++;
    }
    return at < size && text[at] == '\n' && text[at - 1] != ' ' ? at + 1 : 0;
}

static sb_list_run run_at(const char *text, size_t size, size_t start, size_t line) {
    size_t dash = start;
    while (dash < size && text[dash] == ' ') {
        dash++;
    }
    if (size - dash < 2 || text[dash] != '-' || text[dash + 1] != ' ') {
        return (sb_list_run){0};
    }
    sb_list_run run = {.first_line = line, .column = dash + 2 - start};
    run.from = run.to = after_item(text, size, start, text + start, run.column);
    size_t next = run.from ? after_item(text, size, run.from, text + start, run.column) : 0;
    for (size_t after; next && (after = after_item(text, size, next, text + start, run.column));) {
        run.to = next;
        run.count++;
        next = after;
    }
    return run;
}

sb_list_run sb_find_list_run(const char *text, size_t size) {
    size_t line = 1;
    for (size_t at = 0, next; at < size; at = next, line++) {
        next = at + sb_line_offset(text + at, size - at, 1);
        if (sb_is_letter(text[at]) && next < size && text[next - 2] == ':') {
            const sb_list_run run = run_at(text, size, next, line);
            if (run.count > 0) {
                return run;
            }
        }
    }
    return (sb_list_run){0};
}
