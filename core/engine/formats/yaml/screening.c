#include "formats/yaml/screening.h"

#include "base/error.h"
#include "formats/limits.h"
#include "formats/yaml/characters.h"

#include <string.h>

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
    const size_t blanks = sb_find_blanks(text, directive, SB_MAX_BLANKS);
    if (blanks == size) {
        return SB_OK;
    }
    const sb_text_place place = sb_text_place_of(text, blanks, first_line);
    if (blanks < directive) {
        return sb_fail_at(error, SB_LIMIT, place.line, place.column,
                          "past the limit of %d spaces and line ends in a row", SB_MAX_BLANKS);
    }
    return directive < allowed
               ? sb_fail_at(error, SB_INVALID, place.line, 1, "YAML tags are not supported")
               : sb_fail_character(text, size, allowed, first_line, error);
}
