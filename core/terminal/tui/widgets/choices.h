/* A row of buttons, chosen by number, by arrows and Enter, or by a click. */
#ifndef TUI_WIDGETS_CHOICES_H
#define TUI_WIDGETS_CHOICES_H

#include "tui/widgets/frame.h"

enum { TUI_MOST_CHOICES = 72 };

/* Starts as {.selected = ...}. */
typedef struct tui_choices {
    int count;
    int selected; /* or -1 */
    char labels[TUI_MOST_CHOICES][160];
} tui_choices;

/* Returns its index, or -1 if the row is full. */
int tui_choices_add(tui_choices *choices, const char *label);

/* Takes its rows off `box`, and scrolls to the selected one if they do not all fit. */
void tui_choices_draw(const tui_choices *choices, tui_box *box);

/* The index that `key` chooses, or -1. An arrow changes `selected`. */
int tui_choices_take(tui_choices *choices, int key);

#endif
