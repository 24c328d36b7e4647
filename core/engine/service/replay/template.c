#include "service/replay/template.h"

#include <string.h>

void page_add_escaped(sb_buffer *page, const char *text) {
    for (;;) {
        const size_t plain = strcspn(text, "&<>\"'");
        sb_buffer_add(page, text, plain);
        if (text[plain] == '\0') {
            return;
        }
        sb_buffer_printf(page, "&#%d;", text[plain]);
        text += plain + 1;
    }
}

sb_status page_fill(const char *template, const json_t *slots, sb_buffer *page, sb_error *error) {
    for (const char *slot = strstr(template, "{{"); slot; slot = strstr(template, "{{")) {
        const bool raw = slot[2] == '!';
        const char *key = slot + 2 + raw;
        const size_t size = strcspn(key, "}");
        char name[64];
        snprintf(name, sizeof name, "%.*s", (int)size, key);
        const char *value = json_string_value(json_object_get(slots, name));
        if (!value || strncmp(key + size, "}}", 2) != 0) {
            return sb_fail(error, SB_INVALID, "the page has no text for '%.*s'", (int)size, key);
        }
        sb_buffer_add(page, template, (size_t)(slot - template));
        if (raw) {
            sb_buffer_text(page, value);
        } else {
            page_add_escaped(page, value);
        }
        template = key + size + 2;
    }
    sb_buffer_text(page, template);
    return sb_buffer_status(page, error);
}

/* In JSON a '<' can only be inside a string. Without one, nothing can end the element. */
static int add_json_piece(const char *piece, size_t size, void *out) {
    for (const char *angle = memchr(piece, '<', size); angle; angle = memchr(piece, '<', size)) {
        sb_buffer_add(out, piece, (size_t)(angle - piece));
        sb_buffer_text(out, "\\u003c");
        size -= (size_t)(angle + 1 - piece);
        piece = angle + 1;
    }
    sb_buffer_add(out, piece, size);
    return 0;
}

void page_add_json(sb_buffer *out, const json_t *value) {
    if (json_dump_callback(value, add_json_piece, out, JSON_COMPACT | JSON_REAL_PRECISION(5))) {
        out->failed = true;
    }
}
