/* The gettext catalogue behind text_translate and its kin. */
#ifndef TEXT_CATALOGUE_H
#define TEXT_CATALOGUE_H

#include <stdbool.h>

/* False, with texts left in English, if that language's catalogue cannot be found. */
bool text_catalogue_open(const char *code);
void text_catalogue_close(void);

#endif
