#include "text/text.h"

#include "text/catalogue.h"
#include "text/terminal.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct language {
    const char *code;
    const char *names[4];
    const char *letters;            /* a terminal must be able to show these */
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
static const language *const untranslated = &languages[0];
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

/* What the environment asks for, whether or not this machine has that locale. */
static const char *locale_asked_for(const char *category) {
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (size_t i = 0; i < SB_COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value) {
            return value;
        }
    }
    return "C";
}

/* As in every gettext program, the list in LANGUAGE goes first, except in the C locale. */
static const language *language_of_locale(void) {
    const char *locale = locale_asked_for("LC_MESSAGES");
    const bool is_c = strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0;
    for (const char *list = is_c ? NULL : getenv("LANGUAGE"); list; list = strchr(list, ':')) {
        list += *list == ':';
        if (language_named(list)) {
            return language_named(list);
        }
    }
    return language_named(locale) ? language_named(locale) : untranslated;
}

/* The C locale says nothing about the terminal, so for a language that needs more than ASCII it is
 * taken to be UTF-8. So is a UTF-8 locale that this machine lacks. */
static void choose_encoding(const language *wanted) {
    const char *found = setlocale(LC_CTYPE, "");
    const char *asked = locale_asked_for("LC_CTYPE");
    const bool is_c = !found || strcmp(found, "C") == 0 || strcmp(found, "POSIX") == 0;
    if (is_c && (wanted != untranslated || strstr(asked, "UTF-8") || strstr(asked, "utf8"))) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
}

bool text_start(const char *name) {
    const language *wanted = name ? language_named(name) : language_of_locale();
    if (!wanted) {
        return false;
    }
    choose_encoding(wanted);
    of_process = text_terminal_can_show(wanted->letters) ? wanted : untranslated;
    if (of_process != wanted) {
        fprintf(stderr, "seabattle: the locale's encoding, %s, cannot show '%s'; using English\n",
                nl_langinfo(CODESET), wanted->code);
    }
    return true;
}

bool text_use_language(const char *name) {
    if (name && !language_named(name)) {
        return false;
    }
    of_thread = name ? language_named(name) : NULL;
    return true;
}

const char *text_language(void) {
    return current()->code;
}

static const char *look_up(const char *key, int form, const char *otherwise) {
    const sb_embedded *catalogue = sb_embedded_find(text_catalogues, current()->code);
    /* The empty key has the catalogue's header. */
    const char *found = catalogue && *key ? text_catalogue_find(catalogue, key, form) : NULL;
    return found ? found : otherwise;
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
