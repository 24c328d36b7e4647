#include "formats/yaml/text.h"

#include "base/words.h"
#include "formats/limits.h"

#include <stdlib.h>

enum { STRIDE = 32 };

/* YAML 1.1 also breaks lines at U+0085, U+2028 and U+2029, so readers would disagree on those. */
static bool is_allowed(uint32_t character) {
    if (character < 0xA0) {
        return (character >= ' ' && character <= '~') || character == '\n' || character == '\t';
    }
    return character != 0x2028 && character != 0x2029 && character != 0xFFFE && character != 0xFFFF;
}

/* Free of branches, so that compilers use vector instructions. */
static bool is_plain_ascii(const char bytes[STRIDE]) {
    unsigned char others = 0;
    for (int i = 0; i < STRIDE; i++) {
        others |=
            (unsigned char)(((unsigned char)(bytes[i] - ' ') > '~' - ' ') & (bytes[i] != '\n'));
    }
    return !others;
}

size_t sb_allowed_prefix(const char *text, size_t size) {
    size_t at = 0;
    while (at < size) {
        if (size - at >= STRIDE && is_plain_ascii(text + at)) {
            at += STRIDE;
            continue;
        }
        for (const size_t stop = at + STRIDE; at < size && at < stop;) {
            uint32_t character = 0;
            const size_t length = sb_utf8_decode(text + at, size - at, &character);
            if (length == 0 || !is_allowed(character)) {
                return at;
            }
            at += length;
        }
    }
    return at;
}

typedef struct text_place {
    long line;
    long column;
} text_place;

static text_place place_of(const char *text, size_t offset, long first_line) {
    text_place place = {first_line, 1};
    for (size_t i = 0; i < offset; i++) {
        place.line += text[i] == '\n';
        place.column = text[i] == '\n' ? 1 : place.column + ((text[i] & 0xC0) != 0x80);
    }
    return place;
}

/* Where the first run of more than `most` blanks starts, or `size`. It covers a byte probed. */
static size_t find_blanks(const char *text, size_t size, size_t most) {
    for (size_t probe = most; probe < size; probe += most) {
        size_t from = probe;
        size_t to = probe;
        while (from > 0 && sb_is_blank(text[from - 1])) {
            from--;
        }
        while (to < size && to - from <= most && sb_is_blank(text[to])) {
            to++;
        }
        if (to - from > most) {
            return from;
        }
    }
    return size;
}

sb_status sb_fail_character(const char *text, size_t size, size_t offset, long first_line,
                            sb_error *error) {
    const text_place place = place_of(text, offset, first_line);
    uint32_t character = 0;
    if (sb_utf8_decode(text + offset, size - offset, &character) == 0) {
        return sb_fail_at(error, SB_INVALID, place.line, place.column,
                          "the byte 0x%02X is not UTF-8: the file is damaged, or must be saved "
                          "as UTF-8",
                          (unsigned char)text[offset]);
    }
    if (character == 0) {
        return sb_fail_at(error, SB_INVALID, place.line, place.column,
                          "a zero byte: the file is damaged, or is not text");
    }
    return sb_fail_at(error, SB_INVALID, place.line, place.column,
                      "the control character U+%04X is not allowed here; inside double quotes, "
                      "write it as \\u%04X",
                      (unsigned)character, (unsigned)character);
}

size_t sb_line_offset(const char *text, size_t size, long line) {
    size_t at = 0;
    for (; line > 0 && at < size; line--) {
        const char *end = memchr(text + at, '\n', size - at);
        at = end ? (size_t)(end - text) + 1 : size;
    }
    return at;
}

static size_t find_tag_directive(const char *text, size_t size) {
    size_t at = memchr(text, '%', size) ? 0 : size;
    while (at < size && (size - at < 4 || memcmp(text + at, "%TAG", 4) != 0)) {
        at += sb_line_offset(text + at, size - at, 1);
    }
    return at;
}

