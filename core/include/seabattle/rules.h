#include "rules/piece.h" /* FORWARD */
