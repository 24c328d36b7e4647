/* Standard input and output, a line at a time, in UTF-8 on this side. */
#ifndef PLAIN_CONSOLE_H
#define PLAIN_CONSOLE_H

#include "base/buffer.h"

#include <stdio.h>

/* In bytes: room for every cell of the largest grid, four times over. */
enum { PLAIN_LONGEST_LINE = 16384 };

/* Starts as {0}. */
typedef struct plain_console {
    sb_buffer text;    /* the output line in the making */
    sb_buffer input;   /* the line last read, less any BOM, comment and line end */
    sb_buffer scratch; /* either, in the terminal's encoding */
    bool after_cr;     /* a line feed that comes next ends no new line */
    bool read_again;   /* the next plain_ask gives `input` once more */
    bool out_of_memory;
    /* Unless NULL, called now and then while a terminal is silent. False gives up the prompt. */
    bool (*listen)(void *context);
    void *context;
} plain_console;

void plain_console_free(plain_console *console);

/* Whether a person sits at both ends. */
bool plain_is_interactive(void);

/* Adds to the line in the making, and writes it out with a line end. */
void plain_say(plain_console *console, const char *pattern, ...) SB_PRINTF(2, 3);
/* Writes the line in the making, adding a line end unless it has one. */
void plain_end(plain_console *console);
/* The same, on standard error. */
void plain_end_as_error(plain_console *console);

/* Clears the screen of an interactive console. */
void plain_clear(void);

/* Prompts with the line in the making until a line of text comes. False at the end of input, and
 * when nobody can read the output any more. */
bool plain_ask(plain_console *console);

/* Flushes the output, and says whether any of it was lost for want of memory. */
sb_status plain_console_status(const plain_console *console, sb_error *error);

#endif
