/* A page of text that scrolls, and waits for one of its keys. */
#ifndef TUI_WIDGETS_PAGE_H
#define TUI_WIDGETS_PAGE_H

#include "tui/widgets/frame.h"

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

/* Until it is called with NULL: what goes on a few times a second while any page is open. If that
 * returns false, the page closes. */
void tui_page_meanwhile(bool (*work)(void *context), void *context);

/* Returns the key that was chosen, or TUI_ESCAPE. */
int tui_page_run(const tui_page *page);

/* Asks a question that has the answers yes and no. Either takes its letter in any of the languages,
 * so the Russian н is no, although it is on the Y key. */
bool tui_page_confirm(tui_page *page, const char *yes, const char *no);

/* The same, with keys to scroll and to go back. */
int tui_page_read(tui_page *page);

#endif
