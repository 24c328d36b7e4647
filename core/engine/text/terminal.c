#include "text/terminal.h"

#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <langinfo.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

bool text_terminal_is_utf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static bool passes_bytes(void) {
    return text_terminal_is_utf8() || strcmp(nl_langinfo(CODESET), "ANSI_X3.4-1968") == 0;
}

/* Returns whether every character could be converted. */
static bool convert(sb_buffer *out, const char *text, const char *from, const char *to) {
    iconv_t converter = passes_bytes() ? NULL : iconv_open(to, from);
    if (!converter || (intptr_t)converter == -1) {
        sb_buffer_text(out, text);
        return true;
    }
    bool whole = true;
    char *rest = (char *)text;
    for (size_t left = strlen(text); left > 0;) {
        char chunk[256];
        char *end = chunk;
        size_t room = sizeof chunk;
        const bool stuck =
            iconv(converter, &rest, &left, &end, &room) == (size_t)-1 && errno != E2BIG;
        sb_buffer_add(out, chunk, sizeof chunk - room);
        if (stuck) {
            sb_buffer_text(out, "?");
            whole = false;
            rest++;
            left--;
        }
    }
    iconv_close(converter);
    return whole;
}

bool text_terminal_can_show(const char *text) {
    sb_buffer converted = {0};
    const bool whole = convert(&converted, text, "UTF-8", nl_langinfo(CODESET));
    sb_buffer_free(&converted);
    return whole;
}

void text_to_terminal(sb_buffer *out, const char *text) {
    char encoding[64];
    snprintf(encoding, sizeof encoding, "%s//TRANSLIT", nl_langinfo(CODESET));
    convert(out, text, "UTF-8", encoding);
}

void text_from_terminal(sb_buffer *out, const char *text) {
    convert(out, text, nl_langinfo(CODESET), "UTF-8");
}

/* Returns the bytes of the first character. One that the locale lacks is shown as a '?'. */
static size_t measure_character(const char *text, int *columns) {
    uint32_t character = 0;
    const size_t size = sb_utf8_decode(text, strnlen(text, 4), &character);
    const int width = size > 0 ? wcwidth((wchar_t)character) : -1;
    *columns = width < 0 ? 1 : width;
    return size > 0 ? size : 1;
}

int text_width(const char *text) {
    int width = 0;
    while (*text) {
        int columns = 0;
        text += measure_character(text, &columns);
        width += columns;
    }
    return width;
}

size_t text_fit(const char *text, int columns) {
    size_t fitting = 0;
    while (text[fitting]) {
        int width = 0;
        const size_t size = measure_character(text + fitting, &width);
        if (width > columns) {
            break;
        }
        columns -= width;
        fitting += size;
    }
    return fitting;
}

size_t text_wrap(const char *text, int columns) {
    const size_t fitting = text_fit(text, columns);
    const size_t line = strcspn(text, "\n");
    if (line <= fitting) {
        return line;
    }
    for (size_t end = fitting; end > 0; end--) {
        if (text[end] == ' ') {
            return end;
        }
    }
    int width = 0;
    return fitting > 0 ? fitting : measure_character(text, &width);
}
