#include "formats/json.h"

#include <string.h>

static int add_piece(const char *piece, size_t size, void *out) {
    sb_buffer_add(out, piece, size);
    return 0;
}

/* In JSON a '<' can only be inside a string. */
static int add_piece_to_html(const char *piece, size_t size, void *out) {
    for (const char *angle = memchr(piece, '<', size); angle; angle = memchr(piece, '<', size)) {
        sb_buffer_add(out, piece, (size_t)(angle - piece));
        sb_buffer_text(out, "\\u003c");
        size -= (size_t)(angle + 1 - piece);
        piece = angle + 1;
    }
    return add_piece(piece, size, out);
}

void sb_json_write(sb_buffer *out, json_t *value, sb_json_style style) {
    static const size_t flags[] = {
        [SB_JSON_COMPACT] = JSON_COMPACT | JSON_REAL_PRECISION(12),
        [SB_JSON_LINE] = JSON_ENSURE_ASCII | JSON_REAL_PRECISION(12),
        [SB_JSON_INDENTED] = JSON_INDENT(1) | JSON_REAL_PRECISION(12),
        [SB_JSON_IN_HTML] = JSON_COMPACT | JSON_REAL_PRECISION(5),
    };
    out->failed |=
        json_dump_callback(value, style == SB_JSON_IN_HTML ? add_piece_to_html : add_piece, out,
                           flags[style] | JSON_ENCODE_ANY) != 0;
    sb_buffer_text(out, "\n");
    json_decref(value);
}

static json_t *unless_failed(json_t *value, int outcome) {
    if (outcome != 0) {
        json_decref(value);
        return NULL;
    }
    return value;
}

json_t *sb_json_append(json_t *list, json_t *item) {
    return unless_failed(list, json_array_append_new(list, item));
}

json_t *sb_json_set(json_t *object, const char *key, json_t *value) {
    return unless_failed(object, json_object_set_new(object, key, value));
}

json_t *sb_json_merge(json_t *object, json_t *more) {
    return unless_failed(object, json_object_update_new(object, more));
}

json_t *sb_json_take_text(sb_buffer *text) {
    json_t *string = text->failed ? NULL : json_string(sb_buffer_string(text));
    sb_buffer_free(text);
    return string;
}
