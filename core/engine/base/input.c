#include "base/input.h"

#include "base/utf8.h"

#include <string.h>

enum { BLOCK = 16384 };

static const char *const marks[] = {
    [SB_UTF8] = SB_BOM, [SB_UTF16_LITTLE] = "\xFF\xFE", [SB_UTF16_BIG] = "\xFE\xFF"};

static size_t waiting(const sb_lines *lines) {
    return lines->raw.size - lines->at;
}

/* Afterwards `wanted` bytes are waiting, or all that the file has left. */
static inline sb_status top_up(sb_lines *lines, size_t wanted, sb_error *error) {
    sb_input *input = &lines->input;
    while (waiting(lines) < wanted && !lines->drained) {
        sb_buffer_drop_start(&lines->raw, lines->at);
        lines->at = 0;
        char *room = sb_buffer_room(&lines->raw, BLOCK);
        size_t size = input->size < BLOCK ? input->size : BLOCK;
        if (!room) {
            return sb_fail_memory(error);
        }
        if (input->read) {
            SB_TRY(input->read(input->context, room, BLOCK, &size, error));
        } else if (size > 0) {
            memcpy(room, input->bytes, size);
            *input = sb_input_of_text(input->bytes + size, input->size - size);
        }
        lines->drained = size == 0;
        sb_buffer_end_at(&lines->raw, room + size);
    }
    return SB_OK;
}

static bool comes_next(const sb_lines *lines, const char *bytes) {
    return strncmp(lines->raw.bytes + lines->at, bytes, strlen(bytes)) == 0;
}

static unsigned utf16_unit(const sb_lines *lines, size_t ahead, sb_encoding encoding) {
    const unsigned char *bytes = (const unsigned char *)lines->raw.bytes + lines->at + ahead;
    return encoding == SB_UTF16_BIG ? bytes[0] * 256U + bytes[1] : bytes[1] * 256U + bytes[0];
}

static bool is_ascii_pair(const sb_lines *lines, size_t ahead, sb_encoding encoding) {
    return waiting(lines) >= ahead + 4 && utf16_unit(lines, ahead, encoding) - 1 < 0x7F &&
           utf16_unit(lines, ahead + 2, encoding) - 1 < 0x7F;
}

/* YAML's rule: a BOM names the encoding, or else the zero bytes of the first ASCII characters do.
 * Files joined by `cat` may each have their own. There a BOM counts only before ASCII, so that two
 * damaged bytes do not turn the rest into noise. */
static void take_encoding_mark(sb_lines *lines) {
    const bool first = lines->number == 0;
    const unsigned char lead = (unsigned char)lines->raw.bytes[lines->at];
    if (!first && lead < 0xEF && lines->encoding == SB_UTF8) {
        return;
    }
    for (sb_encoding encoding = SB_UTF8; encoding <= SB_UTF16_BIG; encoding++) {
        if (comes_next(lines, marks[encoding]) &&
            (first || encoding == SB_UTF8 || is_ascii_pair(lines, 2, encoding))) {
            lines->encoding = encoding;
            lines->at += strlen(marks[encoding]);
            lines->end += (int64_t)strlen(marks[encoding]);
            return;
        }
        if (encoding == SB_UTF8 ? comes_next(lines, "---")
                                : first && is_ascii_pair(lines, 0, encoding)) {
            lines->encoding = encoding;
            return;
        }
    }
}

/* The size of the next line, looked for from `from` on, if its end is waiting; else 0. */
static inline size_t find_line_end(const sb_lines *lines, size_t from) {
    if (lines->encoding == SB_UTF8) {
        const char *line = lines->raw.bytes + lines->at;
        const char *end = memchr(line + from, lines->terminator, waiting(lines) - from);
        return end ? (size_t)(end - line) + 1 : 0;
    }
    for (size_t at = from / 2 * 2; at + 2 <= waiting(lines); at += 2) {
        if (utf16_unit(lines, at, lines->encoding) == (unsigned)lines->terminator) {
            return at + 2;
        }
    }
    return 0;
}

