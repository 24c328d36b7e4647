/* The screen's language. Every text of this layer is UTF-8 whatever the locale; the terminal
 * converts at its edge. */
#pragma once

#include "base/error.h"

#include <stdbool.h>

/* For help and errors. */
#define TEXT_LANGUAGES "en, nb, ru"

/* Sets the process's language, before any thread starts: "ru", "no", "nb_NO.UTF-8" or the like.
 * False, with nothing changed, for one that is not known. */
bool text_start(const char *language);

/* Gives the calling thread a language of its own, or with NULL that of text_start again. False,
 * with nothing changed, for one that is not known. */
bool text_use_language(const char *language);

/* "en", "nb" or "ru" */
const char *text_language(void);
/* Some of its letters beyond ASCII, which a screen must be able to show. */
const char *text_letters(void);

const char *text_translate(const char *english) __attribute__((format_arg(1)));
const char *text_translate_in(const char *context, const char *english)
    __attribute__((format_arg(2)));
const char *text_plural(const char *one, const char *many, long count)
    __attribute__((format_arg(1), format_arg(2)));

/* A table's texts are marked with N_(), and shown with _(). */
#define _(english) text_translate(english) // NOLINT(bugprone-reserved-identifier)
/* For English words that are translated in more than one way. */
#define C_(context, english) text_translate_in(context, english)
/* Marks such a text in a table, for text_translate_in. */
#define NC_(context, english) english
