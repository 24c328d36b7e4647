#include "rules/board.h" /* FORWARD */
