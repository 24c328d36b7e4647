#include "rules/referee.h" /* FORWARD */
