#include "formats/yaml/respacing.h"

#include "formats/yaml/characters.h"

/* Beside spaces a tab has no known width, and may be a script's own. */
static bool indents_with_spaces(const char *text, size_t size) {
    for (size_t at = 0; at < size; at += sb_line_offset(text + at, size - at, 1)) {
        const size_t start = at;
        while (at < size && (text[at] == ' ' || sb_is_no_break_space(text + at, size - at))) {
            at += text[at] == ' ' ? 1 : 2;
        }
        if (at > start && at < size && text[at] != '\n' && text[at] != '#') {
            return true;
        }
    }
    return false;
}

/* Leaves `out` empty if there is nothing to change. */
static void respace(const char *text, size_t size, sb_buffer *out) {
    const bool tabs_indent = !indents_with_spaces(text, size);
    size_t copied = 0;
    bool indenting = true;
    for (size_t at = 0; at < size; at++) {
        const bool no_break = sb_is_no_break_space(text + at, size - at);
        if (no_break || (tabs_indent && indenting && text[at] == '\t')) {
            sb_buffer_add(out, text + copied, at - copied);
            sb_buffer_text(out, " ");
            at += no_break;
            copied = at + 1;
        } else {
            indenting = text[at] == '\n' || (indenting && text[at] == ' ');
        }
    }
    if (copied > 0) {
        sb_buffer_add(out, text + copied, size - copied);
    }
}

sb_status sb_read_respacing(sb_text_reader *read, void *target, const char *text, size_t size,
                            sb_error *fault) {
    sb_error first = {0};
    sb_status status = read(target, text, size, &first);
    if (status == SB_OK) {
        return SB_OK;
    }
    sb_error last = first;
    sb_buffer respaced = {0};
    if (status != SB_NO_MEMORY) {
        respace(text, size, &respaced);
    }
    if (respaced.failed) {
        status = sb_fail_memory(&last);
    } else if (respaced.size > 0) {
        status = read(target, respaced.bytes, respaced.size, &last);
        if (status != SB_OK && status != SB_NO_MEMORY && last.line < first.line) {
            status = read(target, text, size, &last);
        }
    }
    sb_buffer_free(&respaced);
    if (status != SB_OK && fault) {
        *fault = last;
    }
    return status;
}
