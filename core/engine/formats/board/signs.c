#include "formats/board/signs.h"

#include "base/utf8.h"

bool sb_is_among_signs(uint32_t sign, const uint32_t *signs) {
    while (*signs && *signs != sign) {
        signs++;
    }
    return *signs != 0;
}

uint32_t sb_peek_sign(const sb_sign_cursor *text) {
    uint32_t sign = 0;
    if (text->at == text->end) {
        return SB_NO_SIGN;
    }
    return sb_utf8_decode(text->at, (size_t)(text->end - text->at), &sign) > 0 ? sign
                                                                               : SB_BROKEN_SIGN;
}

void sb_skip_sign(sb_sign_cursor *text) {
    uint32_t sign = 0;
    const size_t size = sb_utf8_decode(text->at, (size_t)(text->end - text->at), &sign);
    text->at += size > 0 ? size : 1;
    text->column++;
}

static bool is_delimiter(uint32_t sign) {
    return sb_is_among_signs(sign, U",;\t|│┃║");
}

bool sb_is_filler(uint32_t sign) {
    return sb_is_among_signs(sign, U" \t\r,;:\"|\u00A0\uFEFF") || (sign >= U'─' && sign <= U'╿');
}

uint32_t sb_skip_filler(sb_sign_cursor *text) {
    while (sb_is_filler(sb_peek_sign(text))) {
        sb_skip_sign(text);
    }
    return sb_peek_sign(text);
}

int sb_take_digits(sb_sign_cursor *text) {
    int number = sb_is_digit_sign(sb_peek_sign(text)) ? 0 : SB_NO_DIGITS;
    for (; sb_is_digit_sign(sb_peek_sign(text)) && number < 100; sb_skip_sign(text)) {
        number = 10 * number + (int)(sb_peek_sign(text) - '0');
    }
    return number;
}

sb_sign_counts sb_count_signs(sb_sign_cursor text, bool (*is_cell)(uint32_t sign)) {
    sb_sign_counts counts = {0};
    uint32_t last_leading = 0;
    for (uint32_t sign; (sign = sb_peek_sign(&text)) != SB_NO_SIGN; sb_skip_sign(&text)) {
        counts.delimiters += is_delimiter(sign);
        if (!sb_is_filler(sign)) {
            counts.all++;
            counts.garbled |= sign == SB_BROKEN_SIGN || sb_is_control(sign);
            counts.strangers += !is_cell(sign);
            counts.leading_cells += counts.strangers == 0;
            last_leading = counts.strangers == 0 ? sign : last_leading;
            counts.unknowns += counts.strangers > 0 && sb_is_among_signs(sign, U".?_·∙");
            counts.rules += sb_is_among_signs(sign, U"+-=");
        }
    }
    counts.ends_in_hash = last_leading == '#' && counts.strangers > 0;
    return counts;
}

int sb_count_empty_fields(sb_sign_cursor line) {
    int count = 0;
    for (; sb_is_filler(sb_peek_sign(&line)); sb_skip_sign(&line)) {
        count += is_delimiter(sb_peek_sign(&line));
    }
    return count;
}

int sb_split_fields(sb_sign_cursor line, sb_sign_cursor fields[SB_MAX_FIELDS]) {
    for (int count = 0; count < SB_MAX_FIELDS; sb_skip_sign(&line)) {
        sb_sign_cursor *field = &fields[count++];
        *field = line;
        while (sb_peek_sign(&line) != SB_NO_SIGN && !is_delimiter(sb_peek_sign(&line))) {
            sb_skip_sign(&line);
        }
        field->end = line.at;
        sb_skip_filler(field);
        if (sb_peek_sign(&line) == SB_NO_SIGN) {
            return count;
        }
    }
    return 0;
}
