/* A cursor that follows the arrows, hjkl, the mouse and typed cells.
 *
 * Only Enter or a click acts, and only on the cell that is shown. H, J, K and L move, but with a
 * digit after them they were a column. Every command has a key that is no letter; its letter works
 * too on grids too narrow to have that column. */
#pragma once

#include "tui/board/board.h"

typedef enum tui_command {
    TUI_ODDS = '%',
    TUI_SHUFFLE = '*',
    TUI_PICK_UP = '=',
    TUI_PENCIL = '=',
    TUI_ROTATE = '/',
    TUI_MIRROR = '\\',
    TUI_BEND = ':',
    TUI_UNDO = TUI_BACKSPACE,
    TUI_LEAVE = TUI_ESCAPE,
    TUI_HELP = '?',
    TUI_CLAIM = '!',
    TUI_NEXT = ',' /* take what is typed: another cell follows */
} tui_command;

/* With each command under its letter, where that works. */
tui_keys tui_with_letters(const sb_ruleset *rules, tui_keys keys);

/* The command that a key or its letter gives; else the key as it is. */
int tui_command_of(const sb_ruleset *rules, int key);

typedef struct tui_aim {
    const sb_ruleset *rules;
    sb_cell cursor;
    char typed[80];
    sb_cell before_typing;
    int last_letter;  /* h, j, k or l, if that was the key before */
    bool takes_lists; /* "d4,f4" is two cells, each to be taken in turn */
    bool in_list;     /* the key before was a comma */
} tui_aim;

tui_aim tui_aim_at_centre(const sb_ruleset *rules);

/* Takes the input that steers or types. Returns any other key, with a letter turned into its
 * command; a click is returned too, if it was on the grid. */
int tui_aim_input(tui_aim *aim, const tui_viewport *viewport, tui_input input);

/* Ends the typing. Gives the cell at the cursor, or a typed ship if `ships` is set; or else notes
 * why what was typed is neither. */
bool tui_aim_take(tui_aim *aim, bool ships, sb_piece *target);
