/* The terminal's language, encoding, and text set in its columns. The program's side is UTF-8. */
#pragma once

#include "base/buffer.h"

#include <stdio.h>
#include <wchar.h>

/* As text_start, but NULL follows the locale, and a language that the terminal cannot show gives
 * way to English. Of the locale it sets LC_CTYPE alone: numbers and strerror stay as in C. */
bool console_start(const char *language);

bool console_is_utf8(void);

/* Texts that need no freeing, for the main thread. Each is reused once some hundreds more have been
 * made, so it serves for one picture, page or message. */
sb_buffer *console_text(void);
const char *console_format(const char *pattern, ...) SB_PRINTF(1, 2);
/* What a function that appends, such as text_turn, makes of the other arguments. */
#define CONSOLE_TOLD(tell, ...)                                                                    \
    __extension__({                                                                                \
        sb_buffer *told = console_text();                                                          \
        tell(told, __VA_ARGS__);                                                                   \
        sb_buffer_string(told);                                                                    \
    })

/* Append `text`, converted. What cannot be converted becomes something near, or '?'. The C locale
 * names no encoding, so there bytes pass as they are. */
void console_encode(sb_buffer *out, const char *text);
void console_decode(sb_buffer *out, const char *text);
/* Writes `text`, encoded. False for want of memory. */
bool console_print(FILE *file, const char *text);

/* A character and the accents on it, as a terminal shows them. */
typedef struct console_cluster {
    wchar_t characters[6]; /* they end with 0 */
    int width;
    size_t size; /* in the text */
} console_cluster;

/* `text` is not empty. Line ends and tabs become spaces, and what cannot be shown a '?'. */
console_cluster console_first_cluster(const char *text);

int console_width(const char *text);
/* How many leading bytes, in whole clusters, fit in `columns`. */
size_t console_fit(const char *text, int columns);
/* The bytes of the first line: whole words if any fit, and never nothing of a word. */
size_t console_wrap(const char *text, int columns);

/* Appends `cells` in up to 300 columns, and frees it. A tab ends each cell, and a line end each
 * row; text between those two is in no column. `alignment` has 'l' or 'r' for each column, and its
 * last letter repeats. */
void console_add_table(sb_buffer *out, sb_buffer *cells, const char *alignment);
