#include "tui/tui.h" /* FORWARD */
