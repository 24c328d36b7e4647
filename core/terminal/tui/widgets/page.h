#include "tui/widgets.h" /* FORWARD */