sb_status sb_screen_text(const char *text, size_t size, long first_line, sb_error *error) {
    const size_t allowed = sb_allowed_prefix(text, size);
    /* libyaml compares each %TAG with all those before it. */
    const size_t directive = find_tag_directive(text, allowed);
    /* After each word of a text it wipes a buffer as large as the longest gap so far. */
    const size_t blanks = find_blanks(text, directive, SB_MAX_BLANKS);
    if (blanks == size) {
        return SB_OK;
    }
    const text_place place = place_of(text, blanks, first_line);
    if (blanks < directive) {
        return sb_fail_at(error, SB_LIMIT, place.line, place.column,
                          "past the limit of %d spaces and line ends in a row", SB_MAX_BLANKS);
    }
    return directive < allowed
               ? sb_fail_at(error, SB_INVALID, place.line, 1, "YAML tags are not supported")
               : sb_fail_character(text, size, allowed, first_line, error);
}

/* ---- Text as people paste and type it ---- */

typedef struct line {
    const char *text;
    size_t size; /* with its line end */
    size_t indentation;
    bool is_quoted; /* it lies inside a text of many lines, such as a script */
    size_t block;   /* lines indented by at least this much do; or 0 */
} line;

/* Steps on from `*at`, which starts as {.text = text}. */
static bool next_line(line *at, const char *end) {
    at->text += at->size;
    if (at->text == end) {
        return false;
    }
    at->size = sb_line_offset(at->text, (size_t)(end - at->text), 1);
    at->indentation = 0;
    while (at->indentation < at->size && at->text[at->indentation] == ' ') {
        at->indentation++;
    }
    size_t last = at->size;
    while (last > 0 && at->text[last - 1] && strchr(" \n+-0123456789", at->text[last - 1])) {
        last--;
    }
    at->is_quoted = at->block > 0 && (at->indentation >= at->block || at->text[0] == '\n');
    if (!at->is_quoted) {
        const bool opens = last > 1 && (at->text[last - 1] == '\\' ||
                                        (at->text[last - 2] == ' ' &&
                                         (at->text[last - 1] == '|' || at->text[last - 1] == '>')));
        at->block = opens ? at->indentation + 1 : 0;
    }
    return true;
}

size_t sb_leading_blanks(const char *text, size_t size) {
    size_t at = 0;
    while (at < size && (sb_is_blank(text[at]) || sb_is_no_break_space(text + at, size - at))) {
        at += sb_is_blank(text[at]) ? 1 : 2;
    }
    return at;
}

typedef struct spacing {
    bool tabs_indent; /* a tab has no known width beside spaces, or within a list */
    /* A replay's names and scripts are hashed, so they keep their no-break spaces, unless one
     * stands where YAML needs a space: then a web page has put them there. */
    bool keeps_no_breaks;
} spacing;

static spacing survey_spacing(const char *text, size_t size) {
    bool spaces_indent = false;
    bool is_replay = false;
    bool pasted = false;
    size_t item = SIZE_MAX; /* the indentation of the line before, if that is a whole list item */
    for (line at = {.text = text}; next_line(&at, text + size);) {
        const size_t blanks = sb_leading_blanks(at.text, at.size);
        const char *end = at.text + at.size;
        if (blanks < at.size && at.text[blanks] != '#') {
            const char *sign =
                at.text[blanks] == '-' ? at.text + blanks : memchr(at.text, ':', at.size);
            spaces_indent |= blanks > 0 && (at.text[0] != '\t' || blanks > item);
            item = at.text[blanks] == '-' && !memchr(at.text, ':', at.size) ? blanks : SIZE_MAX;
            is_replay |= sign && sb_same_word(at.text, (size_t)(sign - at.text), "events");
            is_replay |= at.text[blanks] == '{';
            pasted |= !at.is_quoted &&
                      (memchr(at.text, '\xC2', blanks) ||
                       (sign && sb_is_no_break_space(sign + 1, (size_t)(end - sign - 1))));
        }
    }
    return (spacing){!spaces_indent, is_replay && !pasted};
}

enum { ESCAPE = sizeof "\\uD83D" - 1 };

