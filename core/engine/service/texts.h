/* The translations that the scripts need, in the thread's language. */
#ifndef PAGE_TEXTS_H
#define PAGE_TEXTS_H

#include <jansson.h>

/* An object from English to the translation, for each text that `script` passes to _(). NULL if
 * memory ran out. */
json_t *page_texts_of(const char *script);

/* The same for all scripts. */
json_t *page_texts(void);

#endif
