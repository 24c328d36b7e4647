/* Reads the gettext catalogues that are compiled into the program. The C library's own reader takes
 * its language from the whole process's locale, which not every machine has. */
#ifndef TEXT_CATALOGUE_H
#define TEXT_CATALOGUE_H

#include "base/embedded.h"

/* Little-endian .mo files, named for their languages. */
extern const sb_embedded text_catalogues[];

/* Plural form `form` of the translation of `key`, or NULL if there is none. */
const char *text_catalogue_find(const sb_embedded *catalogue, const char *key, int form);

#endif
