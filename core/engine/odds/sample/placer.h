#include "odds/odds.h" /* FORWARD */
