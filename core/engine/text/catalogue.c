#include "text/catalogue.h"

#include <stdint.h>
#include <string.h>

/* Where the file's header has the number of texts, and the offsets of its two tables. Each table
 * has a length and an offset for each text, in the order of the keys. */
enum { COUNT = 8, KEYS = 12, TRANSLATIONS = 16 };

static size_t number_at(const sb_embedded *catalogue, size_t offset) {
    const uint8_t *bytes = (const uint8_t *)catalogue->text + offset;
    return bytes[0] | (size_t)bytes[1] << 8 | (size_t)bytes[2] << 16 | (size_t)bytes[3] << 24;
}

static const char *text_at(const sb_embedded *catalogue, size_t table, size_t index) {
    return catalogue->text + number_at(catalogue, number_at(catalogue, table) + 8 * index + 4);
}

const char *text_catalogue_find(const sb_embedded *catalogue, const char *key, int form) {
    for (size_t low = 0, high = number_at(catalogue, COUNT); low < high;) {
        const size_t middle = (low + high) / 2;
        const int order = strcmp(key, text_at(catalogue, KEYS, middle));
        if (order == 0) {
            const char *text = text_at(catalogue, TRANSLATIONS, middle);
            const char *end =
                text + number_at(catalogue, number_at(catalogue, TRANSLATIONS) + 8 * middle);
            for (; form > 0 && text + strlen(text) < end; form--) {
                text += strlen(text) + 1;
            }
            return text;
        }
        low = order > 0 ? middle + 1 : low;
        high = order < 0 ? middle : high;
    }
    return NULL;
}