/* The number of a "\\u" escape, or 0. */
static uint32_t unit_at(const char *text) {
    char digits[5] = "";
    memcpy(digits, text + 2, 4);
    return text[0] == '\\' && text[1] == 'u' && strspn(digits, "0123456789abcdefABCDEF") == 4
               ? (uint32_t)strtoul(digits, NULL, 16)
               : 0;
}

static void tidy_line(const line *at, spacing how, sb_buffer *out) {
    const size_t blanks = sb_leading_blanks(at->text, at->size);
    const bool is_idle = !at->is_quoted && (blanks == at->size || at->text[blanks] == '#');
    /* An event's words are never hashed as they are spelt, but a ship's name in it may be. */
    const bool is_item = !at->is_quoted && !is_idle && at->text[blanks] == '-';
    bool in_name = false;
    if (sb_is_yaml_trimming(at->text, at->size)) {
        sb_buffer_text(out, "#");
    }
    for (size_t i = 0; i < at->size; i++) {
        const char *here = at->text + i;
        const size_t left = at->size - i;
        uint32_t unit = !at->is_quoted && left >= 2 * ESCAPE ? unit_at(here) : 0;
        in_name |= *here == '(' || *here == '{';
        if (sb_is_no_break_space(here, left) &&
            (!how.keeps_no_breaks || is_idle || (is_item && !in_name))) {
            sb_buffer_text(out, " ");
            i++;
        } else if (*here == '\t' && i < blanks && (how.tabs_indent || is_idle)) {
            sb_buffer_text(out, " ");
        } else if (unit && sb_join_surrogates(&unit, unit_at(here + ESCAPE)) &&
                   memchr(at->text, '"', i)) {
            /* JSON spells an emoji as two escapes, which libyaml refuses. */
            sb_buffer_printf(out, "\\U%08X", (unsigned)unit);
            i += 2 * ESCAPE - 1;
        } else {
            const size_t taken = *here == '\\' && left > 1 && here[1] == '\\' ? 2 : 1;
            sb_buffer_add(out, here, taken);
            i += taken - 1;
        }
    }
}

void sb_tidy_yaml(const char *text, size_t size, sb_buffer *out) {
    bool is_tidy = true;
    for (const char *sign = "\t\xC2\\`%"; *sign && is_tidy; sign++) {
        is_tidy = !memchr(text, *sign, size);
    }
    const spacing how = is_tidy ? (spacing){0} : survey_spacing(text, size);
    for (line at = {.text = text}; !is_tidy && next_line(&at, text + size);) {
        tidy_line(&at, how, out);
    }
}

/* ---- Writing ---- */

/* Quoted lines are folded after this many bytes of the text. */
enum { FOLD = 1000 };
/* Even once indented, this many stay within SB_MAX_BLANKS. */
enum { MOST_LITERAL_BLANKS = 500 };

const char *sb_mend_utf8(const char *text, char *mended) {
    const size_t size = strlen(text);
    size_t at = sb_utf8_valid_prefix(text, size);
    if (at == size) {
        return text;
    }
    memcpy(mended, text, size + 1);
    for (; at < size; at += sb_utf8_valid_prefix(mended + at, size - at)) {
        mended[at] = '?';
    }
    return mended;
}

/* What YAML forbids, and what would upset the terminal of someone who prints the file. */
static bool needs_escape(uint32_t character) {
    return sb_is_control(character) || character == 0xFEFF || character == 0xFFFE ||
           character == 0xFFFF;
}

/* `allowed` are the ASCII controls that may stay. */
static bool any_needs_escape(const char *text, size_t size, const char *allowed) {
    for (size_t at = 0; at < size;) {
        uint32_t character = (unsigned char)text[at];
        if (character >= ' ' && character <= '~') {
            at++;
            continue;
        }
        const size_t length = sb_utf8_decode(text + at, size - at, &character);
        if (length == 0 || (needs_escape(character) && !(text[at] && strchr(allowed, text[at])))) {
            return true;
        }
        at += length;
    }
    return false;
}

static bool is_letter(char byte) {
    return sb_is_letter(byte) || (byte & 0x80);
}

