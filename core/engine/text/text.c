#include "text/text.h"

#include "base/embedded.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct language {
    const char *code;
    const char *names[4];
    const char *letters;
    int (*plural_form)(long count); /* as Plural-Forms in its catalogue */
} language;

static int one_or_many(long count) {
    return count != 1;
}

static int one_few_or_many(long count) {
    const long last = count % 100 / 10 == 1 ? 0 : count % 10;
    return last == 1 ? 0 : last >= 2 && last <= 4 ? 1 : 2;
}

static const language languages[] = {
    {"en", {"en", "english", "C", "POSIX"}, "", one_or_many},
    {"nb", {"nb", "no", "nn", "norsk"}, "æøå", one_or_many},
    {"ru", {"ru", "russian"}, "АЭя", one_few_or_many},
};
static const language *of_process = &languages[0];
static _Thread_local const language *of_thread;

static const language *current(void) {
    return of_thread ? of_thread : of_process;
}

/* The language of a name such as "nb", "nb-NO" or "nb_NO.UTF-8", which may end at a colon. */
static const language *language_named(const char *name) {
    const size_t size = strcspn(name, "_-.@:");
    for (size_t i = 0; i < SB_COUNT_OF(languages); i++) {
        for (size_t j = 0; j < SB_COUNT_OF(languages[i].names); j++) {
            const char *known = languages[i].names[j];
            if (known && strlen(known) == size && strncasecmp(known, name, size) == 0) {
                return &languages[i];
            }
        }
    }
    return NULL;
}

bool text_start(const char *name) {
    of_process = language_named(name) ? language_named(name) : of_process;
    return language_named(name);
}

bool text_use_language(const char *name) {
    if (name && !language_named(name)) {
        return false;
    }
    of_thread = name ? language_named(name) : NULL;
    sb_error_translator = name ? text_translate : NULL;
    return true;
}

const char *text_language(void) {
    return current()->code;
}

const char *text_letters(void) {
    return current()->letters;
}

/* Little-endian .mo files, named for their languages. The C library's own reader of them takes its
 * language from the whole process's locale, which not every machine has. */
extern const sb_embedded text_catalogues[];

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

/* Plural form `form` of the translation of `key`. */
static const char *look_up(const char *key, int form, const char *otherwise) {
    const sb_embedded *catalogue = sb_embedded_find(text_catalogues, current()->code);
    /* The empty key has the catalogue's header. */
    for (size_t low = 0, high = catalogue && *key ? number_at(catalogue, COUNT) : 0; low < high;) {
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
    return otherwise;
}

const char *text_translate(const char *english) {
    return look_up(english, 0, english);
}

const char *text_translate_in(const char *context, const char *english) {
    char key[1024];
    snprintf(key, sizeof key, "%s\004%s", context, english);
    return look_up(key, 0, english);
}

const char *text_plural(const char *one, const char *many, long count) {
    return look_up(one, current()->plural_form(labs(count)), count == 1 ? one : many);
}
