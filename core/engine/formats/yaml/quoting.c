#include "formats/yaml/quoting.h"

#include "base/utf8.h"
#include "base/words.h"
#include "formats/yaml/text.h"

#include <string.h>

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

/* How many leading bytes are ASCII that stands for itself in double quotes. */
static size_t simple_run(const char *text) {
    size_t size = 0;
    while (text[size] >= ' ' && text[size] <= '~' && text[size] != '"' && text[size] != '\\') {
        size++;
    }
    return size;
}

void sb_write_text(sb_buffer *out, const char *text) {
    const size_t size = strlen(text);
    if (may_stand_bare(text, size)) {
        sb_buffer_add(out, text, size);
        return;
    }
    sb_buffer_text(out, "\"");
    for (size_t at = 0; at < size;) {
        const size_t run = simple_run(text + at);
        sb_buffer_add(out, text + at, run);
        at += run > 0 ? run : write_escaped(out, text + at, size - at);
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
    if (blank == size || sb_find_blanks(text, size, MOST_LITERAL_BLANKS) < size ||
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
