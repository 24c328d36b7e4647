#include "console/locale.h"

#include "base/utf8.h"
#include "text/text.h"

#include <errno.h>
#include <iconv.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

bool console_is_utf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

sb_buffer *console_text(void) {
    static sb_buffer texts[512];
    static size_t made;
    sb_buffer *text = &texts[made++ % SB_COUNT_OF(texts)];
    sb_buffer_clear(text);
    return text;
}

const char *console_format(const char *pattern, ...) {
    sb_buffer *text = console_text();
    va_list arguments;
    va_start(arguments, pattern);
    sb_buffer_vprintf(text, pattern, arguments);
    va_end(arguments);
    return sb_buffer_string(text);
}

/* Returns whether every character could be converted. */
static bool convert(sb_buffer *out, const char *text, const char *from, const char *to) {
    const bool passes = console_is_utf8() || strcmp(nl_langinfo(CODESET), "ANSI_X3.4-1968") == 0;
    iconv_t converter = passes ? NULL : iconv_open(to, from);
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

void console_encode(sb_buffer *out, const char *text) {
    char encoding[64];
    snprintf(encoding, sizeof encoding, "%s//TRANSLIT", nl_langinfo(CODESET));
    convert(out, text, "UTF-8", encoding);
}

void console_decode(sb_buffer *out, const char *text) {
    convert(out, text, nl_langinfo(CODESET), "UTF-8");
}

bool console_print(FILE *file, const char *text) {
    sb_auto_buffer encoded = {0};
    console_encode(&encoded, text);
    fputs(sb_buffer_string(&encoded), file);
    return !encoded.failed;
}

/* What the environment asks for, whether or not this machine has that locale. */
static const char *locale_asked_for(const char *category) {
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (size_t i = 0; i < SB_COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value) {
            return value;
        }
    }
    return "C";
}

static bool is_c(const char *locale) {
    return !locale || strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0;
}

/* As in every gettext program, the list in LANGUAGE goes first, except in the C locale. */
static bool follow_locale(void) {
    const char *locale = locale_asked_for("LC_MESSAGES");
    for (const char *list = is_c(locale) ? NULL : getenv("LANGUAGE"); list;
         list = strchr(list, ':')) {
        list += *list == ':';
        if (text_start(list)) {
            return true;
        }
    }
    return text_start(locale) || text_start("en");
}

bool console_start(const char *language) {
    if (!(language ? text_start(language) : follow_locale())) {
        return false;
    }
    /* The C locale says nothing about the terminal, so for a language that needs more than ASCII it
     * is taken to be UTF-8. So is a UTF-8 locale that this machine lacks. */
    const char *asked = locale_asked_for("LC_CTYPE");
    if (is_c(setlocale(LC_CTYPE, "")) &&
        (*text_letters() || strstr(asked, "UTF-8") || strstr(asked, "utf8"))) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
    sb_auto_buffer letters = {0};
    if (!convert(&letters, text_letters(), "UTF-8", nl_langinfo(CODESET))) {
        fprintf(stderr, "seabattle: the locale's encoding, %s, cannot show '%s'; using English\n",
                nl_langinfo(CODESET), text_language());
        text_start("en");
    }
    return true;
}

/* The first character of `text`, or what stands in for one that cannot be shown. */
static wchar_t first_character(const char *text, size_t *size) {
    uint32_t character = 0;
    *size = sb_utf8_decode(text, strnlen(text, 4), &character);
    if (*size == 0) {
        *size = 1;
        return L'?';
    }
    if (character == '\n' || character == '\t' || character == '\r') {
        return L' ';
    }
    return sb_is_control(character) || wcwidth((wchar_t)character) < 0 ? L'?' : (wchar_t)character;
}

/* Joiners, variation selectors and tags: terminals disagree on the width of what they make. */
static bool changes_width(wchar_t character) {
    return (character >= 0x200B && character <= 0x206F) ||
           (character >= 0xFE00 && character <= 0xFE0F) || character == 0xFEFF ||
           character == 0x20E3 || character >= 0xE0000;
}

/* Accents with nothing to sit on get a space. */
console_cluster console_first_cluster(const char *text) {
    console_cluster found = {.characters = {L' '}, .width = 1};
    size_t size = 0;
    const wchar_t base = first_character(text, &size);
    if (wcwidth(base) > 0) {
        found = (console_cluster){.characters = {base}, .width = wcwidth(base), .size = size};
    }
    for (int count = 1; text[found.size]; found.size += size) {
        const wchar_t accent = first_character(text + found.size, &size);
        if (wcwidth(accent) != 0) {
            break;
        }
        if (count + 1 < (int)SB_COUNT_OF(found.characters) && !changes_width(accent)) {
            found.characters[count++] = accent;
        }
    }
    return found;
}

int console_width(const char *text) {
    int width = 0;
    while (*text) {
        const console_cluster next = console_first_cluster(text);
        width += next.width;
        text += next.size;
    }
    return width;
}

size_t console_fit(const char *text, int columns) {
    size_t size = 0;
    while (text[size]) {
        const console_cluster next = console_first_cluster(text + size);
        if ((columns -= next.width) < 0) {
            break;
        }
        size += next.size;
    }
    return size;
}

size_t console_wrap(const char *text, int columns) {
    const size_t fitting = console_fit(text, columns);
    const size_t line = strcspn(text, "\n");
    if (line <= fitting) {
        return line;
    }
    for (size_t end = fitting; end > 0; end--) {
        if (text[end] == ' ') {
            return end;
        }
    }
    return fitting > 0 ? fitting : console_first_cluster(text).size;
}

enum { MOST_COLUMNS = 300, GAP = 2 };

void console_add_table(sb_buffer *out, sb_buffer *cells, const char *alignment) {
    const size_t last = strlen(alignment) - 1;
    int widths[MOST_COLUMNS] = {0};
    for (int writing = 0; writing <= 1; writing++) {
        size_t column = 0;
        int owed = 0; /* spaces wait for some text, so that no line ends with them */
        for (size_t at = 0; at < cells->size; at++) {
            char *cell = cells->bytes + at;
            at += strcspn(cell, "\t\n");
            const char end = cells->bytes[at];
            cells->bytes[at] = '\0';
            const int width = end == '\t' ? console_width(cell) : 0;
            widths[column] = width > widths[column] ? width : widths[column];
            const int spare = widths[column] - width;
            const bool right = end == '\t' && alignment[column < last ? column : last] == 'r';
            if (writing && cell[0]) {
                sb_buffer_printf(out, "%*s%s", owed + (right ? spare : 0), "", cell);
            }
            sb_buffer_text(out, writing && end == '\n' ? "\n" : "");
            owed = end != '\t' ? 0 : GAP + (!cell[0] ? owed + spare : right ? 0 : spare);
            column = end == '\t' ? (column + 1) % MOST_COLUMNS : 0;
            cells->bytes[at] = end;
        }
    }
    out->failed |= cells->failed;
    sb_buffer_free(cells);
}
