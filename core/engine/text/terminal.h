/* Between UTF-8 and the terminal, whose encoding is the locale's. */
#ifndef TEXT_TERMINAL_H
#define TEXT_TERMINAL_H

#include "base/buffer.h"

/* Whether the locale is a UTF-8 one. */
bool text_terminal_is_utf8(void);
bool text_terminal_can_show(const char *text);

/* Append `text`, converted. What cannot be converted becomes something near, or '?'. The C locale
 * names no encoding, so there bytes pass as they are. */
void text_to_terminal(sb_buffer *out, const char *text);
void text_from_terminal(sb_buffer *out, const char *text);

/* The columns that printable `text` takes. */
int text_width(const char *text);
/* How many leading bytes, in whole characters, fit in `columns`. */
size_t text_fit(const char *text, int columns);
/* The same, but up to a line end or a space where it can be. The caller skips that separator. */
size_t text_wrap(const char *text, int columns);

#endif
