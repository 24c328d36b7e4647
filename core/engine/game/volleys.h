#include "rules/position.h" /* FORWARD */
