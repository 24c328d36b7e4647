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
    const char *letters; /* a terminal must be able to show these */
} language;

static const language languages[] = {
    {"en", {"en", "english", "C", "POSIX"}, ""},
    {"nb", {"nb", "no", "nn", "norsk"}, "æøå"},
    {"ru", {"ru", "russian"}, "АЭя"},
};
static const language *const english = &languages[0];
static const language *current = &languages[0];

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
    return language_named(locale) ? language_named(locale) : english;
}

/* The C locale says nothing about the terminal, so for a language that needs more than ASCII it is
 * taken to be UTF-8. So is a UTF-8 locale that this machine lacks. */
static void choose_encoding(const language *wanted) {
    const char *found = setlocale(LC_CTYPE, "");
    const char *asked = locale_asked_for("LC_CTYPE");
    const bool is_c = !found || strcmp(found, "C") == 0 || strcmp(found, "POSIX") == 0;
    if (is_c && (wanted != english || strstr(asked, "UTF-8") || strstr(asked, "utf8"))) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
}

bool text_start(const char *name) {
    const language *wanted = name ? language_named(name) : language_of_locale();
    if (!wanted) {
        return false;
    }
    choose_encoding(wanted);
    text_catalogue_close();
    current = english;
    if (wanted == english) {
        return true;
    }
    if (!text_terminal_can_show(wanted->letters)) {
        fprintf(stderr, "seabattle: the locale's encoding, %s, cannot show '%s'; using English\n",
                nl_langinfo(CODESET), wanted->code);
    } else if (!text_catalogue_open(wanted->code)) {
        fprintf(stderr, "seabattle: cannot load the translation '%s'; using English\n",
                wanted->code);
    } else {
        current = wanted;
    }
    return true;
}

const char *text_language(void) {
    return current->code;
}
