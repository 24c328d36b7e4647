/* Keeps the menu's choices from one run to the next, beside the saved games. */
#ifndef TUI_MENU_MEMORY_H
#define TUI_MENU_MEMORY_H

#include "tui/menu/setup.h"

/* False if a variant that was chosen can no longer be loaded; the other choices are still taken. */
bool tui_recall_choices(tui_setup *setup);

/* A failure is passed over: it loses nothing but the choices, and saving a game reports its cause.
 */
void tui_remember_choices(const tui_setup *setup);

#endif
