/* A list to choose from, by keys or mouse. */
#ifndef TUI_WIDGETS_LIST_H
#define TUI_WIDGETS_LIST_H

#include "tui/widgets/frame.h"

typedef struct tui_row {
    sb_buffer label;
    sb_buffer value;
    sb_buffer detail; /* shown while the row is selected */
    bool adjustable;  /* by Left and Right */
} tui_row;

typedef struct tui_list {
    const char *title;
    const char *leaving; /* what Esc does; NULL for "back" */
    /* Takes its rows off the box, which is what the list can spare; or NULL. */
    void (*draw_banner)(const void *context, int selected, tui_box *box);
    int banner_rows; /* spared even if the list must scroll */
    bool only_shows; /* there is nothing to choose */
    int count;
    /* Appends to a row that is empty. */
    void (*describe)(const void *context, int index, tui_row *row);
    const void *context;
    /* Called while no key is pressed, for as long as it returns true; or NULL. */
    bool (*work)(const void *context, int selected);
    int selected;
    int first;     /* the first row in sight */
    tui_note note; /* shown in place of the detail, until the next key */
} tui_list;

/* Returns TUI_ENTER or TUI_ESCAPE, or TUI_LEFT or TUI_RIGHT on an adjustable row. */
int tui_list_run(tui_list *list);

void tui_list_free(tui_list *list);

#endif
