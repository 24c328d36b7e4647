#include "service/texts.h"

#include "service/assets.h"
#include "service/values.h"
#include "text/text.h"

#include <string.h>

/* A script's texts are in double quotes, and have no escapes. */
json_t *page_texts_of(const char *script) {
    json_t *texts = json_object();
    int failed = 0;
    for (const char *at = strstr(script, "_("); at; at = strstr(at, "_(")) {
        at += 2 + strspn(at + 2, " \r\n");
        if (*at == '"') {
            json_t *english = json_stringn(at + 1, strcspn(at + 1, "\""));
            const char *key = json_string_value(english);
            failed |= !key || json_object_set_new(texts, key, json_string(text_translate(key)));
            json_decref(english);
        }
    }
    return page_unless(failed, texts);
}

json_t *page_texts(void) {
    json_t *texts = json_object();
    int failed = 0;
    for (const sb_embedded *file = page_files; file->name; file++) {
        failed |= json_object_update_new(texts, page_texts_of(file->text));
    }
    return page_unless(failed, texts);
}
