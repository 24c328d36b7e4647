#include "text/catalogue.h"

#include "text/text.h"

#include <libintl.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char domain[] = "seabattle";

/* In force during a look-up only, so that the C library's own messages stay English. */
static locale_t messages;

/* gettext obeys LANGUAGE in any locale but C and, since glibc 2.39, C.UTF-8. A machine may have no
 * others. But glibc loads C.UTF-8 for any territory of it, and keeps the name that it was given. */
static locale_t locale_that_translates(void) {
    static const char *const names[] = {"C_ZZ.UTF-8", "en_US.UTF-8", "", "C.UTF-8"};
    locale_t locale = (locale_t)0;
    for (size_t i = 0; i < SB_COUNT_OF(names) && !locale; i++) {
        locale = newlocale(LC_MESSAGES_MASK, names[i], (locale_t)0);
    }
    return locale;
}

static bool bind_if_there(const char *base, const char *relative, const char *code) {
    char folder[PATH_MAX];
    char file[PATH_MAX];
    snprintf(folder, sizeof folder, "%s%s", base, relative);
    snprintf(file, sizeof file, "%s/%s/LC_MESSAGES/%s.mo", folder, code, domain);
    return access(file, R_OK) == 0 && bindtextdomain(domain, folder);
}

/* Looks from the executable first, so that a tree can be moved: as built, as installed, and from
 * the folder of the built tests. */
static bool bind_folder(const char *code) {
    static const char *const from_executable[] = {"locale", TEXT_LOCALE_FROM_BIN, "../locale"};
    char path[PATH_MAX] = "";
    char *name = readlink("/proc/self/exe", path, sizeof path - 1) > 0 ? strrchr(path, '/') : NULL;
    for (size_t i = 0; name && i < SB_COUNT_OF(from_executable); i++) {
        name[1] = '\0';
        if (bind_if_there(path, from_executable[i], code)) {
            return true;
        }
    }
    return bind_if_there(TEXT_LOCALE_INSTALLED, "", code);
}

bool text_catalogue_open(const char *code) {
    text_catalogue_close();
    /* textdomain also makes gettext forget what it found in another language. */
    if (bind_folder(code) && bind_textdomain_codeset(domain, "UTF-8") &&
        setenv("LANGUAGE", code, 1) == 0 && textdomain(domain)) {
        messages = locale_that_translates();
    }
    if (messages) {
        const locale_t previous = uselocale(messages);
        const bool has_header = *dgettext(domain, "") != '\0';
        uselocale(previous);
        if (!has_header) {
            text_catalogue_close();
        }
    }
    return messages != (locale_t)0;
}

void text_catalogue_close(void) {
    if (messages) {
        freelocale(messages);
        messages = (locale_t)0;
    }
}

const char *text_translate(const char *english) {
    /* For the empty text, gettext gives the catalogue's header. */
    if (!messages || !*english) {
        return english;
    }
    const locale_t previous = uselocale(messages);
    const char *translation = dgettext(domain, english);
    uselocale(previous);
    return translation;
}

const char *text_translate_in(const char *context, const char *english) {
    char key[1024];
    snprintf(key, sizeof key, "%s\004%s", context, english);
    const char *translation = text_translate(key);
    return translation == key ? english : translation;
}

const char *text_plural(const char *one, const char *many, long count) {
    if (!messages) {
        return count == 1 ? one : many;
    }
    const locale_t previous = uselocale(messages);
    const char *translation = dngettext(domain, one, many, (unsigned long)labs(count));
    uselocale(previous);
    return translation;
}