/* The next `size` bytes. Half a pair or half a unit becomes bytes that are no UTF-8. */
static void add_utf16(const sb_lines *lines, size_t size, sb_buffer *text) {
    for (size_t at = 0; at + 2 <= size; at += 2) {
        uint32_t character = utf16_unit(lines, at, lines->encoding);
        const uint32_t next = at + 4 <= size ? utf16_unit(lines, at + 2, lines->encoding) : 0;
        if (sb_join_surrogates(&character, next)) {
            at += 2;
        }
        char bytes[4];
        sb_buffer_add(text, bytes, (size_t)(sb_utf8_encode(bytes, character) - bytes));
    }
    sb_buffer_add(text, "\xFF", size % 2);
}

sb_status sb_lines_next(sb_lines *lines, sb_buffer *text, sb_error *error) {
    enum { MARK_AND_PAIR = 6 };
    const bool is_new = lines->ending != SB_LINE_TOO_LONG;
    SB_TRY(top_up(lines, lines->number == 0 ? BLOCK : MARK_AND_PAIR, error));
    lines->start = lines->end;
    if (lines->number == 0) {
        /* CR ends lines only in a file that begins so. Elsewhere line numbers are those of grep. */
        const bool only_cr = !memchr(lines->raw.bytes, '\n', lines->raw.size) &&
                             memchr(lines->raw.bytes, '\r', lines->raw.size);
        lines->terminator = only_cr ? '\r' : '\n';
    }
    if (is_new) {
        take_encoding_mark(lines);
    }
    const size_t longest = SB_MAX_LINE_BYTES * sb_lines_unit(lines);
    size_t size = find_line_end(lines, 0);
    while (size == 0 && !lines->drained && waiting(lines) <= longest) {
        const size_t searched = waiting(lines);
        SB_TRY(top_up(lines, searched + 1, error));
        size = find_line_end(lines, searched);
    }
    lines->ending = size > 0             ? SB_LINE_WHOLE
                    : !lines->drained    ? SB_LINE_TOO_LONG
                    : waiting(lines) > 0 ? SB_LINE_UNENDED
                                         : SB_LINE_NONE;
    size = size > 0 ? size : lines->drained ? waiting(lines) : longest;
    if (lines->encoding == SB_UTF8) {
        sb_buffer_add(text, lines->raw.bytes + lines->at, size);
    } else {
        add_utf16(lines, size, text);
    }
    lines->at += size;
    lines->end += (int64_t)size;
    lines->number += is_new && size > 0;
    return sb_buffer_status(text, error);
}

void sb_end_lines_with_lf(sb_buffer *text, size_t from) {
    char *out = text->bytes + from;
    for (const char *at = out, *end = text->bytes + text->size; at < end; at++) {
        if (at[0] != '\r' || at[1] != '\n') {
            *out++ = (char)(*at == '\r' ? '\n' : *at);
        }
    }
    sb_buffer_end_at(text, out);
}

sb_status sb_input_read_text(sb_input input, int most_mib, const char *what, sb_buffer *text,
                             sb_error *error) {
    const size_t from = text->size;
    const size_t most = (size_t)most_mib * SB_MIB;
    sb_lines lines = {.input = input};
    sb_status status = SB_OK;
    /* CRLF can make a file twice the size of its text, and UTF-16 twice that. */
    do {
        status = sb_lines_next(&lines, text, error);
    } while (status == SB_OK && lines.ending != SB_LINE_NONE && lines.end <= 5 * (int64_t)most);
    sb_buffer_free(&lines.raw);
    SB_TRY(status);
    sb_end_lines_with_lf(text, from);
    if (lines.ending == SB_LINE_NONE && text->size - from <= most) {
        return SB_OK;
    }
    long line = 1;
    for (size_t at = from; at < from + most && at < text->size; at++) {
        line += text->bytes[at] == '\n';
    }
    return sb_fail_at(error, SB_LIMIT, line, 0, "the file is past the limit of %d MiB for %s",
                      most_mib, what);
}
