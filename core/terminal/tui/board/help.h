#include "tui/board/board.h" /* FORWARD */