static bool may_stand_bare(const char *text, size_t size) {
    static const char *const reserved[] = {"true", "false", "yes", "no", "on",
                                           "off",  "null",  "y",   "n"};
    if (!is_letter(text[0]) || text[size - 1] == ' ' || text[size - 1] == '-') {
        return false;
    }
    /* Some readers take "e3" for a number. */
    if (sb_ascii_lower(text[0]) == 'e' && 1 + strspn(text + 1, "0123456789-") == size) {
        return false;
    }
    for (size_t i = 0; i < size; i++) {
        if (!is_letter(text[i]) && !strchr(" 0123456789-_.()'/", text[i])) {
            return false;
        }
    }
    return !any_needs_escape(text, size, "") &&
           sb_find_word(text, size, SB_WORDS(reserved)) == SB_NO_WORD;
}

/* Writes the first character of `text` as double quotes need it. Returns the bytes it took. */
static size_t write_escaped(sb_buffer *out, const char *text, size_t size) {
    uint32_t character = 0;
    const size_t length = sb_utf8_decode(text, size, &character);
    if (length == 0) {
        sb_buffer_text(out, "?");
        return 1;
    }
    if (character == '\n' || character == '\t') {
        sb_buffer_text(out, character == '\n' ? "\\n" : "\\t");
    } else if (needs_escape(character)) {
        sb_buffer_printf(out, character < 0x100 ? "\\x%02X" : "\\u%04X", (unsigned)character);
    } else {
        sb_buffer_text(out, character == '"' || character == '\\' ? "\\" : "");
        sb_buffer_add(out, text, length);
    }
    return length;
}

void sb_write_text(sb_buffer *out, const char *text) {
    const size_t size = strlen(text);
    if (may_stand_bare(text, size)) {
        sb_buffer_add(out, text, size);
        return;
    }
    sb_buffer_text(out, "\"");
    for (size_t at = 0; at < size;) {
        at += write_escaped(out, text + at, size - at);
    }
    sb_buffer_text(out, "\"");
}

/* Still a line of the file for each line of the text: a backslash hides the file's line end. */
static void write_quoted_block(sb_buffer *out, const char *text, size_t size, const char *indent) {
    sb_buffer_text(out, "\"");
    for (size_t at = 0; at < size;) {
        sb_buffer_printf(out, "\\\n%s%s", indent, text[at] == ' ' ? "\\" : "");
        const size_t fold = at + FOLD;
        do {
            at += write_escaped(out, text + at, size - at);
        } while (at < size && at < fold && text[at - 1] != '\n');
    }
    sb_buffer_text(out, "\"\n");
}

static void write_literal_block(sb_buffer *out, const char *text, size_t size, const char *indent) {
    /* Readers guess the indentation from the first line, unless they are told. */
    const bool misleading = text[0] == ' ' || text[0] == '\t' || text[0] == '\n';
    const char *chomping = text[size - 1] != '\n' ? "-" : text[size - 2] == '\n' ? "+" : "";
    sb_buffer_printf(out, "|%s%s\n", misleading ? "2" : "", chomping);
    for (size_t at = 0; at < size;) {
        const char *end = memchr(text + at, '\n', size - at);
        const size_t length = end ? (size_t)(end - text) - at : size - at;
        sb_buffer_text(out, length > 0 ? indent : "");
        sb_buffer_add(out, text + at, length);
        sb_buffer_text(out, "\n");
        at += length + 1;
    }
}

void sb_write_block(sb_buffer *out, const char *text, size_t size, const char *indent) {
    size_t blank = 0;
    while (blank < size && text[blank] == '\n') {
        blank++;
    }
    if (blank == size || find_blanks(text, size, MOST_LITERAL_BLANKS) < size ||
        any_needs_escape(text, size, "\n\t")) {
        write_quoted_block(out, text, size, indent);
    } else {
        write_literal_block(out, text, size, indent);
    }
}

void sb_write_number(sb_buffer *out, uint64_t number) {
    char digits[20];
    size_t at = sizeof digits;
    do {
        digits[--at] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    sb_buffer_add(out, digits + at, sizeof digits - at);
}
