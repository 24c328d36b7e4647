#include "rules/grid.h" /* FORWARD */
