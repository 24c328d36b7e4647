/* What screens are made of. */
#pragma once

#include "tui/draw.h"

/* ---- A chart of bars that rise or fall from a middle line ---- */

/* One column of `box`, whose height is even. `value` runs from -1, the bottom, to 1. */
void tui_chart_bar(tui_box box, int column, double value, tui_role role);

/* ---- A row of buttons, chosen by number, by arrows and Enter, or by a click ---- */

enum { TUI_MOST_CHOICES = 72 };

/* Starts as {.selected = ...}. */
typedef struct tui_choices {
    int count;
    int selected; /* or -1 */
    const char *labels[TUI_MOST_CHOICES];
} tui_choices;

/* Returns its index, or -1 if the row is full. */
int tui_choices_add(tui_choices *choices, const char *label);

/* The index that `key` chooses, or -1. An arrow changes `selected`. */
int tui_choices_take(tui_choices *choices, int key);

/* ---- A line of typed text ---- */

/* Adds a character to the UTF-8 `text` if there is room; Backspace takes one off, Ctrl-U all. */
void tui_field_edit(char *text, size_t capacity, int key);

/* Asks for a line, starting from `text`, under any `complaint` of the last try. False if the person
 * backs out. */
bool tui_ask_text(const char *title, const char *question, const char *complaint, char *text,
                  size_t capacity);

/* The same for a file: in the locale's encoding, with a leading ~ expanded; or NULL. */
const char *tui_ask_path(const char *title);

/* ---- What a screen says under its grids ---- */

enum { TUI_HEADLINE_ROWS = 2 };

typedef struct tui_prompt {
    const char *headline;
    const char *typed;  /* at the headline's right; or NULL */
    const char *aside;  /* there while nothing is typed */
    const char *advice; /* in the next row, while there is no note; or NULL */
    bool hides_note;
    const tui_choices *choices; /* or NULL */
} tui_prompt;

/* Takes its rows off `box`. */
void tui_prompt_draw(tui_box *box, tui_prompt prompt);

/* ---- A list to choose from, by keys or mouse ---- */

/* A text may be NULL. */
typedef struct tui_row {
    const char *label;
    const char *value;
    const char *detail; /* shown while the row is selected */
    bool adjustable;    /* by Left and Right */
} tui_row;

typedef struct tui_list {
    const char *title;
    const char *leaving; /* what Esc does; NULL for "back" */
    /* Takes its rows off the box, which is what the list can spare; or NULL. */
    void (*draw_banner)(const void *context, int selected, tui_box *box);
    int banner_rows; /* spared even if the list must scroll */
    bool only_shows; /* there is nothing to choose */
    int count;
    tui_row (*describe)(const void *context, int index);
    const void *context;
    /* Called while no key is pressed, for as long as it returns true; or NULL. */
    bool (*work)(const void *context, int selected);
    int selected;
    int first; /* the first row in sight */
} tui_list;

/* Returns TUI_ENTER or TUI_ESCAPE, or TUI_LEFT or TUI_RIGHT on an adjustable row. A note stands in
 * place of the detail. */
int tui_list_run(tui_list *list);

/* ---- A page of text that scrolls, and waits for one of its keys ---- */

enum { TUI_MOST_PARAGRAPHS = 64, TUI_SAMPLE_WIDTH = 3 };

/* Its texts are borrowed. */
typedef struct tui_paragraph {
    tui_role role;
    const char *text;
    const char *term; /* in a column at the left; or NULL */
    /* Draws `sample` in TUI_SAMPLE_WIDTH columns at the left; or NULL. */
    void (*draw_sample)(int y, int x, int sample);
    int sample;
} tui_paragraph;

/* Starts as {.title = ...}. */
typedef struct tui_page {
    const char *title;
    tui_keys keys;
    int count;
    tui_paragraph paragraphs[TUI_MOST_PARAGRAPHS];
} tui_page;

/* An empty text is a blank line. Returns the paragraph, for a term or sample to be added. */
tui_paragraph *tui_page_add(tui_page *page, tui_role role, const char *text);

/* Returns the key that was chosen, or TUI_ESCAPE. TUI_YES and TUI_NO take their letters in any of
 * the languages, so the Russian н is no, although it is on the Y key. */
int tui_page_run(const tui_page *page);

/* As tui_page_run, with keys to scroll and to go back. */
int tui_page_read(tui_page *page);
/* The same for a page of a headline and one text. */
void tui_page_tell(const char *title, tui_role role, const char *headline, const char *text);

/* ---- Finding a file, by walking through folders or typing its path ---- */

#define TUI_YAML_FILE "*.[yY]*[mM][lL]"
#define TUI_LUA_FILE "*.[lL][uU][aA]"

/* NULL if the person backs out. It always has a slash, so it cannot pass for a shipped name. */
const char *tui_choose_file(const char *title, const char *pattern);
